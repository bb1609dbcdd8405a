use cable_core::{Board, Cable, Cell, End, Endpoint, Routing, Side};

use crate::Language;

/// What every picture of a board is drawn from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scene<'a> {
    pub(super) board: &'a Board,
    pub(super) routing: Option<&'a Routing>,
    pub(super) highlight: Option<Cell>,
    pub(super) locks: &'a [Cell],
    pub(super) language: Language,
}

impl<'a> Scene<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, routing: None, highlight: None, locks: &[], language: Language::default() }
    }

    pub(super) fn of_routing(routing: &'a Routing) -> Self {
        Self { routing: Some(routing), ..Self::new(routing.solved()) }
    }

    /// For each cell in reading order, whether red and blue are lit there.
    pub(super) fn lights(&self) -> Vec<[bool; 2]> {
        let mut lights = vec![[false; 2]; self.board.tiles().len()];
        for &cable in Cable::ALL {
            let light = |cell: Cell| {
                let index = (cell.row() - 1) * self.board.cols() + cell.col() - 1;
                lights[index as usize][cable as usize] = true;
            };
            match self.routing {
                Some(routing) => routing.path(cable).iter().copied().for_each(light),
                None => self.board.reachable(cable).cells().for_each(light),
            }
        }
        lights
    }

    pub(super) fn plugs(&self) -> [Plug; 4] {
        [0, 1, 2, 3].map(|index| {
            let (cable, end) = (Cable::ALL[index / 2], End::ALL[index % 2]);
            let at = self.board.endpoint(cable, end);
            Plug { cable, end, at, facing: self.board.adjacent(at.cell(), at.side()) }
        })
    }
}

/// An endpoint, with all that its mark shows.
#[derive(Clone, Copy)]
pub(super) struct Plug {
    pub(super) cable: Cable,
    pub(super) end: End,
    pub(super) at: Endpoint,
    /// The cell across its side, unless it is on the board's edge.
    pub(super) facing: Option<Cell>,
}

impl Plug {
    /// The way that the current flows here.
    pub(super) fn heading(self) -> Side {
        if self.end == End::Entry { self.at.side().opposite() } else { self.at.side() }
    }
}
