#![cfg_attr(feature = "plans", doc = include_str!("../README.md"))]
// Each feature uses only some of the shared helpers, so only the full build can tell what is dead.
#![cfg_attr(
    not(feature = "plans"),
    doc = "PNG, PDF, books and masks for the Asobi puzzles.",
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "pdf")]
mod artwork;
#[cfg(feature = "pdf")]
mod book;
mod error;
mod fonts;
mod markup;
#[cfg(feature = "masks")]
mod outline;
#[cfg(feature = "masks")]
mod own;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "plans")]
mod plan;
#[cfg(feature = "masks")]
mod silhouette;
mod svg;
mod title;

#[cfg(feature = "pdf")]
pub use artwork::Artwork;
#[cfg(feature = "pdf")]
pub use book::{
    Book, Cover, FrontMatter, Insert, Layout, Place, Printer, Section, Stock, Trim, Warning,
};
pub use error::{MOST_PIXELS, PrintError};
pub use fonts::Fonts;
#[cfg(feature = "masks")]
pub use outline::decode;
#[cfg(feature = "masks")]
pub use own::{own_mazes, own_recipes};
#[cfg(feature = "pdf")]
pub use pdf::{pdf, sheet_pdf};
#[cfg(feature = "plans")]
pub use plan::{Files, Listing, MadeBook, Plan, PlanError, Stage, Workshop, figure_of};
#[cfg(feature = "masks")]
pub use silhouette::{Silhouette, pixels, read_picture};
pub use svg::png;
pub use title::check_title;
