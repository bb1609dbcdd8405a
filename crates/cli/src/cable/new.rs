//! `asobi cable new`.

use std::io::Write;

use asobi_formats::cable::Level;
use asobi_request::cable::LevelRequest;
use cable_core::{HintError, Settings};
use clap::Args;

use super::looks::LookFlags;
use super::view::Kind;
use crate::batch::CountFlag;
use crate::card::CardFlags;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::output::Look;
use crate::request::Flags;

const EXAMPLES: &str = "\
Examples:
  asobi cable new --rows 8 --cols 8 --difficulty hard --seed 3
  asobi cable new --rows 6 --cols 9 --daily -o today.svg
  asobi cable new --rows 8 --cols 8 --difficulty expert --board ink -o pencil.svg
  asobi cable new --rows 7 --cols 7 --seed 1 --count 100 --format yaml -o pack/";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct New {
    #[command(flatten)]
    flags: Flags<LevelRequest>,

    #[command(flatten)]
    count: CountFlag,

    #[command(flatten)]
    looks: LookFlags,
    /// Show the two cables
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    card: CardFlags,
}

impl New {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let (request, batch) = (self.flags.read()?, self.looks.open(common)?);
        let (look, count) = (batch.look, self.count.count.unwrap_or(1));
        self.card.check(look.format)?;
        if self.solution && matches!(Kind::of(look.format), Kind::Data(_)) {
            return Err(Failure::usage("--solution is for pictures")
                .with_advice("`cable solve` writes it as data"));
        }
        batch.run(request.upward(), count, |settings, out| self.write(out, settings, look, common))
    }

    fn write(&self, out: &mut Vec<u8>, settings: Settings, look: Look, common: &Common) -> Outcome {
        // Every other format has the seed in its title or its origin.
        if let Kind::Picture(_) = Kind::of(look.format) {
            writeln!(out, "seed {}", settings.seed())?;
        }
        let level = Level::new(settings.generate());
        let routing =
            || -> Outcome<_> { Ok(level.board().routing()?.ok_or(HintError::NoRouting)?) };
        if self.solution {
            self.looks.write_answer(out, &routing()?, look)?;
        } else {
            self.looks.write_level(out, &level, look)?;
        }
        if self.card.are_given() {
            *out =
                self.card.framed((&routing()?).into(), str::from_utf8(out)?.into(), common).into();
        }
        Ok(())
    }
}
