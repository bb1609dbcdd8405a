//! What makes a table worth arguing over.

use alloc::vec::Vec;

use crate::{
    charge::{Stakes, best},
    clause::CLAUSES,
    scoreboard::{ACCORDS, Scores, scores},
};

/// Whether the charges meet all five guarantees, the cheap ones first. Then they also all differ,
/// since two seats with one charge would always tie, and neither could win.
pub(crate) fn hold(table: &[Stakes]) -> bool {
    if has_idle_clause(table) || !has_tension(table) {
        return false;
    }
    let board: Vec<Scores> = table.iter().map(scores).collect();
    let three_quarters = table.iter().map(|stakes| (3 * best(stakes) + 3) / 4);
    !some_accord_gives(&board, three_quarters)
        && some_accord_gives(&board, table.iter().map(|_| 1))
        && anyone_can_win(&board)
}

fn has_idle_clause(table: &[Stakes]) -> bool {
    let used = table.as_flattened().iter().fold(0_u8, |used, stake| used | 1 << stake.clause);
    used.count_ones() < CLAUSES as u32
}

/// A seat's own stakes are on different clauses, so whatever opposes one is another seat's.
fn has_tension(table: &[Stakes]) -> bool {
    let all = table.as_flattened();
    table.iter().all(|own| own.iter().any(|stake| all.iter().any(|&other| stake.opposes(other))))
}

// These loops run to the end without a branch, so that they compile to vector instructions.

fn some_accord_gives(board: &[Scores], least_by_seat: impl Iterator<Item = i8>) -> bool {
    let mut enough = [true; ACCORDS];
    for (scores, least) in board.iter().zip(least_by_seat) {
        enough.iter_mut().zip(scores).for_each(|(enough, &score)| *enough &= score >= least);
    }
    enough.iter().fold(false, |any, enough| any | enough)
}

fn anyone_can_win(board: &[Scores]) -> bool {
    let (mut highest, mut second) = ([i8::MIN; ACCORDS], [i8::MIN; ACCORDS]);
    for scores in board {
        for ((highest, second), &score) in highest.iter_mut().zip(&mut second).zip(scores) {
            *second = score.min(*highest).max(*second);
            *highest = score.max(*highest);
        }
    }
    board.iter().all(|scores| {
        scores.iter().zip(&second).fold(false, |wins, (score, second)| wins | (score > second))
    })
}
