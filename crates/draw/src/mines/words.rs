use std::fmt;

use jirai_core::{Face, Grade, Grid, Shape, Status};

use super::Pieces;
use crate::Language;

/// A value of the engine that has a word in each language.
pub trait Named: sealed::Sealed + Copy {
    /// The word, in lower case.
    fn word(self, language: Language) -> &'static str;
}

mod sealed {
    // Public in name only: it keeps other crates from implementing `Named`.
    pub trait Sealed {}

    impl Sealed for jirai_core::Grade {}
    impl Sealed for jirai_core::Grid {}
    impl Sealed for jirai_core::Shape {}
    impl Sealed for jirai_core::Status {}
}

impl Named for Grid {
    fn word(self, language: Language) -> &'static str {
        let japanese = match self {
            Self::Square => "正方形",
            Self::Orthogonal => "上下左右",
            Self::Hex => "六角形",
            Self::Wrap => "ループ",
            _ => self.name(),
        };
        language.choose(self.name(), japanese)
    }
}

impl Named for Shape {
    fn word(self, language: Language) -> &'static str {
        let japanese = match self {
            Self::Rectangle => "長方形",
            Self::Heart => "ハート形",
            Self::Star => "星形",
            Self::Hexagon => "六角形",
            _ => self.name(),
        };
        language.choose(self.name(), japanese)
    }
}

impl Named for Status {
    fn word(self, language: Language) -> &'static str {
        let japanese = match self {
            Self::Ready => "開始前",
            Self::Playing => "プレイ中",
            Self::Won => "クリア",
            Self::Lost => "失敗",
        };
        language.choose(self.name(), japanese)
    }
}

impl Named for Grade {
    fn word(self, language: Language) -> &'static str {
        let japanese = match self {
            Self::Easy => "やさしい",
            Self::Medium => "ふつう",
            Self::Hard => "むずかしい",
            Self::Expert => "達人向け",
            Self::Guess => "運が必要",
        };
        language.choose(self.name(), japanese)
    }
}

/// A chance as a whole percentage. Only a certainty is written `0%` or `100%`.
///
/// ```
/// use asobi_draw::mines::Percent;
///
/// let written = [0.0, 0.001, 3.0 / 7.0, 0.999, 1.0].map(|chance| Percent::new(chance).to_string());
/// assert_eq!(written, ["0%", "1%", "43%", "99%", "100%"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    /// Rounds a chance between 0 and 1.
    pub fn new(chance: f64) -> Self {
        let rounded = (chance.clamp(0.0, 1.0) * 100.0 + 0.5) as u8;
        Self(if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded })
    }

    pub(super) const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.0))
    }
}

/// A cell as people count it, from a row and column that count from 0.
pub(super) fn place(row: u32, col: u32, language: Language) -> String {
    let (row, col) = (row + 1, col + 1);
    match language {
        Language::English => format!("row {row}, column {col}"),
        Language::Japanese => format!("{row}行{col}列"),
    }
}

impl Pieces {
    /// What marks a cell, and what hides under one.
    pub(super) const fn nouns(self, language: Language) -> (&'static str, &'static str) {
        match self {
            Self::Flags => language.choose(("flag", "mine"), ("旗", "地雷")),
            Self::Stones => language.choose(("white stone", "black stone"), ("白石", "黒石")),
            Self::Flowers => language.choose(("seedling", "flower"), ("芽", "花")),
        }
    }
}

/// What a screen reader says of a face.
pub(super) fn spoken(face: Face, pieces: Pieces, language: Language) -> String {
    let (marker, mine) = pieces.nouns(language);
    let english = language == Language::English;
    match face {
        Face::Covered => language.choose("covered", "未開封").to_owned(),
        Face::Question => language.choose("question mark", "はてな").to_owned(),
        Face::Open(0) => language.choose("empty", "空白").to_owned(),
        Face::Open(1) if english => format!("1 {mine} nearby"),
        Face::Open(clue) if english => format!("{clue} {mine}s nearby"),
        Face::Open(clue) => format!("周りに{mine}{clue}個"),
        Face::Flag => marker.to_owned(),
        Face::Mine => mine.to_owned(),
        Face::Exploded if english => format!("uncovered {mine}"),
        Face::Exploded => format!("開けてしまった{mine}"),
        Face::WrongFlag if english => format!("wrong {marker}"),
        Face::WrongFlag => format!("まちがった{marker}"),
    }
}
