use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mines::{MinesText, Named};
use asobi_draw::{Language, say};
use asobi_formats::mines::write_dot_mine;
use asobi_request::mines::{Expected, FieldRequest};
use clap::Args;
use jirai_core::{Cell, Game, Record, Status};
use serde::Serialize;

use super::file::File;
use super::moment::AtFlag;
use super::show::{Caption, PICTURE_FORMATS, SvgFlags};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Output, write_json};
use crate::progress::Progress;
use crate::request::{Flags, System};

const EXAMPLES: &str = "\
Any settings given must be the saved game's.

Examples:
  asobi mines replay game.json
  asobi mines replay game.json --preset expert --seed 3 --first 9,16 --format json
  asobi mines replay game.json --daily 2026-03-14 -o game.svg";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Replay {
    /// A saved game or a replay; - is standard input
    save: PathBuf,
    #[command(flatten)]
    at: AtFlag,
    #[command(flatten)]
    flags: Flags<FieldRequest>,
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
        let options = self.flags.options()?;
        let expected = Expected::read(&options, &System)?;
        let record = file.read_save(expected.grid()?)?;
        let game = self.at.of(replay_expecting(file, &record, &expected)?)?;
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
    expected: &Expected<'_>,
) -> Outcome<Game> {
    let _progress = Progress::start("replaying", None);
    file.replay(record, expected.replay_options(record).map_err(|error| file.blame(error))?)
}

pub(super) fn caption(game: &Game, language: Language) -> String {
    let (view, moves) = (game.view(), game.moves().len());
    let caption = Caption::new(view.board(), view.mine_count(), language)
        .with_settings(game.settings())
        .with(view.status().word(language))
        .with(say!(language, mines::moves(moves)));
    if view.helped() { caption.with(say!(language, mines::HELPED)) } else { caption }.line()
}
