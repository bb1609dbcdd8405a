//! The walk by way of every key, and the hints that follow it.

use std::collections::{HashSet, VecDeque};

use meikyuu_core::{
    BuildError, Cell, Maze, MazeGame, MazeMove, MazeRecipe, RatingRange, RatingSearch, SearchError,
};

use crate::maze;

/// Breadth first through every pair of a cell and the keys that are held.
fn fewest_steps(maze: &Maze, from: Cell, held: &[Cell]) -> usize {
    let bit = |cell: &Cell| maze.keys().iter().position(|key| key == cell).map_or(0, |at| 1 << at);
    let mut queue = VecDeque::from([(from, held.iter().map(bit).sum::<u32>(), 0)]);
    let mut seen = HashSet::new();
    loop {
        let (cell, keys, steps) = queue.pop_front().unwrap();
        if cell == maze.goal() && keys.count_ones() as usize == maze.keys().len() {
            return steps;
        }
        let onward = maze.passages().joined(cell).map(|far| (far, keys | bit(&far)));
        queue
            .extend(onward.filter(|&it| seen.insert(it)).map(|(far, keys)| (far, keys, steps + 1)));
    }
}

fn mazes() -> impl Iterator<Item = Maze> {
    let kinds = [
        ("square:10x10:backtracker:keys-4:loops-50", 100),
        ("square:9x9:kruskal:keys-5:rooms-2:weave-60", 20),
        ("hex:8x8:prim:keys-10:loops-30", 3),
        ("circle:5:wilson:keys-4:loops-100", 20),
        ("square:9x9:prim:keys-6", 40),
        ("hex:7x7:kruskal:keys-6:from-left", 20),
    ];
    kinds
        .into_iter()
        .flat_map(|(kind, seeds)| (0..seeds).map(move |seed| maze(&format!("{kind}:{seed}"))))
}

#[test]
fn no_walk_is_shorter() {
    for maze in mazes() {
        let walk = maze.walk();
        assert_eq!(walk.len() - 1, fewest_steps(&maze, maze.start(), &[]), "{maze:?}");
        assert_eq!((walk[0], walk[walk.len() - 1]), (maze.start(), maze.goal()));
        assert!(walk.windows(2).all(|step| maze.passages().are_joined(step[0], step[1])));
        assert!(maze.keys().iter().all(|key| walk.contains(key)));
    }
}

#[test]
fn hints_follow_the_walk() {
    for maze in mazes() {
        let (walk, mut game) = (maze.walk(), MazeGame::new(maze.clone()));
        game.play(MazeMove::Press(walk[0])).unwrap();
        for (done, &cell) in walk.iter().enumerate().skip(1) {
            let hint = game.hint().unwrap();
            let fork = game.line()[game.line().len() - 1 - hint.back as usize];
            let hinted = [&[fork], &hint.cells[..]].concat();
            let ahead = &walk[done - 1..];
            assert!(ahead.windows(hinted.len()).any(|run| run == hinted), "{maze:?} at {done}");
            assert!(hint.back > 0 || hint.cells[0] == cell, "{maze:?} at {done}");
            game.play(MazeMove::Drag(cell)).unwrap();
        }
        assert!(game.progress().solved);
    }
}

#[test]
fn after_a_wrong_turn_a_hint_still_leads_to_the_best_key() {
    for maze in mazes() {
        let mut game = MazeGame::new(maze.clone());
        game.play(MazeMove::Tap(maze.start())).unwrap();
        (0..6).for_each(|_| _ = game.play(MazeMove::Tap(maze.grid().centre())));
        let Some(hint) = game.hint_up_to(usize::MAX) else { continue };
        let (end, held) = (game.line()[game.line().len() - 1], game.collected());
        let target = hint.cells.last().copied().unwrap_or(maze.goal());
        let there = maze.passages().distances(end)[target.index()].unwrap() as usize;
        let passed: Vec<_> = held.iter().chain(&hint.cells).copied().collect();
        assert_eq!(there + fewest_steps(&maze, target, &passed), fewest_steps(&maze, end, held));
    }
}

#[test]
fn a_search_passes_over_mazes_with_too_few_keys() {
    let first: MazeRecipe = "square:8x8:backtracker:keys-3:1".parse().unwrap();
    let all = (1..=100).map(|seed| Maze::new(&first.clone().with_seed(seed)).unwrap());
    let (full, short): (Vec<_>, Vec<_>) = all.partition(|maze| maze.keys().len() == 3);
    assert!(short.len() > 10 && short.iter().all(|maze| maze.check_keys().is_err()));
    let found = RatingSearch::new(first, RatingRange::FULL).take(full.len()).map(Result::unwrap);
    assert!(found.eq(full.iter().map(|maze| maze.recipe().clone())));

    let tiny: MazeRecipe = "square:2x2:prim:keys-3:1".parse().unwrap();
    let mut search =
        RatingSearch::new(tiny, RatingRange::FULL).with_budget(meikyuu_core::Budget::new(9000));
    assert!(matches!(
        search.next(),
        Some(Err(SearchError::Build(BuildError::TooFewKeys { keys: 3, .. })))
    ));
}
