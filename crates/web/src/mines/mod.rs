//! Mines, as two modules: what every board needs, and what is fetched when it is first asked for.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

#[cfg(feature = "mines")]
mod board;
mod deal;
#[cfg(feature = "mines-extras")]
mod extras;
mod hint;
mod save;

use alloc::string::String;

/// Nothing that is written here can fail to serialize.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// It is 2 KB less to download than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
