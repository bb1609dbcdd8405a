use charter_core::{Clause, Pool, PoolError, Setting};

use crate::oracle;

fn clause(id: &str, settings: &[&str]) -> Result<Clause, PoolError> {
    let settings: Result<Vec<_>, _> = settings.iter().map(|&id| Setting::new(id, "Same")).collect();
    Clause::new(id, "Same", settings?)
}

fn clauses(count: usize) -> Vec<Clause> {
    (0..count).map(|n| clause(&format!("c{n}"), &["yes", "no", "later"]).unwrap()).collect()
}

#[test]
fn the_built_in_pool_passes_the_checks_of_any_other_and_has_kebab_case_ids() {
    let mut rebuilt = Vec::new();
    for clause in Pool::built_in().clauses() {
        let ids = clause.settings().iter().map(Setting::id).chain([clause.id()]);
        assert!(ids.flat_map(str::chars).all(|c| c.is_ascii_lowercase() || c == '-'));
        let settings = clause.settings().iter().map(|s| Setting::new(s.id(), s.name()).unwrap());
        rebuilt
            .push(Clause::new(clause.id(), clause.name(), settings.collect::<Vec<_>>()).unwrap());
    }
    assert_eq!(rebuilt.len(), 12);
    assert_eq!(Pool::new(rebuilt), Ok(Pool::default()));
}

#[test]
fn the_smallest_and_largest_pools_deal_even_if_all_clauses_read_alike() {
    for count in [10, 1000] {
        let pool = Pool::new(clauses(count)).unwrap();
        for seed in 0..30 {
            let deal = pool.deal(&seed.to_string(), 4 + seed % 3).unwrap();
            oracle::assert_rules_of_the_charges(&deal);
            oracle::assert_guarantees(&deal);
        }
    }
}

#[test]
fn a_bad_pool_is_a_named_error() {
    for count in [0, 9, 1001] {
        assert!(matches!(Pool::new(clauses(count)), Err(PoolError::ClauseCount { .. })), "{count}");
    }
    let repeated = [clauses(10), vec![clause("C3", &["a", "b", "c"]).unwrap()]].concat();
    assert!(matches!(Pool::new(repeated), Err(PoolError::RepeatedClause { index: 10, .. })));
    assert!(matches!(clause("x", &["a", "b"]), Err(PoolError::SettingCount { count: 2, .. })));
    assert!(matches!(clause("x", &["a", "b", "a"]), Err(PoolError::RepeatedSetting { .. })));
    for bad in ["", "a b", "a=b", "a,b", "\x1b[0m", &"x".repeat(65)] {
        assert!(matches!(Setting::new(bad, "Name"), Err(PoolError::BadId { .. })), "{bad}");
    }
    for bad in [" ", &"x".repeat(201)] {
        assert!(matches!(Setting::new("x", bad), Err(PoolError::BadName { .. })), "{bad}");
    }
    assert_eq!(Setting::new(" オーク-1 ", "鐘".repeat(200)).unwrap().id(), "オーク-1");
}
