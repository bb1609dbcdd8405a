use std::collections::BTreeSet;

use charter_core::{Deal, Outcome};

use crate::{accords::accord_of, deals, oracle};

fn tables() -> impl Iterator<Item = Deal> {
    (4..=6).flat_map(|players| deals(15, players))
}

fn assert_are_the_best(table: &Deal, found: &[Outcome], merit: impl Fn(&[i32]) -> f64) {
    let all = oracle::all_outcomes(table);
    let highest = all.iter().map(|(_, scores)| merit(scores)).fold(f64::MIN, f64::max);
    let mut best: Vec<_> = all.into_iter().filter(|(_, scores)| merit(scores) == highest).collect();
    best.sort_by_key(|(choices, scores)| (-scores.iter().sum::<i32>(), *choices));
    let expected: Vec<_> =
        best.into_iter().map(|(choices, scores)| (accord_of(table, choices), scores)).collect();
    let found: Vec<_> = found.iter().map(|o| (o.accord().clone(), o.scores().to_vec())).collect();
    assert_eq!(found, expected);
}

#[test]
fn the_richest_and_the_fairest_are_those_of_a_plain_search() {
    for table in tables() {
        let analysis = table.analyse();
        let bests: Vec<_> = table.charges().iter().map(oracle::best).collect();
        assert_eq!(analysis.bests(), bests);
        assert_are_the_best(&table, analysis.richest(), |scores| scores.iter().sum::<i32>().into());
        assert_eq!(analysis.highest_sum(), analysis.richest()[0].scores().iter().sum::<i32>());
        assert_are_the_best(&table, analysis.fairest(), |scores| {
            let shares = scores.iter().zip(&bests).map(|(&s, &b)| f64::from(s) / f64::from(b));
            shares.fold(f64::MAX, f64::min)
        });
    }
}

#[test]
fn pareto_lines_are_those_that_no_other_beats() {
    for table in tables() {
        let lines: BTreeSet<_> = oracle::all_outcomes(&table).into_iter().map(|o| o.1).collect();
        let beats = |a: &Vec<i32>, b: &Vec<i32>| a != b && a.iter().zip(b).all(|(a, b)| a >= b);
        let unbeaten = lines.iter().filter(|line| !lines.iter().any(|other| beats(other, line)));
        assert_eq!(table.analyse().pareto_lines(), unbeaten.count());
    }
}

#[test]
fn each_pair_of_opposed_wishes_is_listed_once() {
    for table in tables() {
        let charges = table.charges().iter();
        let wishes: Vec<_> =
            charges.flat_map(|c| oracle::wishes(c).map(|aim| (c.seat(), aim))).collect();
        let pairs = wishes.iter().flat_map(|&a| wishes.iter().map(move |&b| [a, b]));
        let opposed: Vec<_> =
            pairs.filter(|[a, b]| a.0 < b.0 && oracle::are_opposed(a.1, b.1)).collect();
        let analysis = table.analyse();
        let listed: Vec<_> = analysis.oppositions().iter().map(|found| found.sides()).collect();
        assert!(!listed.is_empty() && listed.len() == opposed.len(), "{listed:?}");
        assert!(opposed.iter().all(|pair| listed.contains(pair)), "{listed:?}");
    }
}
