use meikyuu_core::{ArrowChange, ArrowGame, Edition, TapRule};
use meikyuu_core::{
    ArrowMove, ArrowStatus, MazeMove, MixedChange, MixedGame, MixedHint, MixedMove, MixedPuzzle,
    MixedRecipe, MixedRecord, MixedUnavailable, RecipeError, ReplayError,
};
use proptest::prelude::*;
use serde_json::{from_value, json};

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
        prop_assert_eq!(puzzle.recipe().to_string().parse(), Ok(puzzle.recipe().clone()));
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

        let mut forged = MixedRecord::new(puzzle.recipe().clone(), vec![MixedMove::Arrows(ArrowMove::Unlock)]);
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

#[test]
fn the_lenient_rule_spares_just_the_taps_that_only_the_unlock_can_mend() {
    let recipes =
        (0..20).map(|seed| format!("packed1:ring:11:easy:{seed}:2~hex:4x4:prim:to-goal:1"));
    let mut spared = 0;
    for recipe in
        recipes.chain([Edition::First.level::<MixedRecipe>(10).unwrap().recipe().to_string()])
    {
        let puzzle = MixedPuzzle::new(&recipe.parse().unwrap()).unwrap();
        let [strict, lenient] = [TapRule::Strict, TapRule::Lenient]
            .map(|rule| MixedGame::with_rule(puzzle.clone(), ArrowGame::DEFAULT_HEARTS, rule));
        let mut stuck = strict.arrows().clone();
        stuck.solve();
        let mut opened = lenient.clone();
        for &stroke in opened.maze().clone().solve() {
            opened.play(MixedMove::Maze(stroke)).unwrap();
        }
        for id in puzzle.arrows().arrows().map(|arrow| arrow.id()) {
            let tap = MixedMove::Arrows(ArrowMove::Tap(id));
            let [old, new] = [&strict, &lenient].map(|game| game.clone().play(tap));
            if stuck.is_present(id) && !stuck.is_locked(id) {
                assert!(matches!(old, Ok(MixedChange::Arrows(ArrowChange::Blocked { .. }))));
                assert!(
                    matches!(new, Err(MixedUnavailable::Held { by, .. }) if stuck.is_locked(by))
                );
                assert_eq!(opened.after(tap).unwrap().arrows().hearts(), 2);
                spared += 1;
            } else {
                assert_eq!(old, new);
            }
        }
    }
    assert!(spared > 20, "{spared}");
}

#[test]
fn a_save_keeps_its_rule_and_one_that_names_none_is_strict() {
    let puzzle =
        MixedPuzzle::new(Edition::First.level::<MixedRecipe>(10).unwrap().recipe()).unwrap();
    let held = puzzle.arrows().arrows().find(|it| it.held_by().is_some() && !it.is_locked());
    let mut game = MixedGame::new(puzzle.clone());
    game.play(MixedMove::Arrows(ArrowMove::Tap(held.unwrap().id()))).unwrap();
    let mut save = json!(game.record());
    assert_eq!(save.get("rule"), None);
    let loaded = MixedGame::replay(&from_value(save.clone()).unwrap()).unwrap();
    assert_eq!((loaded.rule(), loaded.arrows().hearts()), (TapRule::Strict, 2));
    save["rule"] = json!("lenient");
    let refused = MixedGame::replay(&from_value(save.clone()).unwrap());
    assert!(matches!(refused, Err(ReplayError::Move { number: 1, .. })));
    save["moves"] = json!([]);
    assert_eq!(
        json!(MixedGame::replay(&from_value(save.clone()).unwrap()).unwrap().record()),
        save
    );
}

#[test]
fn a_design_needs_no_quotes_unless_it_is_a_recipe() {
    for line in [
        "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126",
        "packed1:mask:5x2-acbebc:hard:1:1~square:5x5:kruskal:to-goal:v1:hard:126",
    ] {
        for typed in [line.replace('|', " ~ "), line.replace('~', "|")] {
            assert_eq!(typed.parse::<MixedRecipe>().unwrap().to_string(), line);
        }
    }
    let unlocked = "packed1:heart:15:hard:7~square:5x5:kruskal:to-goal:1".parse::<MixedRecipe>();
    assert_eq!(unlocked, Err(RecipeError::MixedNeedsLock));
}
