use meikyuu_core::{
    ArrowMove, ArrowStatus, MazeMove, MixedChange, MixedGame, MixedHint, MixedMove, MixedPuzzle,
    MixedRecipe, MixedRecord, MixedUnavailable, RecipeError, ReplayError,
};
use proptest::prelude::*;

use crate::{any_recipe, seeded};

fn any_mixed() -> impl Strategy<Value = MixedPuzzle> {
    (any_recipe(), 2..9_u32).prop_filter_map("it cannot be built", |(arrows, size)| {
        let recipe = format!("{arrows}|circle:{size}:prim:to-goal:{}", arrows.seed());
        MixedPuzzle::new(&recipe.parse().ok()?).ok()
    })
}

/// Gives the moves that opened the locks.
fn follow(game: &mut MixedGame, hint: MixedHint) -> usize {
    let moves = match hint {
        MixedHint::Arrows(arrow) => vec![MixedMove::Arrows(ArrowMove::Tap(arrow))],
        MixedHint::Maze(hint) => {
            let end = game.maze().line().last().copied();
            let mut cells = end.into_iter().chain(hint.cells);
            let mut stroke = vec![MazeMove::Press(cells.next().unwrap())];
            stroke.extend(cells.map(MazeMove::Drag).chain([MazeMove::Lift]));
            stroke.into_iter().map(MixedMove::Maze).collect()
        }
    };
    let changes = moves.into_iter().map(|next| game.play(next).unwrap());
    changes.filter(|change| matches!(change, MixedChange::Maze { unlocked: true, .. })).count()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn hints_alone_win_and_unlock_once(puzzle in any_mixed()) {
        prop_assert_eq!(puzzle.recipe().to_string().parse(), Ok(puzzle.recipe()));
        let (mut game, mut unlocks) = (MixedGame::new(puzzle), 0);
        while let Some(hint) = game.hint() {
            unlocks += follow(&mut game, hint);
        }
        prop_assert_eq!((game.status(), unlocks), (ArrowStatus::Cleared, 1));
        prop_assert_eq!(MixedGame::replay(&game.record()), Ok(game));
    }

    #[test]
    fn it_cannot_be_won_without_its_maze(puzzle in any_mixed()) {
        let mut game = MixedGame::new(puzzle.clone());
        while let Some(hint @ MixedHint::Arrows(_)) = game.hint() {
            follow(&mut game, hint);
        }
        for arrow in puzzle.arrows().solution() {
            let _ = game.play(MixedMove::Arrows(ArrowMove::Tap(arrow)));
        }
        prop_assert!(game.arrows().arrows_left() > puzzle.recipe().arrows().locks());

        let mut forged = MixedRecord::new(puzzle.recipe(), vec![MixedMove::Arrows(ArrowMove::Unlock)]);
        let taps = puzzle.arrows().solution().into_iter().map(ArrowMove::Tap);
        forged.moves.extend(taps.map(MixedMove::Arrows));
        let reason = MixedUnavailable::OnlyTheMazeUnlocks;
        assert!(matches!(MixedGame::replay(&forged), Err(ReplayError::Move { number: 1, reason: found, .. }) if found == reason));
    }

    #[test]
    fn the_locks_stay_open_after_both_halves_restart(puzzle in any_mixed()) {
        let mut game = MixedGame::new(puzzle);
        game.solve();
        prop_assert_eq!(game.status(), ArrowStatus::Cleared);
        game.play(MixedMove::Maze(MazeMove::Restart)).unwrap();
        game.play(MixedMove::Arrows(ArrowMove::Restart)).unwrap();
        let loaded = MixedGame::replay(&game.record()).unwrap();
        prop_assert!(loaded.arrows().is_unlocked() && loaded.maze().line().is_empty());
    }
}

#[test]
fn efforts_are_those_that_meikyuu_published() {
    let rows = include_str!("../../../../fixtures/reference/mixed.tsv").lines().skip(1);
    assert!(rows.clone().count() >= 10);
    for (recipe, effort) in rows.map(|row| row.split_once('\t').unwrap()) {
        let puzzle = MixedPuzzle::new(&recipe.parse().unwrap()).unwrap();
        assert_eq!(puzzle.measure().effort.to_string(), effort, "{recipe}");
    }
}

#[test]
fn a_mixed_recipe_needs_two_halves_a_lock_and_a_goal() {
    let error = |text: &str| text.parse::<MixedRecipe>().unwrap_err();
    assert!(matches!(error("cross:7:4:1:1"), RecipeError::WrongForm { .. }));
    assert_eq!(error("cross:7:4:1|square:5x5:prim:to-goal:1"), RecipeError::MixedNeedsLock);
    assert_eq!(error("cross:7:4:1:1|square:5x5:prim:keys:1"), RecipeError::MixedNeedsToGoal);
}
