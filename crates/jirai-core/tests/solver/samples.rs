//! Fields and positions to test on.

use std::collections::HashSet;

use jirai_core::{Board, Cell, Grid, Layout, Limits, Opening, Position, Settings, Shape, Tile};
use seeded_rng::{Mulberry32, Stream};

pub(crate) fn settings(width: u32, height: u32, mines: u32) -> Settings {
    settings_on(Grid::Square, Shape::Rectangle, [width, height, mines])
}

pub(crate) fn settings_on(grid: Grid, shape: Shape, [width, height, mines]: [u32; 3]) -> Settings {
    let size = Settings::builder().with_width(width).with_height(height).with_mines(mines);
    size.with_grid(grid).with_shape(shape).build_within(Limits::LARGE).unwrap()
}

/// A mask like a word: rooms of 3×6 in a row, each joined to the next by two cells.
pub(crate) fn chain_of_rooms(rooms: u32, mines: u32) -> Settings {
    let width = 5 * rooms - 2;
    let playable = |cell: Cell| cell.number() % width % 5 < 3 || cell.number() / width == 5;
    let mask = Board::from_fn(width, 6, Grid::Square, playable).unwrap();
    Settings::builder().with_mines(mines).with_mask(mask).build().unwrap()
}

pub(crate) fn allowing_guesses(settings: &Settings) -> Settings {
    settings.to_builder().with_no_guess(false).build_within(Limits::LARGE).unwrap()
}

/// Any grid, shape and opening, with up to `most_percent` mines, and a first cell anywhere.
pub(crate) fn random_settings(seed: u32, longest_side: u32, most_percent: u32) -> (Settings, Cell) {
    let random = &mut Mulberry32::new(seed);
    let [width, height] = [(); 2].map(|()| 3 + random.below(longest_side - 2));
    let grid = *random.pick(Grid::ALL).unwrap();
    let shaped = width.min(height) >= 9 && grid != Grid::Wrap;
    let shape = if shaped { *random.pick(Shape::ALL).unwrap() } else { Shape::Rectangle };
    let plain = settings_on(grid, shape, [width, height, 1]);
    let cells: Vec<Cell> = plain.board().cells().collect();
    let mines = 1 + random.below(cells.len() as u32 * most_percent / 100);
    let builder = plain.to_builder().with_mines(mines).with_seed(seed);
    let settings = builder.with_opening(*random.pick(Opening::ALL).unwrap()).build().unwrap();
    (settings, *random.pick(&cells).unwrap())
}

/// Rows are parted by `/`.
pub(crate) fn position(rows: &str) -> Position {
    rows.replace('/', "\n").parse().unwrap()
}

pub(crate) fn cells(numbers: &[u32]) -> Vec<Cell> {
    numbers.iter().copied().map(Cell::new).collect()
}

pub(crate) fn every_layout(board: &Board) -> impl Iterator<Item = Layout> {
    (0..1_u32 << board.cell_count()).map(|bits| {
        let mines = board.cells().filter(|cell| bits >> cell.number() & 1 == 1);
        Layout::new(board.clone(), mines).unwrap()
    })
}

/// Every position, with its total, that some layout of the board can show.
pub(crate) fn every_position(board: &Board) -> HashSet<Position> {
    let mut positions = HashSet::new();
    for layout in every_layout(board) {
        let safe: Vec<Cell> = board.cells().filter(|&cell| !layout.is_mine(cell)).collect();
        for bits in 0..1_u32 << safe.len() {
            let open = safe.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
            positions.insert(showing(&layout, open.map(|(_, &cell)| cell)));
        }
    }
    positions
}

fn showing(layout: &Layout, open: impl Iterator<Item = Cell>) -> Position {
    let mut position = Position::new(layout.board().clone()).with_total(layout.mine_count());
    open.for_each(|cell| position.set(cell, Tile::Open(layout.clue(cell).unwrap())).unwrap());
    position
}

/// A layout on any grid, at times with holes in its shape.
pub(crate) fn random_layout(random: &mut Mulberry32, width: u32, height: u32) -> Layout {
    let (grid, holes) = (*random.pick(Grid::ALL).unwrap(), random.below(3) == 0);
    let playable = |cell: Cell| !holes || cell.number() == 0 || random.below(8) > 0;
    let board = Board::from_fn(width, height, grid, playable).unwrap();
    let percent = 10 + random.below(30);
    let mines: Vec<Cell> = board.cells().filter(|_| random.below(100) < percent).collect();
    Layout::new(board, mines).unwrap()
}

/// A small position with scattered clues, marks and known mines. One in five has a cell or the
/// total changed, which may or may not leave a layout that fits.
pub(crate) fn random_position(seed: u32) -> Position {
    let random = &mut Mulberry32::new(seed);
    let (width, height) = *random.pick(&[(5, 4), (4, 5), (7, 3), (9, 2), (1, 9)]).unwrap();
    let layout = random_layout(random, width, height);
    let mut position = showing(&layout, std::iter::empty());
    for cell in layout.board().cells() {
        let tile = match (layout.clue(cell), random.below(12)) {
            (Some(clue), 0..6) if clue > 0 => Tile::Open(clue),
            (None, 0) => Tile::Mine,
            (_, 6) => Tile::Flag,
            (_, 7) => Tile::Question,
            _ => Tile::Covered,
        };
        position.set(cell, tile).unwrap();
    }
    match random.below(10) {
        0 => position = position.with_total(random.below(12)),
        1 => position.set(Cell::new(0), Tile::Open(random.below(4) as u8)).unwrap(),
        _ => {}
    }
    position
}

pub(crate) fn without_total(position: &Position) -> Position {
    let mut copy = Position::new(position.board().clone());
    position.tiles().for_each(|(cell, tile)| copy.set(cell, tile).unwrap());
    copy
}

/// The position after the first reveal.
pub(crate) fn opened(layout: &Layout, first: Cell) -> Position {
    let mut position = showing(layout, std::iter::empty());
    reveal(&mut position, layout, &[first]);
    position
}

/// Opens cells, and the neighbours of each 0.
pub(crate) fn reveal(position: &mut Position, layout: &Layout, cells: &[Cell]) {
    let mut waiting = cells.to_vec();
    while let Some(cell) = waiting.pop() {
        if position.tile(cell).unwrap().is_covered() {
            let clue = layout.clue(cell).expect("a mine was called safe");
            position.set(cell, Tile::Open(clue)).unwrap();
            waiting.extend(layout.board().neighbours(cell).filter(|_| clue == 0));
        }
    }
}

pub(crate) fn is_cleared(position: &Position, layout: &Layout) -> bool {
    position.tiles().all(|(cell, tile)| tile.is_covered() == layout.is_mine(cell))
}
