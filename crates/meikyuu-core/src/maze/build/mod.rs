//! Builds the course of a design. The order of the draws is part of what a design means, and one
//! without options takes just those of its recipe.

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

use super::course::{Ends, Layout, Origin, Tree, Way};
use super::design::Options;
use super::grid::links::Link;
use crate::{
    BuildError, Cell, Costed, Course, Design, Difficulty, Grid, Kind, Limits, Passages, Plan,
    Private, Rating,
};
use draft::Draft;
use ends::Choices;

const CANDIDATES: usize = 15;

impl Course {
    /// Builds and measures the course of a design, in time and memory that are linear in its cells.
    /// For a recipe, pass `&recipe.into()`.
    ///
    /// # Errors
    /// When the design is past [`Limits::DEFAULT`], or its grid cannot have what it asks for: two
    /// cells, its ends, its rooms or a crossing.
    pub fn new(design: &Design) -> Result<Self, BuildError> {
        Self::new_within(design, Limits::DEFAULT)
    }

    /// [`new`](Self::new) with other limits.
    ///
    /// # Errors
    /// As `new`.
    pub fn new_within(design: &Design, limits: Limits) -> Result<Self, BuildError> {
        let keys = design.mode().keys();
        if keys > limits.keys() {
            return Err(BuildError::TooManyKeys { keys, limit: limits.keys() });
        }
        let site = Site::new(design, lay_out(design, limits)?, limits)?;
        site.course(design.difficulty().map_or(Ok(design.seed()), |it| site.seed_for(it))?)
    }

    /// Every passage, its lower cell first, in the order in which it was carved. Building keeps no
    /// such list, so this carves again. A course of your own passages gives them in ascending order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = (Cell, Cell)> + Clone + use<> {
        let carved = self.origin().and_then(|Origin { design, seed }| {
            // The walks have come to an end once, within whatever limit they had.
            let limits = Limits::DEFAULT.with_wilson_draws(u64::MAX);
            let site = Site::new(design, self.grid().clone(), limits).ok()?;
            site.carve(&mut Mulberry32::new(*seed), true).ok()
        });
        let steps: Vec<_> = match carved {
            Some(carved) => carved.steps.iter().map(|&step| self.passages().pair(step)).collect(),
            None => self.passages().pairs().collect(),
        };
        steps.into_iter()
    }
}

fn lay_out(design: &Design, limits: Limits) -> Result<Grid, BuildError> {
    limits.check_maze_cells(design.laid_out_cells())?;
    match design.mask() {
        Some(mask) if design.options.paint => {
            Ok(Grid::squares(2 * mask.width(), 2 * mask.height()))
        }
        Some(mask) => Grid::from_whole_mask(mask, limits),
        None => Grid::new_within(design.shape(), design.size(), limits),
    }
}

/// What the mazes of a design share, whatever their seed.
struct Site<'a> {
    design: &'a Design,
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
    fn new(design: &'a Design, grid: Grid, limits: Limits) -> Result<Self, BuildError> {
        Ok(Self { choices: Choices::of(design, &grid)?, design, grid, limits })
    }

    fn seed_for(&self, difficulty: Difficulty) -> Result<u32, BuildError> {
        let mut stream = Mulberry32::new(self.design.seed());
        let mut candidates = Vec::with_capacity(CANDIDATES);
        for _ in 0..CANDIDATES {
            let seed = stream.draw();
            let misleading = self.course(seed)?.misleading();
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

    fn course(&self, seed: u32) -> Result<Course, BuildError> {
        let (stream, mode) = (&mut Mulberry32::new(seed), self.design.mode());
        let Carved { passages, rooms, ends, .. } = self.carve(stream, false)?;
        let (ends, tree) = match (ends, &self.choices) {
            (Some(ends), _) => (ends, Tree::new(&passages, ends.start)),
            (None, Some(choices)) => choices.place(&passages, stream),
            (None, None) => placing::place(&passages, mode, stream),
        };
        let way = Way::new(tree, ends.goal);
        let keys = keys::hide(&passages, &way, mode.keys() as usize, stream);
        let origin = Some(Origin { design: self.design.clone(), seed });
        Ok(Course::assemble(Layout { origin, passages, ends, keys, rooms }, way))
    }

    fn carve(&self, stream: &mut Mulberry32, with_steps: bool) -> Result<Carved, BuildError> {
        let Self { design, ref grid, limits, .. } = *self;
        let Options { ref mask, loops, rooms, weave, paint, .. } = design.options;
        let algorithm = design.algorithm();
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
                    None => Vec::from_iter(placing::fixed_cell(grid, design.mode())),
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

impl Costed for Design {
    fn cost(&self, _: Private) -> u64 {
        let builds = if self.difficulty().is_some() { CANDIDATES as u64 + 1 } else { 1 };
        let options = if self.recipe().is_some() { 1 } else { 2 };
        self.base.cost(Private).max(self.laid_out_cells()).saturating_mul(builds * options)
    }
}

impl Plan for Design {
    fn kind() -> Kind {
        Kind::Maze
    }

    fn seed(&self) -> u32 {
        Self::seed(self)
    }

    fn with_seed(self, seed: u32) -> Self {
        Self::with_seed(self, seed)
    }

    fn rating_within(&self, limits: Limits) -> Result<Rating, BuildError> {
        Ok(Course::new_within(self, limits)?.measure().rating)
    }
}
