//! Reads a picture that is typed as text.

use alloc::vec::Vec;

use super::MaskError;

const CELL: [char; 2] = ['#', '＃'];
const BLANK: [char; 3] = [' ', '\u{a0}', '\u{3000}'];

/// The lines of a text picture, as whether each sign is a cell.
pub(super) struct Signs {
    pub(super) width: u32,
    rows: Vec<Vec<bool>>,
}

impl Signs {
    pub(super) fn read(text: &str) -> Result<Self, MaskError> {
        let text = text.trim_start_matches('\u{feff}');
        if !text.contains(CELL) {
            return Err(MaskError::NoCellSign);
        }
        let lines = || text.lines().flat_map(|line| line.split('\r'));
        let has_background = background(lines())?.is_some();
        let lengths = || lines().map(|line| line.chars().count()).filter(|&length| length > 0);
        // Blanks round the picture are strays, unless they are its outside and fill a rectangle.
        let has_strays = has_background || lengths().min() != lengths().max();
        let lines = lines().map(|line| if has_strays { line.trim_end() } else { line });
        let lines = lines.skip_while(|line| line.is_empty());
        let mut rows: Vec<Vec<bool>> =
            lines.map(|line| line.chars().map(|sign| CELL.contains(&sign)).collect()).collect();
        rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
        Ok(Self { width: rows.iter().map(|row| saturated(row.len())).max().unwrap_or(0), rows })
    }

    pub(super) fn height(&self) -> u32 {
        saturated(self.rows.len())
    }

    pub(super) fn is_cell(&self, column: u32, row: u32) -> bool {
        self.rows.get(row as usize).and_then(|row| row.get(column as usize)) == Some(&true)
    }
}

fn saturated(count: usize) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

/// The one sign besides `#` and blanks, if there is any.
fn background<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Option<char>, MaskError> {
    let mut background = None;
    for (line, text) in (1..).zip(lines) {
        let signs = (1..).zip(text.trim_end().chars());
        for (column, found) in signs.filter(|(_, it)| !CELL.contains(it) && !BLANK.contains(it)) {
            // A spreadsheet's separators take a column each, and would be read as stripes.
            let separates = found.is_control() || matches!(found, ',' | ';');
            if separates || *background.get_or_insert(found) != found {
                return Err(MaskError::UnclearSign { line, column, found });
            }
        }
    }
    Ok(background)
}
