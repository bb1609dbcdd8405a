//! Text fields as people type, paste and export them.

use jirai_core::{Board, Grid, Layout, Position};

use super::{Contents, FileError};

/// Far more than the largest field needs, with blank lines between its rows.
const MOST_ROWS: usize = 100_000;
/// The widest row, with room for quotes and spaces around each cell.
const MOST_ROW_BYTES: usize = 65_536;

/// Refuses what no field could be, before the slower passes go through all of it.
pub(super) fn check_rows(text: &str) -> Result<(), FileError> {
    let rows = text.as_bytes().split(|byte| matches!(byte, b'\n' | b'/'));
    let problem = rows.zip(1..).find_map(|(row, number)| match row.len() {
        _ if number > MOST_ROWS => Some(format!("it has over {MOST_ROWS} lines")),
        0..=MOST_ROW_BYTES => None,
        _ => Some(format!("row {number} has over {MOST_ROW_BYTES} bytes")),
    });
    let advice = format_args!("a field has at most {} cells a side", Board::LONGEST_SIDE);
    problem.map_or(Ok(()), |problem| {
        Err(FileError::damaged("text field", format!("{problem}; {advice}")))
    })
}

/// What a spreadsheet or a typist puts between cells.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\u{200b}' | '\u{feff}')
}

/// The text with the full-width characters of a Japanese keyboard, and the dashes that a word
/// processor puts in, as the ASCII that was meant.
pub(super) fn narrowed(text: String) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    if text.is_ascii() {
        return text;
    }
    let narrow = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '‐'..='―' | '−' | 'ー' => '-',
        _ => character,
    };
    text.replace('…', "...").chars().map(narrow).collect()
}

/// A layout if it has a mine or nothing but safe cells, and otherwise a position.
pub(super) fn read(text: &str, grid: Option<Grid>) -> Result<Contents, FileError> {
    let is_picture = text.lines().any(|line| picture_row(line).is_some());
    let caption = text.lines().take_while(|_| is_picture).find_map(Caption::of);
    let grid = caption.map(|caption| caption.grid).or(grid).unwrap_or_default();
    let mut rows = String::with_capacity(text.len());
    for line in text.lines() {
        let row = match picture_row(line) {
            Some(cells) => cells,
            None if is_picture || line.trim_start().starts_with("```") => "",
            None => line,
        };
        rows.extend(row.chars().filter(|&character| !is_separator(character)));
        rows.push('\n');
    }
    let has_covered = rows.contains(['#', 'F', 'f', '?', 'X', 'x']);
    if rows.contains('*') || (rows.contains('.') && !has_covered && !is_picture) {
        let layout = Layout::parse(&rows, grid)?;
        let first = caption.and_then(|caption| caption.first);
        let first = first.and_then(|(row, col)| layout.board().cell(row, col));
        return Ok(Contents::Layout { layout, first });
    }
    if is_picture {
        rows = rows.replace('.', "0");
    }
    let position = Position::parse(&rows, grid)?;
    Ok(Contents::Position(match caption {
        Some(caption) => position.with_total(caption.mines),
        None => position,
    }))
}

/// The cells of a row of a terminal picture: ` 7 | # 1 . .`.
fn picture_row(line: &str) -> Option<&str> {
    let (label, cells) = line.split_once('|')?;
    label.trim().parse::<u32>().ok().map(|_| cells)
}

/// What the line above a terminal picture tells: `16x16/40 hex, seed 3, first 9,9`.
#[derive(Clone, Copy)]
struct Caption {
    mines: u32,
    grid: Grid,
    /// Its row and column, from 0.
    first: Option<(u32, u32)>,
}

impl Caption {
    fn of(line: &str) -> Option<Self> {
        let words = line.split([' ', '、']).map(|word| word.trim_end_matches(','));
        let mut words = words.filter(|word| !word.is_empty());
        let (_, mines) = words.next()?.split_once('/')?;
        let (mines, grid) = (mines.parse().ok()?, words.next()?.parse().ok()?);
        // The first cell is the only ROW,COL, whatever the language calls it.
        let from_zero = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
        let mut pairs = words.filter_map(|word| word.split_once(','));
        let first = pairs.find_map(|(row, col)| from_zero(row).zip(from_zero(col)));
        Some(Self { mines, grid, first })
    }
}
