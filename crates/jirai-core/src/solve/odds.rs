use alloc::vec::Vec;

use super::support::Evidence;
use super::tally::Split;
use super::{Budget, Meter, SolveError, Stop, System};
use crate::{Cell, Position, Tile};

const NO_CHANCE: f64 = -1.0;

/// Each covered cell's chance of holding a mine, with all layouts that fit equally likely.
///
/// A chance is exactly 0 or 1 only if the cell is proved, and otherwise right to within 10⁻⁹.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// By cell number.
    chances: Vec<f64>,
}

impl Odds {
    /// The chance of a mine: 1 for a known mine, `None` for a cell that is open or not playable.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.chances.get(cell.index()).copied().filter(|&chance| chance != NO_CHANCE)
    }

    /// Every cell that has a chance, ascending.
    pub fn chances(&self) -> impl Iterator<Item = (Cell, f64)> + Clone {
        let cells = (0..self.chances.len() as u32).map(Cell::new);
        cells.filter_map(|cell| Some((cell, self.chance(cell)?)))
    }

    /// The cell least likely to hold a mine, the lowest among equals; `None` if only mines are left.
    pub fn safest(&self) -> Option<Cell> {
        // Equal chances that were summed in another order can differ in their last digits.
        const CLEARLY_LESS: f64 = 1.0 - 1e-12;
        let chances = self.chances().filter(|&(_, chance)| chance < 1.0);
        let safest =
            chances.reduce(|best, next| if next.1 < best.1 * CLEARLY_LESS { next } else { best });
        safest.map(|(cell, _)| cell)
    }
}

impl Position {
    /// The exact odds of every covered cell. Flags are not believed.
    ///
    /// # Errors
    /// [`SolveError`] if the position has no total, if no layout fits it, or if
    /// [`Budget::DEFAULT`] runs out.
    pub fn odds(&self) -> Result<Odds, SolveError> {
        self.odds_within(Budget::DEFAULT)
    }

    /// [`odds`](Self::odds) with a budget of your own.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn odds_within(&self, budget: Budget) -> Result<Odds, SolveError> {
        self.total().ok_or(SolveError::NoTotal)?;
        self.find_odds(&mut Meter::new(budget))
            .map_err(|stop| Evidence::new(self, &System::of(self), budget).explain(stop))
    }

    fn find_odds(&self, meter: &mut Meter) -> Result<Odds, Stop> {
        let (mut system, is_mine) = System::without_evident_mines(self);
        system.simplify()?;
        let total = system.total.ok_or(Stop::WrongTotal)?;
        let tally = system.tally(&system.diagrams(meter)?, total, meter)?;

        let chance = |[safe, mine]: Split| mine.share(safe);
        let interior = chance(tally.interior);
        let usual = |(tile, mine): (&Tile, bool)| {
            [interior, 1.0, NO_CHANCE]
                [usize::from(mine) + 2 * usize::from(matches!(tile, Tile::Open(_)))]
        };
        let mut chances: Vec<f64> = self.all_tiles().iter().zip(is_mine).map(usual).collect();
        self.board().holes().for_each(|cell| chances[cell.index()] = NO_CHANCE);
        for (unknown, &split) in system.unknowns.iter().zip(&tally.unknowns) {
            chances[unknown.cell.index()] = unknown.value.map_or_else(|| chance(split), f64::from);
        }
        Ok(Odds { chances })
    }
}
