//! The `asobi` program: arguments, terminal, threads and files around the puzzle engines.

mod batch;
mod book;
mod cable;
mod card;
mod charter;
mod common;
mod encoding;
mod failure;
mod input;
mod mazes;
mod mines;
mod output;
mod parallel;
mod program;
mod progress;
mod request;
mod safe_file;
mod seed;
mod sheet;
mod signals;
mod table;
mod tasks;
mod tile_set;

use std::process::ExitCode;

fn main() -> ExitCode {
    match program::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
