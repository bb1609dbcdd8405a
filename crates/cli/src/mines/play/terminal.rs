//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{mem, panic};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

static BUSY: Mutex<()> = Mutex::new(());

/// Makes a signal wait while a frame or a file is half written.
pub(super) fn hold_signals() -> MutexGuard<'static, ()> {
    BUSY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The whole screen, until it is dropped.
pub(super) struct Terminal {
    shown: Vec<String>,
}

impl Terminal {
    pub(super) fn take() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // First, or the message would vanish with the alternate screen.
            leave();
            report(panic);
        }));
        #[cfg(unix)]
        signals::watch()?;
        let terminal = Self { shown: Vec::new() };
        let _held = hold_signals();
        enter()?;
        Ok(terminal)
    }

    /// Writes the lines that differ from those on the screen.
    pub(super) fn show(&mut self, lines: Vec<String>) -> io::Result<()> {
        let before = mem::replace(&mut self.shown, lines);
        let mut frame = Vec::new();
        for (line, row) in self.shown.iter().zip(0..=u16::MAX) {
            if before.get(usize::from(row)) != Some(line) {
                queue!(frame, MoveTo(0, row), Clear(ClearType::UntilNewLine), Print(line))?;
            }
        }
        let _held = hold_signals();
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }

    /// Makes the next frame write every line.
    pub(super) fn forget(&mut self) {
        self.shown.clear();
    }

    /// Stops the program as Ctrl-Z does outside raw mode.
    pub(super) fn suspend() -> io::Result<()> {
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _held = hold_signals();
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide, EnableMouseCapture)
}

/// Does nothing the second time, and tells whether it did anything. A terminal that is gone cannot
/// be restored, so errors are passed over.
fn leave() -> bool {
    let taken = terminal::is_raw_mode_enabled().unwrap_or(true);
    if taken {
        let plain = SetAttribute(Attribute::Reset);
        let _ = execute!(io::stdout(), DisableMouseCapture, plain, Show, EnableLineWrap);
        let _ = execute!(io::stdout(), LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
    taken
}

#[cfg(unix)]
mod signals {
    use std::{io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    /// On a thread of its own, so that a signal is obeyed in the middle of a long deal too.
    pub(super) fn watch() -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        thread::Builder::new().spawn(move || signals.forever().for_each(obey)).map(drop)
    }

    fn obey(signal: i32) {
        let _held = super::hold_signals();
        let was_taken = super::leave();
        // Only a stop comes back from this, once the shell resumes the program.
        let _ = emulate_default_handler(signal);
        if was_taken {
            // A resize is what makes the game draw everything again.
            let _ = super::enter().and_then(|()| raise(SIGWINCH));
        }
    }
}
