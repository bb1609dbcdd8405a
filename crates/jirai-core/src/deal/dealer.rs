use core::fmt;

use seeded_rng::Mulberry32;

use super::dealing::Dealing;
use super::deck::Deck;
use super::options::{DEFAULT_ATTEMPTS, check_attempts};
use super::{DealError, DealOptions, DealerKind};
use crate::sweep::Sweep;
use crate::{Cell, Grade, Layout, Limits, Settings};

/// Deals fields of one size and kind. Keep it for many seeds: it owns its tables and scratch space.
///
/// ```
/// use jirai_core::{DealOptions, Dealer, Grade, Preset, Settings};
///
/// let settings = Settings::from(Preset::Intermediate);
/// let first = settings.board().centre();
/// let mut dealer = Dealer::with_options(&settings, DealOptions::new().with_grade(Grade::Hard))?;
/// for seed in 0..10 {
///     let deal = dealer.deal(seed, first)?;
///     assert_eq!(deal.layout().grade(first)?, Grade::Hard);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Dealer {
    pub(super) settings: Settings,
    pub(super) options: DealOptions,
    deck: Deck,
    /// Made when a candidate is first checked.
    sweep: Option<Sweep>,
}

impl Dealer {
    /// A dealer with the default options. The seed in `settings` is not used.
    pub fn new(settings: &Settings) -> Self {
        let (settings, options) = (settings.clone(), DealOptions::new());
        Self { settings, options, deck: Deck::default(), sweep: None }
    }

    /// A dealer with options of your own.
    ///
    /// # Errors
    /// [`DealError`] if the attempts are out of range, or the grade does not suit the settings.
    pub fn with_options(settings: &Settings, options: DealOptions) -> Result<Self, DealError> {
        check_attempts(options.attempts())?;
        match options.grade() {
            Some(grade @ (Grade::Hard | Grade::Expert)) if !is_classic_size(settings) => {
                Err(DealError::TooLargeForGrade { grade })
            }
            Some(Grade::Guess) if settings.no_guess() => Err(DealError::GuessForbidden),
            _ => Ok(Self { options, ..Self::new(settings) }),
        }
    }

    /// The field of a seed, opened at `first`. It is the same on every platform, for ever.
    ///
    /// # Errors
    /// [`DealError`] if `first` is not playable, the opening leaves no room for the mines, or no
    /// field of the kind asked for is found.
    pub fn deal(&mut self, seed: u32, first: Cell) -> Result<Deal, DealError> {
        self.deck.prepare(&self.settings, first)?;
        let (dealer, attempt) = self.find_mines(seed, first)?;
        Ok(Deal {
            settings: self.settings.clone().with_seed(seed),
            options: self.options,
            first,
            layout: Layout::from_numbers(self.settings.board().clone(), &self.deck.mines),
            dealer,
            attempt,
        })
    }

    /// Leaves the field in the deck, and returns who found it at which attempt.
    fn find_mines(&mut self, seed: u32, first: Cell) -> Result<(DealerKind, u32), DealError> {
        let Self { settings, options, deck, sweep } = self;
        let (attempts, repaired, grade) = (options.attempts(), options.repair(), options.grade());
        if !settings.no_guess() && grade.is_none() {
            deck.draw(settings.mines(), &mut Mulberry32::new(seed));
            return Ok((DealerKind::Classic, 0));
        }
        let sweep = sweep.get_or_insert_with(|| Sweep::new(settings.board()));
        let mut dealing =
            Dealing { settings, options: *options, first: first.number(), deck, sweep };
        if (is_classic_size(settings) || !repaired)
            && let Some(attempt) = dealing.deal_classic(seed)
        {
            return Ok((DealerKind::Classic, attempt));
        }
        if repaired && let Some(attempt) = dealing.deal_repaired(seed) {
            return Ok((DealerKind::Repair, attempt));
        }
        Err(match grade {
            Some(grade) => DealError::GradeNotFound { grade, repaired },
            None => DealError::Exhausted { attempts, repaired },
        })
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { settings, options, .. } = self;
        f.debug_struct("Dealer")
            .field("settings", settings)
            .field("options", options)
            .finish_non_exhaustive()
    }
}

fn is_classic_size(settings: &Settings) -> bool {
    Limits::DEFAULT.check_size(settings.width(), settings.height()).is_ok()
}

impl Settings {
    /// The field of these settings, opened at `first`. For many fields, keep a [`Dealer`].
    ///
    /// # Errors
    /// As [`Dealer::deal`].
    pub fn deal(&self, first: Cell) -> Result<Deal, DealError> {
        Dealer::new(self).deal(self.seed(), first)
    }
}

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
