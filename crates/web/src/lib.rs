//! The engines as the TypeScript under ts/ calls them. Nothing here is public API.
//!
//! `cargo xtask web` builds this crate once for each feature. Structured values cross the boundary
//! as JSON text, and errors as JavaScript `Error`s with the library's own message.

#![cfg_attr(all(target_family = "wasm", not(feature = "std")), no_std)]

extern crate alloc;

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
#[cfg(any(feature = "mazes", feature = "mines-extras"))]
mod sources;

/// A panic in WebAssembly is a bare trap with `std` too. This way its text and place are left out.
#[cfg(all(target_family = "wasm", not(feature = "std")))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
