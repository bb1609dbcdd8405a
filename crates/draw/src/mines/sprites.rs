//! The drawing of each face, defined once in a picture and placed on its cells.
//!
//! A sprite is 100 units to a cell, around the cell's middle. Clues are strokes, not text, so they
//! look the same without fonts and cannot be selected.

use core::fmt::{self, Write};

use jirai_core::Face;

use super::{Material, Pieces};
use crate::Theming;

const SQUARE: &str = "M-39-39H39V39H-39Z";
const HEXAGON: &str = "M0-45 39-22.5V22.5L0 45-39 22.5V-22.5Z";
const GRAIN: &str = "M-34-19C-12-25 8-12 34-18M-38 0C-16 6 14-6 38 1M-30 18C-8 13 10 24 32 17";
const QUESTION: &str = "M-12-13C-12-28 13-28 13-12C13-2 0-3 0 8M0 23v.1";
pub(super) const ZERO: &str = "M0-23C-19-23-19 23 0 23C19 23 19-23 0-23";
pub(super) const HORNS: &str = "M0-31V31M-31 0H31M-21-21 21 21M21-21-21 21";

pub(super) const CLUES: [&str; 8] = [
    "M-10-14 3-23V23",
    "M-13-12C-12-28 13-27 13-11C13 0-13 12-14 23H14",
    "M-12-16C-6-28 12-25 12-12C12-4 5-1-2-1C7-1 14 3 14 11C14 26-8 27-14 15",
    "M7 23V-23L-16 10H16",
    "M11-23H-9L-12-2C-2-9 14-6 14 9C14 26-7 27-13 17",
    "M9-22C-8-26-14-9-14 9A14 14 0 1 0 14 9A14 14 0 1 0-14 9",
    "M-14-23H14L-5 23",
    "M0-2A11.5 10.5 0 1 1 0-23A11.5 10.5 0 1 1 0-2A14 12.5 0 1 0 0 23A14 12.5 0 1 0 0-2",
];

const CLUE_PROPERTIES: [&str; 8] =
    ["jirai-1", "jirai-2", "jirai-3", "jirai-4", "jirai-5", "jirai-6", "jirai-7", "jirai-8"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Sprites {
    pub(super) material: Material,
    pub(super) pieces: Pieces,
    pub(super) theming: Theming,
    pub(super) hex: bool,
}

impl Sprites {
    /// The outline of a tile, which a stroke 14 wide rounds off and brings to its size.
    pub(super) const fn tile(self) -> &'static str {
        if self.hex { HEXAGON } else { SQUARE }
    }

    /// Ids say all that decides a drawing, so pictures in one page cannot take each other's.
    pub(super) fn id(self, face: Face) -> impl fmt::Display {
        let letter = match face {
            Face::Open(clue) => char::from(b'0' + clue),
            Face::Covered => 'c',
            Face::Flag => 'f',
            Face::Question => 'q',
            Face::Mine => 'm',
            Face::Exploded => 'x',
            Face::WrongFlag => 'w',
        };
        let look = [self.material as u8, self.pieces as u8, self.theming as u8, self.hex.into()];
        let look = look.iter().fold(0, |number, &digit| number * 10 + u32::from(digit));
        fmt::from_fn(move |f| write!(f, "jirai{look}{letter}"))
    }

    /// Defines every face, on the board or not: which ones are needed is no business of a page.
    pub(super) fn define(self, out: &mut dyn Write) -> fmt::Result {
        use Face::{Covered, Exploded, Flag, Mine, Open, Question, WrongFlag};
        out.write_str("<defs>")?;
        let marks = [Covered, Flag, Question, Mine, Exploded, WrongFlag];
        for face in marks.into_iter().chain((0..=8).map(Open)) {
            write!(out, r#"<g id="{}" transform="scale(.01)">"#, self.id(face))?;
            self.ground(out, face)?;
            self.piece(out, face)?;
            out.write_str("</g>")?;
        }
        out.write_str("</defs>")
    }

    fn ground(self, out: &mut dyn Write, face: Face) -> fmt::Result {
        let palette = self.material.palette();
        match face {
            Face::Open(_) | Face::Mine => self.slab(out, "jirai-open", palette.open, ""),
            Face::Exploded => self.slab(out, "jirai-exploded", "#f0564a", ""),
            Face::Covered | Face::Flag | Face::Question | Face::WrongFlag => {
                self.slab(out, "jirai-tile-edge", palette.tile_edge, "")?;
                let raised = r#" transform="matrix(.98 0 0 .93 0 -3.5)""#;
                self.slab(out, "jirai-tile", palette.tile, raised)?;
                if self.material != Material::Wood {
                    return Ok(());
                }
                let grain = self.theming.paint("jirai-tile-edge", palette.tile_edge);
                write!(out, r#"<path d="{GRAIN}" fill="none" stroke="{grain}" stroke-width="2" "#)?;
                out.write_str(r#"opacity=".35"/>"#)
            }
        }
    }

    fn slab(
        self,
        out: &mut dyn Write,
        name: &'static str,
        colour: &str,
        more: &str,
    ) -> fmt::Result {
        let (tile, paint) = (self.tile(), self.theming.paint(name, colour));
        write!(out, r#"<path d="{tile}" fill="{paint}" stroke="{paint}" stroke-width="14"{more}/>"#)
    }

    fn piece(self, out: &mut dyn Write, face: Face) -> fmt::Result {
        let palette = self.material.palette();
        match face {
            Face::Covered | Face::Open(0) => Ok(()),
            Face::Open(clue) => {
                let index = usize::from(clue - 1);
                self.line(out, CLUES[index], CLUE_PROPERTIES[index], palette.clues[index], 9)
            }
            Face::Question => self.line(out, QUESTION, "jirai-ink", palette.ink, 9),
            Face::Flag => self.marker(out),
            Face::Mine | Face::Exploded => self.mine(out),
            Face::WrongFlag => {
                out.write_str(r#"<g opacity=".55">"#)?;
                self.marker(out)?;
                out.write_str("</g>")?;
                self.line(out, "M-24-27 24 21M24-27-24 21", "jirai-ink", palette.ink, 8)
            }
        }
    }

    fn line(
        self,
        out: &mut dyn Write,
        path: &str,
        name: &'static str,
        colour: &str,
        width: u8,
    ) -> fmt::Result {
        let paint = self.theming.paint(name, colour);
        write!(out, r#"<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"/>"#)
    }

    fn marker(self, out: &mut dyn Write) -> fmt::Result {
        let palette = self.material.palette();
        let paint = |colour| self.theming.paint("jirai-flag", colour);
        match self.pieces {
            Pieces::Flags => {
                write!(out, r#"<path d="M-11-32 27-16-11 1Z" fill="{}"/>"#, paint(palette.flag))?;
                self.line(out, "M-12-30V23M-22 23H2", "jirai-ink", palette.ink, 6)
            }
            Pieces::Stones => write!(
                out,
                r##"<circle cx="1" r="28" opacity=".3"/><circle cy="-4" r="27" fill="{}" stroke="#6d6a63" stroke-width="2"/>"##,
                paint("#fcfcf9")
            ),
            Pieces::Flowers => {
                let dark = self.material == Material::Slate;
                let leaf = paint(if dark { "#9be08f" } else { "#27702f" });
                write!(
                    out,
                    r#"<path d="M0 24V-2M0 4C-18 6-27-5-27-18C-11-19 0-11 0 4M0-4C0-20 10-29 27-28C27-13 18-3 0-4" fill="{leaf}" stroke="{leaf}" stroke-width="5"/>"#
                )
            }
        }
    }

    fn mine(self, out: &mut dyn Write) -> fmt::Result {
        let ink = self.material.palette().ink;
        let paint = |colour| self.theming.paint("jirai-mine", colour);
        match self.pieces {
            Pieces::Flags => {
                self.line(out, HORNS, "jirai-mine", ink, 7)?;
                write!(out, r#"<circle r="22" fill="{}"/>"#, paint(ink))?;
                out.write_str(r##"<circle cx="-7" cy="-7" r="5" fill="#aaa"/>"##)
            }
            Pieces::Stones => write!(
                out,
                r##"<circle r="29" fill="{}" stroke="#b4bcc7" stroke-width="{rim}"/><path d="M-18-6A19 19 0 0 1-6-18" fill="none" stroke="#b4bcc7" stroke-width="5"/>"##,
                paint("#111316"),
                rim = if self.material == Material::Slate { 5 } else { 1 },
            ),
            Pieces::Flowers => {
                write!(
                    out,
                    r##"<g fill="{}" stroke="#a3305f" stroke-width="2">"##,
                    paint("#f7a8c4")
                )?;
                for turn in (0..360).step_by(72) {
                    write!(
                        out,
                        r#"<ellipse cy="-18" rx="12" ry="15" transform="rotate({turn})"/>"#
                    )?;
                }
                out.write_str(r##"<circle r="9" fill="#ffd34d"/></g>"##)
            }
        }
    }
}
