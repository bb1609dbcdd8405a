//! Tile maps as text: a sign for each tile, a table with a field for each, or MovingAI's `.map`.

use std::borrow::Cow;

use super::map::{Map, Spot, Unit};
use super::{MazeLegend, PuzzleError, PuzzleReader};
use crate::quoting::quoted;

/// A line's number and text.
pub(super) type Line<'a> = (usize, &'a str);

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// mazelib draws its solution with this.
const TRAIL: char = '+';

/// What a sign means where no legend names it.
pub(super) const fn usual(sign: char) -> Option<Spot> {
    Some(match sign {
        '#' | 'X' | 'x' | '█' | '1' => Spot::Wall,
        '.' | '0' => Spot::Floor,
        ' ' => Spot::Blank,
        'S' | 's' => Spot::Start,
        'G' | 'g' | 'E' | 'e' => Spot::Goal,
        'K' | 'k' => Spot::Key,
        _ => return None,
    })
}

/// Swamp can be walked, and water cannot be entered from land.
const fn of_moving_ai(sign: char) -> Option<Spot> {
    match sign {
        '.' | 'G' | 'S' => Some(Spot::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Spot::Wall),
        _ => None,
    }
}

struct Signs<'a> {
    legend: &'a MazeLegend,
    ascii: [Option<Spot>; 128],
}

impl<'a> Signs<'a> {
    fn new(legend: &'a MazeLegend, usual: impl Fn(char) -> Option<Spot>) -> Self {
        let meaning = |sign: char| legend.meaning_of(sign).or_else(|| usual(sign));
        Self { legend, ascii: std::array::from_fn(|code| meaning(char::from(code as u8))) }
    }

    fn of_sign(&self, sign: char) -> Option<Spot> {
        match self.ascii.get(sign as usize) {
            Some(&spot) => spot,
            None => self.legend.meaning_of(sign).or(usual(sign)),
        }
    }

    fn of_field(&self, field: &str) -> Option<Spot> {
        let field = field.trim_matches([' ', '"', '\'']);
        let mut signs = field.chars();
        match (signs.next(), signs.next()) {
            (sign, None) => self.of_sign(sign.unwrap_or(' ')),
            // numpy and spreadsheets may write 1 as a decimal.
            _ => self.legend.meaning(field).or_else(|| {
                let number = field.parse::<f64>().ok()?.to_string();
                let digit = number.parse().ok().and_then(|digit| self.of_sign(digit));
                digit.or_else(|| self.legend.meaning(&number))
            }),
        }
    }

    /// Whether a line is a title or a comment. A row with a few unknown signs must not pass for one.
    fn is_note(&self, line: &str) -> bool {
        let signs = || line.chars().filter(|it| !it.is_whitespace() && !SEPARATORS.contains(it));
        let mut foreign = signs().filter(|&it| it.is_alphabetic() && self.of_sign(it).is_none());
        let Some(first) = foreign.next() else { return false };
        let unknown = signs().filter(|&it| self.of_sign(it).is_none()).count();
        let is_row = line.split(SEPARATORS).all(|field| self.of_field(field).is_some());
        line.starts_with("sep=")
            || foreign.any(|it| it != first) && 2 * unknown >= signs().count() && !is_row
    }
}

/// The maps of a text. There are several only if empty lines part them, and each marks a start.
pub(super) fn read(text: &str, reader: &PuzzleReader) -> Result<Vec<Map>, PuzzleError> {
    if let Some(map) = read_moving_ai(text, reader) {
        return map.map(|map| vec![map]);
    }
    let text = without_brackets(text);
    let signs = Signs::new(&reader.legend, |sign| {
        usual(sign)
            .or((sign == TRAIL && text.contains(TRAIL) && has_trail(&text)).then_some(Spot::Blank))
    });
    let is_rule = |line: &str| line.contains("--") && line.chars().all(|it| "|-: ".contains(it));
    let lines: Vec<Line<'_>> = (1..).zip(text.lines()).filter(|(_, line)| !is_rule(line)).collect();
    let blocks = lines.split(|(_, line)| line.is_empty()).filter(|block| !block.is_empty());
    let has_start = |(_, line): &Line<'_>| {
        line.chars().any(|it| signs.of_sign(it) == Some(Spot::Start)) && !signs.is_note(line)
    };
    if blocks.clone().nth(1).is_some()
        && blocks.clone().all(|block| block.len() > 2 && block.iter().any(has_start))
    {
        return blocks.map(|block| read_map(block.to_vec(), &signs, reader)).collect();
    }
    read_map(blocks.flatten().copied().collect(), &signs, reader).map(|map| vec![map])
}

/// Whether each `+` is part of a line, and so no corner of a wall.
fn has_trail(text: &str) -> bool {
    let lines: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let is_trail = |row: usize, column: usize| {
        lines.get(row).and_then(|line| line.get(column)).is_some_and(|sign| b"+SEG".contains(sign))
    };
    lines.iter().enumerate().all(|(row, line)| {
        (0..line.len()).filter(|&column| line[column] == TRAIL as u8).all(|column| {
            let around = [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ];
            around.into_iter().filter(|&(row, column)| is_trail(row, column)).count() > 1
        })
    })
}

/// Lists in a list, as JSON, Python and numpy write them, with a line for each.
fn without_brackets(text: &str) -> Cow<'_, str> {
    if !text.trim_start().starts_with('[') {
        return text.into();
    }
    let row = |row: &str| {
        row.trim_start_matches([',', '[', ' ', '\n', '\t']).trim_end().replace('\n', " ") + "\n"
    };
    text.split(']').map(row).collect::<String>().into()
}

fn read_map(
    mut lines: Vec<Line<'_>>,
    signs: &Signs<'_>,
    reader: &PuzzleReader,
) -> Result<Map, PuzzleError> {
    let is_blank =
        |line: &str| line.chars().all(|it| it == ' ' || it == '"' || SEPARATORS.contains(&it));
    // Our own tiles keep the blank rows and columns round a shape.
    let is_ours =
        lines.iter().all(|(_, line)| line.len() == lines[0].1.len() && line.len() % 2 == 1)
            && lines.len() % 2 == 1
            && lines.iter().any(|(_, line)| line.contains('.'));
    let is_row = |(_, line): &Line<'_>| (is_ours || !is_blank(line)) && !signs.is_note(line);
    // With no row at all, the first line is the one to complain of.
    if let Some((top, foot)) = lines.iter().position(is_row).zip(lines.iter().rposition(is_row)) {
        lines.truncate(foot + 1);
        lines.drain(..top);
    }
    if let [(_, top), (_, next), ..] = lines[..]
        && let [Ok(one), Ok(other)] =
            top.split_whitespace().take(3).map(str::parse::<usize>).collect::<Vec<_>>()[..]
        && [one, other].contains(&(lines.len() - 1))
        && one.min(other) > 1
        && top.len() < next.len() + 4
    {
        lines.remove(0);
    }
    let is_separator = |&sign: &char| {
        signs.of_sign(sign).is_none()
            && lines.iter().all(|(_, line)| line.contains(sign) || line.trim().is_empty())
    };
    if let Some(separator) = SEPARATORS.into_iter().find(is_separator) {
        return read_table(&lines, separator, signs, reader);
    }
    let is_spaced =
        |(_, line): &Line<'_>| line.trim().chars().skip(1).step_by(2).all(|it| it == ' ');
    let has_numbers = |(_, line): &Line<'_>| {
        line.trim().contains(' ')
            && line
                .split_whitespace()
                .all(|it| it.parse::<f64>().is_ok() && signs.of_field(it).is_some())
    };
    let width = |(_, line): &Line<'_>| line.split_whitespace().count();
    if lines.iter().all(|line| {
        (is_spaced(line) || has_numbers(line)) && width(line) == width(&lines[0]) && width(line) > 1
    }) {
        let rows: Vec<(usize, String)> = lines
            .iter()
            .map(|&(number, line)| (number, line.split_whitespace().collect::<Vec<_>>().join(",")))
            .collect();
        let lines: Vec<Line<'_>> = rows.iter().map(|(number, line)| (*number, &**line)).collect();
        return read_table(&lines, ',', signs, reader);
    }
    if !is_ours {
        lines.iter_mut().for_each(|(_, line)| *line = line.trim_end());
        lines.retain(|(_, line)| !line.is_empty());
        let is_margin = |sign| sign == ' ' && signs.of_sign(sign) == Some(Spot::Blank);
        let indent = |(_, line): &Line<'_>| line.find(|sign| !is_margin(sign));
        let margin = lines.iter().filter_map(indent).min().unwrap_or(0);
        lines.iter_mut().for_each(|(_, line)| *line = &line[margin..]);
    }
    read_rows(&lines, signs, reader)
}

/// A short line is filled up with blanks, which editors trim.
fn read_rows(
    lines: &[Line<'_>],
    signs: &Signs<'_>,
    reader: &PuzzleReader,
) -> Result<Map, PuzzleError> {
    let width = lines.iter().map(|(_, line)| line.chars().count()).max().unwrap_or(0);
    let mut map = Map::new(Unit::Tiles, width as u64, lines.len() as u64, reader.limits)?;
    for (row, &(number, line)) in lines.iter().enumerate() {
        let spots = map.row_mut(row);
        spots.fill(signs.of_sign(' ').unwrap_or(Spot::Outside));
        for ((column, sign), spot) in (1..).zip(line.chars()).zip(spots) {
            *spot = signs
                .of_sign(sign)
                .ok_or_else(|| unknown(number, Some(column), &sign.to_string()))?;
        }
    }
    Ok(map)
}

fn read_table(
    lines: &[Line<'_>],
    separator: char,
    signs: &Signs<'_>,
    reader: &PuzzleReader,
) -> Result<Map, PuzzleError> {
    let lines = || lines.iter().filter(|(_, line)| line.contains(separator));
    // No sign is a separator, so quotes hide none. Markdown has a bar before the first field.
    let fields = |line| {
        str::strip_prefix(line, '|')
            .unwrap_or(line)
            .trim_end_matches([separator, ' '])
            .split(separator)
    };
    let is_tile = |field| signs.of_field(field) != Some(Spot::Blank);
    let margin = lines().filter_map(|(_, line)| fields(line).position(is_tile)).min().unwrap_or(0);
    let fields = |line| fields(line).skip(margin);
    let width = lines().map(|(_, line)| fields(line).count()).max().unwrap_or(0);
    let mut map = Map::new(Unit::Tiles, width as u64, lines().count() as u64, reader.limits)?;
    for (row, &(number, line)) in lines().enumerate() {
        let spots = map.row_mut(row);
        spots.fill(signs.of_sign(' ').unwrap_or(Spot::Outside));
        for (field, spot) in fields(line).zip(spots) {
            *spot = signs.of_field(field).ok_or_else(|| unknown(number, None, field.trim()))?;
        }
    }
    Ok(map)
}

fn unknown(line: usize, column: Option<usize>, sign: &str) -> PuzzleError {
    let advice = "write # for a wall and . for floor, or give its meaning in a legend";
    PuzzleError::at(line, column, format_args!("{} is no sign of a maze; {advice}", quoted(sign)))
}

/// `None` unless the text begins as such a file does.
fn read_moving_ai(text: &str, reader: &PuzzleReader) -> Option<Result<Map, PuzzleError>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let header: Vec<String> =
        lines.by_ref().take(4).map(|(_, line)| line.to_ascii_lowercase()).collect();
    if !header.first()?.starts_with("type") || header.get(3)? != "map" {
        return None;
    }
    let number =
        |name| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse::<usize>().ok());
    let (Some(width), Some(height)) = (number("width"), number("height")) else {
        return Some(Err(PuzzleError::invalid("the header of the map needs a height and a width")));
    };
    let rows: Vec<Line<'_>> = lines.collect();
    Some(match rows.iter().find(|(_, line)| line.chars().count() != width) {
        Some(&(line, _)) => Err(PuzzleError::at(
            line,
            None,
            format_args!("the row is not {width} tiles long, as the header says"),
        )),
        None if rows.len() != height => Err(PuzzleError::invalid(format_args!(
            "the map has {} rows, and its header says {height}",
            rows.len()
        ))),
        None => read_rows(&rows, &Signs::new(&reader.legend, of_moving_ai), reader),
    })
}
