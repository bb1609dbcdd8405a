use jirai_core::{Grid, Limits};

use super::piece::Piece;
use super::{
    Contents, Entry, FileError, Legend, links, mbf, pttacg, puzz_link, save, tatham, text,
};
use crate::{ReadError, clean_pasted, text::decode_text_within};

/// Reads any file of mines, recognised by its content or its extension.
///
/// Text may be in any encoding of [`decode_text`](crate::decode_text), and is made
/// [plain](clean_pasted). Beyond what [`Layout::parse`](jirai_core::Layout::parse) and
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
    extension: Option<&'static str>,
    total: Option<u32>,
    is_pencil: bool,
}

const REPLAY_EXTENSIONS: [&str; 5] = ["avf", "evf", "mvf", "rmv", "rawvf"];

/// What the pieces of a file are.
#[derive(Clone, Copy)]
enum Form {
    Json,
    Link,
    Text,
}

/// A file's entries, not yet read. MBF and replays hold one, and are read to be recognised.
enum Split {
    One(Box<Contents>),
    Pieces(Form, Vec<Piece>),
}

fn is_picture(bytes: &[u8], text: Option<&str>) -> bool {
    match text.map(str::trim_start) {
        _ if bytes.starts_with(b"%PDF") => true,
        Some(text) => text.starts_with('<') && text.contains("<svg"),
        None => crate::plain::is_bitmap(bytes),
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

    /// Sets the mine total of a position. A file that has a total of its own must then have this one.
    #[must_use]
    pub const fn with_total(self, total: u32) -> Self {
        Self { total: Some(total), ..self }
    }

    /// Gives the file's name, whose extension tells what a damaged file was meant to be.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        let given = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let mut known = ["mbf", "abf", "mine", "json"].into_iter().chain(REPLAY_EXTENSIONS);
        Self { extension: known.find(|known| known.eq_ignore_ascii_case(given)), ..self }
    }

    /// Reads text as a pencil puzzle, in which `.`, `-`, `_` and an empty field are blanks, as `#` and
    /// `?` are. Beside another blank, `-` is outside the shape.
    #[must_use]
    pub const fn for_pencil(self) -> Self {
        Self { is_pencil: true, ..self }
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
        Ok(self.read_one(bytes, &Legend::new())?.contents)
    }

    /// [`read`](Self::read) with a legend, and with all that is known of the entry.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_one(&self, bytes: &[u8], legend: &Legend) -> Result<Entry, FileError> {
        let mut entries = self.read_all(bytes, legend)?;
        match (entries.len(), entries.next()) {
            (1, Some(entry)) => entry,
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
        let split = self.split(bytes, &legend)?;
        let count = if let Split::Pieces(_, pieces) = &split { pieces.len() } else { 1 };
        Ok((0..count).map(move |index| {
            let entry = match &split {
                Split::One(contents) => Ok(Contents::clone(contents).into()),
                Split::Pieces(form, pieces) => reader.read_piece(*form, &pieces[index], &legend),
            };
            entry.and_then(|entry| reader.checked(entry))
        }))
    }

    fn split(&self, bytes: &[u8], legend: &Legend) -> Result<Split, FileError> {
        save::check_length(bytes, self.limits)?;
        let of_layout = |layout| Split::One(Box::new(Contents::Layout { layout, first: None }));
        let as_mbf = mbf::read(bytes);
        let is_named_replay = self.extension.is_some_and(|it| REPLAY_EXTENSIONS.contains(&it));
        #[cfg(feature = "replays")]
        if (is_named_replay || as_mbf.is_err())
            && let Some(replay) = super::replay::read(bytes, self.extension, self.limits)
        {
            return replay.map(Box::new).map(Split::One);
        }
        let damage = match as_mbf {
            _ if is_named_replay => return Err(FileError::Replay),
            Ok(layout) => return Ok(of_layout(layout)),
            Err(damage) => damage,
        };
        let text = decode_text_within(bytes, usize::MAX).map(|text| clean_pasted(&text));
        if is_picture(bytes, text.as_deref().ok()) {
            return Err(FileError::Picture);
        }
        let hex = text.as_ref().ok().and_then(|text| mbf::read_hex(text, legend));
        let text = match (hex, text, damage) {
            (Some(layout), ..) => return layout.map(of_layout),
            (.., damage) if matches!(self.extension, Some("mbf" | "abf")) => return Err(damage),
            (_, Err(ReadError::Binary), FileError::Damaged { problem, .. })
                if mbf::has_header(bytes) =>
            {
                return Err(FileError::damaged("text or MBF file", format!("as MBF, {problem}")));
            }
            (_, text, _) => text?,
        };
        let is_json = self.extension == Some("json") || text.lines().any(save::opens_object);
        if text.trim().is_empty() {
            return Err(ReadError::Empty.into());
        }
        let links = if is_json { Vec::new() } else { links::find(&text)? };
        Ok(if !links.is_empty() {
            Split::Pieces(Form::Link, links)
        } else if is_json || text.trim_start().starts_with('[') {
            Split::Pieces(Form::Json, save::split_json(&text, self.extension == Some("json")))
        } else {
            Split::Pieces(Form::Text, text::split(&text)?)
        })
    }

    fn read_piece(&self, form: Form, piece: &Piece, legend: &Legend) -> Result<Entry, FileError> {
        let Self { limits, grid, extension, is_pencil, .. } = *self;
        let read = |text: &str| match form {
            Form::Json => save::read_json(text, limits).map(|contents| Entry {
                is_pencil: matches!(contents, Contents::Position(_)),
                ..contents.into()
            }),
            Form::Link if puzz_link::is_address(text.trim()) => {
                let contents = Contents::Position(puzz_link::read(text.trim(), limits)?);
                Ok(Entry { is_pencil: true, ..contents.into() })
            }
            Form::Link if pttacg::is_query(text.trim()) => {
                Ok(Contents::Layout { layout: pttacg::read(text.trim(), limits)?, first: None }
                    .into())
            }
            Form::Link => tatham::read(text.trim(), limits).map(Entry::from),
            Form::Text => {
                text::read(text, legend, grid, limits, extension == Some("mine"), is_pencil)
            }
        };
        match read(&piece.text) {
            // Read again in its place, so that the error gives the file's line.
            Err(_) if piece.line > 1 => read(&("\n".repeat(piece.line - 1) + &piece.text)),
            entry => entry,
        }
    }

    fn checked(&self, mut entry: Entry) -> Result<Entry, FileError> {
        let board = entry.contents.board();
        self.limits.check_size(board.width(), board.height())?;
        if let Some(expected) = self.grid.filter(|&expected| expected != board.grid()) {
            return Err(FileError::OtherGrid { expected, found: board.grid() });
        }
        match (self.total, entry.contents.total(), entry.contents) {
            (Some(expected), Some(found), _) if expected != found => {
                return Err(FileError::OtherTotal { expected, found });
            }
            (Some(total), _, Contents::Position(seen)) => {
                entry.contents = Contents::Position(seen.with_total(total))
            }
            (.., contents) => entry.contents = contents,
        }
        Ok(entry)
    }
}
