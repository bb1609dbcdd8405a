use cable_core::{
    Board, Cable, Cell, Difficulty, End, Endpoint, Measure, Piece, Routings, Side, Sides, Tile,
    Turn,
};

use crate::{Language, say};

/// What to say about a board, in print or to a screen reader.
///
/// ```
/// use asobi_draw::{Language, cable::CableWords};
/// use cable_core::Board;
///
/// let hint = Board::demo().hint()?.unwrap();
/// assert_eq!(CableWords::new(Language::English).hint(hint), "Turn row 3, column 1 once.");
/// # Ok::<(), cable_core::HintError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct CableWords {
    language: Language,
}

impl CableWords {
    /// The wording in this language.
    pub const fn new(language: Language) -> Self {
        Self { language }
    }

    /// A cable's colour.
    pub fn cable(self, cable: Cable) -> &'static str {
        say!(self.language, cable::cable(cable))
    }

    /// A difficulty.
    pub fn difficulty(self, difficulty: Difficulty) -> &'static str {
        say!(self.language, cable::difficulty(difficulty))
    }

    /// The board's size and, if it was generated, its difficulty and seed.
    pub fn title(self, board: &Board) -> String {
        let name = say!(self.language, cable::TITLE);
        let title = format!("{name} {}×{}", board.rows(), board.cols());
        let Some(origin) = board.origin() else { return title };
        let (comma, seed) = (say!(self.language, COMMA), say!(self.language, SEED));
        let difficulty = self.difficulty(origin.difficulty());
        format!("{title}{comma}{difficulty}{comma}{seed} {}", origin.seed())
    }

    /// A piece's ports of each colour at 0°.
    pub fn piece(self, piece: Piece) -> String {
        self.ports(|cable| piece.ports(cable), [false; 2])
    }

    /// A tile's place and ports, and which of red and blue are lit there.
    pub fn tile(self, cell: Cell, tile: Tile, lit: [bool; 2]) -> String {
        let ports = self.ports(|cable| tile.ports(cable), lit);
        format!("{}{}{ports}", self.cell(cell), say!(self.language, COLON))
    }

    /// Where a cable enters or leaves.
    pub fn endpoint(self, cable: Cable, end: End, at: Endpoint) -> String {
        let (cable, end) = (self.cable(cable), self.end(end));
        let (cell, side) = (self.cell(at.cell()), self.side(at.side()));
        say!(self.language, cable::endpoint(cable, end, &cell, side))
    }

    /// Whether a cable is connected.
    pub fn connection(self, cable: Cable, is_connected: bool) -> &'static str {
        say!(self.language, cable::connection(cable, is_connected))
    }

    /// The banner of a solved board.
    pub fn solved(self) -> &'static str {
        say!(self.language, cable::SOLVED)
    }

    /// Which tile to turn, and how many times.
    pub fn hint(self, turn: Turn) -> String {
        say!(self.language, cable::hint(&self.cell(turn.cell()), turn.by().quarters()))
    }

    /// How many routings a board has.
    pub fn routings(self, routings: &Routings) -> &'static str {
        say!(self.language, cable::routings(routings))
    }

    /// A routing's figures, on one line.
    pub fn measure(self, measure: Measure) -> String {
        say!(self.language, cable::measure(measure))
    }

    pub(super) fn end(self, end: End) -> &'static str {
        say!(self.language, cable::end(end))
    }

    pub(super) fn short_endpoint(self, at: Endpoint) -> String {
        format!("{},{} {}", at.cell().row(), at.cell().col(), self.side(at.side()))
    }

    fn side(self, side: Side) -> &'static str {
        say!(self.language, cable::side(side))
    }

    fn cell(self, cell: Cell) -> String {
        say!(self.language, place(cell.row(), cell.col()))
    }

    fn ports(self, ports: impl Fn(Cable) -> Sides, lit: [bool; 2]) -> String {
        let (and, lit_note) =
            (say!(self.language, cable::BETWEEN_SIDES), say!(self.language, cable::LIT));
        let describe = |&cable: &Cable| {
            let sides: Vec<_> = ports(cable).iter().map(|side| self.side(side)).collect();
            let note = if lit[cable as usize] { lit_note } else { "" };
            (!sides.is_empty()).then(|| format!("{} {}{note}", self.cable(cable), sides.join(and)))
        };
        Cable::ALL
            .iter()
            .filter_map(describe)
            .collect::<Vec<_>>()
            .join(say!(self.language, cable::BETWEEN_CABLES))
    }
}
