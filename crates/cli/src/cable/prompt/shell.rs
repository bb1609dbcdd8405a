//! Carries out the prompt's commands, and words the replies.

use std::io::Write;
use std::path::Path;

use asobi_draw::PlainText;
use asobi_draw::cable::{CableText, CableWords};
use asobi_draw::{Language, say};
use asobi_formats::cable::Level;
use cable_core::{Board, Budget, Cell, HintError, Piece, Routings, Settings};

use super::command::Command;
use super::edited_level::EditedLevel;
use super::manual;
use crate::cable::{file, solve, view};
use crate::failure::Outcome;
use crate::output::Look;
use crate::seed;

/// A larger board fits no screen, so it is drawn only when asked for.
const MOST_CELLS_REDRAWN: usize = 32 * 32;
const USUAL_SIDE: u32 = 8;

pub(super) struct Shell {
    pub(super) edited: EditedLevel,
    look: Look,
    budget: Budget,
    reply: Vec<u8>,
}

impl Shell {
    pub(super) fn new(level: Level, look: Look, budget: Budget) -> Self {
        Self { edited: EditedLevel::new(level), look, budget, reply: Vec::new() }
    }

    pub(super) fn greeting(&mut self) -> Outcome<Vec<u8>> {
        self.introduce()?;
        Ok([std::mem::take(&mut self.reply), self.saying(|it| say!(it, cable::WELCOME))].concat())
    }

    pub(super) fn saying(&self, phrase: fn(Language) -> &'static str) -> Vec<u8> {
        format!("{}\n", phrase(self.look.language)).into_bytes()
    }

    /// What to print. A command that fails has changed nothing.
    pub(super) fn run(&mut self, command: Command) -> Outcome<Vec<u8>> {
        let outcome = self.carry_out(command);
        let reply = std::mem::take(&mut self.reply);
        outcome.map(|()| reply)
    }

    fn carry_out(&mut self, command: Command) -> Outcome {
        match command {
            Command::Turn(turn) => self.edited.edit(|board| board.turn(turn.cell(), turn.by()))?,
            Command::Lock(cell) => self.edited.set_lock(cell, true)?,
            Command::Unlock(Some(cell)) => self.edited.set_lock(cell, false)?,
            Command::Unlock(None) => self.edited.restart(self.edited.board().clone()),
            Command::Set(cell, tile) => self.edited.edit(|board| board.set_tile(cell, tile))?,
            Command::Endpoint(cable, end, to) => {
                self.edited.edit(|board| board.set_endpoint(cable, end, to))?
            }
            Command::Resize { rows, cols } => {
                self.edited.open(self.edited.level().with_board(Board::empty(rows, cols)?));
            }
            Command::Reset => self.edited.reset()?,
            Command::Undo => self.edited.undo()?,
            Command::Answer => {
                let routing =
                    self.edited.board().routing_within(self.budget)?.ok_or(HintError::NoRouting)?;
                self.edited.replace_board(routing.solved().clone());
            }
            Command::Scramble(seed) => self.scramble(seed)?,
            Command::Import(path) => return self.import(&path),
            Command::New { settings, seed } => return self.generate(settings, seed),
            Command::Summary => return self.summarise(),
            Command::Draw(format) => {
                self.look.format = format;
                return self.draw(None);
            }
            Command::Pieces => return self.list_pieces(),
            Command::Export(syntax) => {
                return Ok(self
                    .reply
                    .write_all(self.edited.level().write_pretty(syntax)?.as_bytes())?);
            }
            Command::Save(path) => return self.save(&path),
            Command::Hint => return self.hint(),
            Command::Analyse => return self.analyse(),
            Command::Help => return Ok(manual::write_help(&mut self.reply, self.look.language)?),
            Command::Quit => return Ok(()),
        }
        self.show_change()
    }

    fn words(&self) -> CableWords {
        CableWords::new(self.look.language)
    }

    fn fits_a_screen(&self) -> bool {
        self.edited.board().tiles().len() <= MOST_CELLS_REDRAWN
    }

    fn draw(&mut self, highlight: Option<Cell>) -> Outcome {
        let picture = view::styled(CableText::new(self.edited.board()), self.look);
        let picture = picture.with_locks(self.edited.locks());
        let picture = highlight.map_or(picture, |cell| picture.with_highlight(cell));
        Ok(write!(self.reply, "{picture}")?)
    }

    fn summarise(&mut self) -> Outcome {
        self.draw(None)?;
        view::write_status(&mut self.reply, self.edited.board(), self.look)
    }

    fn show_change(&mut self) -> Outcome {
        if self.fits_a_screen() {
            return self.summarise();
        }
        view::write_status(&mut self.reply, self.edited.board(), self.look)
    }

    fn introduce(&mut self) -> Outcome {
        view::write_heading(&mut self.reply, &self.edited.level(), self.look)?;
        self.show_change()
    }

    fn import(&mut self, path: &Path) -> Outcome {
        self.edited.open(file::load(path)?);
        self.edited.mark_safe();
        self.introduce()
    }

    fn save(&mut self, path: &Path) -> Outcome {
        file::save(path, &self.edited.level())?;
        self.edited.mark_safe();
        let saved = say!(self.look.language, cable::SAVED);
        Ok(writeln!(self.reply, "{saved} {}", PlainText::new(&path.to_string_lossy()))?)
    }

    /// With no settings, another level like this one if it was generated, or else a medium 8×8.
    fn generate(&mut self, settings: Option<Settings>, seed: Option<u32>) -> Outcome {
        let board = self.edited.board();
        let settings = match (settings, board.origin()) {
            (Some(settings), _) => settings,
            (None, Some(origin)) => {
                Settings::new(board.rows(), board.cols())?.with_difficulty(origin.difficulty())?
            }
            (None, None) => Settings::new(USUAL_SIDE, USUAL_SIDE)?,
        };
        let seed = seed.map_or_else(seed::drawn, Ok)?;
        self.edited.open(Level::new(settings.with_seed(seed).generate()));
        self.introduce()
    }

    fn scramble(&mut self, seed: Option<u32>) -> Outcome {
        let seed = seed.map_or_else(seed::drawn, Ok)?;
        self.edited.restart(self.edited.board().scrambled(seed)?);
        Ok(writeln!(self.reply, "{} {seed}", say!(self.look.language, cable::SCRAMBLED))?)
    }

    fn hint(&mut self) -> Outcome {
        let words = self.words();
        let Some(turn) = self.edited.board().hint_within(self.budget)? else {
            return Ok(writeln!(self.reply, "{}", words.solved())?);
        };
        if self.fits_a_screen() {
            self.draw(Some(turn.cell()))?;
        }
        let (command, cell) = ("r".repeat(turn.by().quarters().into()), turn.cell());
        let place = format!("{} {}", cell.row(), cell.col());
        let is_locked = self.edited.locks().contains(&cell);
        let first = if is_locked { format!("unlock {place} → ") } else { String::new() };
        Ok(writeln!(self.reply, "{} ({first}{command} {place})", words.hint(turn))?)
    }

    /// The only routing is not given away; two are shown, since that is a fault to mend.
    fn analyse(&mut self) -> Outcome {
        let (words, routings) = (self.words(), self.edited.board().routings_within(self.budget)?);
        writeln!(self.reply, "{}", words.routings(&routings))?;
        match &routings {
            Routings::None => Ok(()),
            Routings::Several(first, second) if self.fits_a_screen() => {
                solve::write_both(&mut self.reply, [first, second], self.look)
            }
            Routings::One(first) | Routings::Several(first, _) => {
                Ok(writeln!(self.reply, "{}", words.measure(first.measure()))?)
            }
        }
    }

    fn list_pieces(&mut self) -> Outcome {
        let words = self.words();
        Piece::ALL
            .iter()
            .try_for_each(|&piece| Ok(writeln!(self.reply, "{piece:15}{}", words.piece(piece))?))
    }
}
