use std::io::Write;

use asobi_draw::{Language, say};
use asobi_request::mines::{AutoplayRequest, TypedCell};
use clap::Args;
use jirai_core::Autoplay;
use serde::Serialize;

use super::show::Caption;
use crate::batch::CountFlag;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Output, write_json};
use crate::parallel::map_in_order;
use crate::progress::Progress;
use crate::request::Flags;

const EXAMPLES: &str = "\
The fields are those of mines new --allow-guess, unless you add --no-guess.

Examples:
  asobi mines autoplay --preset expert --opening safe --first 1,1 --seed 1 --count 10000
  asobi mines autoplay --preset expert --first 4,4 --count 1000 --effort deep --format json";

/// The standard errors either side of a 95% interval.
const SPREAD: f64 = 1.959_964;

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct AutoplayCommand {
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    flags: Flags<AutoplayRequest>,
}

#[derive(Serialize)]
struct Printed {
    seed: u32,
    #[serde(flatten)]
    played: Autoplay,
}

#[derive(Default)]
struct Score {
    games: u64,
    won: u64,
    guesses: u64,
}

impl AutoplayCommand {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut output = Output::open(common, &[Format::Text, Format::Json])?;
        let (look, count) = (output.look, self.count.count.unwrap_or(1));
        let request = self.flags.read()?;
        let (settings, first) = (request.fields().game().settings(), request.fields().first());
        let play = |request: &mut AutoplayRequest, (_, pick)| -> Outcome<Printed> {
            let (seed, played) = request.play(pick)?;
            Ok(Printed { seed, played })
        };

        let (progress, mut score) = (Progress::start("playing", Some(count)), Score::default());
        let mut note = |game: Outcome<Printed>| -> Outcome {
            let game = game?;
            score.add(&game.played);
            match (look.format, count) {
                (Format::Json, 1) => write_json(&mut output, &game),
                (Format::Json, _) => output.write_listed(&game),
                _ => Ok(()),
            }
        };
        let picks = (0..count).zip(request.fields().picks());
        let take = |games: Vec<_>| {
            progress.advance(games.len() as u64);
            progress.hidden_during(|| games.into_iter().try_for_each(&mut note))
        };
        map_in_order(common.threads(), picks, || request.clone(), play, take)?;
        drop(progress);
        if look.format == Format::Text {
            let (board, language) = (settings.board(), look.language);
            let caption = Caption::new(board, settings.mines(), language)
                .with_settings(Some(settings))
                .with(format!("{} {}", say!(language, mines::FIRST), TypedCell::of(board, first)));
            writeln!(output, "{}\n{}", caption.line(), score.text(language))?;
        }
        output.finish()
    }
}

impl Score {
    fn add(&mut self, played: &Autoplay) {
        self.games += 1;
        self.won += u64::from(played.won());
        self.guesses += played.guesses().len() as u64;
    }

    /// Wilson's interval, which holds for few games and for rates near 0 or 1 too.
    fn interval(&self) -> [f64; 2] {
        let (games, won, square) = (self.games as f64, self.won as f64, SPREAD * SPREAD);
        let reach = SPREAD * (won * (games - won) / games + square / 4.0).sqrt();
        [-reach, reach].map(|side| ((won + square / 2.0 + side) / (games + square)).clamp(0.0, 1.0))
    }

    fn text(&self, language: Language) -> String {
        let Self { games, won, guesses } = *self;
        let (rate, each) = (100.0 * won as f64 / games as f64, guesses as f64 / games as f64);
        let [low, high] = self.interval().map(|end| 100.0 * end);
        say!(language, mines::win_rate(won, games, [rate, low, high], each))
    }
}
