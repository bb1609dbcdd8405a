//! Reading and writing Charter's files.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use asobi_formats::{MAX_FILE_BYTES, ReadError, Syntax, charter, read_each};
use charter_core::Pool;
use serde::Serialize;

use crate::batch::Batch;
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::{Look, Output};

pub(super) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Yaml, Format::Toon];

const HOW_TO_DEAL: &str = "`asobi charter deal --players N -o table.json` writes a deal";

pub(super) const POOL_EXAMPLES: &str = "Examples:
  asobi charter pool -o pool.yaml
  asobi charter deal --players 4 --pool pool.yaml";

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
fn syntax_of(look: Look) -> Option<Syntax> {
    look.format.to_string().parse().ok()
}

/// Writes the text, or if the format is one for data, those.
pub(super) fn write<T: Serialize>(
    out: &mut Vec<u8>,
    look: Look,
    text: impl Display,
    data: impl FnOnce() -> T,
) -> Outcome {
    match syntax_of(look) {
        Some(syntax) => Ok(out.write_all(syntax.write(&data())?.as_bytes())?),
        None => Ok(write!(out, "{text}")?),
    }
}

/// Writes what `answer` makes of each thing that `read` finds in a file.
pub(super) fn answer_each<T: Send>(
    path: &Path,
    common: &Common,
    read: fn(&[u8], Option<Syntax>) -> Result<T, ReadError>,
    answer: impl Fn(T, Look, &mut Vec<u8>) -> Outcome + Sync,
) -> Outcome {
    let batch = Batch::open(common, FORMATS, "charter")?;
    let things = read_each(&input::read(path, MAX_FILE_BYTES)?, Syntax::from_path(path), read)
        .map_err(|error| Failure::from(error).at(input::name_of(path)).with_advice(HOW_TO_DEAL))?;
    let look = batch.look;
    batch.answer_each("item", things.into_iter(), |thing, out| answer(thing, look, out))
}
