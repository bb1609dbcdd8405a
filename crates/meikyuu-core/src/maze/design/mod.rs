//! A recipe with more to say: an outline, ends, loops, rooms, weave, paint and difficulty.

mod builder;
mod end;
mod options;
mod text;

pub use builder::DesignBuilder;
pub use end::End;
pub use options::Design;
pub(super) use options::Options;
