//! Whole pencil puzzles, against the oracle's list of layouts.

use jirai_core::{Cell, Grade, Grid, Paper, PaperOptions, Position, Shape, SolveError, Tile};

use crate::hints::{assert_followable, claims};
use crate::oracle::{Facts, Proved};
use crate::samples::{random_position, settings, settings_on, without_total};

/// All that the steps prove, each of them checked on what was known before it.
fn walked(puzzle: &Position) -> Proved {
    let mut proved = Proved::new();
    for step in puzzle.solution_steps().unwrap() {
        for (cell, tile) in puzzle.tiles().filter(|(_, tile)| tile.is_covered()) {
            let known =
                proved.get(&cell).map_or(Some(Tile::Covered), |mine| mine.then_some(Tile::Mine));
            assert_eq!(step.position().tile(cell), known, "{tile:?}");
        }
        assert_followable(step.position(), step.hint());
        proved.extend(claims(&step.hint().steps()[0]));
    }
    proved
}

#[test]
fn solving_agrees_with_the_oracle_on_the_solutions_and_the_cells_in_doubt() {
    let mut seen = [0; 3];
    for seed in 0..1000 {
        let puzzle = random_position(seed);
        let puzzle = if seed % 3 == 0 { without_total(&puzzle) } else { puzzle };
        let (facts, solution) = (Facts::of(&puzzle), puzzle.solve().unwrap());
        let layouts = facts.layouts();
        assert_eq!(u64::from(solution.count()), layouts.count.min(2), "{puzzle}");
        assert_eq!(solution.grade().is_some(), layouts.count == 1);
        seen[solution.count() as usize] += 1;
        let Some(layout) = solution.layout() else {
            if solution.room().is_some() {
                let clues_agree = Facts::of(&without_total(&puzzle)).layouts().count > 0;
                assert!(clues_agree && solution.clash().is_empty(), "{puzzle}");
            } else {
                assert_eq!(facts.with_only(solution.clash()).layouts().count, 0, "{puzzle}");
            }
            let steps = puzzle.solution_steps();
            assert!(matches!(steps, Err(SolveError::Contradiction { .. })));
            continue;
        };
        assert!(puzzle.total().is_none_or(|total| total == layout.mine_count()));
        assert!(puzzle.tiles().all(|(cell, tile)| match tile {
            Tile::Open(clue) => layout.clue(cell) == Some(clue),
            _ => tile != Tile::Mine || layout.is_mine(cell),
        }));
        let certain = layouts.certain();
        let doubt: Vec<Cell> =
            facts.unknown.into_iter().filter(|it| !certain.contains_key(it)).collect();
        assert_eq!((solution.doubt(), walked(&puzzle)), (&doubt[..], certain), "{puzzle}");
    }
    assert!(seen.iter().all(|&count| count >= 50), "{seen:?}");
}

#[test]
fn each_paper_puzzle_gets_its_own_answer_and_grade() {
    let boards = Grid::ALL.iter().map(|&grid| settings_on(grid, Shape::Rectangle, [7, 7, 13]));
    let mut requests: Vec<_> =
        boards.flat_map(|it| (0..4).map(move |grade| (it.clone(), grade))).collect();
    // So wide a puzzle can only be searched a part at a time.
    requests.push((settings(32, 32, 256), 2));
    for (seed, (settings, grade)) in (0..).zip(requests) {
        let grade = Grade::ALL[grade];
        let options = PaperOptions::new()
            .with_grade(grade)
            .with_total(grade == Grade::Expert || seed % 3 > 0);
        let paper = Paper::new(&settings.with_seed(seed), options).unwrap();
        let solution = paper.position().solve().unwrap();
        assert_eq!((solution.count(), solution.grade()), (1, Some(grade)), "{}", paper.position());
        assert_eq!(solution.layout(), Some(paper.layout()));
    }
}

/// With no edge to hold on to, the searches for a rival are at their longest.
#[test]
fn the_largest_wrapped_puzzle_is_made_within_the_budget() {
    let settings = settings_on(Grid::Wrap, Shape::Rectangle, [32, 32, 256]).with_seed(2);
    let paper = Paper::new(&settings, PaperOptions::new().with_grade(Grade::Hard)).unwrap();
    let solution = paper.position().solve().unwrap();
    assert_eq!((solution.count(), solution.layout()), (1, Some(paper.layout())));
}
