use std::io::Write;

use asobi_draw::mines::{BestText, MinesSvg, MinesText};
use clap::Args;
use jirai_core::{BestReason, Cell, Effort, Position};
use serde::Serialize;

use super::file::PositionFlags;
use super::settings::one_of;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::write_json;

const EXAMPLES: &str = "\
The picture marks the cell with @.

Examples:
  asobi mines best game.json
  asobi mines best lost.json --at 31 --effort deep
  echo '1#1/###/###' | asobi mines best - --mines 2 --format json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct BestCommand {
    /// How hard to think about a guess
    #[arg(long, ignore_case = true, default_value_t)]
    #[arg(value_parser = one_of(Effort::ALL, Effort::name))]
    effort: Effort,

    #[command(flatten)]
    position: PositionFlags,
}

/// The cell and its facts are null where only mines are left.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Printed {
    cell: Option<Cell>,
    safety: Option<f64>,
    win: Option<f64>,
    reason: Option<BestReason>,
    out_of_budget: bool,
}

impl BestCommand {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let solve = |position: &Position, budget| position.best_within(self.effort, budget);
        self.position.answer_each(common, solve, |moment, best, look, out| {
            let (position, cell) = (&moment.position, best.map(|best| best.cell()));
            match look.format {
                Format::Json => {
                    let (safety, reason) = best.map(|best| (best.safety(), best.reason())).unzip();
                    let win = best.and_then(|best| best.win());
                    let out_of_budget = best.is_some_and(|best| best.is_out_of_budget());
                    write_json(out, &Printed { cell, safety, win, reason, out_of_budget })?;
                }
                Format::Svg => {
                    let picture = self.position.field.looks.svg(position, look);
                    writeln!(out, "{}", cell.into_iter().fold(picture, MinesSvg::with_best))?;
                }
                _ => {
                    let picture = MinesText::new(position).with_ink(look.ink);
                    let picture = cell.into_iter().fold(picture, MinesText::with_best);
                    let words = BestText::new(position.board(), best).with_language(look.language);
                    writeln!(out, "{picture}\n{}", moment.tell(words, look.language))?;
                }
            }
            Ok(())
        })
    }
}
