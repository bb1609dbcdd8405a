use jirai_core::{Board, Cell, Face, Layout, Position, View};

/// What a picture shows. It is made from a `&View`, a `&Position`, or a `&Layout`, which is shown
/// with every clue and mine.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a>(Source<'a>);

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    View(&'a View),
    Position(&'a Position),
    Answer(&'a Layout),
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

impl<'a> Scene<'a> {
    pub(super) fn board(self) -> &'a Board {
        match self.0 {
            Source::View(view) => view.board(),
            Source::Position(position) => position.board(),
            Source::Answer(layout) => layout.board(),
        }
    }

    pub(super) fn face(self, cell: Cell) -> Option<Face> {
        match self.0 {
            Source::View(view) => view.face(cell),
            Source::Position(position) => position.tile(cell).map(Face::from),
            Source::Answer(layout) if layout.is_mine(cell) => Some(Face::Mine),
            Source::Answer(layout) => layout.clue(cell).map(Face::Open),
        }
    }

    pub(super) fn total(self) -> Option<u32> {
        match self.0 {
            Source::View(view) => view.position().total(),
            Source::Position(position) => position.total(),
            Source::Answer(layout) => Some(layout.mine_count()),
        }
    }
}
