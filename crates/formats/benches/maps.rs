//! What it costs to read and solve a map of 1,000 × 1,000 tiles: beside building a maze of as many
//! cells, and beside a map of a tenth of the tiles.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use asobi_formats::mazes::PuzzleReader;
use meikyuu_core::{Limits, Maze, Mulberry32, Stream};

const SIDES: [u32; 2] = [316, 1000];
/// The fastest counts, as the others were disturbed.
const RUNS: u32 = 15;

type Maker = fn(u32) -> String;

const MAPS: [(&str, Maker); 4] = [
    ("caves", |side| caves(side, ".", "")),
    ("caves of blanks", |side| caves(side, " ", "")),
    ("caves as CSV", |side| caves(side, "0", ",")),
    ("our own tiles", |side| maze(side / 2).tiles().unwrap().to_string()),
];

fn main() {
    if let [_, work, side] = &std::env::args().collect::<Vec<_>>()[..] {
        return println!("{}", seconds(work, side.parse().unwrap()));
    }
    println!("{:<16}{:>12}{:>16}{:>12}", "", "1000×1000", "beside a build", "growth");
    for (name, _) in MAPS {
        let mut fastest = [f64::INFINITY; 3];
        for _ in 0..RUNS {
            let times =
                [(name, SIDES[0]), (name, SIDES[1]), ("build", SIDES[1])].map(in_new_process);
            fastest = [0, 1, 2].map(|it| fastest[it].min(times[it]));
        }
        let [small, large, build] = fastest;
        println!(
            "{name:<16}{:>9.1} ms{:>15.2}×{:>11.1}×",
            large * 1e3,
            large / build,
            large / small
        );
    }
}

/// In one process, only the small map would find its memory ready from the run before.
fn in_new_process((work, side): (&str, u32)) -> f64 {
    let output =
        Command::new(std::env::current_exe().unwrap()).args([work, &side.to_string()]).output();
    String::from_utf8(output.unwrap().stdout).unwrap().trim().parse().unwrap()
}

fn seconds(work: &str, side: u32) -> f64 {
    let map = MAPS.iter().find(|(name, _)| *name == work).map(|(_, make)| make(side));
    let began = Instant::now();
    match map {
        Some(map) => {
            _ = black_box(PuzzleReader::new().with_limits(Limits::LARGE).mazes(&map).unwrap())
        }
        None => _ = black_box(maze(side)),
    }
    began.elapsed().as_secs_f64()
}

fn maze(side: u32) -> Maze {
    let recipe = format!("square:{side}x{side}:backtracker:enter-leave:1").parse().unwrap();
    Maze::new_within(&recipe, Limits::LARGE).unwrap()
}

/// A quarter of the tiles are walls, at random. The first and last rows are clear.
fn caves(side: u32, floor: &str, between: &str) -> String {
    let mut stream = Mulberry32::new(side);
    let mut tile = |row, column| match (row, column) {
        (0, 0) => "S",
        _ if row == side - 1 && column == side - 1 => "G",
        _ if row % (side - 1) > 0 && stream.below(4) == 0 => "#",
        _ => floor,
    };
    let line = |row| (0..side).map(|column| tile(row, column)).collect::<Vec<_>>().join(between);
    (0..side).map(line).collect::<Vec<_>>().join("\n")
}
