//! Whatever a player pastes or drops: a position, a pencil puzzle, a layout, a save or a replay.

use asobi_draw::Language;
use asobi_draw::mines::{MinesSvg, Pieces, Scene, SolutionText};
use asobi_formats::mines::{Contents, Entry, FileError, Legend, Reader};
use jirai_core::{Game, Move, Position, SolutionStep};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::review::{Reviewed, shown};
use crate::fault::with_fault;

/// What a file may not say of itself, and how to answer.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    grid: Option<jirai_core::Grid>,
    mines: Option<u32>,
    legend: String,
    name: String,
    language: Option<String>,
    steps: bool,
}

impl Options {
    fn reader(&self) -> Reader {
        let reader = self.grid.into_iter().fold(Reader::new(), Reader::with_grid);
        self.mines.into_iter().fold(reader, Reader::with_total).with_name(&self.name)
    }

    fn language(&self) -> Result<Language, JsError> {
        Ok(self.language.as_deref().map_or(Ok(Language::default()), str::parse)?)
    }
}

fn unread(error: FileError) -> JsError {
    with_fault("file", &error)
}

#[wasm_bindgen]
pub fn read(file: &[u8], options: &str) -> Result<String, JsError> {
    let options: Options = serde_json::from_str(options)?;
    let (reader, legend): (_, Legend) = (options.reader(), options.legend.parse()?);
    // Text that makes no sense as a position may be a puzzle, whose dots or dashes are blanks.
    let as_puzzle = |error| reader.for_pencil().read_one(file, &legend).or(Err(error));
    let Entry { contents, is_pencil, .. } =
        reader.read_one(file, &legend).or_else(as_puzzle).map_err(unread)?;
    let (game, clicks) = match contents {
        Contents::Position(position) => {
            let kind = if is_pencil { "paper" } else { "position" };
            let (grid, mines) = (position.board().grid(), position.total());
            let rows = rows(&position);
            return Ok(
                json!({ "kind": kind, "rows": rows, "grid": grid, "mines": mines }).to_string()
            );
        }
        Contents::Save(record) => (Game::replay(&record)?, None),
        Contents::Replay { record, clicks, .. } => (Game::replay(&record)?, Some(clicks)),
        Contents::Layout { layout, first, .. } => {
            let mut game = Game::from_layout(layout);
            first.map(|first| game.play(Move::Reveal(first))).transpose()?;
            (game, None)
        }
        _ => return Err(JsError::new("this kind of file is not read in a page")),
    };
    let review =
        Reviewed::new(&game, clicks.as_ref())?.told(options.language()?, Pieces::default());
    let (progress, times) = (serde_json::to_string(&game.record())?, clicks.map(|it| it.times));
    Ok(json!({ "kind": "game", "progress": progress, "times": times, "review": review })
        .to_string())
}

fn rows(field: &impl ToString) -> Value {
    field.to_string().lines().collect()
}

#[wasm_bindgen]
pub fn solve(file: &[u8], options: &str) -> Result<String, JsError> {
    let options: Options = serde_json::from_str(options)?;
    let entry = options.reader().for_pencil().read_one(file, &options.legend.parse()?);
    match entry.map_err(unread)?.contents {
        Contents::Position(puzzle) => {
            Ok(solved(&puzzle, options.steps, options.language()?)?.to_string())
        }
        _ => Err(with_fault("file", &"this is an answer or a game, not a pencil puzzle")),
    }
}

fn solved(puzzle: &Position, in_steps: bool, language: Language) -> Result<Value, JsError> {
    let unsolved = |error| with_fault("search", &error);
    let solution = puzzle.solve().map_err(unsolved)?;
    let steps = match in_steps && solution.count() > 0 {
        true => puzzle.solution_steps().map_err(unsolved)?,
        false => Vec::new(),
    };
    let told = |step: &SolutionStep| {
        let mut told =
            shown(step.into(), step.position(), step.hint(), language, Pieces::default());
        told["rows"] = rows(step);
        told
    };
    let picture = MinesSvg::new(Scene::of_solution(puzzle, &solution)).with_language(language);
    let mut solved = json!(solution);
    solved["steps"] = steps.iter().map(told).collect();
    solved["text"] =
        SolutionText::new(puzzle, &solution).with_language(language).to_string().into();
    solved["svg"] = picture.to_string().into();
    Ok(solved)
}
