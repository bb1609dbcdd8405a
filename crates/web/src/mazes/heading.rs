//! Which passage an arrow key means, on grids whose passages run every way.

use meikyuu_core::{Cell, MazeGame, Point};

use super::steering::ways;

/// Up, right, down and left.
const KEYS: [(f64, f64); 4] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
/// The cosine of the widest angle between a key and a passage that it takes by choice: 70°.
const LEAST_ALIGNMENT: f64 = 0.34;
/// The same for a passage that would else have no key: 87°.
const LEAST_IN_NEED: f64 = 0.05;
/// What it is worth that a passage has a key, against alignments of at most 1 each.
const WORTH_ONWARD: f64 = 100.0;
const WORTH_BACK: f64 = 10.0;

/// The passage of each key.
type Keymap = [Option<Cell>; 4];

/// Where a key leads. With Shift it takes another passage that lies its way, if there is one.
pub(super) fn heading(game: &MazeGame, key: Point, shifted: bool) -> Option<Cell> {
    let index = KEYS.iter().position(|&(x, y)| x * key.x + y * key.y > 0.5)?;
    let keymap = keymap(game);
    if !shifted {
        return keymap[index];
    }
    let others = passages_near(game, index)
        .filter(|&(cell, alignment)| alignment > LEAST_ALIGNMENT && Some(cell) != keymap[index]);
    let need = |&(cell, alignment): &(Cell, f64)| alignment + worth(game, &keymap, cell);
    others.max_by(|one, other| need(one).total_cmp(&need(other))).map(|way| way.0).or(keymap[index])
}

/// Whether some passage onward has no key of its own.
pub(super) fn needs_shift(game: &MazeGame) -> bool {
    let keymap = keymap(game);
    ways(game).any(|(cell, _)| !game.is_on_line(cell) && !keymap.contains(&Some(cell)))
}

/// Shares the keys out: to as many passages onward as can be, then to the way back, and then each
/// to the passage that points most nearly its way.
fn keymap(game: &MazeGame) -> Keymap {
    let mut keymaps = vec![(Keymap::default(), 0.0)];
    for index in 0..KEYS.len() {
        for (keymap, score) in keymaps.clone() {
            keymaps.extend(passages_near(game, index).map(|(cell, alignment)| {
                let mut next = keymap;
                next[index] = Some(cell);
                let handicap = if game.is_on_line(cell) { 1e-6 } else { 0.0 };
                (next, score + worth(game, &keymap, cell) + alignment - LEAST_ALIGNMENT - handicap)
            }));
        }
    }
    let best = keymaps.into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
    best.unwrap_or_default().0
}

/// The passages that a key could take, each with the cosine of its angle to the key.
fn passages_near(game: &MazeGame, index: usize) -> impl Iterator<Item = (Cell, f64)> {
    let (x, y) = KEYS[index];
    let aligned = ways(game).map(move |(cell, way)| (cell, way.x * x + way.y * y));
    aligned.filter(|way| way.1 > LEAST_IN_NEED)
}

/// What is gained by giving the passage one more key.
fn worth(game: &MazeGame, keymap: &Keymap, cell: Cell) -> f64 {
    match (keymap.contains(&Some(cell)), game.is_on_line(cell)) {
        (true, _) => 0.0,
        (false, true) => WORTH_BACK,
        (false, false) => WORTH_ONWARD,
    }
}

#[cfg(test)]
mod tests {
    use meikyuu_core::{Maze, MazeMove};

    use super::super::steering::tests::on_every_cell;
    use super::*;

    fn reached(game: &MazeGame, shifted: bool) -> Vec<Cell> {
        KEYS.iter().filter_map(|&(x, y)| heading(game, Point::new(x, y), shifted)).collect()
    }

    #[test]
    fn four_keys_and_shift_reach_every_passage() {
        on_every_cell(|game| {
            let reached = [reached(game, false), reached(game, true)].concat();
            assert!(ways(game).all(|(cell, _)| reached.contains(&cell)), "{game:?}");
        });
    }

    #[test]
    fn circles_are_solved_without_shift_unless_the_player_is_told() {
        let mut told = 0;
        for seed in 954_867_121..954_867_321_u32 {
            let recipe = format!("circle:8:wilson:centre-out:{seed}");
            let mut game = MazeGame::new(Maze::new(&recipe.parse().unwrap()).unwrap());
            let mut solved = game.clone();
            _ = solved.solve();
            game.play(MazeMove::Press(solved.line()[0])).unwrap();
            for &cell in &solved.line()[1..] {
                if !reached(&game, false).contains(&cell) {
                    assert!(needs_shift(&game), "{recipe}");
                    told += 1;
                }
                game.play(MazeMove::Drag(cell)).unwrap();
            }
        }
        assert!(told <= 2, "{told} steps need Shift");
    }
}
