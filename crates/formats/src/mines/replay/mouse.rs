//! From buttons to moves, by the rules of the ranked programs.

use jirai_core::{ByButton, Cell, Clicks, Game, Limits, Move, Status, Tile};

use super::tape::{Action, Event, Tape};
use crate::mines::{Contents, FileError};

struct Mouse<'a> {
    tape: &'a Tape,
    game: Game,
    clicks: Clicks,
    is_left_held: bool,
    is_right_held: bool,
    /// The left button is held after a chord, so its release opens nothing.
    is_spent: bool,
    /// The right button went down on no covered cell, so it may be the start of a chord.
    is_idle: bool,
}

pub(super) fn play(tape: Tape, limits: Limits) -> Result<Contents, FileError> {
    let damaged = |problem: String| FileError::damaged(tape.form, problem);
    let bbbv = tape.layout.bbbv();
    if let Some(stated) = tape.stated_bbbv.filter(|&stated| stated != bbbv) {
        return Err(damaged(format!("it says 3BV {stated}, and its mines give {bbbv}")));
    }
    if tape.cell_size == 0 {
        return Err(damaged("its cells are 0 pixels wide".to_owned()));
    }
    let (clicks, [is_left_held, is_right_held, is_spent, is_idle]) = Default::default();
    let game = Game::from_layout(tape.layout.clone());
    let mut mouse =
        Mouse { tape: &tape, game, clicks, is_left_held, is_right_held, is_spent, is_idle };
    mouse.follow_all(limits)?;
    let Mouse { game, mut clicks, .. } = mouse;
    match (game.status(), tape.stated_win) {
        (Status::Ready, _) => return Err(damaged("no click opens a cell".to_owned())),
        (Status::Playing | Status::Lost, Some(true)) => {
            return Err(damaged("it says that it was won, and its clicks do not win".to_owned()));
        }
        (Status::Won, Some(false)) => {
            return Err(damaged("it says that it was lost, and its clicks win".to_owned()));
        }
        _ => {}
    }
    clicks.mines_may_move = tape.mines_may_move;
    Ok(Contents::Replay { record: game.record(), clicks })
}

impl Mouse<'_> {
    fn follow_all(&mut self, limits: Limits) -> Result<(), FileError> {
        let (mut start, mut last_on_board) = (None, None::<Event>);
        for &event in &self.tape.events {
            let cell = self.cell_at(event);
            self.follow(event.action, cell)?;
            limits.check_moves(self.game.moves().len())?;
            if self.game.status() != Status::Ready {
                let seconds = (event.millis - *start.get_or_insert(event.millis)) as f64 / 1000.0;
                if seconds < self.clicks.seconds {
                    let problem =
                        format!("its clock runs backwards after {} s", self.clicks.seconds);
                    return Err(FileError::damaged(self.tape.form, problem));
                }
                self.clicks.seconds = seconds;
                if let Some(last) = cell.and_then(|_| last_on_board.replace(event)) {
                    let (across, down) = (f64::from(event.x - last.x), f64::from(event.y - last.y));
                    let pixels = (across * across + down * down).sqrt();
                    self.clicks.path += pixels * 16.0 / f64::from(self.tape.cell_size);
                }
            } else if self.game.view().mines_left() == self.tape.layout.mine_count() as i32 {
                // Until the start, clicks count only while a flag stands.
                self.clicks.counts = ByButton::default();
                if !self.game.moves().is_empty() {
                    self.game = Game::from_layout(self.tape.layout.clone());
                }
            }
            self.clicks.times.resize(self.game.moves().len(), self.clicks.seconds);
            if self.game.status().is_over() {
                break;
            }
        }
        Ok(())
    }

    fn cell_at(&self, Event { x, y, .. }: Event) -> Option<Cell> {
        let along = |pixels: i32| Some(u32::try_from(pixels).ok()? / self.tape.cell_size);
        self.tape.layout.board().cell(along(y)?, along(x)?)
    }

    fn follow(&mut self, action: Action, cell: Option<Cell>) -> Result<(), FileError> {
        let tile = cell.and_then(|cell| self.game.view().position().tile(cell));
        match action {
            Action::OtherPress if self.is_left_held => self.is_right_held = true,
            Action::LeftPress | Action::OtherPress => self.is_left_held = true,
            Action::LeftRelease if self.is_left_held => {
                let was_spent = std::mem::take(&mut self.is_spent);
                self.is_left_held = false;
                if self.is_right_held {
                    self.release_both(cell);
                } else if !was_spent {
                    self.clicks.counts.lefts += 1;
                    self.play(Move::Reveal, cell.filter(|_| tile == Some(Tile::Covered)));
                }
            }
            Action::RightPress if self.is_left_held => self.is_right_held = true,
            Action::RightPress | Action::EarlyFlag => {
                self.is_right_held |= action == Action::RightPress;
                self.clicks.counts.rights += 1;
                match tile {
                    Some(Tile::Flag) if self.tape.has_question_marks => {
                        return Err(self.tape.unsupported("question marks"));
                    }
                    // Our marks go by way of a question mark.
                    Some(Tile::Flag) => (0..2).for_each(|_| self.play(Move::Mark, cell)),
                    Some(Tile::Covered) => self.play(Move::Mark, cell),
                    _ => self.is_idle = true,
                }
            }
            Action::RightRelease if self.is_right_held => {
                self.is_right_held = false;
                if self.is_left_held {
                    self.release_both(cell);
                    self.is_spent = true;
                }
                self.is_idle = false;
            }
            Action::MiddleRelease => self.chord(cell),
            _ => {}
        }
        Ok(())
    }

    fn release_both(&mut self, cell: Option<Cell>) {
        if std::mem::take(&mut self.is_idle) {
            self.clicks.counts.rights = self.clicks.counts.rights.saturating_sub(1);
        }
        self.chord(cell);
    }

    fn chord(&mut self, cell: Option<Cell>) {
        let cell = cell.filter(|_| self.game.status() != Status::Ready);
        self.clicks.counts.doubles += u32::from(cell.is_some());
        self.play(Move::Chord, cell);
    }

    /// A click that the rules refuse does nothing.
    fn play(&mut self, kind: fn(Cell) -> Move, cell: Option<Cell>) {
        let _ = cell.map(|cell| self.game.play(kind(cell)));
    }
}
