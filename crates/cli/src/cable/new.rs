//! `asobi cable new`.

use std::io::Write;

use asobi_draw::cable::CableText;
use asobi_formats::cable::Level;
use asobi_request::cable::LevelRequest;
use cable_core::{HintError, Settings};
use clap::Args;

use super::looks::LookFlags;
use super::view::{self, FORMATS, Kind};
use crate::batch::{Batch, CountFlag};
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
        let request = self.flags.read(common)?;
        let count = self.count.count.unwrap_or(1);
        let mut batch = Batch::open(common, FORMATS, "cable")?;
        let look = batch.look;
        self.looks.check(look)?;
        self.card.check(look.format)?;
        if self.solution && matches!(Kind::of(look.format), Kind::Data(_)) {
            return Err(Failure::usage("--solution is for pictures")
                .with_advice("`cable solve` writes it as data"));
        }
        let make = |(): &mut (), settings| self.render(settings, look, count > 1, common);
        batch.run(request.upward(), count, || (), make)?;
        batch.finish()
    }

    fn render(
        &self,
        settings: Settings,
        look: Look,
        is_one_of_many: bool,
        common: &Common,
    ) -> Outcome<Vec<u8>> {
        let (mut bytes, kind) = (Vec::new(), Kind::of(look.format));
        // Every other format has the seed in its title or its origin.
        if let Kind::Picture(_) = kind {
            writeln!(bytes, "seed {}", settings.seed())?;
        }
        let level = Level::new(settings.generate());
        let routing =
            || -> Outcome<_> { Ok(level.board().routing()?.ok_or(HintError::NoRouting)?) };
        match kind {
            _ if !self.solution => self.looks.write_level(&mut bytes, &level, look)?,
            Kind::Svg => self.looks.write_answer(&mut bytes, &routing()?, look)?,
            _ => write!(bytes, "{}", view::styled(CableText::of_routing(&routing()?), look))?,
        }
        if self.card.are_given() {
            bytes =
                self.card.framed((&routing()?).into(), String::from_utf8(bytes)?, common).into();
        }
        if is_one_of_many && matches!(kind, Kind::Text | Kind::Picture(_)) {
            bytes.push(b'\n');
        }
        Ok(bytes)
    }
}
