#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod deal;
mod field;
mod paper;
mod play;
mod solve;
mod sweep;

pub use deal::{Deal, DealError, DealOptions, Dealer, DealerKind, Filter, SeekError};
pub use field::{
    Board, BoardError, Bounds, Cell, FieldError, Grid, Layout, LimitError, Limits, NameError,
    Opening, Point, Position, Preset, Settings, SettingsBuilder, SettingsError, Shape, Tile,
    daily_seed,
};
pub use paper::{Paper, PaperError, PaperOptions};
pub use play::{
    AttachError, ByButton, Change, Clicks, Face, Figures, Game, LayoutFigures, Mistake, Move,
    Pause, Record, ReplayError, ReplayOptions, Review, Risk, Status, Unavailable, Verdict, View,
};
pub use seeded_rng::{Date, DateError};
pub use solve::{
    Autoplay, Best, BestReason, Budget, Claim, Effort, Grade, GradeError, Hint, Inference, Odds,
    Pattern, Rule, Share, Solution, SolutionStep, SolveError, Step,
};
pub use sweep::Grading;
