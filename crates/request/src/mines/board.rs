//! Which board, how many mines and which seed.

use jirai_core::{Board, Grid, Limits, Settings, SettingsBuilder, Shape, daily_seed};

use super::keys::{GRID, HEIGHT, MINES, OPENING, PRESET, SHAPE, SIZE, WIDTH};
use super::refusal::unbuilt;
use crate::outline::MASK;
use crate::{Given, Outline, Problem, RequestError, Result, Source};

/// How settings are made where the keys are silent.
pub(super) struct Basis<'a> {
    /// Settings to amend. Without them the defaults hold, and a seed is drawn.
    pub(super) saved: Option<&'a Settings>,
    pub(super) no_guess: bool,
    pub(super) limits: Limits,
    /// The number of mines for a board, given whether it is a mask.
    pub(super) usual_mines: fn(&Board, bool) -> Option<u32>,
}

pub(super) fn settings(given: &Given<'_>, basis: &Basis<'_>) -> Result<Settings> {
    let base = basis.saved.cloned().unwrap_or_default();
    let outline = given.outline()?;
    let (width, height) = sides(given, outline.is_some())?;
    let grid = given.parsed(GRID)?.unwrap_or(base.grid());

    let mut builder = base.to_builder().with_no_guess(basis.no_guess).with_grid(grid);
    builder = given.parsed(OPENING)?.into_iter().fold(builder, SettingsBuilder::with_opening);
    builder = given.parsed(PRESET)?.into_iter().fold(builder, SettingsBuilder::with_preset);
    builder = width.into_iter().fold(builder, SettingsBuilder::with_width);
    builder = height.into_iter().fold(builder, SettingsBuilder::with_height);
    builder = given.number(MINES)?.into_iter().fold(builder, SettingsBuilder::with_mines);
    builder = given.parsed(SHAPE)?.into_iter().fold(builder, SettingsBuilder::with_shape);
    if let Some(outline) = &outline {
        builder = builder.with_mask(mask(given, outline, grid, (width, height))?);
    }

    let build = |builder: SettingsBuilder| {
        let built = builder.build_within(basis.limits);
        built.map_err(|error| unbuilt(error, basis.limits, outline.is_some()))
    };
    if basis.saved.is_none() && !given.has_any(&[MINES, PRESET]) {
        let bare = build(builder.clone().with_mines(1))?;
        let mines = (basis.usual_mines)(bare.board(), outline.is_some());
        builder = mines.into_iter().fold(builder, SettingsBuilder::with_mines);
    }
    let (settings, daily) = (build(builder)?, |date| daily_seed(date, grid));
    Ok(settings.with_seed(match basis.saved {
        Some(saved) => given.named_seed(daily)?.unwrap_or(saved.seed()),
        None => given.seed(daily)?,
    }))
}

fn sides(given: &Given<'_>, is_mask: bool) -> Result<(Option<u32>, Option<u32>)> {
    given.keep_apart(&[SIZE], &[WIDTH, HEIGHT])?;
    Ok(match given.size(SIZE)? {
        Some((side, None)) if !is_mask => (Some(side), Some(side)),
        Some((width, height)) => (Some(width), height),
        None => (given.number(WIDTH)?, given.number(HEIGHT)?),
    })
}

fn mask(
    given: &Given<'_>,
    outline: &Outline<'_>,
    grid: Grid,
    (width, height): (Option<u32>, Option<u32>),
) -> Result<Board> {
    // Rows are those of whole settings, so they are taken cell for cell, beside their own size.
    if let (Source::Signs(rows), false) = (outline.source, given.cuts_anew()) {
        let is_plain = given.parsed(SHAPE)?.is_none_or(|shape: Shape| shape == Shape::Rectangle);
        let agrees = |mask: &Board| {
            width.is_none_or(|it| it == mask.width()) && height.is_none_or(|it| it == mask.height())
        };
        return Board::from_rows(rows, grid).ok().filter(|it| is_plain && agrees(it)).ok_or_else(
            || {
                let words =
                    "`mask` must be rows of # and - that fill the width and height, with no shape";
                RequestError::clash(words).of_key(MASK, Problem::Value)
            },
        );
    }
    if height.is_some() || given.has_any(&[PRESET, SHAPE]) {
        let words = "a mask has its own outline and proportions, so it takes no `preset`, `height` or `shape`";
        return Err(RequestError::clash(words).with_advice("size it with `width`, and set `mines`"));
    }
    if grid == Grid::Wrap {
        let words = "a mask has no opposite edges to join, so it cannot wrap";
        return Err(RequestError::clash(words).with_advice("choose another `grid`"));
    }
    #[cfg(feature = "masks")]
    return super::mask::cut(given, outline, grid, width);
    #[cfg(not(feature = "masks"))]
    Err(crate::source::cannot_cut())
}
