use std::collections::{HashMap, HashSet};

use charter_core::{DealError, Seat, SeatError, deal};

use crate::{deals, example, oracle};

#[test]
fn thousands_of_deals_keep_every_rule_and_guarantee() {
    for players in 4..=6 {
        for deal in deals(1500, players) {
            assert_eq!(deal.players(), players);
            oracle::assert_rules_of_the_charges(&deal);
            oracle::assert_guarantees(&deal);
        }
    }
}

/// Fails if the counts of `kinds` equally likely things stray by over 4.5 standard deviations.
fn assert_even(counts: &HashMap<String, usize>, kinds: usize) {
    assert_eq!(counts.len(), kinds, "{counts:?}");
    let mean = counts.values().sum::<usize>() as f64 / kinds as f64;
    for (what, &count) in counts {
        assert!((count as f64 - mean).abs() < 4.5 * mean.sqrt(), "{what}: {count}, not {mean}");
    }
}

#[test]
fn no_seat_clause_or_setting_is_favoured() {
    for players in 4..=6 {
        let mut tallies: HashMap<(String, usize), HashMap<String, usize>> = HashMap::new();
        let mut count = |tally: String, kinds: usize, what: String| {
            *tallies.entry((tally, kinds)).or_default().entry(what).or_default() += 1;
        };
        for deal in deals(6000, players) {
            for clause in deal.charter().clauses() {
                count("in the charter".into(), 12, clause.id().into());
            }
            for charge in deal.charges() {
                count(format!("best {}", charge.best()), players, charge.seat().to_string());
                for aim in charge.aims() {
                    let choice = format!("{}={}", aim.clause(), aim.setting());
                    count(format!("weight {}", aim.weight()), 36, choice.clone());
                    count(format!("seat {}", charge.seat()), 36, choice);
                }
            }
        }
        tallies.iter().for_each(|((_, kinds), counts)| assert_even(counts, *kinds));
    }
}

#[test]
fn a_bad_count_or_a_blank_seed_is_a_named_error() {
    for players in [0, 3, 7, usize::MAX] {
        let refused = deal("wreck", players);
        assert!(matches!(refused, Err(DealError::PlayerCount { players: n, .. }) if n == players));
    }
    for seed in ["", " ", "\t\r\n", "\u{3000}"] {
        assert_eq!(deal(seed, 4), Err(DealError::BlankSeed));
    }
}

#[test]
fn every_byte_of_a_seed_counts() {
    let long = "x".repeat(100_000);
    let seeds = ["a", "A", "a ", " a", "a\0", "\0", "é", "e\u{301}", &long, &format!("y{long}")];
    let tables: HashSet<_> = seeds.map(|seed| deal(seed, 4).unwrap().charges().to_vec()).into();
    assert_eq!(tables.len(), seeds.len());
}

#[test]
fn one_more_player_means_new_secrets() {
    for (four, five) in deals(200, 4).zip(deals(200, 5)) {
        assert_ne!(four.charges()[0], five.charges()[0]);
    }
}

#[test]
fn a_printed_view_has_no_seed_and_only_its_own_aims() {
    let table = example();
    assert_eq!((table.views().len(), table.charges().len()), (4, 4));
    for (view, charge) in table.views().zip(table.charges()) {
        assert_eq!(table.view(charge.seat()).as_ref(), Ok(&view));
        let printed = format!("{view:?}");
        assert!(!printed.contains("black-wreck"), "{printed}");
        let rest = printed.replacen(&format!("{charge:?}"), "", 1);
        assert!(printed.contains("weight") && !rest.contains("weight"), "{rest}");
    }
}

#[test]
fn a_seat_that_is_not_there_is_a_named_error() {
    for number in [0, 7, 257] {
        assert!(matches!(Seat::new(number), Err(SeatError::OutOfRange { .. })), "{number}");
    }
    let seat = Seat::new(5).unwrap();
    assert!(matches!(example().view(seat), Err(SeatError::NotAtTable { players: 4, .. })));
}
