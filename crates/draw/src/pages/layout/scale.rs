/// How large the text of a page is. Sizes are in points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    /// Down to what a press takes.
    #[default]
    Usual,
    /// Large print.
    Large,
}

impl Scale {
    const fn pick(self, usual: f64, large: f64) -> f64 {
        match self {
            Self::Usual => usual,
            Self::Large => large,
        }
    }

    /// The smallest text.
    pub const fn least(self) -> f64 {
        self.pick(7.0, 16.0)
    }

    /// A page's heading.
    pub const fn heading(self) -> f64 {
        self.pick(11.0, 18.0)
    }

    /// How far below the top of the page's area the heading's rule is.
    pub const fn rule_drop(self) -> f64 {
        self.pick(17.0, 26.0)
    }

    /// The page number.
    pub const fn foot(self) -> f64 {
        self.pick(8.0, 16.0)
    }

    /// A caption's first line.
    pub const fn lead(self) -> f64 {
        self.pick(8.5, 16.0)
    }

    /// Its second.
    pub const fn note(self) -> f64 {
        self.pick(7.5, 16.0)
    }

    /// From one line of a caption to the next.
    pub const fn leading(self) -> f64 {
        self.pick(10.5, 19.5)
    }

    /// From one star to the next.
    pub const fn star_step(self) -> f64 {
        self.pick(9.5, 17.0)
    }

    /// A puzzle's number, as tall as two lines of its caption or as one.
    pub const fn number(self, two_lines: bool) -> f64 {
        if two_lines { self.pick(22.0, 38.0) } else { self.pick(12.0, 18.0) }
    }

    /// How much wider than usual a cell must be to count as roomy.
    pub(super) const fn room(self) -> f64 {
        self.pick(1.0, 1.5)
    }
}
