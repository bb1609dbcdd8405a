//! `replay`: load a saved game and show how it stands.

use std::path::PathBuf;

use asobi_draw::say;
use asobi_formats::MAX_FILE_BYTES;
use asobi_formats::mazes::{SaveError, read_game_within};
use asobi_request::RequestError;
use clap::Args;

use super::looks::{PictureFlags, Style};
use super::make::write_picture;
use super::puzzle::{Puzzle, limits};
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{Output, write_json};

#[derive(Debug, Args)]
pub(super) struct Replay {
    /// The saved game, or - for standard input
    save: PathBuf,

    /// Show the next step, in SVG
    #[arg(long)]
    hint: bool,

    #[command(flatten)]
    picture: PictureFlags,
}

impl Replay {
    pub(super) fn run<P: Puzzle>(self, common: &Common) -> Outcome {
        let style = Style { hint: self.hint, ..self.picture.style(common, PictureFlags::FORMATS)? };
        let bytes = input::read(&self.save, MAX_FILE_BYTES)?;
        let game: P::Game = read_game_within(&bytes, limits(common))
            .map_err(|error| unloadable(error).at(input::name_of(&self.save)))?;
        let (puzzle, replayed) = P::replayed(&game);
        let mut output = Output::open(common, PictureFlags::FORMATS)?;
        if style.format == Format::Json {
            write_json(&mut output, &replayed)?;
        } else {
            let state = say!(style.language, mazes::replayed(replayed.moves, replayed.solved));
            let heading = || format!("{}  {state}", replayed.recipe);
            write_picture(&mut output, puzzle, Some(&game), &style, &heading)?;
        }
        output.finish()
    }
}

fn unloadable(error: SaveError) -> Failure {
    match error {
        SaveError::Build(error) => RequestError::from(error).into(),
        SaveError::OtherKind { found, .. } => {
            Failure::from(error).with_advice(format_args!("use asobi {found} replay"))
        }
        _ => error.into(),
    }
}
