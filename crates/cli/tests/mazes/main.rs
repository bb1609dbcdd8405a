//! `asobi maze`, `arrows` and `mixed`, run as a user would.

mod choosing;
mod designs;
mod figures;
mod output;
mod own;
mod packed;
#[path = "../support/mod.rs"]
mod support;

const MIXED: &str = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";
