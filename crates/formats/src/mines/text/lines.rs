//! Tells the rows of a typed field from the titles, comments and borders round them.

use std::collections::BTreeSet;

use super::header::Header;
use super::row::Row;
use crate::mines::FileError;
use crate::mines::legend::{Legend, is_spacing};

/// A line's number and text.
pub(super) type Line<'a> = (usize, &'a str);

pub(super) fn damaged(problem: String) -> FileError {
    FileError::damaged("text field", problem)
}

/// Whether a line is a title or a comment. A row with a stray letter or two must not pass for one.
pub(in crate::mines) fn is_note(line: &str, legend: &Legend) -> bool {
    let is_foreign = |letter: &char| !"fxhm".contains(*letter) && !legend.has_letter(*letter);
    let words = line.split(|character: char| !character.is_alphabetic());
    let words = words.filter(|word| word.chars().nth(1).is_some());
    let letters: BTreeSet<_> =
        words.flat_map(str::chars).map(|it| it.to_ascii_lowercase()).collect();
    let is_prose = letters.iter().copied().filter(is_foreign).count() >= 2
        && (letters.len() >= 3 || !letters.iter().all(char::is_ascii));
    let is_size = |rest: &str| rest.contains(['x', '×']) && Header::size(rest).is_some();
    is_prose
        || line.trim_start().starts_with("// ")
        || line.strip_prefix("# ").is_some_and(|rest| !rest.contains(' ') && is_size(rest))
}

/// The header, and the lines that hold rows.
pub(super) fn body<'a>(
    text: &'a str,
    legend: &Legend,
) -> Result<(Option<Header>, Vec<Line<'a>>), FileError> {
    let is_border = |line: &str| {
        line.contains(['+', '='])
            && line.trim().chars().all(|it| "+=-| ".contains(it) && !legend.has_letter(it))
    };
    let lines = (1..).zip(text.lines());
    let mut lines: Vec<Line<'_>> =
        lines.filter(|(_, line)| !line.trim_matches(' ').is_empty() && !is_border(line)).collect();
    let is_row = |(_, line): &Line<'_>| !is_note(line, legend);
    let has_signs = |line: &Line<'_>| is_row(line) && !line.1.chars().all(is_spacing);
    let Some(first) = lines.iter().position(has_signs) else {
        // With no row at all, the first line is the one to complain of.
        return Ok((None, lines));
    };
    let mut header = lines[..first].iter().find_map(|(_, line)| Header::caption(line));
    // `1X2X1` may also be the row of a position.
    let top = lines[first].1;
    let is_covered = |line: &Line<'_>| is_row(line) && line.1.contains(['H', 'h']);
    let is_header = !top.contains('X') || lines.iter().any(is_covered);
    if let Some(found) = Header::dot_mine(top).filter(|_| is_header) {
        header = Some(found);
        lines.drain(..=first);
        // Programs sign their files below the last row.
        let is_sign = |it| is_spacing(it) || "012345678HhFfMm?".contains(it);
        let mut below = lines.iter().enumerate().skip(found.height as usize);
        lines.truncate(
            below.find(|(_, it)| !it.1.chars().all(is_sign)).map_or(usize::MAX, |it| it.0),
        );
    }
    let rows = lines.iter().position(has_signs).zip(lines.iter().rposition(has_signs));
    if let Some((line, _)) =
        rows.and_then(|(top, end)| lines[top..end].iter().find(|it| !is_row(it)))
    {
        let advice = "remove it, or keep one field to a file";
        return Err(damaged(format!("line {line} is no row, but stands between rows; {advice}")));
    }
    lines.retain(is_row);
    Ok((header, lines))
}

/// Beside a title in a spreadsheet, an empty row may be cells or a gap.
pub(super) fn check_gaps(text: &str, rows: &[Row], legend: &Legend) -> Result<(), FileError> {
    let Some((first, last)) = rows.first().zip(rows.last()) else { return Ok(()) };
    let top = rows.iter().find(|row| !row.is_empty()).unwrap_or(first).line;
    let notes =
        (1..).zip(text.lines()).filter(|(_, it)| !it.starts_with("sep=") && is_note(it, legend));
    for (line, note) in notes {
        let edge = if line < top { first } else { last };
        let is_in_sheet =
            note.ends_with([',', ';', '\t']) || (first.line..last.line).contains(&line);
        if edge.is_empty() && is_in_sheet {
            return Err(damaged(format!(
                "line {} may be a row of empty cells, or a gap beside the title; remove the title",
                edge.line
            )));
        }
    }
    Ok(())
}

/// Blocks of rows that stand further apart than their own rows do may be fields of their own.
pub(super) fn check_one_field(rows: &[Row]) -> Result<(), FileError> {
    let closest = rows.windows(2).map(|pair| pair[1].line - pair[0].line).min();
    let blocks: Vec<_> = rows.chunk_by(|a, b| Some(b.line - a.line) == closest).collect();
    if blocks.len() < 2 || blocks.iter().any(|block| block.len() < 2) {
        return Ok(());
    }
    let readings =
        format!("line {} may begin another field, or go on with this one", blocks[1][0].line);
    Err(FileError::ambiguous(readings, "keep one field to a file, or write its size above it"))
}
