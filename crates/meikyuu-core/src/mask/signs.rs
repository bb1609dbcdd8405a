//! Reads a picture that is typed as text.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::str::FromStr;

use super::MaskError;

const CELL: [char; 9] = ['#', '＃', '█', '■', '▓', '◼', '⬛', '1', '１'];
/// Alone beside blanks, or beside a sign of `CELL`, these are sure to be the outside.
const NONE: [char; 11] = ['.', '0', '０', '-', '_', '·', '・', '□', '░', '◻', '⬜'];
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const MOST_LEGEND_SIGNS: usize = 100;

/// What the signs of a typed mask mean, where they are not the usual ones: `X=off,.=on`.
///
/// `space` names a blank. If all that it names mean the same, the other signs, but for
/// blanks, mean the opposite.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Legend(Vec<(char, bool)>);

impl Legend {
    fn names(&self, sign: char) -> bool {
        self.0.iter().any(|(named, _)| *named == sign)
    }

    fn meaning(&self, sign: char) -> Option<bool> {
        let named = self.0.iter().find(|(named, _)| *named == sign).map(|(_, is_cell)| *is_cell);
        let (_, first) = self.0.first()?;
        named.or(self.0.iter().all(|(_, is_cell)| is_cell == first).then_some(!first))
    }
}

impl FromStr for Legend {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        let entry = |entry: &str| {
            let (sign, meaning) = entry.trim().rsplit_once('=')?;
            let is = |word| meaning.trim().eq_ignore_ascii_case(word);
            let sign = match sign.trim() {
                "" | "space" | "empty" => ' ',
                sign => sign_of(sign)?,
            };
            (is("on") || is("off")).then_some((sign, is("on")))
        };
        let entries: Option<Vec<_>> =
            text.split(',').filter(|it| !it.trim().is_empty()).map(entry).collect();
        let is_sound = |entries: &Vec<(char, bool)>| {
            entries.len() <= MOST_LEGEND_SIGNS
                && entries.iter().all(|&(sign, is_cell)| !entries.contains(&(sign, !is_cell)))
        };
        entries.filter(is_sound).map(Self).ok_or(MaskError::BadLegend)
    }
}

/// The lines of a text picture, as whether each sign is a cell.
pub(super) struct Signs {
    pub(super) width: u32,
    /// Row after row, each as long as it was typed.
    cells: Vec<bool>,
    ends: Vec<usize>,
}

impl Signs {
    pub(super) fn read(text: &str, legend: &Legend) -> Result<Self, MaskError> {
        let text = text.trim_start_matches('\u{feff}');
        let lines = || text.lines().flat_map(|line| line.split('\r'));
        let form = Form::of(lines());
        let meanings = Meanings::of(lines().map(|line| form.signs(line)), legend)?;
        let lengths = || lines().map(|line| line.chars().count()).filter(|&length| length > 0);
        // Blanks round the picture are strays, unless they are its outside and fill a rectangle.
        let has_strays = meanings.has_background || lengths().min() != lengths().max();
        let is_trimmed = has_strays && !legend.0.contains(&(' ', true));
        let lines = lines().map(|line| if is_trimmed { line.trim_end() } else { line });
        let mut signs = Self { width: 0, cells: Vec::new(), ends: Vec::new() };
        for line in lines.skip_while(|line| line.is_empty()) {
            let before = signs.cells.len();
            signs.cells.extend(form.signs(line).map(|sign| meanings.is_cell(sign.unwrap_or(' '))));
            signs.width = signs.width.max(saturated(signs.cells.len() - before));
            signs.ends.push(signs.cells.len());
        }
        signs.ends.truncate(signs.ends.partition_point(|&end| end < signs.cells.len()) + 1);
        Ok(signs)
    }

    pub(super) fn height(&self) -> u32 {
        saturated(self.ends.len())
    }

    pub(super) fn is_cell(&self, column: u32, row: u32) -> bool {
        let start = (row as usize).checked_sub(1).and_then(|above| self.ends.get(above));
        let at = start.unwrap_or(&0) + column as usize;
        self.ends.get(row as usize).is_some_and(|&end| at < end && self.cells[at])
    }
}

fn saturated(count: usize) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}

/// How a line is cut into places.
#[derive(Clone, Copy)]
enum Form {
    /// Every so many signs are a place, from this one on.
    Signs { first: usize, step: usize },
    /// As a spreadsheet saves it.
    Fields,
    /// With blanks between them, as an array is printed.
    Numbers,
}

impl Form {
    fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let all = |test: &dyn Fn(&str) -> bool| lines.clone().all(test);
        if !all(&|line| !line.trim().contains(SEPARATORS) && !line.contains([',', ';'])) {
            return Self::Fields;
        }
        let is_array =
            all(&|line| words(line).all(|word| word.parse::<f32>().is_ok() && !is_row(word)));
        if is_array && !all(&|line| words(line).count() < 2) {
            return Self::Numbers;
        }
        let is_spaced = |first: &usize| {
            all(&|line| plain(line).skip(1 - first).step_by(2).all(|sign| sign == ' '))
        };
        [0, 1]
            .into_iter()
            .find(is_spaced)
            .map_or(Self::Signs { first: 0, step: 1 }, |first| Self::Signs { first, step: 2 })
    }

    /// `None` stands for a field that is no single sign.
    fn signs(self, line: &str) -> Box<dyn Iterator<Item = Option<char>> + '_> {
        match self {
            _ if line.is_empty() => Box::new(core::iter::empty()),
            Self::Signs { first, step } => {
                Box::new(plain(line).skip(first).step_by(step).map(Some))
            }
            Self::Fields => {
                let line = line.trim_end().strip_suffix("],").unwrap_or(line);
                Box::new(line.split(SEPARATORS).map(sign_of))
            }
            Self::Numbers => Box::new(words(line).map(sign_of)),
        }
    }
}

/// A line's signs, with a space for every blank, and without what only chooses an emoji's look.
fn plain(line: &str) -> impl Iterator<Item = char> {
    let signs = line.chars().filter(|sign| !matches!(sign, '\u{fe0e}' | '\u{fe0f}'));
    signs.map(|sign| if sign.is_whitespace() && sign != '\t' { ' ' } else { sign })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|sign: char| sign.is_whitespace() || "[]".contains(sign)).filter(|it| !it.is_empty())
}

/// Whether digits are a run of places, as in `111 11`, and not one number.
fn is_row(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

fn sign_of(field: &str) -> Option<char> {
    let field = field.trim_matches(|sign: char| sign.is_whitespace() || "\"[]".contains(sign));
    let mut signs = plain(field);
    match (signs.next(), signs.next(), field.parse::<f32>()) {
        (first, None, _) => Some(first.unwrap_or(' ')),
        (.., Ok(0.0)) => Some('0'),
        (.., Ok(1.0 | 255.0)) => Some('1'),
        _ if field.eq_ignore_ascii_case("true") => Some('1'),
        _ if field.eq_ignore_ascii_case("false") => Some('0'),
        _ => None,
    }
}

struct Meanings<'a> {
    legend: &'a Legend,
    /// Whether the outside has a sign of its own.
    has_background: bool,
    /// What the one sign means that is no blank, and neither in the legend nor in `CELL`.
    other_is_cell: bool,
}

impl<'a> Meanings<'a> {
    fn of(
        lines: impl Iterator<Item = impl Iterator<Item = Option<char>>>,
        legend: &'a Legend,
    ) -> Result<Self, MaskError> {
        let (mut cell, mut other, mut has_cells, mut second) = (None, None, false, None);
        for (line, signs) in (1..).zip(lines) {
            for (column, sign) in (1..).zip(signs) {
                let found = sign.ok_or(MaskError::UnclearField { line, column })?;
                match legend.meaning(found) {
                    Some(is_cell) => has_cells |= is_cell && (found != ' ' || legend.names(' ')),
                    None if CELL.contains(&found) => {
                        // Two shades, or `1` beside `#`, may be the inside and the outside.
                        let kind = match found {
                            '＃' => '#',
                            '１' => '1',
                            sign => sign,
                        };
                        if *cell.get_or_insert(kind) != kind {
                            return Err(MaskError::UnclearSign { line, column, found });
                        }
                        has_cells = true;
                    }
                    None if found.is_whitespace() || *other.get_or_insert(found) == found => {}
                    None => {
                        second = second.or(Some(MaskError::UnclearSign { line, column, found }))
                    }
                }
            }
        }
        // A picture in one sign alone, such as `*`, can mean only one thing.
        let other_is_cell = !has_cells && other.is_some_and(|sign| !NONE.contains(&sign));
        match second {
            Some(unclear) if has_cells => Err(unclear),
            None if has_cells || other_is_cell => {
                Ok(Self { legend, has_background: has_cells && other.is_some(), other_is_cell })
            }
            _ => Err(MaskError::NoCellSign),
        }
    }

    fn is_cell(&self, sign: char) -> bool {
        let usual = CELL.contains(&sign) || self.other_is_cell && !sign.is_whitespace();
        let is_stray = sign.is_whitespace() && !self.legend.names(sign);
        self.legend.meaning(sign).filter(|_| !is_stray).unwrap_or(usual)
    }
}
