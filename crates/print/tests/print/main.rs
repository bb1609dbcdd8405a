//! Silhouettes, pictures and books, through the public API.

mod books;
mod drawings;
mod pictures;
mod press;
mod puzzles;
mod silhouettes;
mod tools;
