use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mines::{MinesText, Named};
use asobi_draw::{Language, say};
use asobi_formats::mines::write_dot_mine;
use clap::Args;
use jirai_core::{Cell, Dealer, Game, Record, ReplayError, ReplayOptions, Status};
use serde::Serialize;

use super::file::File;
use super::moment::AtFlag;
use super::refusal::Refusal;
use super::settings::SettingsFlags;
use super::show::{Caption, PICTURE_FORMATS, SvgFlags};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Output, write_json};
use crate::progress::Progress;

const EXAMPLES: &str = "\
Any settings given must be the saved game's.

Examples:
  asobi mines replay game.json
  asobi mines replay game.json --preset expert --seed 3 --first 9,16 --format json
  asobi mines replay game.json --daily 2026-03-14 -o game.svg";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Replay {
    /// A saved game; - is standard input
    save: PathBuf,
    #[command(flatten)]
    at: AtFlag,
    #[command(flatten)]
    flags: SettingsFlags,
    #[command(flatten)]
    looks: SvgFlags,
}

#[derive(Serialize)]
struct Printed<'a> {
    status: Status,
    exploded: Option<Cell>,
    helped: bool,
    position: Vec<&'a str>,
    save: Record,
}

impl Replay {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut output = Output::open(common, &[PICTURE_FORMATS, &[Format::Mine]].concat())?;
        let file = File { path: &self.save, common };
        let record = file.read_save(self.flags.grid())?;
        let game = self.at.of(replay_expecting(file, &record, &self.flags)?)?;
        let (view, look) = (game.view(), output.look);
        match look.format {
            Format::Json => {
                let rows = view.position().to_string();
                let (status, exploded, helped) = (view.status(), view.exploded(), view.helped());
                let position = rows.lines().collect();
                let printed = Printed { status, exploded, helped, position, save: game.record() };
                write_json(&mut output, &printed)?;
            }
            Format::Mine => output.write_all(write_dot_mine(view.position())?.as_bytes())?,
            Format::Svg => writeln!(output, "{}", self.looks.svg(view, look))?,
            _ => {
                let picture = MinesText::new(view).with_ink(look.ink);
                write!(output, "{}\n{picture}", caption(&game, look.language))?;
            }
        }
        output.finish()
    }
}

/// Replays a record, which must agree with every flag that is given.
pub(super) fn replay_expecting(
    file: File<'_>,
    record: &Record,
    flags: &SettingsFlags,
) -> Outcome<Game> {
    let mut expected = ReplayOptions::new();
    if flags.orders_a_deal()? {
        let saved = record.settings().ok_or_else(|| file.blame(ReplayError::NoSettings))?;
        let settings = flags.settings_over(saved, file.common);
        let settings = settings.map_err(|failure| failure.at("the flags do not match the save"))?;
        let options = flags.options_over(record.deal_options());
        Dealer::with_options(&settings, options).map_err(|error| error.advised(file.common))?;
        expected = expected.with_settings(settings).with_deal_options(options);
    }
    let first = flags.first_on(record.board(), record.settings())?;
    let _progress = Progress::start("replaying", None);
    file.replay(record, first.into_iter().fold(expected, ReplayOptions::with_first))
}

pub(super) fn caption(game: &Game, language: Language) -> String {
    let (view, moves) = (game.view(), game.moves().len());
    let caption = Caption::new(view.board(), view.mine_count(), language)
        .with_settings(game.settings())
        .with(view.status().word(language))
        .with(say!(language, mines::moves(moves)));
    if view.helped() { caption.with(say!(language, mines::HELPED)) } else { caption }.line()
}
