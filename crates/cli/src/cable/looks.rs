//! `--board`: the look of a picture.

use std::fmt::Display;
use std::io::Write;

use asobi_draw::cable::{CableInkSvg, CableSvg, CableText};
use asobi_formats::cable::Level;
use cable_core::Routing;
use clap::{Args, ValueEnum};

use super::view::{self, FORMATS};
use crate::batch::Batch;
use crate::common::{Common, Format};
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
    /// Opens the output, whose format must suit the look.
    pub(super) fn open(self, common: &Common) -> Outcome<Batch> {
        let batch = Batch::open(common, FORMATS, "cable")?;
        if self.board == BoardLook::Ink && batch.look.format != Format::Svg {
            return Err(Failure::usage("--board ink is a look of picture files")
                .with_advice("add -o level.svg, or name a .png or .pdf file"));
        }
        Ok(batch)
    }

    pub(super) fn write_level(self, out: &mut impl Write, level: &Level, look: Look) -> Outcome {
        match self.board {
            BoardLook::Paper => view::write_level(out, level, look),
            BoardLook::Ink => {
                Ok(write!(out, "{}", CableInkSvg::new(level.board()).with_language(look.language))?)
            }
        }
    }

    pub(super) fn write_answer(self, out: &mut Vec<u8>, routing: &Routing, look: Look) -> Outcome {
        let picture: &dyn Display = match (self.board, look.format) {
            (BoardLook::Ink, _) => &CableInkSvg::of_routing(routing).with_language(look.language),
            (_, Format::Svg) => &CableSvg::of_routing(routing).with_language(look.language),
            _ => &view::styled(CableText::of_routing(routing), look),
        };
        Ok(write!(out, "{picture}")?)
    }
}
