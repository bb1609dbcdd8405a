//! Looking a second move ahead, from the few best guesses.

use alloc::vec::Vec;

use super::candidates::{self, Breadth};
use super::census::Census;
use super::features::{Feature, Features};
use super::knowledge::Knowledge;
use super::outlook::{Lookout, Outlook, lateness, rank};
use super::swaps;
use super::weights::TWO_MOVES;
use crate::Cell;
use crate::solve::{Meter, Stop};

/// A guess whose score is further than this behind the best is not followed.
const MARGIN: f64 = 0.04;
/// Nor is a clue that is less likely than this.
const UNLIKELY: f64 = 0.02;
const BREADTH: Breadth = Breadth { share: 0.92, frontier: 6, interior: 3 };
const SAFE_CELLS_TRIED: usize = 4;

/// Keeps the best `finalists` at most, and scores them anew, if the budget allows.
pub(super) fn deepen(
    outlooks: &mut Vec<Outlook>,
    finalists: usize,
    knowledge: &Knowledge,
    meter: &mut Meter,
) {
    if finalists == 0 {
        return;
    }
    let lowest = outlooks.first().map_or(0.0, |best| best.score - MARGIN);
    outlooks.retain(|outlook| outlook.score >= lowest);
    outlooks.truncate(finalists);
    if outlooks.len() > 1
        && let Ok(deeper) = outlooks.iter().map(|one| follow(one, knowledge, meter)).collect()
    {
        *outlooks = deeper;
        rank(outlooks);
    }
}

fn follow(outlook: &Outlook, knowledge: &Knowledge, meter: &mut Meter) -> Result<Outlook, Stop> {
    let likely = || outlook.clues.into_iter().zip(0..).filter(|&(chance, _)| chance >= UNLIKELY);
    let covered: f64 = likely().map(|(chance, _)| chance).sum();
    let mut features = outlook.features;
    for (chance, mines) in likely() {
        meter.spend(knowledge.board().cell_count() as usize)?;
        let mut sequel = knowledge.clone();
        sequel.open(outlook.cell, mines + knowledge.mines_around(outlook.cell));
        let (kind, score) = next_move(&mut sequel, meter)?;
        features[kind] += score * chance / covered;
    }
    let weights = Features::weights(&TWO_MOVES, lateness(knowledge));
    Ok(Outlook {
        score: libm::log(outlook.safety) + features.worth(&weights),
        features,
        ..*outlook
    })
}

/// Whether the next move is a guess, and its score.
fn next_move(knowledge: &mut Knowledge, meter: &mut Meter) -> Result<(Feature, f64), Stop> {
    let frontier = knowledge.prove_all(meter)?;
    if knowledge.doubtful_count() == 0 {
        return Ok((Feature::SecondSafe, 0.0));
    }
    let census = &mut Census::new(&frontier, meter)?;
    let mut safe: Vec<Cell> = knowledge.safe_cells().collect();
    safe.retain(|&cell| knowledge.doubtful_count_around(cell) > 0);
    // The order of proof depends on how the position came about, and the choice must not.
    crate::solve::sort_by_key(&mut safe, |cell| cell.number());
    safe.truncate(SAFE_CELLS_TRIED);
    let mut outlooks = Lookout::new(knowledge, census, &[]).look_at(&safe, meter);
    outlooks.retain(|outlook| outlook.features[Feature::Dead] == 0.0);
    if let Some(best) = outlooks.first() {
        return Ok((Feature::SecondSafe, best.score));
    }
    let cells = candidates::list(knowledge, census, BREADTH);
    let swaps = swaps::find(knowledge, census, meter)?;
    let outlooks = Lookout::new(knowledge, census, &swaps).look_at(&cells, meter);
    Ok((Feature::SecondGuess, outlooks.first().ok_or(Stop::OutOfBudget)?.score))
}
