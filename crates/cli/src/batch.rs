//! Making many puzzles on all cores, and writing them to one stream or to a file each.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome, warn};
use crate::output::{Look, Output, is_folder, output_path};
use crate::parallel::map_in_order;
use crate::progress::Progress;
use crate::{input, safe_file, tile_set};

const SEEDS: u64 = 1 << 32;
const FEWEST_NAME_DIGITS: usize = 4;
/// Holds the JSON of any preset of mines.
const USUAL_BYTES: usize = 768;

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
}

#[derive(Debug)]
enum Sink {
    Stream { output: Output, on_terminal: bool },
    Folder(Folder),
}

#[derive(Debug)]
struct Folder {
    path: PathBuf,
    puzzle: &'static str,
    format: Format,
}

impl Batch {
    /// With `-o DIR/` the files are named `PUZZLE-0001.EXTENSION` and so on.
    pub(crate) fn open(common: &Common, formats: &[Format], puzzle: &'static str) -> Outcome<Self> {
        let look = Look::new(common, formats)?;
        let sink = match output_path(common) {
            Some(path) if is_folder(path) => {
                Sink::Folder(Folder { path: path.into(), puzzle, format: look.file_format() })
            }
            path => Sink::Stream {
                // Each thread encodes the pictures that it makes.
                output: Output::with_look(common, Look { encoding: None, ..look })?,
                on_terminal: path.is_none() && io::stdout().is_terminal(),
            },
        };
        Ok(Self { look, threads: common.threads(), sink })
    }

    /// Takes `count` jobs, and puts out what `write` writes of each: in order, up to the first failure.
    pub(crate) fn run<Job: Send>(
        self,
        jobs: impl Iterator<Item = Job> + Send,
        count: u64,
        write: impl Fn(Job, &mut Vec<u8>) -> Outcome + Sync,
    ) -> Outcome {
        self.run_with(jobs, count, || (), |(), job, out| write(job, out))
    }

    /// The same, and each thread gets its own `State`.
    pub(crate) fn run_with<Job: Send, State>(
        mut self,
        jobs: impl Iterator<Item = Job> + Send,
        count: u64,
        new_state: impl Fn() -> State + Sync,
        write: impl Fn(&mut State, Job, &mut Vec<u8>) -> Outcome + Sync,
    ) -> Outcome {
        self.check_room(count)?;
        let (progress, encoding) = (Progress::start("working", Some(count)), self.look.encoding);
        let make = |state: &mut State, (number, job)| -> Outcome<_> {
            let mut bytes = Vec::with_capacity(USUAL_BYTES);
            write(state, job, &mut bytes)?;
            Ok((
                number,
                if let Some(encoding) = encoding { encoding.encode(&bytes)? } else { bytes },
            ))
        };
        map_in_order(self.threads, (1..=count).zip(jobs), new_state, make, |chunk| {
            progress.advance(chunk.len() as u64);
            let on_terminal = matches!(self.sink, Sink::Stream { on_terminal: true, .. });
            let put = || chunk.into_iter().try_for_each(|made| self.put(made?, count));
            if on_terminal { progress.hidden_during(put) } else { put() }
        })?;
        match self.sink {
            Sink::Stream { output, .. } => output.finish(),
            Sink::Folder(_) => Ok(()),
        }
    }

    /// Runs on all that a file holds. If that is several, a failure says at which `noun` it was.
    pub(crate) fn answer_each<T: Send>(
        self,
        noun: &str,
        items: impl ExactSizeIterator<Item = T> + Send,
        write: impl Fn(T, &mut Vec<u8>) -> Outcome + Sync,
    ) -> Outcome {
        let count = items.len() as u64;
        self.run(items.zip(1_u64..), count, |(item, number), out| match write(item, out) {
            Err(failure) if count > 1 => Err(failure.at(format_args!("{noun} {number}"))),
            outcome => outcome,
        })
    }

    fn put(&mut self, (number, bytes): (u64, Vec<u8>), count: u64) -> Outcome {
        match &mut self.sink {
            Sink::Stream { output, on_terminal } => {
                if number == 1 && count > 1 {
                    output.start_list();
                }
                if number > 1 && self.look.format.is_drawn_in_text() {
                    writeln!(output)?;
                }
                output.write_item(&bytes)?;
                if *on_terminal { Ok(output.flush()?) } else { Ok(()) }
            }
            Sink::Folder(folder) => {
                if number == 1 {
                    folder.prepare(count)?;
                }
                let file = folder.file(number, count);
                safe_file::write(&file, &bytes)?;
                tile_set::put_beside(&file, folder.format)
            }
        }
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

impl Folder {
    fn file(&self, number: u64, count: u64) -> PathBuf {
        let digits = count.to_string().len().max(FEWEST_NAME_DIGITS);
        self.path.join(format!("{}-{number:0digits$}.{}", self.puzzle, self.format.extension()))
    }

    /// Makes the folder, and tells of an earlier run's files in it. If one of the `count` files would
    /// replace an input, none is written.
    fn prepare(&self, count: u64) -> Outcome {
        let name = self.path.display();
        fs::create_dir_all(&self.path)
            .map_err(|error| Failure::refused(format_args!("cannot write {name}: {error}")))?;
        let number_of = |entry: fs::DirEntry| {
            let name = entry.file_name();
            let rest = name.to_str()?.strip_prefix(self.puzzle)?.strip_prefix('-')?;
            rest.split_once('.')?.0.parse::<u64>().ok()
        };
        let mut earlier = 0;
        for number in fs::read_dir(&self.path).into_iter().flatten().flatten().filter_map(number_of)
        {
            earlier += 1;
            if (1..=count).contains(&number) {
                input::check_unread(&self.file(number, count))?;
            }
        }
        if earlier > 0 {
            warn(format_args!(
                "{name} has files of an earlier run, {earlier} in all: those of the same name are \
                 replaced, and the others stay"
            ));
        }
        Ok(())
    }
}
