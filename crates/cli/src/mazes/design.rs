//! The flags that design a maze.

use clap::Args;
use meikyuu_core::{Limits, MazeRecipe, MazeRecipeBuilder, RecipeError};

use crate::failure::Outcome;
use crate::mask::MaskFlags;

#[derive(Debug, Args)]
#[command(mut_group("outline", |group| group.conflicts_with_all(["recipes", "level"])))]
pub(crate) struct DesignFlags {
    #[command(flatten)]
    parts: Parts,
    #[command(flatten)]
    mask: MaskFlags,
    #[command(flatten)]
    options: Options,
}

#[derive(Debug, Args)]
#[group(conflicts_with_all = ["recipes", "level"])]
struct Parts {
    /// square (the default), hex, triangle, circle, hexagon, pyramid, heart, leaf, star, ring,
    /// diamond, cross or moon; with a mask, one of the first three
    #[arg(long)]
    shape: Option<String>,

    /// WxH for square, hex and triangle, else one number; with a mask, the columns [default: to fit a
    /// terminal]
    #[arg(long)]
    size: Option<String>,

    /// backtracker (the default), hunt, growing, prim, kruskal, wilson or eller
    #[arg(long)]
    algorithm: Option<String>,

    /// enter-leave (the default), to-goal, centre-out or keys-N
    #[arg(long)]
    mode: Option<String>,
}

/// These can also be added to a recipe or a level.
#[derive(Debug, Args)]
struct Options {
    /// Hide the mask or text in a rectangle, as its solution
    #[arg(long)]
    paint: bool,

    /// The start: a door at the left, right, top or bottom; centre; or ROW,COL from 1
    #[arg(long, value_name = "END")]
    from: Option<String>,

    /// The goal, likewise [default: opposite the start]
    #[arg(long, value_name = "END")]
    to: Option<String>,

    /// Join P percent of the dead ends to a neighbour
    #[arg(long, value_name = "P")]
    loops: Option<u32>,

    /// Open N rectangular rooms
    #[arg(long, value_name = "N")]
    rooms: Option<u32>,

    /// Cross passages at P percent of the places that can have a crossing
    #[arg(long, value_name = "P")]
    weave: Option<u32>,

    /// How far the maze leads a solver astray, for its size
    #[arg(long, value_name = "easy|medium|hard")]
    difficulty: Option<String>,
}

impl DesignFlags {
    pub(super) fn design(&self, seed: u32, limits: Limits) -> Outcome<MazeRecipe> {
        let Parts { shape, size, algorithm, mode } = &self.parts;
        let mut builder = self.options.add_to(MazeRecipe::builder().with_seed(seed))?;
        builder = set(builder, shape, MazeRecipeBuilder::with_shape)?;
        builder = set(builder, size, MazeRecipeBuilder::with_size)?;
        builder = set(builder, algorithm, MazeRecipeBuilder::with_algorithm)?;
        builder = set(builder, mode, MazeRecipeBuilder::with_mode)?;
        if self.mask.given() {
            let mask = self.mask.cut(builder.stencil()?.with_limits(limits))?;
            builder = mask.into_iter().fold(builder, MazeRecipeBuilder::with_mask);
        }
        Ok(builder.build()?)
    }

    pub(super) fn amended(&self, design: MazeRecipe) -> Outcome<MazeRecipe> {
        Ok(self.options.add_to(design.to_builder())?.build()?)
    }
}

impl Options {
    fn add_to(&self, mut builder: MazeRecipeBuilder) -> Outcome<MazeRecipeBuilder> {
        builder = self.loops.into_iter().fold(builder, MazeRecipeBuilder::with_loops);
        builder = self.rooms.into_iter().fold(builder, MazeRecipeBuilder::with_rooms);
        builder = self.weave.into_iter().fold(builder, MazeRecipeBuilder::with_weave);
        builder = set(builder, &self.from, MazeRecipeBuilder::with_from)?;
        builder = set(builder, &self.to, MazeRecipeBuilder::with_to)?;
        builder = set(builder, &self.difficulty, MazeRecipeBuilder::with_difficulty)?;
        Ok(if self.paint { builder.with_paint(true) } else { builder })
    }
}

fn set<T: std::str::FromStr<Err = RecipeError>>(
    builder: MazeRecipeBuilder,
    flag: &Option<String>,
    with: fn(MazeRecipeBuilder, T) -> MazeRecipeBuilder,
) -> Outcome<MazeRecipeBuilder> {
    Ok(flag.as_deref().map(str::parse).transpose()?.into_iter().fold(builder, with))
}
