//! `asobi book`.

mod choice;
mod command;
mod example;
mod fill;
mod flags;
mod keys;
pub(crate) mod plan;
mod ramp;
mod section;

pub(crate) use command::BookCommand;
