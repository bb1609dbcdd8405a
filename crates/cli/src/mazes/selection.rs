//! Which puzzles a command is about: a request, its files, and a count.

use std::ops::ControlFlow;
use std::path::Path;

use asobi_formats::mazes::{MAX_LIST_BYTES, kind_of};
use asobi_request::mazes::{self, Filter, Found, Requested, SolveRequest};
use asobi_request::{File, Options, Request, RequestError, Value};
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
pub(super) const FILE: &str = "file";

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
    recipes.help(format!("{help}. Or files of recipes or of your own puzzles; - is standard input"))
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
            let recipes = recipes_of::<P::Recipe>(&arguments, &mut options)?;
            options.push(RECIPES, Value::List(recipes));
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

pub(super) fn file_at(path: &Path) -> Outcome<File> {
    Ok(File::new(&input::name_of(path), input::read(path, MAX_LIST_BYTES)?))
}

/// Each argument is a recipe, or else a file. Files use up the options that say how to read them.
fn recipes_of<R: Requested>(arguments: &[String], options: &mut Options) -> Outcome<Vec<String>> {
    let is_file = |it: &String| {
        let (path, could_be_recipe) =
            (Path::new(it), it.contains(':') || Path::new(it).extension().is_none());
        input::is_standard_stream(path)
            || !could_be_recipe
            || it.parse::<R>().is_err() && path.exists()
    };
    let has_files = arguments.iter().any(is_file);
    let mut reading = Options::new();
    for key in SolveRequest::<R>::TABLE.keys().filter(|key| has_files && key.name != FILE) {
        if let Some(value) = options.take(key.name) {
            reading.push(key.name, value.clone());
            // The limits are those of building too.
            if key.name == "large" {
                options.push(key.name, value);
            }
        }
    }
    let mut recipes = Vec::new();
    for argument in arguments {
        let content = if is_file(argument) {
            file_at(Path::new(argument))?.into()
        } else {
            Value::Text(
                argument.parse::<R>().map_err(|error| misread::<R>(argument, error))?.to_string(),
            )
        };
        let request = SolveRequest::<R>::read(&reading.clone().with(FILE, content), &System)?;
        recipes.extend(asobi_print::own_recipes(request.file(), &System)?);
    }
    Ok(recipes)
}

fn misread<R: Recipe>(argument: &str, error: R::Err) -> Failure {
    let advice = kind_of(argument).map(|kind| format!("this recipe is one for asobi {kind}"));
    advice.into_iter().fold(Failure::from(error), Failure::with_advice)
}
