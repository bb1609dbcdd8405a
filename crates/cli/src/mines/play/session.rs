//! One sitting: the game, the cursor, the help that is showing, and what there is to say.

use asobi_draw::{Ink, Language, PlainText, say};
use jirai_core::{
    Best, Board, Budget, Cell, DealOptions, Dealer, Effort, Filter, Game, Move, Odds, Settings,
    Status, Tile, Unavailable,
};

use super::clock::Clock;
use super::cursor::Cursor;
use super::keys::{Command, Touch};
use super::notice;
use super::saver::Saver;
use crate::failure::{Failure, Outcome};
use crate::mines::hint::Help;
use crate::mines::odds::safest;
use crate::mines::review;
use crate::seed;

/// Work on a board of more cells than this can take long enough to notice.
const SLOW_CELLS: u32 = 50_000;

pub(super) struct Session {
    game: Game,
    /// For the next field. A game forgets options that its own field did not need.
    options: DealOptions,
    filter: Option<Filter>,
    saver: Option<Saver>,
    /// Why the last save failed, until one succeeds.
    unsaved: Option<String>,
    language: Language,
    clock: Clock,
    /// Whether the game began in this sitting.
    is_timed: bool,
    /// How many moves there were before each key that played any: a key may play two marks.
    undo_points: Vec<usize>,
    cursor: Cursor,
    help: Option<Help>,
    odds: Option<Odds>,
    /// The game and its help in words, kept because a large board takes long to put so.
    state: String,
    /// The answer to the last key, said instead until the next.
    notice: Option<String>,
    /// The last key, if it would give up the game and so must be pressed again.
    unconfirmed: Option<Command>,
}

impl Session {
    pub(super) fn new(
        game: Game,
        options: DealOptions,
        saver: Option<Saver>,
        language: Language,
    ) -> Self {
        let board = game.view().board();
        let start = game.settings().map_or(board.centre(), Settings::usual_first);
        let last_played = game.moves().last().map_or(start, |last| last.cell());
        let (cursor, mut clock) = (Cursor::new(board, last_played), Clock::default());
        clock.set_running(game.status() == Status::Playing);
        let (filter, unsaved, undo_points, help, odds, state, notice, unconfirmed) =
            Default::default();
        let is_timed = game.moves().len() <= 1;
        let mut session = Self {
            game,
            options,
            filter,
            saver,
            unsaved,
            language,
            clock,
            is_timed,
            undo_points,
            cursor,
            help,
            odds,
            state,
            notice,
            unconfirmed,
        };
        session.restate();
        session
    }

    /// Has each new field chosen by the filter, and opened where this one was.
    pub(super) const fn set_filter(&mut self, filter: Option<Filter>) {
        self.filter = filter;
    }

    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) const fn board(&self) -> &Board {
        self.game.view().board()
    }

    pub(super) const fn language(&self) -> Language {
        self.language
    }

    /// The one that the `l` key turns to.
    pub(super) fn next_language(&self) -> Language {
        let mut from_ours = Language::ALL.iter().skip_while(|&&other| other != self.language);
        *from_ours.nth(1).unwrap_or(&Language::ALL[0])
    }

    pub(super) const fn clock(&self) -> Clock {
        self.clock
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor.cell()
    }

    pub(super) const fn help(&self) -> Option<&Help> {
        self.help.as_ref()
    }

    pub(super) const fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()
    }

    /// What to say under the board.
    pub(super) fn message(&self) -> String {
        self.with_warning(self.notice.as_ref().unwrap_or(&self.state).clone())
    }

    /// The message without a hint's earlier steps, for when there is no room for all of it.
    pub(super) fn gist(&self) -> String {
        let (None, Some(Help { hint: Some(hint), guess })) = (&self.notice, &self.help) else {
            return self.message();
        };
        let mut lines = self.state.lines();
        if guess.is_some() {
            return self.with_warning(lines.take(1).collect());
        }
        let wrong_flags = if hint.wrong_flags().is_empty() { None } else { lines.next() };
        self.with_warning(wrong_flags.into_iter().chain(lines.last()).collect::<Vec<_>>().join(" "))
    }

    fn with_warning(&self, message: String) -> String {
        let Some(cause) = &self.unsaved else { return message };
        format!("{}: {}\n{message}", say!(self.language, mines::NOT_SAVED), PlainText::new(cause))
    }

    fn restate(&mut self) {
        let language = self.language;
        self.state = match (&self.help, &self.odds) {
            (Some(help), _) => help.text(self.game.view().position(), language),
            (None, Some(odds)) => safest(odds, self.board(), language),
            (None, None) => {
                notice::of_game(&self.game, self.is_timed.then_some(self.clock), language)
            }
        };
        if self.game.status() == Status::Lost && self.board().cell_count() <= SLOW_CELLS {
            let verdict = self.review().lines().take(1).collect::<String>();
            self.state = format!("{}\n{verdict}", self.state);
        }
    }

    pub(super) fn review(&self) -> String {
        match self.game.review() {
            Ok(review) => review::told(&self.game, &review, self.language, Ink::Plain),
            Err(error) => notice::unsolved(&error, self.language),
        }
    }

    /// Puts up a word of patience if the command may be slow, and tells whether it did.
    pub(super) fn announce(&mut self, command: Command) -> bool {
        let thinks = match command {
            Command::Touch(Touch::Reveal) | Command::Click { touch: Touch::Reveal, .. } => {
                self.game.layout().is_none()
            }
            Command::Hint | Command::Best | Command::Odds | Command::Review | Command::Undo => {
                self.board().cell_count() > SLOW_CELLS
            }
            _ => false,
        };
        if thinks {
            self.tell(say!(self.language, mines::WORKING));
        }
        thinks
    }

    pub(super) fn obey(&mut self, command: Command) -> Outcome {
        self.notice = None;
        let confirmed = self.unconfirmed.take() == Some(command);
        let abandons = self.game.status() == Status::Playing && !confirmed;
        match command {
            Command::Step { right, down } => {
                self.cursor.step(self.game.view().board(), right, down)
            }
            Command::Touch(touch) => self.touch(touch),
            Command::Hint | Command::Best => self.show_help(command),
            Command::Undo => self.undo(),
            Command::Odds if self.odds.is_some() => self.odds = None,
            Command::Odds => self.show_odds(),
            Command::New | Command::Retry if abandons => {
                let key = if command == Command::New { 'n' } else { 'r' };
                self.tell(say!(self.language, mines::confirm(key)));
                self.unconfirmed = Some(command);
            }
            Command::New => self.start_another(seed::drawn()?),
            Command::Retry => self.restart(None),
            Command::Language => self.language = self.next_language(),
            Command::Dismiss => (self.help, self.odds) = (None, None),
            _ => {}
        }
        if !matches!(command, Command::Step { .. }) {
            self.restate();
        }
        Ok(())
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        self.cursor = Cursor::new(self.board(), cell);
    }

    /// Saves once more, and fails if the game is not in its file.
    pub(super) fn finish(mut self) -> Outcome {
        if !self.game.moves().is_empty() {
            self.save();
        }
        self.unsaved
            .map_or(Ok(()), |cause| Err(Failure::refused(cause).at("the game is not saved")))
    }

    fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    fn touch(&mut self, touch: Touch) {
        let (cell, view) = (self.cursor(), self.game.view());
        // A mark steps through none, flag and question mark, so a key may have to play two.
        let (next, times) = match (touch, view.position().tile(cell)) {
            (Touch::Reveal, _) => (Move::Reveal(cell), 1),
            (Touch::Chord, _) => (Move::Chord(cell), 1),
            (Touch::Flag, Some(Tile::Flag | Tile::Question))
            | (Touch::Question, Some(Tile::Covered)) => (Move::Mark(cell), 2),
            (Touch::Flag | Touch::Question, _) => (Move::Mark(cell), 1),
        };
        match (0..times).try_for_each(|_| self.game.play(next).map(drop)) {
            Ok(()) => {
                self.undo_points.push(self.game.moves().len() - times);
                self.after(next);
            }
            Err(Unavailable::Over) => {}
            Err(refusal) => self.tell(say!(self.language, mines::refused(&refusal))),
        }
    }

    fn after(&mut self, played: Move) {
        self.clock.set_running(self.game.status() == Status::Playing);
        let unflagged_as_hinted = self
            .help
            .iter()
            .flat_map(|help| &help.hint)
            .any(|hint| hint.wrong_flags().contains(&played.cell()) || hint.safe().is_empty());
        let opened = !matches!(played, Move::Mark(_));
        if opened || unflagged_as_hinted {
            self.help = None;
        }
        if opened && self.odds.take().is_some() {
            self.find_odds();
        }
        self.save();
    }

    fn show_help(&mut self, command: Command) {
        if self.game.status() != Status::Playing {
            return;
        }
        let position = self.game.view().position();
        let help = match command {
            Command::Best => position.best(Effort::Deep).map(|guess| Help { hint: None, guess }),
            _ => Help::of(position, Budget::DEFAULT),
        };
        match help {
            Ok(help) => {
                let proved =
                    help.hint.iter().flat_map(|hint| [hint.wrong_flags(), hint.safe()].concat());
                let first = proved.chain(help.guess.iter().map(Best::cell)).next();
                self.point_at(first.unwrap_or(self.cursor()));
                self.help = Some(help);
                self.game.note_help();
            }
            Err(error) => self.tell(notice::unsolved(&error, self.language)),
        }
        self.save();
    }

    fn undo(&mut self) {
        let moves = self.game.moves().len();
        let times = self.undo_points.pop().map_or(1, |earlier| moves - earlier);
        let last = self.game.moves().last().map_or(self.cursor(), |last| last.cell());
        // The field was chosen for its first cell, and another cell would deal one that was not.
        if self.filter.is_some()
            && self.game.at(moves.saturating_sub(times)).is_some_and(|at| at.layout().is_none())
        {
            return self.tell(say!(self.language, mines::refused(&Unavailable::NothingToUndo)));
        }
        match (0..times).try_for_each(|_| self.game.undo().map(drop)) {
            Ok(()) => {
                self.game = self.game.clone().with_deal_options(self.options);
                self.point_at(last);
                self.after(Move::Reveal(last));
            }
            Err(refusal) => self.tell(say!(self.language, mines::refused(&refusal))),
        }
    }

    fn show_odds(&mut self) {
        if self.game.status() == Status::Playing {
            self.help = None;
            self.find_odds();
            self.save();
        }
    }

    fn find_odds(&mut self) {
        if self.game.status() == Status::Playing {
            match self.game.odds() {
                Ok(odds) => self.odds = Some(odds),
                Err(error) => self.tell(notice::unsolved(&error, self.language)),
            }
        }
    }

    fn start_another(&mut self, seed: u32) {
        let (Some(filter), Some(settings)) = (self.filter, self.game.settings()) else {
            return self.restart(Some(seed));
        };
        let first = self.game.record().first().unwrap_or(settings.usual_first());
        let dealer = Dealer::with_options(settings, self.options).map_err(Into::into);
        match dealer.and_then(|mut dealer| dealer.seek(seed, first, filter)) {
            Ok(deal) => {
                self.restart(Some(deal.settings().seed()));
                self.point_at(first);
                self.touch(Touch::Reveal);
            }
            Err(_) => self.tell(say!(self.language, mines::NONE_FOUND)),
        }
    }

    /// With no seed, the same field again from the same first cell. The old game stays in its file
    /// until the new one has a move.
    fn restart(&mut self, seed: Option<u32>) {
        let game = match (self.game.settings().cloned(), self.game.layout(), seed) {
            (Some(settings), ..) => {
                let seed = seed.unwrap_or(settings.seed());
                Game::new(settings.with_seed(seed)).with_deal_options(self.options)
            }
            (None, Some(layout), None) => Game::from_layout(layout.clone()),
            (None, ..) => return self.tell(say!(self.language, mines::NO_OTHER_FIELD)),
        };
        let is_safe = |first: &Cell| self.game.layout().is_some_and(|all| !all.is_mine(*first));
        let first = self.game.record().first().filter(is_safe).filter(|_| seed.is_none());
        let fresh = Self::new(game, self.options, self.saver.take(), self.language);
        *self = Self { filter: self.filter, ..fresh };
        if let Some(first) = first {
            // The player has seen this field, which is help too.
            self.game.note_help();
            self.point_at(first);
            self.touch(Touch::Reveal);
        }
    }

    fn save(&mut self) {
        self.unsaved = self.saver.as_mut().and_then(|saver| saver.save(&self.game).err());
    }
}
