//! The flags that say which field, and how hard to search.

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jirai_core::{
    Board, Budget, Cell, DealOptions, Grade, Grid, Limits, Opening, Preset, Settings,
    SettingsBuilder, Shape, daily_seed,
};

use super::cell::TypedCell;
use super::refusal::Refusal;
use crate::common::Common;
use crate::failure::Outcome;
use crate::seed::{self, SeedFlags};

#[derive(Debug, Args)]
#[command(next_help_heading = "Settings")]
pub(super) struct SettingsFlags {
    /// 9x9/10, 16x16/40, 30x16/99, 21x9/24 or 9x21/24 [default: beginner]
    #[arg(long, ignore_case = true, value_parser = one_of(Preset::ALL, Preset::name))]
    #[arg(conflicts_with_all = ["width", "height", "mines"])]
    preset: Option<Preset>,

    /// Columns: 3 to 60, or to 4096 with --large
    #[arg(long, value_name = "N")]
    width: Option<u32>,

    /// Rows: 3 to 60 and 2400 cells in all, or to 4096 with --large
    #[arg(long, value_name = "N")]
    height: Option<u32>,

    /// The number of mines
    #[arg(long, value_name = "N")]
    mines: Option<u32>,

    /// Which cells are neighbours [default: square]
    #[arg(long, ignore_case = true, value_parser = one_of(Grid::ALL, Grid::name))]
    pub(super) grid: Option<Grid>,

    /// The outline; all but the rectangle need 9 cells a side [default: rectangle]
    #[arg(long, ignore_case = true, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,

    /// Keep mines off the first cell, or off its neighbours too [default: clear]
    #[arg(long, ignore_case = true, value_parser = one_of(Opening::ALL, Opening::name))]
    opening: Option<Opening>,

    /// Take a field even if it needs a guess
    #[arg(long)]
    allow_guess: bool,

    /// Deal exactly this grade
    #[arg(long, ignore_case = true, value_parser = one_of(Grade::ALL, Grade::name))]
    grade: Option<Grade>,

    #[command(flatten)]
    seed: SeedFlags,

    /// Candidates for the classic dealer, 1 to 10000 [default: 128]
    #[arg(long, value_name = "N")]
    attempts: Option<u32>,

    /// Give up where the classic dealer does
    #[arg(long)]
    no_repair: bool,

    /// The first cell opened: its number from 0, or ROW,COL from 1
    #[arg(long, value_name = "CELL")]
    pub(super) first: Option<TypedCell>,
}

impl SettingsFlags {
    /// The settings of a new field, with a seed from the system if none is given.
    pub(super) fn settings(&self, common: &Common) -> Outcome<Settings> {
        let settings = self.settings_over(Settings::builder(), common)?;
        Ok(if self.has_seed()? { settings } else { settings.with_seed(seed::drawn()?) })
    }

    /// The given flags, with all else as in `base`. A daily field starts from the defaults instead.
    pub(super) fn settings_over(
        &self,
        base: SettingsBuilder,
        common: &Common,
    ) -> Outcome<Settings> {
        let mut builder = if self.seed.is_daily() { Settings::builder() } else { base };
        builder = self.preset.into_iter().fold(builder, SettingsBuilder::with_preset);
        builder = self.width.into_iter().fold(builder, SettingsBuilder::with_width);
        builder = self.height.into_iter().fold(builder, SettingsBuilder::with_height);
        builder = self.mines.into_iter().fold(builder, SettingsBuilder::with_mines);
        builder = self.grid.into_iter().fold(builder, SettingsBuilder::with_grid);
        builder = self.shape.into_iter().fold(builder, SettingsBuilder::with_shape);
        builder = self.opening.into_iter().fold(builder, SettingsBuilder::with_opening);
        if self.allow_guess || self.grade == Some(Grade::Guess) {
            builder = builder.with_no_guess(false);
        }
        let settings =
            builder.build_within(limits(common)).map_err(|error| error.advised(common))?;
        let seed = self.seed.given(|date| daily_seed(date, settings.grid()))?;
        Ok(seed.into_iter().fold(settings, Settings::with_seed))
    }

    pub(super) fn options_over(&self, base: DealOptions) -> DealOptions {
        let options = self.grade.into_iter().fold(base, DealOptions::with_grade);
        let options = self.attempts.into_iter().fold(options, DealOptions::with_attempts);
        options.with_repair(options.repair() && !self.no_repair)
    }

    /// The first cell, if the flags decide it: a daily field is opened at the centre.
    pub(super) fn first_on(&self, board: &Board) -> Outcome<Option<Cell>> {
        let given = self.first.map(|first| first.on(board)).transpose()?;
        Ok(given.or(self.seed.is_daily().then(|| board.centre())))
    }

    fn has_seed(&self) -> Outcome<bool> {
        Ok(self.seed.given(|_| 0)?.is_some())
    }

    /// Whether any flag is given but the grid and the first cell, which apply to a layout too.
    pub(super) fn orders_a_deal(&self) -> Outcome<bool> {
        let numbers = [self.width, self.height, self.mines, self.attempts];
        Ok(numbers.iter().any(Option::is_some)
            || self.preset.is_some()
            || self.shape.is_some()
            || self.opening.is_some()
            || self.grade.is_some()
            || self.allow_guess
            || self.no_repair
            || self.has_seed()?)
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct BudgetFlag {
    /// Let the search work N times as long, in up to N times the memory
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(0..=64))]
    budget: u64,
}

impl BudgetFlag {
    pub(super) const fn budget(self) -> Budget {
        Budget::new(Budget::DEFAULT.units() * self.budget)
    }
}

pub(super) const fn limits(common: &Common) -> Limits {
    if common.large { Limits::LARGE } else { Limits::DEFAULT }
}

/// Reads a value by its name, so that help and completions list the names.
pub(super) fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse())
}
