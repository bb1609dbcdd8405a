use std::fmt;
use std::str::FromStr;

use crate::plain::excerpt;

const MOST_BYTES: usize = 200;

const FUNCTIONS: &str =
    "rgb rgba hsl hsla hwb lab lch oklab oklch color color-mix light-dark var calc";

const NAMES: &str = "aliceblue antiquewhite aqua aquamarine azure beige bisque black \
    blanchedalmond blue blueviolet brown burlywood cadetblue chartreuse chocolate coral \
    cornflowerblue cornsilk crimson currentcolor cyan darkblue darkcyan darkgoldenrod darkgray \
    darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred \
    darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet \
    deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia \
    gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink indianred \
    indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral \
    lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon \
    lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime \
    limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple \
    mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue \
    mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid \
    palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum \
    powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown \
    seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen \
    steelblue tan teal thistle tomato transparent turquoise violet wheat white whitesmoke yellow \
    yellowgreen";

/// A CSS colour that is safe to write into SVG, HTML or a style sheet.
///
/// It reads a colour name, `#` with 3, 4, 6 or 8 hex digits, or a colour function such as
/// `rgb(10 20 30 / 50%)`, with spaces around it. Names and digits are written in lower case. A
/// function is checked for what it may hold, not for what its arguments mean.
///
/// ```
/// use asobi_draw::Colour;
///
/// assert_eq!(" Teal ".parse::<Colour>()?.as_str(), "teal");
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
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        match text.trim() {
            colour if is_hex(colour) || is_listed(NAMES, colour) => {
                Ok(Self(colour.to_ascii_lowercase()))
            }
            // The name of a custom property keeps its letter case.
            colour if is_function(colour) => Ok(Self(colour.to_owned())),
            _ => Err(ColourError::Unknown { found: excerpt(text) }),
        }
    }
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn is_hex(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|digits| {
        matches!(digits.len(), 3 | 4 | 6 | 8) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

/// One call, with balanced brackets, of known functions alone: so no `url(…)`, quote or comment.
fn is_function(text: &str) -> bool {
    if text.len() > MOST_BYTES {
        return false;
    }
    let (mut depth, mut word_start) = (0, 0);
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            b'-' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => continue,
            b'(' if is_listed(FUNCTIONS, &text[word_start..index]) => depth += 1,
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
    fn refuses_all_else() {
        let texts =
            ["", "gren", "#12345", "url(#a)", "var(--a,url(b))", "rgb(1", "rgb(1))", "red;x:y"];
        for text in texts.into_iter().chain(["rgb(1,2,3) rgb(1,2,3)", "rgb(\"><a>)", "rgb(あ)"]) {
            assert!(text.parse::<Colour>().is_err(), "{text}");
        }
    }
}
