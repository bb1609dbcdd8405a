use jirai_core::{Board, Cell, Grid, Layout, Limits, Position, Record};

use super::{FileError, dot_mine, mbf, save, tatham, typed};
use crate::{ReadError, text::decode_text_within};

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contents {
    /// A saved game.
    Save(Record),
    /// An answer: a text layout, an MBF file, a Tatham game ID or a printed deal.
    #[non_exhaustive]
    Layout {
        /// The mines.
        layout: Layout,
        /// The cell to open first, if the file names one.
        first: Option<Cell>,
    },
    /// What a player sees: a text position or a `.mine` file.
    Position(Position),
}

impl Contents {
    /// The board.
    pub fn board(&self) -> &Board {
        match self {
            Self::Save(record) => record.board(),
            Self::Layout { layout, .. } => layout.board(),
            Self::Position(position) => position.board(),
        }
    }
}

/// Reads any file of mines, recognised by its content or its extension.
///
/// Text may be in any encoding of [`decode_text`](crate::decode_text). Beyond what
/// [`Layout::parse`] and [`Position::parse`] allow, a text field may have:
///
/// - commas, semicolons and double quotes between cells, as a spreadsheet exports them;
/// - full-width characters, long dashes for `-` and `…` for three dots;
/// - a Markdown code fence around it;
/// - the rulers and caption of a terminal picture, whose grid, total and first cell then count.
///
/// A game ID may be in either letter case, in quotes, broken into lines, or at the end of a link.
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
            _ => None,
        };
        Self { extension, ..self }
    }

    /// No file within the limits is longer than this, so there is no need to fetch more than one
    /// byte past it.
    pub fn most_bytes(&self) -> usize {
        save::most_bytes(self.limits)
    }

    /// Reads a file's bytes.
    ///
    /// # Errors
    /// A [`FileError`] that says what is wrong and where.
    pub fn read(&self, bytes: &[u8]) -> Result<Contents, FileError> {
        save::check_length(bytes, self.limits)?;
        let contents = match (mbf::read(bytes), decode_text_within(bytes, usize::MAX)) {
            (Ok(layout), _) => Contents::Layout { layout, first: None },
            (Err(damage), _) if self.extension == Some(Extension::Mbf) => return Err(damage),
            (Err(FileError::Damaged { problem, .. }), Err(ReadError::Binary)) => {
                return Err(FileError::damaged("text or MBF file", format!("as MBF, {problem}")));
            }
            (Err(_), text) => self.read_text(text?)?,
        };
        let board = contents.board();
        self.limits.check_size(board.width(), board.height())?;
        match self.grid {
            Some(expected) if expected != board.grid() => {
                Err(FileError::OtherGrid { expected, found: board.grid() })
            }
            _ => Ok(contents),
        }
    }

    fn read_text(&self, text: String) -> Result<Contents, FileError> {
        if text.trim().is_empty() {
            return Err(ReadError::Empty.into());
        }
        if text.trim_start().starts_with(['{', '[']) || self.extension == Some(Extension::Json) {
            return save::read_json(&text, self.limits);
        }
        if !tatham::is_id(&text) {
            typed::check_rows(&text)?;
        }
        let text = typed::narrowed(text);
        if tatham::is_id(&text) {
            tatham::read(&text, self.limits)
        } else if dot_mine::has_header(&text) || self.extension == Some(Extension::Mine) {
            dot_mine::read(&text, self.limits).map(Contents::Position)
        } else {
            typed::read(&text, self.grid)
        }
    }
}
