//! Times Asobi and its peers on the same work in one run. `cargo xtask bench` starts it, on Linux.

mod arrows;
mod cable;
mod difficulty;
mod fields;
mod guessing;
mod hints;
#[cfg(feature = "libraries")]
mod mazes;
mod memory;
#[cfg(feature = "libraries")]
mod mines;
mod paper;
mod program;
mod scale;
mod table;
mod tatham;
mod threads;
mod timing;

use std::process::ExitCode;

const PARTS: &[(&str, fn())] = &[
    #[cfg(feature = "libraries")]
    ("deal", mines::deal),
    #[cfg(feature = "libraries")]
    ("odds", mines::odds),
    ("paper", paper::generate),
    ("hint", hints::run),
    ("guess", guessing::play),
    #[cfg(feature = "libraries")]
    ("carve", mazes::carve),
    ("difficulty", difficulty::choose),
    ("arrows", arrows::pack),
    ("cable", cable::generate),
    ("program", program::run),
    ("scale", scale::run),
    ("threads", threads::run),
];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    if let ["--peak", name, side] = arguments[..] {
        scale::print_peak(name, side);
        return ExitCode::SUCCESS;
    }
    let names: Vec<_> = PARTS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = arguments.iter().find(|argument| !names.contains(argument)) {
        eprintln!("there is no part {unknown:?}; the parts are {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, run) in PARTS {
        if arguments.is_empty() || arguments.contains(name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
