use std::fmt;
use std::str::FromStr;

use crate::legend::{LegendError, read_legend};

/// Stands for an empty field of a table.
pub(super) const EMPTY: char = '\0';
/// A mine, which a layout and a position write differently.
pub(super) const MINE: char = '💣';

const MOST_SIGNS: usize = 64;
/// Signs of several characters stand in a row as one each, from this private range.
const FIRST_STAND_IN: u32 = 0xe000;

/// Each meaning, and the sign that we write for it.
const MEANINGS: [(&str, char); 7] = [
    ("covered", '#'),
    ("flag", 'F'),
    ("question", '?'),
    ("mine", MINE),
    ("safe", '.'),
    ("outside", '-'),
    ("open", '.'),
];

/// What a spreadsheet, Markdown or a typist puts between cells.
pub(super) fn is_spacing(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\'' | '|' | '\\')
}

/// What the signs of another program's text field mean: `x=covered,*=flag`.
///
/// A meaning is `covered`, `flag`, `question`, `mine`, `safe` (or `open`), `outside`, or a clue from
/// `0` to `8`. A sign is a character, a longer field such as `-1`, or `empty` for a table's empty
/// field. A letter stands for both its cases unless the other is named too. Signs that are not
/// named keep their usual meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(String, char)>);

impl Legend {
    /// A legend that names no sign.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Whether it names no sign.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn push(&mut self, sign: char, meaning: char) {
        self.0.push((sign.into(), meaning));
    }

    /// With the blanks of a pencil puzzle, but for the dash and the empty field.
    pub(super) fn with_blanks(&self) -> Self {
        let mut legend = self.clone();
        ['.', '_', '?'].into_iter().for_each(|sign| legend.push(sign, '#'));
        legend
    }

    fn index_of(&self, sign: &str) -> Option<usize> {
        let exact = self.0.iter().position(|(named, _)| named == sign);
        exact.or_else(|| self.0.iter().position(|(named, _)| named.eq_ignore_ascii_case(sign)))
    }

    /// One character for a field of several that is named.
    pub(super) fn stand_in(&self, field: &str) -> Option<char> {
        char::from_u32(FIRST_STAND_IN + self.index_of(field)? as u32)
    }

    /// Our own sign for one that is named, or for its stand-in.
    pub(super) fn meaning(&self, sign: char) -> Option<char> {
        let stood_for = || Some(u32::from(sign).checked_sub(FIRST_STAND_IN)? as usize);
        let index = self.index_of(sign.encode_utf8(&mut [0; 4])).or_else(stood_for)?;
        self.0.get(index).map(|&(_, meaning)| meaning)
    }

    /// Whether any of the signs means one of `ours`, by this legend or by itself.
    pub(super) fn gives_any(&self, signs: &[char], ours: &str) -> bool {
        signs.iter().any(|&sign| ours.contains(self.meaning(sign).unwrap_or(sign)))
    }

    pub(super) fn has_letter(&self, letter: char) -> bool {
        self.0.iter().any(|(sign, _)| sign.chars().any(|own| own.eq_ignore_ascii_case(&letter)))
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let meanings = "covered, flag, question, mine, safe, outside or 0 to 8";
        read_legend(text, meanings, MOST_SIGNS, read_pair).map(Self)
    }
}

fn read_pair(sign: &str, name: &str) -> Option<(String, char)> {
    let meaning = match name.as_bytes() {
        &[clue @ b'0'..=b'8'] => clue.into(),
        _ => MEANINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?.1,
    };
    let is_sign = !sign.is_empty() && !sign.contains(|part| is_spacing(part) || part == '/');
    is_sign.then(|| (if sign == "empty" { EMPTY.into() } else { sign.to_owned() }, meaning))
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (sign, meaning)) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(f, "{comma}{}=", if sign.starts_with(EMPTY) { "empty" } else { sign })?;
            match MEANINGS.iter().find(|(_, ours)| ours == meaning) {
                Some((name, _)) => f.write_str(name)?,
                None => write!(f, "{meaning}")?,
            }
        }
        Ok(())
    }
}
