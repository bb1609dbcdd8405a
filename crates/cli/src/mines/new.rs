use std::io::Write;

use asobi_draw::mines::{MinesText, Scene};
use asobi_draw::say;
use asobi_formats::mines::{write_dot_mine, write_mbf, write_tatham};
use asobi_request::mines::{FieldRequest, Pick, TypedCell};
use clap::Args;
use jirai_core::{Cell, Deal, DealerKind, Game, Grade, Layout, Position, Settings};
use serde::Serialize;

use super::show::{Caption, LAYOUT_FORMATS, SvgFlags};
use crate::batch::{Batch, CountFlag};
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::{Look, write_json};
use crate::progress::Progress;
use crate::request::Flags;

const EXAMPLES: &str = "\
The field is opened at its centre, unless --first says otherwise.

Examples:
  asobi mines new --preset expert --seed 3
  asobi mines new --size 21x19 --mines 40 --grid hex --shape heart -o heart.svg
  asobi mines new --preset intermediate --grade hard --count 1000 --format json
  asobi mines new --preset expert --bbbv 120-140 --cruxes 3
  asobi mines new --text EMMA -o emma.svg
  asobi mines new --daily --answer";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct New {
    /// Show every mine and clue, not only the opening
    #[arg(long, visible_alias = "solution")]
    answer: bool,
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    flags: Flags<FieldRequest>,
    #[command(flatten)]
    looks: SvgFlags,
}

enum Job {
    Earliest(Deal),
    Later(Pick),
}

#[derive(Serialize)]
struct Printed<'a> {
    settings: &'a Settings,
    first: Cell,
    dealer: DealerKind,
    attempt: u32,
    grade: Option<Grade>,
    cruxes: Option<u32>,
    bbbv: u32,
    mines: Vec<Cell>,
}

impl New {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let batch = Batch::open(common, LAYOUT_FORMATS, "mines")?;
        let (look, count) = (batch.look, self.count.count.unwrap_or(1));
        if self.answer && look.format == Format::Mine {
            return Err(Failure::usage("a .mine file holds a position, and not its answer")
                .with_advice("leave out --answer, or write mbf"));
        }
        let mut request = self.flags.read()?;
        check_room(look.format, request.game().settings())?;
        batch.check_room(count)?;
        let mut picks = request.picks();
        // If the settings are hopeless, it is the first deal that is waited for.
        let earliest = Progress::of_dealing(|progress| {
            picks.next().map(|pick| request.deal_with_progress(pick, progress)).transpose()
        })?;
        let jobs = earliest.map(Job::Earliest).into_iter().chain(picks.map(Job::Later));
        let write = |request: &mut FieldRequest, job, out: &mut Vec<u8>| match job {
            Job::Earliest(deal) => self.write(out, &deal, look),
            Job::Later(pick) => self.write(out, &request.deal(pick)?, look),
        };
        batch.run_with(jobs, count, || request.clone(), write)
    }

    fn write(&self, out: &mut Vec<u8>, deal: &Deal, look: Look) -> Outcome {
        let (layout, first) = (deal.layout(), deal.first());
        match look.format {
            Format::Json => write_json(out, &Printed::of(deal)),
            Format::Mbf => Ok(out.write_all(&write_mbf(layout)?)?),
            Format::Tatham => Ok(writeln!(out, "{}", write_tatham(layout, Some(first))?)?),
            Format::Mine => {
                Ok(out.write_all(write_dot_mine(opened(deal)?.view().position())?.as_bytes())?)
            }
            _ if self.answer => self.draw(out, deal, layout.into(), look),
            _ => self.draw(out, deal, opened(deal)?.view().position().into(), look),
        }
    }

    fn draw(&self, out: &mut Vec<u8>, deal: &Deal, scene: Scene<'_>, look: Look) -> Outcome {
        if look.format == Format::Svg {
            return Ok(writeln!(out, "{}", self.looks.svg(scene, look))?);
        }
        let (layout, language) = (deal.layout(), look.language);
        let first = TypedCell::of(layout.board(), deal.first());
        let mut caption = Caption::new(layout.board(), layout.mine_count(), language)
            .with_settings(Some(deal.settings()))
            .with(format!("{} {first}", say!(language, mines::FIRST)))
            .with_grade(grade_of(deal), layout.bbbv());
        if deal.settings().no_guess() {
            caption = caption.with(say!(language, mines::NO_GUESS));
        }
        Ok(write!(out, "{}\n{}", caption.line(), MinesText::new(scene).with_ink(look.ink))?)
    }
}

impl<'a> Printed<'a> {
    fn of(deal: &'a Deal) -> Self {
        let grading = deal.layout().grading(deal.first()).ok();
        Self {
            settings: deal.settings(),
            first: deal.first(),
            dealer: deal.dealer(),
            attempt: deal.attempt(),
            grade: grading.map(|grading| grading.grade).or(deal.options().grade()),
            cruxes: grading.map(|grading| grading.cruxes),
            bbbv: deal.layout().bbbv(),
            mines: deal.layout().mines().collect(),
        }
    }
}

/// The game of a deal, after its first reveal.
fn opened(deal: &Deal) -> Outcome<Game> {
    let mut game = Game::new(deal.settings().clone());
    game.attach(deal)?;
    Ok(game)
}

/// `None` if grading runs out of budget.
fn grade_of(deal: &Deal) -> Option<Grade> {
    deal.options().grade().or_else(|| deal.layout().grade(deal.first()).ok())
}

/// Tries the format on an empty field, so that nobody waits for a deal that cannot be written.
fn check_room(format: Format, settings: &Settings) -> Outcome {
    let empty = || Layout::new(settings.board().clone(), []);
    match format {
        Format::Mbf => drop(write_mbf(&empty()?)?),
        Format::Tatham => drop(write_tatham(&empty()?, None)?),
        Format::Mine => {
            drop(write_dot_mine(&Position::new(settings.board().clone()).with_total(0))?)
        }
        _ => {}
    }
    Ok(())
}
