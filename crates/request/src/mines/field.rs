use alloc::boxed::Box;
use core::iter;

use jirai_core::{
    Autoplay, Board, Cell, Deal, DealOptions, Effort, Filter, Game, ReplayOptions, Settings,
};

use super::keys::{BBBV, BOARD, CHOOSING, CRUXES, DEALING, EFFORT, FIRST, GUESSING};
use super::{GameRequest, TypedCell};
use crate::outline::OUTLINE;
use crate::seed::{DAILY, SEEDS};
use crate::{Given, Request, RequestError, Result, Table};

/// Fields that are dealt in advance, from a seed upward. For threads, give each a clone.
#[derive(Clone, Debug)]
pub struct FieldRequest {
    game: GameRequest,
    /// `None` if a player may choose.
    first: Option<Cell>,
    /// That, or else the usual one.
    opened_at: Cell,
    filter: Option<Filter>,
}

/// One field of a batch, for [`FieldRequest::deal`].
#[derive(Debug)]
pub struct Pick(Picked);

#[derive(Debug)]
enum Picked {
    Seed(u32),
    /// A search has had to deal it already.
    Found(Result<Box<Deal>>),
}

impl Request for FieldRequest {
    const TABLE: &'static Table =
        &Table { name: "mines field", groups: &[BOARD, SEEDS, OUTLINE, DEALING, CHOOSING] };

    fn of(given: &Given<'_>) -> Result<Self> {
        Self::with_game(given, GameRequest::of(given)?)
    }
}

impl FieldRequest {
    pub(super) fn with_game(given: &Given<'_>, game: GameRequest) -> Result<Self> {
        let (bbbv, cruxes) = (given.span(BBBV)?, given.number(CRUXES)?);
        let filter = bbbv.into_iter().fold(Filter::new(), Filter::with_bbbv);
        let filter = cruxes.into_iter().fold(filter, Filter::with_cruxes);
        let filter = given.has_any(&[BBBV, CRUXES]).then_some(filter);
        let usual = game.settings.usual_first();
        // A field depends on its first cell, so that of a day or a search is not the player's.
        let fixed = (filter.is_some() || given.has_any(&[DAILY])).then_some(usual);
        let first = first_on(given, game.settings.board(), usual)?.or(fixed);
        Ok(Self { game, first, opened_at: first.unwrap_or(usual), filter })
    }

    /// The settings and the dealer's options.
    pub const fn game(&self) -> &GameRequest {
        &self.game
    }

    /// The cell that is opened first.
    pub const fn first(&self) -> Cell {
        self.opened_at
    }

    /// The same, unless the request leaves it to a player.
    pub const fn fixed_first(&self) -> Option<Cell> {
        self.first
    }

    /// The settings of the first field. With a filter, this searches for their seed.
    ///
    /// # Errors
    /// If the search finds none.
    pub fn settled(&mut self) -> Result<Settings> {
        Ok(match self.filter {
            Some(_) => self.first_deal()?.settings().clone(),
            None => self.game.settings.clone(),
        })
    }

    /// What holds a saved game to the first field.
    ///
    /// # Errors
    /// As [`settled`](Self::settled).
    pub fn replay_options(&mut self) -> Result<ReplayOptions> {
        let options = ReplayOptions::new().with_deal_options(self.game.options());
        let options = options.with_settings(self.settled()?);
        Ok(self.first.into_iter().fold(options, ReplayOptions::with_first))
    }

    /// Which seeds are passed over, if any are.
    pub const fn filter(&self) -> Option<Filter> {
        self.filter
    }

    /// The fields from the seed upward, up to a search that fails. With a filter, taking one makes the search.
    pub fn picks(&self) -> impl Iterator<Item = Pick> + Send + use<> {
        let mut seed = self.game.settings.seed();
        let (mut search, first) = (self.filter.map(|it| (it, self.game.dealer())), self.opened_at);
        let mut has_failed = false;
        iter::from_fn(move || {
            let picked = match &mut search {
                _ if has_failed => return None,
                None => Picked::Seed(seed),
                Some((filter, dealer)) => {
                    let found = dealer.seek(seed, first, *filter);
                    has_failed = found.is_err();
                    seed = found.as_ref().map_or(seed, |deal| deal.settings().seed());
                    Picked::Found(found.map(Box::new).map_err(RequestError::from))
                }
            };
            seed = seed.wrapping_add(1);
            Some(Pick(picked))
        })
    }

    /// The field of a pick.
    ///
    /// # Errors
    /// If its seed gives no such field, or its search found none.
    pub fn deal(&mut self, pick: Pick) -> Result<Deal> {
        self.deal_with_progress(pick, &mut |_| {})
    }

    /// The same, for a field so dense that it may take seconds. `progress` goes from 0 to 1.
    ///
    /// # Errors
    /// As [`deal`](Self::deal).
    pub fn deal_with_progress(
        &mut self,
        pick: Pick,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Deal> {
        match pick.0 {
            Picked::Seed(seed) => {
                (self.game.dealer.deal_with_progress(seed, self.opened_at, progress))
                    .map_err(|error| RequestError::from(error).at(format_args!("seed {seed}")))
            }
            Picked::Found(found) => found.map(|deal| *deal),
        }
    }

    /// The first field.
    ///
    /// # Errors
    /// As [`deal`](Self::deal).
    pub fn first_deal(&mut self) -> Result<Deal> {
        self.first_with_progress(&mut |_| {})
    }

    fn first_with_progress(&mut self, progress: &mut dyn FnMut(f64)) -> Result<Deal> {
        let seed = self.game.settings.seed();
        match self.filter {
            Some(filter) => Ok(self.game.dealer.seek(seed, self.opened_at, filter)?),
            None => self.deal_with_progress(Pick(Picked::Seed(seed)), progress),
        }
    }

    /// A game of the first field. It is opened if the request decides the first cell, and else
    /// waits for the player's.
    ///
    /// # Errors
    /// As [`deal`](Self::deal).
    pub fn start(&mut self, progress: &mut dyn FnMut(f64)) -> Result<Game> {
        if self.first.is_none() {
            return Ok(self.game.game(self.game.settings.seed()));
        }
        let deal = self.first_with_progress(progress)?;
        let mut game = self.game.game(deal.settings().seed());
        game.attach(&deal).map_err(RequestError::caused_by)?;
        Ok(game)
    }
}

pub(super) fn first_on(given: &Given<'_>, board: &Board, centre: Cell) -> Result<Option<Cell>> {
    given.read(FIRST, TypedCell::read)?.map(|first| first.on(board, centre)).transpose()
}

/// Fields for the best guess to play. They may need guesses, unless the keys forbid that.
#[derive(Clone, Debug)]
pub struct AutoplayRequest {
    fields: FieldRequest,
    effort: Effort,
}

impl Request for AutoplayRequest {
    const TABLE: &'static Table = &Table {
        name: "mines autoplay",
        groups: &[BOARD, SEEDS, OUTLINE, DEALING, CHOOSING, GUESSING],
    };

    fn of(given: &Given<'_>) -> Result<Self> {
        let game = GameRequest::over(given, None, DealOptions::new(), false)?;
        let fields = FieldRequest::with_game(given, game)?;
        Ok(Self { fields, effort: given.parsed(EFFORT)?.unwrap_or_default() })
    }
}

impl AutoplayRequest {
    /// The fields.
    pub const fn fields(&self) -> &FieldRequest {
        &self.fields
    }

    /// The seed of a pick, and how its game went.
    ///
    /// # Errors
    /// As [`FieldRequest::deal`].
    pub fn play(&mut self, pick: Pick) -> Result<(u32, Autoplay)> {
        let deal = self.fields.deal(pick)?;
        Ok((deal.settings().seed(), deal.autoplay(self.effort)))
    }
}
