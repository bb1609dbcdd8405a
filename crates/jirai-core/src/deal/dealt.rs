use super::classic::is_classic_size;
use super::options::DEFAULT_ATTEMPTS;
use super::{DealOptions, DealerKind};
use crate::{Autoplay, Cell, Effort, Layout, Settings};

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
