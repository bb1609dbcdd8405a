use alloc::sync::Arc;
use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::arrangement::Arrangement;
use super::recipe::Generator;
use super::{Arrow, ArrowMeasure, ArrowRecipe, lay, locks, own, pack};
use crate::{ArrowId, Bounds, BuildError, Cell, Edge, Limits, Point};

/// Arrows on a board, built from an [`ArrowRecipe`]. Every puzzle can be cleared.
///
/// Cells are numbered `row × width + column` over the whole board. Those of the *picture* are the
/// ones that arrows may lie on. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrowPuzzle {
    recipe: ArrowRecipe,
    picture: Arc<[bool]>,
    pub(super) arrangement: Arc<Arrangement>,
    /// By id: the locked arrow that holds it up, which may be itself, or `NONE`.
    pub(super) holders: Arc<[u32]>,
}

impl ArrowPuzzle {
    /// Builds the recipe's puzzle, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    ///
    /// If the board is too large, the picture has fewer than 2 cells, or too few arrows can take a
    /// lock.
    pub fn new(recipe: &ArrowRecipe) -> Result<Self, BuildError> {
        Self::new_within(recipe, Limits::DEFAULT)
    }

    /// [`new`](Self::new) within the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn new_within(recipe: &ArrowRecipe, limits: Limits) -> Result<Self, BuildError> {
        recipe.check_size(limits)?;
        let picture = match recipe.generator {
            Generator::Packed(_) => recipe.picture.cells_to_pack(),
            _ => recipe.picture.cells(),
        };
        let cells = picture.iter().filter(|&&inside| inside).count() as u32;
        if cells < 2 {
            return Err(BuildError::TooFewCells { cells });
        }
        let (board, stream) = (recipe.picture.board(), &mut Mulberry32::new(recipe.seed()));
        let arrangement = match recipe.generator {
            Generator::Meikyuu { longest } => lay::lay(board, &picture, longest, stream),
            Generator::Packed(difficulty) => pack::pack(board, &picture, difficulty, stream),
            Generator::Own(ref arrows) => own::arrange(board, arrows)?,
        };
        let locked = locks::choose(&arrangement, &recipe.generator, recipe.locks(), stream)?;
        let (picture, holders) = (picture.into(), arrangement.holders(&locked).into());
        Ok(Self { recipe: recipe.clone(), picture, arrangement: arrangement.into(), holders })
    }

    /// The recipe that it was built from.
    pub const fn recipe(&self) -> &ArrowRecipe {
        &self.recipe
    }

    /// The columns of the board.
    pub fn width(&self) -> u32 {
        self.arrangement.board.width
    }

    /// The rows of the board.
    pub fn height(&self) -> u32 {
        self.arrangement.board.height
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
        (0..self.arrangement.count()).map(|id| self.numbered(id))
    }

    /// The arrow with this id.
    pub fn arrow(&self, id: ArrowId) -> Option<Arrow<'_>> {
        (id.0 < self.arrangement.count()).then(|| self.numbered(id.0))
    }

    /// The arrow that lies on `cell`.
    pub fn arrow_on(&self, cell: Cell) -> Option<Arrow<'_>> {
        self.arrangement.owner(cell.0).map(|id| self.numbered(id))
    }

    fn numbered(&self, id: u32) -> Arrow<'_> {
        Arrow { arrangement: &self.arrangement, holder: self.holders[id as usize], id }
    }

    /// The arrows that go in each round, by id. A round removes every arrow that has no blocker
    /// left, locked or not.
    pub fn rounds(&self) -> Vec<Vec<ArrowId>> {
        let mut lists: Vec<Vec<ArrowId>> = Vec::new();
        for (id, round) in (0..).zip(self.arrangement.rounds()) {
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
        ArrowMeasure::of(&self.arrangement, self.recipe.locks())
    }

    /// The whole board, with its top left corner at the origin.
    pub fn bounds(&self) -> Bounds {
        Bounds { min: Point::default(), max: Point::new(self.width().into(), self.height().into()) }
    }

    /// The middle of a cell of the board, in the picture or not.
    pub fn middle(&self, cell: Cell) -> Option<Point> {
        let (col, row) = self.arrangement.board.col_row(cell.0);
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
