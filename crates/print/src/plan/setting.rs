//! A value that may change through a section: `A..B`, a list, or a column of a table.

use asobi_formats::Table;

const LADDER: [&str; 4] = ["easy", "medium", "hard", "expert"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Setting {
    /// Each number of a value such as `10x14`, from first to last.
    Numbers(Vec<(u32, u32)>),
    /// Each of these for an equal part of the section.
    Grades(Vec<&'static str>),
    /// Each of these in turn, round and round.
    Turns(Vec<String>),
    /// All of these at once.
    List(Vec<String>),
}

/// One puzzle among so many, counted from 0.
pub(super) type Place = (usize, usize);

impl Setting {
    pub(super) fn rising(first: &str, last: &str) -> Result<Self, String> {
        let rung =
            |word: &str| LADDER.iter().position(|rung| rung.eq_ignore_ascii_case(word.trim()));
        if let Some((from, to)) = rung(first).zip(rung(last)) {
            let mut words = LADDER[from.min(to)..=from.max(to)].to_vec();
            if from > to {
                words.reverse();
            }
            return Ok(Self::Grades(words));
        }
        match numbers(first).zip(numbers(last)) {
            Some((from, to)) if from.len() == to.len() => {
                Ok(Self::Numbers(from.into_iter().zip(to).collect()))
            }
            _ => Err(format!(
                "cannot rise from {first:?} to {last:?}: write it like 5..20, 10x14..24x34 or easy..hard"
            )),
        }
    }

    /// The number of puzzles after which it has come round.
    pub(super) fn round(&self) -> usize {
        if let Self::Turns(values) = self { values.len() } else { 1 }
    }

    pub(super) fn changes(&self) -> bool {
        self.round() > 1 || matches!(self, Self::Numbers(_) | Self::Grades(_))
    }

    pub(super) fn at(&self, (index, count): Place) -> String {
        let share = index as f64 / count.saturating_sub(1).max(1) as f64;
        match self {
            // However few the puzzles, the last is at the top.
            Self::Grades(words) if count < words.len() => {
                words[(share * (words.len() - 1) as f64) as usize].into()
            }
            Self::Grades(words) => words[index * words.len() / count].into(),
            Self::Turns(values) => values[index % values.len()].clone(),
            Self::List(values) => values.join(" "),
            Self::Numbers(ends) => {
                let between = |&(from, to): &(u32, u32)| {
                    (f64::from(from) + share * (f64::from(to) - f64::from(from)))
                        .round()
                        .to_string()
                };
                ends.iter().map(between).collect::<Vec<_>>().join("x")
            }
        }
    }

    /// The first column of a table that it names.
    pub(super) fn column(&self) -> Option<String> {
        filled(&self.at((0, 1)), |name| Err(name.to_owned())).err()
    }

    /// Its value for each row of a table. An empty cell is an error, unless it is the whole of a
    /// value that `may_be_empty`.
    pub(super) fn for_rows(&self, table: &Table, may_be_empty: bool) -> Result<Self, String> {
        let count = table.rows().len();
        let value = |(index, row): (usize, &asobi_formats::Row)| {
            let template = self.at((index, count));
            filled(&template, |name| {
                let columns = || {
                    table
                        .columns()
                        .iter()
                        .map(|it| format!("{it:?}"))
                        .collect::<Vec<_>>()
                        .join(", ")
                };
                let column = table.column(name).ok_or_else(|| {
                    format!(
                        "the first row names no column {name:?}, only {}; write {{{{ for a brace",
                        columns()
                    )
                })?;
                match row.cell(column) {
                    "" if !(may_be_empty && template.trim().len() == name.len() + 2) => {
                        Err(format!("row {} has nothing under {name:?}", row.number()))
                    }
                    cell => Ok(cell),
                }
            })
        };
        table.rows().iter().enumerate().map(value).collect::<Result<_, _>>().map(Self::Turns)
    }
}

/// Fills in each `{Column}`. What a cell holds is never read as more to fill, and a doubled brace
/// stands for one.
fn filled<'a>(
    template: &str,
    cell: impl Fn(&str) -> Result<&'a str, String>,
) -> Result<String, String> {
    let (mut text, mut rest) = (String::new(), template);
    while let Some(at) = rest.find(['{', '}']) {
        let (brace, after) = (&rest[at..=at], &rest[at + 1..]);
        text.push_str(&rest[..at]);
        let (piece, later) = match (after.strip_prefix(brace), after.split_once('}')) {
            (Some(later), _) => (brace, later),
            (None, Some((name, later))) if brace == "{" => (cell(name)?, later),
            _ => (brace, after),
        };
        text.push_str(piece);
        rest = later;
    }
    Ok(text + rest)
}

/// The one or two numbers of `12` or `10x14`.
fn numbers(text: &str) -> Option<Vec<u32>> {
    let numbers = text.split(['x', 'X', '×']).map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() <= 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(first: &str, last: &str, count: usize) -> String {
        let ramp = Setting::rising(first, last).unwrap();
        (0..count).map(|index| ramp.at((index, count))).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_ramp_meets_both_its_ends() {
        assert_eq!(all("10x14", "24 × 34", 3), "10x14 17x24 24x34");
        assert_eq!(all("9", "5", 5), "9 8 7 6 5");
        assert_eq!(all("easy", "Hard", 7), "easy easy easy medium medium hard hard");
        assert_eq!(all("easy", "expert", 2), "easy expert");
        assert_eq!(all("easy", "expert", 1), "easy");
        assert!(
            Setting::rising("10", "12x12").is_err() && Setting::rising("prim", "wilson").is_err()
        );
    }
}
