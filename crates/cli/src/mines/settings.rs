//! The flags that say how a field is dealt, and how hard to search.

use clap::Args;
use jirai_core::{
    Board, Budget, Cell, DealOptions, Effort, Grade, Grid, Opening, Settings, SettingsBuilder,
};

use super::cell::TypedCell;
use super::field::{FieldFlags, build, one_of};
use crate::common::Common;
use crate::failure::Outcome;

#[derive(Debug, Args)]
#[command(next_help_heading = "Settings")]
pub(super) struct SettingsFlags {
    #[command(flatten)]
    field: FieldFlags,

    /// Keep mines off the first cell, or off its neighbours too [default: clear]
    #[arg(long, ignore_case = true, value_parser = one_of(Opening::ALL, Opening::name))]
    opening: Option<Opening>,

    /// Take a field even if it needs a guess
    #[arg(long)]
    allow_guess: bool,

    /// Deal exactly this grade
    #[arg(long, ignore_case = true, value_parser = one_of(Grade::ALL, Grade::name))]
    grade: Option<Grade>,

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
        let mines = |board: &Board, is_mask: bool| is_mask.then(|| Settings::fitting_mines(board));
        self.promised(self.field.settings(mines, common)?, common)
    }

    /// The given flags, with all else as in `base`. A daily field starts from the defaults instead.
    pub(super) fn settings_over(&self, base: &Settings, common: &Common) -> Outcome<Settings> {
        if self.field.is_daily() {
            return self.settings(common);
        }
        self.promised(self.field.settings_over(base, common)?, common)
    }

    /// Adds what the flags promise of the opening and of guessing.
    fn promised(&self, settings: Settings, common: &Common) -> Outcome<Settings> {
        let may_guess = self.allow_guess || self.grade == Some(Grade::Guess);
        let builder = settings.to_builder().with_no_guess(settings.no_guess() && !may_guess);
        let builder = self.opening.into_iter().fold(builder, SettingsBuilder::with_opening);
        build(builder, settings.mask(), common)
    }

    pub(super) fn allowing_guess(self) -> Self {
        Self { allow_guess: true, ..self }
    }

    pub(super) const fn grid(&self) -> Option<Grid> {
        self.field.grid
    }

    pub(super) fn options_over(&self, base: DealOptions) -> DealOptions {
        let options = self.grade.into_iter().fold(base, DealOptions::with_grade);
        let options = self.attempts.into_iter().fold(options, DealOptions::with_attempts);
        options.with_repair(options.repair() && !self.no_repair)
    }

    /// The first cell, if the flags decide it: a daily field is opened in its middle.
    pub(super) fn first_on(
        &self,
        board: &Board,
        settings: Option<&Settings>,
    ) -> Outcome<Option<Cell>> {
        let given = self.first.map(|first| first.on(board)).transpose()?;
        Ok(given.or(settings.filter(|_| self.field.is_daily()).map(Settings::usual_first)))
    }

    /// Whether any flag is given but the grid and the first cell, which apply to a layout too.
    pub(super) fn orders_a_deal(&self) -> Outcome<bool> {
        Ok(self.attempts.is_some()
            || self.opening.is_some()
            || self.grade.is_some()
            || self.allow_guess
            || self.no_repair
            || self.field.any_but_grid()?)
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

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct EffortFlag {
    /// How hard to think about a guess
    #[arg(long, ignore_case = true, default_value_t)]
    #[arg(value_parser = one_of(Effort::ALL, Effort::name))]
    pub(super) effort: Effort,
}
