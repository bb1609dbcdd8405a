//! Before the game: dealing a table, and handing out its cards.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use asobi_draw::charter::{DealText, ViewText};
use asobi_formats::charter;
use charter_core::{Deal, Pool, Seat, SeatView};

use super::files::{self, Dealt, FORMATS, syntax_of};
use crate::batch::{Batch, CountFlag};
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::Look;
use crate::seed::system_bytes;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  asobi charter deal --players 5 -o table.json
  asobi charter deal --players 4 --seed black-wreck
  asobi charter deal --players 4 --seed black-wreck --seat 2 --lang ja
  asobi charter deal --players 6 --pool pool.yaml --format toon")]
pub(super) struct DealTable {
    /// How many play: 4, 5 or 6
    #[arg(long, value_name = "N")]
    players: usize,

    /// Any text that is not blank; whoever knows it knows every charge [default: 128 bits drawn
    /// from the system]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,

    #[command(flatten)]
    seat: SeatFlag,

    /// Draw the clauses from this JSON, YAML or TOON file
    #[arg(long, value_name = "FILE")]
    pool: Option<PathBuf>,

    #[command(flatten)]
    count: CountFlag,
}

impl DealTable {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let mut batch = Batch::open(common, FORMATS, "charter")?;
        let pool = self.pool.as_deref().map_or_else(|| Ok(Pool::default()), files::read_pool)?;
        let first_seed = self.seed.clone().map_or_else(drawn_seed, Ok)?;
        let (look, count) = (batch.look, self.count.count.unwrap_or(1));
        let make = |(): &mut (), step| {
            let deal = pool.deal(&seed_after(&first_seed, step), self.players)?;
            let gap = if step + 1 < count && look.format == Format::Text { "\n" } else { "" };
            Ok((self.seat.render(&deal, look)? + gap).into_bytes())
        };
        batch.run(0..count, count, || (), make)?;
        batch.finish()?;
        if self.seed.is_none() && self.seat.seat.is_some() && io::stderr().is_terminal() {
            writeln!(
                io::stderr(),
                "note: the other seats' cards are lost; add --seed, or use -o and show"
            )?;
        }
        Ok(())
    }
}

fn drawn_seed() -> Outcome<String> {
    system_bytes().map(|bytes| format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// A seed that is a plain number counts upward, as in the other puzzles. Any other gains `-2`, `-3`…
fn seed_after(first: &str, step: u64) -> String {
    match first.parse::<u32>() {
        _ if step == 0 => first.to_owned(),
        Ok(number) if number.to_string() == first => number.wrapping_add(step as u32).to_string(),
        _ => format!("{first}-{}", step + 1),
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
