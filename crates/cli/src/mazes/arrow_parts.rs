//! The flags that design arrows, alone or in a mixed puzzle.

use clap::Args;
use meikyuu_core::{ArrowRecipe, Difficulty, Limits, Mask, MazeRecipe, Shape, Stencil, Tiling};

use super::puzzle::{size_of, size_with_side};
use crate::failure::{Failure, Outcome};
use crate::mask::MaskFlags;

const USUAL_LONGEST: u32 = 6;

#[derive(Debug, Args)]
#[command(mut_group("outline", |group| group.conflicts_with_all(["recipes", "level"])))]
pub(crate) struct ArrowParts {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    mask: MaskFlags,
}

#[derive(Debug, Args)]
#[group(conflicts_with_all = ["recipes", "level"])]
struct BoardFlags {
    /// Pack the board full, with about 10, 5 or 2 arrows free at a time [default with a mask: medium]
    #[arg(long, value_name = "easy|medium|hard")]
    difficulty: Option<String>,

    /// square (the default), heart, leaf, star, ring, diamond, cross or moon
    #[arg(long)]
    shape: Option<String>,

    /// WxH for square, else one number; with a mask, the columns [default: 10x10 or 17; packed, 20]
    #[arg(long)]
    size: Option<String>,

    /// The most cells in an arrow, on a board that is not packed [default: 6]
    #[arg(long, value_name = "N")]
    longest: Option<u32>,

    /// How many arrows are locked [default: 0, and 1 in a mixed puzzle]
    #[arg(long, value_name = "N")]
    locks: Option<u32>,
}

/// Reads a shape as a recipe would, so that an error lists only those that arrows can have.
pub(super) fn shape_of(flag: &str) -> Outcome<Shape> {
    if flag.parse() == Ok(Shape::Square) {
        return Ok(Shape::Square);
    }
    Ok(format!("{}:2:1:0", flag.replace(':', " "))
        .parse::<ArrowRecipe>()?
        .shape()
        .unwrap_or_default())
}

impl ArrowParts {
    pub(super) fn difficulty(&self) -> Outcome<Option<Difficulty>> {
        Ok(self.board.difficulty.as_deref().map(str::parse).transpose()?)
    }

    pub(super) fn design(
        &self,
        seed: u32,
        usual_locks: u32,
        limits: Limits,
    ) -> Outcome<ArrowRecipe> {
        let BoardFlags { shape, size, longest, locks, .. } = &self.board;
        let shape = shape.as_deref().map(shape_of).transpose()?.unwrap_or_default();
        let size_or = |side| size_of(shape, size.as_deref(), size_with_side(shape, side));
        let design = match self.difficulty()?.or(self.mask.given().then_some(Difficulty::Medium)) {
            None => {
                let size = size_or(if shape == Shape::Square { 10 } else { 17 })?;
                ArrowRecipe::new(shape, size, longest.unwrap_or(USUAL_LONGEST), seed)?
            }
            Some(_) if longest.is_some() => {
                let clash = "--longest cannot go with --difficulty, --mask or --text";
                return Err(
                    Failure::usage(clash).with_advice("packed arrows choose their own lengths")
                );
            }
            Some(difficulty) => match self.cut(shape, limits)? {
                Some(mask) => ArrowRecipe::packed_in(mask, difficulty, seed)?,
                None => ArrowRecipe::packed(shape, size_or(20)?, difficulty, seed)?,
            },
        };
        Ok(design.with_locks(locks.unwrap_or(usual_locks)))
    }

    fn cut(&self, shape: Shape, limits: Limits) -> Outcome<Option<Mask>> {
        if !self.mask.given() {
            return Ok(None);
        }
        if shape != Shape::Square {
            let clash = format!("--shape {shape} cannot go with --mask or --text");
            return Err(Failure::usage(clash).with_advice("the mask is the outline"));
        }
        let stencil = match &self.board.size {
            Some(size) => MazeRecipe::builder().with_size(size.parse()?).stencil()?,
            None => Stencil::new(Tiling::Square),
        };
        // Rays cross gaps, so pieces need no bridges. Building refuses what is past the arrows' limit.
        self.mask.cut(stencil.with_bridges(false).with_limits(limits))
    }
}
