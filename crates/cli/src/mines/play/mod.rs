//! `asobi mines play`: the full-screen game.

mod clock;
mod cursor;
mod keys;
mod notice;
mod saver;
mod screen;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod wrap;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use asobi_draw::PlainText;
use asobi_formats::mines::Contents;
use asobi_request::mines::{Expected, FieldRequest};
use clap::Args;
use crossterm::event;
use jirai_core::Game;

use self::keys::Command;
use self::saver::Saver;
use self::screen::Screen;
use self::session::Session;
use self::terminal::Terminal;
use super::file::{File, Wanted};
use super::replay::{caption, replay_expecting};
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::Look;
use crate::progress::Progress;
use crate::request::{Flags, System};

const EXAMPLES: &str = "\
Press ? in the game for the keys.

Examples:
  asobi mines play --preset expert --save game.json
  asobi mines play --load game.json --save game.json
  asobi mines play --size 19x17 --mines 35 --grid hex --shape hexagon
  asobi mines play --daily --lang ja";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Play {
    /// Go on with a saved game, or play a text layout, an MBF file or a Tatham game ID
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,

    /// Save the game to FILE after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    flags: Flags<FieldRequest>,
}

impl Play {
    pub(super) fn run(self, common: &Common) -> Outcome {
        if common.output.is_some() {
            return Err(Failure::usage("play writes no output").with_advice("use --save FILE"));
        }
        let look = Look::new(common, &[Format::Text])?;
        let (game, request) = self.start(common)?;
        let saver = |path| Saver::new(File { path, common }, self.load.as_deref());
        let saver = self.save.as_deref().map(saver).transpose()?;
        if !io::stdout().is_terminal() {
            return Err(Failure::refused("play needs a terminal, and standard output is not one")
                .with_advice("mines new prints a field, and mines replay a saved game"));
        }
        let options = request.as_ref().map_or(game.deal_options(), |it| it.game().options());
        let mut session = Session::new(game, options, saver, look.language);
        session.set_filter(request.and_then(|request| request.filter()));
        let outcome = play(&mut session, look);
        // The alternate screen is gone, so leave a line behind, with the seed.
        writeln!(io::stdout(), "{}", PlainText::new(&caption(session.game(), session.language())))?;
        outcome.and(session.finish())
    }

    /// The game, and the request that new fields follow.
    fn start(&self, common: &Common) -> Outcome<(Game, Option<FieldRequest>)> {
        let Some(path) = &self.load else {
            let mut request = self.flags.read()?;
            return Ok((Progress::of_dealing(|progress| request.start(progress))?, Some(request)));
        };
        let (file, options) = (File { path, common }, self.flags.options()?);
        let expected = Expected::read(&options, &System)?;
        match file.read(Wanted::Layout, expected.grid()?)? {
            Contents::Save(record) | Contents::Replay { record, .. } => {
                let game = replay_expecting(file, &record, &expected)?;
                let request = record.settings().map(|saved| expected.over(saved, &record));
                Ok((game, request.transpose()?))
            }
            Contents::Layout { layout, first, .. } => {
                let first = expected.first_in_layout(layout.board())?.or(first);
                Ok((file.start(layout, first)?, None))
            }
            other => Err(file.unwanted(&other, Wanted::Layout)),
        }
    }
}

fn play(session: &mut Session, look: Look) -> Outcome {
    let mut terminal = Terminal::take()?;
    let mut screen = Screen::new(session, look.ink, crossterm::terminal::size()?);
    loop {
        // A burst of input is drawn once.
        if !event::poll(Duration::ZERO)? {
            terminal.show(screen.lines(session))?;
            if !event::poll(session.clock().until_tick())? {
                continue;
            }
        }
        match Command::of(&event::read()?) {
            Some(Command::Interrupt) => return Ok(()),
            Some(Command::Quit) if !screen.is_reading() => return Ok(()),
            Some(Command::Suspend) => Terminal::suspend()?,
            Some(Command::Redraw) => {
                terminal.forget();
                screen.resize(session, crossterm::terminal::size()?);
            }
            Some(command) => {
                if !screen.is_reading() && session.announce(command) {
                    terminal.show(screen.lines(session))?;
                }
                screen.obey(command, session)?;
            }
            None => {}
        }
    }
}
