//! Silhouettes, pictures and books, through the public API.

mod silhouettes;
