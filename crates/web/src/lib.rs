//! The engines as the TypeScript under ts/ calls them. Nothing here is public API.
//!
//! `cargo xtask web` builds this crate once for each feature. Structured values cross the boundary
//! as JSON text, and errors as JavaScript `Error`s with the library's own message.

#[cfg(feature = "cable")]
mod cable;
#[cfg(feature = "charter")]
mod charter;
#[cfg(any(
    feature = "cable",
    feature = "charter",
    feature = "mazes",
    feature = "mines",
    feature = "mines-extras",
    feature = "print"
))]
mod fault;
#[cfg(feature = "mazes")]
mod mazes;
#[cfg(any(feature = "mines", feature = "mines-extras"))]
mod mines;
#[cfg(any(feature = "cable", feature = "charter", feature = "print"))]
mod number;
#[cfg(feature = "print")]
mod print;
#[cfg(any(
    feature = "cable",
    feature = "charter",
    feature = "mazes",
    feature = "mines",
    feature = "mines-extras"
))]
mod request;
