use core::fmt;
use core::str::FromStr;

use super::rotation::Rotation;
use super::side::{Side, Sides};
use crate::name::{self, NameError};

/// One of the two cables, by its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cable {
    /// The red cable.
    Red,
    /// The blue cable.
    Blue,
}

impl Cable {
    /// Red, then blue.
    pub const ALL: &'static [Self] = &[Self::Red, Self::Blue];

    /// The name in files and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl fmt::Display for Cable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Cable {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::parse("cable", Self::ALL, Self::name, text)
    }
}

/// What is printed on a tile. Its ports of one colour are joined to each other, and never to
/// those of the other colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Red from top to bottom.
    RedStraight,
    /// Blue from top to bottom.
    BlueStraight,
    /// Red from top to right.
    RedCorner,
    /// Blue from top to right.
    BlueCorner,
    /// Red at top, bottom and left.
    RedT,
    /// Blue at top, bottom and left.
    BlueT,
    /// Red from top to right, and blue from bottom to left.
    RbCorners,
    /// Red from top to bottom, and blue from left to right.
    RbCross,
}

impl Piece {
    /// Every piece.
    pub const ALL: &'static [Self] = &[
        Self::RedStraight,
        Self::BlueStraight,
        Self::RedCorner,
        Self::BlueCorner,
        Self::RedT,
        Self::BlueT,
        Self::RbCorners,
        Self::RbCross,
    ];

    /// The name in files and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RedStraight => "red-straight",
            Self::BlueStraight => "blue-straight",
            Self::RedCorner => "red-corner",
            Self::BlueCorner => "blue-corner",
            Self::RedT => "red-T",
            Self::BlueT => "blue-T",
            Self::RbCorners => "rb-corners",
            Self::RbCross => "rb-cross",
        }
    }

    /// The sides that have this cable at 0°.
    pub const fn ports(self, cable: Cable) -> Sides {
        use Cable::{Blue, Red};
        use Side::{Bottom, Left, Right, Top};
        match (self, cable) {
            (Self::RedStraight | Self::RbCross, Red) | (Self::BlueStraight, Blue) => {
                Sides::pair(Top, Bottom)
            }
            (Self::RedCorner | Self::RbCorners, Red) | (Self::BlueCorner, Blue) => {
                Sides::pair(Top, Right)
            }
            (Self::RedT, Red) | (Self::BlueT, Blue) => Sides::pair(Top, Bottom).with(Left),
            (Self::RbCorners, Blue) => Sides::pair(Bottom, Left),
            (Self::RbCross, Blue) => Sides::pair(Left, Right),
            _ => Sides::NONE,
        }
    }

    /// The rotations, a bit each, that put this cable on the side.
    pub(crate) fn rotations_with(self, cable: Cable, side: Side) -> u8 {
        let ports = self.ports(cable);
        let fitting = Rotation::ALL.iter().filter(|&&by| ports.turned(by).contains(side));
        fitting.fold(0, |set, by| set | 1 << by.quarters())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Piece {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::parse("piece", Self::ALL, Self::name, text)
    }
}

/// What a cell holds: a piece, turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tile {
    #[cfg_attr(feature = "serde", serde(rename = "pieceType"))]
    piece: Piece,
    #[cfg_attr(feature = "serde", serde(default))]
    rotation: Rotation,
}

impl Tile {
    /// The piece at that rotation.
    pub const fn new(piece: Piece, rotation: Rotation) -> Self {
        Self { piece, rotation }
    }

    /// The piece.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// How far it is turned.
    pub const fn rotation(self) -> Rotation {
        self.rotation
    }

    /// The sides that have this cable now.
    pub const fn ports(self, cable: Cable) -> Sides {
        self.piece.ports(cable).turned(self.rotation)
    }

    /// The cable that has a port on this side, if either has.
    pub fn cable_at(self, side: Side) -> Option<Cable> {
        Cable::ALL.iter().copied().find(|&cable| self.ports(cable).contains(side))
    }

    /// The same piece, turned further.
    #[must_use]
    pub fn turned(self, by: Rotation) -> Self {
        Self::new(self.piece, self.rotation + by)
    }
}
