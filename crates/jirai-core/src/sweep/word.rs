//! All that a sweep knows of one cell, in 32 bits.
//!
//! The low byte has a bit for each direction in which an unknown safe cell lies, and the second
//! byte one for each unknown mine. The flags and the cell's edge class follow.

pub(super) const SAFE_SIDE: u32 = 0xFF;
pub(super) const MINE_SIDE: u32 = 0xFF00;
/// Multiplies a byte of directions onto both sides.
pub(super) const BOTH_SIDES: u32 = 0x101;

/// Not a clue with work left: covered, outside the shape, or used up.
pub(super) const IDLE: u32 = 1 << 16;
/// A clue that proved nothing and has not changed since.
pub(super) const PARKED: u32 = 1 << 17;
pub(super) const MINE: u32 = 1 << 18;
pub(super) const UNKNOWN: u32 = 1 << 19;

/// While groups are gathered: nonzero once the cell is reached.
pub(super) const MARK: u32 = 0x1F << MARK_SHIFT;
pub(super) const MARK_SHIFT: u32 = 20;

pub(super) const CLASS_SHIFT: u32 = 27;

/// The directions of the unknown neighbours.
#[inline]
pub(super) const fn unknown_around(word: u32) -> u32 {
    (word | word >> 8) & SAFE_SIDE
}

/// Whether the unknown neighbours are all safe or all mines.
#[inline]
pub(super) const fn is_forced(word: u32) -> bool {
    (word & SAFE_SIDE == 0) | (word & MINE_SIDE == 0)
}
