//! Builds the maze of a recipe. The order of the draws is part of what a recipe means, and an
//! option that is not given takes none.

mod draft;
mod ends;
mod keys;
mod loops;
mod paint;
mod placing;
mod rooms;
mod sides;
mod weave;

use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::built::{Elements, Origin, Tree, Way};
use super::grid::links::Link;
use super::recipe::Options;
use crate::plane::Ends;
use crate::{
    Algorithm, BuildError, Cell, Difficulty, Grid, Limits, Maze, MazeRecipe, Misleading, Passages,
};
use draft::Draft;
use ends::Choices;

const CANDIDATES: usize = 15;

impl Maze {
    /// Builds and measures the maze of a recipe, in time and memory that are linear in its cells.
    ///
    /// # Errors
    /// When the recipe is past [`Limits::DEFAULT`], or its grid cannot have what it asks for: two
    /// cells, its ends, its rooms or a crossing.
    pub fn new(recipe: &MazeRecipe) -> Result<Self, BuildError> {
        Self::new_within(recipe, Limits::DEFAULT)
    }

    /// [`new`](Self::new) with other limits.
    ///
    /// # Errors
    /// As `new`.
    pub fn new_within(recipe: &MazeRecipe, limits: Limits) -> Result<Self, BuildError> {
        limits.check_keys(recipe.mode().keys())?;
        limits.check_maze_cells(recipe.laid_out_cells())?;
        if let Some(own) = &recipe.options.own {
            return own.build(recipe, limits);
        }
        let site = Site::new(recipe, lay_out(recipe, limits)?, limits)?;
        site.maze(recipe.difficulty().map_or(Ok(recipe.seed()), |it| site.seed_for(it))?)
    }

    /// Every passage, its lower cell first, in the order in which it was carved. Building keeps no
    /// such list, so this carves again. Those of your own maze come in ascending order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = (Cell, Cell)> + Clone + use<> {
        let Origin { recipe, seed } = self.origin();
        // The walks have come to an end once, within whatever limit they had.
        let limits = Limits::DEFAULT.with_wilson_draws(u64::MAX);
        let site = Site::new(recipe, self.grid().clone(), limits).ok().filter(|_| !recipe.is_own());
        let carved = site.and_then(|site| site.carve(&mut Mulberry32::new(*seed), true).ok());
        let steps: Vec<_> = match carved {
            Some(carved) => carved.steps.iter().map(|&step| self.passages().pair(step)).collect(),
            None => self.passages().pairs().collect(),
        };
        steps.into_iter()
    }
}

fn lay_out(recipe: &MazeRecipe, limits: Limits) -> Result<Grid, BuildError> {
    match recipe.mask() {
        Some(mask) if recipe.options.paint => {
            Ok(Grid::squares(2 * mask.width(), 2 * mask.height()))
        }
        Some(mask) => Grid::from_mask(mask, limits),
        None => Grid::new_within(recipe.shape(), recipe.size(), limits),
    }
}

/// What the mazes of a recipe share, whatever their seed.
struct Site<'a> {
    recipe: &'a MazeRecipe,
    grid: Grid,
    /// `None` when the mode or the paint places the ends.
    choices: Option<Choices>,
    limits: Limits,
}

struct Carved {
    passages: Passages,
    /// The passages in the order of carving. It may be empty unless it was asked for.
    steps: Vec<Link>,
    rooms: Vec<Vec<Cell>>,
    /// Those of a painted maze.
    ends: Option<Ends>,
}

impl<'a> Site<'a> {
    fn new(recipe: &'a MazeRecipe, grid: Grid, limits: Limits) -> Result<Self, BuildError> {
        Ok(Self { choices: Choices::of(recipe, &grid)?, recipe, grid, limits })
    }

    fn seed_for(&self, difficulty: Difficulty) -> Result<u32, BuildError> {
        let mut stream = Mulberry32::new(self.recipe.seed());
        let mut candidates = Vec::with_capacity(CANDIDATES);
        for _ in 0..CANDIDATES {
            let seed = stream.draw();
            let stream = &mut Mulberry32::new(seed);
            let carved = self.carve(stream, false)?;
            let (ends, tree) = self.place(&carved, stream);
            let misleading = Misleading::of(&carved.passages, &tree, ends.goal);
            candidates.push((misleading.misled, misleading.traps, seed));
        }
        candidates.sort_unstable();
        let rank = match difficulty {
            // The very lowest are often no puzzle at all.
            Difficulty::Easy => 2,
            Difficulty::Medium => CANDIDATES / 2,
            Difficulty::Hard => CANDIDATES - 1,
        };
        Ok(candidates[rank].2)
    }

    fn maze(&self, seed: u32) -> Result<Maze, BuildError> {
        let (stream, mode) = (&mut Mulberry32::new(seed), self.recipe.mode());
        let carved = self.carve(stream, false)?;
        let ((ends, tree), Carved { passages, rooms, .. }) = (self.place(&carved, stream), carved);
        let way = Way::new(tree, ends.goal);
        let keys = keys::hide(&passages, &way, mode.keys() as usize, stream);
        let origin = Origin { recipe: self.recipe.clone(), seed };
        Ok(Maze::assemble(Elements { origin, passages, ends, keys, rooms }, way))
    }

    /// The ends, and the maze hung from its start.
    fn place(&self, carved: &Carved, stream: &mut Mulberry32) -> (Ends, Tree) {
        match (carved.ends, &self.choices) {
            (Some(ends), _) => (ends, Tree::new(&carved.passages, ends.start)),
            (None, Some(choices)) => choices.place(&carved.passages, stream),
            (None, None) => placing::place(&carved.passages, self.recipe.mode(), stream),
        }
    }

    fn carve(&self, stream: &mut Mulberry32, with_steps: bool) -> Result<Carved, BuildError> {
        let Self { recipe, ref grid, limits, .. } = *self;
        let Options { ref mask, loops, rooms, weave, paint, .. } = recipe.options;
        let algorithm = recipe.algorithm();
        if let Some(mask) = mask.as_ref().filter(|_| paint) {
            let (draft, ends) = paint::carve(grid, mask, algorithm, stream, limits)?;
            let (passages, steps) = draft.finish();
            return Ok(Carved { passages, steps, rooms: Vec::new(), ends: Some(ends) });
        }
        let (mut passages, mut steps, rooms) = if rooms > 0 || weave > 0 {
            let (_, steps) = grid.carve_in_steps(algorithm, stream, limits)?;
            let mut draft = Draft::new(grid);
            let rooms = rooms::open(&mut draft, rooms, stream)?;
            if weave > 0 {
                let ends = match &self.choices {
                    Some(choices) => choices.fixed_cells().collect(),
                    None => Vec::from_iter(placing::fixed_cell(grid, recipe.mode())),
                };
                weave::cross(&mut draft, weave, &rooms, &ends, stream)?;
            }
            draft.join_all(&steps);
            draft.mend(|_| true, stream);
            let (passages, steps) = draft.finish();
            (passages, steps, rooms)
        } else if with_steps {
            let (passages, steps) = grid.carve_in_steps(algorithm, stream, limits)?;
            (passages, steps, Vec::new())
        } else {
            (grid.carve_within(algorithm, stream, limits)?, Vec::new(), Vec::new())
        };
        if loops > 0 {
            loops::add(&mut passages, loops, stream, &mut steps);
        }
        Ok(Carved { passages, steps, rooms, ends: None })
    }
}

impl MazeRecipe {
    /// About how long building takes, in cells.
    pub(crate) fn cost(&self) -> u64 {
        // A random walk takes the square of a grid's length to cross it.
        let (width, height) = self.size().sides();
        let walks = u64::from(width.max(height)).pow(2) / 4;
        let extra = if self.algorithm() == Algorithm::Wilson { walks } else { 0 };
        let builds = if self.difficulty().is_some() { CANDIDATES as u64 + 1 } else { 1 };
        let options = if self.has_options() { 2 } else { 1 };
        self.laid_out_cells().saturating_add(extra).saturating_mul(builds * options)
    }
}
