//! Cable in English.

use cable_core::{Cable, Difficulty, End, Measure, Routings, Side};

pub(crate) const TITLE: &str = "Cable puzzle";
pub(crate) const SOLVED: &str = "Solved! Both cables are connected.";
pub(crate) const BETWEEN_SIDES: &str = ", ";
pub(crate) const BETWEEN_CABLES: &str = "; ";
pub(crate) const LIT: &str = " (lit)";

pub(crate) const fn cable(cable: Cable) -> &'static str {
    ["red", "blue"][cable as usize]
}

pub(crate) const fn end(end: End) -> &'static str {
    ["entry", "exit"][end as usize]
}

pub(crate) const fn side(side: Side) -> &'static str {
    side.name()
}

pub(crate) const fn difficulty(difficulty: Difficulty) -> &'static str {
    difficulty.name()
}

pub(crate) fn endpoint(cable: &str, end: &str, cell: &str, side: &str) -> String {
    format!("{cable} {end}: {side} of {cell}")
}

pub(crate) const fn connection(cable: Cable, is_connected: bool) -> &'static str {
    let states = [["red not connected", "red connected"], ["blue not connected", "blue connected"]];
    states[cable as usize][is_connected as usize]
}

pub(crate) fn hint(cell: &str, quarters: u8) -> String {
    let times = ["no further", "once", "twice", "three times"][usize::from(quarters)];
    format!("Turn {cell} {times}.")
}

pub(crate) const fn routings(routings: &Routings) -> &'static str {
    match routings {
        Routings::None => "No routing: no turning of the tiles connects both cables.",
        Routings::One(_) => "Exactly one routing.",
        Routings::Several(..) => "Several routings.",
    }
}

pub(crate) fn measure(Measure { length, turns, shared, decoys, .. }: Measure) -> String {
    format!("length {length}, turns {turns}, shared tiles {shared}, decoys {decoys}")
}

// The program's prompt.

pub const WELCOME: &str =
    "Join each cable's entry to its exit. Try r ROW COL, hint, new 8 8 hard, or help.";
pub const HOW_TO_LEAVE: &str = "Type q to leave.";
pub const UNSAVED: &str =
    "There are unsaved changes: save FILE keeps them, and quitting again drops them.";
pub const SAVED: &str = "Saved:";
pub const SCRAMBLED: &str = "Scrambled with seed";

pub const HELP_ROTATE: &str = "turn a tile 90° clockwise";
pub const HELP_ROTATE_TWICE: &str = "turn it twice";
pub const HELP_ROTATE_THRICE: &str = "turn it three times";
pub const HELP_LOCK: &str = "keep a tile from turning, and mark it x";
pub const HELP_UNLOCK: &str = "free it, or every tile";
pub const HELP_HINT: &str = "name one tile to turn";
pub const HELP_ANSWER: &str = "turn every tile of a routing";
pub const HELP_UNDO: &str = "take back a change";
pub const HELP_RESET: &str = "put the tiles back as they came";
pub const HELP_NEW: &str = "generate: easy, medium, hard or expert";
pub const HELP_BOARD: &str = "show the board and what connects";
pub const HELP_ASCII: &str = "draw in ASCII from now on";
pub const HELP_BOX: &str = "draw in lines from now on";
pub const HELP_PIXEL: &str = "draw in pixels from now on";
pub const HELP_SET: &str = "replace a tile";
pub const HELP_ENDPOINT: &str = "move an endpoint";
pub const HELP_RESIZE: &str = "start an empty board";
pub const HELP_PIECES: &str = "list the pieces and their ports";
pub const HELP_ANALYSE: &str = "count routings, and measure";
pub const HELP_SCRAMBLE: &str = "turn tiles until nothing connects";
pub const HELP_IMPORT: &str = "read a level";
pub const HELP_SAVE: &str = "write it: .json, .yaml or .toon";
pub const HELP_EXPORT: &str = "print it";
pub const HELP_HELP: &str = "show this list";
pub const HELP_QUIT: &str = "leave";
