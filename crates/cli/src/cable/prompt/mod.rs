//! `asobi cable play`: the `cable>` prompt.

pub(crate) mod command;
mod complete;
mod edited_level;
mod manual;
mod script;
mod shell;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use asobi_draw::say;
use asobi_formats::cable::Level;
use cable_core::Board;
use clap::Args;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use self::command::Command;
use self::complete::Completion;
use self::script::Script;
use self::shell::Shell;
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::{Look, output_path};
use crate::signals;

const PROMPT: &str = "cable> ";

const EXAMPLES: &str = "\
Examples:
  asobi cable play --level level.yaml --format pixel
  asobi cable play --rows 4 --cols 6
  printf 'new 6 6 hard 1\\nanswer\\nsave solved.json\\n' | asobi cable play";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Play {
    /// Start on an empty board of N rows, 1 to 256
    #[arg(long, value_name = "N", requires = "cols")]
    rows: Option<u32>,

    /// … and M columns, 1 to 256
    #[arg(long, value_name = "M", requires = "rows")]
    cols: Option<u32>,

    /// Start on a level in JSON, YAML or TOON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "cols"])]
    level: Option<PathBuf>,
}

impl Play {
    pub(super) fn names_a_board(&self) -> bool {
        self.rows.is_some() || self.level.is_some()
    }

    pub(super) fn run(self, common: &Common) -> Outcome {
        if output_path(common).is_some() {
            return Err(Failure::usage("the prompt takes no -o").with_advice("type: save FILE"));
        }
        let look = Look::new(common, &[Format::Text, Format::Ascii, Format::Box, Format::Pixel])?;
        let level = match (self.level, self.rows.zip(self.cols)) {
            (Some(path), _) => super::file::load(&path)?,
            (None, Some((rows, cols))) => Level::new(Board::empty(rows, cols)?),
            (None, None) => Level::new(Board::demo()),
        };
        let shell = Shell::new(level, look, super::solve::budget(common));
        if io::stdin().is_terminal() { converse(shell) } else { follow_script(shell) }
    }
}

/// Prints no greeting and no prompt, so that the output of `export` can be piped on.
fn follow_script(mut shell: Shell) -> Outcome {
    signals::watch()?;
    let mut script = Script::new(io::stdin().lock())?;
    let mut outcome = Ok(());
    while let Some(line) = script.next_line()? {
        match obey(&mut shell, &line)? {
            Flow::Continue => {}
            Flow::Failed => outcome = Err(Failure::already_told()),
            Flow::Quit => break,
        }
    }
    outcome
}

fn converse(mut shell: Shell) -> Outcome {
    signals::watch_terminal()?;
    let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
    let mut editor = Editor::<Completion, DefaultHistory>::with_config(config.build())?;
    editor.set_helper(Some(Completion::default()));
    print(&shell.greeting()?)?;
    loop {
        let flow = match editor.readline(PROMPT) {
            Ok(line) => obey(&mut shell, &line)?,
            Err(ReadlineError::Eof) => Flow::Quit,
            Err(ReadlineError::Interrupted) => {
                print(&shell.saying(|it| say!(it, cable::HOW_TO_LEAVE)))?;
                Flow::Continue
            }
            // Bytes that are no UTF-8 spoil one line; they must not cost the unsaved level.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Failure::refused("that line is not UTF-8: type it again").report();
                Flow::Continue
            }
            Err(error) => return Err(error.into()),
        };
        if flow == Flow::Quit {
            if !shell.edited.must_warn() {
                return Ok(());
            }
            print(&shell.saying(|it| say!(it, cable::UNSAVED)))?;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Continue,
    Failed,
    Quit,
}

/// Runs one line. A bad command is reported here; only a failure to print ends the prompt.
fn obey(shell: &mut Shell, line: &str) -> Outcome<Flow> {
    let reply = match Command::parse(line) {
        Ok(None) => return Ok(Flow::Continue),
        Ok(Some(Command::Quit)) => return Ok(Flow::Quit),
        Ok(Some(command)) => shell.run(command),
        Err(failure) => Err(failure),
    };
    match reply {
        Ok(reply) => print(&reply)?,
        Err(failure) => {
            failure.report();
            return Ok(Flow::Failed);
        }
    }
    Ok(Flow::Continue)
}

fn print(reply: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(reply)?;
    out.flush()
}
