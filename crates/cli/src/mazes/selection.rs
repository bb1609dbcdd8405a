//! Which puzzles a command is about: a request, its files, and a count.

use std::path::Path;

use asobi_formats::mazes::{MAX_LIST_BYTES, kind_of};
use asobi_request::mazes::{self, Filter, Found, Requested, SolveRequest};
use asobi_request::{File, Options, Request, RequestError, Value};
use clap::{Arg, Args};
use meikyuu_core::{Recipe, RecipeError};

use super::puzzle::Puzzle;
use crate::batch::CountFlag;
use crate::common::Common;
use crate::failure::{Failure, Outcome, warn};
use crate::parallel::map_in_order;
use crate::request::{Flags, System};
use crate::{input, seed};

pub(super) const RECIPES: &str = "recipes";
pub(super) const FILE: &str = "file";

#[derive(Debug, Args)]
#[command(mut_arg(RECIPES, with_lists))]
pub(super) struct Selection<P: Puzzle> {
    #[command(flatten)]
    pub(super) count: CountFlag,
    #[command(flatten)]
    pub(super) flags: Flags<mazes::Selection<P::Recipe>>,
}

pub(super) fn with_lists(recipes: Arg) -> Arg {
    let help = recipes.get_help().map(ToString::to_string).unwrap_or_default();
    recipes.help(format!("{help}. Or files of recipes or of your own puzzles; - is standard input"))
}

/// Gives how many there are, the cells that they lay out, and the puzzles, which are not yet built.
pub(super) fn choose<R: Requested>(
    flags: &Flags<mazes::Selection<R>>,
    count: CountFlag,
    common: &Common,
) -> Outcome<(u64, u64, impl Iterator<Item = Outcome<Found<R>>> + Send + use<R>)> {
    let mut options = flags.options()?;
    if let Some(Value::List(arguments)) = options.take(RECIPES) {
        let recipes = recipes_of::<R>(&arguments, &mut options)?;
        options.push(RECIPES, Value::List(recipes));
    }
    let recipes = mazes::Selection::<R>::recipes(&options, count.count, &System)?;
    let (count, cells) = (recipes.total(), recipes.cells());
    let needed = if recipes.has_far_doors() && count > 1 { " --far-doors" } else { "" };
    let shown = move |found: Result<Found<R>, RequestError>| {
        let found = found?;
        seed::show_instead(|| format!("{}{needed}", found.recipe.seed()));
        Ok(found)
    };
    Ok((count, cells, recipes.with_filter(on_threads(common.threads())).map(shown)))
}

pub(super) fn build<R: Requested>(found: Found<R>) -> Outcome<R::Puzzle> {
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
            Ok::<_, ()>(())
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
    let is_file = |argument: &String| {
        let path = Path::new(argument);
        let could_be_recipe = argument.contains(':') || path.extension().is_none();
        let is_no_recipe = || argument.parse::<R>().is_err() && path.exists();
        input::is_standard_stream(path) || !could_be_recipe || is_no_recipe()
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
            let recipe = argument.parse::<R>().map_err(|error| misread(argument, error))?;
            Value::Text(recipe.to_string())
        };
        let request = SolveRequest::<R>::read(&reading.clone().with(FILE, content), &System)?;
        recipes.extend(asobi_print::own_recipes(request.file(), &System)?);
    }
    Ok(recipes)
}

fn misread(argument: &str, error: RecipeError) -> Failure {
    let advice = kind_of(argument).map(|kind| format!("this recipe is one for asobi {kind}"));
    advice.into_iter().fold(Failure::from(error), Failure::with_advice)
}
