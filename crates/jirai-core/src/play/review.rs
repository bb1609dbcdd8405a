//! Looking back over a game: where the player took a chance, and whether a loss was their fault.

use alloc::vec::Vec;
use core::fmt;

use crate::solve::{Knowledge, Meter};
use crate::{Budget, Cell, Clicks, Figures, Game, Hint, Move, SolveError, Status, Tile};

/// A guess is risky if its safety is further than this below the best guess's.
const TOLERANCE: f64 = 0.05;

/// How a game ended, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Verdict {
    /// Every safe cell is open.
    Won,
    /// The game is not over.
    Unfinished,
    /// The fatal move opened a proved mine, or a safe cell could be proved.
    Mistake,
    /// A guess was needed, but this one was over 5 points less safe than the best.
    Risky,
    /// A guess was needed, and this was a fair one.
    Unlucky,
}

impl Verdict {
    /// The name used in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::Mistake => "mistake",
            Self::Risky => "risky",
            Self::Unlucky => "unlucky",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Which mistake lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Mistake {
    /// The cell could be proved a mine.
    CertainMine,
    /// A chord trusted a wrong flag.
    WrongFlag,
    /// It was a guess, while another cell could be proved safe.
    NeedlessGuess,
}

/// A reveal or a chord that could not be proved safe.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Risk {
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    number: usize,
    cell: Cell,
    chord: bool,
    safety: f64,
    best: Cell,
    best_safety: f64,
}

impl Risk {
    /// The move's place in the game, from 1. It is `move` when serialized.
    pub const fn move_number(&self) -> usize {
        self.number
    }

    /// The cell that it was played on: for a chord, the clue.
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// Whether it opened the cells around a clue.
    pub const fn is_chord(&self) -> bool {
        self.chord
    }

    /// The chance that all it opened was safe.
    pub const fn safety(&self) -> f64 {
        self.safety
    }

    /// The cell that [`Position::best`](crate::Position::best) would have guessed or, if any was
    /// safe, the nearest safe one. For a fatal mistake whose proof shows safe cells, it is of those.
    pub const fn best(&self) -> Cell {
        self.best
    }

    /// That cell's safety: 1 if it could be proved safe.
    pub const fn best_safety(&self) -> f64 {
        self.best_safety
    }

    /// What the move would be called if it lost the game.
    pub fn verdict(&self) -> Verdict {
        if self.safety == 0.0 || self.best_safety == 1.0 {
            Verdict::Mistake
        } else if self.best_safety - self.safety > TOLERANCE + 1e-9 {
            Verdict::Risky
        } else {
            Verdict::Unlucky
        }
    }
}

/// A game's verdict, the chances that were taken in it, and its figures.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Review {
    verdict: Verdict,
    risks: Vec<Risk>,
    mistake: Option<Mistake>,
    proof: Option<Hint>,
    figures: Option<Figures>,
    mines_may_move: bool,
}

impl Review {
    /// How the game ended.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// In the order of play; in a lost game the last is the fatal move, unless the field had no
    /// safe cell. A first reveal that hit no mine is not among them.
    pub fn risks(&self) -> &[Risk] {
        &self.risks
    }

    /// Which mistake it was, if that is the verdict.
    pub const fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// For a mistake, a hint on the position [before the loss](Game::before_loss): why the fatal cell
    /// was a mine or, if it was in doubt, why the last risk's [best](Risk::best) cell was safe.
    pub const fn proof(&self) -> Option<&Hint> {
        self.proof.as_ref()
    }

    /// The game's figures, once it has a field.
    pub const fn figures(&self) -> Option<&Figures> {
        self.figures.as_ref()
    }

    /// Whether the game was of a variant that moves mines. Its safeties and its verdict are then
    /// those that the same moves would have in a classic game.
    pub const fn mines_may_move(&self) -> bool {
        self.mines_may_move
    }

    /// Takes the figures from a recording of the game that was reviewed.
    #[must_use]
    pub fn with_clicks(self, game: &Game, clicks: &Clicks) -> Self {
        Self { figures: game.figures(Some(clicks)), mines_may_move: clicks.mines_may_move, ..self }
    }
}

impl Game {
    /// Judges each reveal and chord by what could be known before it. Flags are not believed.
    ///
    /// # Errors
    /// [`SolveError::OutOfBudget`] if proving takes more than [`Budget::DEFAULT`] in all.
    pub fn review(&self) -> Result<Review, SolveError> {
        self.review_within(Budget::DEFAULT)
    }

    /// [`review`](Self::review) with a budget of your own.
    ///
    /// # Errors
    /// As [`review`](Self::review).
    pub fn review_within(&self, budget: Budget) -> Result<Review, SolveError> {
        let (board, mut game) = (self.view.board(), Self::start(self.field.clone()));
        let mut knowledge = Knowledge::new(board, self.view.mine_count());
        let (meter, mut risks, mut changed) = (&mut Meter::new(budget), Vec::new(), Vec::new());
        for (number, &played) in (1..).zip(&self.moves) {
            let is_fatal = number == self.moves.len() && self.status() == Status::Lost;
            if game.status() == Status::Playing || is_fatal {
                let judged = knowledge.judge(played.cell(), &game.opened_by(played), budget, meter);
                let judged = judged.map_err(|_| SolveError::OutOfBudget { budget })?;
                risks.extend(judged.map(|(safety, best)| {
                    let (cell, best_safety) = (played.cell(), best.safety());
                    let chord = !game.view.can_open(cell);
                    Risk { number, cell, chord, safety, best: best.cell(), best_safety }
                }));
            }
            changed.clear();
            // Each move was played once already, so it cannot be refused.
            let _ = game.apply(played, &mut changed);
            for &cell in &changed {
                if let Some(Tile::Open(clue)) = game.view.position().tile(cell) {
                    knowledge.open(cell, clue);
                }
            }
        }
        let verdict = match (self.status(), risks.last()) {
            (Status::Won, _) => Verdict::Won,
            (Status::Lost, Some(fatal)) => fatal.verdict(),
            // Every cell held a mine.
            (Status::Lost, None) => Verdict::Mistake,
            _ => Verdict::Unfinished,
        };
        let is_mistake = verdict == Verdict::Mistake;
        let safe = risks.last().filter(|fatal| fatal.best_safety == 1.0).map(Risk::best);
        let proof = if is_mistake { self.hint_before_loss(safe, budget)? } else { None };
        // The proof of a mine may show safe cells on the way, though not the nearest.
        if let (Some(fatal), Some(proof)) = (risks.last_mut(), &proof) {
            let proved = proof.safe().iter().copied();
            fatal.best = board.nearest(fatal.cell, proved).unwrap_or(fatal.best);
        }
        let was_certain =
            |hint: &Hint| hint.mines().iter().any(|&mine| self.view.exploded() == Some(mine));
        let mistake = is_mistake.then(|| match risks.last() {
            Some(fatal) if fatal.chord => Mistake::WrongFlag,
            _ if proof.as_ref().is_some_and(was_certain) => Mistake::CertainMine,
            _ => Mistake::NeedlessGuess,
        });
        let figures = self.figures(None);
        Ok(Review { verdict, risks, mistake, proof, figures, mines_may_move: false })
    }

    /// Why the fatal cell was a mine or, if it was in doubt, why `safe` was safe.
    fn hint_before_loss(
        &self,
        safe: Option<Cell>,
        budget: Budget,
    ) -> Result<Option<Hint>, SolveError> {
        let (Some(before), Some(&last)) = (self.before_loss(), self.moves.last()) else {
            return Ok(None);
        };
        let position = before.view.position();
        for cell in before.opened_by(last) {
            if self.layout().is_some_and(|layout| layout.is_mine(cell))
                && let Some(hint) = position.hint_for_within(cell, budget)?
            {
                return Ok(Some(hint));
            }
        }
        safe.map_or(Ok(None), |cell| position.hint_for_within(cell, budget))
    }

    /// The cells that a move would open, but for those that a 0 then opens.
    fn opened_by(&self, next: Move) -> Vec<Cell> {
        let around = self.view.board().neighbours(next.cell());
        match next {
            Move::Mark(_) => Vec::new(),
            _ if self.view.can_open(next.cell()) => Vec::from([next.cell()]),
            _ => around.filter(|&cell| self.view.can_open(cell)).collect(),
        }
    }
}
