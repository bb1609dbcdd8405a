//! A sign of life on a terminal's standard error, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);
const PARTS: u64 = 1000;

/// Shows from a moment after its start until it is dropped.
#[derive(Debug)]
pub(crate) struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// A bar when the number of steps is known, else a spinner.
    pub(crate) fn start(doing: &'static str, steps: Option<u64>) -> Self {
        let template = match steps {
            Some(2..) => "{msg} {wide_bar} {human_pos}/{human_len}, {eta} left",
            _ => "{spinner} {msg}, {elapsed}",
        };
        Self::with_template(doing, steps, template)
    }

    /// Shows a bar while `deal` runs, which tells it the share of its tries that it has used. A field
    /// that is too dense takes seconds to give up.
    pub(crate) fn of_dealing<T>(deal: impl FnOnce(&mut dyn FnMut(f64)) -> T) -> T {
        let template = "{msg} {wide_bar} {percent}% of the tries, at most {eta} left";
        let progress = Self::with_template("dealing", Some(PARTS), template);
        deal(&mut |share| progress.bar.set_position((share * PARTS as f64) as u64))
    }

    fn with_template(doing: &'static str, steps: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template);
        let bar = ProgressBar::with_draw_target(steps, ProgressDrawTarget::hidden())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
            .with_message(doing);
        let ticker = io::stderr().is_terminal().then(|| start_ticker(bar.clone())).flatten();
        Self { bar, ticker }
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }

    /// Clears the line while `write` runs, so that its output is not mixed with the bar.
    pub(crate) fn hidden_during<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}

fn start_ticker(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (running, stopped) = mpsc::channel();
    let still_runs_after = move |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    let ticker = thread::Builder::new().spawn(move || {
        if still_runs_after(QUIET_START) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            while still_runs_after(TICK) {
                bar.tick();
            }
        }
    });
    Some((running, ticker.ok()?))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, ticker)) = self.ticker.take() {
            drop(running);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}
