//! The figures by which players compare fields and games.

use alloc::vec::Vec;

use super::units::Units;
use crate::field::CellSet;
use crate::{Cell, Game, Grid, Layout, Move, Tile};

const PAUSES_LISTED: usize = 3;

/// How much clicking a field takes, from [`Layout::figures`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct LayoutFigures {
    /// [3BV](Layout::bbbv).
    pub bbbv: u32,
    /// The connected groups of 0s.
    pub openings: u32,
    /// The connected groups of safe cells that neither are nor touch a 0.
    pub islands: u32,
    /// An estimate of the fewest clicks that win with flags and chords, knowing every mine.
    pub zini: u32,
    /// The same for a player who first clicks every opening, and plans chords only on open cells.
    pub human_zini: u32,
}

/// A number for reveals, one for marks, and one for chords.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ByButton<T> {
    /// Of the left button.
    pub lefts: T,
    /// Of the right button.
    pub rights: T,
    /// Of both together.
    pub doubles: T,
}

impl ByButton<u32> {
    /// All three together.
    pub const fn sum(self) -> u32 {
        self.lefts.saturating_add(self.rights).saturating_add(self.doubles)
    }
}

/// What a recording of the mouse tells of a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Clicks {
    /// Every click, whether or not it did anything.
    pub counts: ByButton<u32>,
    /// From the first reveal to the end.
    pub seconds: f64,
    /// The seconds at each move; 0 up to the first reveal.
    pub times: Vec<f64>,
    /// How far the pointer went, at 16 to a cell.
    pub path: f64,
    /// Whether the game was of a variant that moves mines to punish or forgive guesses.
    pub mines_may_move: bool,
}

/// A long wait before a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Pause {
    /// The move's place in the game, from 1. It is `move` when serialized.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub move_number: usize,
    /// The cell that it was played on.
    pub cell: Cell,
    /// The time since the move before.
    pub seconds: f64,
}

/// How fast and how sparingly a game was played, from [`Game::figures`].
///
/// A figure is `None` if it needs a clock that there was not, or would divide by 0.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Figures {
    /// From the first reveal to the end.
    pub seconds: Option<f64>,
    /// Those of the field. They serialize among the others.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub layout: LayoutFigures,
    /// The part of the 3BV that was completely opened.
    pub solved_bbbv: u32,
    /// The clicks. They serialize among the others.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub clicks: ByButton<u32>,
    /// Solved 3BV for each second.
    pub bbbv_per_second: Option<f64>,
    /// Solved 3BV for each click.
    pub ioe: Option<f64>,
    /// The share of the clicks that opened a safe cell or first flagged a mine.
    pub correctness: Option<f64>,
    /// Solved 3BV for each such click.
    pub throughput: Option<f64>,
    /// How far the pointer went, at 16 to a cell.
    pub path: Option<f64>,
    /// Seconds squared, for each solved 3BV.
    pub rqp: Option<f64>,
    /// Seconds to the power 1.7, for each solved 3BV.
    pub qg: Option<f64>,
    /// A score that is comparable across the three ranked sizes, and 0 on any other.
    pub stnb: Option<f64>,
    /// The clicks that opened no safe cell and flagged no new mine.
    pub wasted: ByButton<u32>,
    /// The right flags that no chord made use of.
    pub unused_flags: u32,
    /// The seconds that went before each kind of move.
    pub seconds_before: Option<ByButton<f64>>,
    /// The three longest waits, longest first.
    pub pauses: Vec<Pause>,
}

impl Layout {
    /// 3BV, openings, islands and ZiNi, on any grid.
    pub fn figures(&self) -> LayoutFigures {
        Units::of(self).figures()
    }
}

impl Units<'_> {
    fn figures(&self) -> LayoutFigures {
        let (bbbv, openings, islands) = (self.solved(|_| true), self.openings, self.islands());
        LayoutFigures {
            bbbv,
            openings,
            islands,
            zini: self.zini(false),
            human_zini: self.zini(true),
        }
    }
}

/// What the moves of a game add up to.
#[derive(Default)]
struct Account {
    moves: ByButton<u32>,
    effective: ByButton<u32>,
    seconds: ByButton<f64>,
    unused_flags: u32,
    pauses: Vec<Pause>,
}

impl<T> ByButton<T> {
    fn of(&mut self, played: Move, is_chord: bool) -> &mut T {
        match played {
            Move::Mark(_) => &mut self.rights,
            _ if is_chord => &mut self.doubles,
            _ => &mut self.lefts,
        }
    }
}

impl Game {
    /// The figures, once there is a field. Without `clicks`, each move counts as one click, and there
    /// is no clock. `None` too if the clicks time other moves than this game's.
    pub fn figures(&self, clicks: Option<&Clicks>) -> Option<Figures> {
        let fits = |it: &Clicks| it.times.is_empty() || it.times.len() == self.moves.len();
        let layout = self.layout().filter(|_| clicks.is_none_or(fits))?;
        let units = Units::of(layout);
        let Account { moves, effective, seconds: before, unused_flags, pauses } =
            self.account(layout, clicks.map_or(&[], |clicks| &clicks.times));
        let solved_bbbv =
            units.solved(|cell| matches!(self.view.position().tile(cell), Some(Tile::Open(_))));
        let (counts, seconds) = (clicks.map_or(moves, |it| it.counts), clicks.map(|it| it.seconds));
        let (figures, solved) = (units.figures(), f64::from(solved_bbbv));
        let ratio = |above: f64, below: f64| (below > 0.0).then(|| above / below);
        let qg = seconds.and_then(|seconds| ratio(libm::pow(seconds, 1.7), solved));
        let score = stnb_factor(layout) * libm::sqrt(solved / f64::from(figures.bbbv));
        Some(Figures {
            seconds,
            layout: figures,
            solved_bbbv,
            clicks: counts,
            bbbv_per_second: seconds.and_then(|seconds| ratio(solved, seconds)),
            ioe: ratio(solved, counts.sum().into()),
            correctness: ratio(effective.sum().into(), counts.sum().into()),
            throughput: ratio(solved, effective.sum().into()),
            path: clicks.map(|clicks| clicks.path),
            rqp: seconds.and_then(|seconds| ratio(seconds * seconds, solved)),
            qg,
            stnb: qg.and_then(|qg| ratio(score, qg)),
            wasted: ByButton {
                lefts: counts.lefts.saturating_sub(effective.lefts),
                rights: counts.rights.saturating_sub(effective.rights),
                doubles: counts.doubles.saturating_sub(effective.doubles),
            },
            unused_flags,
            seconds_before: clicks.map(|_| before),
            pauses,
        })
    }

    fn account(&self, layout: &Layout, times: &[f64]) -> Account {
        let (board, mut account) = (layout.board(), Account::default());
        let (mut game, mut changed) = (Self::start(self.field.clone()), Vec::new());
        let [mut flagged, mut used] = [(); 2].map(|()| CellSet::new(board.cell_count()));
        for (index, &played) in self.moves.iter().enumerate() {
            let (cell, safe_left) = (played.cell(), game.view.safe_left());
            let is_chord = !matches!(played, Move::Mark(_)) && !game.view.can_open(cell);
            if is_chord {
                board.neighbours(cell).for_each(|near| _ = used.insert(near));
            }
            changed.clear();
            // Each move was played once already, so it cannot be refused.
            let _ = game.apply(played, &mut changed);
            let is_flag = game.view.position().tile(cell) == Some(Tile::Flag);
            let is_effective = game.view.safe_left() < safe_left
                || is_flag && layout.is_mine(cell) && flagged.insert(cell);
            *account.moves.of(played, is_chord) += 1;
            *account.effective.of(played, is_chord) += u32::from(is_effective);
            if let Some(&[earlier, now]) = times.get(index.saturating_sub(1)..=index) {
                // Times are whole milliseconds, which a difference of floats would blur.
                let seconds = libm::round((now - earlier) * 1000.0) / 1000.0;
                let sum = account.seconds.of(played, is_chord);
                *sum = libm::round((*sum + seconds) * 1000.0) / 1000.0;
                let place = account.pauses.partition_point(|longer| longer.seconds >= seconds);
                if seconds > 0.0 {
                    account.pauses.insert(place, Pause { move_number: index + 1, cell, seconds });
                    account.pauses.truncate(PAUSES_LISTED);
                }
            }
        }
        account.unused_flags = flagged.iter().filter(|&flag| !used.contains(flag)).count() as u32;
        account
    }
}

fn stnb_factor(layout: &Layout) -> f64 {
    let board = layout.board();
    match (board.width(), board.height(), layout.mine_count()) {
        _ if board.grid() != Grid::Square || !board.is_rectangle() => 0.0,
        (8, 8, 10) => 36.0,
        (16, 16, 40) => 162.0,
        (30, 16, 99) => 435.0,
        _ => 0.0,
    }
}
