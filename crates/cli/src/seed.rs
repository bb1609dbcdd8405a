//! Where a command's seeds come from: a flag, a date, or the system.

use std::io::{self, Write};
use std::sync::OnceLock;

use asobi_request::RequestError;

use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::output_path;

static FIRST_DRAWN: OnceLock<u32> = OnceLock::new();
static FOUND: OnceLock<String> = OnceLock::new();

/// A seed from the system.
pub(crate) fn drawn() -> Outcome<u32> {
    let mut bytes = [0; 4];
    draw(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}

/// Shows a drawn seed on standard error, unless text or JSON on standard output has shown it.
pub(crate) fn show_drawn(common: &Common) {
    let readable = matches!(common.format, None | Some(Format::Text | Format::Json));
    if let Some(seed) = FIRST_DRAWN.get().filter(|_| !readable || output_path(common).is_some()) {
        let seed = FOUND.get().cloned().unwrap_or_else(|| seed.to_string());
        // The puzzle is written by now, and a closed stream does not undo that.
        let _ = writeln!(io::stderr(), "seed {seed}");
    }
}

/// Has the first that a search finds from the drawn seed shown in its place.
pub(crate) fn show_instead(seed: impl FnOnce() -> String) {
    FOUND.get_or_init(seed);
}

/// A seed of four bytes is kept to be shown. Charter's longer one is a secret.
pub(crate) fn draw(bytes: &mut [u8]) -> Result<(), RequestError> {
    getrandom::fill(bytes).map_err(|error| {
        RequestError::refused(format_args!("the system gave no seed: {error}"))
            .with_advice("add `seed`")
    })?;
    if let Ok(seed) = (&*bytes).try_into() {
        FIRST_DRAWN.get_or_init(|| u32::from_le_bytes(seed));
    }
    Ok(())
}
