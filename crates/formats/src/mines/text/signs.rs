//! Gives the signs of a table their meaning.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use jirai_core::{Cell, Grid, Layout, Position, Tile};

use super::cells::Table;
use super::header::DOT_MINE;
use crate::mines::FileError;
use crate::mines::contents::{Contents, Entry};
use crate::mines::legend::{EMPTY, Legend, MINE};

/// Emoji as a chat's source spells them.
const EMOJI_NAMES: &str = "zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 bomb=💣 \
    boom=💥 triangular_flag_on_post=🚩 white_large_square=⬜ black_large_square=⬛ blue_square=🟦";

pub(super) fn with_emoji(text: &str) -> Cow<'_, str> {
    let names = EMOJI_NAMES.split(' ').filter_map(|pair| pair.split_once('='));
    names
        .filter(|_| text.contains(':'))
        .fold(text.into(), |text, (name, emoji)| text.replace(&format!(":{name}:"), emoji).into())
}

const BLANKS: [char; 5] = ['#', '?', '_', '.', EMPTY];

/// Whose signs a table has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Ours,
    Picture,
    DotMine,
    /// Any sign that is no digit is a blank, but a dash beside another blank is outside the shape.
    Pencil {
        has_dashes_alone: bool,
    },
    /// What Copy gives in Simon Tatham's Mines.
    Tatham {
        is_won: bool,
    },
}

impl Dialect {
    fn of(table: &Table, used: &BTreeSet<char>, legend: &Legend, is_pencil: bool) -> Self {
        let uses = |sign| used.contains(&sign);
        if table.is_picture {
            Self::Picture
        } else if table.header.is_some_and(|header| header.is_dot_mine) {
            Self::DotMine
        } else if is_pencil {
            let is_blank =
                |&sign: &char| legend.meaning(sign).map_or(BLANKS.contains(&sign), |it| it == '#');
            Self::Pencil { has_dashes_alone: !used.iter().any(is_blank) }
        } else if legend.is_empty()
            && table.grid == Grid::Square
            && used.iter().all(|sign| matches!(sign, '1'..='8' | '-' | '*' | '?'))
            && used.iter().any(char::is_ascii_digit)
            && (uses('*') || uses('-') && uses('?'))
            && dashes_can_be_zeros(table)
        {
            Self::Tatham { is_won: !uses('?') }
        } else {
            Self::Ours
        }
    }

    /// Our own sign for one of this dialect's.
    fn meaning(self, sign: char) -> Option<char> {
        Some(match (self, sign) {
            (Self::DotMine, 'H' | 'h' | 'm') => '#',
            (Self::DotMine, 'F' | 'f' | 'M') => 'F',
            (Self::DotMine, '?') => MINE,
            (Self::DotMine, '0'..='8' | EMPTY) => sign,
            (Self::DotMine, _) => return None,
            (Self::Pencil { has_dashes_alone: true }, '-') => '#',
            (Self::Pencil { .. }, _) if BLANKS.contains(&sign) => '#',
            (Self::Tatham { .. }, '-') => '0',
            (Self::Tatham { .. }, '?') => '#',
            (Self::Tatham { is_won: false }, '*') | (Self::Picture, 'W') | (_, '🚩' | 'f') => 'F',
            (Self::Picture, '*') | (_, '💥') => MINE,
            (_, 'x') => 'X',
            _ => sign,
        })
    }
}

/// An open 0 has no mine and no covered cell beside it.
fn dashes_can_be_zeros(table: &Table) -> bool {
    let around = |at: usize| at.saturating_sub(1)..=at + 1;
    let is_closed = |row: usize, col: usize| {
        matches!(table.rows.get(row).and_then(|row| row.signs.get(col)), Some('*' | '?'))
    };
    table.rows.iter().enumerate().all(|(row, cells)| {
        let mut dashes = cells.signs.iter().enumerate().filter(|(_, sign)| **sign == '-');
        !dashes.any(|(col, _)| around(row).any(|row| around(col).any(|col| is_closed(row, col))))
    })
}

/// A layout if it shows mines and nothing covered, or only safe cells, and otherwise a position.
pub(super) fn read(table: &Table, legend: &Legend, is_pencil: bool) -> Result<Entry, FileError> {
    let mut used = BTreeSet::new();
    used.extend(table.rows.iter().flat_map(|row| &row.signs));
    let dialect = Dialect::of(table, &used, legend, is_pencil);
    if let Dialect::Pencil { .. } = dialect {
        check_blanks(table, &used, legend)?;
    }
    let mut meanings = BTreeMap::new();
    for &sign in &used {
        let meaning = legend.meaning(sign).or(dialect.meaning(sign));
        meanings.insert(sign, meaning.ok_or_else(|| not_of_dot_mine(table, sign))?);
    }
    let has = |any: &str| meanings.values().any(|&meaning| any.contains(meaning));
    let is_all_safe = has(".") && dialect == Dialect::Ours && !(has("\0") && has("12345678"));
    let is_layout =
        has("*") || dialect != Dialect::DotMine && !has("#F?X") && (has("💣") || is_all_safe);
    let empty = if has("#?") { '0' } else { '#' };
    let mut taken = Legend::new();
    for (&sign, meaning) in &mut meanings {
        *meaning = match (*meaning, is_layout) {
            (MINE, true) => '*',
            (EMPTY | '⬜' | '⬛' | '🟦', true) => '.',
            (MINE, false) => 'X',
            (EMPTY, false) => empty,
            ('.', false) => '0',
            (other, _) => other,
        };
        let is_open_to_doubt = sign == EMPTY || sign != '0' && matches!(meaning, 'X' | '-' | '0');
        if is_open_to_doubt && dialect != Dialect::Picture && legend.meaning(sign).is_none() {
            taken.push(sign, if *meaning == 'X' { MINE } else { *meaning });
        }
    }
    let text = spelled(table, &meanings);
    let contents = if is_layout {
        Contents::Layout { layout: Layout::parse(&text, table.grid)?, first: None }
    } else {
        let position = Position::parse(&text, table.grid)?;
        if dialect == Dialect::Ours {
            check_zeros(table, &position, &taken)?;
            check_dashes(&position, &taken)?;
        }
        Contents::Position(position)
    };
    Ok(Entry { contents, assumed: taken, is_pencil })
}

fn zero_or_covered(line: usize, sign: char, beside: &str) -> FileError {
    let (what, name) = if sign == EMPTY { ("an empty field", "empty") } else { ("a dot", ".") };
    FileError::ambiguous(
        format!("line {line}: {what} beside {beside} may be an open 0, or covered too"),
        format!("give the legend '{name}=0' or '{name}=covered'"),
    )
}

/// A puzzle that has another sign for its blanks may write 0 as a dot, or as an empty field.
fn check_blanks(table: &Table, used: &BTreeSet<char>, legend: &Legend) -> Result<(), FileError> {
    let blanks =
        BLANKS.into_iter().filter(|&sign| used.contains(&sign) && legend.meaning(sign).is_none());
    let Some(sign) = blanks.skip(1).find(|&sign| matches!(sign, '.' | EMPTY)) else {
        return Ok(());
    };
    let line = table.rows.iter().find(|row| row.signs.contains(&sign)).map_or(1, |row| row.line);
    Err(zero_or_covered(line, sign, "another sign for blanks"))
}

/// Dashes that were taken for holes leave the clues of a pencil puzzle with nothing to count.
fn check_dashes(position: &Position, taken: &Legend) -> Result<(), FileError> {
    let tiles = || position.tiles().map(|(_, tile)| tile);
    let needs_mines =
        tiles().all(|tile| matches!(tile, Tile::Open(_))) && tiles().any(|it| it != Tile::Open(0));
    if needs_mines && taken.meaning('-').is_some() {
        let problem =
            "these clues need mines, and no cell is covered: the dashes are probably blanks";
        let choice = "give the legend '-=covered', or solve it as a pencil puzzle";
        return Err(FileError::ambiguous(problem.to_owned(), choice));
    }
    Ok(())
}

/// An open 0 opens its neighbours. A sign that was only taken for one, and did not, may be a blank.
fn check_zeros(table: &Table, position: &Position, taken: &Legend) -> Result<(), FileError> {
    let board = position.board();
    let is_covered = |cell| position.tile(cell).is_some_and(Tile::is_covered);
    let signs = table.rows.iter().flat_map(|row| row.signs.iter().map(|&sign| (row.line, sign)));
    let mut zeros = signs.zip(0..).filter(|&((_, sign), _)| taken.meaning(sign) == Some('0'));
    let doubted = zeros.find(|&(_, number)| board.neighbours(Cell::new(number)).any(is_covered));
    doubted.map_or(Ok(()), |((line, sign), _)| Err(zero_or_covered(line, sign, "a covered cell")))
}

/// The rows in our own signs, each on its line of the file, so that errors give that line.
fn spelled(table: &Table, meanings: &BTreeMap<char, char>) -> String {
    let (mut text, mut line) = (String::new(), 1);
    for row in &table.rows {
        text.extend(std::iter::repeat_n('\n', row.line - line));
        text.extend(row.signs.iter().filter_map(|sign| meanings.get(sign)).chain(&['/']));
        line = row.line;
    }
    text
}

fn not_of_dot_mine(table: &Table, sign: char) -> FileError {
    let line = table.rows.iter().find(|row| row.signs.contains(&sign)).map_or(1, |row| row.line);
    FileError::damaged(DOT_MINE, format!("line {line} has {sign:?}; cells are 0 to 8, H, F or ?"))
}
