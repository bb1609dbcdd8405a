use alloc::vec::Vec;

use crate::arrows::arrangement::Arrangement;
use crate::arrows::rectangle::Rectangle;
use crate::{ArrowError, ArrowId, Cell, Direction};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::arrows) struct OwnArrow {
    pub(in crate::arrows) cells: Vec<Cell>,
    pub(in crate::arrows) direction: Direction,
    pub(in crate::arrows) is_locked: bool,
}

/// Lays the arrows on a board that is within the limits.
pub(in crate::arrows) fn arrange(
    board: Rectangle,
    arrows: &[OwnArrow],
) -> Result<Arrangement, ArrowError> {
    let (mut arrangement, cells) = (Arrangement::empty(board), board.cells() as u32);
    let mut owners = alloc::vec![None; board.cells()];
    for (arrow, own) in (0..).map(ArrowId::new).zip(arrows) {
        let mut before = None;
        for &cell in &own.cells {
            let owner =
                owners.get_mut(cell.index()).ok_or(ArrowError::OffBoard { arrow, cell, cells })?;
            if let Some(other) = owner.replace(arrow) {
                return Err(ArrowError::Overlap { arrow, other, cell });
            }
            if let Some(from) = before.replace(cell).filter(|&it| step(board, it, cell).is_none()) {
                return Err(ArrowError::Broken { arrow, from, to: cell });
            }
        }
        before.ok_or(ArrowError::Empty { arrow })?;
        arrangement.push(own.cells.iter().map(|cell| cell.0), own.direction);
    }
    if arrows.is_empty() {
        return Err(ArrowError::NoArrows);
    }
    let blocked = |ring: Vec<u32>| ArrowError::Blocked {
        arrows: ring.into_iter().map(ArrowId::new).collect(),
    };
    arrangement.put_in_order().map_err(blocked)
}

/// The direction from a cell of the board to one beside it.
pub(super) fn step(board: Rectangle, from: Cell, to: Cell) -> Option<Direction> {
    Direction::ALL.iter().copied().find(|&it| board.ray(from.0, it).next() == Some(to.0))
}
