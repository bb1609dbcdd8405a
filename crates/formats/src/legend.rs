//! Reads `SIGN=MEANING` pairs, for the legends of mine fields and of mazes.

use crate::clean_pasted;
use crate::quoting::quoted;

/// At most `limit` signs, each with its meaning. `read_pair` knows the `meanings` that an error lists.
pub(crate) fn read_legend<M>(
    text: &str,
    meanings: &'static str,
    limit: usize,
    read_pair: impl Fn(&str, &str) -> Option<(String, M)>,
) -> Result<Vec<(String, M)>, LegendError> {
    let mut legend: Vec<(String, M)> = Vec::new();
    for pair in clean_pasted(text).split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
        let read = pair.rsplit_once('=').and_then(|(sign, it)| read_pair(sign.trim(), it.trim()));
        let found = pair.to_owned();
        let Some((sign, meaning)) = read else {
            return Err(LegendError::NotAPair { found, meanings });
        };
        if legend.iter().any(|(named, _)| *named == sign) {
            return Err(LegendError::Repeated { found });
        }
        if legend.len() == limit {
            return Err(LegendError::TooMany { limit });
        }
        legend.push((sign, meaning));
    }
    Ok(legend)
}

/// Why a text is no legend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LegendError {
    /// A part is not a sign, `=` and a meaning.
    #[error("{} should be SIGN=MEANING, with {meanings}", quoted(found))]
    #[non_exhaustive]
    NotAPair {
        /// The part.
        found: String,
        /// The meanings that there are, in words.
        meanings: &'static str,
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
