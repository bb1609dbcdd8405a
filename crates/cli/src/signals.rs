//! Leaving nothing behind when a signal ends the program.

#[cfg(unix)]
pub(crate) use unix::{watch, watch_terminal};

#[cfg(not(unix))]
pub(crate) fn watch() -> std::io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub(crate) use watch as watch_terminal;

#[cfg(unix)]
mod unix {
    use std::io::{self, IsTerminal, Write};
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::{fs, thread};

    use asobi_formats::WholeFile;
    use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\n";

    static TERMINAL: OnceLock<Termios> = OnceLock::new();

    /// From now on, a signal that ends the program removes its temporary files first.
    pub(crate) fn watch() -> io::Result<()> {
        static WATCHING: AtomicBool = AtomicBool::new(false);
        if WATCHING.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        let ending = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
        let mut signals = Signals::new(ending.filter(|&signal| !is_ignored(signal)))?;
        let end = |signal| WholeFile::abandon_all(|| end(signal));
        thread::Builder::new().spawn(move || signals.forever().for_each(end)).map(drop)
    }

    /// [`watch`], and also put the terminal back as it is now.
    pub(crate) fn watch_terminal() -> io::Result<()> {
        let modes = tcgetattr(io::stdin())?;
        TERMINAL.get_or_init(|| modes);
        watch()
    }

    /// A handler would undo `nohup`. Where the system does not tell, that shows in having no terminal.
    fn is_ignored(signal: i32) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask >> (signal - 1) & 1 == 1,
            None => signal == SIGHUP && !io::stderr().is_terminal(),
        }
    }

    /// Nothing more can be done about a step that fails here.
    fn end(signal: i32) {
        if let Some(modes) = TERMINAL.get() {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, modes);
            if io::stderr().is_terminal() {
                let _ = io::stderr().write_all(END_BRACKETED_PASTE);
            }
        }
        let _ = emulate_default_handler(signal);
    }
}
