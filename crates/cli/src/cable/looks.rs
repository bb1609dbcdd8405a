//! `--board`: the look of a picture.

use std::io::Write;

use asobi_draw::cable::{CableInkSvg, CableSvg};
use asobi_formats::cable::Level;
use cable_core::Routing;
use clap::{Args, ValueEnum};

use super::view;
use crate::common::Format;
use crate::failure::{Failure, Outcome};
use crate::output::Look;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum BoardLook {
    #[default]
    Paper,
    Ink,
}

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct LookFlags {
    /// The look of a picture file: ink is black on white, to solve with a pencil
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    board: BoardLook,
}

impl LookFlags {
    pub(super) fn check(self, look: Look) -> Outcome {
        if self.board == BoardLook::Ink && look.format != Format::Svg {
            return Err(Failure::usage("--board ink is a look of picture files")
                .with_advice("add -o level.svg, or name a .png or .pdf file"));
        }
        Ok(())
    }

    pub(super) fn write_level(self, out: &mut impl Write, level: &Level, look: Look) -> Outcome {
        match self.board {
            BoardLook::Paper => view::write_level(out, level, look),
            BoardLook::Ink => {
                Ok(write!(out, "{}", CableInkSvg::new(level.board()).with_language(look.language))?)
            }
        }
    }

    pub(super) fn write_answer(
        self,
        out: &mut impl Write,
        routing: &Routing,
        look: Look,
    ) -> Outcome {
        let language = look.language;
        Ok(match self.board {
            BoardLook::Paper => {
                write!(out, "{}", CableSvg::of_routing(routing).with_language(language))
            }
            BoardLook::Ink => {
                write!(out, "{}", CableInkSvg::of_routing(routing).with_language(language))
            }
        }?)
    }
}
