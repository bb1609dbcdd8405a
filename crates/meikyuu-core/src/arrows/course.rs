use alloc::sync::Arc;
use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::design::Generator;
use super::layout::Layout;
use super::{Arrow, ArrowDesign, ArrowId, ArrowMeasure, lay, locks, pack};
use crate::recipe::{Costed, Private};
use crate::{Bounds, BuildError, Cell, Edge, Kind, Limits, Plan, Point, Rating};

/// Packing a cell takes about as long as building this many cells of a maze.
const PACKED_CELL_COST: u64 = 25;

/// Arrows on a board, built from an [`ArrowDesign`]. Every course can be cleared.
///
/// Cells are numbered `row × width + column` over the whole board. Those of the *picture* are the
/// ones that arrows may lie on. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrowCourse {
    design: ArrowDesign,
    picture: Arc<[bool]>,
    pub(super) layout: Arc<Layout>,
    /// By id: the locked arrow that holds it up, which may be itself, or `NONE`.
    pub(super) holders: Arc<[u32]>,
}

impl ArrowCourse {
    /// Builds the design's course, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    ///
    /// If the board is too large, the picture has fewer than 2 cells, or too few arrows can take a
    /// lock.
    pub fn new(design: &ArrowDesign) -> Result<Self, BuildError> {
        Self::new_within(design, Limits::DEFAULT)
    }

    /// [`new`](Self::new) within the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn new_within(design: &ArrowDesign, limits: Limits) -> Result<Self, BuildError> {
        design.check_size(limits)?;
        let picture = match design.generator {
            Generator::Meikyuu { .. } => design.picture.cells(),
            Generator::Packed(_) => design.picture.cells_to_pack(),
        };
        let cells = picture.iter().filter(|&&inside| inside).count() as u32;
        if cells < 2 {
            return Err(BuildError::TooFewCells { cells });
        }
        let (board, stream) = (design.picture.board(), &mut Mulberry32::new(design.seed()));
        let layout = match design.generator {
            Generator::Meikyuu { longest } => lay::lay(board, &picture, longest, stream),
            Generator::Packed(difficulty) => pack::pack(board, &picture, difficulty, stream),
        };
        let locked = locks::choose(&layout, design.generator, design.locks(), stream)?;
        let (picture, holders) = (picture.into(), layout.holders(&locked).into());
        Ok(Self { design: design.clone(), picture, layout: layout.into(), holders })
    }

    /// The design that it was built from.
    pub const fn design(&self) -> &ArrowDesign {
        &self.design
    }

    /// The columns of the board.
    pub fn width(&self) -> u32 {
        self.layout.board.width
    }

    /// The rows of the board.
    pub fn height(&self) -> u32 {
        self.layout.board.height
    }

    /// The cells of the picture, ascending.
    pub fn picture(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        (0..).zip(self.picture.iter()).filter(|&(_, &inside)| inside).map(|(cell, _)| Cell(cell))
    }

    /// Whether the cell is one of the picture.
    pub fn is_in_picture(&self, cell: Cell) -> bool {
        self.picture.get(cell.index()) == Some(&true)
    }

    /// Every arrow, by id.
    pub fn arrows(&self) -> impl DoubleEndedIterator<Item = Arrow<'_>> + ExactSizeIterator + Clone {
        (0..self.layout.count()).map(|id| self.numbered(id))
    }

    /// The arrow with this id.
    pub fn arrow(&self, id: ArrowId) -> Option<Arrow<'_>> {
        (id.0 < self.layout.count()).then(|| self.numbered(id.0))
    }

    /// The arrow that lies on `cell`.
    pub fn arrow_on(&self, cell: Cell) -> Option<Arrow<'_>> {
        self.layout.owner(cell.0).map(|id| self.numbered(id))
    }

    fn numbered(&self, id: u32) -> Arrow<'_> {
        Arrow { layout: &self.layout, holder: self.holders[id as usize], id }
    }

    /// The arrows that go in each round, by id. A round removes every arrow that has no blocker
    /// left, locked or not.
    pub fn rounds(&self) -> Vec<Vec<ArrowId>> {
        let mut lists: Vec<Vec<ArrowId>> = Vec::new();
        for (id, round) in (0..).zip(self.layout.rounds()) {
            let round = round as usize;
            lists.resize_with(lists.len().max(round + 1), Vec::new);
            lists[round].push(ArrowId(id));
        }
        lists
    }

    /// Every arrow, in an order that clears the board once it is unlocked: round after round.
    pub fn solution(&self) -> Vec<ArrowId> {
        self.rounds().concat()
    }

    /// The puzzle's figures, effort and rating.
    pub fn measure(&self) -> ArrowMeasure {
        ArrowMeasure::of(&self.layout, self.design.locks())
    }

    /// The whole board, with its top left corner at the origin.
    pub fn bounds(&self) -> Bounds {
        Bounds { min: Point::default(), max: Point::new(self.width().into(), self.height().into()) }
    }

    /// The middle of a cell of the board, in the picture or not.
    pub fn middle(&self, cell: Cell) -> Option<Point> {
        let (col, row) = self.layout.board.col_row(cell.0);
        (row < self.height()).then(|| Point::new(f64::from(col) + 0.5, f64::from(row) + 0.5))
    }

    /// The four sides of a cell of the board: top, right, bottom, left.
    pub fn outline(&self, cell: Cell) -> impl Iterator<Item = Edge> + use<> {
        const CORNERS: [(f64, f64); 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        self.middle(cell).into_iter().flat_map(|middle| {
            let corners = CORNERS.map(|(x, y)| Point::new(middle.x + x, middle.y + y));
            (0..4).map(move |side| Edge::Line { from: corners[side], to: corners[(side + 1) % 4] })
        })
    }

    /// The cell of the board under a point, in the picture or not.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let Point { x: right, y: bottom } = self.bounds().max;
        let on_board = (0.0..right).contains(&point.x) && (0.0..bottom).contains(&point.y);
        on_board.then(|| Cell(point.y as u32 * self.width() + point.x as u32))
    }
}

impl Costed for ArrowDesign {
    fn cost(&self, _: Private) -> u64 {
        let packed = || self.laid_out_cells().saturating_mul(PACKED_CELL_COST);
        self.recipe().map_or_else(packed, |recipe| recipe.cost(Private))
    }
}

impl Plan for ArrowDesign {
    fn kind() -> Kind {
        Kind::Arrows
    }

    fn seed(&self) -> u32 {
        Self::seed(self)
    }

    fn with_seed(self, seed: u32) -> Self {
        Self::with_seed(self, seed)
    }

    fn rating_within(&self, limits: Limits) -> Result<Rating, BuildError> {
        Ok(ArrowCourse::new_within(self, limits)?.measure().rating)
    }
}
