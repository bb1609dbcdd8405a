//! Values that change through a section: `A..B`, or a list.

const LADDER: [&str; 4] = ["easy", "medium", "hard", "expert"];

#[derive(Debug, PartialEq)]
pub(super) enum Ramp {
    /// Each number of a value such as `10x14`, from first to last.
    Numbers(Vec<(u32, u32)>),
    /// Each of these for an equal part of the section.
    Words(Vec<&'static str>),
    /// Each of these in turn, round and round.
    Turns(Vec<String>),
}

impl Ramp {
    pub(super) fn read(first: &str, last: &str) -> Result<Self, String> {
        let rung =
            |word: &str| LADDER.iter().position(|rung| rung.eq_ignore_ascii_case(word.trim()));
        if let Some((from, to)) = rung(first).zip(rung(last)) {
            let mut words = LADDER[from.min(to)..=from.max(to)].to_vec();
            if from > to {
                words.reverse();
            }
            return Ok(Self::Words(words));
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

    /// The value for a puzzle, counted from 0.
    pub(super) fn at(&self, index: usize, count: usize) -> String {
        let share = index as f64 / count.saturating_sub(1).max(1) as f64;
        match self {
            // However few the puzzles, the last is at the top.
            Self::Words(words) if count < words.len() => {
                words[(share * (words.len() - 1) as f64) as usize].into()
            }
            Self::Words(words) => words[index * words.len() / count].into(),
            Self::Turns(values) => values[index % values.len()].clone(),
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
}

/// The one or two numbers of `12` or `10x14`.
pub(super) fn numbers(text: &str) -> Option<Vec<u32>> {
    let numbers = text.split(['x', 'X', '×']).map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() <= 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(first: &str, last: &str, count: usize) -> String {
        let ramp = Ramp::read(first, last).unwrap();
        (0..count).map(|index| ramp.at(index, count)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_ramp_meets_both_its_ends() {
        assert_eq!(all("10x14", "24 × 34", 3), "10x14 17x24 24x34");
        assert_eq!(all("9", "5", 5), "9 8 7 6 5");
        assert_eq!(all("easy", "Hard", 7), "easy easy easy medium medium hard hard");
        assert_eq!(all("easy", "expert", 2), "easy expert");
        assert_eq!(all("easy", "expert", 1), "easy");
        assert!(Ramp::read("10", "12x12").is_err() && Ramp::read("prim", "wilson").is_err());
    }
}
