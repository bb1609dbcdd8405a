//! Mines in English.

use jirai_core::{BestReason, Face, Grade, Grid, Pattern, Shape, Status, Unavailable, Verdict};

use super::{counted, joined, place, plural};
use crate::mines_terms::facts::{Bet, Clue, Objection, Places, Reason, Site};
use crate::mines_terms::{Percent, Pieces, Role};
use crate::prelude::*;

pub(crate) const fn grid(grid: Grid) -> &'static str {
    grid.name()
}

pub(crate) const fn shape(shape: Shape) -> &'static str {
    shape.name()
}

pub(crate) const fn status(status: Status) -> &'static str {
    status.name()
}

pub(crate) const fn grade(grade: Grade) -> &'static str {
    grade.name()
}

/// What marks a cell.
pub(super) const fn flag(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Flags => "flag",
        Pieces::Stones => "white stone",
        Pieces::Flowers => "seedling",
    }
}

/// What hides under one.
pub(super) const fn mine(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Flags => "mine",
        Pieces::Stones => "black stone",
        Pieces::Flowers => "flower",
    }
}

// For a screen reader.

pub(crate) const RISK_OF_CELL: &str = ", risk ";

pub(crate) fn board(
    pieces: Pieces,
    rows: u32,
    cols: u32,
    grid: &str,
    total: Option<u32>,
) -> String {
    let total = total.map(|total| format!(", {}", mines(pieces, total, "")));
    format!("Minefield, {cols} by {rows}, {grid} grid{}", total.unwrap_or_default())
}

pub(crate) fn face(pieces: Pieces, face: Face) -> String {
    let (flag, mine) = (flag(pieces), mine(pieces));
    match face {
        Face::Covered => "covered".to_owned(),
        Face::Question => "question mark".to_owned(),
        Face::Open(0) => "empty".to_owned(),
        Face::Open(clue) => mines(pieces, clue, "") + " nearby",
        Face::Flag => flag.to_owned(),
        Face::Mine => mine.to_owned(),
        Face::Exploded => format!("uncovered {mine}"),
        Face::WrongFlag => format!("wrong {flag}"),
    }
}

pub(crate) const fn role(role: Role) -> &'static str {
    match role {
        Role::Safe => ", proved safe",
        Role::Mine => ", proved unsafe",
        Role::Clue => ", a clue of the hint",
        Role::Named => ", named in the hint",
        Role::Best => ", the best to open",
    }
}

// Hints, guesses and reviews. A sentence that follows another begins with the space between them.

pub(crate) fn nothing_proved(pieces: Pieces) -> String {
    format!("No covered cell can be proved safe or a {}.", mine(pieces))
}

pub(crate) fn wrong_flags(pieces: Pieces, flags: &Places) -> String {
    let (plural, are) = if flags.count == 1 { ("", "is") } else { ("s", "are") };
    format!("The {}{plural} at {} {are} wrong.", flag(pieces), listed(flags))
}

pub(crate) fn pattern(pattern: Pattern) -> String {
    format!(" This is the {pattern} pattern.")
}

pub(crate) fn reason(pieces: Pieces, reason: &Reason) -> String {
    let mine = mine(pieces);
    match *reason {
        Reason::Satisfied(clue) if clue.shows == 0 => {
            format!("The {} touches no {mine}.", named(clue))
        }
        Reason::Satisfied(clue) => {
            format!("The {} already touches {}.", named(clue), mines(pieces, clue.shows, "known "))
        }
        Reason::Crowded(clue) => {
            let cells = cells(clue.needs);
            format!("{}, and has only {cells} left to choose from.", needs(pieces, clue))
        }
        Reason::EachCrowded { ref clues } => {
            format!("The clues at {} each need all their covered neighbours.", listed(clues))
        }
        Reason::NoneLeft => format!("Every {mine} on the board is accounted for."),
        Reason::AllLeft { left } => {
            format!("The board has {} left, and as many unknown cells.", mines(pieces, left, ""))
        }
        Reason::ClueTakesAll(clue) => {
            format!("{}, and that is all the board has left.", needs(pieces, clue))
        }
        Reason::RestFillTheOthers { clue, left } => format!(
            "{}, and the board has {left} left. That leaves {} for the {} away from it.",
            needs(pieces, clue),
            left.saturating_sub(clue.needs.into()),
            cells(left.saturating_sub(clue.needs.into())),
        ),
        Reason::Within { inner, outer } => format!(
            "{} among cells that all touch the {}, which then has enough.",
            needs(pieces, inner),
            named(outer),
        ),
        Reason::Spills { more, fewer } => format!(
            "{}. The cells that it shares with the {} can hold only {}, and it has just {} \
             besides.",
            needs(pieces, more),
            named(fewer),
            fewer.needs,
            cells(more.needs - fewer.needs),
        ),
        Reason::EveryWay { ref clues, left } => {
            let placed = left.map_or(format!("{mine}s"), |left| {
                format!("the board's last {}", mines(pieces, left, ""))
            });
            let plural = plural(clues.count);
            format!(
                "Try every way to place {placed} that fits the clue{plural} at {}: they all \
                 agree.",
                listed(clues),
            )
        }
    }
}

pub(crate) fn conclusion(pieces: Pieces, mines: &Places, safe: &Places) -> String {
    let mine = mine(pieces);
    let mined = match mines.count {
        1 => format!("{} is a {mine}", listed(mines)),
        _ => format!("{} are {mine}s", listed(mines)),
    };
    let clear = listed(safe) + if safe.count == 1 { " is safe" } else { " are safe" };
    match (mines.count, safe.count) {
        (0, _) => format!(" So {clear}."),
        (_, 0) => format!(" So {mined}."),
        _ => format!(" So {mined}, and {clear}."),
    }
}

pub(crate) const NO_CELL_LEFT: &str = "No safe cell is left.";

pub(crate) fn best(Bet { place, safety }: &Bet, reason: BestReason) -> String {
    let why = match reason {
        BestReason::Safe => return format!("Open {place}: it is proved safe."),
        BestReason::Exact => "No other line of play wins more often.",
        BestReason::Forced => "Nothing elsewhere can spare you this guess, so take it now.",
        _ => "It has the best mix of safety and of what it may tell you.",
    };
    format!("No cell can be proved safe. The best guess is {place}, {safety} safe. {why}")
}

pub(crate) fn best_found(bet: &Bet, reason: BestReason) -> String {
    let Bet { place, safety } = bet;
    match reason {
        BestReason::Safe => best(bet, reason) + " A wider search ran out of its budget.",
        _ => format!(
            "The search ran out of its budget, so there may be a better cell. The best that it \
             found is {place}, about {safety} safe."
        ),
    }
}

pub(crate) fn to_win(chance: Percent) -> String {
    format!(" With best play the chance to win is {chance}.")
}

pub(crate) fn verdict(verdict: Verdict, risks: usize) -> String {
    let chances = match risks {
        0 => "with every move proved safe".to_owned(),
        1 => "with one chance taken".to_owned(),
        _ => format!("with {risks} chances taken"),
    };
    match verdict {
        Verdict::Won => format!("Won, {chances}."),
        Verdict::Risky => {
            "Risky: you had to guess, but a clearly safer guess was there.".to_owned()
        }
        Verdict::Unlucky => "Unlucky: you had to guess, and yours was a fair one.".to_owned(),
        _ => format!("Unfinished, {chances} so far."),
    }
}

pub(crate) fn risk(
    pieces: Pieces,
    number: usize,
    is_chord: bool,
    Bet { place, safety }: &Bet,
) -> String {
    let (what, was) = if is_chord { ("the chord at ", "opened") } else { ("", "was") };
    match safety.number() {
        0 => format!("Move {number}: {what}{place} {was} a certain {}.", mine(pieces)),
        _ => format!("Move {number}: {what}{place} was {safety} safe."),
    }
}

pub(crate) fn objection(objection: &Objection) -> String {
    match objection {
        Objection::WasBest => " That was the best guess.".to_owned(),
        Objection::AsSafe(Bet { place, .. }) => {
            format!(" That was as safe as the best guess, {place}.")
        }
        Objection::SafeCell(Bet { place, .. }) => {
            format!(" The cell at {place} could be proved safe.")
        }
        Objection::BestGuess(Bet { place, safety }) => {
            format!(" The best guess was {place}, {safety} safe.")
        }
    }
}

pub(super) fn named(Clue { site, shows, .. }: Clue) -> String {
    const SIDES: [[&str; 3]; 3] = [
        ["above-left of", "above", "above-right of"],
        ["left of", "at", "right of"],
        ["below-left of", "below", "below-right of"],
    ];
    match site {
        Site::At(row, col) => format!("{shows} at {}", place(row, col)),
        Site::Beside(letter, down, right) => {
            format!("{shows} {} {letter}", SIDES[(down + 1) as usize][(right + 1) as usize])
        }
        Site::Known => shows.to_string(),
    }
}

fn cells(count: impl Into<u32>) -> String {
    match count.into() {
        1 => "one cell".to_owned(),
        count => format!("{count} cells"),
    }
}

/// Rows are parted by semicolons, but for two that have no "and" of their own.
pub(super) fn listed(places: &Places) -> String {
    let rows = places.rows.iter().map(|(row, cols)| {
        let plural = plural(cols.len());
        let cols: Vec<_> = cols.iter().map(u32::to_string).collect();
        format!("row {row}, column{plural} {}", joined(&cols, ", ", " and "))
    });
    let letters: Vec<_> = places.letters.iter().map(char::to_string).collect();
    let mut parts: Vec<_> = rows.collect();
    if !letters.is_empty() {
        parts.insert(0, joined(&letters, ", ", " and "));
    }
    if places.unnamed > 0 {
        parts.push(format!("{} more", places.unnamed));
    }
    joined(&parts, "; ", if places.count == 2 { " and " } else { "; and " })
}

pub(super) fn mines(pieces: Pieces, count: impl Into<u32>, kind: &str) -> String {
    let count = count.into();
    format!("{count} {kind}{}{}", mine(pieces), plural(count as usize))
}

fn needs(pieces: Pieces, clue: Clue) -> String {
    let more = if clue.needs < clue.shows { "more " } else { "" };
    format!("The {} needs {}", named(clue), mines(pieces, clue.needs, more))
}

// The program's captions and answers.

pub const FIRST: &str = "first";
pub const GRADE: &str = "grade";
pub const UNKNOWN_GRADE: &str = "unknown";
pub const NO_GUESS: &str = "no guess needed";
pub const ON_PAPER: &str = "on paper";
pub const HELPED: &str = "helped";
pub const NONE_SAFE: &str = "No cell can be proved safe.";

pub fn moves(moves: usize) -> String {
    counted(moves, "move")
}

pub fn before_loss(number: usize) -> String {
    format!("The game was lost at move {number}. This is the position before it.")
}

pub fn safest(row: u32, col: u32, chance: Percent) -> String {
    format!("The safest cell is {}: {chance} chance of a mine.", place(row, col))
}

/// The rate and its interval are percentages.
pub fn win_rate(won: u64, games: u64, [rate, low, high]: [f64; 3], guesses: f64) -> String {
    format!(
        "Won {won} of {games}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%), \
         with {guesses:.2} guesses a game."
    )
}

// The game in the terminal.

pub const MINES_LEFT: &str = "Mines";
pub const TIME: &str = "Time";
pub const CELL: &str = "Cell";
pub const RISK: &str = "Risk";
pub const GAME_KEYS: &str =
    "? help  q quit  space open  f flag  h hint  b best  o odds  u undo  n new";
pub const PAGE_KEYS: &str = "any key goes back  arrows scroll";
pub const READ_ON_KEYS: &str = "e read all of this  ? help  q quit  space open  f flag";
pub const FIRST_IS_SAFE: &str = "Open any cell: the first is always safe.";
pub const FIRST_MAY_BE_A_MINE: &str =
    "This layout names no first cell, so the first may be a mine.";
pub const LOST: &str =
    "You lost: that was a mine. Press v to review, u to undo, r to retry, n for new.";
pub const WORKING: &str = "Working...";
pub const TOO_TANGLED: &str =
    "This position is too tangled to work out. Open more cells, then ask again.";
pub const NO_OTHER_FIELD: &str =
    "This field came from a file, so there is no other. Press r to start it again.";
pub const NONE_FOUND: &str =
    "No other field with that 3BV and those cruxes was found. Press n to search again.";
pub const NOT_SAVED: &str = "NOT SAVED";

pub fn won(time: Option<&str>, bbbv: &str, efficiency: f64, was_helped: bool) -> String {
    let time = time.map_or(String::new(), |time| format!(" in {time}"));
    let help = if was_helped { ", with help" } else { "" };
    format!("You won{time}{help}! {bbbv}, efficiency {efficiency:.0}%. Press n for a new field.")
}

pub fn confirm(key: char) -> String {
    format!("Press {key} again to give up this game.")
}

pub fn refused(refusal: &Unavailable) -> String {
    match refusal {
        Unavailable::Flagged { .. } => "Take the flag off first, with f.".to_owned(),
        Unavailable::AlreadyOpen { .. } => "Only covered cells can be marked.".to_owned(),
        Unavailable::NotOpen { .. } => "A chord needs an open number.".to_owned(),
        Unavailable::NothingToOpen { .. } => "Nothing is left to open here.".to_owned(),
        Unavailable::NothingToUndo => "There is no move to take back.".to_owned(),
        Unavailable::FlagCount { clue, flags, .. } => {
            format!("To chord, this {clue} needs {clue} flagged around it. It has {flags}.")
        }
        _ => format!("No field: {refusal}"),
    }
}

pub fn help(next_language: &str) -> String {
    format!(
        "\
Open every cell that has no mine. A number counts the mines next to its cell.

arrows, wasd   move; with Shift, ten cells
Home End PgUp PgDn   move far
space, Enter   open the cell; on a number, chord
f              put a flag, or take it off
m              put a question mark, or take it off
c              chord: open around a number that has all its flags
h              hint: o is safe, ! is a mine, and letters name cells
b              the best cell to open, @, also when you must guess
u              take back a move
v              after the game, review the chances you took
e              read the whole of a long hint
o              odds on or off
Esc            hide the hint and the odds
n              new field
r              this field again
l              {next_language}
q, Ctrl-C      quit

Mouse: left opens or chords, right flags, the wheel scrolls (with Ctrl, sideways).
On the wrap grid opposite edges touch. On the orthogonal grid corners do not."
    )
}
