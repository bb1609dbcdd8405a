//! Mines, as two modules: what every board needs, and what is fetched when it is first asked for.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

#[cfg(feature = "mines")]
mod board;
#[cfg(feature = "mines-extras")]
mod extras;
mod faults;
mod json;
mod save;
mod settings;

/// It is 2 KB less to download than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
