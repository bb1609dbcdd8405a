use core::fmt::{self, Write};

use jirai_core::{Board, Cell, Face, Grid, Hint, Odds, Point};

use super::palette::heat;
use super::sprites::{Sprites, ZERO};
use super::{BoardModel, Marks, Material, Percent, Pieces, Role, Scene};
use crate::picture::picture;
use crate::svg::{Number, Root};
use crate::{Language, Theming};

/// Around the cells, in cells: room for the tray.
const MARGIN: f64 = 0.3;
const PIXELS_PER_CELL: f64 = 32.0;

/// A board as SVG, in the units of [`Board::middle`].
///
/// Each cell is one element with a `data-cell` attribute. After a move, replace those that changed
/// with [`cell`](Self::cell). A covered cell's element tells nothing of what lies under it.
///
/// With [`Theming::Css`] the colours come from these custom properties: `--jirai-tray`, `-tile`,
/// `-tile-edge`, `-open`, `-ink`, `-flag`, `-mine`, `-exploded`, the clues `--jirai-1` to
/// `--jirai-8`, and a hint's `--jirai-hint-safe`, `-hint-mine`, `-hint-clue`, `-hint-named` and
/// `-hint-best`.
#[derive(Clone, Debug)]
pub struct MinesSvg<'a> {
    model: BoardModel<'a>,
    material: Material,
    theming: Theming,
}

picture!(MinesSvg<'_>);

impl<'a> MinesSvg<'a> {
    /// A standalone picture in ivory, with flags.
    pub fn new(scene: impl Into<Scene<'a>>) -> Self {
        let (material, theming) = Default::default();
        Self { model: BoardModel::new(scene), material, theming }
    }

    /// Sets what the board is made of.
    #[must_use]
    pub fn with_material(self, material: Material) -> Self {
        Self { material, ..self }
    }

    /// Sets what marks and mines look like.
    #[must_use]
    pub fn with_pieces(self, pieces: Pieces) -> Self {
        Self { model: self.model.with_pieces(pieces), ..self }
    }

    /// Sets the language of the picture's label.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { model: self.model.with_language(language), ..self }
    }

    /// Sets where the colours come from.
    #[must_use]
    pub fn with_theming(self, theming: Theming) -> Self {
        Self { theming, ..self }
    }

    /// Ticks the cells that a hint proves safe, warns of its mines and rings its clues. The cells that
    /// its words name by letters show those letters.
    #[must_use]
    pub fn with_hint(self, hint: &'a Hint) -> Self {
        self.with_marks(hint.into())
    }

    /// The same, from the hint's parts.
    #[doc(hidden)]
    #[must_use]
    pub fn with_marks(self, marks: Marks<'a>) -> Self {
        Self { model: self.model.with_marks(marks), ..self }
    }

    /// Marks the cell to open with a target.
    #[must_use]
    pub fn with_best(self, cell: Cell) -> Self {
        Self { model: self.model.with_best(cell), ..self }
    }

    /// Lays a heat map with percentages over the covered cells.
    #[must_use]
    pub fn with_odds(self, odds: &'a Odds) -> Self {
        Self { model: self.model.with_odds(odds), ..self }
    }

    /// One cell's element, just as the whole picture has it; nothing for a cell that is not there.
    pub fn cell(&self, cell: Cell) -> impl fmt::Display {
        fmt::from_fn(move |f| self.draw_cell(f, cell))
    }

    fn board(&self) -> &Board {
        self.model.scene.board()
    }

    fn sprites(&self) -> Sprites {
        let Self { material, theming, .. } = *self;
        let hex = self.board().grid() == Grid::Hex;
        Sprites { material, pieces: self.model.pieces, theming, hex }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let bounds = self.model.bounds();
        let (left, top) = (bounds.min.x - MARGIN, bounds.min.y - MARGIN);
        let root = Root {
            class: "jirai",
            view_box: [left, top, bounds.width() + 2.0 * MARGIN, bounds.height() + 2.0 * MARGIN],
            pixels_per_cell: PIXELS_PER_CELL,
            label: &self.model.label(),
            language: self.model.language,
            theming: self.theming,
        };
        write!(out, "{root}")?;
        self.sprites().define(out)?;
        out.write_str(r#"<g xmlns:xlink="http://www.w3.org/1999/xlink" "#)?;
        out.write_str(r#"stroke-linecap="round" stroke-linejoin="round" "#)?;
        out.write_str(r#"font-family="sans-serif" font-weight="bold" text-anchor="middle">"#)?;
        self.draw_tray(out)?;
        self.board().cells().try_for_each(|cell| self.draw_cell(out, cell))?;
        out.write_str("</g></svg>")
    }

    /// A thick stroke around each unbroken run of a row, so that the tray follows any shape.
    fn draw_tray(&self, out: &mut dyn Write) -> fmt::Result {
        let (board, palette) = (self.board(), self.material.palette());
        let tray = self.theming.paint("jirai-tray", palette.tray);
        write!(out, r#"<path fill="{tray}" stroke="{tray}" stroke-width=".5" d=""#)?;
        for row in 0..board.height() {
            let mut cells = (0..=board.width()).map(|col| board.cell(row, col));
            while let Some(first) = cells.find_map(|cell| cell) {
                let last = cells.by_ref().map_while(|cell| cell).last().unwrap_or(first);
                self.draw_run(out, first, last)?;
            }
        }
        out.write_str(r#""/>"#)?;
        if board.grid() != Grid::Wrap || !board.is_rectangle() {
            return Ok(());
        }
        // Stitches show that the edges are joined.
        let (width, height) = (board.width(), board.height());
        let thread = self.theming.paint("jirai-tile-edge", palette.tile_edge);
        write!(
            out,
            r#"<path d="M0-.12H{width}M0 {height}.12H{width}M-.12 0V{height}M{width}.12 0V{height}" "#
        )?;
        write!(
            out,
            r#"stroke="{thread}" stroke-width=".07" stroke-dasharray=".3 .2" stroke-dashoffset=".4"/>"#
        )
    }

    /// The right half of the last cell's outline, then the left half of the first cell's. It ends
    /// on its first corner instead of closing, as some viewers do not round a closing corner.
    fn draw_run(&self, out: &mut dyn Write, first: Cell, last: Cell) -> fmt::Result {
        let (right, left) = if self.sprites().hex { (0..4, 3..7) } else { (1..3, 3..5) };
        let mut command = 'M';
        for (cell, corners) in
            [(last, right.clone()), (first, left), (last, right.start..right.start + 1)]
        {
            let outline = self.board().outline(cell).cycle();
            for Point { x, y } in outline.skip(corners.start).take(corners.len()) {
                write!(out, "{command}{} {}", Number(x), Number(y))?;
                command = ' ';
            }
        }
        Ok(())
    }

    fn draw_cell(&self, out: &mut dyn Write, cell: Cell) -> fmt::Result {
        let Some((face, middle)) = self.model.scene.face(cell).zip(self.board().middle(cell))
        else {
            return Ok(());
        };
        let (id, x, y) = (self.sprites().id(face), Number(middle.x), Number(middle.y));
        let (role, chance) = (self.model.advice.role(cell), self.model.advice.chance(cell));
        // Inkscape 1.2 follows only the older form of a link.
        let href = if self.theming == Theming::Css { "href" } else { "xlink:href" };
        let (letter, is_zero) =
            (self.model.advice.letter(cell), self.model.scene.is_written_zero(cell));
        if role.is_none() && chance.is_none() && !is_zero {
            return write!(out, r##"<use data-cell="{cell}" {href}="#{id}" x="{x}" y="{y}"/>"##);
        }
        write!(out, r##"<g data-cell="{cell}"><use {href}="#{id}" x="{x}" y="{y}"/>"##)?;
        write!(out, r#"<g transform="matrix(.01 0 0 .01 {x} {y})">"#)?;
        if is_zero {
            let ink = self.theming.paint("jirai-ink", self.material.palette().ink);
            write!(out, r#"<path d="{ZERO}" fill="none" stroke="{ink}" stroke-width="10"/>"#)?;
        }
        if let Some(chance) = chance.filter(|_| letter.is_none()) {
            self.draw_chance(out, chance, face)?;
        }
        if let Some(role) = role {
            self.draw_role(out, role, face == Face::Covered && chance.is_none(), letter)?;
        }
        out.write_str("</g></g>")
    }

    fn draw_chance(&self, out: &mut dyn Write, chance: f64, face: Face) -> fmt::Result {
        let percent = Percent::new(chance).number();
        let ([red, green, blue], ink) = match percent {
            0 => ([0x8f, 0xe0, 0xa8], "#111"),
            100 => ([0x9c, 0x1c, 0x24], "#fff"),
            _ => (heat(chance), "#111"),
        };
        let fill = format_args!("#{red:02x}{green:02x}{blue:02x}");
        let tile = self.sprites().tile();
        write!(out, r#"<path d="{tile}" fill="{fill}" stroke="{fill}" stroke-width="14"/>"#)?;
        if face == Face::Flag {
            write!(out, r#"<path d="M-6-39 12-31-6-23Z" fill="{ink}"/>"#)?;
        }
        write!(out, r#"<text y="14" font-size="38" fill="{ink}">{percent}</text>"#)
    }

    /// A ring; on a bare tile also a sign, so that colour is not the only difference. A letter
    /// takes the place of the sign, and of whatever is on the tile.
    fn draw_role(
        &self,
        out: &mut dyn Write,
        role: Role,
        bare: bool,
        letter: Option<char>,
    ) -> fmt::Result {
        let (property, colour, sign) = match role {
            Role::Safe => ("jirai-hint-safe", "#14863e", "M-19 1-6 15 20-16"),
            Role::Mine => ("jirai-hint-mine", "#d3261f", "M0-23V5M0 22v.1"),
            Role::Clue => ("jirai-hint-clue", "#e89b00", ""),
            Role::Named => ("jirai-hint-named", "#5d5a8c", ""),
            Role::Best => ("jirai-hint-best", "#1f62c9", "M0-19a19 19 0 1 0 .1 0ZM0 0v.1"),
        };
        let (tile, paint) = (self.sprites().tile(), self.theming.paint(property, colour));
        let opacity = if bare || letter.is_some() { "1" } else { ".2" };
        write!(out, r#"<path d="{tile}" fill="{paint}" fill-opacity="{opacity}" "#)?;
        write!(out, r#"stroke="{paint}" stroke-width="12"/>"#)?;
        if let Some(letter) = letter {
            write!(out, r##"<text y="22" font-size="62" fill="#fff">{letter}</text>"##)?;
        } else if bare {
            write!(out, r##"<path d="{sign}" fill="none" stroke="#fff" stroke-width="10"/>"##)?;
        }
        Ok(())
    }
}
