use super::piece::{Cable, Piece};
use super::rotation::Rotation;
use super::side::{Side, Sides};

/// What a tile can do with one cable if it may be turned at will.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    #[default]
    Absent,
    Straight,
    Corner,
    Tee,
}

impl Shape {
    pub(crate) fn of(piece: Piece, cable: Cable) -> Self {
        Self::joining(piece.ports(cable))
    }

    pub(crate) fn joining(ports: Sides) -> Self {
        match ports.len() {
            0 | 1 => Self::Absent,
            2 if ports == ports.turned(Rotation::Half) => Self::Straight,
            2 => Self::Corner,
            _ => Self::Tee,
        }
    }

    /// The sides by which a cable that came in by `entered` can leave.
    pub(crate) fn exits(self, entered: Side) -> Sides {
        match self {
            Self::Absent => Sides::NONE,
            Self::Straight => Sides::only(entered.opposite()),
            Self::Corner => Sides::EVERY.without(entered).without(entered.opposite()),
            Self::Tee => Sides::EVERY.without(entered),
        }
    }
}
