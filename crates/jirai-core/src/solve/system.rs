//! Clues as equations over unknown cells: what every rule for a player's position works on.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Deref;

use super::Stop;
use crate::{Cell, Position, Tile};

/// Room for the clues or unknowns of most positions, so that the lists seldom grow.
const USUAL_SIZE: usize = 64;

/// Up to eight indexes.
#[derive(Clone, Copy, Default)]
pub(super) struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    #[inline]
    pub(super) fn push(&mut self, item: u32) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }

    fn remove(&mut self, item: u32) {
        if let Some(place) = self.iter().position(|&other| other == item) {
            self.len -= 1;
            self.items[place] = self.items[usize::from(self.len)];
        }
    }
}

impl Deref for Few {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.items[..usize::from(self.len)]
    }
}

/// An open cell: `need` of its `unknowns` are mines.
#[derive(Clone)]
pub(super) struct Clue {
    pub(super) cell: Cell,
    pub(super) need: i32,
    pub(super) unknowns: Few,
}

impl Clue {
    #[inline]
    pub(super) fn check(&self) -> Result<(), Stop> {
        let can_be_met = (0..=self.unknowns.len() as i32).contains(&self.need);
        if can_be_met { Ok(()) } else { Err(Stop::Clash(self.cell)) }
    }

    /// Whether its unknown cells are mines, if they must all be alike.
    pub(super) fn forced(&self) -> Option<bool> {
        let size = self.unknowns.len() as i32;
        (size > 0 && (self.need == 0 || self.need == size)).then_some(self.need > 0)
    }
}

/// A covered cell next to a clue.
#[derive(Clone)]
pub(super) struct Unknown {
    pub(super) cell: Cell,
    pub(super) clues: Few,
    /// Whether it is a mine, once that is settled.
    pub(super) value: Option<bool>,
}

#[derive(Clone)]
pub(crate) struct System {
    pub(super) clues: Vec<Clue>,
    pub(super) unknowns: Vec<Unknown>,
    /// By cell number: 1 more than its index in `unknowns`, or 0.
    places: Vec<u32>,
    /// How many unknown cells touch no clue.
    pub(super) interior: u32,
    /// The mines among the cells that are not settled.
    pub(super) total: Option<i64>,
}

/// Cells that a rule has proved, each with whether it is a mine.
#[derive(Default)]
pub(crate) struct Proof {
    pub(crate) cells: Vec<(Cell, bool)>,
    /// The same for all the unknown cells that touch no clue.
    pub(crate) interior: Option<bool>,
}

impl Proof {
    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.interior.is_none()
    }
}

impl System {
    /// No clue yet, on a board of `cell_count` cells of which `unknown` are unknown.
    pub(crate) fn new(cell_count: usize, unknown: u32, total: Option<i64>) -> Self {
        let places = vec![0; cell_count];
        let (clues, unknowns) = (Vec::with_capacity(USUAL_SIZE), Vec::with_capacity(USUAL_SIZE));
        Self { clues, unknowns, places, interior: unknown, total }
    }

    /// All that a position says.
    pub(super) fn of(position: &Position) -> Self {
        let (mut covered, mut known) = (0, 0);
        for (_, tile) in position.tiles() {
            covered += u32::from(tile.is_covered());
            known += i64::from(tile == Tile::Mine);
        }
        let total = position.total().map(|total| i64::from(total) - known);
        let mut system = Self::new(position.board().cell_count() as usize, covered, total);
        for cell in position.board().cells() {
            system.read_clue(position, cell, &|_| false);
        }
        system
    }

    /// Adds what a cell shows, if it is open. `proved` tells which covered cells count as mines.
    #[inline]
    pub(super) fn read_clue(
        &mut self,
        position: &Position,
        cell: Cell,
        proved: &impl Fn(Cell) -> bool,
    ) {
        let Some(Tile::Open(shown)) = position.tile(cell) else { return };
        let (mut need, mut cells) = (i32::from(shown), Few::default());
        for next in position.board().neighbours(cell) {
            match position.tile(next) {
                Some(Tile::Open(_)) | None => {}
                Some(tile) if tile == Tile::Mine || proved(next) => need -= 1,
                Some(_) => cells.push(next.number()),
            }
        }
        if need != 0 || !cells.is_empty() {
            self.add_clue(cell, need, cells.iter().copied().map(Cell::new));
        }
    }

    pub(crate) fn add_clue(&mut self, cell: Cell, need: i32, cells: impl Iterator<Item = Cell>) {
        let mut unknowns = Few::default();
        for cell in cells {
            let place = &mut self.places[cell.index()];
            if *place == 0 {
                self.unknowns.push(Unknown { cell, clues: Few::default(), value: None });
                *place = self.unknowns.len() as u32;
                self.interior -= 1;
            }
            self.unknowns[*place as usize - 1].clues.push(self.clues.len() as u32);
            unknowns.push(*place - 1);
        }
        self.clues.push(Clue { cell, need, unknowns });
    }

    pub(super) const fn cell_count(&self) -> usize {
        self.places.len()
    }

    /// Whether some clue touches the cell.
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        self.index_of(cell).is_some()
    }

    pub(super) fn index_of(&self, cell: Cell) -> Option<u32> {
        self.places[cell.index()].checked_sub(1)
    }

    /// Takes a cell out of its clues and the total, and returns those clues.
    pub(super) fn settle(&mut self, index: u32, mine: bool) -> Few {
        let unknown = &mut self.unknowns[index as usize];
        unknown.value = Some(mine);
        for &clue in unknown.clues.iter() {
            let clue = &mut self.clues[clue as usize];
            clue.unknowns.remove(index);
            clue.need -= i32::from(mine);
        }
        self.total = self.total.map(|total| total - i64::from(mine));
        unknown.clues
    }

    /// Settles all that the count rule proves, which makes the groups smaller.
    pub(super) fn simplify(&mut self) -> Result<(), Stop> {
        let mut waiting: Vec<u32> = (0..self.clues.len() as u32).rev().collect();
        while let Some(index) = waiting.pop() {
            let clue = &self.clues[index as usize];
            clue.check()?;
            if let Some(mine) = clue.forced() {
                for &unknown in { clue.unknowns }.iter() {
                    waiting.extend_from_slice(&self.settle(unknown, mine));
                }
            }
        }
        Ok(())
    }
}
