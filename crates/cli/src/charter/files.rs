//! Reading and writing Charter's files.

use std::io::Write;
use std::path::Path;

use asobi_formats::{MAX_FILE_BYTES, ReadError, Syntax, charter, read_each};
use charter_core::{Deal, Pool, SeatView};

use crate::batch::Batch;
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
    let output = Output::open(common, &[Format::Yaml, Format::Json, Format::Toon])?;
    let text = match syntax_of(output.look).unwrap_or_default() {
        // `--format json` promises an object a line.
        Syntax::Json => Syntax::Json.write(Pool::built_in())?,
        syntax => charter::write_pool(Pool::built_in(), syntax)?,
    };
    output.finish_with_template(&text)
}

/// `None` for text.
pub(super) fn syntax_of(look: Look) -> Option<Syntax> {
    look.format.to_string().parse().ok()
}

/// Writes the `text` of each thing that `read` gives.
pub(super) fn write_each<T: Send>(
    common: &Common,
    read: impl FnOnce() -> Outcome<Vec<T>>,
    text: impl Fn(T, Look) -> Outcome<String> + Sync,
) -> Outcome {
    let batch = Batch::open(common, FORMATS, "charter")?;
    let look = batch.look;
    batch.answer_each(read()?, |thing, out| Ok(out.write_all(text(thing, look)?.as_bytes())?))
}

pub(super) fn read_deals(path: &Path) -> Outcome<Vec<Deal>> {
    read(path, |bytes, syntax| read_each(bytes, syntax, charter::read_deal), HOW_TO_DEAL)
}

/// What `deal` wrote: the whole table, or with `--seat` one view of it.
pub(super) enum Dealt {
    Table(Deal),
    View(SeatView),
}

pub(super) fn read_dealt(path: &Path) -> Outcome<Vec<Dealt>> {
    let either = |bytes: &[u8], syntax| {
        let view = |error| charter::read_view(bytes, syntax).map(Dealt::View).map_err(|_| error);
        charter::read_deal(bytes, syntax).map(Dealt::Table).or_else(view)
    };
    read(path, |bytes, syntax| read_each(bytes, syntax, either), HOW_TO_DEAL)
}

fn read<T>(
    path: &Path,
    reader: impl FnOnce(&[u8], Option<Syntax>) -> Result<T, ReadError>,
    advice: &str,
) -> Outcome<T> {
    reader(&input::read(path, MAX_FILE_BYTES)?, Syntax::from_path(path))
        .map_err(|error| Failure::from(error).at(input::name_of(path)).with_advice(advice))
}
