//! The rows that the comparison prints, as Markdown.

use std::cell::RefCell;
use std::hint::black_box;

use crate::timing::{Contender, race, slowest};

/// CPU seconds spent on looking for the slowest case of a row.
const SLOWEST_SEARCH: f64 = 0.5;
const MOST_SLOWEST_CASES: f64 = 10_000.0;

pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn comparison_heading() {
    heading(&["Work", "Ours", "Our slowest", "Peer", "Its time", "Ratio"]);
}

/// Races our way of doing a case against the peers, and prints it beside the fastest of them.
pub fn compare<T>(work: &str, ours: impl FnMut(u32) -> T, peers: Vec<Contender<'_>>) {
    let ours = RefCell::new(ours);
    let our_case = |seed| drop(black_box(ours.borrow_mut()(seed)));
    let mut contenders = vec![Contender::new("asobi", |seed| {
        our_case(seed);
        true
    })];
    for peer in peers {
        contenders.push(peer);
    }
    race(&mut contenders);
    let mean = contenders[0].mean();
    let cases = (SLOWEST_SEARCH / mean).clamp(5.0, MOST_SLOWEST_CASES) as u32;
    let ours = format!("{} | {} of {cases}", time(mean), time(slowest(cases, our_case)));
    match contenders[1..].iter().min_by(|a, b| a.mean().total_cmp(&b.mean())) {
        Some(peer) => {
            let ratio = peer.mean() / mean;
            let (name, time) = (peer.name, time(peer.mean()));
            println!("| {work} | {ours} | {name} | {time} | {ratio:.1}× |");
        }
        None => println!("| {work} | {ours} | not run: too slow | | |"),
    }
}

/// Prints a table of one row: how many of a yardstick's cases one of ours costs.
pub fn cost<T>(work: &str, mut ours: impl FnMut(u32) -> T, yardstick: Contender<'_>) {
    // Such cases are slow and differ widely, so they come ten at a time.
    let ours = Contender::in_batches("asobi", |cases| {
        (10 * cases.start..10 * cases.end)
            .map(|seed| black_box(ours(seed)))
            .fold(0, |sum, _| sum + 1)
    });
    let (name, mut both) = (yardstick.name, [ours, yardstick]);
    race(&mut both);
    let [ours, theirs] = both.map(|one| one.mean());
    heading(&["Work", "Ours", "Yardstick", "Its time", "Cost in those"]);
    println!("| {work} | {} | {name} | {} | {:.2} |", time(ours), time(theirs), ours / theirs);
}

pub fn time(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{value:.*} {unit}", usize::from(value < 100.0))
}
