use std::io::Write;

use asobi_draw::mines::{BestText, MinesText, Percent};
use asobi_draw::{Language, say};
use jirai_core::{Board, Cell, Odds, Position};
use serde::Serialize;

use super::file::PositionFlags;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::write_json;

pub(super) const EXAMPLES: &str = "\
The picture marks cells that are certainly safe with o, and certain mines with !.

Examples:
  asobi mines odds game.json
  echo '1#1/###/###' | asobi mines odds - --mines 2
  asobi mines odds stuck.mine -o odds.svg";

#[derive(Serialize)]
struct Printed {
    odds: Vec<Option<f64>>,
    safest: Option<Cell>,
}

pub(super) fn run(flags: &PositionFlags, common: &Common) -> Outcome {
    flags.answer_each(common, Position::odds_within, |moment, odds, look, out| {
        let (position, board) = (&moment.position, moment.position.board());
        match look.format {
            Format::Json => {
                let chances = (0..board.cell_count()).map(|number| odds.chance(Cell::new(number)));
                write_json(out, &Printed { odds: chances.collect(), safest: odds.safest() })?;
            }
            Format::Svg => {
                writeln!(out, "{}", flags.field.looks.svg(position, look).with_odds(&odds))?
            }
            _ => {
                let picture = MinesText::new(position).with_ink(look.ink).with_odds(&odds);
                let words = moment.tell(safest(&odds, board, look.language), look.language);
                writeln!(out, "{picture}\n{words}")?;
            }
        }
        Ok(())
    })
}

/// The sentence that names the safest cell.
pub(super) fn safest(odds: &Odds, board: &Board, language: Language) -> String {
    let safest = odds.safest().and_then(|cell| board.row_col(cell).zip(odds.chance(cell)));
    let Some(((row, col), chance)) = safest else {
        return BestText::new(board, None).with_language(language).to_string();
    };
    say!(language, mines::safest(row + 1, col + 1, Percent::new(chance)))
}
