//! `misled` and `traps`, by a walker that shares no code with the crate's.

use meikyuu_core::{Algorithm, Cell, Difficulty, Maze};
use proptest::prelude::*;

use crate::{any_kind_of_maze, maze, seeded};

struct Walker<'a> {
    maze: &'a Maze,
    way: Vec<Cell>,
    entered: Vec<Cell>,
    traps: u32,
}

impl Walker<'_> {
    /// Whether the far end is reached from this cell.
    fn enter(&mut self, cell: Cell) -> bool {
        let (grid, last) = (self.maze.grid(), self.way[self.way.len() - 1]);
        self.entered.push(cell);
        if cell == last {
            return true;
        }
        let far = grid.middle(last).unwrap();
        let mut choices: Vec<Cell> = self.maze.passages().joined(cell).collect();
        choices.retain(|choice| !self.entered.contains(choice));
        choices.sort_by_key(|&choice| {
            let middle = grid.middle(choice).unwrap();
            (((middle.x - far.x).hypot(middle.y - far.y) * 1e9).round() as u64, choice)
        });
        if let Some(place) = self.way.iter().position(|&on_way| on_way == cell) {
            self.traps += u32::from(choices.len() > 1 && choices[0] != self.way[place + 1]);
        }
        choices.into_iter().any(|choice| !self.entered.contains(&choice) && self.enter(choice))
    }
}

/// `misled` and `traps`.
fn figures(maze: &Maze) -> (u32, u32) {
    let forward = maze.solution().to_vec();
    let [one, other] = [forward.iter().rev().copied().collect(), forward].map(|way: Vec<Cell>| {
        let mut walker = Walker { maze, way: way.clone(), entered: Vec::new(), traps: 0 };
        assert!(walker.enter(way[0]));
        (walker.entered.iter().filter(|cell| !way.contains(cell)).count() as u32, walker.traps)
    });
    (one.0.min(other.0), one.1.min(other.1))
}

pub(crate) fn assert_as_the_walker_finds_it(maze: &Maze) {
    let misleading = maze.misleading();
    assert_eq!((misleading.misled, misleading.traps), figures(maze));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_figures_are_those_of_the_walker(maze in any_kind_of_maze(14)) {
        assert_as_the_walker_finds_it(&maze);
    }
}

/// With `--nocapture` it prints the table of docs/reference/figures.md.
#[test]
fn hard_misleads_three_times_as_much_as_easy_over_200_seeds() {
    for &algorithm in Algorithm::ALL {
        let medians = |difficulty: &Difficulty| {
            let figures_of = |seed| {
                let maze =
                    maze(&format!("square:20x20:{algorithm}:enter-leave:{difficulty}:{seed}"));
                let columns = [maze.start(), maze.goal()].map(|end| end.number() % 20);
                assert_eq!(columns, [0, 19]);
                figures(&maze)
            };
            let (misled, traps): (Vec<u32>, Vec<u32>) = (0..200).map(figures_of).unzip();
            [misled, traps].map(|mut list| *list.select_nth_unstable(100).1)
        };
        let all: Vec<_> = Difficulty::ALL.iter().map(medians).collect();
        println!("{algorithm}: misled and traps {all:?}");
        let (easy, medium, hard) = (all[0][0], all[1][0], all[2][0]);
        assert!(
            0 < easy && easy < medium && medium < hard && hard >= 3 * easy,
            "{algorithm}: {all:?}"
        );
    }
}
