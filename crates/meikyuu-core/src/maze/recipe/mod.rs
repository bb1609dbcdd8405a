//! What decides a maze: its parts and options, their checks, and their one line of text.

mod builder;
mod end;
mod own;
mod parts;
mod text;

pub use builder::MazeRecipeBuilder;
pub use end::End;
pub(super) use own::OwnMaze;
pub use parts::MazeRecipe;
pub(super) use parts::Options;
