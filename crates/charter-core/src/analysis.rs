use alloc::vec::Vec;

use crate::{
    Accord, Aim, Charge, Deal, Seat,
    scoreboard::{ACCORDS, scores, settings_of},
    seat::MAX_PLAYERS,
};

/// Every best (6, 8, 9, 10) divides this, so shares of a best compare as whole numbers.
const WHOLE_SHARE: i32 = 360;

/// The scores of one accord, by seat; 0 for seats that the table lacks.
type Line = [i8; MAX_PLAYERS];

/// What all 2,187 accords say about a deal. It gives away every charge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Analysis {
    bests: Vec<i32>,
    oppositions: Vec<Opposition>,
    highest_sum: i32,
    richest: Vec<Outcome>,
    fairest: Vec<Outcome>,
    pareto_lines: usize,
}

impl Deal {
    /// What all 2,187 accords say about this table.
    pub fn analyse(&self) -> Analysis {
        Analysis::of(self)
    }
}

impl Analysis {
    fn of(deal: &Deal) -> Self {
        let bests: Vec<i32> = deal.charges.iter().map(Charge::best).collect();
        let mut lines = alloc::vec![Line::default(); ACCORDS];
        for (seat, charge) in deal.charges.iter().enumerate() {
            lines.iter_mut().zip(scores(&charge.stakes)).for_each(|(line, own)| line[seat] = own);
        }
        let least_share = |line: &Line| {
            let shares = line.iter().zip(&bests);
            shares.map(|(&score, best)| i32::from(score) * WHOLE_SHARE / best).min().unwrap_or(0)
        };
        let (highest_sum, richest) = best_by(deal, &lines, &sum);
        let (_, mut fairest) = best_by(deal, &lines, &least_share);
        fairest.sort_by_key(|outcome| -outcome.scores.iter().sum::<i32>());
        let (oppositions, pareto_lines) = (oppositions(deal), count_pareto_lines(&lines));
        Self { bests, oppositions, highest_sum, richest, fairest, pareto_lines }
    }

    /// The most that each seat can score, by seat.
    pub fn bests(&self) -> &[i32] {
        &self.bests
    }

    /// Every pair of wishes that cannot both come true, in the order of their clauses, then seats.
    pub fn oppositions(&self) -> &[Opposition] {
        &self.oppositions
    }

    /// The most that the seats can score together.
    pub fn highest_sum(&self) -> i32 {
        self.highest_sum
    }

    /// All the accords that reach the highest sum, in the order of their settings. Never empty.
    pub fn richest(&self) -> &[Outcome] {
        &self.richest
    }

    /// All the accords under which the worst-off seat gets the largest share of its best:
    /// the highest sums first, and then in the order of their settings. Never empty.
    pub fn fairest(&self) -> &[Outcome] {
        &self.fairest
    }

    /// How many different lines of scores are Pareto-optimal: no accord gives some seat more without
    /// giving another less.
    pub fn pareto_lines(&self) -> usize {
        self.pareto_lines
    }
}

/// Two seats that want different settings of one clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Opposition {
    seats: [Seat; 2],
    aims: [Aim; 2],
}

impl Opposition {
    /// The id of the clause.
    pub fn clause(&self) -> &str {
        self.aims[0].clause()
    }

    /// Each seat with its aim, the lower seat first.
    pub fn sides(&self) -> [(Seat, &Aim); 2] {
        [0, 1].map(|side| (self.seats[side], &self.aims[side]))
    }
}

/// An accord, and what it gives each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Outcome {
    accord: Accord,
    scores: Vec<i32>,
}

impl Outcome {
    /// The accord.
    pub fn accord(&self) -> &Accord {
        &self.accord
    }

    /// The scores, by seat.
    pub fn scores(&self) -> &[i32] {
        &self.scores
    }
}

fn sum(line: &Line) -> i32 {
    line.iter().copied().map(i32::from).sum()
}

/// The highest merit, and the accords that have it.
fn best_by(deal: &Deal, lines: &[Line], merit: &dyn Fn(&Line) -> i32) -> (i32, Vec<Outcome>) {
    let merits: Vec<i32> = lines.iter().map(merit).collect();
    let highest = merits.iter().copied().max().unwrap_or(0);
    let outcomes = (0..ACCORDS).filter(|&accord| merits[accord] == highest).map(|accord| Outcome {
        accord: Accord::from_places(&deal.charter, settings_of(accord)),
        scores: lines[accord][..deal.players()].iter().copied().map(i32::from).collect(),
    });
    (highest, outcomes.collect())
}

fn oppositions(deal: &Deal) -> Vec<Opposition> {
    let mut found = Vec::new();
    for clause in deal.charter.clauses() {
        let aims = deal.charges.iter().filter_map(|charge| {
            let at = charge.aims().iter().position(|aim| aim.clause() == clause.id())?;
            Some((charge.seat(), &charge.aims()[at], charge.stakes[at]))
        });
        for (index, (seat, aim, stake)) in aims.clone().enumerate() {
            let rivals = aims.clone().skip(index + 1).filter(|&(.., other)| stake.opposes(other));
            found.extend(rivals.map(|(rival, against, _)| Opposition {
                seats: [seat, rival],
                aims: [aim.clone(), against.clone()],
            }));
        }
    }
    found
}

fn count_pareto_lines(lines: &[Line]) -> usize {
    let covers = |a: &Line, b: &Line| a.iter().zip(b).fold(true, |all, (a, b)| all & (a >= b));
    let mut front: Vec<Line> = Vec::new();
    for line in lines {
        if !front.iter().rev().any(|kept| covers(kept, line)) {
            front.retain(|kept| !covers(line, kept));
            front.push(*line);
        }
    }
    front.len()
}
