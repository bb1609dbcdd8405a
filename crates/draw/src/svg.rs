//! What every SVG picture shares: the root element, numbers, escaping and theming.

use core::fmt::{self, Write};

/// In pixels of a 96th of an inch, what both A4 and letter can print: 180 by 240 mm.
const PAGE: (f64, f64) = (680.0, 907.0);
/// A bitmap is twice as large as its picture would be, within this side, unless a cell would get
/// fewer pixels than the finest.
const BITMAP_SIDE: f64 = 4096.0;
const FINEST_IN_BITMAP: f64 = 6.0;

/// Where an SVG picture takes its colours from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theming {
    /// Written into the file, so that every viewer and printer shows the same.
    #[default]
    Standalone,
    /// From CSS custom properties of the page around it, falling back on the chosen look.
    Css,
}

impl Theming {
    /// The value of a `fill` or `stroke` attribute; `property` has no leading dashes.
    pub(crate) fn paint<T: fmt::Display>(self, property: &'static str, colour: T) -> Paint<T> {
        Paint { theming: self, property, colour }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Paint<T> {
    theming: Theming,
    property: &'static str,
    colour: T,
}

impl<T: fmt::Display> fmt::Display for Paint<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.theming {
            Theming::Standalone => self.colour.fmt(f),
            Theming::Css => write!(f, "var(--{},{})", self.property, self.colour),
        }
    }
}

/// The opening tag and title of a picture. The caller writes `</svg>`.
pub(crate) struct Root<'a> {
    pub(crate) class: &'a str,
    /// Left, top, width and height, in cells.
    pub(crate) view_box: [f64; 4],
    /// The size at which a standalone file opens, if paper has room; a page sizes the picture itself.
    pub(crate) pixels_per_cell: f64,
    pub(crate) label: &'a str,
    pub(crate) language: crate::Language,
    pub(crate) theming: Theming,
}

impl fmt::Display for Root<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { class, language, .. } = self;
        let [left, top, width, height] = self.view_box.map(Number);
        let label = Escaped(self.label);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" class="{class}" lang="{language}""#)?;
        write!(f, r#" viewBox="{left} {top} {width} {height}" role="img" aria-label="{label}""#)?;
        if self.theming == Theming::Css {
            // In a page a title would be a tooltip over the whole board.
            return f.write_char('>');
        }
        let size = printable_size(width.0, height.0, self.pixels_per_cell);
        write!(f, "{size}><title>{label}</title>")
    }
}

/// The attributes that size a picture of so many cells. One that is shrunk to print whole says in
/// `data-pixels` how wide a bitmap of it should be.
pub(crate) fn printable_size(width: f64, height: f64, pixels_per_cell: f64) -> impl fmt::Display {
    let on_page = ((PAGE.0 - 0.5) / width).min((PAGE.1 - 0.5) / height);
    let in_bitmap =
        (2.0 * pixels_per_cell).min(BITMAP_SIDE / width.max(height)).max(FINEST_IN_BITMAP);
    fmt::from_fn(move |f| {
        let shown = |cells: f64| Number(libm::ceil(cells * pixels_per_cell.min(on_page)));
        write!(f, r#" width="{}" height="{}""#, shown(width), shown(height))?;
        if on_page < pixels_per_cell {
            write!(f, r#" data-pixels="{}""#, Number(libm::round(width * in_bitmap)))?;
        }
        Ok(())
    })
}

/// Text that stays text in an SVG or HTML element or quoted attribute.
#[derive(Clone, Copy)]
pub(crate) struct Escaped<'a>(pub(crate) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML cannot hold most of these, and the file may be printed to a terminal.
            '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => f.write_char('\u{fffd}'),
            _ => f.write_char(character),
        })
    }
}

/// A coordinate, to three decimals with no trailing zeros.
///
/// The standard float formatter is slower and would add 20 KB to a WebAssembly module.
#[derive(Clone, Copy)]
pub(crate) struct Number(pub(crate) f64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0.abs() * 1000.0 + 0.5) as u64;
        if self.0 < 0.0 && thousandths > 0 {
            f.write_char('-')?;
        }
        let (whole, fraction) = (thousandths / 1000, thousandths % 1000);
        match fraction {
            0 => write!(f, "{whole}"),
            _ if fraction % 100 == 0 => write!(f, "{whole}.{}", fraction / 100),
            _ if fraction % 10 == 0 => write!(f, "{whole}.{:02}", fraction / 10),
            _ => write!(f, "{whole}.{fraction:03}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short() {
        let written =
            [0.0, -0.0001, 12.0, -0.5, 1.05, 0.0016, 2.9996].map(|n| Number(n).to_string());
        assert_eq!(written, ["0", "0", "12", "-0.5", "1.05", "0.002", "3"]);
    }

    #[test]
    fn a_hostile_label_stays_text() {
        let root = Root {
            class: "picture",
            view_box: [0.0, 0.0, 2.0, 2.0],
            pixels_per_cell: 10.0,
            label: "\"><script>&'\0",
            language: crate::Language::English,
            theming: Theming::Standalone,
        };
        let svg = format!("{root}</svg>");
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert_eq!(document.root_element().attribute("aria-label"), Some("\"><script>&'\u{fffd}"));
        assert_eq!(document.descendants().filter(roxmltree::Node::is_element).count(), 2);
    }
}
