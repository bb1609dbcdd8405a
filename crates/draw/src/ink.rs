use core::fmt;

use anstyle::Style;

/// Whether a terminal picture carries colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Characters alone, for a pipe or a file.
    #[default]
    Plain,
    /// With ANSI escape codes.
    Ansi,
}

impl Ink {
    /// The content in the style, or bare when the ink is plain.
    pub(crate) fn paint<T: fmt::Display>(self, style: Style, content: T) -> Painted<T> {
        Painted { style: if self == Self::Ansi { style } else { Style::new() }, content }
    }
}

pub(crate) struct Painted<T> {
    style: Style,
    content: T,
}

impl<T: fmt::Display> fmt::Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.style.render())?;
        self.content.fmt(f)?;
        write!(f, "{}", self.style.render_reset())
    }
}
