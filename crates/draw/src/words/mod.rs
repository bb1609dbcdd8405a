//! Every word that is translated: a folder for each language, and in it a file for each puzzle.
//! What books and sheets print is apart, in `printed`.
//!
//! What is `pub` here is said by the program. It is not a stable interface.
//!
//! To add a language, add its variant to [`Language`], copy the folder `english`, translate it, and
//! name it in the three places below. The compiler names whatever a folder lacks.

pub mod english;
pub mod japanese;
pub(crate) mod printed;

use crate::Language;

/// A [`Language`] that other crates can match without a fallback.
#[derive(Clone, Copy, Debug)]
pub enum Folder {
    English,
    Japanese,
}

impl Folder {
    pub const fn of(language: Language) -> Self {
        match language {
            Language::English => Self::English,
            Language::Japanese => Self::Japanese,
        }
    }
}

/// A constant or a call from a language's folder, as in `say!(language, mines::place(row, col))`.
///
/// It is a `match` rather than a table, so that a web page downloads only the words that it says.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $($phrase:tt)+) => {
        match $crate::words::Folder::of($language) {
            $crate::words::Folder::English => $crate::words::english::$($phrase)+,
            $crate::words::Folder::Japanese => $crate::words::japanese::$($phrase)+,
        }
    };
}
