//! Keeping the game in the file of `--save`.

use std::fs;
use std::path::{Path, PathBuf};

use asobi_formats::WholeFile;
use asobi_formats::mines::{Contents, write_save_within};
use jirai_core::{Game, Limits, ReplayOptions, Status};

use super::terminal::hold_signals;
use crate::failure::{Failure, Outcome};
use crate::input::is_standard_stream;
use crate::mines::file::{File, Wanted};
use crate::mines::settings::limits;

pub(super) struct Saver {
    path: PathBuf,
    limits: Limits,
    /// Where the game goes: to `path`, or to a file beside it once another program has used that.
    used: PathBuf,
    /// What that file held when we last read or wrote it.
    known: Vec<u8>,
}

/// Nothing, for a file that is not there or is a device.
fn contents(path: &Path) -> Vec<u8> {
    if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() }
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
        WholeFile::create(file.path)?;
        let (path, known) = (file.path.to_owned(), contents(file.path));
        Ok(Self { used: path.clone(), path, limits: limits(file.common), known })
    }

    /// A failure leaves the last save whole.
    pub(super) fn save(&mut self, game: &Game) -> Result<(), String> {
        let json = write_save_within(&game.record(), self.limits).map_err(|why| why.to_string())?;
        let _held = hold_signals();
        let found = contents(&self.used);
        if !found.is_empty() && found != self.known {
            self.used = self.unused_name();
        }
        WholeFile::save(&self.used, json.as_bytes()).map_err(|why| why.to_string())?;
        self.known = json.into_bytes();
        if self.used == self.path {
            return Ok(());
        }
        let (wanted, used) = (self.path.display(), self.used.display());
        Err(format!("{wanted} changed on disk and is kept; this game went instead to {used}"))
    }

    /// `game-2.json` for `game.json`.
    fn unused_name(&self) -> PathBuf {
        let numbered = |number: u32| {
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}.json"));
            self.path.with_file_name(name)
        };
        let mut names = (2..).map(numbered);
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_else(|| numbered(1))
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

#[cfg(test)]
mod tests {
    use jirai_core::{Preset, Settings};

    use super::*;

    #[test]
    fn two_games_never_overwrite_each_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("two.json");
        let [(mut first, one), (mut second, two)] = [1, 2].map(|seed| {
            let (used, known) = (path.clone(), Vec::new());
            let game = Game::new(Settings::from(Preset::Beginner).with_seed(seed));
            (Saver { path: path.clone(), limits: Limits::DEFAULT, used, known }, game)
        });
        for _ in 0..2 {
            assert_eq!(first.save(&one), Ok(()));
            assert!(second.save(&two).unwrap_err().ends_with("two-2.json"));
        }
        for (name, game) in [("two.json", one), ("two-2.json", two)] {
            let saved = asobi_formats::mines::read_save(&contents(&folder.path().join(name)));
            assert_eq!(saved, Ok(game.record()));
        }
    }
}
