use jirai_core::{Board, Cell, Face, Layout, Position, Solution, SolutionStep, Tile, View};

/// What a picture shows. It is made from a `&View`, a `&Position`, a `&SolutionStep`, or a
/// `&Layout`, which is shown with every clue and mine.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a>(Source<'a>);

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    View(&'a View),
    Position(&'a Position),
    Answer(&'a Layout),
    Solved(&'a Position, &'a Solution),
    Step(&'a SolutionStep),
}

impl<'a> From<&'a View> for Scene<'a> {
    fn from(view: &'a View) -> Self {
        Self(Source::View(view))
    }
}

impl<'a> From<&'a Position> for Scene<'a> {
    fn from(position: &'a Position) -> Self {
        Self(Source::Position(position))
    }
}

impl<'a> From<&'a Layout> for Scene<'a> {
    fn from(layout: &'a Layout) -> Self {
        Self(Source::Answer(layout))
    }
}

impl<'a> From<&'a SolutionStep> for Scene<'a> {
    fn from(step: &'a SolutionStep) -> Self {
        Self(Source::Step(step))
    }
}

impl<'a> Scene<'a> {
    /// A pencil puzzle with the mines of its solution, and a question mark on each cell in doubt.
    pub const fn of_solution(puzzle: &'a Position, solution: &'a Solution) -> Self {
        Self(Source::Solved(puzzle, solution))
    }

    /// Whether the cell is a 0 of a pencil puzzle, where a safe cell without a clue is blank.
    pub(super) fn is_written_zero(self, cell: Cell) -> bool {
        match self.0 {
            Source::Solved(puzzle, _) => puzzle.tile(cell) == Some(Tile::Open(0)),
            Source::Step(step) => step.position().tile(cell) == Some(Tile::Open(0)),
            _ => false,
        }
    }

    pub(super) fn board(self) -> &'a Board {
        match self.0 {
            Source::View(view) => view.board(),
            Source::Position(position) | Source::Solved(position, _) => position.board(),
            Source::Step(step) => step.board(),
            Source::Answer(layout) => layout.board(),
        }
    }

    pub(super) fn face(self, cell: Cell) -> Option<Face> {
        match self.0 {
            Source::View(view) => view.face(cell),
            Source::Position(position) => position.tile(cell).map(Face::from),
            Source::Answer(layout) if layout.is_mine(cell) => Some(Face::Mine),
            Source::Answer(layout) => layout.clue(cell).map(Face::Open),
            Source::Solved(puzzle, solution) => {
                Some(match (puzzle.tile(cell)?, solution.layout()) {
                    (tile @ Tile::Open(_), _) | (tile, None) => tile.into(),
                    _ if solution.doubt().binary_search(&cell).is_ok() => Face::Question,
                    (_, Some(layout)) if layout.is_mine(cell) => Face::Mine,
                    _ => Face::Open(0),
                })
            }
            Source::Step(step) => match step.position().tile(cell) {
                Some(Tile::Mine) => Some(Face::Flag),
                None => step.board().contains(cell).then_some(Face::Open(0)),
                tile => tile.map(Face::from),
            },
        }
    }

    pub(super) fn total(self) -> Option<u32> {
        match self.0 {
            Source::View(view) => view.position().total(),
            Source::Position(position) | Source::Solved(position, _) => position.total(),
            Source::Step(step) => step.position().total(),
            Source::Answer(layout) => Some(layout.mine_count()),
        }
    }
}
