use std::str::FromStr;

use super::map::Spot;
use crate::legend::{LegendError, read_legend};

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
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        read_legend(text, "wall, floor, start, goal, key or outside", MOST_SIGNS, read_pair)
            .map(Self)
    }
}

fn read_pair(sign: &str, name: &str) -> Option<(String, Spot)> {
    let &(_, meaning) = MEANINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some((if matches!(sign, "space" | "empty") { "" } else { sign }.to_owned(), meaning))
}
