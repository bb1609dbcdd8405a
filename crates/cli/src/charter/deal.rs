//! Before the game: dealing a table, and handing out its cards.

use std::path::PathBuf;

use asobi_draw::charter::{DealText, ViewText};
use asobi_formats::charter;
use asobi_request::Request;
use asobi_request::charter::DealRequest;
use charter_core::{Deal, Seat, SeatView};

use super::files::{self, Dealt, FORMATS, syntax_of};
use crate::batch::{Batch, CountFlag};
use crate::common::{Common, Format};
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
        let mut batch = Batch::open(common, FORMATS, "charter")?;
        let options = self.flags.options(common)?;
        let given = DealRequest::TABLE.check(&options, &System)?;
        if self.seat.seat.is_some() && given.keys().all(|key| key.name != "seed") {
            return Err(Failure::usage(
                "--seat needs --seed, or the other seats' cards would be lost",
            )
            .with_advice("or deal with -o table.json, and show each seat from that"));
        }
        let request = DealRequest::of(&given)?;
        let (look, count) = (batch.look, self.count.count.unwrap_or(1));
        let make = |(): &mut (), step| {
            let deal = request.deal(step)?;
            let gap = if step + 1 < count && look.format == Format::Text { "\n" } else { "" };
            Ok((self.seat.render(&deal, look)? + gap).into_bytes())
        };
        batch.run(0..count, count, || (), make)?;
        batch.finish()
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

impl Show {
    pub(super) fn run(self, common: &Common) -> Outcome {
        files::write_each(
            common,
            || files::read_dealt(&self.deal),
            |dealt, look| match dealt {
                Dealt::Table(deal) => self.seat.render(&deal, look),
                Dealt::View(view) => match self.seat.seat.map(Seat::new).transpose()? {
                    Some(seat) if seat != view.seat() => {
                        let problem =
                            format!("this is the view of seat {}, not {seat}", view.seat());
                        Err(Failure::refused(problem).at(input::name_of(&self.deal)))
                    }
                    _ => render_view(&view, look),
                },
            },
        )
    }
}

#[derive(Debug, clap::Args)]
struct SeatFlag {
    /// Only what this seat may see: the charter and its own charge, and never the seed
    #[arg(long, value_name = "K")]
    seat: Option<usize>,
}

impl SeatFlag {
    fn render(&self, deal: &Deal, look: Look) -> Outcome<String> {
        if let Some(number) = self.seat {
            return render_view(&deal.view(Seat::new(number)?)?, look);
        }
        Ok(match syntax_of(look) {
            Some(syntax) => charter::write_deal(deal, syntax)?,
            None => DealText::new(deal).with_language(look.language).with_ink(look.ink).to_string(),
        })
    }
}

fn render_view(view: &SeatView, look: Look) -> Outcome<String> {
    Ok(match syntax_of(look) {
        Some(syntax) => charter::write_view(view, syntax)?,
        None => ViewText::new(view).with_language(look.language).with_ink(look.ink).to_string(),
    })
}
