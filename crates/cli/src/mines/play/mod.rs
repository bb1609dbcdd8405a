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
use std::path::{Path, PathBuf};
use std::time::Duration;

use asobi_draw::PlainText;
use asobi_formats::mines::Contents;
use clap::Args;
use crossterm::event;
use jirai_core::{DealOptions, Dealer, Game};

use self::keys::Command;
use self::saver::Saver;
use self::screen::Screen;
use self::session::Session;
use self::terminal::Terminal;
use super::dealing::{deal_watched, opened};
use super::file::{File, Wanted};
use super::filter::FilterFlags;
use super::refusal::Refusal;
use super::replay::{caption, replay_expecting};
use super::settings::SettingsFlags;
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::Look;
use crate::progress::Progress;

const EXAMPLES: &str = "\
Press ? in the game for the keys.

Examples:
  asobi mines play --preset expert --save game.json
  asobi mines play --load game.json --save game.json
  asobi mines play --width 19 --height 17 --mines 35 --grid hex --shape hexagon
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
    flags: SettingsFlags,

    #[command(flatten)]
    filter: FilterFlags,
}

impl Play {
    pub(super) fn run(self, common: &Common) -> Outcome {
        if common.output.is_some() {
            return Err(Failure::usage("play writes no output").with_advice("use --save FILE"));
        }
        let look = Look::new(common, &[Format::Text])?;
        let game = match &self.load {
            Some(path) => self.load(File { path, common })?,
            None => self.deal(common)?,
        };
        let saver = self.save.as_deref().map(|path| self.saver(path, common)).transpose()?;
        if !io::stdout().is_terminal() {
            return Err(Failure::refused("play needs a terminal, and standard output is not one")
                .with_advice("mines new prints a field, and mines replay a saved game"));
        }
        let options = self.flags.options_over(game.deal_options());
        let mut session = Session::new(game, options, saver, look.language);
        session.set_filter(self.filter.filter());
        let outcome = play(&mut session, look);
        // The alternate screen is gone, so leave a line behind, with the seed.
        writeln!(io::stdout(), "{}", PlainText::new(&caption(session.game(), session.language())))?;
        outcome.and(session.finish())
    }

    fn saver(&self, path: &Path, common: &Common) -> Outcome<Saver> {
        Saver::new(File { path, common }, self.load.as_deref())
    }

    fn deal(&self, common: &Common) -> Outcome<Game> {
        let (settings, options) =
            (self.flags.settings(common)?, self.flags.options_over(DealOptions::new()));
        let mut dealer =
            Dealer::with_options(&settings, options).map_err(|error| error.advised(common))?;
        let first = self.flags.first_on(settings.board(), Some(&settings))?;
        if let Some(filter) = self.filter.filter() {
            // The field depends on the first cell, so the player cannot choose it.
            let _progress = Progress::start("searching", None);
            let found =
                dealer.seek(settings.seed(), first.unwrap_or(settings.usual_first()), filter);
            return opened(&found.map_err(|error| error.advised(common))?);
        }
        let Some(first) = first else { return Ok(Game::new(settings).with_deal_options(options)) };
        let dealt = deal_watched(&mut dealer, settings.seed(), first);
        opened(&dealt.map_err(|error| error.advised(common))?)
    }

    fn load(&self, file: File<'_>) -> Outcome<Game> {
        if self.filter.filter().is_some() {
            return Err(Failure::usage(
                "--bbbv and --cruxes choose a new field, so not with --load",
            ));
        }
        match file.read(Wanted::Layout, self.flags.grid())? {
            Contents::Save(record) => replay_expecting(file, &record, &self.flags),
            Contents::Layout { .. } if self.flags.orders_a_deal()? => {
                Err(Failure::usage("a layout is played as it is, so it takes no settings")
                    .with_advice("only --grid and --first go with it"))
            }
            Contents::Layout { layout, first, .. } => {
                let first = self.flags.first_on(layout.board(), None)?.or(first);
                file.start(layout, first)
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
