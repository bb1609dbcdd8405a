//! What seeds give may never change.

use cable_core::{Board, Cable, End};
use seeded_rng::fnv1a;

use crate::generated;

/// As the header of the golden file explains.
fn fingerprint(board: &Board) -> u32 {
    let tiles = board.tiles().map(|(_, tile)| format!("{}@{} ", tile.piece(), tile.rotation()));
    let ends = Cable::ALL.iter().flat_map(|&cable| End::ALL.iter().map(move |&end| (cable, end)));
    let columns = ends.map(|(cable, end)| format!("{} ", board.endpoint(cable, end).cell().col()));
    fnv1a(&tiles.chain(columns).collect::<String>())
}

#[test]
fn generator_1_and_the_scrambler_give_what_they_always_have() {
    compare(include_str!("../../../../fixtures/cable/generator-1.tsv"));
}

#[test]
fn generator_2_gives_what_it_always_has() {
    compare(include_str!("../../../../fixtures/cable/generator-2.tsv"));
}

fn compare(golden: &str) {
    let rows: Vec<Vec<_>> = golden
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(rows.len() > 30);
    for row in rows {
        let number = |column: usize| row[column].parse::<u32>().unwrap();
        let level = generated(number(0), number(1), row[2].parse().unwrap(), number(3));
        let scrambled = level.scrambled(number(3)).unwrap();
        assert_eq!(
            [fingerprint(&level), fingerprint(&scrambled)],
            [number(4), number(5)],
            "{row:?}"
        );
    }
}
