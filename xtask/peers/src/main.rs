//! Times Asobi and its peers on the same work in one run. `cargo xtask bench` starts it, on Linux.

mod arrows;
mod cable;
mod guessing;
mod mazes;
mod memory;
mod mines;
mod scale;
mod table;
mod tatham;
mod threads;
mod timing;

use std::process::ExitCode;

const PARTS: [(&str, fn()); 8] = [
    ("deal", mines::deal),
    ("odds", mines::odds),
    ("guess", guessing::play),
    ("carve", mazes::carve),
    ("arrows", arrows::pack),
    ("cable", cable::generate),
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
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = arguments.iter().find(|argument| !names.contains(argument)) {
        eprintln!("there is no part {unknown:?}; the parts are {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, run) in PARTS {
        if arguments.is_empty() || arguments.contains(&name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
