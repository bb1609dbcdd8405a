//! The seeds that requests for mazes and arrows take, and what they refuse.

use std::cell::{Cell, RefCell};

use asobi_request::mazes::{ArrowRequest, MazeRequest, Requested, Selection};
use asobi_request::{Front, Host, Maker, Options, Request, RequestError};
use meikyuu_core::{Door, Maze, MazeRecipe, Place};

/// It draws 1000, 2000 and so on, and keeps its warnings.
#[derive(Default)]
struct Dice(Cell<u32>, RefCell<Vec<String>>);

impl Host for Dice {
    fn front(&self) -> Front {
        Front::Program
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), RequestError> {
        self.0.set(self.0.get() + 1000);
        bytes.copy_from_slice(&self.0.get().to_le_bytes());
        Ok(())
    }

    fn warn(&self, message: &str) -> Result<(), RequestError> {
        self.1.borrow_mut().push(message.into());
        Ok(())
    }
}

fn options(line: &str) -> Options {
    let pairs = line.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Options::new(), |options, (key, value)| options.with(key, value))
}

fn made<R: Requested>(line: &str, count: u64, host: &Dice) -> (Vec<R::Puzzle>, Vec<String>) {
    let recipes = Selection::<R>::recipes(&options(line), Some(count), host).unwrap();
    let mut warnings = Vec::new();
    (recipes.map(|found| found.unwrap().build(&mut warnings).unwrap()).collect(), warnings)
}

fn mazes(line: &str, count: u64) -> (Vec<Maze>, Vec<String>) {
    made::<MazeRecipe>(line, count, &Dice::default())
}

#[test]
fn options_pass_over_seeds_with_too_few_keys_and_a_recipe_warns() {
    let (kept, warnings) = mazes("recipe=square:8x8:backtracker:keys-3:1", 100);
    let (full, short): (Vec<_>, Vec<_>) = kept.into_iter().partition(|maze| maze.keys().len() == 3);
    assert!(short.len() > 10 && warnings.len() == short.len());
    assert!(warnings[0].starts_with(&format!("{}: the recipe asks for 3 keys", short[0].recipe())));

    let seed = short[0].recipe().seed();
    let note = format!(
        "seed {seed} has too few dead ends for its keys; it and any others like it are passed over"
    );
    assert_eq!(mazes("size=8 mode=keys-3 seed=1", full.len() as u64), (full, vec![note.clone()]));
    let one = format!("size=8 mode=keys-3 seed={seed}");
    let (alone, warnings) = mazes(&one, 1);
    assert_eq!((alone[0].keys().len(), &warnings), (3, &vec![note]));

    let host = Dice::default();
    assert_eq!(Maker::named("maze").unwrap().series(&options(&one), None, &host).unwrap().count, 1);
    assert_eq!(host.1.into_inner(), warnings);
}

#[test]
fn options_pass_over_seeds_with_too_few_locks() {
    let (all, warnings) =
        made::<meikyuu_core::ArrowRecipe>("size=4 locks=3 seed=1", 20, &Dice::default());
    assert!(all.iter().all(|it| it.measure().locks == 3) && all[19].recipe().seed() > 20);
    assert!(warnings.len() == 1 && warnings[0].contains("too few arrows that can take a lock"));
}

#[test]
fn drawn_seeds_have_doors_far_apart_and_outside() {
    let host = Dice::default();
    let one_by_one =
        |line| (0..15).flat_map(|_| made::<MazeRecipe>(line, 1, &host).0).collect::<Vec<_>>();
    let place = |maze: &Maze, cell| maze.grid().place(cell).unwrap();
    for maze in one_by_one("").iter().chain(&mazes("", 30).0) {
        let (start, goal) = (place(maze, maze.start()), place(maze, maze.goal()));
        assert!(
            start.row.abs_diff(goal.row).pow(2) + start.column.abs_diff(goal.column).pow(2) > 100
        );
    }
    let rings = [
        "shape=ring size=15",
        "shape=ring size=15 mode=keys-1",
        "shape=ring size=15 mode=centre-out",
    ];
    for maze in rings.into_iter().flat_map(one_by_one) {
        for Door { cell, .. } in maze.entrance().into_iter().chain(maze.exit()) {
            let Place { row, column } = place(&maze, cell);
            assert!(row.abs_diff(7).pow(2) + column.abs_diff(7).pow(2) > 30, "{maze:?}");
        }
    }
    assert_eq!(mazes("size=2", 3).0.len(), 3);
}

#[test]
fn a_given_seed_keeps_its_maze_unless_far_doors_are_asked_for() {
    let seeds = |line| Vec::from_iter(mazes(line, 20).0.iter().map(|maze| maze.recipe().seed()));
    assert_eq!(seeds("seed=1000"), Vec::from_iter(1000..1020));
    assert_eq!(seeds("seed=1000 far-doors=true"), seeds(""));
    assert!(seeds("")[19] > 1019);
}

#[test]
fn what_would_answer_another_question_is_refused() {
    let refusal = |line: &str| {
        let found = MazeRequest::read(&options(line), &Front::Plan).and_then(|it| it.only());
        found.unwrap_err().to_string()
    };
    assert_eq!(refusal("level=3 shape=heart"), "level cannot go with shape");
    assert_eq!(refusal("level=3 seed=1"), "level cannot go with seed");
    assert_eq!(refusal("level=1-3"), "name one recipe or level here, not 3");
    assert_eq!(refusal("level=501 edition=2"), "there is no maze level 501: use 1 to 500");
    assert_eq!(refusal("edition=2 seed=1"), "edition is that of a level; add level");
    assert_eq!(refusal("level=3 invert=true"), "invert needs mask or text");
    assert_eq!(refusal("far-doors=true from=top seed=1"), "far-doors cannot go with from");
    let packed = ArrowRequest::read(&options("longest=3 difficulty=easy seed=1"), &Front::Plan);
    assert!(packed.unwrap_err().to_string().starts_with("longest cannot go with difficulty"));

    let maze = &mazes("size=3 seed=1", 1).0[0];
    let own = Maze::builder(maze.passages().clone(), maze.start(), maze.goal()).build().unwrap();
    assert!(refusal(&format!("recipe={} seed=2", own.recipe())).contains("has no seed"));
}

#[test]
fn a_refusal_names_the_key_that_was_written() {
    let both = options("recipe=square:5x5:prim:to-goal:1 level=3");
    let refusal = |front| MazeRequest::read(&both, &front).unwrap_err().line(front);
    assert_eq!(refusal(Front::Python), "level cannot go with recipe");
    assert_eq!(refusal(Front::Program), "--level cannot go with RECIPE");

    for (line, start) in [
        ("maze_size=5y4", "maze_size: size \"5y4\""),
        ("maze_size=0", "maze_size: "),
        ("maze_shape=blob", "maze_shape: unknown shape"),
        ("maze_shape=heart maze_size=5x4", "maze_size: size 5x4 does not suit"),
    ] {
        let options = options(line).with("seed", 1);
        let read = Selection::<meikyuu_core::MixedRecipe>::read(&options, &Front::Python);
        let refusal = read.unwrap_err().line(Front::Python);
        assert!(refusal.starts_with(start), "{refusal}");
    }
}
