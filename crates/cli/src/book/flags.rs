//! A section's keys as the flags of its puzzle's own command, so that both mean the same.

use std::ffi::OsString;

use asobi_draw::pages::Kind;
use clap::Command;

use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::printable::{Order, Source};
use crate::{cable, mazes, mines};

pub(super) const PUZZLES: [Puzzle; 5] = [
    Puzzle::of::<mazes::Mazes>("maze", Kind::Maze),
    Puzzle::of::<mazes::ArrowPuzzles>("arrows", Kind::Arrows),
    Puzzle::of::<mazes::MixedPuzzles>("mixed", Kind::Mixed),
    Puzzle::of::<mines::Papers>("mines", Kind::Mines),
    Puzzle::of::<cable::Levels>("cable", Kind::Cable),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Puzzle {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
    pub(super) command: fn() -> Command,
    pub(super) order: fn(Vec<OsString>, &Common) -> Outcome<Order<'_>>,
}

impl Puzzle {
    const fn of<S: Source>(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, command: command::<S>, order: order::<S> }
    }
}

fn command<S: Source>() -> Command {
    S::augment_args(Command::new("section").no_binary_name(true).disable_help_flag(true))
}

fn order<S: Source>(arguments: Vec<OsString>, common: &Common) -> Outcome<Order<'_>> {
    let matches = command::<S>().try_get_matches_from(arguments);
    let source = matches.and_then(|matches| S::from_arg_matches(&matches));
    source
        .map_err(Failure::from_arguments)
        .and_then(|source| source.order(common))
        .map_err(Failure::in_a_file)
}
