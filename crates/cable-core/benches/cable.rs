//! Generating, solving and replaying cable levels.

use std::hint::black_box;

use cable_core::{Difficulty, Game, Move, Settings};
use criterion::{BenchmarkId, Criterion, Throughput};

const SIDES: [u32; 3] = [7, 25, 100];

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("hard cable level");
    for side in SIDES {
        let settings =
            Settings::new(side, side).unwrap().with_difficulty(Difficulty::Hard).unwrap();
        group.throughput(Throughput::Elements((side * side).into()));

        let mut seeds = (0..=u32::MAX).cycle();
        group.bench_function(BenchmarkId::new("generate", side), |bencher| {
            bencher.iter(|| settings.with_seed(seeds.next().unwrap()).generate());
        });

        let level = settings.generate();
        group.bench_function(BenchmarkId::new("solve", side), |bencher| {
            bencher.iter(|| black_box(&level).routings());
        });

        let mut game = Game::new(level.clone());
        for &turn in level.routing().unwrap().unwrap().turns() {
            game.play(Move::Turn(turn)).unwrap();
        }
        let record = game.record();
        group.bench_function(BenchmarkId::new("replay", side), |bencher| {
            bencher.iter(|| Game::replay(black_box(&record)));
        });
    }
    group.finish();
    criterion.final_summary();
}
