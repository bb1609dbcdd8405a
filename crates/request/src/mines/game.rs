use jirai_core::{DealOptions, Dealer, Game, Grade, Settings};

use super::board::{self, Basis};
use super::keys::{
    ALLOW_GUESS, ATTEMPTS, BOARD, DEALING, GRADE, NO_ENUMERATION, NO_REPAIR, limits,
};
use crate::outline::OUTLINE;
use crate::seed::SEEDS;
use crate::{Given, Request, RequestError, Result, Table};

/// A game whose field is dealt at the player's first reveal.
#[derive(Clone, Debug)]
pub struct GameRequest {
    pub(super) settings: Settings,
    options: DealOptions,
    pub(super) dealer: Dealer,
}

impl Request for GameRequest {
    const TABLE: &'static Table =
        &Table { name: "mines game", groups: &[BOARD, SEEDS, OUTLINE, DEALING] };

    fn of(given: &Given<'_>) -> Result<Self> {
        Self::over(given, None, DealOptions::new(), true)
    }
}

impl GameRequest {
    /// The last three hold where the keys are silent.
    pub(super) fn over(
        given: &Given<'_>,
        saved: Option<&Settings>,
        mut options: DealOptions,
        no_guess: bool,
    ) -> Result<Self> {
        let grade = given.parsed(GRADE)?;
        let is_off = |key| given.switch(key).map(|is_on| !is_on);
        let no_guess = is_off(ALLOW_GUESS).unwrap_or(no_guess && grade != Some(Grade::Guess));
        options = grade.into_iter().fold(options, DealOptions::with_grade);
        options = given.number(ATTEMPTS)?.into_iter().fold(options, DealOptions::with_attempts);
        options = is_off(NO_REPAIR).into_iter().fold(options, DealOptions::with_repair);
        options = is_off(NO_ENUMERATION).into_iter().fold(options, DealOptions::with_enumeration);

        let usual_mines =
            |board: &_, is_mask: bool| is_mask.then(|| Settings::fitting_mines(board));
        let basis = Basis { saved, no_guess, limits: limits(given), usual_mines };
        let settings = board::settings(given, &basis)?;
        let dealer = Dealer::with_options(&settings, options).map_err(RequestError::from)?;
        Ok(Self { settings, options, dealer })
    }

    /// The settings, with the first seed.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How fields are dealt.
    pub const fn options(&self) -> DealOptions {
        self.options
    }

    /// A dealer of such fields.
    pub fn dealer(&self) -> Dealer {
        self.dealer.clone()
    }

    /// The game of a seed, before its first move.
    pub fn game(&self, seed: u32) -> Game {
        Game::new(self.settings.clone().with_seed(seed)).with_deal_options(self.options)
    }
}
