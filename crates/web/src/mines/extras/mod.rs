//! What a page fetches only when it is asked for. Each call takes and gives plain data.

mod fields;
mod guessing;
mod reading;
mod review;
