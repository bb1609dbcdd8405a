//! The shapes that both SVG looks are drawn with.

use std::fmt;

use cable_core::{Cable, End, Piece};

use super::scene::{Plug, Scene};
use crate::svg::Number;

/// An endpoint's mark, pointing up.
pub(super) const ARROW: &str = "M0-.23L.24 .03H.11V.23H-.11V.03H-.24z";
/// Between the marks of endpoints that share an edge.
const PLUG_SPACING: f64 = 0.24;

/// The path of a cable on an unturned tile that is one unit wide, with its middle at the origin.
pub(super) fn cable_outline(piece: Piece, cable: Cable) -> Option<&'static str> {
    Some(match (piece, cable) {
        _ if piece.ports(cable).is_empty() => return None,
        (Piece::RbCorners, Cable::Blue) => "M0 .5A.5 .5 0 0 0-.5 0",
        (Piece::RbCross, Cable::Blue) => "M-.5 0H.5",
        (Piece::RedCorner | Piece::BlueCorner | Piece::RbCorners, _) => "M0-.5A.5 .5 0 0 0 .5 0",
        (Piece::RedT | Piece::BlueT, _) => "M0-.5V.5M-.5 0H0",
        _ => "M0-.5V.5",
    })
}

/// Where an [`ARROW`] goes: outside the board, or small and astride an inner edge. It points the
/// way that the current flows, and is displayed as a `transform`.
pub(super) struct Placement {
    plug: Plug,
    along: f64,
    outward: &'static str,
    pub(super) scale: f64,
}

impl Scene<'_> {
    pub(super) fn placed_plugs(&self) -> impl Iterator<Item = (Plug, Placement)> {
        let plugs = self.plugs();
        plugs.into_iter().enumerate().map(move |(index, plug)| {
            let faces_it = |other: &Plug| {
                plug.facing == Some(other.at.cell()) && other.facing == Some(plug.at.cell())
            };
            let sharing = |plugs: &[Plug]| {
                plugs.iter().filter(|other| other.at == plug.at || faces_it(other)).count() as f64
            };
            let slot = sharing(&plugs[..index]) - (sharing(&plugs) - 1.0) / 2.0;
            // The two cells of an edge see it from opposite sides.
            let along = slot * PLUG_SPACING * if plug.at.side() as u8 >= 2 { -1.0 } else { 1.0 };
            let (outward, scale) = match plug.facing {
                None if sharing(&plugs) < 2.0 => ("-.73", 1.0),
                None => ("-.66", 0.6),
                Some(_) => ("-.5", 0.6),
            };
            (plug, Placement { plug, along, outward, scale })
        })
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { plug: Plug { at, end, .. }, outward, .. } = *self;
        let (along, scale) = (Number(self.along), Number(self.scale));
        let flip = if end == End::Entry { 180 } else { 0 };
        write!(f, "translate({}.5 {}.5)", at.cell().col() - 1, at.cell().row() - 1)?;
        write!(f, " rotate({}) translate({along} {outward})", 90 * at.side() as u16)?;
        write!(f, " rotate({flip}) scale({scale})")
    }
}
