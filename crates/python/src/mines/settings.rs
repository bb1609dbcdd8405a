//! The options that say which field.

use jirai_core::{
    Board, Budget, DealOptions, Grade, Grid, Limits, Settings, SettingsBuilder, daily_seed,
};
use pyo3::prelude::*;

use crate::flags::Flags;
use crate::mask;
use crate::refusal::{OrRefuse, refused};

const MOST_BUDGETS: usize = 64;

pub(super) fn limits(flags: &mut Flags<'_>) -> PyResult<Limits> {
    Ok(if flags.switch("large")? { Limits::LARGE } else { Limits::DEFAULT })
}

pub(super) fn budget(flags: &mut Flags<'_>) -> PyResult<Budget> {
    let times = flags.whole("budget", MOST_BUDGETS)?.unwrap_or(1);
    Ok(Budget::new(Budget::DEFAULT.units() * times as u64))
}

/// The board, the mines and the seed, over `builder`. If the options name no number of mines,
/// `usual_mines` may, given the board and whether it is a mask.
pub(super) fn field(
    flags: &mut Flags<'_>,
    mut builder: SettingsBuilder,
    usual_mines: fn(&Board, bool) -> Option<u32>,
) -> PyResult<Settings> {
    if mask::is_given(flags) && flags.has_any(&["preset", "height", "shape"]) {
        return Err(refused("a mask takes no preset, height or shape: size it with width"));
    }
    let has_mines = flags.has_any(&["preset", "mines"]);
    let (limits, width) = (limits(flags)?, flags.number("width")?);
    let grid: Grid = flags.parsed("grid")?.unwrap_or_default();
    builder = flags.set("preset", builder, SettingsBuilder::with_preset)?.with_grid(grid);
    builder = width.into_iter().fold(builder, SettingsBuilder::with_width);
    builder = flags.set_number("height", builder, SettingsBuilder::with_height)?;
    builder = flags.set_number("mines", builder, SettingsBuilder::with_mines)?;
    builder = flags.set("shape", builder, SettingsBuilder::with_shape)?;
    let stencil = asobi_print::mines_stencil(grid, limits);
    let mask = mask::cut(flags, || {
        Ok(width.into_iter().fold(stencil, |it, width| it.with_columns(width)))
    })?;
    let mask = mask.map(|mask| asobi_print::mines_board(&mask, grid)).transpose().or_refuse()?;
    let build = |builder: SettingsBuilder| match &mask {
        Some(mask) => builder.build_on(mask, limits).or_refuse(),
        None => builder.build_within(limits).or_refuse(),
    };
    if !has_mines {
        let mines = usual_mines(build(builder.with_mines(1))?.board(), mask.is_some());
        builder = mines.into_iter().fold(builder, SettingsBuilder::with_mines);
    }
    Ok(build(builder)?.with_seed(flags.seed(|date| daily_seed(date, grid))?))
}

/// A field, and how it is dealt.
pub(super) fn dealt(flags: &mut Flags<'_>) -> PyResult<(Settings, DealOptions)> {
    let grade: Option<Grade> = flags.parsed("grade")?;
    let may_guess = flags.switch("allow_guess")? || grade == Some(Grade::Guess);
    let no_guess = match flags.typed("no_guess", "True or False")? {
        Some(true) if may_guess => return Err(refused("no_guess=True allows no guess")),
        no_guess => no_guess.unwrap_or(!may_guess),
    };
    let options = grade.into_iter().fold(DealOptions::new(), DealOptions::with_grade);
    let options = flags.set_number("attempts", options, DealOptions::with_attempts)?;
    let options = options.with_repair(!flags.switch("no_repair")?);
    let builder = Settings::builder().with_no_guess(no_guess);
    let builder = flags.set("opening", builder, SettingsBuilder::with_opening)?;
    let usual_mines =
        |board: &Board, is_mask: bool| is_mask.then(|| Settings::fitting_mines(board));
    Ok((field(flags, builder, usual_mines)?, options))
}
