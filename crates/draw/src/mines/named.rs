use jirai_core::{Grade, Grid, Shape, Status};

use crate::{Language, say};

/// A value of the engine that has a word in each language.
pub trait Named: sealed::Sealed + Copy {
    /// The word, in lower case.
    fn word(self, language: Language) -> &'static str;
}

mod sealed {
    // Public in name only: it keeps other crates from implementing `Named`.
    pub trait Sealed {}

    impl Sealed for jirai_core::Grade {}
    impl Sealed for jirai_core::Grid {}
    impl Sealed for jirai_core::Shape {}
    impl Sealed for jirai_core::Status {}
}

impl Named for Grid {
    fn word(self, language: Language) -> &'static str {
        say!(language, mines::grid(self))
    }
}

impl Named for Shape {
    fn word(self, language: Language) -> &'static str {
        say!(language, mines::shape(self))
    }
}

impl Named for Status {
    fn word(self, language: Language) -> &'static str {
        say!(language, mines::status(self))
    }
}

impl Named for Grade {
    fn word(self, language: Language) -> &'static str {
        say!(language, mines::grade(self))
    }
}
