//! What is said under the board.

use asobi_draw::{Language, say};
use jirai_core::{Game, Layout, SolveError, Status};

use super::clock::Clock;

/// What there is to say of a game when nothing else has happened. A win has a time and a speed only
/// with a clock that saw the whole game.
pub(super) fn of_game(game: &Game, clock: Option<Clock>, language: Language) -> String {
    match game.status() {
        Status::Ready if game.layout().is_none() => say!(language, mines::FIRST_IS_SAFE).into(),
        Status::Ready => say!(language, mines::FIRST_MAY_BE_A_MINE).into(),
        Status::Playing => String::new(),
        Status::Won => {
            let (bbbv, time) =
                (game.layout().map_or(0, Layout::bbbv), clock.map(|it| it.to_string()));
            let seconds = clock.map(|it| it.elapsed().as_secs_f64()).filter(|&it| it >= 1.0);
            let speed = seconds.map(|seconds| format!(" ({:.2} 3BV/s)", f64::from(bbbv) / seconds));
            let bbbv = format!("3BV {bbbv}{}", speed.unwrap_or_default());
            let efficiency = 100.0 * game.efficiency().unwrap_or(0.0);
            say!(language, mines::won(time.as_deref(), &bbbv, efficiency, game.view().helped()))
        }
        Status::Lost => say!(language, mines::LOST).into(),
    }
}

pub(super) fn unsolved(error: &SolveError, language: Language) -> String {
    match error {
        SolveError::OutOfBudget { .. } => say!(language, mines::TOO_TANGLED).into(),
        _ => error.to_string(),
    }
}
