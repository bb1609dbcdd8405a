//! The editions of the levels.

use std::collections::HashSet;

use meikyuu_core::{
    ArrowPuzzle, ArrowRecipe, Cell, Difficulty, Door, Edition, Level, Maze, MazeFilter, MazeRecipe,
    MixedPuzzle, MixedRecipe, Point, Recipe, Shape,
};

use crate::fixture;

fn second<D: Recipe>(count: u32) -> Vec<Level<D>> {
    let levels: Vec<Level<D>> = Edition::Second.levels().collect();
    assert!(levels.iter().map(Level::number).eq(1..=count));
    assert_eq!(Edition::Second.level(count).as_ref(), levels.last());
    assert!([0, count + 1].iter().all(|&number| Edition::Second.level::<D>(number).is_none()));
    assert_eq!(levels.iter().map(Level::recipe).collect::<HashSet<_>>().len(), levels.len());
    let pinned = fixture(&format!("levels-2-{}.txt", D::KIND));
    assert!(levels.iter().map(|level| level.recipe().to_string()).eq(pinned.lines()));
    levels
}

fn distance(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

/// `misled` and `traps` from one end of `way`, with a walker's whole trail on a stack.
fn walk(maze: &Maze, way: &[Cell]) -> (usize, usize) {
    let middle = |cell| maze.grid().middle(cell).unwrap();
    let (goal, mut trail) = (way[way.len() - 1], vec![way[0]]);
    let (mut seen, mut first_choices) = (HashSet::from([way[0]]), Vec::new());
    while let Some(&cell) = trail.last().filter(|&&cell| cell != goal) {
        let nearness = |&it: &Cell| ((distance(middle(it), middle(goal)) * 1e9).round() as u64, it);
        let open = maze.passages().joined(cell).filter(|next| !seen.contains(next));
        let choices = open.clone().count();
        match open.min_by_key(nearness) {
            Some(next) => {
                first_choices.extend((choices > 1).then_some((cell, next)));
                seen.insert(next);
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    let is_trap = |step: &&[Cell]| {
        first_choices.iter().find(|choice| choice.0 == step[0]).is_some_and(|it| it.1 != step[1])
    };
    let on_way = way.iter().filter(|cell| seen.contains(cell)).count();
    (seen.len() - on_way, way.windows(2).filter(is_trap).count())
}

/// Gives its `misled`.
fn assert_misleads(maze: &Maze) -> usize {
    let (grid, mut way) = (maze.grid(), maze.solution().to_vec());
    let forward = walk(maze, &way);
    way.reverse();
    let backward = walk(maze, &way);
    let (misled, traps) = (forward.0.min(backward.0), forward.1.min(backward.1));
    assert!(misled >= 4 && traps >= 2, "{maze:?}");
    let [start, goal] = [maze.start(), maze.goal()].map(|end| grid.middle(end).unwrap());
    assert!(distance(start, goal) > 0.6 * grid.bounds().width().max(grid.bounds().height()));
    // From a door in a hole, the way straight out would meet the maze again.
    for Door { cell, side } in [maze.entrance(), maze.exit()].into_iter().flatten() {
        let (from, to) = (grid.middle(cell).unwrap(), grid.edge(cell, side).unwrap().middle());
        let out = |it: f64| Point::new(to.x + (to.x - from.x) * it, to.y + (to.y - from.y) * it);
        assert!((2..400).all(|step| grid.cell_at(out(step.into())).is_none()), "{maze:?}");
    }
    misled
}

#[test]
fn the_mazes_mislead_and_climb_by_that_and_by_length() {
    let (mut figures, mut looped, mut woven) = (Vec::new(), Vec::new(), Vec::new());
    for level in second::<MazeRecipe>(500) {
        let maze = Maze::new(level.recipe()).unwrap();
        let measure = maze.measure();
        assert_eq!((measure.effort, measure.cells), (level.effort(), level.cells()));
        assert_eq!(maze.keys().len() as u32, level.recipe().mode().keys());
        figures.push([assert_misleads(&maze), maze.solution().len()]);
        looped.push(maze.passages().pairs().count() >= measure.cells as usize);
        woven.push(maze.passages().crossings().count() > 0);
    }
    assert!(figures.is_sorted_by_key(|[misled, length]| misled + length));
    for figure in 0..2 {
        let sums = figures.chunks(50).map(|run| run.iter().map(|it| it[figure]).sum::<usize>());
        assert!(sums.is_sorted());
    }
    for has in [looped, woven] {
        assert!(has[100..].windows(50).all(|run| run.contains(&true)));
    }
    let of_shape = |&shape| MazeFilter::new().with_shape(shape).levels(Edition::Second).count();
    assert!(Shape::ALL.iter().map(of_shape).all(|count| count >= 20));
    assert_eq!(Shape::ALL.iter().map(of_shape).sum::<usize>(), 500);
}

#[test]
fn the_arrows_are_packed_and_climb_from_easy_to_hard() {
    let (arrows, mixed) = (second::<ArrowRecipe>(200), second::<MixedRecipe>(60));
    assert!(arrows.is_sorted_by_key(Level::effort) && mixed.is_sorted_by_key(Level::effort));
    let ends = [0, 199].map(|index| arrows[index].recipe().difficulty());
    assert_eq!(ends, [Some(Difficulty::Easy), Some(Difficulty::Hard)]);
    for level in arrows {
        let puzzle = ArrowPuzzle::new(level.recipe()).unwrap();
        let (measure, cells) = (puzzle.measure(), puzzle.picture().count() as u32);
        assert_eq!((measure.effort, measure.cells, measure.locks), (level.effort(), cells, 0));
    }
    for level in mixed {
        let puzzle = MixedPuzzle::new(level.recipe()).unwrap();
        assert_eq!(puzzle.measure().effort, level.effort());
        assert!(level.recipe().arrows().difficulty().is_some());
        assert_misleads(puzzle.maze());
    }
}
