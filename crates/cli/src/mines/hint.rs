use std::collections::BTreeMap;
use std::io::Write;

use asobi_draw::mines::{BestText, HintText, MinesSvg, MinesText};
use asobi_draw::{Language, say};
use jirai_core::{Best, Budget, Cell, Effort, Hint, Pattern, Position, Rule, SolveError, Step};
use serde::Serialize;

use super::file::PositionFlags;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::write_json;

pub(super) const EXAMPLES: &str = "\
In a position 0 to 8 are open, # is covered, F a flag, ? a question mark, X a known mine and
- outside the shape. The picture marks safe cells with o, mines with ! and, where no cell is safe,
the best guess with @. A hard hint names cells by letters, which the picture shows.

Examples:
  asobi mines hint game.json
  echo '#F#/121/000' | asobi mines hint - --mines 2
  echo 'x*x/121/000' | asobi mines hint - --legend 'x=covered,*=flag'
  asobi mines hint stuck.txt --grid hex --lang ja";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Printed<'a> {
    safe: &'a [Cell],
    mines: &'a [Cell],
    rule: Option<Rule>,
    pattern: Option<Pattern>,
    sources: &'a [Cell],
    text: String,
    wrong_flags: &'a [Cell],
    steps: &'a [Step],
    best: Option<Best>,
    letters: BTreeMap<char, Cell>,
    marked: &'a [Cell],
    out_of_budget: bool,
}

/// What can be proved and, if that is no safe cell, the best guess.
pub(super) struct Help {
    pub(super) hint: Option<Hint>,
    pub(super) guess: Option<Best>,
}

impl Help {
    pub(super) fn of(position: &Position, budget: Budget) -> Result<Self, SolveError> {
        let hint = position.hint_within(budget)?;
        let is_stuck = hint.as_ref().is_none_or(|hint| hint.safe().is_empty());
        // Without a total there are no odds to guess by.
        let guess = is_stuck.then(|| position.best_within(Effort::Normal, budget).ok().flatten());
        Ok(Self { hint, guess: guess.flatten() })
    }

    pub(super) fn text(&self, position: &Position, language: Language) -> String {
        let proof = HintText::new(position, self.hint.as_ref()).with_language(language);
        let guess = BestText::new(position.board(), self.guess).with_language(language);
        match (&self.hint, self.guess) {
            (Some(_), Some(_)) => format!("{guess}\n{proof}"),
            (None, Some(_)) => guess.to_string(),
            (Some(hint), None) if hint.safe().is_empty() => {
                match position.best(Effort::Normal) {
                    // The game is won, which the words for no guess say.
                    Ok(None) => format!("{guess}\n{proof}"),
                    _ => format!("{}\n{proof}", say!(language, mines::NONE_SAFE)),
                }
            }
            (_, None) => proof.to_string(),
        }
    }

    pub(super) fn mark<'a>(&'a self, picture: MinesText<'a>) -> MinesText<'a> {
        let picture = self.hint.iter().fold(picture, MinesText::with_hint);
        self.guess.iter().map(Best::cell).fold(picture, MinesText::with_best)
    }
}

pub(super) fn run(flags: &PositionFlags, common: &Common) -> Outcome {
    flags.answer_each(common, Help::of, |moment, help, look, out| {
        let position = &moment.position;
        let words = moment.tell(help.text(position, look.language), look.language);
        match look.format {
            Format::Json => write_json(out, &Printed::of(help.hint.as_ref(), help.guess, words)),
            Format::Svg => {
                let mut picture = flags.field.looks.svg(position, look);
                picture = help.hint.iter().fold(picture, MinesSvg::with_hint);
                picture = help.guess.iter().map(Best::cell).fold(picture, MinesSvg::with_best);
                Ok(writeln!(out, "{picture}")?)
            }
            _ => {
                let picture = help.mark(MinesText::new(position).with_ink(look.ink));
                Ok(writeln!(out, "{picture}\n{words}")?)
            }
        }
    })
}

impl<'a> Printed<'a> {
    pub(super) fn of(hint: Option<&'a Hint>, best: Option<Best>, text: String) -> Self {
        Self {
            safe: hint.map_or(&[], Hint::safe),
            mines: hint.map_or(&[], Hint::mines),
            rule: hint.map(Hint::rule),
            pattern: hint.and_then(Hint::pattern),
            sources: hint.map_or(&[], Hint::sources),
            text,
            wrong_flags: hint.map_or(&[], Hint::wrong_flags),
            steps: hint.map_or(&[], Hint::steps),
            best,
            letters: hint.iter().flat_map(|hint| hint.letters()).copied().collect(),
            marked: hint.map_or(&[], Hint::marked),
            out_of_budget: hint.is_some_and(Hint::is_out_of_budget),
        }
    }
}
