//! The walls of a woven maze. Each passage has two of its own, with a gap to the next, so that one
//! can be seen to run under another.

use meikyuu_core::{Cell, Door, Edge, Maze, Point};

/// From the middle of a passage to its walls, in cells.
pub(super) const HALF_WIDTH: f64 = 0.36;
/// The step across each side of a square.
const OUTWARD: [(f64, f64); 4] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];

pub(super) fn is_woven(maze: &Maze) -> bool {
    maze.passages().crossings().len() > 0
}

pub(super) fn walls(maze: &Maze) -> impl Iterator<Item = Edge> {
    maze.grid().cells().flat_map(move |cell| walls_of(maze, cell))
}

fn walls_of(maze: &Maze, cell: Cell) -> Vec<Edge> {
    let (grid, passages) = (maze.grid(), maze.passages());
    let middle = grid.middle(cell).unwrap_or_default();
    let joined = |cell: Cell, side: usize| {
        grid.sides(cell).nth(side).flatten().filter(|&far| passages.are_joined(cell, far))
    };
    // In a room there is no post between four open sides.
    let has_post = |side: usize, other: usize| {
        let round = |first, second| joined(joined(cell, first)?, second);
        round(side, other).and(round(other, side)).is_none()
    };
    let mut walls = Vec::new();
    for (side, far) in grid.sides(cell).enumerate() {
        let (x, y) = OUTWARD[side];
        let at = |out: f64, along: f64| {
            Point::new(middle.x + x * out - y * along, middle.y + y * out + x * along)
        };
        let is_open = [maze.entrance(), maze.exit()].contains(&Some(Door { cell, side }))
            || joined(cell, side).is_some()
            || far.is_some_and(|far| passages.is_crossing(far));
        if !is_open {
            walls.push(Edge::Line {
                from: at(HALF_WIDTH, -HALF_WIDTH),
                to: at(HALF_WIDTH, HALF_WIDTH),
            });
        }
        // At a crossing the walls of the tunnel run up to those of the passage above.
        if is_open || passages.is_crossing(cell) {
            for (along, other) in [(-HALF_WIDTH, (side + 3) % 4), (HALF_WIDTH, (side + 1) % 4)] {
                if has_post(side, other) {
                    walls.push(Edge::Line { from: at(HALF_WIDTH, along), to: at(0.5, along) });
                }
            }
        }
    }
    // In this order, each carries on the stroke before it on its line.
    walls.sort_by(|one, other| {
        let (one, other) = (one.middle(), other.middle());
        (one.x + one.y).total_cmp(&(other.x + other.y))
    });
    walls
}
