//! Which puzzles a command is about: a request, its lists from standard input, and a count.

use std::ops::ControlFlow;
use std::path::Path;

use asobi_formats::mazes::{MAX_LIST_BYTES, kind_of, read_recipes};
use asobi_request::mazes::{self, Filter, Found, Requested};
use asobi_request::{Request, RequestError, Value};
use clap::{Arg, Args};
use meikyuu_core::Recipe;

use super::puzzle::Puzzle;
use crate::batch::CountFlag;
use crate::common::Common;
use crate::failure::{Failure, Outcome, warn};
use crate::parallel::map_in_order;
use crate::request::{Flags, System};
use crate::{input, seed};

const RECIPES: &str = "recipes";

#[derive(Debug, Args)]
#[command(mut_arg(RECIPES, with_lists))]
pub(crate) struct Selection<P: Puzzle> {
    #[command(flatten)]
    count: CountFlag,

    #[command(flatten)]
    flags: Flags<mazes::Selection<P::Recipe>>,
}

fn with_lists(recipes: Arg) -> Arg {
    let help = recipes.get_help().map(ToString::to_string).unwrap_or_default();
    recipes.help(format!("{help}. With -, they are read from standard input, one to a line"))
}

pub(super) struct Chosen<R> {
    pub(super) count: u64,
    pub(super) cells: u64,
    pub(super) recipes: Box<dyn Iterator<Item = Result<Found<R>, RequestError>> + Send>,
}

impl<P: Puzzle> Selection<P> {
    pub(super) fn choose(&self, common: &Common) -> Outcome<Chosen<P::Recipe>> {
        let mut options = self.flags.options(common)?;
        if let Some(Value::List(arguments)) = options.take(RECIPES) {
            let recipes = recipes_of::<P::Recipe>(&arguments)?;
            options.push(RECIPES, Value::List(recipes.iter().map(ToString::to_string).collect()));
        }
        let request = mazes::Selection::<P::Recipe>::read(&options, &System)?;
        let recipes = request.recipes(self.count.count)?.with_filter(on_threads(common.threads()));
        let (count, cells, mut is_drawn) = (recipes.total(), recipes.cells(), request.is_drawn());
        let needed = if request.has_far_doors() && count > 1 { " --far-doors" } else { "" };
        let recipes = recipes.inspect(move |found| {
            if let (true, Ok(found)) = (std::mem::take(&mut is_drawn), found) {
                seed::show_instead(format!("{}{needed}", found.recipe.seed()));
            }
        });
        Ok(Chosen { count, cells, recipes: Box::new(recipes) })
    }
}

pub(super) fn build<R: Requested>(found: &Found<R>) -> Outcome<R::Puzzle> {
    let mut warnings = Vec::new();
    let puzzle = found.build(&mut warnings)?;
    warnings.into_iter().for_each(warn);
    Ok(puzzle)
}

fn on_threads<R: Recipe>(threads: usize) -> Filter<R> {
    Box::new(move |recipes, test| {
        let mut kept = Vec::new();
        let keep = |chunk: Vec<Option<R>>| {
            kept.extend(chunk.into_iter().flatten());
            ControlFlow::<()>::Continue(())
        };
        _ = map_in_order(threads, recipes.into_iter(), || (), |(), it| Some(it).filter(test), keep);
        kept
    })
}

fn recipes_of<R: Recipe>(arguments: &[String]) -> Outcome<Vec<R>> {
    let mut recipes = Vec::new();
    for argument in arguments {
        let path = Path::new(argument);
        if input::is_standard_stream(path) {
            let list = read_recipes::<R>(&input::read(path, MAX_LIST_BYTES)?);
            recipes.extend(list.map_err(|error| Failure::from(error).at(input::name_of(path)))?);
        } else {
            recipes.push(argument.parse().map_err(|error| misread::<R>(argument, error))?);
        }
    }
    Ok(recipes)
}

fn misread<R: Recipe>(argument: &str, error: R::Err) -> Failure {
    let failure = Failure::from(error);
    match kind_of(argument) {
        Some(kind) => failure.with_advice(format_args!("this recipe is one for asobi {kind}")),
        None if Path::new(argument).is_file() => {
            failure.with_advice("to read recipes from a file, write - < FILE")
        }
        None => failure,
    }
}
