//! Making many puzzles on all cores, and writing them to one stream or to a file each.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome, warn};
use crate::output::{Look, Output, is_folder, output_path};
use crate::parallel::map_in_order;
use crate::progress::Progress;
use crate::{safe_file, signals};

const SEEDS: u64 = 1 << 32;
const FEWEST_NAME_DIGITS: usize = 4;

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct CountFlag {
    /// Make N puzzles, from the seed upward
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=SEEDS))]
    pub(crate) count: Option<u64>,
}

/// A command's stream of puzzles. The bytes do not depend on the number of threads.
#[derive(Debug)]
pub(crate) struct Batch {
    pub(crate) look: Look,
    threads: usize,
    sink: Sink,
    written: u64,
}

#[derive(Debug)]
enum Sink {
    Stream { output: Output, on_terminal: bool },
    Folder { folder: PathBuf, puzzle: &'static str },
}

impl Batch {
    /// With `-o DIR/` the files are named `PUZZLE-0001.EXTENSION` and so on.
    pub(crate) fn open(common: &Common, formats: &[Format], puzzle: &'static str) -> Outcome<Self> {
        let look = Look::new(common, formats)?;
        let sink = match output_path(common) {
            Some(folder) if is_folder(folder) => Sink::Folder { folder: folder.into(), puzzle },
            path => Sink::Stream {
                // Each thread encodes the pictures that it makes.
                output: Output::with_look(common, Look { encoding: None, ..look })?,
                on_terminal: path.is_none() && io::stdout().is_terminal(),
            },
        };
        Ok(Self { look, threads: common.threads(), sink, written: 0 })
    }

    /// Writes what `make` returns for each job, in order, up to the first failure. There are
    /// `count` jobs, and each thread gets its own `State`.
    pub(crate) fn run<Job: Send, State>(
        &mut self,
        jobs: impl Iterator<Item = Job> + Send,
        count: u64,
        new_state: impl Fn() -> State + Sync,
        make: impl Fn(&mut State, Job) -> Outcome<Vec<u8>> + Sync,
    ) -> Outcome {
        self.check_room(count)?;
        let progress = Progress::start("working", Some(count));
        let encoding = self.look.encoding;
        let make = |state: &mut State, job| match (make(state, job)?, encoding) {
            (svg, Some(encoding)) => encoding.encode(&svg),
            (bytes, None) => Ok(bytes),
        };
        let flow = map_in_order(self.threads, jobs, new_state, make, |chunk| {
            progress.advance(chunk.len() as u64);
            let on_terminal = matches!(self.sink, Sink::Stream { on_terminal: true, .. });
            let write = || chunk.into_iter().try_for_each(|made| self.write(&made?, count));
            let written = if on_terminal { progress.hidden_during(write) } else { write() };
            written.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        flow.break_value().map_or(Ok(()), Err)
    }

    /// Puts the file of `-o` in place.
    pub(crate) fn finish(self) -> Outcome {
        match self.sink {
            Sink::Stream { output, .. } => output.finish(),
            Sink::Folder { .. } => Ok(()),
        }
    }

    fn write(&mut self, bytes: &[u8], count: u64) -> Outcome {
        let (number, format) = (self.written + 1, self.look.file_format());
        match &mut self.sink {
            Sink::Stream { output, on_terminal } => {
                output.write_all(bytes)?;
                if *on_terminal {
                    output.flush()?;
                }
            }
            Sink::Folder { folder, puzzle } => {
                if number == 1 {
                    prepare(folder, puzzle).map_err(|error| safe_file::naming(folder, &error))?;
                }
                let digits = count.to_string().len().max(FEWEST_NAME_DIGITS);
                let name = format!("{puzzle}-{number:0digits$}.{}", format.extension());
                safe_file::write(&folder.join(name), bytes)?;
            }
        }
        self.written = number;
        Ok(())
    }

    pub(crate) fn check_room(&self, puzzles: u64) -> Outcome {
        let format = self.look.file_format();
        if puzzles > 1 && format.holds_one_puzzle() && matches!(self.sink, Sink::Stream { .. }) {
            return Err(Failure::usage(format_args!("one {format} file holds one puzzle"))
                .with_advice("add -o DIR/ to write a file for each"));
        }
        Ok(())
    }
}

/// Makes the folder, and tells of an earlier run's files in it.
fn prepare(folder: &Path, puzzle: &str) -> io::Result<()> {
    signals::watch()?;
    fs::create_dir_all(folder)?;
    let is_numbered = |name: &str| {
        let number = name.strip_prefix(puzzle)?.strip_prefix('-')?.split_once('.')?.0;
        number.parse::<u64>().ok()
    };
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let earlier = names.filter_map(|name| is_numbered(name.to_str()?)).count();
    if earlier > 0 {
        warn(format_args!(
            "{} has files of an earlier run, {earlier} in all: those of the same name are \
             replaced, and the others stay",
            folder.display()
        ));
    }
    Ok(())
}
