//! What seeds give is frozen: these files change only by gaining rows.

use jirai_core::{Cell, DealOptions, Dealer, Limits, Paper, PaperOptions};
use seeded_rng::fnv1a;

use crate::samples::settings_on;

#[test]
fn every_dealer_gives_its_golden_fields() {
    let rows = include_str!("../../../../fixtures/mines/deals.tsv").lines().skip(2);
    assert!(rows.clone().count() > 90);
    for row in rows {
        let columns: Vec<&str> = row.split('\t').collect();
        let (number, flag) =
            (|at: usize| columns[at].parse().unwrap(), |at: usize| columns[at] == "true");
        let (grid, shape) = (columns[3].parse().unwrap(), columns[4].parse().unwrap());
        let builder = settings_on(grid, shape, [0, 1, 2].map(number)).to_builder();
        let builder = builder.with_opening(columns[5].parse().unwrap()).with_no_guess(flag(6));
        let options = DealOptions::new().with_attempts(number(7)).with_enumeration(flag(8));
        let options = columns[9].parse().map_or(options, |grade| options.with_grade(grade));
        let settings = builder.build_within(Limits::LARGE).unwrap();
        let mut dealer = Dealer::with_options(&settings, options).unwrap();
        let deal = dealer.deal(number(10), Cell::new(number(11))).unwrap();
        let mines: Vec<String> = deal.layout().mines().map(|mine| mine.to_string()).collect();
        let found =
            format!("{}\t{}\t{:08x}", deal.dealer(), deal.attempt(), fnv1a(&mines.join(",")));
        assert_eq!(found, columns[12..].join("\t"), "{row}");
    }
}

#[test]
fn the_paper_generator_gives_its_golden_puzzles() {
    let rows = include_str!("../../../../fixtures/mines/paper.tsv").lines().skip(2);
    assert!(rows.clone().count() > 40);
    for row in rows {
        let columns: Vec<&str> = row.split('\t').collect();
        let number = |at: usize| columns[at].parse().unwrap();
        let (grid, shape) = (columns[3].parse().unwrap(), columns[4].parse().unwrap());
        let settings = settings_on(grid, shape, [0, 1, 2].map(number)).with_seed(number(7));
        let options = PaperOptions::new().with_grade(columns[5].parse().unwrap());
        let paper = Paper::new(&settings, options.with_total(columns[6] == "true")).unwrap();
        assert_eq!(paper.position().to_string().replace('\n', "/"), columns[8], "{row}");
    }
}
