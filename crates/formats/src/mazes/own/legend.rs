use std::str::FromStr;

use super::map::Spot;
use crate::{clean_pasted, quoting::quoted};

const MOST_SIGNS: usize = 256;
const MEANINGS: [(&str, Spot); 6] = [
    ("wall", Spot::Wall),
    ("floor", Spot::Floor),
    ("start", Spot::Start),
    ("goal", Spot::Goal),
    ("key", Spot::Key),
    ("outside", Spot::Outside),
];

/// What the signs of a maze's file mean: `0=wall,1=floor,@=start`.
///
/// A meaning is `wall`, `floor`, `start`, `goal`, `key` or `outside`. A sign is a character, a longer
/// field of a table such as `-1`, `space` or `empty` for a blank, or the number of a tile in a Tiled
/// map. Signs that are not named keep their usual meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MazeLegend(Vec<(String, Spot)>);

impl MazeLegend {
    /// Whether it names no sign.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A blank is the empty text.
    pub(super) fn meaning(&self, sign: &str) -> Option<Spot> {
        self.0.iter().find(|(named, _)| named == sign).map(|&(_, meaning)| meaning)
    }

    pub(super) fn meaning_of(&self, sign: char) -> Option<Spot> {
        self.meaning(sign.encode_utf8(&mut [0; 4]).trim())
    }
}

impl FromStr for MazeLegend {
    type Err = MazeLegendError;

    fn from_str(text: &str) -> Result<Self, MazeLegendError> {
        let mut legend = Self::default();
        for pair in clean_pasted(text).split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
            let found = || pair.to_owned();
            let (sign, meaning) =
                read_pair(pair).ok_or(MazeLegendError::NotAPair { found: found() })?;
            if legend.meaning(sign).is_some() {
                return Err(MazeLegendError::Repeated { found: found() });
            }
            if legend.0.len() == MOST_SIGNS {
                return Err(MazeLegendError::TooMany { limit: MOST_SIGNS });
            }
            legend.0.push((sign.to_owned(), meaning));
        }
        Ok(legend)
    }
}

fn read_pair(pair: &str) -> Option<(&str, Spot)> {
    let (sign, name) = pair.rsplit_once('=').map(|(sign, name)| (sign.trim(), name.trim()))?;
    let &(_, meaning) = MEANINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some((if matches!(sign, "space" | "empty") { "" } else { sign }, meaning))
}

/// Why a text is no [`MazeLegend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeLegendError {
    /// A part is not a sign, `=` and a meaning.
    #[error(
        "{} should be SIGN=MEANING, with wall, floor, start, goal, key or outside",
        quoted(found)
    )]
    #[non_exhaustive]
    NotAPair {
        /// The part.
        found: String,
    },
    /// A sign is named twice.
    #[error("{} names a sign for the second time", quoted(found))]
    #[non_exhaustive]
    Repeated {
        /// The second part that names it.
        found: String,
    },
    /// It names too many signs.
    #[error("a legend names at most {limit} signs")]
    #[non_exhaustive]
    TooMany {
        /// The most allowed.
        limit: usize,
    },
}
