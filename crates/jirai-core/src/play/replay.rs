use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::game::{DealRequest, Field};
use crate::{
    Cell, Deal, DealOptions, Game, Grade, LimitError, Limits, Move, Record, Settings, Unavailable,
};

/// What a replay allows and expects. The default is the classic limits, and any game within them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayOptions {
    limits: Limits,
    settings: Option<Settings>,
    deal_options: DealOptions,
    first: Option<Cell>,
}

impl ReplayOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the limits on the board and the moves.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Requires a game of these settings, seed included.
    ///
    /// Anyone can write a layout into a record beside the right settings, so a stored layout is
    /// then dealt again and must come out the same. For a field that you dealt yourself, to a grade
    /// or not, [`Deal::replay`] is the whole check.
    #[must_use]
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings: Some(settings), ..self }
    }

    /// Says how the required settings are dealt, if not by the defaults.
    #[must_use]
    pub fn with_deal_options(self, deal_options: DealOptions) -> Self {
        Self { deal_options, ..self }
    }

    /// Requires that the first reveal, if there is one, is on this cell.
    #[must_use]
    pub fn with_first(self, first: Cell) -> Self {
        Self { first: Some(first), ..self }
    }

    /// All that can be checked without dealing.
    fn admit(&self, record: &Record) -> Result<(), ReplayError> {
        record.check(self.limits)?;
        if let Some(expected) = &self.settings {
            same_settings(expected, record.settings().ok_or(ReplayError::NoSettings)?)?;
        }
        match (self.first, record.first()) {
            (Some(expected), Some(found)) => same("first cell", expected, found),
            _ => Ok(()),
        }
    }

    /// Checks that the field is the one that the required settings deal.
    fn vouch_for(&self, field: &Field, first: Cell) -> Result<(), ReplayError> {
        let Some(settings) = self.settings.clone() else { return Ok(()) };
        if matches!(field, Field::Classic(..)) && self.deal_options == DealOptions::default() {
            return Ok(());
        }
        let deal = DealRequest { settings, options: self.deal_options }.deal(first);
        let same = |layout: &_| deal.is_ok_and(|deal| deal.layout() == layout);
        if field.layout().map(AsRef::as_ref).is_some_and(same) {
            Ok(())
        } else {
            Err(other_field(self.deal_options, field.options()))
        }
    }
}

/// Another grade is the likely cause of another field.
fn other_field(expected: DealOptions, found: DealOptions) -> ReplayError {
    let grade = |options: DealOptions| options.grade().map_or("none", Grade::name);
    same("grade", grade(expected), grade(found)).err().unwrap_or(ReplayError::OtherField)
}

impl Deal {
    /// Checks a player's record against this deal, and plays its moves again: it must have these
    /// settings, this first cell and these mines, however they were dealt.
    ///
    /// ```
    /// use jirai_core::{Cell, DealOptions, Dealer, Game, Grade, Settings};
    ///
    /// let (settings, hard) = (Settings::default(), DealOptions::new().with_grade(Grade::Hard));
    /// let deal = Dealer::with_options(&settings, hard)?.deal(settings.seed(), Cell::new(40))?;
    /// let mut game = Game::new(settings);
    /// game.attach(&deal)?;
    /// assert_eq!(deal.replay(&game.record())?.status(), game.status());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A [`ReplayError`] that names what differs, or the first move that cannot be played.
    pub fn replay(&self, record: &Record) -> Result<Game, ReplayError> {
        let (width, height) = (self.settings().width(), self.settings().height());
        let is_classic = Limits::DEFAULT.check_size(width, height).is_ok();
        let limits = if is_classic { Limits::DEFAULT } else { Limits::LARGE };
        let options = ReplayOptions::new().with_limits(limits).with_first(self.first());
        options.clone().with_settings(self.settings().clone()).admit(record)?;
        let game = Game::replay_with(record, &options)?;
        if game.layout().is_some_and(|layout| layout != self.layout()) {
            return Err(other_field(self.options(), record.deal_options()));
        }
        Ok(game)
    }
}

fn same_settings(expected: &Settings, found: &Settings) -> Result<(), ReplayError> {
    same("width", expected.width(), found.width())?;
    same("height", expected.height(), found.height())?;
    same("mines", expected.mines(), found.mines())?;
    same("grid", expected.grid(), found.grid())?;
    same("shape", expected.shape(), found.shape())?;
    if expected.board() != found.board() {
        return Err(ReplayError::OtherMask);
    }
    same("opening", expected.opening(), found.opening())?;
    same("noGuess", expected.no_guess(), found.no_guess())?;
    same("seed", expected.seed(), found.seed())
}

fn same<T: PartialEq + Display>(
    what: &'static str,
    expected: T,
    found: T,
) -> Result<(), ReplayError> {
    if expected == found {
        return Ok(());
    }
    Err(ReplayError::Mismatch { what, expected: expected.to_string(), found: found.to_string() })
}

impl Game {
    /// Plays a record's moves again under the rules, within the classic limits.
    ///
    /// This proves that the play was legal, and no more: a seed can be worked out from an opening,
    /// and `helped` is the player's own word. Where something is at stake, keep the game on the
    /// server and start it [from a layout](Self::from_layout) of your own.
    ///
    /// # Errors
    /// A [`ReplayError`], which names the first move that cannot be played.
    pub fn replay(record: &Record) -> Result<Self, ReplayError> {
        Self::replay_with(record, &ReplayOptions::new())
    }

    /// [`replay`](Self::replay) with other limits, or for one game alone.
    ///
    /// # Errors
    /// Also a mismatch with what is expected; other settings or another first cell are refused
    /// before anything is dealt.
    pub fn replay_with(record: &Record, options: &ReplayOptions) -> Result<Self, ReplayError> {
        options.admit(record)?;
        let mut game = Self::start(record.field.clone());
        if let (Field::Undealt(request), Some(_)) = (&mut game.field, record.first()) {
            // A field that is not stored comes from the classic dealer alone.
            request.options = request.options.with_repair(false);
        }
        game.view.helped = record.helped;
        game.moves.reserve(record.moves.len());
        let mut changed = Vec::new();
        for (number, &played) in (1..).zip(&record.moves) {
            changed.clear();
            game.apply(played, &mut changed).map_err(|reason| ReplayError::Move {
                number,
                played,
                reason,
            })?;
        }
        if let Some(first) = record.first() {
            options.vouch_for(&game.field, first)?;
        }
        Ok(game)
    }
}

/// Why a record is not a game, or not the game expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The record is too large.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A setting or the first cell is not the one expected.
    #[error("the saved game has {what} {found}, where {expected} is expected")]
    #[non_exhaustive]
    Mismatch {
        /// The setting's key in a save, `grade`, or `first cell`.
        what: &'static str,
        /// The value expected.
        expected: String,
        /// The record's value.
        found: String,
    },
    /// Settings are expected, and the game began from a layout.
    #[error("the saved game began from a layout, so it has none of the expected settings")]
    NoSettings,
    /// The record names the expected settings, but its mines lie elsewhere.
    #[error("the saved game's field is not the one that the expected settings deal")]
    OtherField,
    /// A move cannot be played.
    #[error("move {number} ({played}) cannot be played: {reason}")]
    #[non_exhaustive]
    Move {
        /// Its place in the record, from 1.
        number: usize,
        /// The move.
        played: Move,
        /// Why not.
        reason: Unavailable,
    },
    /// The record's board is cut to another mask than the expected one, or only one of them is cut.
    #[error("the saved game's outline is not the one expected")]
    OtherMask,
}
