//! Hints, guesses and reviews in English.

use jirai_core::Pattern;

use jirai_core::{Reason as Why, Verdict};

use super::Percent;
use super::explain::{Clue, Places, Reason, Wording};
use super::wording::{Bet, GuessWording, Objection};
use super::words::place;
use crate::Language;

pub(super) struct English {
    pub(super) flag: &'static str,
    pub(super) mine: &'static str,
}

impl English {
    fn mines(&self, count: impl Into<u32>, kind: &str) -> String {
        let count = count.into();
        format!("{count} {kind}{}{}", self.mine, if count == 1 { "" } else { "s" })
    }

    fn needs(&self, clue: Clue) -> String {
        let more = if clue.needs < clue.shows { "more " } else { "" };
        format!("The {} needs {}", named(clue), self.mines(clue.needs, more))
    }
}

impl Wording for English {
    fn nothing_proved(&self) -> String {
        format!("No covered cell can be proved safe or a {}.", self.mine)
    }

    fn wrong_flags(&self, flags: &Places) -> String {
        let (plural, are) = if flags.count == 1 { ("", "is") } else { ("s", "are") };
        format!("The {}{plural} at {} {are} wrong.", self.flag, listed(flags))
    }

    fn pattern(&self, pattern: Pattern) -> String {
        format!(" This is the {pattern} pattern.")
    }

    fn reason(&self, reason: &Reason) -> String {
        let mine = self.mine;
        match *reason {
            Reason::Satisfied(clue) if clue.shows == 0 => {
                format!("The {} touches no {mine}.", named(clue))
            }
            Reason::Satisfied(clue) => {
                format!("The {} already touches {}.", named(clue), self.mines(clue.shows, "known "))
            }
            Reason::Crowded(clue) => {
                let cells = cells(clue.needs);
                format!("{}, and has only {cells} left to choose from.", self.needs(clue))
            }
            Reason::EachCrowded { ref clues } => {
                format!("The clues at {} each need all their covered neighbours.", listed(clues))
            }
            Reason::NoneLeft => format!("Every {mine} on the board is accounted for."),
            Reason::AllLeft { left } => {
                format!("The board has {} left, and as many unknown cells.", self.mines(left, ""))
            }
            Reason::ClueTakesAll(clue) => {
                format!("{}, and that is all the board has left.", self.needs(clue))
            }
            Reason::RestFillTheOthers { clue, left } => format!(
                "{}, and the board has {left} left. That leaves {} for the {} away from it.",
                self.needs(clue),
                left.saturating_sub(clue.needs.into()),
                cells(left.saturating_sub(clue.needs.into())),
            ),
            Reason::Within { inner, outer } => format!(
                "{} among cells that all touch the {}, which then has enough.",
                self.needs(inner),
                named(outer),
            ),
            Reason::Spills { more, fewer } => format!(
                "{}. The cells that it shares with the {} can hold only {}, and it has just {} \
                 besides.",
                self.needs(more),
                named(fewer),
                fewer.needs,
                cells(more.needs - fewer.needs),
            ),
            Reason::EveryWay { ref clues, left } => {
                let placed = left.map_or(format!("{mine}s"), |left| {
                    format!("the board's last {}", self.mines(left, ""))
                });
                let plural = if clues.count == 1 { "" } else { "s" };
                format!(
                    "Try every way to place {placed} that fits the clue{plural} at {}: they all \
                     agree.",
                    listed(clues),
                )
            }
        }
    }

    fn conclusion(&self, mines: &Places, safe: &Places) -> String {
        let mines = match mines.count {
            0 => None,
            1 => Some(format!("{} is a {}", listed(mines), self.mine)),
            _ => Some(format!("{} are {}s", listed(mines), self.mine)),
        };
        let are = if safe.count == 1 { "is" } else { "are" };
        let safe = (safe.count > 0).then(|| format!("{} {are} safe", listed(safe)));
        format!(" So {}.", mines.into_iter().chain(safe).collect::<Vec<_>>().join(", and "))
    }
}

impl GuessWording for English {
    fn no_cell_left(&self) -> &'static str {
        "No safe cell is left."
    }

    fn best(&self, Bet { place, safety }: &Bet, reason: Why) -> String {
        let why = match reason {
            Why::Safe => return format!("Open {place}: it is proved safe."),
            Why::Exact => "No other line of play wins more often.",
            Why::Forced => "Nothing elsewhere can spare you this guess, so take it now.",
            _ => "It has the best mix of safety and of what it may tell you.",
        };
        format!("No cell can be proved safe. The best guess is {place}, {safety} safe. {why}")
    }

    fn to_win(&self, chance: Percent) -> String {
        format!(" With best play the chance to win is {chance}.")
    }

    fn verdict(&self, verdict: Verdict, risks: usize) -> String {
        let chances = match risks {
            0 => "with every move proved safe".to_owned(),
            1 => "with one chance taken".to_owned(),
            _ => format!("with {risks} chances taken"),
        };
        match verdict {
            Verdict::Won => format!("Won, {chances}."),
            Verdict::Mistake => {
                "A mistake: the last move could be seen to be wrong or needless.".to_owned()
            }
            Verdict::Risky => {
                "Risky: you had to guess, but a clearly safer guess was there.".to_owned()
            }
            Verdict::Unlucky => "Unlucky: you had to guess, and yours was a fair one.".to_owned(),
            _ => format!("Unfinished, {chances} so far."),
        }
    }

    fn risk(&self, number: usize, is_chord: bool, Bet { place, safety }: &Bet) -> String {
        let (what, was) = if is_chord { ("the chord at ", "opened") } else { ("", "was") };
        match safety.number() {
            0 => format!("Move {number}: {what}{place} {was} a certain {}.", self.mine),
            _ => format!("Move {number}: {what}{place} was {safety} safe."),
        }
    }

    fn objection(&self, objection: &Objection) -> String {
        match objection {
            Objection::WasBest => " That was the best guess.".to_owned(),
            Objection::SafeCell(Bet { place, .. }) => {
                format!(" The cell at {place} could be proved safe.")
            }
            Objection::BestGuess(Bet { place, safety }) => {
                format!(" The best guess was {place}, {safety} safe.")
            }
        }
    }
}

fn named(clue: Clue) -> String {
    format!("{} at {}", clue.shows, place(clue.row, clue.col, Language::English))
}

fn cells(count: impl Into<u32>) -> String {
    match count.into() {
        1 => "one cell".to_owned(),
        count => format!("{count} cells"),
    }
}

/// Rows are parted by semicolons, but for two that have no "and" of their own.
fn listed(places: &Places) -> String {
    let rows = places.rows.iter().map(|(row, cols)| {
        let plural = if cols.len() == 1 { "" } else { "s" };
        let cols: Vec<_> = cols.iter().map(u32::to_string).collect();
        format!("row {row}, column{plural} {}", joined(&cols, ", ", " and "))
    });
    let rest = (places.unnamed > 0).then(|| format!("{} more", places.unnamed));
    let parts: Vec<_> = rows.chain(rest).collect();
    joined(&parts, "; ", if places.count == 2 { " and " } else { "; and " })
}

fn joined(parts: &[String], separator: &str, before_last: &str) -> String {
    match parts.split_last() {
        Some((last, before @ [_, ..])) => format!("{}{before_last}{last}", before.join(separator)),
        _ => parts.concat(),
    }
}
