use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::iter;

use crate::{
    Best, Cell, Change, Deal, DealError, DealOptions, Dealer, Effort, Hint, Layout, Move, Odds,
    Settings, SolveError, Status, Tile, Unavailable, View,
};

/// A game of mines. It knows the answer, so hand a player its [`View`] and nothing else.
///
/// The field is dealt at the first reveal, or dealt elsewhere and [attached](Self::attach), or
/// [given](Self::from_layout) from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) field: Field,
    pub(super) view: View,
    pub(super) moves: Vec<Move>,
}

/// Where a game's mines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Undealt(DealRequest),
    /// What the classic dealer gives with its defaults, which a record need not store.
    Classic(Settings, Arc<Layout>),
    Dealt {
        request: DealRequest,
        dealer: String,
        layout: Arc<Layout>,
    },
    Given(Arc<Layout>),
}

/// What is asked of the dealer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DealRequest {
    pub(super) settings: Settings,
    pub(super) options: DealOptions,
}

impl Field {
    pub(super) fn of_deal(deal: &Deal) -> Self {
        let (settings, layout) = (deal.settings().clone(), Arc::new(deal.layout().clone()));
        if deal.is_default_classic() {
            return Self::Classic(settings, layout);
        }
        let request = DealRequest { settings, options: deal.options() };
        Self::Dealt {
            request,
            dealer: format!("{}-{}", deal.dealer(), deal.dealer().version()),
            layout,
        }
    }

    pub(super) fn settings(&self) -> Option<&Settings> {
        match self {
            Self::Undealt(request) | Self::Dealt { request, .. } => Some(&request.settings),
            Self::Classic(settings, _) => Some(settings),
            Self::Given(_) => None,
        }
    }

    pub(super) fn options(&self) -> DealOptions {
        match self {
            Self::Undealt(request) | Self::Dealt { request, .. } => request.options,
            Self::Classic(..) | Self::Given(_) => DealOptions::default(),
        }
    }

    pub(super) fn layout(&self) -> Option<&Arc<Layout>> {
        match self {
            Self::Undealt(_) => None,
            Self::Classic(_, layout) | Self::Dealt { layout, .. } | Self::Given(layout) => {
                Some(layout)
            }
        }
    }
}

impl Game {
    /// A ready game, whose field is dealt at the first reveal.
    pub fn new(settings: Settings) -> Self {
        Self::start(Field::Undealt(DealRequest { settings, options: DealOptions::default() }))
    }

    /// Sets how the first reveal deals: to a grade, say. A field that is already there stays.
    #[must_use]
    pub fn with_deal_options(mut self, options: DealOptions) -> Self {
        if let Field::Undealt(request) = &mut self.field {
            request.options = options;
        }
        self
    }

    /// A ready game on a layout of your own. Nothing protects its first reveal.
    pub fn from_layout(layout: Layout) -> Self {
        Self::start(Field::Given(Arc::new(layout)))
    }

    pub(super) fn start(field: Field) -> Self {
        let view = match &field {
            Field::Undealt(DealRequest { settings, .. }) => {
                View::new(settings.board().clone(), settings.mines())
            }
            Field::Classic(_, layout) | Field::Dealt { layout, .. } | Field::Given(layout) => {
                View::new(layout.board().clone(), layout.mine_count())
            }
        };
        Self { field, view, moves: Vec::new() }
    }

    /// Takes a field that was dealt apart, on another thread perhaps, and reveals its first cell.
    /// Marks made in the meantime stay.
    ///
    /// # Errors
    /// An [`AttachError`], which leaves the game as it was.
    pub fn attach(&mut self, deal: &Deal) -> Result<Change, AttachError> {
        let Field::Undealt(request) = &self.field else { return Err(AttachError::HasField) };
        if request.settings != *deal.settings() {
            return Err(AttachError::OtherSettings);
        }
        if self.view.target(deal.first())? == Tile::Flag {
            return Err(Unavailable::Flagged { cell: deal.first() }.into());
        }
        self.field = Field::of_deal(deal);
        Ok(self.play(Move::Reveal(deal.first()))?)
    }

    /// Plays a move in place, at the cost of the cells that it touches.
    ///
    /// # Errors
    /// [`Unavailable`] says why the move cannot be played; nothing is changed or recorded.
    pub fn play(&mut self, next: Move) -> Result<Change, Unavailable> {
        let mut cells = Vec::new();
        self.apply(next, &mut cells)?;
        Ok(Change { cells, status: self.status() })
    }

    /// The game after a move, leaving this one as it is.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn after(&self, next: Move) -> Result<Self, Unavailable> {
        let mut game = self.clone();
        game.play(next)?;
        Ok(game)
    }

    pub(super) fn apply(&mut self, next: Move, changed: &mut Vec<Cell>) -> Result<(), Unavailable> {
        let cell = next.cell();
        match (next, self.view.target(cell)?) {
            (Move::Mark(_), _) => self.view.mark(cell, changed)?,
            (Move::Reveal(_), Tile::Flag) => return Err(Unavailable::Flagged { cell }),
            (Move::Reveal(_), Tile::Covered | Tile::Question) => {
                self.deal_if_needed(cell)?;
                self.open(&mut iter::once(cell), changed);
            }
            (Move::Reveal(_) | Move::Chord(_), _) => {
                self.view.check_chord(cell)?;
                self.open(&mut self.view.board().neighbours(cell), changed);
            }
        }
        self.moves.push(next);
        Ok(())
    }

    fn deal_if_needed(&mut self, first: Cell) -> Result<(), Unavailable> {
        if let Field::Undealt(request) = &self.field {
            self.field = Field::of_deal(&request.deal(first)?);
        }
        Ok(())
    }

    fn open(&mut self, cells: &mut dyn Iterator<Item = Cell>, changed: &mut Vec<Cell>) {
        if let Some(layout) = self.field.layout() {
            self.view.open(cells, layout, changed);
        }
    }

    /// A hint for the position, within the default budget. The game then counts as helped.
    ///
    /// # Errors
    /// A [`SolveError`] if the search runs out of budget.
    pub fn hint(&mut self) -> Result<Option<Hint>, SolveError> {
        let hint = self.view.position().hint()?;
        self.note_help();
        Ok(hint)
    }

    /// The odds of the position, within the default budget. The game then counts as helped.
    ///
    /// # Errors
    /// A [`SolveError`] if the search runs out of budget.
    pub fn odds(&mut self) -> Result<Odds, SolveError> {
        let odds = self.view.position().odds()?;
        self.note_help();
        Ok(odds)
    }

    /// The cell to open next, as [`Position::best`](crate::Position::best) gives it. The game then
    /// counts as helped.
    ///
    /// # Errors
    /// As [`Position::best`](crate::Position::best).
    pub fn best(&mut self, effort: Effort) -> Result<Option<Best>, SolveError> {
        let best = self.view.position().best(effort)?;
        self.note_help();
        Ok(best)
    }

    /// Counts the game as helped, for a hint or odds that you worked out from its
    /// [position](View::position) and showed. Once the game is over, looking back is free.
    pub fn note_help(&mut self) {
        self.view.helped |= !self.status().is_over();
    }

    /// What the player may see.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// How far the game has come.
    pub const fn status(&self) -> Status {
        self.view.status()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// A won game's 3BV for each move, marks included. Chords can take it over 1.
    pub fn efficiency(&self) -> Option<f64> {
        let layout = self.layout().filter(|_| self.status() == Status::Won)?;
        Some(f64::from(layout.bbbv()) / self.moves.len() as f64)
    }

    /// The settings, unless the game began from a layout. They hold the seed.
    pub fn settings(&self) -> Option<&Settings> {
        self.field.settings()
    }

    /// How the field is to be dealt, or options that deal it again.
    pub fn deal_options(&self) -> DealOptions {
        self.field.options()
    }

    /// The answer, once there is a field.
    pub fn layout(&self) -> Option<&Layout> {
        self.field.layout().map(Arc::as_ref)
    }
}

impl DealRequest {
    pub(super) fn deal(&self, first: Cell) -> Result<Deal, DealError> {
        Dealer::with_options(&self.settings, self.options)?.deal(self.settings.seed(), first)
    }
}

/// Why a [`Deal`] cannot be attached to a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttachError {
    /// The game is not waiting for a field.
    #[error("the game already has a field")]
    HasField,
    /// The deal is of other settings or another seed.
    #[error("the field was dealt for other settings than the game's, or another seed")]
    OtherSettings,
    /// The deal's first cell cannot be revealed.
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
}
