//! One cell's exact chance of a mine.

use std::fmt;

use asobi_request::Request;
use asobi_request::mines::GameRequest;
use jirai_core::Cell;

use super::cases::Cases;
use super::{Moment, SIZED_BY, play};
use crate::kind::{Facts, Kind, Preset, Puzzle, bad_fact, fact};
use crate::picture::Drawing;
use crate::question::Question;
use crate::reply::{Read, after_signs, digits, final_answer, word};
use crate::text::{counted, listed, put};
use crate::{Content, Result};

const MOST_CASES: usize = 24;
/// How far off a decimal may be, where it only stands beside the fraction.
const ROUNDING: f64 = 0.01;

pub(crate) const ODDS: Kind = Kind {
    summary: "One cell's exact chance of a mine",
    table: GameRequest::TABLE,
    keys: play::KEYS,
    presets: &[Preset("size", ["5", "6", "7", "8"], SIZED_BY)],
    source: |options, difficulty, host| {
        let (fewest, most) = difficulty.of([(1, 2), (3, 4), (5, 9), (10, MOST_CASES)]);
        play::source(options, 22, host, move |moment, game| {
            let cases = moment.safe.is_empty().then(|| Cases::of(&moment, most))??;
            let groups = (0..cases.groups.len()).filter(|_| cases.cases.len() >= fewest);
            // Simple fractions are common, and so easy to guess: the simpler, the rarer they are kept.
            let least = *game.choose(&[3, 4, 5, 6, 7, 8, 9, 10])?;
            let is_fit = |&at: &usize| chance(&cases, at).is_some_and(|it| it.1 >= least);
            let groups = groups.filter(|&at| cases.groups[at].touches_a_clue()).filter(is_fit);
            let cells =
                Vec::from_iter(groups.flat_map(|at| cases.groups[at].cells.iter().copied()));
            Asked::of(moment, cases, *game.choose(&cells)?)
        })
    },
    read: |metadata| {
        let (moment, cell) = (Moment::read(metadata)?, Cell::new(fact(metadata, "cell")?));
        let asked = Cases::of(&moment, MOST_CASES).and_then(|it| Asked::of(moment, it, cell));
        Ok(Box::new(asked.ok_or_else(|| bad_fact("cell", "no task asks for its chance"))?))
    },
};

/// In lowest terms.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fraction(u128, u128);

impl Fraction {
    fn new(above: u128, below: u128) -> Self {
        let (mut divisor, mut rest) = (above, below);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self(above / divisor.max(1), below / divisor.max(1))
    }

    fn value(self) -> f64 {
        self.0 as f64 / self.1 as f64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0, self.1)
    }
}

fn chance(cases: &Cases, group: usize) -> Option<Fraction> {
    Some(Fraction::new(cases.mined(group)?, cases.layouts))
}

/// A number, and whether it is written as a fraction. A negative one reads as 0, which is never right.
/// All the numbers of an answer must agree, so an "or" before one is no hedge.
fn number(text: &str) -> Read<'_, (Fraction, bool)> {
    let text = ["or", "about", "roughly", "approximately"].iter().fold(text, |text, lead| {
        Some(word(text))
            .filter(|it| it.0 == *lead)
            .map_or(text, |(_, rest)| rest.trim_start_matches([' ', '$', '~', '≈']))
    });
    match text.strip_prefix(['-', '−']) {
        Some(rest) => unsigned(rest).map(|(_, rest)| ((Fraction(0, 1), true), rest)),
        None => unsigned(text),
    }
}

/// A whole number, with any commas between its thousands.
fn grouped(text: &str) -> Read<'_, u128> {
    let (first, mut rest) = digits(text);
    let mut number: u128 = first.parse().ok()?;
    // Only a number that grows comes to an end in an endless list.
    while number > 0
        && let Some((group, after)) =
            rest.strip_prefix(',').or(rest.strip_prefix("{,}")).map(digits)
        && group.len() == 3
    {
        (number, rest) = (number.checked_mul(1000)?.checked_add(group.parse().ok()?)?, after);
    }
    Some((number, rest))
}

fn unsigned(text: &str) -> Read<'_, (Fraction, bool)> {
    let fraction = |above, (below, rest)| ((Fraction::new(above, below), true), rest);
    if let Some(rest) = text.strip_prefix("frac") {
        // Without braces, each part is one digit.
        if let [above @ b'0'..=b'9', below @ b'0'..=b'9', ..] = rest.as_bytes() {
            return Some(fraction((above - b'0').into(), ((below - b'0').into(), &rest[2..])));
        }
        let (above, rest) = grouped(after_signs(rest))?;
        return grouped(after_signs(rest)).map(|below| fraction(above, below));
    }
    if let Some((above, rest)) = grouped(text)
        && let Some(rest) =
            ["/", "out of "].iter().find_map(|it| rest.trim_start().strip_prefix(it))
    {
        return grouped(rest.trim_start()).map(|below| fraction(above, below));
    }
    let (units, rest) = digits(text);
    let decimals = rest.strip_prefix('.').map(digits).filter(|(places, _)| !places.is_empty());
    let (places, rest) = decimals.unwrap_or(("", rest));
    let is_number = !units.is_empty() || !places.is_empty();
    let percent = is_number.then(|| rest.trim_start().strip_prefix('%')).flatten();
    decimals.map(drop).or(percent.map(drop))?;
    let places = places.trim_end_matches('0');
    let shift = u32::try_from(places.len()).ok()? + if percent.is_some() { 2 } else { 0 };
    let exact = ["0", units, places].concat().parse().ok().zip(10u128.checked_pow(shift));
    let (above, below) = exact.unwrap_or((0, 1));
    Some(((Fraction::new(above, below), false), percent.unwrap_or(rest)))
}

struct Asked {
    moment: Moment,
    cases: Cases,
    cell: Cell,
    group: usize,
    chance: Fraction,
}

impl Asked {
    fn of(moment: Moment, cases: Cases, cell: Cell) -> Option<Self> {
        let group = cases.groups.iter().position(|group| group.cells.contains(&cell))?;
        Some(Self { chance: chance(&cases, group)?, moment, cases, cell, group })
    }
}

fn letter(group: usize) -> char {
    char::from(b'a' + group as u8)
}

impl Puzzle for Asked {
    fn fingerprint(&self) -> u64 {
        self.moment.position.fingerprint()
    }

    fn question(&self) -> Question {
        let ask = format!(
            "All layouts are equally likely. What is the chance that {} holds a mine? Give an exact \
             fraction.",
            self.moment.spot(self.cell)
        );
        self.moment.question(ask, "1/2")
    }

    fn solve(&self, steps: &mut String) -> Result<String> {
        let (Self { moment, cases, .. }, asked) = (self, self.moment.spot(self.cell));
        moment.prove(steps)?;
        steps.push_str("Group the cells in doubt by the numbers that they touch, and count each group's mines.\n");
        for (at, group) in cases.groups.iter().enumerate() {
            let cells = match group.touches_a_clue() {
                true => moment.names(&group.cells),
                false => format!("the {} beside no number", counted(group.cells.len(), "cell")),
            };
            put!(steps, "Let {} be the mines in {cells}.\n", letter(at));
        }
        for need in &cases.needs {
            let sum = listed(need.groups.iter().map(|&at| letter(at)), " + ");
            put!(steps, "The number at {} needs {sum} = {}.\n", moment.spot(need.clue), need.mines);
        }
        let sum = listed((0..cases.groups.len()).map(letter), " + ");
        put!(steps, "The total needs {sum} = {}. ", cases.left);
        put!(
            steps,
            "That leaves {}, where C(n,k) is n choose k.\n",
            counted(cases.cases.len(), "case")
        );
        for case in &cases.cases {
            let counts = case.mines.iter().enumerate().map(|(at, n)| format!("{}={n}", letter(at)));
            let sizes = cases.groups.iter().map(|group| group.cells.len()).zip(&case.mines);
            let ways = sizes.filter(|&(cells, &mines)| mines > 0 && mines < cells);
            let ways = Vec::from_iter(ways.map(|(cells, mines)| format!("C({cells},{mines})")));
            let product = if ways.is_empty() { String::new() } else { ways.join(" * ") + " = " };
            let (layouts, mined) =
                (case.layouts, cases.mined_in(case, self.group).unwrap_or_default());
            let (counts, plural) = (listed(counts, " "), if layouts == 1 { "" } else { "s" });
            put!(
                steps,
                "{counts}: {product}{layouts} layout{plural}, with a mine at {asked} in {mined}.\n"
            );
        }
        let mined = cases.mined(self.group).unwrap_or_default();
        put!(steps, "So {asked} holds a mine in {mined} of {} layouts.\n", cases.layouts);
        Ok(self.chance.to_string())
    }

    fn facts(&self) -> Facts {
        let mut facts = self.moment.facts();
        facts.push(("cell", self.cell.number().into()));
        facts.push(("chance", self.chance.value().into()));
        facts.push(("cases", self.cases.cases.len().into()));
        facts
    }

    fn score(&self, reply: &str) -> f64 {
        let numbers = final_answer(reply, number);
        let is_near = |it: Fraction| (it.value() - self.chance.value()).abs() < ROUNDING;
        let has_fraction = numbers.iter().any(|&(_, is_fraction)| is_fraction);
        let agrees = |&(it, is_fraction): &(Fraction, bool)| {
            it == self.chance || has_fraction && !is_fraction && is_near(it)
        };
        (!numbers.is_empty() && numbers.iter().all(agrees)).into()
    }

    fn drawing(&self) -> Option<Drawing> {
        self.moment.drawing()
    }
}
