//! Boards, settings, text fields, play and records.

mod boards;
mod fields;
mod figures;
mod masks;
mod play;
#[cfg(feature = "serde")]
mod records;
mod review;
mod rules_oracle;

use jirai_core::Cell;

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<u32> {
    cells.into_iter().map(Cell::number).collect()
}
