//! Keeping the game in the file of `--save`.

use std::fs;
use std::path::{Path, PathBuf};

use asobi_formats::mines::{Contents, write_save_within};
use jirai_core::{Game, Limits, ReplayOptions, Status};

use super::terminal::hold_signals;
use crate::failure::{Failure, Outcome};
use crate::input::is_standard_stream;
use crate::mines::file::{File, Wanted};
use crate::mines::settings::limits;
use crate::safe_file::{self, SafeFile};

pub(super) struct Saver {
    path: PathBuf,
    limits: Limits,
}

impl Saver {
    /// Finds out now, not at the first move, if saving would fail or would destroy something.
    pub(super) fn new(file: File<'_>, loaded: Option<&Path>) -> Outcome<Self> {
        if is_standard_stream(file.path) {
            return Err(Failure::usage("--save needs a file, as standard output is the game"));
        }
        let real = |path| fs::canonicalize(path).ok();
        let goes_on = loaded.is_some_and(|loaded| real(loaded) == real(file.path));
        if fs::metadata(file.path).is_ok_and(|old| old.is_file() && old.len() > 0) {
            check_replaceable(file, goes_on)?;
        }
        SafeFile::create(file.path)?;
        Ok(Self { path: file.path.to_owned(), limits: limits(file.common) })
    }

    /// A failure leaves the last save whole.
    pub(super) fn save(&self, game: &Game) -> Result<(), String> {
        let json = write_save_within(&game.record(), self.limits).map_err(|why| why.to_string())?;
        let _held = hold_signals();
        safe_file::write(&self.path, json.as_bytes()).map_err(|why| why.to_string())
    }
}

fn check_replaceable(file: File<'_>, goes_on: bool) -> Outcome {
    let is_unfinished = |game: Game| game.status() == Status::Playing;
    match file.read(Wanted::Save, None) {
        Ok(Contents::Save(_)) if goes_on => Ok(()),
        Ok(Contents::Save(old))
            if !file.replay(&old, ReplayOptions::new()).is_ok_and(is_unfinished) =>
        {
            Ok(())
        }
        Ok(Contents::Save(_)) => Err(file
            .refuse("saving would replace a game that is not finished")
            .with_advice("go on with it by --load, or --save to another file")),
        _ => Err(file
            .refuse("saving would replace a file that is not a saved game within the limits")
            .with_advice("remove it, or --save to another file")),
    }
}
