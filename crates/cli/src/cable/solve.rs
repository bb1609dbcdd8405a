//! `asobi cable solve`.

use std::io::Write;

use asobi_draw::cable::{CableText, CableWords};
use asobi_formats::cable::Level;
use cable_core::{Budget, Cable, Cell, HintError, Measure, Routing, Routings};
use serde::Serialize;

use super::file::answer_each;
use super::show::Levels;
use super::view::{self, Kind};
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::Look;

/// `--large` gives the search so many times its usual budget.
const LARGE_BUDGETS: u64 = 50;

pub(super) const EXAMPLES: &str = "\
Examples:
  asobi cable solve level.yaml
  asobi cable solve level.yaml -o answer.svg
  asobi cable new --rows 25 --cols 25 --format json | asobi cable solve - --format json";

pub(super) fn budget(common: &Common) -> Budget {
    Budget::new(Budget::DEFAULT.units() * if common.large { LARGE_BUDGETS } else { 1 })
}

pub(super) fn run(Levels { file, looks }: &Levels, common: &Common) -> Outcome {
    answer_each(looks.open(common)?, file, |level, look, out| {
        let routings = level.board().routings_within(budget(common)).map_err(|error| {
            let failure = Failure::from(error).at(input::name_of(file));
            if common.large { failure } else { failure.with_advice("add --large to search longer") }
        })?;
        match (Kind::of(look.format), routings.first()) {
            (Kind::Text, _) => write_text(out, &level, &routings, look),
            (Kind::Data(syntax), _) => {
                Ok(out.write_all(syntax.write(&Report::of(level, &routings))?.as_bytes())?)
            }
            (_, Some(first)) => looks.write_answer(out, first, look),
            (_, None) => Err(Failure::from(HintError::NoRouting).at(input::name_of(file))),
        }
    })
}

fn write_text(out: &mut impl Write, level: &Level, routings: &Routings, look: Look) -> Outcome {
    view::write_heading(out, level, look)?;
    writeln!(out, "{}", CableWords::new(look.language).routings(routings))?;
    match routings {
        Routings::None => Ok(()),
        Routings::One(only) => write_routing(out, only, look),
        Routings::Several(first, second) => write_both(out, [first, second], look),
    }
}

/// Two routings may need the same rotations, so their paths are spelt out too.
pub(super) fn write_both(out: &mut impl Write, routings: [&Routing; 2], look: Look) -> Outcome {
    for routing in routings {
        writeln!(out)?;
        write_routing(out, routing, look)?;
        for &cable in Cable::ALL {
            let spell = |cell: &Cell| format!("{},{}", cell.row(), cell.col());
            let cells: Vec<_> = routing.path(cable).iter().map(spell).collect();
            writeln!(out, "{}: {}", CableWords::new(look.language).cable(cable), cells.join(" "))?;
        }
    }
    Ok(())
}

fn write_routing(out: &mut impl Write, routing: &Routing, look: Look) -> Outcome {
    write!(out, "{}", view::styled(CableText::of_routing(routing), look))?;
    Ok(writeln!(out, "{}", CableWords::new(look.language).measure(routing.measure()))?)
}

#[derive(Serialize)]
struct Report {
    routings: u32,
    turns: Option<u32>,
    length: Option<u32>,
    shared: Option<u32>,
    decoys: Option<u32>,
    board: Option<Level>,
}

impl Report {
    fn of(level: Level, routings: &Routings) -> Self {
        let measure = routings.first().map(Routing::measure);
        let figure = |pick: fn(Measure) -> u32| measure.map(pick);
        Self {
            routings: routings.count(),
            turns: figure(|measure| measure.turns),
            length: figure(|measure| measure.length),
            shared: figure(|measure| measure.shared),
            decoys: figure(|measure| measure.decoys),
            board: routings.first().map(|routing| level.with_board(routing.solved().clone())),
        }
    }
}
