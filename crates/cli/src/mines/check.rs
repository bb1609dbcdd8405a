use std::io::Write;
use std::path::PathBuf;

use asobi_draw::mines::{FiguresText, MinesText};
use asobi_formats::mines::{Contents, write_dot_mine, write_mbf, write_tatham};
use asobi_request::mines::TypedCell;
use clap::Args;
use jirai_core::{Cell, Grade, Layout, LayoutFigures, ReplayOptions};
use serde::Serialize;

use super::file::{FieldFlags, File, Wanted};
use super::refusal::ungraded;
use super::show::{Caption, LAYOUT_FORMATS};
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Look, write_json};

const EXAMPLES: &str = "\
In a text layout * is a mine, . or a digit is safe and - is outside the shape. As svg, mbf, tatham
or mine the layout is converted, and not graded.

Examples:
  echo '9x9:7,8,mc0d6254bc6da9d1f40490' | asobi mines check -
  asobi mines check field.mbf --first 9,16 --format json
  asobi mines new --count 20 --answer | asobi mines check - --format json
  asobi mines check field.txt -o field.mbf";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Check {
    /// A text layout, an MBF file, a Tatham game ID, a saved game or a replay, or many of one kind; -
    /// is standard input
    file: PathBuf,

    /// The first cell opened, for a file that has none: its number from 0, or ROW,COL from 1
    #[arg(long, value_name = "CELL")]
    first: Option<TypedCell>,

    #[command(flatten)]
    field: FieldFlags,
}

#[derive(Serialize)]
struct Printed {
    grade: Grade,
    bbbv: u32,
    figures: LayoutFigures,
}

impl Check {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let file = File { path: &self.file, common };
        self.field.answer_each(file, Wanted::Layout, None, LAYOUT_FORMATS, |entry, look, out| {
            self.write(out, file, entry.contents, look)
        })
    }

    fn write(&self, out: &mut Vec<u8>, file: File<'_>, contents: Contents, look: Look) -> Outcome {
        let (layout, first) = Self::layout(file, contents)?;
        let typed = self.first.map(|typed| typed.on(layout.board(), layout.board().centre()));
        let first = typed.transpose()?.or(first);
        match look.format {
            Format::Svg => writeln!(out, "{}", self.field.looks.svg(&layout, look))?,
            Format::Mbf => out.write_all(&write_mbf(&layout)?)?,
            Format::Tatham => writeln!(out, "{}", write_tatham(&layout, first)?)?,
            Format::Mine => {
                let opened = file.start(layout, first)?;
                out.write_all(write_dot_mine(opened.view().position())?.as_bytes())?;
            }
            Format::Json => write_json(out, &self.grade(file, &layout, first)?)?,
            _ => {
                let Printed { grade, bbbv, figures } = self.grade(file, &layout, first)?;
                let caption = Caption::new(layout.board(), layout.mine_count(), look.language);
                let picture = MinesText::new(&layout).with_ink(look.ink);
                let figures = FiguresText::of_layout(figures).with_language(look.language);
                let caption = caption.with_grade(Some(grade), bbbv).line();
                writeln!(out, "{caption}\n{picture}\n{figures}")?;
            }
        }
        Ok(())
    }

    fn layout(file: File<'_>, contents: Contents) -> Outcome<(Layout, Option<Cell>)> {
        match contents {
            Contents::Layout { layout, first, .. } => Ok((layout, first)),
            Contents::Save(record) | Contents::Replay { record, .. } => {
                match file.replay(&record, ReplayOptions::new())?.layout() {
                    Some(layout) => Ok((layout.clone(), record.first())),
                    None => Err(file.refuse("this game has no field yet, as nothing was revealed")),
                }
            }
            other => Err(file.unwanted(&other, Wanted::Layout)),
        }
    }

    fn grade(&self, file: File<'_>, layout: &Layout, first: Option<Cell>) -> Outcome<Printed> {
        let first = first.ok_or_else(|| {
            let problem =
                file.refuse("a grade depends on the first cell, and this file names none");
            problem.with_advice("add --first CELL, as a number from 0 or ROW,COL from 1")
        })?;
        let grade = layout.grade_within(first, self.field.search.budget());
        let grade = grade.map_err(|error| file.blame(ungraded(error)))?;
        let figures = layout.figures();
        Ok(Printed { grade, bbbv: figures.bbbv, figures })
    }
}
