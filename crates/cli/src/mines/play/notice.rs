use asobi_draw::{Language, PlainText, say};
use jirai_core::{Game, Layout, SolveError, Status, Unavailable};

use super::clock::Clock;
use super::keys::Command;

/// Something to say under the board.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Notice {
    Silence,
    Ready {
        protected: bool,
    },
    /// There is a time and a speed only if the clock saw the whole game.
    Won {
        time: Option<String>,
        bbbv: u32,
        speed: Option<f64>,
        efficiency: f64,
        helped: bool,
    },
    Lost,
    Working,
    Confirm(Command),
    Refused(Unavailable),
    Unsolved(SolveError),
    NoOtherField,
    NoneFound,
    Unsaved(String),
}

impl Notice {
    /// What there is to say of a game when nothing else has happened.
    pub(super) fn of(game: &Game, clock: Clock, is_timed: bool) -> Self {
        match game.status() {
            Status::Ready => Self::Ready { protected: game.layout().is_none() },
            Status::Playing => Self::Silence,
            Status::Won => {
                let (bbbv, seconds) =
                    (game.layout().map_or(0, Layout::bbbv), clock.elapsed().as_secs_f64());
                Self::Won {
                    time: is_timed.then(|| clock.to_string()),
                    bbbv,
                    speed: (is_timed && seconds >= 1.0).then(|| f64::from(bbbv) / seconds),
                    efficiency: 100.0 * game.efficiency().unwrap_or(0.0),
                    helped: game.view().helped(),
                }
            }
            Status::Lost => Self::Lost,
        }
    }

    pub(super) fn text(&self, language: Language) -> String {
        match self {
            Self::Silence => String::new(),
            Self::Ready { protected: true } => say!(language, mines::FIRST_IS_SAFE).into(),
            Self::Ready { protected: false } => say!(language, mines::FIRST_MAY_BE_A_MINE).into(),
            Self::Won { time, bbbv, speed, efficiency, helped } => {
                let speed = speed.map_or(String::new(), |speed| format!(" ({speed:.2} 3BV/s)"));
                let bbbv = format!("3BV {bbbv}{speed}");
                say!(language, mines::won(time.as_deref(), &bbbv, *efficiency, *helped))
            }
            Self::Lost => say!(language, mines::LOST).into(),
            Self::Working => say!(language, mines::WORKING).into(),
            Self::Confirm(Command::New) => say!(language, mines::confirm('n')),
            Self::Confirm(_) => say!(language, mines::confirm('r')),
            Self::Refused(refusal) => say!(language, mines::refused(refusal)),
            Self::Unsolved(SolveError::OutOfBudget { .. }) => {
                say!(language, mines::TOO_TANGLED).into()
            }
            Self::Unsolved(error) => error.to_string(),
            Self::NoOtherField => say!(language, mines::NO_OTHER_FIELD).into(),
            Self::NoneFound => say!(language, mines::NONE_FOUND).into(),
            Self::Unsaved(cause) => {
                format!("{}: {}", say!(language, mines::NOT_SAVED), PlainText::new(cause))
            }
        }
    }
}
