use core::fmt;
use core::str::FromStr;

use csscolorparser::Color;

use crate::plain::excerpt;
use crate::prelude::*;

const MOST_BYTES: usize = 200;

const FUNCTIONS: &str =
    "rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark var calc";

/// Functions whose colour a page decides, or that no converter works out.
const PAGE_FUNCTIONS: [&str; 4] = ["var(", "color(", "color-mix(", "light-dark("];

const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);

/// A CSS colour that is safe to write into SVG, HTML or a style sheet.
///
/// It reads a colour name, `#` with 3, 4, 6 or 8 hex digits, or a colour function such as
/// `rgb(10 20 30 / 50%)`, with spaces around it. Names and digits are written in lower case, and a
/// function as hex digits, which every viewer knows. What [needs a browser](Self::needs_browser)
/// is kept as it is, and checked only for what it may hold.
///
/// ```
/// use asobi_draw::Colour;
///
/// assert_eq!(" Teal ".parse::<Colour>()?.as_str(), "teal");
/// assert_eq!("hwb(0 0% 100%)".parse::<Colour>()?.as_str(), "#000000");
/// assert!(r#"red" onload="steal()"#.parse::<Colour>().is_err());
/// # Ok::<(), asobi_draw::ColourError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Colour(String);

impl Colour {
    /// The colour with these channels.
    pub fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(format!("#{red:02x}{green:02x}{blue:02x}"))
    }

    /// The colour as CSS.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether only a browser can work it out, so that it has no value in a PNG or PDF:
    /// `currentcolor`, `var()`, `calc()`, `color()`, `color-mix()` or `light-dark()`.
    pub fn needs_browser(&self) -> bool {
        self.0.contains('(') || self.0 == "currentcolor"
    }

    /// Its red, green and blue on white paper, unless it [needs a browser](Self::needs_browser).
    pub fn on_white(&self) -> Option<[u8; 3]> {
        let [red, green, blue, _] = laid_over(&self.0.parse().ok()?, &WHITE).to_rgba8();
        Some([red, green, blue])
    }

    /// Whether it is dark on white paper. One that cannot be judged, such as `var(--paper)`, is not.
    pub(crate) fn is_dark(&self) -> bool {
        self.0.parse().is_ok_and(|colour| {
            let Color { r, g, b, .. } = laid_over(&colour, &WHITE);
            0.299 * r + 0.587 * g + 0.114 * b < 0.48
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let (given, lower) = (text.trim(), text.trim().to_ascii_lowercase());
        let parsed = || csscolorparser::parse(&lower).ok();
        let css = if is_function(given) {
            let is_for_page = PAGE_FUNCTIONS.iter().any(|function| lower.contains(function));
            let hex = parsed().filter(|_| !is_for_page).map(|it| it.to_css_hex().to_string());
            // The name of a custom property keeps its letter case.
            hex.or_else(|| (is_for_page || lower.contains("calc(")).then(|| given.to_owned()))
        } else {
            // The parser also takes hex digits without their `#`, which CSS does not.
            let is_plain = !lower.contains('(') && !lower.bytes().all(|b| b.is_ascii_hexdigit());
            (lower == "currentcolor" || is_plain && parsed().is_some()).then_some(lower)
        };
        css.map(Self).ok_or_else(|| ColourError::Unknown { found: excerpt(text) })
    }
}

/// A colour as it looks on a `ground` that lies on white paper, with nothing left see-through:
/// Inkscape 1.2 paints black for any colour with an alpha. Without a ground it stays as it is.
#[derive(Clone, Copy)]
pub(crate) struct Flattened<'a> {
    pub(crate) css: &'a str,
    pub(crate) ground: Option<&'a str>,
}

impl fmt::Display for Flattened<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ground.and_then(|ground| Some((ground, self.css.parse::<Color>().ok()?))) {
            Some((_, colour)) if colour.a == 0.0 => f.write_str("none"),
            Some((ground, colour)) if colour.a < 1.0 => {
                let ground = laid_over(&ground.parse().unwrap_or(WHITE), &WHITE);
                laid_over(&colour, &ground).to_css_hex().fmt(f)
            }
            _ => f.write_str(self.css),
        }
    }
}

fn laid_over(colour: &Color, ground: &Color) -> Color {
    ground.interpolate_rgb(&Color { a: 1.0, ..*colour }, colour.a)
}

/// One call, with balanced brackets, of known functions alone: so no `url(…)`, quote or comment.
fn is_function(text: &str) -> bool {
    if text.len() > MOST_BYTES {
        return false;
    }
    let is_known = |name: &str| FUNCTIONS.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let (mut depth, mut word_start) = (0, 0);
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            b'-' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => continue,
            b'(' if is_known(&text[word_start..index]) => depth += 1,
            b')' if depth == 1 => return index + 1 == text.len(),
            b')' if depth > 1 => depth -= 1,
            b' ' | b',' | b'.' | b'%' | b'/' | b'+' | b'#' if depth > 0 => {}
            _ => return false,
        }
        word_start = index + 1;
    }
    false
}

/// Why a text is no [`Colour`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ColourError {
    /// It is not a colour name, hex digits or a colour function.
    #[error("{found:?} is not a colour; use a CSS name such as teal, #rrggbb or rgb(0 128 128)")]
    #[non_exhaustive]
    Unknown {
        /// The start of the text.
        found: String,
    },
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_css_colours() {
        for text in ["#fa0", "#FFAA0080", "Navy", "hsl(120deg 50% 40% / .5)", "var(--My-ink, #000)"]
        {
            assert!(text.parse::<Colour>().is_ok(), "{text}");
        }
    }

    #[test]
    fn a_function_is_worked_out_unless_it_needs_a_browser() {
        let read = |text: &str| text.parse::<Colour>().unwrap();
        assert_eq!(read("oklch(95% 0.03 90)").as_str(), "#f6eed8");
        assert_eq!(read("RGBA(0, 128, 255, 50%)").as_str(), "#0080ff80");
        assert!(!read("lab(50 0 0)").needs_browser());
        for text in ["var(--Ink)", "color(srgb 1 0 0)", "rgb(var(--a) 0 0)", "currentcolor"] {
            assert!(read(text).needs_browser() && read(text).as_str() == text, "{text}");
        }
    }

    #[test]
    fn tells_dark_from_light_in_each_notation() {
        let dark = |text: &str| text.parse::<Colour>().unwrap().is_dark();
        for text in ["navy", "#123", "RGB(9, 9, 200)", "hwb(0 0% 100%)", "oklch(.3 0 0)"] {
            assert!(dark(text), "{text}");
        }
        for text in ["ivory", "#fe8", "rgb(90% 90% 0%)", "lab(80 0 0)", "var(--a)", "#0001"] {
            assert!(!dark(text), "{text}");
        }
    }

    #[test]
    fn a_see_through_colour_is_mixed_with_its_ground() {
        let flat = |css| Flattened { css, ground: Some("blue") }.to_string();
        assert_eq!(["#ff000033", "transparent", "teal"].map(flat), ["#3300cc", "none", "teal"]);
    }

    #[test]
    fn refuses_all_else() {
        let texts =
            ["", "gren", "#12345", "url(#a)", "var(--a,url(b))", "rgb(1", "rgb(1))", "red;x:y"];
        for text in texts.into_iter().chain([
            "rgb(1,2,3) rgb(1,2,3)",
            "rgb(\"><a>)",
            "rgb(あ)",
            "rgb(1)",
            "bad",
        ]) {
            assert!(text.parse::<Colour>().is_err(), "{text}");
        }
    }
}
