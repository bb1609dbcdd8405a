//! The `asobi` program.

fn main() {}
