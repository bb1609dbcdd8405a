use core::fmt;

use seeded_rng::Mulberry32;

use super::classic::{deal_small, is_classic_size, suits_small};
use super::dealing::Dealing;
use super::deck::Deck;
use super::options::{DEFAULT_ATTEMPTS, check_attempts};
use super::{DealError, DealOptions, DealerKind};
use crate::field::{Frame, Tiny};
use crate::sweep::Sweep;
use crate::{Autoplay, Cell, Effort, Grade, Layout, Opening, Settings};

/// Other processors gain nothing by [`Tiny`], and a web page would have to load it.
const IS_64_BIT: bool = usize::BITS == 64;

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
    frame: Option<Frame>,
    tiny_frame: Option<Frame<Tiny>>,
    /// Made when a candidate first needs it.
    sweep: Option<Sweep>,
}

impl Dealer {
    /// A dealer with the default options. The seed in `settings` is not used.
    pub fn new(settings: &Settings) -> Self {
        let (settings, options) = (settings.clone(), DealOptions::new());
        let frame = Frame::of(settings.board());
        let tiny_frame = IS_64_BIT.then(|| Frame::of(settings.board())).flatten();
        Self { settings, options, deck: Deck::default(), frame, tiny_frame, sweep: None }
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
        self.deal_with_progress(seed, first, |_| {})
    }

    /// [`deal`](Self::deal), for fields so dense that it may take seconds. Before each pass of the
    /// repair dealer, `progress` is told what share of its passes is spent: at 1 it gives up.
    ///
    /// # Errors
    /// As [`deal`](Self::deal).
    pub fn deal_with_progress(
        &mut self,
        seed: u32,
        first: Cell,
        mut progress: impl FnMut(f64),
    ) -> Result<Deal, DealError> {
        self.deck.prepare(&self.settings, first)?;
        let (dealer, attempt) = self.find_mines(seed, first, &mut progress)?;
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
    fn find_mines(
        &mut self,
        seed: u32,
        first: Cell,
        progress: &mut dyn FnMut(f64),
    ) -> Result<(DealerKind, u32), DealError> {
        let Self { settings, options, deck, frame, tiny_frame, sweep } = self;
        let (attempts, repaired, grade) = (options.attempts(), options.repair(), options.grade());
        if !settings.no_guess() && grade.is_none() {
            deck.draw(settings.mines(), &mut Mulberry32::new(seed));
            return Ok((DealerKind::Classic, 0));
        }
        let (first, is_classic) = (first.number(), is_classic_size(settings) || !repaired);
        let frame = frame.as_ref().filter(|_| suits_small(*options));
        let wanted = (seed, settings.mines(), first);
        let attempt = frame.and_then(|frame| match tiny_frame {
            Some(tiny) if IS_64_BIT => deal_small(tiny, deck, *options, wanted),
            _ => deal_small(frame, deck, *options, wanted),
        });
        if let Some(attempt) = attempt {
            return Ok((DealerKind::Classic, attempt));
        }
        let sweep = sweep.get_or_insert_with(|| Sweep::new(settings.board()));
        let mut dealing = Dealing { settings, options: *options, first, deck, sweep };
        if is_classic
            && frame.is_none()
            && let Some(attempt) = dealing.deal_classic(seed)
        {
            return Ok((DealerKind::Classic, attempt));
        }
        if repaired && let Some(attempt) = dealing.deal_repaired(seed, progress) {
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

impl Settings {
    /// The field of these settings, opened at `first`. For many fields, keep a [`Dealer`].
    ///
    /// # Errors
    /// As [`Dealer::deal`].
    pub fn deal(&self, first: Cell) -> Result<Deal, DealError> {
        Dealer::new(self).deal(self.seed(), first)
    }
}
