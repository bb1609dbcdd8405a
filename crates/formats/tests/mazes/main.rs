//! Saved maze, arrow and mixed games, and lists of recipes.
#![cfg(feature = "mazes")]

mod lists;
mod saves;
mod tmx;

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}
