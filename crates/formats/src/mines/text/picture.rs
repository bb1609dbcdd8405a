//! Finds the cells of one of our own terminal pictures.

use jirai_core::{Board, Grid};

use super::cells::Table;
use super::header::Header;
use super::lines::damaged;
use super::row::Row;
use crate::mines::FileError;
use crate::mines::legend::is_spacing;

/// The label and the cells of a row: ` 7 | # 1 . .`.
pub(super) fn row(line: &str) -> Option<(u32, &str)> {
    let (label, cells) = line.split_once('|').filter(|(_, cells)| !cells.contains('|'))?;
    Some((label.trim_matches(is_spacing).parse().ok()?, cells))
}

pub(super) fn is_picture(text: &str) -> bool {
    text.lines().any(|line| row(line).is_some())
}

pub(super) fn cells(text: &str, grid: Option<Grid>) -> Result<Table, FileError> {
    let header = text.lines().find_map(Header::caption);
    let lines = (1..).zip(text.lines()).filter_map(|(line, text)| Some((line, row(text)?)));
    let (lines, drawn): (Vec<usize>, Vec<(u32, &str)>) = lines.unzip();
    let follows = |pair: &[(u32, &str)]| pair[0].0.checked_add(1) == Some(pair[1].0);
    if let Some(at) = drawn.windows(2).position(|pair| !follows(pair)) {
        let (line, above, below) = (lines[at + 1], drawn[at].0, drawn[at + 1].0);
        return Err(damaged(format!("line {line}: row {below} follows row {above}")));
    }
    let indent = |cells: &str| cells.len() - cells.trim_start().len();
    let slants = drawn.len() > 1 && drawn.iter().zip(1..).all(|(row, at)| indent(row.1) == at);
    let grid = header.and_then(|header| header.grid).or(grid).or(slants.then_some(Grid::Hex));
    let grid = grid.unwrap_or_default();
    let signs = header.and_then(|header| with_outside(&drawn, header, grid)).unwrap_or_else(|| {
        drawn.iter().map(|row| row.1.chars().filter(|&it| !is_spacing(it)).collect()).collect()
    });
    let rows = lines.into_iter().zip(signs).map(|(line, signs)| Row { line, signs }).collect();
    Ok(Table { rows, header, grid, is_picture: true })
}

/// In colour, what is outside the shape is blank, so a cell is known by where it stands.
fn with_outside(drawn: &[(u32, &str)], header: Header, grid: Grid) -> Option<Vec<Vec<char>>> {
    let width = header.width as usize;
    let mut rows = Vec::new();
    for (index, (_, cells)) in drawn.iter().enumerate() {
        let (indent, cells) = cells
            .trim_end()
            .split_at_checked(index * usize::from(grid == Grid::Hex))
            .unwrap_or_default();
        let (pairs, odd) = cells.as_bytes().as_chunks::<2>();
        let is_in_line = odd.is_empty() && pairs.iter().all(|pair| pair[0] == b' ');
        if !is_in_line || !indent.trim().is_empty() || pairs.len() > width {
            return None;
        }
        rows.push(pairs.iter().map(|pair| char::from(pair[1])).collect::<Vec<_>>());
    }
    let is_too_large = width.max(rows.len()) > Board::LONGEST_SIDE as usize;
    // With no gap anywhere, a short row has lost a cell.
    if is_too_large || !rows.iter().any(|row| row.contains(&' ')) {
        return None;
    }
    for row in &mut rows {
        row.resize(width, ' ');
        row.iter_mut().filter(|sign| **sign == ' ').for_each(|sign| *sign = '-');
    }
    Some(rows)
}
