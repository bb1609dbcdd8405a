use super::classic::is_classic_size;
use super::options::DEFAULT_ATTEMPTS;
use super::{DealError, DealOptions, Dealer, DealerKind};
use crate::{Autoplay, Cell, Effort, Layout, Opening, Settings};

/// A dealt field, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) settings: Settings,
    pub(super) options: DealOptions,
    pub(super) first: Cell,
    pub(super) layout: Layout,
    pub(super) dealer: DealerKind,
    pub(super) attempt: u32,
}

impl Deal {
    /// A deal that was made elsewhere, from its parts.
    ///
    /// This checks the number of mines and the opening, and deals a default classic field again,
    /// since a save would keep only its seed. How any other field came about is the sender's word.
    ///
    /// # Errors
    /// [`DealError::Misfit`] or [`DealError::OtherMines`].
    pub fn new(
        settings: Settings,
        options: DealOptions,
        first: Cell,
        layout: Layout,
        dealer: DealerKind,
        attempt: u32,
    ) -> Result<Self, DealError> {
        let opens = |clue| clue == 0 || settings.opening() == Opening::Safe;
        let fits = layout.board() == settings.board() && layout.mine_count() == settings.mines();
        if !fits || !layout.clue(first).is_some_and(opens) {
            return Err(DealError::Misfit);
        }
        let deal = Self { settings, options, first, layout, dealer, attempt };
        if deal.is_default_classic() && !deal.is_dealt_again() {
            return Err(DealError::OtherMines);
        }
        Ok(deal)
    }

    fn is_dealt_again(&self) -> bool {
        Dealer::with_options(&self.settings, DealOptions::new().with_repair(false))
            .and_then(|mut dealer| dealer.deal(self.settings.seed(), self.first))
            .is_ok_and(|again| again.layout == self.layout)
    }

    /// The settings, with the seed that was dealt.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The dealer's options.
    pub const fn options(&self) -> DealOptions {
        self.options
    }

    /// The cell to open first.
    pub const fn first(&self) -> Cell {
        self.first
    }

    /// The mines.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The mines, without the rest.
    pub fn into_layout(self) -> Layout {
        self.layout
    }

    /// The dealer that found the field.
    pub const fn dealer(&self) -> DealerKind {
        self.dealer
    }

    /// How many candidates that dealer turned down before this one.
    pub const fn attempt(&self) -> u32 {
        self.attempt
    }

    /// Plays the field from its first cell: opens all that can be proved safe, then what
    /// [`Position::best`](crate::Position::best) says of that position, and so on to the end.
    pub fn autoplay(&self, effort: Effort) -> Autoplay {
        Autoplay::of(&self.layout, self.first, effort)
    }

    /// Whether the settings and the first cell alone lead the classic dealer to this field.
    pub(crate) fn is_default_classic(&self) -> bool {
        self.dealer == DealerKind::Classic
            && self.attempt < DEFAULT_ATTEMPTS
            && self.options.grade().is_none()
            && (self.options.enumeration() || self.attempt == 0)
            && is_classic_size(&self.settings)
            && self.settings.mask().is_none()
    }
}
