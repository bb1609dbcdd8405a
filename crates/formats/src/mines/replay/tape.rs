//! What every form of replay comes down to: a layout, and what the mouse did.

use jirai_core::{Board, Grid, Layout, Limits};

use crate::mines::FileError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Move,
    LeftPress,
    LeftRelease,
    RightPress,
    RightRelease,
    MiddlePress,
    MiddleRelease,
    /// A flag that was set before the start.
    EarlyFlag,
    /// Whichever of left and right is up goes down.
    OtherPress,
}

impl Action {
    /// In the order of their codes in EVF and RMV, from 1.
    pub(super) const ALL: [Self; 9] = [
        Self::Move,
        Self::LeftPress,
        Self::LeftRelease,
        Self::RightPress,
        Self::RightRelease,
        Self::MiddlePress,
        Self::MiddleRelease,
        Self::EarlyFlag,
        Self::OtherPress,
    ];
}

/// `x` and `y` are pixels from the board's top left.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) millis: i64,
    pub(super) action: Action,
    pub(super) x: i32,
    pub(super) y: i32,
}

pub(super) struct Tape {
    pub(super) form: &'static str,
    pub(super) layout: Layout,
    pub(super) cell_size: u32,
    pub(super) events: Vec<Event>,
    pub(super) has_question_marks: bool,
    pub(super) mines_may_move: bool,
    /// What the file says of itself, which shows damage that would otherwise go unseen.
    pub(super) stated_bbbv: Option<u32>,
    pub(super) stated_win: Option<bool>,
}

impl Tape {
    /// With no events yet. Each mine is a row and a column, from 0.
    pub(super) fn new(
        form: &'static str,
        (width, height): (u32, u32),
        mines: impl Iterator<Item = [u32; 2]>,
        limits: Limits,
    ) -> Result<Self, FileError> {
        let damaged = |problem: String| FileError::damaged(form, problem);
        limits.check_size(width, height)?;
        let board =
            Board::new(width, height, Grid::Square).map_err(|it| damaged(it.to_string()))?;
        let mines: Option<Vec<_>> = mines.map(|[row, col]| board.cell(row, col)).collect();
        let mines =
            mines.ok_or_else(|| damaged(format!("a mine lies off its {width}x{height} board")))?;
        Ok(Self {
            form,
            layout: Layout::new(board, mines).map_err(|error| damaged(error.to_string()))?,
            cell_size: 16,
            events: Vec::new(),
            has_question_marks: false,
            mines_may_move: false,
            stated_bbbv: None,
            stated_win: None,
        })
    }

    pub(super) fn check_mine_count(&self, stated: u32) -> Result<(), FileError> {
        match self.layout.mine_count() {
            found if found == stated => Ok(()),
            found => Err(FileError::damaged(
                self.form,
                format!("it says {stated} mines and holds {found}"),
            )),
        }
    }

    /// Takes a mode of EVF or RMV.
    pub(super) fn set_mode(&mut self, mode: u32) -> Result<(), FileError> {
        self.mines_may_move = (7..=10).contains(&mode);
        match mode {
            0..=10 => Ok(()),
            11..=16 => Err(self.unsupported("recursive chords or flags")),
            _ => Err(FileError::damaged(self.form, format!("mode {mode} is unknown"))),
        }
    }

    pub(super) const fn unsupported(&self, what: &'static str) -> FileError {
        FileError::Unsupported { form: self.form, what }
    }
}
