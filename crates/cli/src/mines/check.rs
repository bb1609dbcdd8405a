use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mines::MinesText;
use asobi_formats::mines::{Contents, write_mbf, write_tatham};
use clap::Args;
use jirai_core::{Cell, Grade, Grid, Layout, ReplayOptions};
use serde::Serialize;

use super::cell::TypedCell;
use super::file::{File, Wanted};
use super::settings::{BudgetFlag, one_of};
use super::show::{Caption, LAYOUT_FORMATS, SvgFlags};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Output, write_json};
use crate::progress::Progress;

const EXAMPLES: &str = "\
In a text layout * is a mine, . or a digit is safe and - is outside the shape. As svg, mbf or
tatham the layout is converted, and not graded.

Examples:
  echo '9x9:7,8,mc0d6254bc6da9d1f40490' | asobi mines check -
  asobi mines check field.mbf --first 9,16 --format json
  asobi mines check field.txt -o field.mbf";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Check {
    /// A text layout, an MBF file, a Tatham game ID or a saved game; - is standard input
    file: PathBuf,

    /// The first cell opened, for a file that has none: its number from 0, or ROW,COL from 1
    #[arg(long, value_name = "CELL")]
    first: Option<TypedCell>,

    /// The grid of a text layout [default: square]
    #[arg(long, ignore_case = true, value_parser = one_of(Grid::ALL, Grid::name))]
    grid: Option<Grid>,

    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    looks: SvgFlags,
}

#[derive(Serialize)]
struct Printed {
    grade: Grade,
    bbbv: u32,
}

impl Check {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut output = Output::open(common, LAYOUT_FORMATS)?;
        let (file, look) = (File { path: &self.file, common }, output.look);
        let (layout, first) = self.read(file)?;
        let first = self.first.map(|typed| typed.on(layout.board())).transpose()?.or(first);
        match look.format {
            Format::Svg => writeln!(output, "{}", self.looks.svg(&layout, look))?,
            Format::Mbf => output.write_all(&write_mbf(&layout)?)?,
            Format::Tatham => writeln!(output, "{}", write_tatham(&layout, first)?)?,
            Format::Json => write_json(&mut output, &self.grade(file, &layout, first)?)?,
            _ => {
                let Printed { grade, bbbv } = self.grade(file, &layout, first)?;
                let caption = Caption::new(layout.board(), layout.mine_count(), look.language);
                let picture = MinesText::new(&layout).with_ink(look.ink);
                write!(output, "{}\n{picture}", caption.with_grade(Some(grade), bbbv).line())?;
            }
        }
        output.finish()
    }

    fn read(&self, file: File<'_>) -> Outcome<(Layout, Option<Cell>)> {
        match file.read(Wanted::Layout, self.grid)? {
            Contents::Layout { layout, first, .. } => Ok((layout, first)),
            Contents::Save(record) => match file.replay(&record, ReplayOptions::new())?.layout() {
                Some(layout) => Ok((layout.clone(), record.first())),
                None => Err(file.refuse("this game has no field yet, as nothing was revealed")),
            },
            other => Err(file.unwanted(&other, Wanted::Layout)),
        }
    }

    fn grade(&self, file: File<'_>, layout: &Layout, first: Option<Cell>) -> Outcome<Printed> {
        let first = first.ok_or_else(|| {
            let problem =
                file.refuse("a grade depends on the first cell, and this file names none");
            problem.with_advice("add --first CELL, as a number from 0 or ROW,COL from 1")
        })?;
        let _progress = Progress::start("grading", None);
        let grade = layout.grade_within(first, self.budget.budget()).map_err(|e| file.blame(e))?;
        Ok(Printed { grade, bbbv: layout.bbbv() })
    }
}
