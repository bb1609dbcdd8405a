//! Reads the file of a request, for a front end.

use asobi_request::mazes::OwnFile;
use asobi_request::{Host, RequestError, Value};
use meikyuu_core::{ArrowRecipe, Kind, MixedRecipe, Recipe};

use super::{FoundMaze, PuzzleError, PuzzleReader};
use crate::Input;

/// What the file of a request holds, once a picture is decoded.
#[derive(Debug)]
pub enum Content<'a, I: ?Sized> {
    /// Its text, or the bytes of that.
    Text(&'a I),
    /// The width of a picture, and its pixels.
    Pixels(u32, &'a [[u8; 4]]),
}

impl<I: Input + ?Sized> Content<'_, I> {
    /// Its mazes. The host is warned of floor that is left out.
    ///
    /// # Errors
    ///
    /// As [`PuzzleReader::mazes`], with the file's name. The [`PuzzleError`] is the source.
    pub fn mazes(&self, file: &OwnFile, host: &dyn Host) -> Result<Vec<FoundMaze>, RequestError> {
        let found = match *self {
            Self::Text(text) => reader(file)?.mazes(text),
            Self::Pixels(..) if file.legend.is_some() => {
                return Err(RequestError::refused("a picture has no signs")
                    .with_advice("leave out `legend`"));
            }
            Self::Pixels(width, pixels) => reader(file)?.picture(width, pixels).map(|it| vec![it]),
        };
        let found = found.map_err(|error| refusal(file, error))?;
        warn(file, host, found.iter().map(|it| u64::from(it.left_out)).sum())?;
        Ok(found)
    }

    /// The recipes of its puzzles, for [`Host::recipes`].
    ///
    /// # Errors
    ///
    /// As [`mazes`](Self::mazes).
    pub fn recipes(&self, file: &OwnFile, host: &dyn Host) -> Result<Vec<String>, RequestError> {
        match (self, file.kind) {
            (Self::Text(text), Kind::Maze) => {
                recipes::<meikyuu_core::MazeRecipe>(*text, file, host)
            }
            (Self::Text(text), Kind::Arrows) => recipes::<ArrowRecipe>(*text, file, host),
            (Self::Text(text), Kind::Mixed) => recipes::<MixedRecipe>(*text, file, host),
            (_, Kind::Maze) => {
                Ok(self.mazes(file, host)?.iter().map(|it| it.maze.recipe().to_string()).collect())
            }
            _ => Err(RequestError::refused("only a maze is read from a picture")),
        }
    }
}

fn recipes<R: Recipe>(
    text: &(impl Input + ?Sized),
    file: &OwnFile,
    host: &dyn Host,
) -> Result<Vec<String>, RequestError> {
    let found = reader(file)?.recipes::<R>(text).map_err(|error| refusal(file, error))?;
    warn(file, host, found.left_out.into())?;
    Ok(found.recipes.iter().map(R::to_string).collect())
}

fn reader(file: &OwnFile) -> Result<PuzzleReader, RequestError> {
    if file.legend.is_some() && file.kind != Kind::Maze {
        return Err(RequestError::refused("only the file of a maze has signs")
            .with_advice("leave out `legend`"));
    }
    let legend =
        file.legend.as_deref().unwrap_or_default().parse().map_err(RequestError::caused_by)?;
    Ok(PuzzleReader { legend, from: file.from, to: file.to, limits: file.limits })
}

fn name(file: &OwnFile) -> Option<&str> {
    if let Value::File(file) = &file.content { Some(&file.name) } else { None }
}

fn warn(file: &OwnFile, host: &dyn Host, left_out: u64) -> Result<(), RequestError> {
    let name = name(file).map(|name| format!("{name}: ")).unwrap_or_default();
    match left_out {
        0 => Ok(()),
        1 => host.warn(&format!(
            "{name}1 square of floor cannot be reached from the start, and is left out"
        )),
        _ => host.warn(&format!(
            "{name}{left_out} squares of floor cannot be reached from the start, and are left out"
        )),
    }
}

fn refusal(file: &OwnFile, error: PuzzleError) -> RequestError {
    let advice = match &error {
        _ if error.is_past_limits() && file.limits != meikyuu_core::Limits::LARGE => {
            Some("add `large` to raise the limit")
        }
        PuzzleError::Ends { .. } => {
            Some("`from` and `to` take ROW,COL counted from 1, a side, or centre")
        }
        _ => None,
    };
    let error = advice.into_iter().fold(RequestError::caused_by(error), RequestError::with_advice);
    name(file).into_iter().fold(error, RequestError::at)
}
