//! `.mine` positions: a line `WxHxMINES`, then rows of digits, `H`, `F` and `?`.

use jirai_core::{Limits, Position};

use super::FileError;
use super::typed::is_separator;

const FORM: &str = ".mine file";

/// Whether the text opens with a header that cannot be a position's row, as `1X2X1` can.
pub(super) fn has_header(text: &str) -> bool {
    let (line, rows) = split(text);
    header(line).is_some() && (!line.contains('X') || rows.contains(['H', 'h']))
}

fn split(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once('\n').unwrap_or((text, ""))
}

fn header(line: &str) -> Option<[u32; 3]> {
    let mut numbers =
        line.split(['x', 'X', '×']).map(|part| part.trim_matches(is_separator).parse());
    let mut next = || numbers.next()?.ok();
    let header = [next()?, next()?, next()?];
    numbers.next().is_none().then_some(header)
}

pub(super) fn read(text: &str, limits: Limits) -> Result<Position, FileError> {
    let (line, rows) = split(text);
    let [width, height, total] = header(line).ok_or_else(|| {
        FileError::damaged(FORM, "its first line should be WIDTHxHEIGHTxMINES, such as 9x9x10")
    })?;
    limits.check_size(width, height)?;
    // The lines down to the header stay, blank, so that errors give the file's line numbers.
    let mut line = text[..text.len() - rows.len()].matches('\n').count() + 1;
    let mut ours = "\n".repeat(line - 1);
    for found in rows.chars().filter(|&found| found == '\n' || !is_separator(found)) {
        line += usize::from(found == '\n');
        ours.push(match found.to_ascii_uppercase() {
            'H' => '#',
            '?' => 'X',
            same @ ('0'..='8' | 'F' | '\n') => same,
            _ => {
                let problem = format!("line {line} has {found:?}; cells are 0 to 8, H, F or ?");
                return Err(FileError::damaged(FORM, problem));
            }
        });
    }
    let position: Position = ours.parse()?;
    let (cols, rows) = (position.board().width(), position.board().height());
    if (cols, rows) != (width, height) {
        let problem =
            format!("its first line says {width}x{height}, but its rows make {cols}x{rows}");
        return Err(FileError::damaged(FORM, problem));
    }
    Ok(position.with_total(total))
}
