//! Before the game: dealing a table, and handing out its cards.

use std::path::PathBuf;

use asobi_draw::charter::{DealText, ViewText};
use asobi_formats::{ReadError, Syntax, charter};
use asobi_request::Request;
use asobi_request::charter::DealRequest;
use charter_core::{Deal, Seat, SeatView};

use super::files::{self, FORMATS};
use crate::batch::{Batch, CountFlag};
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::Look;
use crate::request::{Flags, System};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  asobi charter deal --players 5 -o table.json
  asobi charter deal --players 4 --seed black-wreck
  asobi charter deal --players 4 --seed black-wreck --seat 2 --lang ja
  asobi charter deal --players 6 --pool pool.yaml --format toon")]
pub(super) struct DealTable {
    #[command(flatten)]
    flags: Flags<DealRequest>,

    #[command(flatten)]
    seat: SeatFlag,

    #[command(flatten)]
    count: CountFlag,
}

impl DealTable {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let batch = Batch::open(common, FORMATS, "charter")?;
        let options = self.flags.options()?;
        let given = DealRequest::TABLE.check(&options, &System)?;
        if self.seat.seat.is_some() && given.keys().all(|key| key.name != "seed") {
            let message = "--seat needs --seed, or the other seats' cards would be lost";
            let advice = "or deal with -o table.json, and show each seat from that";
            return Err(Failure::usage(message).with_advice(advice));
        }
        let request = DealRequest::of(&given)?;
        let (look, count) = (batch.look, self.count.count.unwrap_or(1));
        batch.run(0..count, count, |step, out| self.seat.write(out, &request.deal(step)?, look))
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  asobi charter show table.json --seat 3
  asobi charter show table.json -o table.yaml")]
pub(super) struct Show {
    /// A file that `deal` wrote, or - for standard input
    deal: PathBuf,

    #[command(flatten)]
    seat: SeatFlag,
}

/// What `deal` wrote: the whole table, or with `--seat` one view of it.
enum Dealt {
    Table(Deal),
    View(SeatView),
}

fn read_dealt(bytes: &[u8], syntax: Option<Syntax>) -> Result<Dealt, ReadError> {
    let view = |error| charter::read_view(bytes, syntax).map(Dealt::View).map_err(|_| error);
    charter::read_deal(bytes, syntax).map(Dealt::Table).or_else(view)
}

impl Show {
    pub(super) fn run(self, common: &Common) -> Outcome {
        files::answer_each(&self.deal, common, read_dealt, |dealt, look, out| match dealt {
            Dealt::Table(deal) => self.seat.write(out, &deal, look),
            Dealt::View(view) => match self.seat.seat.map(Seat::new).transpose()? {
                Some(seat) if seat != view.seat() => {
                    let problem = format!("this is the view of seat {}, not {seat}", view.seat());
                    Err(Failure::refused(problem).at(input::name_of(&self.deal)))
                }
                _ => write_view(out, &view, look),
            },
        })
    }
}

#[derive(Debug, clap::Args)]
struct SeatFlag {
    /// Only what this seat may see: the charter and its own charge, and never the seed
    #[arg(long, value_name = "K")]
    seat: Option<usize>,
}

impl SeatFlag {
    fn write(&self, out: &mut Vec<u8>, deal: &Deal, look: Look) -> Outcome {
        if let Some(number) = self.seat {
            return write_view(out, &deal.view(Seat::new(number)?)?, look);
        }
        let text = DealText::new(deal).with_language(look.language).with_ink(look.ink);
        files::write(out, look, text, || deal)
    }
}

fn write_view(out: &mut Vec<u8>, view: &SeatView, look: Look) -> Outcome {
    let text = ViewText::new(view).with_language(look.language).with_ink(look.ink);
    files::write(out, look, text, || view)
}
