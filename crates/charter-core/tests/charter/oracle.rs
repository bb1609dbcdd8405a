//! The rules, written plainly from the public getters, sharing nothing with the dealer.

use std::collections::HashSet;

use charter_core::{Aim, Charge, Deal};

/// A setting's place for each clause.
pub(crate) type Choices = [usize; 7];

/// Every accord with its scores by seat, the first clause changing slowest.
pub(crate) fn all_outcomes(deal: &Deal) -> Vec<(Choices, Vec<i32>)> {
    let clauses = deal.charter().clauses();
    let places = |aim: &Aim| {
        let clause = clauses.iter().position(|clause| clause.id() == aim.clause()).unwrap();
        let settings = clauses[clause].settings();
        (clause, settings.iter().position(|s| s.id() == aim.setting()).unwrap(), aim.weight())
    };
    let charges: Vec<Vec<_>> =
        deal.charges().iter().map(|charge| charge.aims().iter().map(places).collect()).collect();
    let mut outcomes = Vec::new();
    for number in 0..2187 {
        let choices = [729, 243, 81, 27, 9, 3, 1].map(|unit| number / unit % 3);
        let score = |aims: &Vec<(usize, usize, i32)>| {
            aims.iter().filter(|aim| choices[aim.0] == aim.1).map(|aim| aim.2).sum()
        };
        outcomes.push((choices, charges.iter().map(score).collect()));
    }
    outcomes
}

pub(crate) fn wishes(charge: &Charge) -> impl Iterator<Item = &Aim> {
    charge.aims().iter().filter(|aim| aim.weight() > 0)
}

pub(crate) fn best(charge: &Charge) -> i32 {
    wishes(charge).map(Aim::weight).sum()
}

pub(crate) fn are_opposed(a: &Aim, b: &Aim) -> bool {
    a.clause() == b.clause() && a.setting() != b.setting()
}

pub(crate) fn assert_rules_of_the_charges(deal: &Deal) {
    let ids: HashSet<_> = deal.charter().clauses().iter().map(|clause| clause.id()).collect();
    assert_eq!((ids.len(), deal.charter().clauses().len()), (7, 7));
    for (index, charge) in deal.charges().iter().enumerate() {
        assert_eq!(charge.seat().number(), index + 1);
        let clauses: HashSet<_> = charge.aims().iter().map(Aim::clause).collect();
        assert!(clauses.len() == 4 && clauses.is_subset(&ids), "{charge:?}");
        let weights: Vec<_> = charge.aims().iter().map(Aim::weight).collect();
        let allowed = [[5, 3, 2, -3], [5, 3, 1, -3], [5, 2, 1, -3], [3, 2, 1, -3]];
        assert!(allowed.iter().any(|allowed| weights == allowed), "{charge:?}");
        assert_eq!(charge.best(), best(charge));
        for earlier in &deal.charges()[..index] {
            assert!(charge.aims().iter().any(|aim| !earlier.aims().contains(aim)), "{deal:?}");
        }
    }
}

pub(crate) fn assert_guarantees(deal: &Deal) {
    let (charges, seed) = (deal.charges(), deal.seed());
    let outcomes = all_outcomes(deal);
    let lines = || outcomes.iter().map(|(_, scores)| scores);
    for (seat, charge) in charges.iter().enumerate() {
        let mut rivals =
            charges.iter().filter(|other| other.seat() != charge.seat()).flat_map(wishes);
        let opposed = rivals.any(|theirs| wishes(charge).any(|own| are_opposed(own, theirs)));
        assert!(opposed, "no tension: {seed:?}");
        let wins = |line: &Vec<i32>| line.iter().filter(|&&score| score >= line[seat]).count() == 1;
        assert!(lines().any(wins), "a seat cannot win: {seed:?}");
    }
    let bests: Vec<_> = charges.iter().map(best).collect();
    let dominates = |line: &Vec<i32>| line.iter().zip(&bests).all(|(s, best)| 4 * s >= 3 * best);
    assert!(!lines().any(dominates), "a dominant accord: {seed:?}");
    assert!(lines().any(|line| line.iter().all(|&score| score > 0)), "no room to agree: {seed:?}");
    for clause in deal.charter().clauses() {
        let matters = charges.iter().flat_map(Charge::aims).any(|aim| aim.clause() == clause.id());
        assert!(matters, "an idle clause: {seed:?}");
    }
}
