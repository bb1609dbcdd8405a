//! Dealing, grading, odds and hints: `cargo bench -p jirai-core --bench solver`.

use criterion::Criterion;
use jirai_core::{Cell, Dealer, Layout, Limits, Position, Preset, Settings, Tile};

fn dealing(criterion: &mut Criterion) {
    let classic = [(9, 9, 10), (16, 16, 40), (30, 16, 99)];
    let repaired = [(30, 16, 170), (200, 200, 8000), (1000, 1000, 200_000)];
    let mut group = criterion.benchmark_group("deal");
    for (width, height, mines) in classic.into_iter().chain(repaired) {
        let size = Settings::builder().with_width(width).with_height(height).with_mines(mines);
        let settings = size.build_within(Limits::LARGE).unwrap();
        let (mut dealer, first, mut seed) = (Dealer::new(&settings), settings.board().centre(), 0);
        group.sample_size(if width > 60 { 10 } else { 100 });
        group.bench_function(format!("{width}x{height}-{mines}"), |bencher| {
            bencher.iter(|| {
                seed += 1;
                dealer.deal(seed, first).unwrap()
            });
        });
    }
}

fn reasoning(criterion: &mut Criterion) {
    let settings = Settings::from(Preset::Expert);
    let first = settings.board().centre();
    let layouts = |settings: &Settings| -> Vec<Layout> {
        let mut dealer = Dealer::new(settings);
        (0..200).map(|seed| dealer.deal(seed, first).unwrap().into_layout()).collect()
    };
    let fair = layouts(&settings);
    let shuffled = layouts(&settings.to_builder().with_no_guess(false).build().unwrap());
    let stuck: Vec<Position> = shuffled.iter().filter_map(|field| stuck_on(field, first)).collect();

    let (mut fair, mut stuck) = (fair.iter().cycle(), stuck.iter().cycle());
    criterion.bench_function("grade/expert", |b| b.iter(|| fair.next().unwrap().grade(first)));
    criterion.bench_function("odds/stuck-expert", |b| b.iter(|| stuck.next().unwrap().odds()));
    criterion.bench_function("hint/stuck-expert", |b| b.iter(|| stuck.next().unwrap().hint()));
}

/// The position in which no more cells can be proved safe, unless that is a win.
fn stuck_on(layout: &Layout, first: Cell) -> Option<Position> {
    let mut position = Position::new(layout.board().clone()).with_total(layout.mine_count());
    let mut safe = vec![first];
    loop {
        for cell in safe {
            position.set(cell, Tile::Open(layout.clue(cell).unwrap())).unwrap();
        }
        let odds = position.odds().unwrap();
        safe = odds.chances().filter(|&(_, chance)| chance == 0.0).map(|(cell, _)| cell).collect();
        if safe.is_empty() {
            return odds.safest().map(|_| position);
        }
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    dealing(&mut criterion);
    reasoning(&mut criterion);
    criterion.final_summary();
}
