//! `new` and `measure`: build each chosen puzzle and write something about it.

use std::io::Write;

use asobi_draw::{Language, say};
use asobi_print::figure_of;
use clap::Args;
use meikyuu_core::{Rating, Recipe};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::figures;
use super::looks::{Picture, PictureFlags, Style};
use super::puzzle::{Puzzle, Way};
use super::selection::{Selection, build, choose};
use crate::batch::Batch;
use crate::card::CardFlags;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Look, Output, is_folder, output_path, write_json};
use crate::progress::Progress;
use crate::table::write_csv;

const LABEL_COLUMNS: usize = 80;

#[derive(Debug, Args)]
pub(super) struct New<P: Puzzle> {
    #[command(flatten)]
    selection: Selection<P>,
    #[command(flatten)]
    extras: P::Extras,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    card: CardFlags,
}

impl<P: Puzzle> New<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let style = self.picture.style(common, P::FORMATS)?;
        P::check_extras(&self.extras, style.format)?;
        self.card.check(style.format)?;
        write_chosen(&self.selection, common, P::FORMATS, &|puzzle: P, out, _| {
            if !self.card.are_given() {
                return write_puzzle(out, &puzzle, None, &self.extras, &style);
            }
            let svg = puzzle.picture(None, &style).drawing.to_string();
            Ok(writeln!(out, "{}", self.card.framed(figure_of(&puzzle.into()), svg, common))?)
        })
    }
}

/// In any of the puzzle's formats.
pub(super) fn write_puzzle<P: Puzzle>(
    out: &mut dyn Write,
    puzzle: &P,
    way: Way<'_>,
    extras: &P::Extras,
    style: &Style,
) -> Outcome {
    if !matches!(style.format, Format::Text | Format::Svg) {
        return puzzle.write_data(way, extras, style.format, out);
    }
    write_picture(out, puzzle, None, style, &|| {
        rated(puzzle.recipe(), puzzle.rating(), style.language)
    })
}

/// SVG alone, or text between a heading and a legend.
pub(super) fn write_picture<P: Puzzle>(
    out: &mut dyn Write,
    puzzle: &P,
    game: Option<&P::Game>,
    style: &Style,
    heading: &dyn Fn() -> String,
) -> Outcome {
    let Picture { drawing, label } = puzzle.picture(game, style);
    if style.format == Format::Svg {
        return Ok(writeln!(out, "{drawing}")?);
    }
    let label = wrapped(&label, style.columns.min(LABEL_COLUMNS), style.language);
    let legend = puzzle.legend(style.language);
    let gap = if legend.is_empty() { "" } else { "\n" };
    Ok(write!(out, "{}\n{label}\n\n{drawing}{gap}{legend}{gap}", heading())?)
}

/// The text in lines of whole sentences.
fn wrapped(text: &str, columns: usize, language: Language) -> String {
    let mut lines: Vec<String> = Vec::new();
    for sentence in text.split_inclusive(say!(language, FULL_STOP)) {
        match lines.last_mut() {
            Some(line) if line.width() + sentence.width() <= columns => line.push_str(sentence),
            _ => lines.push(sentence.trim_start().to_owned()),
        }
    }
    lines.join("\n")
}

fn rated(recipe: &impl Recipe, rating: Rating, language: Language) -> String {
    format!("{recipe}  {} {rating}", say!(language, mazes::RATING))
}

#[derive(Debug, Args)]
pub(super) struct Measure<P: Puzzle> {
    #[command(flatten)]
    selection: Selection<P>,
}

#[derive(Serialize)]
struct Measured<'a, R, M> {
    recipe: &'a R,
    #[serde(flatten)]
    measure: M,
}

impl<P: Puzzle> Measure<P> {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let formats = &[Format::Text, Format::Json, Format::Csv];
        let Look { format, language, .. } = Look::new(common, formats)?;
        write_chosen(&self.selection, common, formats, &|puzzle: P, out, opens_file| {
            let recipe = puzzle.recipe();
            let measured = || Measured { recipe, measure: puzzle.measures() };
            match format {
                Format::Json => write_json(out, &measured()),
                Format::Csv => write_csv(out, &measured(), opens_file),
                _ => {
                    let heading = rated(recipe, puzzle.rating(), language);
                    Ok(write!(out, "{heading}\n{}", figures::table(&puzzle.figures(), language))?)
                }
            }
        })
    }
}

/// Its last argument tells whether the puzzle is the first in its file.
type Writer<'a, T> = &'a (dyn Fn(T, &mut dyn Write, bool) -> Outcome + Sync);

fn write_chosen<P: Puzzle>(
    selection: &Selection<P>,
    common: &Common,
    formats: &[Format],
    write: Writer<'_, P>,
) -> Outcome {
    let (count, _, found) = choose(&selection.flags, selection.count, common)?;
    write_each::<P, _, _>(common, formats, (count, found), &|found| build(found?), write)
}

/// Builds and writes each of so many items.
pub(super) fn write_each<P: Puzzle, I: Send, T>(
    common: &Common,
    formats: &[Format],
    (count, items): (u64, impl Iterator<Item = I> + Send),
    build: &(dyn Fn(I) -> Outcome<T> + Sync),
    write: Writer<'_, T>,
) -> Outcome {
    let to_folder = output_path(common).is_some_and(is_folder);
    // One puzzle may be gigabytes of output, so it is not gathered in memory as those of a batch are.
    if count == 1 && !to_folder {
        let mut output = Output::open(common, formats)?;
        let mut progress = Some(Progress::start("building", None));
        for item in items {
            let puzzle = build(item)?;
            progress.take_if(|_| output_path(common).is_none());
            write(puzzle, &mut output, true)?;
        }
        return output.finish();
    }
    let batch = Batch::open(common, formats, P::Recipe::KIND.name())?;
    batch.run(items.enumerate(), count, |(index, item), out| {
        write(build(item)?, out, to_folder || index == 0)
    })
}
