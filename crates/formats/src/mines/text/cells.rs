//! Finds the cells of a field that was typed, or exported as a table.

use jirai_core::Grid;

use super::header::Header;
use super::lines::{Line, body, check_gaps, check_one_field, damaged};
use super::margins;
use super::row::Row;
use crate::mines::FileError;
use crate::mines::legend::{EMPTY, Legend, is_spacing};
use crate::quoting::quoted;

/// A field's signs, before they have a meaning.
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    pub(super) header: Option<Header>,
    pub(super) grid: Grid,
    pub(super) is_picture: bool,
}

pub(super) fn find(text: &str, legend: &Legend, grid: Grid) -> Result<Table, FileError> {
    let is_markdown = text.lines().any(is_markdown_rule);
    // Discord hides each cell between double bars.
    let text = if is_markdown { text.to_owned() } else { text.replace("||", " ") };
    let (header, lines) = body(&text, legend)?;
    let grid = header.and_then(|header| header.grid).unwrap_or(grid);
    let table = |header, rows| Table { rows, header, grid, is_picture: false };
    if let [(_, top), below @ ..] = &lines[..]
        && let Some(size) = Header::size(top).filter(|_| header.is_none())
        && let Ok(rows) = rows(below, legend, grid, stated(size, top))
        && let Some(size) = size_of(&rows, size, top, grid)
    {
        return Ok(table(Some(size), rows));
    }
    let rows = rows(&lines, legend, grid, header.map(|header| (header.width, header.height)))?;
    check_gaps(&text, &rows, legend)?;
    if header.is_none() {
        check_one_field(&rows)?;
    }
    Ok(table(header, rows))
}

/// A size can settle what is padding, unless its line could be a row of the table.
fn stated(size: Header, line: &str) -> Option<(u32, u32)> {
    let is_no_row = line.contains(['x', '×']) || !line.contains([',', ';', '\t', '|']);
    is_no_row.then_some((size.width, size.height))
}

/// The size of the rows, if the line above them gives it and cannot be a row itself.
fn size_of(rows: &[Row], mut size: Header, line: &str, grid: Grid) -> Option<Header> {
    let found = (rows.first()?.signs.len() as u32, rows.len() as u32);
    let is_no_row = line.contains(['x', '×'])
        || line.chars().filter(|&it| !is_spacing(it)).count() as u32 != found.0
        || size.width > margins::most_in_a_corner(grid);
    let fits = [(size.width, size.height), (size.height, size.width)].contains(&found);
    (size.width, size.height) = found;
    (fits && is_no_row && (line.contains(['x', '×']) || !line.contains('/'))).then_some(size)
}

fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|it| "|-: ".contains(it))
}

fn rows(
    lines: &[Line<'_>],
    legend: &Legend,
    grid: Grid,
    size: Option<(u32, u32)>,
) -> Result<Vec<Row>, FileError> {
    let mut lines = lines.to_vec();
    if let Some(rule) = lines.iter().take(2).position(|(_, line)| is_markdown_rule(line)) {
        // Markdown wants a heading, even an empty one.
        let heading = if lines[0].1.chars().all(is_spacing) { 0 } else { rule };
        lines.drain(heading..=rule);
    }
    let lines = lines.iter().flat_map(|&(line, text)| text.split('/').map(move |row| (line, row)));
    let lines: Vec<Line<'_>> = lines.collect();
    let separator = separator(&lines, legend);
    let mut rows: Vec<Row> = Vec::new();
    for (line, text) in lines {
        let mut signs = Vec::new();
        let is_spaced = separator.is_some() || fields(text, None).nth(2).is_some();
        for field in fields(text, separator) {
            let before = signs.last().or_else(|| rows.last()?.signs.first());
            match one_sign(field, legend).or_else(|| margins::next_label(*before?, field)) {
                Some(sign) if field.len() != 3 || is_spaced || !field.is_ascii() => {
                    signs.push(sign)
                }
                _ if separator.is_some() || is_spaced && field == "-1" => {
                    let advice = "write one sign for each, or name it in a legend";
                    return Err(damaged(format!(
                        "line {line}: {} is no cell; {advice}",
                        quoted(field)
                    )));
                }
                _ => signs.extend(field.chars()),
            }
        }
        if !signs.is_empty() {
            rows.push(Row { line, signs });
        }
    }
    margins::trim(&mut rows, legend, grid, size)?;
    Ok(rows)
}

/// What parts the fields, if each of them is a cell.
fn separator(lines: &[Line<'_>], legend: &Legend) -> Option<char> {
    let count = |it: char| lines.iter().map(|(_, line)| line.matches(it).count()).sum::<usize>();
    let (most, separator) =
        ['\t', '|', ';', ','].map(|it| (count(it), it)).into_iter().max_by_key(|it| it.0)?;
    let all = lines.iter().flat_map(|(_, line)| fields(line, Some(separator)));
    let balance = all.filter(|field| !field.is_empty());
    let balance = balance.map(|field| if one_sign(field, legend).is_some() { 1 } else { -1 });
    (most > 0 && balance.sum::<i64>() >= 0).then_some(separator)
}

fn fields(line: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    let mut line = line;
    if separator == Some('|') {
        line = line.trim().strip_prefix('|').unwrap_or(line);
        line = line.trim_end().strip_suffix('|').unwrap_or(line);
    }
    let parts = line.split(move |it| separator.map_or_else(|| is_spacing(it), |own| it == own));
    let parts = parts.map(|field| field.trim_matches(is_spacing));
    parts.filter(move |field| separator.is_some() || !field.is_empty())
}

fn one_sign(field: &str, legend: &Legend) -> Option<char> {
    // A spreadsheet may write a clue as a decimal.
    let clue = field.strip_suffix(".0").filter(|clue| clue.parse::<u8>().is_ok());
    let mut characters = clue.unwrap_or(field).chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(EMPTY),
        (sign, None) => sign,
        _ => legend.stand_in(field),
    }
}
