use super::generator::{Candidate, Generator};
use super::{PaperError, PaperOptions};
use crate::{Board, Budget, Cell, Grade, Layout, Position, Settings, Tile};

/// A puzzle for a pencil: some cells show clues, and exactly one layout fits them and the total.
///
/// A cell that is proved safe shows no new clue. On those terms the puzzle has exactly its
/// [grade](Self::grade), and the rules of that grade cannot solve it with any one clue left out.
///
/// ```
/// use jirai_core::{Grade, Paper, PaperOptions, Settings};
///
/// let settings = Settings::builder().with_width(8).with_height(8).with_mines(16).build()?;
/// let paper = Paper::new(&settings, PaperOptions::new().with_grade(Grade::Hard))?;
/// let odds = paper.position().odds()?;
/// assert!(odds.chances().all(|(cell, chance)| chance == f64::from(paper.layout().is_mine(cell))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paper {
    settings: Settings,
    position: Position,
    layout: Layout,
    grade: Grade,
}

impl Paper {
    /// The generator's name and version, to store beside a seed. Another generator gets another.
    pub const GENERATOR: &'static str = "paper-1";

    /// What [`new`](Self::new) may spend on all the searches of one puzzle: about ten seconds.
    pub const BUDGET: Budget = Budget::new(32 * Budget::DEFAULT.units());

    /// The puzzle of the settings' board, mines and seed. It is the same on every platform, for
    /// ever. Nothing is opened on paper, so the opening and `no_guess` play no part.
    ///
    /// # Errors
    /// A [`PaperError`] that says what can be had instead.
    pub fn new(settings: &Settings, options: PaperOptions) -> Result<Self, PaperError> {
        Self::new_within(settings, options, Self::BUDGET)
    }

    /// [`new`](Self::new) with a budget of your own, which never changes the puzzle.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn new_within(
        settings: &Settings,
        options: PaperOptions,
        budget: Budget,
    ) -> Result<Self, PaperError> {
        let (board, grade) = (settings.board(), options.grade());
        options.check(board)?;
        let found = Generator::new(settings, options, budget)
            .find()
            .map_err(|_| PaperError::OutOfBudget)?;
        let Candidate { layout, clues } = found.map_err(|best| PaperError::GradeNotFound {
            grade,
            best,
            fitting_mines: Self::fitting_mines(board),
        })?;
        let mut position = Position::new(board.clone());
        for cell in clues.into_iter().map(Cell::new) {
            position.put(cell, layout.clue(cell).map_or(Tile::Covered, Tile::Open));
        }
        if options.total() {
            position = position.with_total(layout.mine_count());
        }
        Ok(Self { settings: settings.clone(), position, layout, grade })
    }

    /// A number of mines that makes good puzzles on a board: a quarter of its cells.
    pub const fn fitting_mines(board: &Board) -> u32 {
        board.playable_count().div_ceil(4)
    }

    /// The settings that it was made from.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What is printed: the clues, and the total unless the puzzle does without.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The answer.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The weakest rules that decide every cell.
    pub const fn grade(&self) -> Grade {
        self.grade
    }
}

/// `position` is a list of rows, `total` is null if the player is not told it, and `mines` is the
/// answer.
#[cfg(feature = "serde")]
impl serde::Serialize for Paper {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use alloc::string::ToString;
        use alloc::vec::Vec;

        use serde::ser::SerializeStruct;

        let mut plain = serializer.serialize_struct("Paper", 6)?;
        plain.serialize_field("settings", &self.settings)?;
        plain.serialize_field("generator", Self::GENERATOR)?;
        plain.serialize_field("grade", &self.grade)?;
        plain
            .serialize_field("position", &self.position.to_string().lines().collect::<Vec<_>>())?;
        plain.serialize_field("total", &self.position.total())?;
        plain.serialize_field("mines", &self.layout.mines().collect::<Vec<_>>())?;
        plain.end()
    }
}
