//! The cost of a deal, and of its analysis.

use charter_core::deal;
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let seeds: Vec<String> = (0..1000).map(|number| format!("table {number}")).collect();
    for players in 4..=6 {
        let mut next_seed = seeds.iter().cycle();
        criterion.bench_function(&format!("deal/{players}"), |bencher| {
            bencher.iter(|| next_seed.next().map(|seed| deal(seed, players)));
        });
        let deals: Vec<_> = seeds.iter().flat_map(|seed| deal(seed, players)).collect();
        let mut next_deal = deals.iter().cycle();
        criterion.bench_function(&format!("analyse/{players}"), |bencher| {
            bencher.iter(|| next_deal.next().map(|deal| deal.analyse()));
        });
    }
    criterion.final_summary();
}
