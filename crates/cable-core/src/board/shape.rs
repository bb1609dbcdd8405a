use super::piece::{Cable, Piece};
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
        use Shape::{Absent as A, Corner as C, Straight as S, Tee as T};
        [A, A, A, C, A, S, C, T, A, C, S, T, C, T, T, T][ports.index()]
    }

    /// The sides by which a cable that came in by `entered` can leave.
    pub(crate) const fn exits(self, entered: Side) -> Sides {
        static EXITS: [[Sides; 4]; 4] = {
            const fn exits(entered: Side) -> [Sides; 4] {
                let (ahead, others) = (entered.opposite(), Sides::EVERY.without(entered));
                [Sides::NONE, Sides::only(ahead), others.without(ahead), others]
            }
            [exits(Side::Top), exits(Side::Right), exits(Side::Bottom), exits(Side::Left)]
        };
        EXITS[entered as usize][self as usize]
    }
}
