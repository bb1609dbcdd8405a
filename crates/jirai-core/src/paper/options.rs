use crate::Grade;

/// Which kind of [`Paper`](crate::Paper) puzzle to make. The default is medium, with its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaperOptions {
    grade: Grade,
    total: bool,
}

impl PaperOptions {
    /// The defaults.
    pub const fn new() -> Self {
        Self { grade: Grade::Medium, total: true }
    }

    /// Asks for exactly this grade, which cannot be [`Grade::Guess`].
    #[must_use]
    pub const fn with_grade(self, grade: Grade) -> Self {
        Self { grade, ..self }
    }

    /// Sets whether the player is told the number of mines. [`Grade::Expert`] needs it.
    #[must_use]
    pub const fn with_total(self, total: bool) -> Self {
        Self { total, ..self }
    }

    /// The grade asked for.
    pub const fn grade(self) -> Grade {
        self.grade
    }

    /// Whether the player is told the number of mines.
    pub const fn total(self) -> bool {
        self.total
    }
}

impl Default for PaperOptions {
    fn default() -> Self {
        Self::new()
    }
}
