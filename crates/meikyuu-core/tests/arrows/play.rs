use std::num::NonZeroU32;

use meikyuu_core::ArrowMove::{Restart, Tap, Undo, Unlock};
use meikyuu_core::{
    ArrowChange, ArrowGame, ArrowId, ArrowMove, ArrowRecord, ArrowStatus, ArrowUnavailable,
    ReplayError,
};
use proptest::prelude::*;

use crate::oracle::Oracle;
use crate::{any_puzzle, puzzle, seeded};

fn id(index: usize) -> ArrowId {
    ArrowId::new(index as u32)
}

/// The rules of play over the oracle's lists.
struct Model {
    oracle: Oracle,
    gone: Vec<usize>,
    hearts: u32,
    unlocked: bool,
}

impl Model {
    const HEARTS: u32 = 6;

    fn present(&self) -> Vec<usize> {
        (0..self.oracle.arrows.len()).filter(|arrow| !self.gone.contains(arrow)).collect()
    }

    fn blockers(&self, arrow: usize) -> Vec<ArrowId> {
        let all = self.oracle.blockers(arrow).into_iter();
        all.filter(|other| !self.gone.contains(other)).map(id).collect()
    }

    fn can_tap(&self, arrow: usize) -> bool {
        let open = self.unlocked || !self.oracle.arrows[arrow].locked;
        self.hearts > 0 && open && !self.gone.contains(&arrow)
    }

    fn hint(&self) -> Option<ArrowId> {
        let present = self.present();
        let free = present.iter().filter(|&&it| self.can_tap(it) && self.blockers(it).is_empty());
        free.rev().max_by_key(|&&it| self.oracle.blocked_by(it, &present)).copied().map(id)
    }

    fn play(&mut self, next: ArrowMove) -> Option<ArrowChange> {
        match next {
            Tap(arrow) if self.can_tap(arrow.index()) => {
                if let Some(&by) = self.blockers(arrow.index()).first() {
                    self.hearts -= 1;
                    return Some(ArrowChange::Blocked { arrow, by });
                }
                self.gone.push(arrow.index());
                Some(ArrowChange::Removed(arrow))
            }
            Unlock if !self.unlocked => {
                self.unlocked = true;
                Some(ArrowChange::Unlocked)
            }
            Undo if self.hearts > 0 => self.gone.pop().map(id).map(ArrowChange::Restored),
            Restart => {
                (self.gone, self.hearts) = (Vec::new(), Self::HEARTS);
                Some(ArrowChange::Restarted)
            }
            _ => None,
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_play_follows_the_rules_and_replays(
        puzzle in any_puzzle(),
        choices in proptest::collection::vec((0..24, any::<usize>()), 0..50),
    ) {
        let (recipe, arrows) = (puzzle.recipe().clone(), puzzle.arrows().len());
        let (oracle, unlocked) = (Oracle::build(&recipe).unwrap(), recipe.locks() == 0);
        let mut model = Model { oracle, gone: Vec::new(), hearts: Model::HEARTS, unlocked };
        let mut game = ArrowGame::with_hearts(puzzle, NonZeroU32::new(Model::HEARTS).unwrap());
        for (kind, number) in choices {
            let arrow = id(number % arrows);
            prop_assert_eq!(game.hint(), model.hint());
            prop_assert_eq!(game.blockers(arrow).collect::<Vec<_>>(), model.blockers(arrow.index()));
            let next = match kind {
                0 => Restart,
                1 => Unlock,
                2..6 => Undo,
                6..14 => Tap(arrow),
                _ => Tap(game.hint().unwrap_or(arrow)),
            };
            prop_assert_eq!(game.play(next).ok(), model.play(next));
            prop_assert_eq!(game.hearts(), model.hearts);
        }
        let loaded = ArrowGame::replay(&game.record()).unwrap();
        let present: Vec<usize> = loaded.arrows().map(|arrow| arrow.id().index()).collect();
        prop_assert_eq!(present, model.present());
        prop_assert_eq!((loaded.hearts(), loaded.record()), (model.hearts, game.record()));
    }

    #[test]
    fn every_puzzle_clears_but_not_past_its_locks(puzzle in any_puzzle()) {
        let mut game = ArrowGame::new(puzzle.clone());
        game.solve();
        prop_assert_eq!(game.hint(), None);
        if puzzle.recipe().locks() > 0 {
            prop_assert!(game.arrows_left() > puzzle.recipe().locks());
            game.play(Unlock).unwrap();
            game.solve();
        }
        prop_assert_eq!(ArrowGame::replay(&game.record()).unwrap().status(), ArrowStatus::Cleared);

        game.play(Restart).unwrap();
        for arrow in puzzle.solution() {
            prop_assert_eq!(game.play(Tap(arrow)), Ok(ArrowChange::Removed(arrow)));
        }
        prop_assert_eq!((game.status(), game.mistakes()), (ArrowStatus::Cleared, 0));
    }
}

#[test]
fn refusals_say_why_and_cost_nothing() {
    let mut game = ArrowGame::new(puzzle("square:9x9:5:123:2"));
    let arrows = game.arrows_left();
    let locked = game.arrows().find(|arrow| arrow.is_locked()).unwrap().id();
    let (free, arrow) = (game.hint().unwrap(), ArrowId::new(arrows));
    assert_eq!(game.play(Undo), Err(ArrowUnavailable::NothingToUndo));
    assert_eq!(game.play(Tap(locked)), Err(ArrowUnavailable::Locked(locked)));
    assert!(matches!(game.play(Tap(arrow)), Err(ArrowUnavailable::NoSuchArrow { .. })));
    assert_eq!(game.after(Tap(free)).unwrap().play(Tap(free)), Err(ArrowUnavailable::Gone(free)));
    assert_eq!((game.hearts(), game.moves()), (3, &[][..]));

    let stuck = game.arrows().find(|arrow| !game.is_free(arrow.id())).unwrap().id();
    for _ in 0..3 {
        game.play(Tap(stuck)).unwrap();
    }
    for next in [Tap(free), Undo] {
        assert_eq!(game.play(next), Err(ArrowUnavailable::Over(ArrowStatus::Lost)));
    }
}

#[test]
fn replay_names_the_first_bad_move_and_an_unknown_version() {
    let game = ArrowGame::new(puzzle("heart:15:6:77"));
    let free = game.hint().unwrap();
    let mut record =
        ArrowRecord::new(game.puzzle().recipe().clone(), vec![Tap(free), Tap(free), Unlock]);
    let reason = ArrowUnavailable::Gone(free);
    assert!(
        matches!(ArrowGame::replay(&record).unwrap_err(), ReplayError::Move { number: 2, reason: found, .. } if found == reason)
    );
    record.version = 2;
    let error = ArrowGame::replay(&record).unwrap_err();
    assert!(matches!(error, ReplayError::Version { found: 2, supported: 1, .. }));
}
