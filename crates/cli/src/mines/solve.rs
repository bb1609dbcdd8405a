use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mines::{HintText, MinesText, Scene, SolutionText};
use asobi_draw::say;
use asobi_formats::mines::Contents;
use clap::Args;
use jirai_core::{Position, Solution, SolutionStep};
use serde::Serialize;

use super::file::{FieldFlags, File, Wanted};
use super::hint;
use super::refusal::unsolved;
use super::show::PICTURE_FORMATS;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Look, write_json};

const EXAMPLES: &str = "\
A cell that is proved safe shows no new clue. A blank is . - # ? _ or an empty field, and a first
line may give the rows, the columns and the mines. The picture marks cells in doubt with ?.

Examples:
  asobi mines solve puzzle.txt --steps
  echo '..2.1/3.4../..3../.4.31/.2...' | asobi mines solve -
  echo 'https://puzz.link/p?mines/5/5/h2g13g4j3i4g31g2i' | asobi mines solve -
  asobi mines paper --grade hard | asobi mines solve - --format json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Solve {
    /// A puzzle as text, a puzz.link address or the JSON of mines paper, or many of one kind; - is
    /// standard input
    file: PathBuf,

    /// The mines on the whole board, for a file that does not say
    #[arg(long, value_name = "N")]
    mines: Option<u32>,

    /// Give the whole solution as hints, in order; as text or json
    #[arg(long)]
    steps: bool,

    #[command(flatten)]
    field: FieldFlags,
}

#[derive(Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    solution: &'a Solution,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<hint::Printed<'a>>>,
}

impl Solve {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let file = File { path: &self.file, common };
        let formats = if self.steps { &[Format::Text, Format::Json] } else { PICTURE_FORMATS };
        self.field.answer_each(file, Wanted::Puzzle, self.mines, formats, |entry, look, out| {
            match entry.contents {
                Contents::Position(puzzle) => self.write(out, &puzzle, look),
                other => Err(file.unwanted(&other, Wanted::Puzzle)),
            }
        })
    }

    fn write(&self, out: &mut Vec<u8>, puzzle: &Position, look: Look) -> Outcome {
        let (budget, language) = (self.field.search.budget(), look.language);
        let solution = &puzzle.solve_within(budget).map_err(|it| unsolved(it, puzzle.board()))?;
        let steps = match self.steps && solution.count() > 0 {
            true => {
                puzzle.solution_steps_within(budget).map_err(|it| unsolved(it, puzzle.board()))?
            }
            false => Vec::new(),
        };
        let words = |step: &SolutionStep| {
            HintText::new(step.position(), Some(step.hint())).with_language(language).to_string()
        };
        let scene = Scene::of_solution(puzzle, solution);
        match look.format {
            Format::Json => {
                let hints = steps
                    .iter()
                    .map(|step| hint::Printed::of(Some(step.hint()), None, words(step)));
                write_json(out, &Printed { solution, steps: self.steps.then(|| hints.collect()) })?;
            }
            Format::Svg => writeln!(out, "{}", self.field.looks.svg(scene, look))?,
            _ => {
                // The steps count on it.
                if let Some(total) = puzzle.total().filter(|_| !steps.is_empty()) {
                    writeln!(out, "{}\n", say!(language, coach::total(total)))?;
                }
                for (step, number) in steps.iter().zip(1..) {
                    let picture = MinesText::new(step).with_ink(look.ink).with_hint(step.hint());
                    let heading = say!(language, coach::step(number));
                    writeln!(out, "{heading}\n{picture}{}\n", words(step))?;
                }
                let words = SolutionText::new(puzzle, solution).with_language(language);
                writeln!(out, "{}\n{words}", MinesText::new(scene).with_ink(look.ink))?;
            }
        }
        Ok(())
    }
}
