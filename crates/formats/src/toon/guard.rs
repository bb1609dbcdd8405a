//! Refuses, in linear time, the texts on which toon-format would spend too much. It builds a whole
//! tree first, in which every row of a table has its own copy of the header's names and groups.

use super::lines::lines;
use crate::{
    ReadError, Syntax,
    tree::{MAX_DEPTH, MAX_TEXT_BYTES},
};

const MAX_VALUES: usize = 400_000;

/// What each row under a header costs beyond its own text.
#[derive(Clone, Copy, Default)]
struct Table {
    indent: usize,
    groups: usize,
    bytes: usize,
}

pub(super) fn check(text: &str, indent_step: usize) -> Result<(), ReadError> {
    let (mut values, mut bytes) = (0, 0_usize);
    let mut table: Option<Table> = None;
    for line in lines(text) {
        let count = |marks: &[u8]| line.content.bytes().filter(|byte| marks.contains(byte)).count();
        table = table.filter(|table| line.indent > table.indent);
        let above = table.unwrap_or(Table { indent: line.indent, ..Table::default() });
        values += 1 + count(b",|\t") + above.groups;
        bytes += above.bytes;
        if line.content.contains("]{") && line.content.contains("}:") {
            let (groups, length) = (count(b"{"), line.content.len());
            // Each group is copied once for every group that holds it.
            bytes = bytes.saturating_add(length.saturating_mul(groups));
            // This may be a row that only looks like a header, so the costlier of the two counts.
            let (groups, bytes) = (groups.max(above.groups), length.max(above.bytes));
            table = Some(Table { groups, bytes, ..above });
        }
        if line.indent / indent_step > MAX_DEPTH {
            return Err(ReadError::TooDeep { limit: MAX_DEPTH });
        }
        if values > MAX_VALUES {
            return Err(ReadError::TooManyValues { syntax: Syntax::Toon, limit: MAX_VALUES });
        }
        if bytes > MAX_TEXT_BYTES {
            return Err(ReadError::Expansion);
        }
    }
    Ok(())
}
