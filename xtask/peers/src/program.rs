//! The whole program on one thread, start and printing included, beside other whole programs.

use std::ops::Range;
use std::process::{Command, Stdio};

use crate::table::{heading, time};
use crate::tatham;
use crate::timing::{Contender, race};

pub fn run() {
    heading(&["Command", "Ours, a puzzle", "Peer", "Its time", "Ratio"]);
    for (words, peer) in [
        ("mines new --preset beginner", tatham::generator("sgt-mines", "9x9n10".to_owned())),
        ("mines new --preset expert", tatham::generator("sgt-mines", "30x16n99".to_owned())),
    ] {
        let mut both = [contender(words), peer];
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

fn contender(words: &'static str) -> Contender<'static> {
    Contender::in_batches("asobi", move |seeds| {
        let mut command = batch(words, seeds.clone(), 1);
        let status = command.stdout(Stdio::null()).status().expect("asobi starts");
        assert!(status.success(), "{command:?} failed");
        seeds.len() as u32
    })
}

/// The program, told to print a puzzle for each seed as JSON.
pub fn batch(words: &str, seeds: Range<u32>, threads: u32) -> Command {
    let mut command = Command::new(std::env::var_os("ASOBI").expect("xtask names the program"));
    let (seed, count) = (seeds.start, seeds.len());
    let line = format!("{words} --seed {seed} --format json --count {count} --threads {threads}");
    command.args(line.split(' '));
    command
}
