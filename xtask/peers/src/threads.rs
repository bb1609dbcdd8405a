//! `--count` on one thread and on two: wall time, bytes and memory of the program itself.

use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::memory::peak_mebibytes;
use crate::program::batch;
use crate::table::{heading, time};

const ROUNDS: usize = 5;

const COMMANDS: [(&str, u32); 5] = [
    ("mines new --preset expert", 30_000),
    ("mines new --preset beginner", 400_000),
    ("maze new --size 30x30", 20_000),
    ("arrows new --size 20x20", 15_000),
    ("cable new --rows 8 --cols 8 --difficulty hard", 10_000),
];

pub fn run() {
    let memory = "Peak memory at a tenth, at all";
    heading(&["Command", "Count", "1 thread", "2 threads", "Gain", "Bytes", memory]);
    for (words, count) in COMMANDS {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..ROUNDS {
            for (threads, best) in (1..).zip(&mut best) {
                *best = best.min(wall_seconds(asobi(words, count, threads)));
            }
        }
        let gain = format!("{:.2}×", best[0] / best[1]);
        let (alone, _) = digest_and_peak(asobi(words, count, 1));
        let (shared, peak) = digest_and_peak(asobi(words, count, 2));
        let (_, early_peak) = digest_and_peak(asobi(words, count / 10, 2));
        let bytes = if alone == shared { "same" } else { "**differ**" };
        let [one, two] = best.map(time);
        println!(
            "| `{words}` | {count} | {one} | {two} | {gain} | {bytes} | {early_peak:.1}, {peak:.1} MiB |"
        );
    }
}

fn asobi(words: &str, count: u32, threads: u32) -> Command {
    batch(words, 1..1 + count, threads)
}

fn wall_seconds(mut command: Command) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status().expect("asobi starts");
    assert!(status.success(), "{command:?} failed");
    start.elapsed().as_secs_f64()
}

fn digest_and_peak(mut command: Command) -> (u64, f64) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("asobi starts");
    let mut stdout = child.stdout.take().expect("it is piped");
    let (mut hasher, mut peak, mut block) = (DefaultHasher::new(), 0.0, Vec::new());
    while (&mut stdout).take(1 << 16).read_to_end(&mut block).expect("the pipe reads") > 0 {
        hasher.write(&block);
        block.clear();
        peak = peak_mebibytes(child.id()).unwrap_or(peak);
    }
    assert!(child.wait().expect("it ran").success(), "{command:?} failed");
    (hasher.finish(), peak)
}
