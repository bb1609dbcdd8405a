//! Silhouettes, pictures and books, through the public API.

mod books;
mod carving;
mod covers;
mod drawings;
mod editions;
mod own;
mod pictures;
mod plans;
mod press;
mod puzzles;
mod silhouettes;
mod tools;
