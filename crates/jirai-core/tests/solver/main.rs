//! The solver and the dealers, against slow oracles that share no code with them.

mod arguments;
mod best;
mod budgets;
mod classic;
mod filters;
mod grades;
mod hints;
mod odds;
mod oracle;
mod paper;
mod paper_by_the_book;
mod patterns;
mod pencil;
mod repair;
mod repair_by_the_book;
mod samples;
mod soak;
mod stability;
