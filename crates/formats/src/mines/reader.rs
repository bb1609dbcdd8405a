use jirai_core::{Grid, Layout, Limits};

use super::piece::Piece;
use super::{Contents, Entry, FileError, Legend, links, mbf, pttacg, save, tatham, text};
use crate::{ReadError, clean_pasted, text::decode_text_within};

/// Reads any file of mines, recognised by its content or its extension.
///
/// Text may be in any encoding of [`decode_text`](crate::decode_text), and is made
/// [plain](clean_pasted). Beyond what [`Layout::parse`] and
/// [`Position::parse`](jirai_core::Position::parse) allow, a text field may have:
///
/// - a title, comments or a size above and below it;
/// - the form of a CSV or Markdown table, with numbered headings, where an empty field is a cell;
/// - `.` for an open 0, emoji, or the signs of a `.mine` file or of Tatham's Copy;
/// - the rulers and caption of a terminal picture, whose grid, total and first cell then count.
///
/// A game ID may be in either letter case, among other words, broken into lines, or in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    limits: Limits,
    grid: Option<Grid>,
    extension: Option<Extension>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extension {
    Mbf,
    Mine,
    Json,
    Replay,
}

/// What the pieces of a file are.
#[derive(Clone, Copy)]
enum Form {
    Json,
    Link,
    Text,
}

/// A file's entries, not yet read. MBF holds one, and is read to be recognised.
enum Split {
    Mbf(Layout),
    Pieces(Form, Vec<Piece>),
}

fn is_picture(bytes: &[u8], text: Option<&str>) -> bool {
    const OPENINGS: [&[u8]; 7] =
        [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM", b"II*\0", b"MM\0*"];
    match text.map(str::trim_start) {
        _ if bytes.starts_with(b"%PDF") => true,
        Some(text) => text.starts_with('<') && text.contains("<svg"),
        None => OPENINGS.iter().any(|opening| bytes.starts_with(opening)),
    }
}

impl Reader {
    /// A reader within the classic limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the limits.
    #[must_use]
    pub const fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the grid of a text field, which is otherwise square. A file that has a grid of its own
    /// must then have this one.
    #[must_use]
    pub const fn with_grid(self, grid: Grid) -> Self {
        Self { grid: Some(grid), ..self }
    }

    /// Gives the file's name, whose extension tells what a damaged file was meant to be.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
        let extension = match extension.as_deref() {
            Some("mbf" | "abf") => Some(Extension::Mbf),
            Some("mine") => Some(Extension::Mine),
            Some("json") => Some(Extension::Json),
            Some("avf" | "mvf" | "rmv" | "evf" | "rawvf") => Some(Extension::Replay),
            _ => None,
        };
        Self { extension, ..self }
    }

    /// No file within the limits is longer than this, so there is no need to fetch more than one
    /// byte past it.
    pub fn most_bytes(&self) -> usize {
        save::most_bytes(self.limits)
    }

    /// Reads a file that holds one field or game.
    ///
    /// # Errors
    /// A [`FileError`] that says what is wrong and where.
    pub fn read(&self, bytes: &[u8]) -> Result<Contents, FileError> {
        let mut entries = self.read_all(bytes, &Legend::new())?;
        match (entries.len(), entries.next()) {
            (1, Some(entry)) => Ok(entry?.contents),
            (count, _) => Err(FileError::Several { count }),
        }
    }

    /// Reads a file of one or more pictures, `.mine` positions, IDs or JSON objects, each as it is
    /// asked for. The `legend` names signs of its text fields.
    ///
    /// ```
    /// use asobi_formats::mines::{Contents, Reader};
    ///
    /// let mut entries = Reader::new().read_all(b"x x x\n1 2 1", &"x=covered".parse()?)?;
    /// assert_eq!(entries.next().unwrap()?.contents, Contents::Position("###/121".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file as a whole cannot be read. Each entry has an error of its own.
    pub fn read_all(
        &self,
        bytes: &[u8],
        legend: &Legend,
    ) -> Result<impl ExactSizeIterator<Item = Result<Entry, FileError>> + Send + use<>, FileError>
    {
        let (reader, legend) = (*self, legend.clone());
        let split = self.split(bytes, &legend).map_err(|error| self.named(error))?;
        let count = if let Split::Pieces(_, pieces) = &split { pieces.len() } else { 1 };
        Ok((0..count).map(move |index| {
            let entry = match &split {
                Split::Mbf(layout) => {
                    Ok(Contents::Layout { layout: layout.clone(), first: None }.into())
                }
                Split::Pieces(form, pieces) => reader.read_piece(*form, &pieces[index], &legend),
            };
            entry.and_then(|entry| reader.checked(entry)).map_err(|error| reader.named(error))
        }))
    }

    fn split(&self, bytes: &[u8], legend: &Legend) -> Result<Split, FileError> {
        save::check_length(bytes, self.limits)?;
        let damage = match mbf::read(bytes) {
            Ok(layout) => return Ok(Split::Mbf(layout)),
            Err(damage) => damage,
        };
        let text = decode_text_within(bytes, usize::MAX).map(|text| clean_pasted(&text));
        if is_picture(bytes, text.as_deref().ok()) {
            return Err(FileError::Picture);
        }
        let hex = text.as_ref().ok().and_then(|text| mbf::read_hex(text, legend));
        let text = match (hex, text, damage) {
            (Some(layout), ..) => return layout.map(Split::Mbf),
            (.., damage) if self.extension == Some(Extension::Mbf) => return Err(damage),
            (_, Err(ReadError::Binary), _) if bytes.starts_with(b"*rmv") => {
                return Err(FileError::Replay);
            }
            (_, Err(ReadError::Binary), FileError::Damaged { problem, .. })
                if mbf::has_header(bytes) =>
            {
                return Err(FileError::damaged("text or MBF file", format!("as MBF, {problem}")));
            }
            (_, text, _) => text?,
        };
        let has_line = |wanted| text.lines().any(|line| line.trim() == wanted);
        let is_json =
            self.extension == Some(Extension::Json) || text.lines().any(save::opens_object);
        if text.trim().is_empty() {
            return Err(ReadError::Empty.into());
        } else if has_line("Board:") && has_line("Events:") {
            return Err(FileError::Replay);
        }
        let links = if is_json { Vec::new() } else { links::find(&text)? };
        Ok(if !links.is_empty() {
            Split::Pieces(Form::Link, links)
        } else if is_json || text.trim_start().starts_with('[') {
            Split::Pieces(
                Form::Json,
                save::split_json(&text, self.extension == Some(Extension::Json)),
            )
        } else {
            Split::Pieces(Form::Text, text::split(&text)?)
        })
    }

    fn read_piece(&self, form: Form, piece: &Piece, legend: &Legend) -> Result<Entry, FileError> {
        let Self { limits, grid, extension } = *self;
        let read = |text: &str| match form {
            Form::Json => save::read_json(text, limits).map(Entry::from),
            Form::Link if pttacg::is_query(text.trim()) => {
                Ok(Contents::Layout { layout: pttacg::read(text.trim(), limits)?, first: None }
                    .into())
            }
            Form::Link => tatham::read(text.trim(), limits).map(Entry::from),
            Form::Text => {
                text::read(text, legend, grid, limits, extension == Some(Extension::Mine))
            }
        };
        match read(&piece.text) {
            // Read again in its place, so that the error gives the file's line.
            Err(_) if piece.line > 1 => read(&("\n".repeat(piece.line - 1) + &piece.text)),
            entry => entry,
        }
    }

    fn checked(&self, entry: Entry) -> Result<Entry, FileError> {
        let board = entry.contents.board();
        self.limits.check_size(board.width(), board.height())?;
        match self.grid {
            Some(expected) if expected != board.grid() => {
                Err(FileError::OtherGrid { expected, found: board.grid() })
            }
            _ => Ok(entry),
        }
    }

    /// Whatever is wrong with a file that is named as a replay follows from that.
    fn named(&self, error: FileError) -> FileError {
        if self.extension == Some(Extension::Replay) { FileError::Replay } else { error }
    }
}
