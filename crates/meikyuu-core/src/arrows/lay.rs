//! Lays the arrows of a recipe, one after another, each with a clear ray when it is placed.
//!
//! So only later arrows can block an arrow, and every puzzle clears from the last id to the first.

use alloc::{vec, vec::Vec};

use seeded_rng::{Mulberry32, Stream};

use super::Direction;
use super::arrangement::Arrangement;
use super::rectangle::{NONE, Rectangle};

const PASSES: u32 = 4;
const TRIES: u32 = 5;
/// An arrow of fewer cells cannot point at itself.
const SHORTEST_CURL: usize = 6;
/// How much a cell's turn depends on its distance from the focus; the rest is chance.
const FOCUS_WEIGHT: f64 = 0.9;

pub(super) fn lay(
    board: Rectangle,
    picture: &[bool],
    longest: u32,
    stream: &mut Mulberry32,
) -> Arrangement {
    let mut waiting = cells_from_focus(board, picture, stream);
    let mut layer = Layer::new(board, picture);
    for pass in 1..=PASSES {
        let most = longest.div_ceil(pass);
        waiting.retain(|&at| layer.free[layer.slot(at)] && !layer.place_from(at, most, stream));
    }
    layer.arrangement
}

fn cells_from_focus(board: Rectangle, picture: &[bool], stream: &mut Mulberry32) -> Vec<Place> {
    let focus_col = f64::from(stream.below(board.width));
    let focus_row = f64::from(stream.below(board.height));
    let span = f64::from(board.width.max(board.height));
    let mut keyed = Vec::with_capacity(picture.len());
    for (row, cells) in (0_u32..).zip(picture.chunks(board.width as usize)) {
        for (col, _) in (0_u32..).zip(cells).filter(|&(_, &inside)| inside) {
            let (dx, dy) = (f64::from(col) - focus_col, f64::from(row) - focus_row);
            let distance = libm::sqrt(dx * dx + dy * dy) / span;
            let key = FOCUS_WEIGHT * distance + (1.0 - FOCUS_WEIGHT) * stream.unit();
            // Floats that are not negative sort as their bits do, and one number without a branch.
            keyed.push(u128::from(key.to_bits()) << 64 | u128::from(row) << 32 | u128::from(col));
        }
    }
    keyed.sort_unstable();
    keyed.iter().map(|&key| Place { col: key as u32, row: (key >> 32) as u32 }).collect()
}

/// A cell of a growing chain.
#[derive(Clone, Copy)]
struct Place {
    col: u32,
    row: u32,
}

impl Place {
    fn step(self, direction: Direction) -> Self {
        let (across, down) = direction.offset();
        Self { col: self.col.wrapping_add_signed(across), row: self.row.wrapping_add_signed(down) }
    }

    fn lies_ahead_of(self, head: Self, direction: Direction) -> bool {
        let (in_col, in_row) = (self.col == head.col, self.row == head.row);
        let is_ahead = [
            in_col & (self.row < head.row),
            in_row & (self.col > head.col),
            in_col & (self.row > head.row),
            in_row & (self.col < head.col),
        ];
        is_ahead[direction as usize]
    }
}

/// The outermost cells that arrows cover in one row or column.
#[derive(Clone, Copy)]
struct Extent {
    first: u32,
    last: u32,
}

impl Extent {
    const EMPTY: Self = Self { first: NONE, last: 0 };

    fn cover(&mut self, position: u32) {
        self.first = self.first.min(position);
        self.last = self.last.max(position);
    }
}

struct Layer {
    arrangement: Arrangement,
    /// Has a rim of cells that are never free, so that a step needs no test for the edge.
    free: Vec<bool>,
    rows: Vec<Extent>,
    cols: Vec<Extent>,
    chain: Vec<Place>,
}

impl Layer {
    fn new(board: Rectangle, picture: &[bool]) -> Self {
        let (width, height) = (board.width as usize, board.height as usize);
        let mut free = vec![false; (width + 2) * (height + 2)];
        for (rimmed, row) in free.chunks_mut(width + 2).skip(1).zip(picture.chunks(width)) {
            rimmed[1..=width].copy_from_slice(row);
        }
        Self {
            arrangement: Arrangement::empty(board),
            free,
            rows: vec![Extent::EMPTY; height],
            cols: vec![Extent::EMPTY; width],
            chain: Vec::new(),
        }
    }

    fn slot(&self, place: Place) -> usize {
        let (col, row) = (place.col.wrapping_add(1), place.row.wrapping_add(1));
        row as usize * (self.cols.len() + 2) + col as usize
    }

    /// Whether an arrow could be placed from there.
    fn place_from(&mut self, start: Place, most: u32, stream: &mut Mulberry32) -> bool {
        for _ in 0..TRIES {
            let length = 1 + stream.below(most);
            let ends = self.grow(start, length, stream);
            if let Some((reversed, direction)) = self.choose_head(ends, stream) {
                self.place(reversed, direction);
                return true;
            }
            while let Some(place) = self.chain.pop() {
                let slot = self.slot(place);
                self.free[slot] = true;
            }
        }
        false
    }

    /// Grows the chain, and gives its first and last step if it has more than one cell.
    ///
    /// Such a walk traps itself after some 70 steps on average, however long it may be.
    fn grow(&mut self, start: Place, length: u32, stream: &mut Mulberry32) -> Option<Steps> {
        let mut end = start;
        let mut steps: Option<Steps> = None;
        loop {
            let slot = self.slot(end);
            self.free[slot] = false;
            self.chain.push(end);
            if self.chain.len() >= length as usize {
                return steps;
            }
            let mut open = Choices::default();
            for &direction in Direction::ALL {
                open.offer((false, direction), self.free[self.slot(end.step(direction))]);
            }
            let Some((_, last)) = open.pick(stream) else { return steps };
            steps = Some(Steps { first: steps.map_or(last, |steps| steps.first), last });
            end = end.step(last);
        }
    }

    fn choose_head(&self, steps: Option<Steps>, stream: &mut Mulberry32) -> Option<Choice> {
        let (start, end) = (self.chain[0], self.chain[self.chain.len() - 1]);
        let mut heads = Choices::default();
        if let Some(Steps { first, last }) = steps {
            heads.offer((false, last), self.is_clear(end, last));
            heads.offer((true, first.opposite()), self.is_clear(start, first.opposite()));
        } else {
            for &direction in Direction::ALL {
                heads.offer((false, direction), self.is_clear(start, direction));
            }
        }
        heads.pick(stream)
    }

    #[inline(always)]
    fn is_clear(&self, head: Place, direction: Direction) -> bool {
        let (row, col) = (self.rows[head.row as usize], self.cols[head.col as usize]);
        let no_arrow_ahead = [
            col.first >= head.row,
            row.last <= head.col,
            col.last <= head.row,
            row.first >= head.col,
        ];
        let curls = self.chain.len() >= SHORTEST_CURL
            && self.chain.iter().any(|own| own.lies_ahead_of(head, direction));
        no_arrow_ahead[direction as usize] & !curls
    }

    fn place(&mut self, reversed: bool, direction: Direction) {
        if reversed {
            self.chain.reverse();
        }
        for place in &self.chain {
            self.rows[place.row as usize].cover(place.col);
            self.cols[place.col as usize].cover(place.row);
        }
        let width = self.arrangement.board.width;
        let cells = self.chain.drain(..).map(|place| place.row * width + place.col);
        self.arrangement.push(cells, direction);
    }
}

#[derive(Clone, Copy)]
struct Steps {
    first: Direction,
    last: Direction,
}

/// Whether the chain is reversed, and a direction.
type Choice = (bool, Direction);

/// Up to four things to pick from, gathered without a branch.
struct Choices {
    items: [Choice; 4],
    count: usize,
}

impl Default for Choices {
    fn default() -> Self {
        Self { items: [(false, Direction::Up); 4], count: 0 }
    }
}

impl Choices {
    fn offer(&mut self, choice: Choice, possible: bool) {
        self.items[self.count] = choice;
        self.count += usize::from(possible);
    }

    fn pick(&self, stream: &mut Mulberry32) -> Option<Choice> {
        stream.pick(&self.items[..self.count]).copied()
    }
}
