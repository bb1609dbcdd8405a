//! Packed arrows: their definition, their figures and their text.

use meikyuu_core::{
    ArrowGame, ArrowMove, ArrowPuzzle, ArrowRecipe, ArrowStatus, BuildError, Difficulty,
    Mulberry32, Outline, Stencil, Tiling,
};
use proptest::prelude::*;
use seeded_rng::Stream;

use crate::oracle::Oracle;
use crate::{any_recipe, packed_oracle, puzzle, seeded};

const SEEDS: u32 = 200;

/// Sums over seeds, from the arrows' cells and directions alone.
#[derive(Debug, Default)]
struct Figures {
    arrows: usize,
    stubs: usize,
    /// For each seed: the arrows free at a move, on average.
    free: Vec<f64>,
    /// Taps on an arrow that touches the one before.
    beside: usize,
}

impl Figures {
    fn add(&mut self, puzzle: &ArrowPuzzle, stream: &mut Mulberry32) {
        let board = Oracle::of(puzzle);
        let count = board.arrows.len();
        let mut owners = vec![usize::MAX; (board.width * board.height) as usize];
        for (id, arrow) in board.arrows.iter().enumerate() {
            arrow.cells.iter().for_each(|&cell| owners[cell as usize] = id);
            self.stubs += usize::from(arrow.cells.len() == 1);
        }
        assert!(board.picture.iter().all(|&cell| owners[cell as usize] < count));
        let covered: usize = board.arrows.iter().map(|arrow| arrow.cells.len()).sum();
        assert_eq!(covered, board.picture.len());

        // For each arrow: how many covered cells lie on its ray, and whose rays it lies on.
        let (mut ahead, mut blocks) = (vec![0; count], vec![Vec::new(); count]);
        for (id, arrow) in board.arrows.iter().enumerate() {
            for cell in board.ray(arrow) {
                if let Some(list) = blocks.get_mut(owners[cell as usize]) {
                    list.push(id);
                    ahead[id] += 1;
                }
            }
        }
        let mut free: Vec<usize> = (0..count).filter(|&id| ahead[id] == 0).collect();
        let (mut total, mut last) = (0, count);
        for _ in 0..count {
            total += free.len();
            let tapped = free.remove(stream.below(free.len() as u32) as usize);
            let touches = |&cell: &u32| {
                (0..4)
                    .any(|way| board.step(cell, way).is_some_and(|it| owners[it as usize] == last))
            };
            self.beside += usize::from(board.arrows[tapped].cells.iter().any(touches));
            for &blocked in &blocks[tapped] {
                ahead[blocked] -= 1;
                free.extend((ahead[blocked] == 0).then_some(blocked));
            }
            last = tapped;
        }
        self.arrows += count;
        self.free.push(total as f64 / count as f64);
    }
}

/// With `--nocapture` it prints the table of `docs/reference/figures.md`.
#[test]
fn each_difficulty_has_its_figures() {
    let outlines = Outline::ALL.iter().map(|outline| format!("{outline}:20"));
    // All the rim of an odd diamond has one colour of the chessboard, which makes it the worst.
    for picture in ["square:20x20", "diamond:17"].map(String::from).into_iter().chain(outlines) {
        for (difficulty, wanted) in [("easy", 8.0..99.0), ("medium", 4.0..7.0), ("hard", 1.0..3.0)]
        {
            let (mut figures, mut stream) = (Figures::default(), Mulberry32::new(u32::MAX));
            for seed in 0..SEEDS {
                figures
                    .add(&puzzle(&format!("packed1:{picture}:{difficulty}:{seed}")), &mut stream);
            }
            let free = figures.free.iter().sum::<f64>() / f64::from(SEEDS);
            let within = figures.free.iter().filter(|&free| wanted.contains(free)).count();
            let [stubs, beside] =
                [figures.stubs, figures.beside].map(|it| 100.0 * it as f64 / figures.arrows as f64);
            let row = format!(
                "{picture} {difficulty}: {} arrows, {stubs:.1}% of one cell, {free:.1} free \
                 ({within} games within range), {beside:.0}% beside",
                figures.arrows as u32 / SEEDS
            );
            println!("{row}");
            assert!(
                stubs <= 2.0 && wanted.contains(&free) && within >= 160 && beside < 40.0,
                "{row}"
            );
        }
    }
}

fn any_packed_recipe() -> impl Strategy<Value = ArrowRecipe> {
    let difficulty = || proptest::sample::select(Difficulty::ALL);
    let shaped = (any_recipe(), difficulty()).prop_map(|(recipe, difficulty)| {
        ArrowRecipe::packed(recipe.shape().unwrap(), recipe.size(), difficulty, recipe.seed())
            .unwrap()
    });
    let masked = (1..12_u32, 4..12_u32, any::<u32>(), difficulty()).prop_filter_map(
        "the mask is empty",
        |(width, height, seed, difficulty)| {
            let (stencil, mut stream) = (Stencil::new(Tiling::Square), Mulberry32::new(seed));
            let mask = stencil.with_bridges(false).cells(width, height, |_| stream.below(3) > 0);
            ArrowRecipe::packed_in(mask.ok()?, difficulty, seed).ok()
        },
    );
    (prop_oneof![shaped, masked], 0..4_u32).prop_map(|(recipe, locks)| recipe.with_locks(locks))
}

fn any_packed() -> impl Strategy<Value = ArrowPuzzle> {
    any_packed_recipe()
        .prop_filter_map("it cannot be built", |recipe| ArrowPuzzle::new(&recipe).ok())
}

pub(crate) fn assert_follows_its_definition(puzzle: &ArrowPuzzle) {
    let (recipe, built) = (puzzle.recipe(), Oracle::of(puzzle));
    let (difficulty, locks) = (recipe.difficulty().unwrap(), recipe.locks() as usize);
    let wanted = packed_oracle::pack(&built, difficulty, recipe.seed(), locks);
    assert_eq!(built.arrows, wanted.arrows);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_generator_follows_its_definition(puzzle in any_packed()) {
        assert_follows_its_definition(&puzzle);
    }

    #[test]
    fn an_arrow_is_held_just_when_it_stays_until_the_unlock(puzzle in any_packed()) {
        let mut game = ArrowGame::new(puzzle.clone());
        game.solve();
        for arrow in puzzle.arrows() {
            prop_assert_eq!(arrow.held_by().is_some(), game.is_present(arrow.id()));
            prop_assert!(arrow.held_by().is_none_or(|lock| game.is_locked(lock)));
        }
        prop_assert_eq!(game.play(ArrowMove::Unlock).is_ok(), puzzle.recipe().locks() > 0);
        game.solve();
        prop_assert_eq!(game.status(), ArrowStatus::Cleared);
        prop_assert_eq!(ArrowGame::replay(&game.record()), Ok(game));
    }

    #[test]
    fn a_recipe_reads_back_from_its_line(recipe in any_packed_recipe()) {
        let line = recipe.to_string();
        prop_assert!(line.chars().all(|sign| sign.is_ascii_alphanumeric() || ":-".contains(sign)));
        prop_assert_eq!(recipe.longest(), None);
        prop_assert_eq!(format!(" {} ", line.to_uppercase().replace(':', " : ")).parse(), Ok(recipe));
    }
}

#[test]
fn an_outline_keeps_every_cell_and_leaves_none_alone() {
    for (&outline, size) in Outline::ALL.iter().flat_map(|it| (9..32).map(move |size| (it, size))) {
        let board = Oracle::of(&puzzle(&format!("packed1:{outline}:{size}:easy:1")));
        let inside = |cell: &u32| {
            outline.contains(size, meikyuu_core::Place { row: cell / size, column: cell % size })
        };
        let has = |cell: u32| board.picture.binary_search(&cell).is_ok();
        assert!((0..size * size).filter(inside).all(has));
        assert!(board.picture.iter().filter(|cell| !inside(cell)).count() <= 2);
        let is_joined = |&cell: &u32| (0..4).filter_map(|way| board.step(cell, way)).any(has);
        assert!(board.picture.iter().all(is_joined), "{outline}:{size}");
    }
}

#[test]
fn a_mask_is_packed_cell_for_cell() {
    let picture = puzzle("packed1:mask:5x2-acbebc:hard:1");
    assert!(picture.picture().map(|cell| cell.number()).eq([0, 1, 3, 4, 5, 6, 8, 9]));
    let honeycomb = Stencil::new(Tiling::Hex).text("##\n##").unwrap();
    assert!(ArrowRecipe::packed_in(honeycomb, Difficulty::Easy, 1).is_err());
}

#[test]
fn a_faulty_design_is_told_its_fault() {
    for (line, fault) in [
        ("packed2:heart:20:hard:1", "unknown generator \"packed2\": use one of packed1"),
        ("packed1:heart:20:hard", "does not have the form packed1:shape:size:difficulty:seed"),
        ("packed1:heart:20:cruel:1", "use one of easy, medium, hard"),
        ("packed1:hex:5x5:hard:1", "arrows cannot have the shape hex"),
        ("packed1:square:20:hard:1", "takes a width and a height"),
        ("packed1:mask:5x2-acbeb:hard:1", "cut short"),
    ] {
        let error = line.parse::<ArrowRecipe>().unwrap_err().to_string();
        assert!(error.contains(fault), "{line}: {error}");
    }
    let build = |line: &str| ArrowPuzzle::new(&line.parse().unwrap()).unwrap_err();
    assert!(matches!(build("packed1:square:64x64:easy:1"), BuildError::TooManyArrowCells { .. }));
    assert!(matches!(build("packed1:square:3x3:easy:1:9"), BuildError::TooFewLockable { .. }));
    assert!(matches!(build("packed1:mask:2x1-bb:easy:1"), BuildError::TooFewCells { .. }));
}
