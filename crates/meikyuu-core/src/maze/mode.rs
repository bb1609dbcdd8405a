use core::fmt;
use core::str::FromStr;

use crate::{RecipeError, parse};

/// Where a maze begins and ends. Its text is its name, with the count for keys: `keys-3`.
///
/// It is read in any letter case; `keys` is `keys-1`, and `center-out` is `centre-out`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// In by one door and out by another, far from it.
    #[default]
    EnterLeave,
    /// From a cell inside to a distant cell. There is no door.
    ToGoal,
    /// From the centre out by a door.
    CentreOut,
    /// From a cell inside, to each of this many keys, and out by a door. A recipe needs 1 or more.
    Keys(u32),
}

impl Mode {
    /// The four modes, with one key standing for any number.
    pub const ALL: &'static [Self] =
        &[Self::EnterLeave, Self::ToGoal, Self::CentreOut, Self::Keys(1)];

    /// The name, without a count of keys.
    pub const fn name(self) -> &'static str {
        match self {
            Self::EnterLeave => "enter-leave",
            Self::ToGoal => "to-goal",
            Self::CentreOut => "centre-out",
            Self::Keys(_) => "keys",
        }
    }

    /// The keys asked for: 0 in the other modes.
    pub const fn keys(self) -> u32 {
        if let Self::Keys(keys) = self { keys } else { 0 }
    }

    pub(super) fn checked(self) -> Result<Self, RecipeError> {
        if let Self::Keys(keys) = self {
            parse::at_least("keys", keys, 1)?;
        }
        Ok(self)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keys(keys) => f.pad(&alloc::format!("keys-{keys}")),
            _ => f.pad(self.name()),
        }
    }
}

impl FromStr for Mode {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let text = parse::trim(text);
        match text.split_once('-') {
            Some((name, count)) if name.eq_ignore_ascii_case("keys") => {
                Self::Keys(parse::number("keys", count)?).checked()
            }
            _ if text.eq_ignore_ascii_case("center-out") => Ok(Self::CentreOut),
            _ => parse::named("mode", text, Self::ALL, Self::name).map_err(|_| {
                let known = ["enter-leave", "to-goal", "centre-out", "keys-N"].into();
                RecipeError::UnknownName { what: "mode", found: parse::excerpt(text), known }
            }),
        }
    }
}

parse::serde_as_text!(Mode);
