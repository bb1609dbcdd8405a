//! The line above a field that tells its size.

use jirai_core::Grid;

use crate::mines::FileError;
use crate::mines::contents::Contents;
use crate::mines::legend::is_spacing;

pub(super) const DOT_MINE: &str = ".mine file";

#[derive(Clone, Copy, Default)]
pub(super) struct Header {
    pub(super) width: u32,
    pub(super) height: u32,
    mines: Option<u32>,
    pub(super) grid: Option<Grid>,
    /// Its row and column, from 0.
    first: Option<(u32, u32)>,
    pub(super) is_dot_mine: bool,
}

impl Header {
    /// Two or three numbers and nothing else: `9x9`, `9 9 10` or `9x9/10`.
    pub(super) fn size(line: &str) -> Option<Self> {
        let parts =
            line.split(|sign| is_spacing(sign) || matches!(sign, 'x' | 'X' | '×' | '/' | ':'));
        let mut numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
        let (width, height) = (numbers.next()??, numbers.next()??);
        let mines = numbers.next().map_or(Some(None), |mines| mines.map(Some))?;
        numbers.next().is_none().then_some(Self { width, height, mines, ..Self::default() })
    }

    /// `WIDTHxHEIGHTxMINES`.
    pub(super) fn dot_mine(line: &str) -> Option<Self> {
        let mut parts = line.split(['x', 'X', '×']).map(|part| part.trim_matches(is_spacing));
        let is_whole = parts.clone().count() == 3 && parts.all(|part| part.parse::<u32>().is_ok());
        Some(Self { is_dot_mine: true, ..is_whole.then(|| Self::size(line))?? })
    }

    /// The line above a terminal picture: `16x16/40 hex, seed 3, first 9,9`. The total may be missing.
    pub(super) fn caption(line: &str) -> Option<Self> {
        let words = line.split([' ', '\t', '、']).map(|word| word.trim_matches([',', '"', '#']));
        let mut words = words.filter(|word| !word.is_empty());
        let size = Self::size(words.next().filter(|word| word.contains(['/', 'x']))?)?;
        let grid = Some(words.next()?.parse().ok()?);
        // The first cell is the only ROW,COL, whatever the language calls it.
        let from_zero = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
        let mut pairs = words.filter_map(|word| word.split_once(','));
        let first = pairs.find_map(|(row, col)| from_zero(row).zip(from_zero(col)));
        Some(Self { grid, first, ..size })
    }

    /// Adds what the header tells to a field, which must be of its size.
    pub(super) fn apply(self, contents: Contents) -> Result<Contents, FileError> {
        let Self { width, height, .. } = self;
        let (cols, rows) = (contents.board().width(), contents.board().height());
        if (cols, rows) != (width, height) {
            let form = if self.is_dot_mine { DOT_MINE } else { "picture" };
            let problem =
                format!("its first line says {width}x{height}, but its rows make {cols}x{rows}");
            return Err(FileError::damaged(form, problem));
        }
        Ok(match (contents, self.mines) {
            (Contents::Position(seen), Some(total)) => Contents::Position(seen.with_total(total)),
            (Contents::Layout { layout, .. }, _) => {
                let first = self.first.and_then(|(row, col)| layout.board().cell(row, col));
                Contents::Layout { layout, first }
            }
            (other, _) => other,
        })
    }
}
