use std::io::Write;

use asobi_draw::mines::{HintText, MinesSvg, MinesText};
use clap::Args;
use jirai_core::{Cell, Hint, Pattern, Position, Rule, Step};
use serde::Serialize;

use super::file::PositionFlags;
use super::settings::BudgetFlag;
use super::show::SvgFlags;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Look, write_json};

const EXAMPLES: &str = "\
In a position 0 to 8 are open, # is covered, F a flag, ? a question mark, X a known mine and
- outside the shape. The picture marks safe cells with o and mines with !.

Examples:
  asobi mines hint game.json
  echo '#F#/121/000' | asobi mines hint - --mines 2
  echo 'x*x/121/000' | asobi mines hint - --legend 'x=covered,*=flag'
  asobi mines hint stuck.txt --grid hex --lang ja";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct HintCommand {
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    looks: SvgFlags,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Printed<'a> {
    safe: &'a [Cell],
    mines: &'a [Cell],
    rule: Option<Rule>,
    pattern: Option<Pattern>,
    sources: &'a [Cell],
    text: String,
    wrong_flags: &'a [Cell],
    steps: &'a [Step],
}

impl HintCommand {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let solve = |position: &Position| position.hint_within(self.budget.budget());
        self.position.answer_each(common, solve, |position, hint, look, out| {
            self.write(out, position, hint, look)
        })
    }

    fn write(
        &self,
        out: &mut Vec<u8>,
        position: &Position,
        hint: Option<Hint>,
        look: Look,
    ) -> Outcome {
        let words = HintText::new(position, hint.as_ref()).with_language(look.language);
        match look.format {
            Format::Json => write_json(out, &Printed::of(hint.as_ref(), words))?,
            Format::Svg => {
                let picture = self.looks.svg(position, look);
                writeln!(out, "{}", hint.iter().fold(picture, MinesSvg::with_hint))?;
            }
            _ => {
                let picture = MinesText::new(position).with_ink(look.ink);
                writeln!(out, "{}\n{words}", hint.iter().fold(picture, MinesText::with_hint))?;
            }
        }
        Ok(())
    }
}

impl<'a> Printed<'a> {
    fn of(hint: Option<&'a Hint>, words: HintText<'_>) -> Self {
        Self {
            safe: hint.map_or(&[], Hint::safe),
            mines: hint.map_or(&[], Hint::mines),
            rule: hint.map(Hint::rule),
            pattern: hint.and_then(Hint::pattern),
            sources: hint.map_or(&[], Hint::sources),
            text: words.to_string(),
            wrong_flags: hint.map_or(&[], Hint::wrong_flags),
            steps: hint.map_or(&[], Hint::steps),
        }
    }
}
