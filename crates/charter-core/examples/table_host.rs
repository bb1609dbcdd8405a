//! Hosts a game at one terminal, which the players pass round.
//!
//!     cargo run -p charter-core --example table_host -- 4 "a phrase that only the host knows"

use std::error::Error;
use std::io::{self, Write};

use charter_core::{Accord, Clause, SeatView, deal, score};

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[3J\x1b[H";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let (Some(players), Some(seed)) = (arguments.next(), arguments.next()) else {
        return Err("usage: table_host PLAYERS SEED".into());
    };
    let table = deal(&seed, players.parse()?)?;

    for view in table.views() {
        ask(&format!("{CLEAR_SCREEN}Seat {}, take the keyboard and press Enter.", view.seat()))?;
        show_charge(&view);
        ask("Note it down, and press Enter to hide it.")?;
    }

    println!("{CLEAR_SCREEN}Argue, and settle each clause.");
    let mut choices = Vec::new();
    for clause in table.charter().clauses() {
        choices.push((clause.id(), settle(clause)?));
    }
    let accord = Accord::new(table.charter(), choices)?;

    let winners = table.winners(&accord);
    for charge in table.charges() {
        let crown = if winners.contains(&charge.seat()) { ", and wins" } else { "" };
        let (seat, score, best) = (charge.seat(), score(charge, &accord), charge.best());
        println!("Seat {seat} scores {score} of {best}{crown}.");
    }
    let (made, most) = (table.scores(&accord).iter().sum::<i32>(), table.analyse().highest_sum());
    println!("Together you made {made}; the best accord makes {most}.");
    Ok(())
}

/// It is given a view and not the deal, so it cannot show what the player may not see.
fn show_charge(view: &SeatView) {
    for aim in view.charge().aims() {
        let (clause, setting) =
            view.charter().choice(aim.clause(), aim.setting()).expect("own aim");
        println!("{:+}  {}: {}", aim.weight(), clause.name(), setting.name());
    }
}

fn settle(clause: &Clause) -> io::Result<&str> {
    println!("\n{}", clause.name());
    for (number, setting) in (1..).zip(clause.settings()) {
        println!("  {number}. {}", setting.name());
    }
    loop {
        let index = ask("1, 2 or 3?")?.trim().parse::<usize>().ok().and_then(|n| n.checked_sub(1));
        if let Some(setting) = index.and_then(|index| clause.settings().get(index)) {
            return Ok(setting.id());
        }
    }
}

fn ask(question: &str) -> io::Result<String> {
    print!("{question} ");
    io::stdout().flush()?;
    io::stdin().lines().next().unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into()))
}
