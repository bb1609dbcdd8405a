use charter_core::AccordError::{MissingClauses, NotAChoice, RepeatedClause, UnknownClause};
use charter_core::{Accord, Deal, Seat};

use crate::{EXAMPLE_ACCORD, deals, example, oracle};

pub(crate) fn accord_of(deal: &Deal, choices: oracle::Choices) -> Accord {
    let pairs = deal.charter().clauses().iter().zip(choices);
    Accord::new(deal.charter(), pairs.map(|(c, at)| (c.id(), c.settings()[at].id()))).unwrap()
}

#[test]
fn the_example_of_the_rules_scores_8_6_4_and_8() {
    let table = example();
    let accord = Accord::parse(table.charter(), EXAMPLE_ACCORD).unwrap();
    assert_eq!(table.scores(&accord), [8, 6, 4, 8]);
    assert_eq!(table.winners(&accord), [1, 4].map(|number| Seat::new(number).unwrap()));
}

#[test]
fn every_accord_scores_as_the_rules_say() {
    for table in deals(3, 6) {
        for (choices, scores) in oracle::all_outcomes(&table) {
            assert_eq!(table.scores(&accord_of(&table, choices)), scores);
        }
    }
}

#[test]
fn an_accord_reads_however_it_is_typed() {
    let reversed: Vec<_> = EXAMPLE_ACCORD.rsplit(',').collect();
    for text in [
        EXAMPLE_ACCORD.to_uppercase(),
        EXAMPLE_ACCORD.replace('=', " = ") + ", ",
        reversed.join("\r\n"),
        reversed.join("; "),
        reversed.join("、"),
    ] {
        assert_eq!(Accord::parse(example().charter(), &text).unwrap().to_string(), EXAMPLE_ACCORD);
    }
}

#[test]
fn a_bad_accord_is_a_named_error() {
    let error = |from: &str, to: &str| {
        Accord::parse(example().charter(), &EXAMPLE_ACCORD.replace(from, to)).unwrap_err()
    };
    let missing = error("cargo=owners,rum=customs", "");
    assert!(matches!(missing, MissingClauses { clauses, .. } if clauses == ["cargo", "rum"]));
    let repeated = error("rum=customs", "BELL=diver");
    assert!(matches!(repeated, RepeatedClause { clause, .. } if clause == "bell"));
    assert!(matches!(error("rum=", ""), NotAChoice { found, .. } if found == "customs"));
    assert!(matches!(error(",", " "), NotAChoice { .. }));
    assert!(matches!(error("rum", "hull"), UnknownClause { found, .. } if found == "hull"));
    assert_eq!(
        error("diver", "rock").to_string(),
        r#"the clause "bell" has no setting "rock"; its settings are chapel, tavern, diver"#
    );
}
