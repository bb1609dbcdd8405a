use alloc::format;
use core::iter;

use jirai_core::{Budget, Grade, Limits, Paper, PaperOptions, Position, Settings, SettingsError};

use super::board::{self, Basis};
use super::keys::{ALLOW_GUESS, BOARD, IDLE_ON_PAPER, NO_TOTAL, PAPER, PAPER_GRADE, limits};
use super::refusal::unbuilt;
use crate::key::LARGE;
use crate::outline::OUTLINE;
use crate::seed::{SEEDS, upward};
use crate::{
    Given, Host, Options, Printable, Puzzle, Request, RequestError, Result, Series, Table,
};

/// About half of all easy puzzles are passed over in print.
const MOST_PASSED_OVER: usize = 200;
const LARGE_BUDGET: Budget = Budget::new(8 * Paper::BUDGET.units());

/// Puzzles for a pencil, from a seed upward.
#[derive(Clone, Debug)]
pub struct PaperRequest {
    settings: Settings,
    options: PaperOptions,
    budget: Budget,
}

impl Request for PaperRequest {
    const TABLE: &'static Table =
        &Table { name: "mines paper", groups: &[PAPER, BOARD, SEEDS, OUTLINE, IDLE_ON_PAPER] };

    fn of(given: &Given<'_>) -> Result<Self> {
        let options = PaperOptions::new().with_total(!given.is_on(NO_TOTAL));
        let options =
            given.parsed::<Grade>(PAPER_GRADE)?.into_iter().fold(options, PaperOptions::with_grade);
        // Paper's own limit comes first, since `large` does not raise it.
        let basis = Basis {
            saved: None,
            no_guess: !given.is_on(ALLOW_GUESS),
            limits: Limits::LARGE,
            usual_mines: |board, _| Some(Paper::fitting_mines(board)),
        };
        let settings = board::settings(given, &basis).map_err(|error| {
            match error.reason().and_then(|cause| cause.downcast_ref()) {
                Some(SettingsError::Limit(_)) => error.with_advice(format!(
                    "paper puzzles are made with up to {} playable cells",
                    Limits::DEFAULT.cells()
                )),
                _ => error,
            }
        })?;
        let limits = limits(given);
        options.check(settings.board())?;
        let fits = limits.check_size(settings.width(), settings.height());
        let is_mask = settings.mask().is_some();
        fits.map_err(|error| unbuilt(SettingsError::Limit(error), limits, is_mask))?;
        let budget = if given.is_on(LARGE) { LARGE_BUDGET } else { Paper::BUDGET };
        Ok(Self { settings, options, budget })
    }
}

impl PaperRequest {
    /// The settings, with the first seed.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The seeds from the first upward, without end.
    pub fn seeds(&self) -> impl Iterator<Item = u32> + Send + use<> {
        upward(self.settings.seed())
    }

    /// The puzzle of a seed.
    ///
    /// # Errors
    /// If no puzzle of the grade is found.
    pub fn paper(&self, seed: u32) -> Result<Paper> {
        let paper =
            Paper::new_within(&self.settings.clone().with_seed(seed), self.options, self.budget);
        paper.map_err(|error| RequestError::from(error).at(format_args!("seed {seed}")))
    }
}

impl Printable for PaperRequest {
    fn series(options: &Options, count: Option<u64>, host: &dyn Host) -> Result<Series> {
        let request = Self::read(options, host)?;
        let size = (request.settings.width(), request.settings.height());
        let (settings, options) = (&request.settings, request.options);
        let blank = Position::new(settings.board().clone());
        let blank = if options.total() { blank.with_total(settings.mines()) } else { blank };
        // What is printed as easy must be so for a beginner. A seed's puzzle cannot change.
        let is_fit =
            move |paper: &Paper| options.grade() != Grade::Easy || paper.yields_to_single_clues();
        let mut all = request.seeds().map(move |seed| request.paper(seed));
        let papers = iter::repeat_with(move || {
            let found =
                all.by_ref().take(MOST_PASSED_OVER).find(|made| made.as_ref().map_or(true, is_fit));
            let none = || {
                RequestError::refused("no puzzle was found that takes one clue at a time")
                    .with_advice("use fewer `mines`")
            };
            found.unwrap_or_else(|| Err(none())).map(Puzzle::Mines)
        });
        Ok(Series { blank: Some(blank), ..Series::of_seeds(count, size, papers) })
    }
}
