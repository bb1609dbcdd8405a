//! What a player has seen and proved, kept up to date a cell at a time.

use alloc::vec;
use alloc::vec::Vec;

use crate::solve::diagram::Diagram;
use crate::solve::prover::Prover;
use crate::solve::system::Few;
use crate::solve::{Budget, Meter, Proof, SolveError, Stop, System};
use crate::{Board, Cell, Position, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    /// Proved safe, and still covered.
    Safe,
    Mine,
    Open,
    Outside,
}

#[derive(Clone, Copy)]
struct Note {
    known: Known,
    /// The cell's clue, if it is open, less the known mines around it.
    need: i8,
    /// Its neighbours of which nothing is known.
    doubtful: u8,
}

#[derive(Clone)]
pub(crate) struct Knowledge {
    board: Board,
    notes: Vec<Note>,
    doubtful: u32,
    mines_left: i64,
    /// Every cell that is `Safe`, and some that have been opened since.
    safe: Vec<Cell>,
    /// Clues that the count rule may now decide.
    waiting: Vec<Cell>,
}

/// The clues once nothing more can be proved. It depends on the position alone, and not on the
/// order in which it came about.
pub(super) struct Frontier {
    pub(super) system: System,
    pub(super) diagrams: Vec<Diagram>,
}

impl Frontier {
    /// The safest cell and its safety, by the exact count, which no size of number defeats.
    pub(super) fn safest(&self, knowledge: &Knowledge, meter: &mut Meter) -> Option<(Cell, f64)> {
        let tally = self.system.tally(&self.diagrams, knowledge.mines_left, meter).ok()?;
        let safeties = knowledge.doubtful_cells().map(|cell| {
            let unknown = self.system.index_of(cell);
            let [safe, mine] = unknown.map_or(tally.interior, |at| tally.unknowns[at as usize]);
            (cell, safe.share(mine))
        });
        safeties.reduce(safer)
    }
}

fn safer(best: (Cell, f64), next: (Cell, f64)) -> (Cell, f64) {
    if next.1 > best.1 { next } else { best }
}

impl Knowledge {
    pub(crate) fn new(board: &Board, mines: u32) -> Self {
        let outside = Note { known: Known::Outside, need: 0, doubtful: 0 };
        let mut notes = vec![outside; board.cell_count() as usize];
        for cell in board.cells() {
            let doubtful = board.neighbours(cell).len() as u8;
            notes[cell.index()] = Note { known: Known::Nothing, need: 0, doubtful };
        }
        Self {
            board: board.clone(),
            notes,
            doubtful: board.playable_count(),
            mines_left: mines.into(),
            safe: Vec::new(),
            waiting: Vec::new(),
        }
    }

    pub(super) fn of(position: &Position, mines: u32) -> Self {
        let mut knowledge = Self::new(position.board(), mines);
        for (cell, tile) in position.tiles() {
            match tile {
                Tile::Open(clue) => knowledge.open(cell, clue),
                Tile::Mine => knowledge.settle(cell, Known::Mine),
                Tile::Covered | Tile::Flag | Tile::Question => {}
            }
        }
        knowledge
    }

    pub(super) const fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub(super) fn known(&self, cell: Cell) -> Known {
        self.notes[cell.index()].known
    }

    /// How many cells nothing is known of.
    pub(super) const fn doubtful_count(&self) -> u32 {
        self.doubtful
    }

    /// The share of those cells that are mines.
    pub(super) fn density(&self) -> f64 {
        (self.mines_left as f64 / f64::from(self.doubtful)).clamp(0.0, 1.0)
    }

    pub(super) fn doubtful_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.notes.iter().zip(0..);
        cells.filter(|(note, _)| note.known == Known::Nothing).map(|(_, number)| Cell::new(number))
    }

    #[inline]
    pub(super) fn doubtful_count_around(&self, cell: Cell) -> u8 {
        self.notes[cell.index()].doubtful
    }

    /// The numbers of the neighbours of which nothing is known.
    #[inline]
    pub(super) fn doubtful_around(&self, cell: Cell) -> Few {
        let mut cells = Few::default();
        for next in self.board.neighbours(cell) {
            if self.known(next) == Known::Nothing {
                cells.push(next.number());
            }
        }
        cells
    }

    /// The known mines around a covered cell.
    pub(super) fn mines_around(&self, cell: Cell) -> u8 {
        self.notes[cell.index()].need.unsigned_abs()
    }

    /// The cells that are proved safe and still covered.
    pub(super) fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().copied().filter(|&cell| self.known(cell) == Known::Safe)
    }

    /// One of them, which the caller is about to open.
    pub(super) fn take_safe(&mut self) -> Option<Cell> {
        let notes = &self.notes;
        core::iter::from_fn(|| self.safe.pop())
            .find(|cell| notes[cell.index()].known == Known::Safe)
    }

    pub(crate) fn open(&mut self, cell: Cell, clue: u8) {
        if self.known(cell) == Known::Nothing {
            self.settle(cell, Known::Open);
        }
        let note = &mut self.notes[cell.index()];
        note.known = Known::Open;
        note.need += clue as i8;
        if note.is_ripe() {
            self.waiting.push(cell);
        }
    }

    fn settle(&mut self, cell: Cell, known: Known) {
        let mine = known == Known::Mine;
        self.notes[cell.index()].known = known;
        self.doubtful -= 1;
        self.mines_left -= i64::from(mine);
        if known == Known::Safe {
            self.safe.push(cell);
        }
        for next in self.board.neighbours(cell) {
            let note = &mut self.notes[next.index()];
            note.doubtful -= 1;
            note.need -= i8::from(mine);
            if note.known == Known::Open && note.is_ripe() {
                self.waiting.push(next);
            }
        }
    }

    fn settle_proved(&mut self, cell: Cell, mine: bool) {
        self.settle(cell, if mine { Known::Mine } else { Known::Safe });
    }

    /// Settles all that the count rule proves.
    pub(super) fn count(&mut self) -> Result<(), Stop> {
        while let Some(clue) = self.waiting.pop() {
            let Note { need, doubtful, .. } = self.notes[clue.index()];
            if !(0..=doubtful as i8).contains(&need) {
                return Err(Stop::Clash(clue));
            }
            if self.notes[clue.index()].is_ripe() {
                for &cell in self.doubtful_around(clue).iter() {
                    self.settle_proved(Cell::new(cell), need > 0);
                }
            }
        }
        Ok(())
    }

    /// Settles some cells by the stronger rules or, if there is none left to, gives the frontier.
    pub(super) fn search(&mut self, meter: &mut Meter) -> Result<Option<Frontier>, Stop> {
        self.count()?;
        let mut system = System::new(self.notes.len(), self.doubtful, Some(self.mines_left));
        for (note, number) in self.notes.iter().zip(0..) {
            if note.doubtful > 0 && note.known == Known::Open {
                let clue = Cell::new(number);
                let cells = self.doubtful_around(clue);
                system.add_clue(clue, note.need.into(), cells.iter().copied().map(Cell::new));
            }
        }
        let diagrams = system.diagrams(meter)?;
        let mut proof = system.enumerate(&diagrams);
        if proof.is_empty() {
            proof = system.count_layouts(&diagrams, meter)?;
        }
        if proof.is_empty() {
            return Ok(Some(Frontier { system, diagrams }));
        }
        let Proof { mut cells, interior } = proof;
        if let Some(mine) = interior {
            let inside = self.doubtful_cells().filter(|&cell| !system.holds(cell));
            cells.extend(inside.map(|cell| (cell, mine)));
        }
        cells.into_iter().for_each(|(cell, mine)| self.settle_proved(cell, mine));
        self.count().map(|()| None)
    }

    /// Settles all that can be proved without opening a cell.
    pub(super) fn prove_all(&mut self, meter: &mut Meter) -> Result<Frontier, Stop> {
        loop {
            if let Some(frontier) = self.search(meter)? {
                return Ok(frontier);
            }
        }
    }

    /// Where one huge group stops a search of the whole field, weaker rules and smaller groups may
    /// still prove something. `position` has the same open cells.
    pub(super) fn prove_as_a_hint_would(
        &mut self,
        position: &Position,
        budget: Budget,
    ) -> Result<(), SolveError> {
        if self.safe_cells().next().is_some() {
            return Ok(());
        }
        let mut prover = Prover::new(position, budget)?;
        let safe = match prover.prove_safe() {
            Err(SolveError::OutOfBudget { .. }) => Vec::new(),
            steps => steps?.pop().map_or(Vec::new(), |last| last.safe),
        };
        for (cells, mine) in [(prover.mines_before(u32::MAX), true), (safe, false)] {
            for cell in cells {
                if self.known(cell) == Known::Nothing {
                    self.settle_proved(cell, mine);
                }
            }
        }
        Ok(())
    }

    /// The doubtful cell that looks safest from its own clues alone, and how safe it looks.
    pub(super) fn roughly_safest(&self) -> Option<(Cell, f64)> {
        let risk = |cell: Cell| {
            let notes = self.board.neighbours(cell).map(|next| self.notes[next.index()]);
            let clues = notes.filter(|note| note.known == Known::Open);
            let shares = clues.map(|clue| f64::from(clue.need) / f64::from(clue.doubtful));
            shares.reduce(f64::max).unwrap_or(self.density())
        };
        // Only a proof makes a cell certain.
        let safety = |cell| (1.0 - risk(cell)).clamp(0.01, 0.99);
        self.doubtful_cells().map(|cell| (cell, safety(cell))).reduce(safer)
    }
}

impl Note {
    /// Whether, as a clue, it decides its doubtful neighbours or cannot be met.
    #[inline]
    fn is_ripe(self) -> bool {
        (self.need <= 0 || self.need >= self.doubtful as i8) && (self.need, self.doubtful) != (0, 0)
    }
}
