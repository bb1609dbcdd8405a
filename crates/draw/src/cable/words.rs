use cable_core::{
    Board, Cable, Cell, Difficulty, End, Endpoint, Measure, Piece, Routings, Side, Sides, Tile,
    Turn,
};

use crate::Language;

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

    fn is_japanese(self) -> bool {
        self.language == Language::Japanese
    }

    /// A cable's colour.
    pub fn cable(self, cable: Cable) -> &'static str {
        self.language.choose(cable.name(), ["赤", "青"][cable as usize])
    }

    /// A difficulty.
    pub fn difficulty(self, difficulty: Difficulty) -> &'static str {
        let japanese = match difficulty {
            Difficulty::Easy => "やさしい",
            Difficulty::Medium => "ふつう",
            Difficulty::Expert => "エキスパート",
            _ => "むずかしい",
        };
        self.language.choose(difficulty.name(), japanese)
    }

    /// The board's size and, if it was generated, its difficulty and seed.
    pub fn title(self, board: &Board) -> String {
        let name = self.language.choose("Cable puzzle", "ケーブルパズル");
        let title = format!("{name} {}×{}", board.rows(), board.cols());
        let Some(origin) = board.origin() else { return title };
        let (comma, seed) = self.language.choose((", ", "seed"), ("、", "シード"));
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
        format!("{}{}{ports}", self.cell(cell), self.language.choose(": ", "："))
    }

    /// Where a cable enters or leaves.
    pub fn endpoint(self, cable: Cable, end: End, at: Endpoint) -> String {
        let (cable, end) = (self.cable(cable), self.end(end));
        let (cell, side) = (self.cell(at.cell()), self.side(at.side()));
        if self.is_japanese() {
            return format!("{cable}の{end}：{cell}の{side}");
        }
        format!("{cable} {end}: {side} of {cell}")
    }

    /// Whether a cable is connected.
    pub fn connection(self, cable: Cable, is_connected: bool) -> &'static str {
        let english =
            [["red not connected", "red connected"], ["blue not connected", "blue connected"]];
        let japanese = [["赤は未接続", "赤は接続済み"], ["青は未接続", "青は接続済み"]];
        self.language.choose(english, japanese)[cable as usize][usize::from(is_connected)]
    }

    /// The banner of a solved board.
    pub fn solved(self) -> &'static str {
        self.language
            .choose("Solved! Both cables are connected.", "クリア！2本ともつながりました。")
    }

    /// Which tile to turn, and how many times.
    pub fn hint(self, turn: Turn) -> String {
        let (cell, quarters) = (self.cell(turn.cell()), turn.by().quarters());
        if self.is_japanese() {
            return format!("{cell}を{quarters}回まわしてください。");
        }
        let times = ["no further", "once", "twice", "three times"][usize::from(quarters)];
        format!("Turn {cell} {times}.")
    }

    /// How many routings a board has.
    pub fn routings(self, routings: &Routings) -> &'static str {
        let (english, japanese) = match routings {
            Routings::None => (
                "No routing: no turning of the tiles connects both cables.",
                "配線はありません。どう回しても2本はつながりません。",
            ),
            Routings::One(_) => ("Exactly one routing.", "配線はちょうど1通りです。"),
            Routings::Several(..) => ("Several routings.", "配線は複数あります。"),
        };
        self.language.choose(english, japanese)
    }

    /// A routing's figures, on one line.
    pub fn measure(self, measure: Measure) -> String {
        let Measure { length, turns, shared, decoys, .. } = measure;
        if self.is_japanese() {
            return format!("長さ {length}、回転 {turns}、共有タイル {shared}、おとり {decoys}");
        }
        format!("length {length}, turns {turns}, shared tiles {shared}, decoys {decoys}")
    }

    pub(super) fn end(self, end: End) -> &'static str {
        self.language.choose(end.name(), ["入口", "出口"][end as usize])
    }

    pub(super) fn short_endpoint(self, at: Endpoint) -> String {
        format!("{},{} {}", at.cell().row(), at.cell().col(), self.side(at.side()))
    }

    fn side(self, side: Side) -> &'static str {
        self.language.choose(side.name(), ["上", "右", "下", "左"][side as usize])
    }

    fn cell(self, cell: Cell) -> String {
        let (row, col) = (cell.row(), cell.col());
        if self.is_japanese() {
            format!("{row}行{col}列")
        } else {
            format!("row {row}, column {col}")
        }
    }

    fn ports(self, ports: impl Fn(Cable) -> Sides, lit: [bool; 2]) -> String {
        let [and, semicolon, lit_note] =
            self.language.choose([", ", "; ", " (lit)"], ["・", "、", "（通電）"]);
        let describe = |&cable: &Cable| {
            let sides: Vec<_> = ports(cable).iter().map(|side| self.side(side)).collect();
            let note = if lit[cable as usize] { lit_note } else { "" };
            (!sides.is_empty()).then(|| format!("{} {}{note}", self.cable(cable), sides.join(and)))
        };
        Cable::ALL.iter().filter_map(describe).collect::<Vec<_>>().join(semicolon)
    }
}
