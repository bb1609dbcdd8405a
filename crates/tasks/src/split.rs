//! Splits by content. Data sets rest on every number here, so none may change.

use std::collections::HashSet;

use asobi_request::RequestError;
use cable_core::{Cable, End, Side};
use jirai_core::{Deal, Paper, Position, Tile};
use meikyuu_core::{ArrowPuzzle, Maze};

use crate::{Result, Split};

/// After so many repeats in a row, and so many more for each puzzle met, the puzzles have run out.
const REPEATS: usize = 2000;
const REPEATS_FOR_EACH: usize = 10;

/// A puzzle that can be told from others by what a solver sees, whatever seed or options made it.
pub trait Content {
    /// A hash of that, which is the same in every release.
    fn fingerprint(&self) -> u64;
}

impl Split {
    /// The split of the puzzle with this [fingerprint](Content::fingerprint).
    pub const fn of(fingerprint: u64) -> Self {
        match fingerprint % 10 {
            0 => Self::Test,
            1 => Self::Validation,
            _ => Self::Train,
        }
    }
}

/// Keeps the puzzles of one split, each once.
#[derive(Clone, Debug)]
pub struct Sieve {
    split: Split,
    met: HashSet<u64>,
    kept: usize,
    repeats: usize,
}

impl Sieve {
    /// One that has met no puzzle.
    pub fn new(split: Split) -> Self {
        Self { split, met: HashSet::new(), kept: 0, repeats: 0 }
    }

    /// Whether the next puzzle is new, and of the split.
    ///
    /// # Errors
    /// If nothing new has come for so long that the puzzles must have run out.
    pub fn keeps(&mut self, fingerprint: u64) -> Result<bool> {
        let is_new = self.met.insert(fingerprint);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if self.repeats > REPEATS + REPEATS_FOR_EACH * self.met.len() {
            let Self { split, kept, .. } = self;
            let message = format!("only {kept} different puzzles turn up in the {split} split");
            return Err(RequestError::refused(message).with_advice("ask for fewer, or larger ones"));
        }
        let is_kept = is_new && Split::of(fingerprint) == self.split;
        self.kept += usize::from(is_kept);
        Ok(is_kept)
    }
}

/// Each word goes through the finalizer of SplitMix64 (Steele, Lea and Flood, 2014).
pub(crate) fn hash(words: impl IntoIterator<Item = u32>) -> u64 {
    words.into_iter().fold(0, |hash: u64, word| {
        let mixed = (hash ^ u64::from(word)).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    })
}

fn on_board(board: &jirai_core::Board, sign: impl Fn(jirai_core::Cell) -> u32) -> u64 {
    let cells = board.cells().flat_map(|cell| [cell.number(), sign(cell)]);
    hash([board.width(), seeded_rng::fnv1a(board.grid().name())].into_iter().chain(cells))
}

/// Its clues. The total and the marks do not count.
impl Content for Position {
    fn fingerprint(&self) -> u64 {
        on_board(self.board(), |cell| match self.tile(cell) {
            Some(Tile::Open(clue)) => clue.into(),
            _ => u32::MAX,
        })
    }
}

impl Content for Paper {
    fn fingerprint(&self) -> u64 {
        self.position().fingerprint()
    }
}

/// Its mines. The first cell does not count.
impl Content for Deal {
    fn fingerprint(&self) -> u64 {
        on_board(self.layout().board(), |cell| self.layout().is_mine(cell).into())
    }
}

/// Its passages, ends and keys. The doors do not count.
impl Content for Maze {
    fn fingerprint(&self) -> u64 {
        let sides = self.passages().open_sides().chunks(4);
        let words = sides.map(|four| four.iter().fold(0, |word, &it| word << 8 | u32::from(it)));
        let keys = self.keys().iter().map(|key| hash([key.number()])).fold(0, u64::wrapping_add);
        hash(words.chain([self.start().number(), self.goal().number(), keys as u32]))
    }
}

/// Its arrows, in whatever order they were laid. Locks do not count.
impl Content for ArrowPuzzle {
    fn fingerprint(&self) -> u64 {
        let arrows = self.arrows().map(|arrow| {
            let cells = arrow.cells().map(|cell| cell.number());
            let outline = [self.width(), self.height(), arrow.direction().number()];
            // Text shows which cells an arrow has, and not how it winds through them.
            let body = cells.map(|cell| hash([cell])).fold(0, u64::wrapping_add);
            hash(outline.into_iter().chain([arrow.head().number(), body as u32]))
        });
        arrows.fold(0, u64::wrapping_add)
    }
}

/// Its ports as they lie, and its endpoints.
impl Content for cable_core::Board {
    fn fingerprint(&self) -> u64 {
        let ports = self.tiles().map(|(_, tile)| {
            let code = |&side| tile.cable_at(side).map_or(0, |cable| cable as u32 + 1);
            Side::ALL.iter().map(code).fold(0, |all, code| all * 3 + code)
        });
        let ends = Cable::ALL.iter().flat_map(|&it| End::ALL.iter().map(move |&end| (it, end)));
        let ends = ends.map(|(cable, end)| self.endpoint(cable, end));
        hash(ports.chain(ends.flat_map(|at| [at.cell().row(), at.cell().col(), at.side() as u32])))
    }
}
