//! `levels`: the numbered puzzles, filtered.

use std::io::Write;

use asobi_draw::say;
use clap::Args;
use meikyuu_core::{Edition, RatingRange};

use super::puzzle::Puzzle;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::Output;
use crate::table::write_csv;

#[derive(Debug, Args)]
pub(super) struct Levels<P: Puzzle> {
    #[command(flatten)]
    filter: P::Filter,

    /// Only those rated from A to B, of 1 to 100
    #[arg(long, value_name = "A-B")]
    rating: Option<String>,

    /// The second has mazes that mislead, and packed arrows
    #[arg(long, value_name = "1|2", default_value_t)]
    edition: Edition,
}

impl<P: Puzzle> Levels<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let wanted = self.rating.as_deref().map_or(Ok(RatingRange::FULL), str::parse)?;
        let levels = P::levels(&self.filter, self.edition)?;
        let mut output = Output::open(common, &[Format::Text, Format::Json, Format::Csv])?;
        let format = output.look.format;
        output.start_list();
        if format == Format::Text {
            writeln!(output, "{}", say!(common.language(), mazes::LEVEL_HEADING))?;
        }
        let levels = levels.iter().filter(|level| wanted.contains(level.rating()));
        for (index, level) in levels.enumerate() {
            let (number, rating, effort) = (level.number(), level.rating(), level.effort());
            match format {
                Format::Json => output.write_listed(level)?,
                Format::Csv => write_csv(&mut output, level, index == 0)?,
                _ => writeln!(output, "{number:>6}  {rating:>6}  {effort:>6}  {}", level.recipe())?,
            }
        }
        output.finish()
    }
}
