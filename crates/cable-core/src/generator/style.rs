use crate::board::Difficulty;

/// Levels up to this many cells are the best of several candidates. Larger ones differ little.
const MOST_CELLS_WITH_RIVALS: u32 = 225;

/// The numbers that make a difficulty. Chances are percentages.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How much longer than the board is high a cable aims to be, as a percentage of all cells.
    pub(super) slack: u32,
    /// The weight of laying a cable straight on, where each turn has 2.
    pub(super) straight_on: u32,
    /// The chance that a tile of one cable becomes a T.
    pub(super) fork: u32,
    /// The chance that a false trail goes on into an empty cell.
    pub(super) follow: u32,
    /// The chance that a false trail goes on over a tile of the other colour.
    pub(super) overlap: u32,
    /// Whether each colour must seem to offer a shorter way than the true one.
    pub(super) misleads: bool,
    pub(super) candidates: u32,
}

impl Style {
    pub(super) fn of(difficulty: Difficulty) -> &'static Self {
        match difficulty {
            Difficulty::Easy => &Self {
                slack: 4,
                straight_on: 4,
                fork: 4,
                follow: 30,
                overlap: 5,
                misleads: false,
                candidates: 1,
            },
            Difficulty::Medium => &Self {
                slack: 9,
                straight_on: 3,
                fork: 8,
                follow: 65,
                overlap: 25,
                misleads: false,
                candidates: 1,
            },
            Difficulty::Hard => &Self {
                slack: 15,
                straight_on: 2,
                fork: 12,
                follow: 100,
                overlap: 80,
                misleads: true,
                candidates: 6,
            },
            Difficulty::Expert => &Self {
                slack: 17,
                straight_on: 1,
                fork: 12,
                follow: 100,
                overlap: 80,
                misleads: true,
                candidates: 3,
            },
        }
    }

    pub(super) fn cable_length(&self, rows: u32, cols: u32) -> u32 {
        rows + (rows * cols * self.slack).div_ceil(100)
    }

    pub(super) fn candidates(&self, cells: u32) -> u32 {
        if cells <= MOST_CELLS_WITH_RIVALS { self.candidates } else { 1 }
    }
}
