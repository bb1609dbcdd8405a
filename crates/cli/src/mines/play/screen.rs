//! Laying a session out in the window: two lines above the board, and messages and keys below.

use anstyle::Style;
use asobi_draw::mines::{MinesText, Percent, Viewport};
use asobi_draw::{Ink, say};
use asobi_request::mines::TypedCell;

use super::keys::Command;
use super::session::Session;
use super::wrap::wrap;
use crate::failure::Outcome;
use crate::mines::show::Caption;

const HEADER_LINES: u32 = 2;
const MESSAGE_LINES: u32 = 3;
const KEY_LINES: u32 = 1;
const INDENT: &str = " ";

pub(super) struct Screen {
    ink: Ink,
    columns: u32,
    lines: u32,
    viewport: Viewport,
    page: Option<Page>,
}

/// A text that is read in place of the board.
struct Page {
    text: String,
    top: usize,
}

impl Screen {
    pub(super) fn new(session: &Session, ink: Ink, window: (u16, u16)) -> Self {
        // A terminal that does not know its size reports 0.
        let known = |size: u16, usual| if size == 0 { usual } else { u32::from(size) };
        let (columns, lines) = (known(window.0, 80) - INDENT.len() as u32, known(window.1, 24));
        let room = lines.saturating_sub(HEADER_LINES + MESSAGE_LINES + KEY_LINES);
        let mut viewport = Viewport::new(session.board(), columns, room);
        viewport.centre_on(session.cursor());
        Self { ink, columns, lines, viewport, page: None }
    }

    pub(super) fn resize(&mut self, session: &Session, window: (u16, u16)) {
        *self = Self { page: self.page.take(), ..Self::new(session, self.ink, window) };
    }

    pub(super) const fn is_reading(&self) -> bool {
        self.page.is_some()
    }

    pub(super) fn obey(&mut self, command: Command, session: &mut Session) -> Outcome {
        if let Some(page) = &mut self.page {
            match command {
                Command::Step { down, .. } | Command::Scroll { down, .. } => {
                    let length = wrap(&page.text, self.columns as usize).len();
                    let last_top =
                        (length + KEY_LINES as usize).saturating_sub(self.lines as usize);
                    page.top = page.top.saturating_add_signed(down as isize).min(last_top);
                }
                _ => self.page = None,
            }
            return Ok(());
        }
        let open = |text: String| (!text.is_empty()).then_some(Page { text, top: 0 });
        match command {
            Command::Help => self.page = open(help(session)),
            Command::Explain => self.page = open(session.message()),
            Command::Review if session.game().status().is_over() => {
                self.page = open(session.review())
            }
            Command::Scroll { right, down } => self.viewport.scroll(right, down),
            // The board must not move under the pointer, so a click never scrolls.
            Command::Click { touch, column, line } => {
                let place =
                    column.checked_sub(INDENT.len() as u32).zip(line.checked_sub(HEADER_LINES));
                if let Some(cell) = place.and_then(|(x, y)| self.viewport.cell_at(x, y)) {
                    session.point_at(cell);
                    session.obey(Command::Touch(touch))?;
                } else {
                    session.obey(Command::Other)?;
                }
            }
            _ => {
                session.obey(command)?;
                self.viewport.show(session.cursor());
            }
        }
        Ok(())
    }

    /// Exactly as many lines as the window has.
    pub(super) fn lines(&self, session: &Session) -> Vec<String> {
        let language = session.language();
        let (mut lines, keys) = match &self.page {
            Some(Page { text, top }) => {
                let lines = wrap(text, self.columns as usize).into_iter().skip(*top);
                (lines.collect(), say!(language, mines::PAGE_KEYS))
            }
            None => {
                let mut lines = self.game_lines(session);
                let fits = self.add_message(&mut lines, session);
                let keys = match fits {
                    true => say!(language, mines::GAME_KEYS),
                    false => say!(language, mines::READ_ON_KEYS),
                };
                (lines, keys)
            }
        };
        lines.resize((self.lines - KEY_LINES) as usize, String::new());
        lines.push(self.paint(Style::new().dimmed(), &self.cut(keys)));
        lines.into_iter().map(|line| format!("{INDENT}{line}")).collect()
    }

    fn game_lines(&self, session: &Session) -> Vec<String> {
        let (game, language) = (session.game(), session.language());
        let mines = game.view().position().total().unwrap_or(0);
        let title = Caption::new(session.board(), mines, language).with_settings(game.settings());
        let mut lines = vec![
            self.paint(Style::new().dimmed(), &self.cut(&title.line())),
            self.paint(Style::new().bold(), &self.cut(&status(session))),
        ];
        let mut board =
            MinesText::new(game.view()).with_ink(self.ink).with_viewport(&self.viewport);
        if !game.status().is_over() {
            board = board.with_cursor(session.cursor());
        }
        let board = session.help().into_iter().fold(board, |board, help| help.mark(board));
        let board = session.odds().into_iter().fold(board, MinesText::with_odds);
        lines.extend(board.to_string().lines().map(str::to_owned));
        lines
    }

    /// Adds the message under the board, and tells whether all of it fits.
    fn add_message(&self, lines: &mut Vec<String>, session: &Session) -> bool {
        let room = ((self.lines - KEY_LINES) as usize).saturating_sub(lines.len());
        let message = wrap(&session.message(), self.columns as usize);
        let fits = message.len() <= room;
        if message.len() < room {
            lines.push(String::new());
        }
        lines.extend(if fits { message } else { wrap(&session.gist(), self.columns as usize) });
        fits
    }

    fn cut(&self, text: &str) -> String {
        wrap(text, self.columns as usize).into_iter().next().unwrap_or_default()
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.ink == Ink::Plain { text.to_owned() } else { format!("{style}{text}{style:#}") }
    }
}

fn help(session: &Session) -> String {
    say!(session.language(), mines::help(say!(session.next_language(), OWN_NAME)))
}

fn status(session: &Session) -> String {
    let (view, language) = (session.game().view(), session.language());
    let cell = TypedCell::of(session.board(), session.cursor());
    let chance = session.odds().and_then(|odds| odds.chance(session.cursor())).map(Percent::new);
    let mut parts = vec![
        format!("{} {}", say!(language, mines::MINES_LEFT), view.mines_left()),
        format!("{} {}", say!(language, mines::TIME), session.clock()),
        format!("{} {cell}", say!(language, mines::CELL)),
    ];
    parts.extend(chance.map(|chance| format!("{} {chance}", say!(language, mines::RISK))));
    parts.join("   ")
}
