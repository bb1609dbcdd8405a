use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use meikyuu_core::{Arrow, ArrowGame, ArrowPuzzle, Cell};

use super::canvas::{Canvas, Spot, span, with_arms, write};
use super::{Settings, settings};
use crate::mazes::route::round_numbers;
use crate::picture::picture;

const SHAFTS: [char; 16] =
    [' ', '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼'];
const LOCKED_SHAFTS: [char; 16] =
    [' ', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];
const HEADS: [[char; 4]; 2] = [['▲', '►', '▼', '◄'], ['△', '▷', '▽', '◁']];

/// A spot's sign is its place here. The first is for the dots, the second for locked arrows.
const COLOURS: [AnsiColor; 8] = [
    AnsiColor::BrightBlack,
    AnsiColor::BrightBlack,
    AnsiColor::Blue,
    AnsiColor::Red,
    AnsiColor::Green,
    AnsiColor::Magenta,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
];
const LOCKED: u8 = 1;
const FIRST_COLOUR: u8 = 2;

/// The high bits of a spot's strokes say what its low four bits are, if they are not arms.
const HEAD: u8 = 0x10;
const DIGIT: u8 = 0x20;
const DOT: u8 = 0x40;

/// An arrow puzzle, or a game of one, for a terminal. A locked arrow has a double line and a hollow
/// head, and an empty cell of the picture is a dot.
#[derive(Clone, Copy, Debug)]
pub struct ArrowText<'a> {
    puzzle: &'a ArrowPuzzle,
    game: Option<&'a ArrowGame>,
    pub(super) settings: Settings,
}

impl<'a> ArrowText<'a> {
    /// Every arrow.
    pub const fn new(puzzle: &'a ArrowPuzzle) -> Self {
        Self { puzzle, game: None, settings: Settings::DEFAULT }
    }

    /// The arrows that are left in the game, with the locks that are still closed.
    pub const fn of_game(game: &'a ArrowGame) -> Self {
        Self { game: Some(game), ..Self::new(game.puzzle()) }
    }

    /// The columns and rows of a cell. Only the larger has room for the numbers of rounds.
    fn cell_size(&self) -> Spot {
        let fits = self.puzzle.width() as usize * 4 <= self.settings.columns;
        if fits || self.settings.solution { (4, 2) } else { (2, 1) }
    }

    fn spot(&self, cell: Cell) -> Spot {
        let (width, (columns, rows)) = (self.puzzle.width() as usize, self.cell_size());
        (cell.index() % width * columns, cell.index() / width * rows)
    }

    fn is_present(&self, arrow: Arrow<'_>) -> bool {
        self.game.is_none_or(|game| game.is_present(arrow.id()))
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let puzzle = self.puzzle;
        let last_row = self.spot(puzzle.picture().last().unwrap_or(Cell::new(0))).1;
        let rows = last_row + 1 + usize::from(self.settings.solution);
        let mut canvas = Canvas::new((puzzle.width() as usize * self.cell_size().0 + 4, rows));
        for cell in puzzle.picture() {
            if !puzzle.arrow_on(cell).is_some_and(|arrow| self.is_present(arrow)) {
                canvas.put(self.spot(cell), DOT, 0);
            }
        }
        let rounds = if self.settings.solution { round_numbers(puzzle) } else { Vec::new() };
        for arrow in puzzle.arrows().filter(|&arrow| self.is_present(arrow)) {
            self.draw_arrow(&mut canvas, arrow, rounds.get(arrow.id().index()).copied());
        }
        write([canvas], out, self.settings.ink, &read)
    }

    fn draw_arrow(&self, canvas: &mut Canvas, arrow: Arrow<'_>, round: Option<u32>) {
        let locked = self.game.map_or(arrow.is_locked(), |game| game.is_locked(arrow.id()));
        let own = arrow.id().index() % (COLOURS.len() - usize::from(FIRST_COLOUR));
        let colour = if locked { LOCKED } else { FIRST_COLOUR + own as u8 };
        let spots = arrow.cells().map(|cell| self.spot(cell));
        for (from, to) in spots.clone().zip(spots.skip(1)) {
            canvas.rule(from, to);
            span(from, to).for_each(|spot| canvas.sign(spot, colour));
        }
        let head = self.spot(arrow.head());
        canvas.put(head, HEAD | arrow.direction().number() as u8, colour);
        let digits = round.map(|round| round.to_string()).unwrap_or_default();
        for (column, digit) in (head.0 + 1..).zip(digits.bytes()) {
            canvas.put((column, head.1 + 1), DIGIT | (digit - b'0'), colour);
        }
    }
}

fn read(strokes: u8, sign: u8) -> (char, Style) {
    let low = strokes & 15;
    let character = match strokes - low {
        HEAD => HEADS[usize::from(sign == LOCKED)][usize::from(low & 3)],
        DIGIT => char::from(b'0' + low),
        DOT => '·',
        _ => with_arms(if sign == LOCKED { &LOCKED_SHAFTS } else { &SHAFTS }, low),
    };
    (character, COLOURS[usize::from(sign)].on_default())
}

settings!(ArrowText<'_>);
picture!(ArrowText<'_>);
