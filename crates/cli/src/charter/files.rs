//! Reading and writing Charter's files.

use std::io::Write;
use std::path::Path;

use asobi_formats::{MAX_FILE_BYTES, ReadError, Syntax, charter};
use charter_core::{Deal, Pool, SeatView};

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{Look, Output};

pub(super) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Yaml, Format::Toon];

const HOW_TO_DEAL: &str = "`asobi charter deal --players N -o table.json` writes a deal";

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  asobi charter pool -o pool.yaml
  asobi charter deal --players 4 --pool pool.yaml")]
pub(super) struct WritePool {}

pub(super) fn write_pool(common: &Common) -> Outcome {
    write(common, &[Format::Yaml, Format::Json, Format::Toon], |look| {
        Ok(match syntax_of(look).unwrap_or_default() {
            // `--format json` promises an object a line.
            Syntax::Json => Syntax::Json.write(Pool::built_in())?,
            syntax => charter::write_pool(Pool::built_in(), syntax)?,
        })
    })
}

/// `None` for text.
pub(super) fn syntax_of(look: Look) -> Option<Syntax> {
    look.format.to_string().parse().ok()
}

pub(super) fn write(
    common: &Common,
    formats: &[Format],
    text: impl FnOnce(Look) -> Outcome<String>,
) -> Outcome {
    let mut output = Output::open(common, formats)?;
    output.write_all(text(output.look)?.as_bytes())?;
    output.finish()
}

pub(super) fn read_pool(path: &Path) -> Outcome<Pool> {
    read(path, charter::read_pool, "`asobi charter pool` writes a pool to start from")
}

pub(super) fn read_deal(path: &Path) -> Outcome<Deal> {
    read(path, charter::read_deal, HOW_TO_DEAL)
}

/// What `deal` wrote: the whole table, or with `--seat` one view of it.
pub(super) enum Dealt {
    Table(Deal),
    View(SeatView),
}

pub(super) fn read_dealt(path: &Path) -> Outcome<Dealt> {
    let either = |bytes: &[u8], syntax| {
        let view = |error| charter::read_view(bytes, syntax).map(Dealt::View).map_err(|_| error);
        charter::read_deal(bytes, syntax).map(Dealt::Table).or_else(view)
    };
    read(path, either, HOW_TO_DEAL)
}

fn read<T>(
    path: &Path,
    reader: fn(&[u8], Option<Syntax>) -> Result<T, ReadError>,
    advice: &str,
) -> Outcome<T> {
    reader(&input::read(path, MAX_FILE_BYTES)?, Syntax::from_path(path))
        .map_err(|error| Failure::from(error).at(input::name_of(path)).with_advice(advice))
}
