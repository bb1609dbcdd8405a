//! The top of the command line: which puzzle, and the commands that belong to none.

use std::io::Write;
use std::iter;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::{book, cable, charter, mazes, mines, seed, tasks};

const EXAMPLES: &str = "\
Examples:
  asobi mines play --preset intermediate
  asobi mines new --preset expert --seed 3
  asobi maze new heart:25:prim:keys-3:7 -o heart.svg
  asobi maze sheet --size 20x20 --rating 55-60 --count 30 -o mazes.pdf
  asobi book --pages 60 --seed 7 -o book.pdf
  asobi arrows new --level 40
  asobi cable new --rows 8 --cols 8 --difficulty hard -o level.yaml
  asobi charter deal --players 4 --seat 2 --seed 'the last night of the gale'

Exit status: 0 on success, 1 for input or a request that cannot be served, 2 for wrong usage.";

/// Small puzzle engines. A seed gives the same puzzle everywhere, for ever.
#[derive(Debug, Parser)]
#[command(name = "asobi", version, after_help = EXAMPLES, max_term_width = 100)]
struct Program {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Minesweeper that never needs a guess
    Mines(mines::Mines),
    /// Mazes in 13 shapes, by 7 algorithms, with 4 ways to play
    Maze(mazes::Maze),
    /// Arrow puzzles: send every arrow off the board
    Arrows(mazes::Arrows),
    /// Arrow puzzles whose locks a maze opens
    Mixed(mazes::Mixed),
    /// Turn tiles until the red and the blue cable both connect
    Cable(cable::Cable),
    /// Public clauses and secret charges for a table of 4 to 6
    Charter(charter::Charter),
    /// A finished puzzle book, as a PDF for a printer
    Book(book::BookCommand),
    /// Questions for language models, with proved answers, and their scorer
    Tasks(tasks::Tasks),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(asobi completions bash)")]
    Completions {
        /// The shell to complete for
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

pub(crate) fn run() -> Outcome {
    let matches = match Program::command().try_get_matches() {
        Ok(matches) => matches,
        Err(stop) if stop.use_stderr() => return Err(Failure::from_arguments(stop)),
        Err(help) => return Ok(help.print()?),
    };
    let Program { command, common } =
        Program::from_arg_matches(&matches).map_err(Failure::from_arguments)?;
    check_language(&matches, &common)?;
    match command {
        Command::Mines(arguments) => arguments.run(&common),
        Command::Maze(arguments) => arguments.run(&common),
        Command::Arrows(arguments) => arguments.run(&common),
        Command::Mixed(arguments) => arguments.run(&common),
        Command::Cable(arguments) => arguments.run(&common),
        Command::Charter(arguments) => arguments.run(&common),
        Command::Book(arguments) => arguments.run(&common),
        Command::Tasks(arguments) => arguments.run(&common),
        Command::Completions { shell } => write_completions(shell, &common),
    }?;
    seed::show_drawn(&common);
    Ok(())
}

/// Some languages have only the words that are printed.
fn check_language(matches: &ArgMatches, common: &Common) -> Outcome {
    let mut commands = iter::successors(matches.subcommand(), |(_, inner)| inner.subcommand());
    let has = |flags: &ArgMatches, id| {
        flags.ids().any(|known| known == id)
            && flags.value_source(id) == Some(ValueSource::CommandLine)
    };
    let prints = commands.any(|(name, flags)| {
        matches!(name, "book" | "sheet") || has(flags, "rules") || has(flags, "date")
    });
    match &common.asked_language {
        Some(words) if !prints && words.tag() != common.language().name() => Err(Failure::usage(
            format_args!("--lang {words} is for books, sheets, and pictures with --rules"),
        )
        .with_advice("use en or ja here")),
        _ => Ok(()),
    }
}

fn write_completions(shell: Shell, common: &Common) -> Outcome {
    // The generator panics when a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Program::command(), "asobi", &mut script);
    let mut output = Output::open(common, &[Format::Text])?;
    output.write_all(&script)?;
    output.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        Program::command().debug_assert();
    }
}
