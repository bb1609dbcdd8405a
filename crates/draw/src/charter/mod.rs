//! Charter in words, to be read aloud at a table.
//!
//! ```
//! use asobi_draw::{Language, charter::ViewText};
//!
//! for view in charter_core::deal("spring tide", 4)?.views() {
//!     let card = ViewText::new(&view).with_language(Language::Japanese).to_string();
//!     assert!(card.contains("密命"));
//! }
//! # Ok::<(), charter_core::DealError>(())
//! ```

mod analysis;
mod names;
mod score;
mod table;
mod voice;

pub use analysis::AnalysisText;
pub use names::{clause_name, setting_name};
pub use score::ScoreText;
pub use table::{CharterText, DealText, ViewText};
