//! Which cells a pointer means in a maze. The game still judges every step.

use meikyuu_core::{Cell, Maze, MazeGame, Point};

/// How much nearer to the pointer, in cells, a move must bring the line. A pointer that trembles on
/// the side of a cell then draws nothing.
const WORTH_A_STEP: f64 = 0.2;
/// How near to a cell's middle a mouse must come to cut the line back across a wall.
const CUTTING_DISTANCE: f64 = 0.35;

fn distance(maze: &Maze, cell: Cell, point: Point) -> f64 {
    let Some(middle) = maze.grid().middle(cell) else { return f64::INFINITY };
    length(Point::new(middle.x - point.x, middle.y - point.y))
}

fn length(Point { x, y }: Point) -> f64 {
    (x * x + y * y).sqrt()
}

/// The end of the line, or the start while there is none.
pub(super) fn tip(game: &MazeGame) -> Cell {
    game.line().last().copied().unwrap_or(game.maze().start())
}

/// The cell on which a press at `point` begins a stroke: the tip if it is within `slack` or one
/// passage away, else the cell of the line that is there.
pub(super) fn grip(game: &MazeGame, point: Point, slack: f64) -> Option<Cell> {
    let (maze, tip) = (game.maze(), tip(game));
    if distance(maze, tip, point) <= slack {
        return Some(tip);
    }
    let cell = maze.grid().cell_at(point)?;
    if game.is_on_line(cell) {
        return Some(cell);
    }
    (cell == tip || maze.passages().are_joined(tip, cell)).then_some(tip)
}

/// The steps that bring the line nearest to a pointer within `reach` of its end, each nearer than
/// the last. So the line rounds a corner that the pointer cut, and keeps to its corridor when the
/// pointer strays. If it `forgives`, it may first back out of one cell that the pointer brushed.
pub(super) fn follow(game: &MazeGame, point: Point, reach: f64, forgives: bool) -> Vec<Cell> {
    let (maze, tip) = (game.maze(), tip(game));
    let gap = distance(maze, tip, point);
    if gap > reach {
        return Vec::new();
    }
    let mut best = approach(game, tip, point);
    best.1.pop();
    if let (true, [.., before, _]) = (forgives, game.line()) {
        let other = approach(game, *before, point);
        if other.0 + WORTH_A_STEP < best.0 {
            best = other;
        }
    }
    let (left, mut steps) = best;
    steps.reverse();
    if left + WORTH_A_STEP < gap { steps } else { Vec::new() }
}

/// The least distance to `point` that ever nearer steps from `from` reach, and those cells, last
/// first. In a room many ways lead there, and one that keeps off the line is tried first, since a
/// step onto the line cuts it back.
fn approach(game: &MazeGame, from: Cell, point: Point) -> (f64, Vec<Cell>) {
    let maze = game.maze();
    let mut is_reached = vec![false; maze.grid().cell_count() as usize];
    // Each cell, after the place in this list of the one before it.
    let mut reached = vec![(None, from)];
    let (mut least, mut nearest, mut place) = (f64::INFINITY, 0, 0);
    while let Some(&(_, cell)) = reached.get(place) {
        let gap = distance(maze, cell, point);
        if gap < least {
            (least, nearest) = (gap, place);
        }
        let nearer = maze.passages().joined(cell).filter(|&next| distance(maze, next, point) < gap);
        let off_line = nearer.clone().filter(|&next| !game.is_on_line(next));
        for next in off_line.chain(nearer) {
            if !std::mem::replace(&mut is_reached[next.number() as usize], true) {
                reached.push((Some(place), next));
            }
        }
        place += 1;
    }
    let places = std::iter::successors(Some(nearest), |&place| reached[place].0);
    (least, places.map(|place| reached[place].1).collect())
}

/// The cell of the line that `point` is squarely on. Above a tunnel it may mean the way beneath.
pub(super) fn crossing(game: &MazeGame, point: Point) -> Option<Cell> {
    let (maze, cell) = (game.maze(), game.maze().grid().cell_at(point)?);
    let is_square_on = game.is_on_line(cell) && distance(maze, cell, point) < CUTTING_DISTANCE;
    (is_square_on && !maze.passages().is_crossing(cell)).then_some(cell)
}

/// Each passage from the tip: the cell that it leads to, and its direction, one unit long.
pub(super) fn ways(game: &MazeGame) -> impl Iterator<Item = (Cell, Point)> {
    let (maze, tip) = (game.maze(), tip(game));
    maze.passages().joined(tip).filter_map(move |cell| {
        let (from, to) = (maze.grid().middle(tip)?, maze.grid().middle(cell)?);
        let span = distance(maze, cell, from);
        Some((cell, Point::new((to.x - from.x) / span, (to.y - from.y) / span)))
    })
}

#[cfg(test)]
pub(super) mod tests {
    use meikyuu_core::MazeMove;

    use super::*;

    const RECIPES: [&str; 8] = [
        "square:9x9:prim:to-goal:1",
        "hex:9x9:prim:to-goal:2",
        "triangle:13x9:kruskal:to-goal:3",
        "circle:13:prim:to-goal:4",
        "circle:4:prim:centre-out:5",
        "square:9x9:prim:to-goal:v1:weave-80:6",
        "hex:9x9:prim:to-goal:v1:loops-50:rooms-1:7",
        "circle:5:prim:to-goal:v1:loops-100:8",
    ];

    /// Calls `check` with the line ending on each cell in turn, the goal and what it hides aside.
    pub(crate) fn on_every_cell(check: impl Fn(&MazeGame)) {
        for recipe in RECIPES {
            let maze = Maze::new(&recipe.parse().unwrap()).unwrap();
            let mut games = vec![MazeGame::new(maze.clone())];
            games[0].play(MazeMove::Press(maze.start())).unwrap();
            let mut checked = Vec::new();
            while let Some(game) = games.pop() {
                if checked.contains(&tip(&game)) {
                    continue;
                }
                checked.push(tip(&game));
                check(&game);
                let onward = ways(&game).map(|way| way.0);
                let onward = onward.filter(|&cell| !game.is_on_line(cell) && cell != maze.goal());
                games.extend(onward.map(|cell| game.after(MazeMove::Drag(cell)).unwrap()));
            }
        }
    }

    fn middle(game: &MazeGame, cell: Cell) -> Point {
        game.maze().grid().middle(cell).unwrap()
    }

    #[test]
    fn a_pointer_on_a_joined_cell_takes_that_one_step() {
        on_every_cell(|game| {
            assert_eq!(follow(game, middle(game, tip(game)), 2.5, true), []);
            for (cell, _) in ways(game) {
                assert_eq!(follow(game, middle(game, cell), 2.5, true), [cell]);
            }
        });
    }

    #[test]
    fn every_step_that_follows_a_pointer_goes_through_a_passage() {
        on_every_cell(|game| {
            let from = middle(game, tip(game));
            for (x, y) in [(1.0, 1.0), (-2.0, 0.4), (0.3, -1.2), (-0.9, -0.9)] {
                let steps = follow(game, Point::new(from.x + x, from.y + y), 2.5, true);
                steps.into_iter().fold(tip(game), |last, cell| {
                    assert!(game.maze().passages().are_joined(last, cell));
                    cell
                });
            }
        });
    }

    #[test]
    fn a_mouse_across_a_wall_draws_nothing_and_a_cut_corner_is_rounded() {
        on_every_cell(|game| {
            let (maze, tip) = (game.maze(), tip(game));
            if maze.recipe().to_string() != RECIPES[0] {
                return;
            }
            for cell in maze.grid().neighbours(tip) {
                let steps = follow(game, middle(game, cell), 2.5, false);
                assert_eq!(steps.is_empty(), !maze.passages().are_joined(tip, cell));
            }
            for (cell, _) in ways(game) {
                for far in maze.passages().joined(cell).filter(|&far| far != tip) {
                    assert_eq!(follow(game, middle(game, far), 2.5, false), [cell, far]);
                }
            }
        });
    }

    #[test]
    fn a_pointer_far_across_a_room_is_reached_by_a_shortest_way() {
        use meikyuu_core::{Grid, Maze, Passages, Shape};

        let grid = Grid::new(Shape::Square, "40x40".parse().unwrap()).unwrap();
        let passages = Passages::all_open(&grid);
        let (start, goal) = (Cell::new(0), Cell::new(1599));
        let game = MazeGame::new(Maze::builder(passages, start, goal).build().unwrap());
        let steps = follow(&game, middle(&game, goal), 64.0, false);
        assert_eq!((steps.len(), steps.last()), (78, Some(&goal)));
    }
}
