//! Where a command's result goes, and in which format.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use asobi_draw::{Ink, Language};
use asobi_formats::WholeFile;
use serde::Serialize;

use crate::common::{Common, Format};
use crate::encoding::Encoding;
use crate::failure::{Failure, Outcome};
use crate::input::is_standard_stream;
use crate::{safe_file, tile_set};

const BUFFER_BYTES: usize = 1 << 16;

/// How to write a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    /// What the command writes: SVG, when the file is a PNG or PDF made from that.
    pub(crate) format: Format,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) ink: Ink,
    pub(crate) language: Language,
}

impl Look {
    /// The first of the command's `formats` is its default.
    pub(crate) fn new(common: &Common, formats: &[Format]) -> Outcome<Self> {
        let path = output_path(common);
        let file = path.filter(|path| !is_folder(path));
        let format = choose_format(common.format, file, &Encoding::offered_beside(formats))?;
        let is_binary = matches!(format, Format::Mbf | Format::Png | Format::Pdf);
        if is_binary && path.is_none() && io::stdout().is_terminal() {
            let message = format!("{format} is binary, and standard output is a terminal");
            return Err(Failure::usage(message).with_advice(format_args!("add -o FILE.{format}")));
        }
        let encoding = Encoding::of(format, common.pixels)?.filter(|_| !formats.contains(&format));
        let format = if encoding.is_some() { Format::Svg } else { format };
        let ink = if path.is_none() { terminal_ink() } else { Ink::Plain };
        Ok(Self { format, encoding, ink, language: common.language() })
    }

    pub(crate) fn file_format(self) -> Format {
        self.encoding.map_or(self.format, Encoding::format)
    }
}

/// The format that is named, else that of the file's type, else the command's first.
pub(crate) fn choose_format(
    named: Option<Format>,
    file: Option<&Path>,
    formats: &[Format],
) -> Outcome<Format> {
    let extension = file.and_then(Path::extension).filter(|extension| !extension.is_empty());
    let wanted = match (named.or_else(|| file.and_then(Format::implied_by)), extension) {
        (Some(format), _) if formats.contains(&format) => return Ok(format),
        (Some(format), _) => format.to_string(),
        (None, Some(extension)) => format!(".{} files", extension.display()),
        (None, None) => return Ok(formats.first().copied().unwrap_or(Format::Text)),
    };
    let names: Vec<_> = formats.iter().map(Format::to_string).collect();
    let other_name = if named.is_none() { "; with --format, any name will do" } else { "" };
    Err(Failure::usage(format_args!("this command does not write {wanted}"))
        .with_advice(format_args!("its formats are {}{other_name}", names.join(", "))))
}

/// Colour when standard output is a terminal and `NO_COLOR` is not set.
pub(crate) fn terminal_ink() -> Ink {
    match anstream::AutoStream::auto(io::stdout()).current_choice() {
        anstream::ColorChoice::AlwaysAnsi => Ink::Ansi,
        _ => Ink::Plain,
    }
}

/// The path of `-o`, unless the result goes to standard output.
pub(crate) fn output_path(common: &Common) -> Option<&Path> {
    common.output.as_deref().filter(|path| !is_standard_stream(path))
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(path::is_separator) || path.is_dir()
}

/// Writes one line of JSON.
pub(crate) fn write_json(mut out: impl Write, value: &impl Serialize) -> Outcome {
    serde_json::to_writer(&mut out, value)?;
    Ok(out.write_all(b"\n")?)
}

/// Standard output or the file of `-o`, which appears only at [`finish`](Self::finish).
#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) look: Look,
    path: Option<PathBuf>,
    writer: BufWriter<Target>,
    /// The items so far, once this is a list in a `.json` file.
    listed: Option<u64>,
    /// The SVG so far, if it is to be encoded.
    svg: Option<Vec<u8>>,
}

#[derive(Debug)]
enum Target {
    Standard(io::Stdout),
    File(WholeFile),
}

impl Output {
    /// The first of the command's `formats` is its default.
    pub(crate) fn open(common: &Common, formats: &[Format]) -> Outcome<Self> {
        Self::with_look(common, Look::new(common, formats)?)
    }

    pub(crate) fn with_look(common: &Common, look: Look) -> Outcome<Self> {
        let target = match output_path(common) {
            None => Target::Standard(io::stdout()),
            Some(path) if is_folder(path) => {
                let message = format!("{} is a folder, and this writes one file", path.display());
                return Err(Failure::usage(message).with_advice("give -o the name of a file"));
            }
            Some(path) => Target::File(safe_file::create(path)?),
        };
        let (path, svg) = (output_path(common).map(Into::into), look.encoding.map(|_| Vec::new()));
        let writer = BufWriter::with_capacity(BUFFER_BYTES, target);
        Ok(Self { look, path, writer, listed: None, svg })
    }

    /// Makes the result a list of [items](Self::write_item): in a `.json` file, an array.
    pub(crate) fn start_list(&mut self) {
        let extension = self.path.as_deref().and_then(Path::extension).unwrap_or_default();
        if self.look.format == Format::Json && extension.eq_ignore_ascii_case("json") {
            self.listed.get_or_insert(0);
        }
    }

    pub(crate) fn write_item(&mut self, item: &[u8]) -> io::Result<()> {
        let Some(count) = &mut self.listed else { return self.write_all(item) };
        *count += 1;
        self.writer.write_all(if *count == 1 { b"[\n" } else { b",\n" })?;
        self.writer.write_all(item.trim_ascii_end())
    }

    /// Writes one of a list of values: a line of JSON, or in a `.json` file an item of its array.
    pub(crate) fn write_listed(&mut self, value: &impl Serialize) -> Outcome {
        let mut line = Vec::new();
        write_json(&mut line, value)?;
        self.start_list();
        Ok(self.write_item(&line)?)
    }

    /// Writes a file that is there to be edited, and so must not replace one that has been.
    pub(crate) fn finish_with_template(mut self, text: &str) -> Outcome {
        if let Some(path) = &self.path {
            safe_file::check_unedited(path, text.as_bytes())?;
        }
        self.write_all(text.as_bytes())?;
        self.finish()
    }

    pub(crate) fn finish(mut self) -> Outcome {
        if let Some((encoding, svg)) = self.look.encoding.zip(self.svg.take()) {
            self.writer.write_all(&encoding.encode(&svg)?)?;
        }
        if let Some(count) = self.listed {
            self.writer.write_all(if count == 0 { b"[]\n" } else { b"\n]\n" })?;
        }
        match self.writer.into_inner().map_err(io::IntoInnerError::into_error)? {
            Target::Standard(mut out) => out.flush()?,
            Target::File(file) => file.commit()?,
        }
        self.path.map_or(Ok(()), |path| tile_set::put_beside(&path, self.look.format))
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some(svg) = &mut self.svg else { return self.writer.write_all(bytes) };
        svg.extend_from_slice(bytes);
        Encoding::check_size(svg)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(out) => out.flush(),
            Self::File(file) => file.flush(),
        }
    }
}
