use alloc::sync::Arc;
use alloc::vec::Vec;

use super::game::{DealRequest, Field};
use crate::{Board, Cell, DealOptions, Game, Grid, Layout, LimitError, Limits, Move, Settings};

/// A saved game as plain data: where the field comes from, the moves, and whether help was shown.
/// [`Game::replay`] turns it back into a game.
///
/// A record gives away the answer, by its seed or its layout: it is not for the player's eyes.
///
/// | Version | Game | Field |
/// |---|---|---|
/// | 1 | what the classic dealer gives with its defaults | dealt again from the settings |
/// | 2 | the same, on the orthogonal grid | likewise |
/// | 3 | any other | stored |
///
/// Versions 1 and 2 are the saves of Jirai 0.2, and serialize to the same JSON, byte for byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Never `Classic`: such a field is dealt again.
    pub(super) field: Field,
    pub(super) moves: Vec<Move>,
    pub(super) helped: bool,
}

impl Game {
    /// The game so far, to be saved.
    pub fn record(&self) -> Record {
        let field = match &self.field {
            Field::Classic(settings, _) => Field::Undealt(DealRequest {
                settings: settings.clone(),
                options: DealOptions::default(),
            }),
            field => field.clone(),
        };
        Record { field, moves: self.moves.clone(), helped: self.view.helped() }
    }
}

impl Record {
    /// The version of the save format: 1, 2 or 3.
    pub fn version(&self) -> u32 {
        match &self.field {
            Field::Undealt(request) if request.is_classic() => {
                if request.settings.grid() == Grid::Orthogonal { 2 } else { 1 }
            }
            _ => 3,
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        match &self.field {
            Field::Undealt(DealRequest { settings, .. }) | Field::Classic(settings, _) => {
                settings.board()
            }
            Field::Dealt { layout, .. } | Field::Given(layout) => layout.board(),
        }
    }

    /// The settings, unless the game began from a layout. Beside a stored layout they are only a
    /// note, until [`ReplayOptions::with_settings`](crate::ReplayOptions::with_settings) puts them
    /// to the test.
    pub fn settings(&self) -> Option<&Settings> {
        self.field.settings()
    }

    /// The options noted with the settings; the defaults in versions 1 and 2.
    pub fn deal_options(&self) -> DealOptions {
        self.field.options()
    }

    /// The dealer noted beside a stored layout: its name and version, such as `repair-1`.
    #[cfg(feature = "serde")]
    pub(super) fn dealer(&self) -> Option<&str> {
        match &self.field {
            Field::Dealt { dealer, .. } => Some(dealer),
            _ => None,
        }
    }

    /// The layout, if it is stored.
    pub fn layout(&self) -> Option<&Layout> {
        self.field.layout().map(Arc::as_ref)
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The cell of the first reveal.
    pub fn first(&self) -> Option<Cell> {
        self.moves.iter().find(|played| matches!(played, Move::Reveal(_))).map(|first| first.cell())
    }

    /// Whether a hint or odds were shown, by the word of whoever saved the game.
    pub const fn helped(&self) -> bool {
        self.helped
    }

    /// Checks the size of the board and the number of moves, as a replay does first.
    ///
    /// # Errors
    /// The limit that is passed.
    pub fn check(&self, limits: Limits) -> Result<(), LimitError> {
        limits.check_size(self.board().width(), self.board().height())?;
        limits.check_moves(self.moves.len())
    }
}

impl DealRequest {
    /// Whether versions 1 and 2 can say all of it.
    pub(super) fn is_classic(&self) -> bool {
        self.options == DealOptions::default()
            && self.settings.mask().is_none()
            && Limits::DEFAULT.check_size(self.settings.width(), self.settings.height()).is_ok()
    }
}
