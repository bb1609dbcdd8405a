use std::fmt;
use std::time::{Duration, Instant};

/// The time played in this sitting. A save holds no time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(super) fn set_running(&mut self, running: bool) {
        if running != self.running_since.is_some() {
            *self = Self { banked: self.elapsed(), running_since: running.then(Instant::now) };
        }
    }

    /// How long the seconds shown stay right.
    pub(super) fn until_tick(self) -> Duration {
        if self.running_since.is_none() {
            return Duration::from_secs(60);
        }
        Duration::from_secs(1) - Duration::from_nanos(self.elapsed().subsec_nanos().into())
    }

    pub(super) fn elapsed(self) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.elapsed().as_secs();
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}
