//! Arrow puzzles, one or many.

use asobi_draw::mazes::{ArrowSvg, ArrowText};
use asobi_formats::mazes::arrows_json;
use meikyuu_core::{
    Arrow, ArrowPuzzle, ArrowRecipe, Difficulty, Direction, Limits, MazeRecipe, RatingRange, Shape,
    Size, Stencil, Tiling,
};
use pyo3::prelude::*;

use super::looks::drawn;
use super::order::Order;
use crate::array::Array;
use crate::batch::Batch;
use crate::flags::{Flags, Options};
use crate::mask;
use crate::refusal::{OrRefuse, json, refused};

const PARTS: &[&str] = &["shape", "size", "difficulty", "longest", "locks", "mask", "text"];

fn design(flags: &mut Flags<'_>, seed: u32, limits: Limits) -> PyResult<ArrowRecipe> {
    let shape: Shape = flags.parsed("shape")?.unwrap_or_default();
    let (size, longest) = (flags.parsed::<Size>("size")?, flags.number("longest")?);
    let difficulty = flags.parsed::<Difficulty>("difficulty")?;
    let mask = mask::cut(flags, || {
        if shape != Shape::Square {
            return Err(refused("a mask takes no shape: it is the outline"));
        }
        let stencil = match size {
            Some(size) => MazeRecipe::builder().with_size(size).stencil().or_refuse()?,
            None => Stencil::new(Tiling::Square),
        };
        Ok(stencil.with_bridges(false).with_limits(limits))
    })?;
    let size_or = |side| size.unwrap_or(Size::Single(side)).fitted_to(shape);
    let design = match (mask, difficulty, longest) {
        (None, None, _) => {
            let size = size_or(if shape == Shape::Square { 10 } else { 17 });
            ArrowRecipe::new(shape, size, longest.unwrap_or(6), seed)
        }
        (_, _, Some(_)) => return Err(refused("longest cannot go with difficulty, mask or text")),
        (None, Some(difficulty), _) => ArrowRecipe::packed(shape, size_or(20), difficulty, seed),
        (Some(mask), ..) => {
            ArrowRecipe::packed_in(mask, difficulty.unwrap_or(Difficulty::Medium), seed)
        }
    };
    flags.set_number("locks", design.or_refuse()?, ArrowRecipe::with_locks)
}

pub(super) fn shape(puzzle: &ArrowPuzzle) -> [usize; 3] {
    [3, puzzle.height() as usize, puzzle.width() as usize]
}

/// Three planes: the way that each cell leads, from 1; the heads; and what is locked.
pub(super) fn write_planes(game: &meikyuu_core::ArrowGame, out: &mut [i8]) {
    let (width, plane) = (i64::from(game.puzzle().width()), out.len() / 3);
    let way = |arrow: Arrow<'_>, step: Option<i64>| {
        let fits = |way: &&Direction| {
            let (right, down) = way.offset();
            step == Some(i64::from(down) * width + i64::from(right))
        };
        Direction::ALL.iter().find(fits).copied().unwrap_or(arrow.direction())
    };
    for arrow in game.arrows() {
        let mut next = arrow.cells().skip(1);
        for cell in arrow.cells() {
            let step = next.next().map(|next| i64::from(next.number()) - i64::from(cell.number()));
            out[cell.index()] = way(arrow, step).number() as i8 + 1;
            out[2 * plane + cell.index()] = game.is_locked(arrow.id()).into();
        }
        out[plane + arrow.head().index()] = 1;
    }
}

#[pyfunction]
pub(crate) fn arrow_boards<'py>(options: &Options<'py>) -> PyResult<Array<'py, i8>> {
    let (batch, mut order) =
        Flags::read(options, |it| Ok((Batch::take(it)?, Order::take(it, PARTS, design)?)))?;
    if order.first.locks() > 0 {
        // The search passes over seeds that cannot take their locks.
        order.rating.get_or_insert(RatingRange::FULL);
    }
    let (py, designs, limits) = (options.py(), order.all()?, order.limits);
    let build = |it: &ArrowRecipe| ArrowPuzzle::new_within(it, limits).or_refuse_seed(it.seed());
    let shape = shape(&py.detach(|| build(&order.only()?))?);
    batch.run(py, &shape, designs, |design, out| {
        build(&design?).map(|puzzle| write_planes(&meikyuu_core::ArrowGame::new(puzzle), out))
    })
}

#[pyclass(frozen, module = "asobi._asobi")]
pub(crate) struct Arrows(pub(super) ArrowPuzzle);

#[pymethods]
impl Arrows {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let order = Flags::read(options, |flags| Order::take(flags, PARTS, design))?;
        let build = || ArrowPuzzle::new_within(&order.only()?, order.limits).or_refuse();
        options.py().detach(build).map(Self)
    }

    fn recipe(&self) -> String {
        self.0.recipe().to_string()
    }

    /// The heads, in an order of leaving.
    fn solution(&self) -> Vec<u32> {
        let arrows = self.0.solution().into_iter().filter_map(|id| self.0.arrow(id));
        arrows.map(|arrow| arrow.head().number()).collect()
    }

    fn measure(&self) -> PyResult<String> {
        json(&self.0.measure())
    }

    fn write(&self) -> PyResult<String> {
        json(&arrows_json(&self.0))
    }

    fn svg(&self, options: &Options<'_>) -> PyResult<String> {
        drawn!(ArrowSvg::new(&self.0), options)
    }

    fn text(&self) -> String {
        ArrowText::new(&self.0).to_string()
    }
}
