//! Where a command's result goes, and in which format.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{self, Path};

use asobi_draw::{Ink, Language};
use serde::Serialize;

use crate::common::{Common, Format};
use crate::encoding::Encoding;
use crate::failure::{Failure, Outcome};
use crate::input::is_standard_stream;
use crate::safe_file::SafeFile;
use crate::signals;

const BUFFER_BYTES: usize = 1 << 16;

/// Types of file that other programs would fail to open if they held our text. One that becomes a
/// [`Format`] is found there first.
const OTHER_FILE_TYPES: &str = "npy npz tsv jpg jpeg gif webp bmp tif tiff ico avif \
    heic eps ps ai psd dxf svgz xml xls xlsx ods doc docx odt rtf pptx epub zip gz tar 7z toml \
    parquet sqlite avf mvf rmv evf rawvf";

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
    let extension = file.and_then(Path::extension).unwrap_or_default();
    let other_type =
        OTHER_FILE_TYPES.split(' ').find(|known| extension.eq_ignore_ascii_case(known));
    let wanted = match (named.or_else(|| file.and_then(Format::implied_by)), other_type) {
        (Some(format), _) if formats.contains(&format) => return Ok(format),
        (Some(format), _) => format.to_string(),
        (None, Some(other_type)) => other_type.to_owned(),
        (None, None) => return Ok(formats.first().copied().unwrap_or(Format::Text)),
    };
    let names: Vec<_> = formats.iter().map(Format::to_string).collect();
    Err(Failure::usage(format_args!("this command does not write {wanted}"))
        .with_advice(format_args!("its formats are {}", names.join(", "))))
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
    writer: BufWriter<Target>,
    /// The SVG so far, if it is to be encoded.
    svg: Option<Vec<u8>>,
}

#[derive(Debug)]
enum Target {
    Standard(io::Stdout),
    File(SafeFile),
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
            Some(path) => {
                signals::watch()?;
                Target::File(SafeFile::create(path)?)
            }
        };
        let svg = look.encoding.map(|_| Vec::new());
        Ok(Self { look, writer: BufWriter::with_capacity(BUFFER_BYTES, target), svg })
    }

    pub(crate) fn finish(mut self) -> Outcome {
        if let Some((encoding, svg)) = self.look.encoding.zip(self.svg.take()) {
            self.writer.write_all(&encoding.encode(&svg)?)?;
        }
        match self.writer.into_inner().map_err(io::IntoInnerError::into_error)? {
            Target::Standard(mut out) => Ok(out.flush()?),
            Target::File(file) => Ok(file.commit()?),
        }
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
