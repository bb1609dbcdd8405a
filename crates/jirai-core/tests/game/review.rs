use jirai_core::{Budget, Mistake, SolveError};
use jirai_core::{Cell, Effort, Face, Game, Move, Preset, Settings, Status, Unavailable, Verdict};

fn played(layout: &str, moves: &[Move]) -> Game {
    let mut game = Game::from_layout(layout.replace('/', "\n").parse().unwrap());
    moves.iter().for_each(|&next| drop(game.play(next).unwrap()));
    game
}

fn reveals(cells: &[u32]) -> Vec<Move> {
    cells.iter().map(|&cell| Move::Reveal(Cell::new(cell))).collect()
}

/// The verdict, and each risk's move and percent safety.
fn judged(game: &Game) -> (Verdict, Vec<(usize, u32)>) {
    let review = game.review().unwrap();
    let risks = review.risks().iter();
    (
        review.verdict(),
        risks.map(|risk| (risk.move_number(), (risk.safety() * 100.0).round() as u32)).collect(),
    )
}

#[test]
fn a_loss_is_judged_by_what_could_be_known() {
    let coin_toss = "*./../..";
    assert_eq!(judged(&played(coin_toss, &reveals(&[5]))), (Verdict::Unfinished, vec![]));
    assert_eq!(judged(&played(coin_toss, &reveals(&[5, 1]))), (Verdict::Won, vec![(2, 50)]));
    assert_eq!(judged(&played(coin_toss, &reveals(&[5, 0]))), (Verdict::Unlucky, vec![(2, 50)]));
    assert_eq!(judged(&played(coin_toss, &reveals(&[0]))), (Verdict::Unlucky, vec![(1, 83)]));
    // One mine among the three cells by the 1, and one among the twelve others.
    let roomy = ".*../..../..../...*";
    assert_eq!(judged(&played(roomy, &reveals(&[0, 1]))), (Verdict::Risky, vec![(2, 67)]));
    // With one mine in all, every cell away from the 1 is safe.
    let needless = played(".*../..../..../....", &reveals(&[0, 1]));
    assert_eq!(judged(&needless), (Verdict::Mistake, vec![(2, 67)]));
    assert_eq!(needless.review().unwrap().risks()[0].best_safety(), 1.0);
    assert_eq!(judged(&played("***/***", &reveals(&[0]))), (Verdict::Mistake, vec![]));
    assert!(matches!(needless.review_within(Budget::new(1)), Err(SolveError::OutOfBudget { .. })));
    let proved = played("...*..*./......../", &reveals(&[0, 4, 12, 11, 3]));
    assert_eq!(judged(&proved).0, Verdict::Mistake);
    assert_eq!(judged(&proved).1.last(), Some(&(5, 0)));
}

#[test]
fn a_chord_is_as_safe_as_all_its_cells_together() {
    let [zero, one, four] = [0, 1, 4].map(Cell::new);
    let chord = |flag| [Move::Reveal(zero), Move::Mark(flag), Move::Chord(zero)];
    let roomy = ".*../..../..../...*";
    assert_eq!(judged(&played(roomy, &chord(one))), (Verdict::Unfinished, vec![(3, 33)]));
    assert_eq!(judged(&played(roomy, &chord(four))), (Verdict::Risky, vec![(3, 33)]));
}

#[test]
fn following_the_best_guess_is_never_blamed() {
    let settings = Settings::from(Preset::Intermediate).to_builder().with_mines(55);
    let mut verdicts = Vec::new();
    for seed in 0..12 {
        let mut game =
            Game::new(settings.clone().with_no_guess(false).with_seed(seed).build().unwrap());
        let (mut next, mut guesses) = (Some(Cell::new(34)), Vec::new());
        while let Some(cell) = next.filter(|_| !game.status().is_over()) {
            game.play(Move::Reveal(cell)).unwrap();
            let best = game.best(Effort::Normal).unwrap().filter(|_| !game.status().is_over());
            guesses.extend(best.filter(|best| best.safety() < 1.0).map(|best| best.cell()));
            next = best.map(|best| best.cell());
        }
        let review = game.review().unwrap();
        assert!(review.risks().iter().map(|risk| risk.cell()).eq(guesses));
        assert!(
            review.risks().iter().all(|risk| risk.best() == risk.cell()) && game.view().helped()
        );
        verdicts.push(review.verdict());
    }
    verdicts.sort_by_key(|verdict| verdict.name());
    verdicts.dedup();
    assert_eq!(verdicts, [Verdict::Unlucky, Verdict::Won]);
}

#[test]
fn undo_goes_back_move_by_move_and_counts_as_help() {
    let mut game = Game::new(Settings::from(Preset::Beginner).with_seed(4));
    let mut views = vec![game.view().clone()];
    for turn in 0..4 {
        let mine = game.layout().and_then(|layout| layout.mines().last());
        let next = match (turn, mine) {
            (0 | 2, _) => {
                Move::Mark(game.layout().map_or(Cell::new(0), |all| all.mines().nth(1).unwrap()))
            }
            (_, mine) => Move::Reveal(mine.unwrap_or(Cell::new(40))),
        };
        game.play(next).unwrap();
        views.push(game.view().clone());
    }
    assert_eq!((game.status(), game.view().helped()), (Status::Lost, false));
    assert_eq!(game.before_loss().unwrap().view(), &views[3]);
    assert_eq!((game.at(4).as_ref(), game.at(5)), (Some(&game), None));
    for pair in views.windows(2).rev() {
        let change = game.undo().unwrap();
        let faces = |view: &jirai_core::View| view.faces().collect::<Vec<(Cell, Face)>>();
        assert_eq!(faces(game.view()), faces(&pair[0]));
        let changed =
            faces(&pair[0]).into_iter().filter(|&(at, face)| pair[1].face(at) != Some(face));
        assert!(changed.map(|(cell, _)| cell).eq(change.cells().iter().copied()));
        assert!(game.view().helped());
        assert_eq!(Game::replay(&game.record()).unwrap(), game);
    }
    assert_eq!((game.undo(), game.layout()), (Err(Unavailable::NothingToUndo), None));
}

#[test]
fn efficiency_is_3bv_for_each_move_of_a_win() {
    let wasteful =
        [Move::Mark(Cell::new(0)), Move::Reveal(Cell::new(5)), Move::Reveal(Cell::new(1))];
    assert_eq!(played("*./../..", &wasteful).efficiency(), Some(2.0 / 3.0));
    assert_eq!(played("*./../..", &wasteful[..2]).efficiency(), None);
}

#[test]
fn a_mistake_is_named_and_proved() {
    let told = |game: Game| {
        let review = game.review().unwrap();
        let last = review.proof().map(|hint| hint.steps().last().unwrap());
        (review.mistake(), last.map(|last| (last.mines().to_vec(), last.safe().len())))
    };
    let [three, four] = [3, 4].map(Cell::new);
    let certain = played("...*..*./......../", &reveals(&[0, 4, 12, 11, 3]));
    assert_eq!(told(certain), (Some(Mistake::CertainMine), Some((vec![three], 0))));
    let chord = [Move::Reveal(Cell::new(0)), Move::Mark(four), Move::Chord(Cell::new(0))];
    assert_eq!(
        told(played(".*../..../..../....", &chord)),
        (Some(Mistake::WrongFlag), Some((vec![], 12)))
    );
    let needless = played(".*../..../..../....", &reveals(&[0, 1]));
    assert_eq!(told(needless), (Some(Mistake::NeedlessGuess), Some((vec![], 12))));
    assert_eq!(told(played("*./../..", &reveals(&[5, 0]))), (None, None));
}

#[test]
fn the_better_cell_of_a_mistake_is_one_that_its_proof_shows_safe() {
    let mut proved = 0;
    for seed in 0..40 {
        let mut game = Game::new(Settings::from(Preset::Intermediate).with_seed(seed));
        game.play(Move::Reveal(Cell::new(136))).unwrap();
        let mine = game.layout().unwrap().mines().last().unwrap();
        game.play(Move::Reveal(mine)).unwrap();
        let review = game.review().unwrap();
        if let Some(safe) = review.proof().map(|it| it.safe()).filter(|safe| !safe.is_empty()) {
            assert!(safe.contains(&review.risks().last().unwrap().best()), "seed {seed}");
            proved += 1;
        }
    }
    assert!(proved > 20);
}

#[test]
fn a_needless_guess_is_shown_the_nearest_safe_cell_with_its_proof() {
    let distance = |one: Cell, other: Cell| {
        let [one, other] = [one, other].map(|cell| cell.number());
        (one / 16).abs_diff(other / 16).pow(2) + (one % 16).abs_diff(other % 16).pow(2)
    };
    let mut needless = 0;
    for seed in 0..40 {
        let mut game = Game::new(Settings::from(Preset::Intermediate).with_seed(seed));
        game.play(Move::Reveal(Cell::new(136))).unwrap();
        let position = game.view().position().clone();
        let odds = position.odds().unwrap();
        let mine = game.layout().unwrap().mines().last().unwrap();
        game.play(Move::Reveal(mine)).unwrap();
        let review = game.review().unwrap();
        if review.mistake() == Some(Mistake::NeedlessGuess) {
            let safe = position.board().cells().filter(|&cell| odds.chance(cell) == Some(0.0));
            let nearest = safe.min_by_key(|&cell| distance(cell, mine)).unwrap();
            assert_eq!(review.risks()[0].best(), nearest, "seed {seed}");
            assert!(review.proof().unwrap().safe().contains(&nearest), "seed {seed}");
            needless += 1;
        }
    }
    assert!(needless > 20);
}
