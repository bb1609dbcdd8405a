//! Finding, counting and measuring routings.

mod alternating;
mod answers;
mod budget;
mod narrow;
mod routing;
mod search;

pub use answers::{HintError, Routings};
pub use budget::{Budget, SolveError};
pub use routing::{Measure, Routing, Turn};
