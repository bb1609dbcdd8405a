use std::collections::BTreeSet;

use cable_core::{Board, Cable, Cell, Difficulty, End, Piece, Routing, Routings, Settings, Side};

use crate::{generated, oracle};

const OF_GENERATOR_1: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn only_routing(level: &Board) -> Routing {
    match level.routings() {
        Ok(Routings::One(routing)) => routing,
        _ => panic!("{}×{} {:?} has not one routing", level.rows(), level.cols(), level.origin()),
    }
}

fn levels(sizes: &[(u32, u32)], seeds: u32) -> impl Iterator<Item = Board> {
    sizes.iter().flat_map(move |&(rows, cols)| {
        let of =
            move |&difficulty| (0..seeds).map(move |seed| generated(rows, cols, difficulty, seed));
        OF_GENERATOR_1.iter().flat_map(of)
    })
}

#[test]
fn small_levels_have_one_routing_over_all_rotations() {
    for level in levels(&[(2, 2), (2, 3), (3, 2)], 12).chain(levels(&[(2, 4), (3, 3)], 2)) {
        assert_eq!(oracle::routings_by_rotation(&level).len(), 1, "{level:?}");
    }
}

#[test]
fn playable_levels_have_one_routing_by_a_plain_search() {
    for level in levels(&[(3, 3), (4, 4), (5, 5), (4, 9), (7, 7), (8, 8), (11, 6)], 40) {
        assert_eq!(oracle::routings_by_path(&level).len(), 1, "{level:?}");
    }
}

#[test]
fn no_false_step_leads_back_and_decoys_are_counted() {
    let mut counted = 0;
    for level in levels(&[(6, 6), (25, 25)], 10).chain(levels(&[(100, 100)], 1)) {
        let routing = only_routing(&level);
        let mut decoys = BTreeSet::new();
        for &cable in Cable::ALL {
            let path = routing.path(cable);
            let facing = |from, to| {
                *Side::ALL.iter().find(|&&side| level.adjacent(from, side) == Some(to)).unwrap()
            };
            let later = path.windows(2).map(|pair| (pair[1], facing(pair[1], pair[0])));
            let states: Vec<_> = [(path[0], Side::Bottom)].into_iter().chain(later).collect();
            let false_steps = states.iter().enumerate().flat_map(|(index, &state)| {
                let steps = oracle::steps(&level, cable, state).into_iter();
                let beyond = steps.filter_map(|(out, next)| Some((next?, out.opposite())));
                beyond.filter(move |&(next, _)| Some(&next) != path.get(index + 1))
            });
            let astray = oracle::graph_reach(&level, cable, false_steps.collect());
            assert!(states.iter().all(|state| !astray.contains(state)));
            let exits = astray.iter().filter(|state| Some(&state.0) == path.last());
            assert!(
                exits
                    .flat_map(|&state| oracle::steps(&level, cable, state))
                    .all(|(out, _)| out != Side::Top)
            );
            decoys.extend(astray.iter().map(|&(cell, _)| cell));
        }
        for cell in Cable::ALL.iter().flat_map(|&cable| routing.path(cable)) {
            decoys.remove(cell);
        }
        assert_eq!(routing.measure().decoys as usize, decoys.len());
        counted += decoys.len();
    }
    assert!(counted > 1000, "{counted}");
}

#[test]
fn every_shape_of_board_runs_from_bottom_to_top_and_starts_apart() {
    let sides = [2, 3, 4, 5, 6, 9, 31, 100];
    let sizes: Vec<_> = sides.iter().flat_map(|&rows| sides.map(|cols| (rows, cols))).collect();
    for level in levels(&sizes, 5) {
        only_routing(&level);
        for &cable in Cable::ALL {
            let [entry, exit] = [End::Entry, End::Exit].map(|end| level.endpoint(cable, end));
            assert_eq!((entry.cell().row(), entry.side()), (level.rows(), Side::Bottom));
            assert_eq!((exit.cell().row(), exit.side()), (1, Side::Top));
            assert!(!level.is_connected(cable));
        }
    }
}

#[test]
fn from_five_by_five_all_pieces_are_used_and_the_cables_wind_and_cross() {
    for level in
        levels(&[(5, 5), (5, 8), (8, 5), (8, 8)], 150).chain(levels(&[(5, 100), (100, 5)], 20))
    {
        let routing = only_routing(&level);
        let pieces: BTreeSet<_> = level.tiles().map(|(_, tile)| tile.piece()).collect();
        assert_eq!(pieces.len(), 8);
        let mut shared =
            routing.path(Cable::Red).iter().filter(|cell| routing.path(Cable::Blue).contains(cell));
        assert_eq!(shared.clone().count() as u32, routing.measure().shared);
        assert!(shared.any(|&cell| level.tile(cell).unwrap().piece() == Piece::RbCross));
        assert!(Cable::ALL.iter().all(|&cable| routing.path(cable).len() as u32 > level.rows()));
    }
}

#[test]
fn on_a_hard_level_the_colours_suggest_a_shorter_way_that_is_false() {
    for (side, seed) in [5, 6, 8, 12].repeat(50).into_iter().zip(0..) {
        let level = generated(side, side, Difficulty::Hard, seed);
        for &cable in Cable::ALL {
            let path = only_routing(&level).path(cable).to_vec();
            let has_colour = |cell: &Cell| !level.tile(*cell).unwrap().ports(cable).is_empty();
            let mut near = BTreeSet::from([path[0]]);
            for _ in 2..path.len() {
                let around =
                    near.iter().flat_map(|&cell| Side::ALL.iter().map(move |&side| (cell, side)));
                let further: Vec<_> =
                    around.filter_map(|(cell, side)| level.adjacent(cell, side)).collect();
                near.extend(further.into_iter().filter(has_colour));
            }
            assert!(near.contains(&path[path.len() - 1]));
        }
    }
}

#[test]
fn harder_levels_average_longer_routings_and_more_decoys() {
    for (rows, cols, seeds) in
        [(4, 4, 200), (5, 5, 100), (8, 8, 50), (5, 20, 50), (20, 5, 50), (40, 40, 5)]
    {
        let totals = OF_GENERATOR_1.iter().map(|&difficulty| {
            let measures = (0..seeds)
                .map(|seed| only_routing(&generated(rows, cols, difficulty, seed)).measure());
            measures
                .fold([0, 0], |[length, decoys], more| [length + more.length, decoys + more.decoys])
        });
        let totals: Vec<_> = totals.collect();
        assert!(
            totals.is_sorted_by(|a, b| a[0] < b[0] && a[1] < b[1]),
            "{rows}×{cols}: {totals:?}"
        );
    }
}

#[test]
fn sizes_are_2_to_100() {
    for (rows, cols) in [(1, 5), (5, 1), (0, 0), (101, 2), (2, u32::MAX)] {
        assert!(Settings::new(rows, cols).unwrap_err().to_string().ends_with("are 2 to 100"));
    }
}
