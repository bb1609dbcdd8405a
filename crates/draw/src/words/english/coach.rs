//! The coach of mines in English: arguments, mistakes, figures and pencil puzzles.
//!
//! A sentence that follows another begins with the space between them.

use jirai_core::{ByButton, Claim, Figures, LayoutFigures, Mistake, Pattern, Pause};

use super::mines::{flag, listed, mine, mines, named};
use super::{counted, joined};
use crate::mines_terms::Pieces;
use crate::mines_terms::facts::{Inferred, Places, Turn};
use crate::prelude::*;

// Hints.

pub(crate) const UNCHECKED: &str =
    "The budget ran out before all the clues were checked against each other. If they agree:";

pub(crate) fn all_flagged(pieces: Pieces) -> String {
    format!("Every {} that can be proved already has its {}.", mine(pieces), flag(pieces))
}

pub(crate) fn pattern(
    pieces: Pieces,
    pattern: Pattern,
    clues: &Places,
    is_reduced: bool,
) -> String {
    let mine = mine(pieces);
    let reduced = if is_reduced {
        format!(", once their known {mine}s are taken off")
    } else {
        String::new()
    };
    let why = match pattern {
        Pattern::OneTwoOne => format!(
            "The 2 can share only one {mine} with each 1, so it has one at each end of its three cells."
        ),
        _ => format!(
            "Each 2 can share only one {mine} with its 1, so its cell away from that 1 is a {mine}."
        ),
    };
    format!(
        "The clues at {} make the {pattern} pattern{reduced}. {why} That fills both 1s.",
        listed(clues)
    )
}

pub(crate) fn supposition(pieces: Pieces, turn: Turn, cell: &Places, is_mine: bool) -> String {
    let what = if is_mine { format!("a {}", mine(pieces)) } else { "safe".to_owned() };
    format!("{} {} were {what}, ", if turn == Turn::First { "If" } else { " Now if" }, listed(cell))
}

pub(crate) fn inference(pieces: Pieces, line: &Inferred) -> String {
    let mut words = match line.groups.is_empty() {
        true => alone(pieces, line),
        false => format!("{}. {}", shares(pieces, line), after_shares(pieces, line)),
    };
    if line.whole.is_none() && !line.groups.is_empty() {
        words[..1].make_ascii_uppercase();
        let (has, all) = (mood(line, "has", "have"), mines(pieces, line.total, ""));
        words = match line.need {
            left if left < line.total => {
                format!("the board {has} {left} of its {all} left. {words}")
            }
            _ => format!("the board has {all}. {words}"),
        };
    }
    match line.turn {
        Turn::First => words[..1].make_ascii_uppercase(),
        Turn::AfterIf => {}
        Turn::AfterProof => words.insert_str(0, " Now that this is known, "),
        Turn::Later => words.insert_str(0, " Then "),
    }
    words + "."
}

/// The verb of a fact, or of what would follow from a supposition.
fn mood(line: &Inferred, fact: &str, bare: &str) -> String {
    if line.is_supposed { format!("would {bare}") } else { fact.to_owned() }
}

/// The end of a sentence that proves cells.
fn so(pieces: Pieces, line: &Inferred) -> String {
    let (is_one, mine) = (line.cells.count == 1, mine(pieces));
    let what = match line.claim {
        Claim::Safe => "safe".to_owned(),
        _ if is_one => format!("a {mine}"),
        _ => format!("{mine}s"),
    };
    let is_many = line.whole.is_none() && line.cells.unnamed > 0;
    let cells =
        if is_many { "all the other unknown cells".to_owned() } else { listed(&line.cells) };
    format!("so {cells} {} {what}", mood(line, if is_one { "is" } else { "are" }, "be"))
}

fn last(pieces: Pieces, count: u32) -> String {
    match count {
        1 => format!("the last {}", mine(pieces)),
        _ => format!("the last {}", mines(pieces, count, "")),
    }
}

fn alone(pieces: Pieces, line: &Inferred) -> String {
    let (mine, is, so) = (mine(pieces), mood(line, "is", "be"), so(pieces, line));
    match (line.whole.map(named), line.claim) {
        (Some(clue), Claim::Safe) => format!("the {clue} {is} full, {so}"),
        (Some(clue), Claim::Mines) => {
            format!("the {clue} {} all its other cells, {so}", mood(line, "needs", "need"))
        }
        (Some(clue), Claim::TooMany) => format!("the {clue} would touch too many {mine}s"),
        (Some(clue), _) => format!("the {clue} could not get enough {mine}s"),
        (None, Claim::Safe) => format!("no {mine} {is} left on the board, {so}"),
        (None, Claim::Mines) => {
            format!("the board {} as many {mine}s left as cells, {so}", mood(line, "has", "have"))
        }
        (None, Claim::TooMany) => format!("the board would have too many {mine}s"),
        (None, _) => format!("there would be no room for {}", last(pieces, line.need)),
    }
}

fn shares(pieces: Pieces, line: &Inferred) -> String {
    let (verb, bound) = match line.claim {
        // All of a clue's cells are on the board, so there its bound is exact.
        Claim::Safe | Claim::TooMany if line.whole.is_none() => (mood(line, "needs", "need"), ""),
        Claim::Safe | Claim::TooMany => (mood(line, "needs", "need"), "at least "),
        _ => (mood(line, "allows", "allow"), "at most "),
    };
    let parts = line.groups.iter().enumerate().map(|(at, (clue, cells, count))| {
        let among = if cells.count == 1 { "at" } else { "among" };
        let (clue, cells) = (named(*clue), listed(cells));
        match at {
            0 => format!("the {clue} {verb} {bound}{} {among} {cells}", mines(pieces, *count, "")),
            _ => format!("the {clue} {verb} {bound}{count} {among} {cells}"),
        }
    });
    joined(&parts.collect::<Vec<_>>(), "; ", "; and ")
}

fn after_shares(pieces: Pieces, line: &Inferred) -> String {
    let (so, last, need) = (so(pieces, line), last(pieces, line.need), line.need);
    let held: u32 = line.groups.iter().map(|group| group.2).sum();
    let needs = mood(line, "needs", "need");
    let more = if line.whole.is_some_and(|clue| need < clue.shows.into()) { " more" } else { "" };
    match (line.whole.map(named), line.claim) {
        (Some(clue), Claim::Safe) => {
            format!("That {} the {clue}, {so}", mood(line, "fills", "fill"))
        }
        (Some(clue), Claim::Mines) => format!("The {clue} {needs} {need}{more}, {so}"),
        (Some(clue), Claim::TooMany) => format!("That would be too many for the {clue}"),
        (Some(clue), _) => format!("The {clue} could not get the {need}{more} that it would need"),
        (None, Claim::Safe) => format!("That {} up {last}, {so}", mood(line, "uses", "use")),
        (None, Claim::Mines) => {
            let rest = need.saturating_sub(held);
            let (more, cells) =
                (mines(pieces, rest, "more "), counted(rest as usize, "other cell"));
            format!("That {} {more} and only {cells}, {so}", mood(line, "leaves", "leave"))
        }
        (None, Claim::TooMany) => format!("That makes {held}, which is too many"),
        (None, _) => format!("There would be no room for {last}"),
    }
}

// Reviews.

pub const BEFORE_THE_MISTAKE: &str = "Before that move, this could be proved:";
pub(crate) const MINES_MAY_MOVE: &str =
    " This variant moves mines during play, so the odds here are only those of a classic game.";

pub(crate) fn mistake(pieces: Pieces, mistake: Mistake, place: &str) -> String {
    match mistake {
        Mistake::CertainMine => format!("A mistake: {place} could be proved a {}.", mine(pieces)),
        Mistake::WrongFlag => format!("A mistake: the chord trusted a wrong {}.", flag(pieces)),
        _ => "A mistake: there was no need to guess.".to_owned(),
    }
}

/// Of correctness, throughput and path.
pub(crate) const RATIO_NAMES: [&str; 3] = ["correctness", "throughput", "path"];

pub(crate) fn field(figures: LayoutFigures) -> String {
    let LayoutFigures { bbbv, zini, human_zini, .. } = figures;
    let [openings, islands] = [(figures.openings, "opening"), (figures.islands, "island")]
        .map(|(count, noun)| counted(count as usize, noun));
    format!("Field: 3BV {bbbv}, {openings}, {islands}, ZiNi {zini}, human ZiNi {human_zini}.")
}

pub(crate) fn game(figures: &Figures, ratios: &str) -> String {
    let time = figures.seconds.map_or(String::new(), |seconds| format!(" in {seconds:.3} s"));
    let ratios = if ratios.is_empty() { String::new() } else { format!("; {ratios}") };
    format!("Game: {} of {} 3BV{time}{ratios}.", figures.solved_bbbv, figures.layout.bbbv)
}

pub(crate) fn clicks(figures: &Figures) -> String {
    let ByButton { lefts, rights, doubles } = figures.clicks;
    let wasted = figures.wasted;
    let parts = [
        (wasted.lefts, "left click", "that opened no safe cell"),
        (wasted.rights, "right click", "that flagged no new mine"),
        (wasted.doubles, "chord", "that opened no safe cell"),
        (figures.unused_flags, "flag", "that no chord used"),
    ];
    let parts = parts.iter().filter(|part| part.0 > 0);
    let parts: Vec<_> = parts
        .map(|&(count, noun, why)| format!("{} {why}", counted(count as usize, noun)))
        .collect();
    let wasted = if parts.is_empty() { "none".to_owned() } else { joined(&parts, ", ", " and ") };
    let chords = counted(doubles as usize, "chord");
    format!("Clicks: {lefts} left, {rights} right and {chords}. Wasted: {wasted}.")
}

pub(crate) fn pause(pause: &Pause, place: &str) -> String {
    format!("{:.2} s before move {} ({place})", pause.seconds, pause.move_number)
}

pub(crate) fn time(
    ByButton { lefts, rights, doubles }: ByButton<f64>,
    pauses: &[String],
) -> String {
    format!(
        "Time spent, thinking included: {lefts:.2} s on opening cells, {rights:.2} s on flags and \
         {doubles:.2} s on chords.\nLongest pauses: {}.",
        joined(pauses, ", ", " and ")
    )
}

// Pencil puzzles.

pub fn step(number: usize) -> String {
    format!("Step {number}")
}

pub fn total(mines: u32) -> String {
    format!("The board has {}.", counted(mines as usize, "mine"))
}

pub(crate) fn wrong_total(total: u32, [fewest, most]: [u32; 2]) -> String {
    let fault = match total {
        _ if total < fewest => "is too few mines: the clues allow",
        _ if total > most => "is too many mines: the clues allow",
        _ => "does not fit: the clues allow only some totals from",
    };
    let to = if most > fewest { format!(" to {most}") } else { String::new() };
    format!("No solution. A total of {total} {fault} {fewest}{to}.")
}

pub(crate) fn one_solution(mines: u32, grade: &str) -> String {
    format!("One solution, with {}. The grade is {grade}.", counted(mines as usize, "mine"))
}

pub(crate) fn several_solutions(doubt: &Places, total: Option<u32>) -> String {
    let without = if total.is_none() { " without a total" } else { "" };
    format!("Several solutions{without}. In doubt: {}.", listed(doubt))
}

pub(crate) fn no_solution(clash: &Places, total: Option<u32>) -> String {
    let with = total.map_or(String::new(), |total| format!(" with a total of {total}"));
    match clash.count {
        0 => format!("No solution{with}."),
        1 => format!("No solution{with}. The clue at {} cannot be met.", listed(clash)),
        _ => format!("No solution{with}. The clues at {} cannot all be met.", listed(clash)),
    }
}
