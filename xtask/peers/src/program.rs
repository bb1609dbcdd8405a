//! The whole program on one thread, start and printing included, beside other whole programs.

use std::ops::Range;
use std::process::{Command, Stdio};

use crate::table::{heading, time};
use crate::tatham;
use crate::timing::{Contender, race};

pub fn run() {
    heading(&["Command", "Ours, a puzzle", "Peer", "Its time", "Ratio"]);
    let maze = "maze new --size 30x30";
    for (words, peer) in [
        ("mines new --preset beginner", tatham::generator("sgt-mines", "9x9n10".to_owned())),
        ("mines new --preset expert", tatham::generator("sgt-mines", "30x16n99".to_owned())),
        (maze, contender("our release 8746d32", "RELEASED_ASOBI", maze)),
    ] {
        let mut both = [contender("asobi", "ASOBI", words), peer];
        race(&mut both);
        let (name, [ours, theirs]) = (both[1].name, both.map(|one| one.mean()));
        println!(
            "| `{words}` | {} | {name} | {} | {:.1}× |",
            time(ours),
            time(theirs),
            theirs / ours
        );
    }
}

fn contender(
    name: &'static str,
    variable: &'static str,
    words: &'static str,
) -> Contender<'static> {
    Contender::in_batches(name, move |seeds| {
        let mut command = batch(variable, words, seeds.clone(), 1);
        let status = command.stdout(Stdio::null()).status().expect("asobi starts");
        assert!(status.success(), "{command:?} failed");
        seeds.len() as u32
    })
}

/// The program that this environment variable names, told to print a puzzle for each seed as JSON.
pub fn batch(variable: &str, words: &str, seeds: Range<u32>, threads: u32) -> Command {
    let mut command = Command::new(std::env::var_os(variable).expect("xtask names the program"));
    let (seed, count) = (seeds.start, seeds.len());
    let line = format!("{words} --seed {seed} --format json --count {count} --threads {threads}");
    command.args(line.split(' '));
    command
}
