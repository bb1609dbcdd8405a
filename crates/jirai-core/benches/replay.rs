//! Replaying a won game, at sizes ten times apart: the time a cell should stay level.

// `criterion_group!` makes a public function with no documentation.
#![allow(missing_docs)]

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use jirai_core::{Game, Limits, Move, Record, ReplayOptions, Settings, Status};

/// Every mine of a field flagged, and every safe cell revealed.
fn won_game(side: u32) -> Record {
    let builder = Settings::builder().with_width(side).with_height(side).with_no_guess(false);
    let settings = builder.with_mines(side * side / 5).build_within(Limits::LARGE).unwrap();
    let layout = settings.deal(settings.board().centre()).unwrap().into_layout();
    let mut game = Game::from_layout(layout.clone());
    for cell in layout.board().cells() {
        if layout.is_mine(cell) {
            game.play(Move::Mark(cell)).ok();
        } else if game.view().position().tile(cell).is_some_and(|tile| tile.is_covered()) {
            game.play(Move::Reveal(cell)).unwrap();
        }
    }
    assert_eq!(game.status(), Status::Won);
    game.record()
}

fn replay(criterion: &mut Criterion) {
    let options = ReplayOptions::new().with_limits(Limits::LARGE);
    let mut group = criterion.benchmark_group("replay");
    group.sample_size(10);
    for side in [32, 100, 316, 1000] {
        let record = won_game(side);
        group.throughput(Throughput::Elements((side * side).into()));
        group.bench_function(BenchmarkId::from_parameter(format!("{side}x{side}")), |bencher| {
            bencher.iter(|| Game::replay_with(&record, &options).unwrap());
        });
    }
    group.finish();
}

criterion_group!(benches, replay);
criterion_main!(benches);
