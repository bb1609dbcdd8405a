//! All that lies over a maze's walls: solution, line, hint, start, goal and keys.

use std::fmt::{self, Display, Write};

use meikyuu_core::{Cell, Contour, Maze, MazeGame, MazeStatus, Tiling};

use super::figure::write_picture;
use super::frame::{Paints, Settings};
use super::glyphs::{self, Glyph, Sign};
use super::pen::Pen;
use super::weave;
use crate::mazes::route::{self, Answer, Doorway};
use crate::svg::Number;

/// A sign gets a halo once it is less than this share of the maze's width, or it would be lost.
const HALO_SHARE: f64 = 0.022;
const SMALLEST_HALO: f64 = 0.9;
/// The halo of an end has its sign's shape, and so is larger than the disc round a key.
const END_HALO: f64 = 1.6;
const INKED_HALO: &str = "#bbbbbb";

pub(super) struct Overlay<'a> {
    maze: &'a Maze,
    game: Option<&'a MazeGame>,
    settings: &'a Settings<'a>,
    paints: Paints<'a>,
    goal: Glyph,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        game: Option<&'a MazeGame>,
        settings: &'a Settings<'a>,
        goal: Glyph,
    ) -> Self {
        Self { maze, game, settings, paints: settings.paints(), goal }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> fmt::Result {
        let solved = self.is_solved();
        write!(
            out,
            r#"<g class="meikyuu-play" data-solved="{solved}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        if self.settings.solution {
            self.write_solution(out)?;
        }
        if !self.line().is_empty() {
            self.write_line(out)?;
        }
        self.write_signs(out)?;
        if self.settings.hint {
            self.write_hint(out)?;
        }
        out.write_str("</g>")
    }

    fn is_solved(&self) -> bool {
        self.game.is_some_and(|game| game.status() == MazeStatus::Solved)
    }

    fn line(&self) -> &[Cell] {
        self.game.map_or(&[], MazeGame::line)
    }

    fn line_width(&self, share: f64) -> Number {
        let look = &self.settings.look;
        Number((look.line_width() * share).max(if look.is_ink() { look.wall_width() } else { 0.0 }))
    }

    /// The radius of a sign that stays clear of the walls.
    fn room(&self) -> f64 {
        let triangles = self.maze.grid().tiling() == Some(Tiling::Triangle);
        let to_wall = if triangles { 0.3 } else { 0.47 };
        let to_wall = if weave::is_woven(self.maze) { weave::HALF_WIDTH } else { to_wall };
        (to_wall - self.settings.look.wall_width() / 2.0).max(0.2)
    }

    /// Draws a line from the start, in through the entrance and, if it is `whole`, out of the exit.
    fn draw_way(&self, pen: &mut Pen<'_>, cells: &[Cell], whole: bool) {
        let doorway = |door| Doorway::of(self.maze.grid(), door);
        if let Some(door) = doorway(self.maze.entrance()) {
            pen.line(door.sill, door.inside);
        }
        route::trace(self.maze, cells, &mut |edge| pen.edge(edge));
        if let Some(door) = doorway(self.maze.exit()).filter(|_| whole) {
            pen.line(door.inside, door.sill);
        }
    }

    fn write_solution(&self, out: &mut dyn Write) -> fmt::Result {
        // Under a player's line it steps back, so that the two can be told apart.
        let opacity = if self.line().is_empty() { "1" } else { "0.35" };
        write!(
            out,
            r#"<g class="meikyuu-solution" stroke="{}" opacity="{opacity}">"#,
            self.paints.trail
        )?;
        let answer = Answer::of(self.maze);
        Pen::path(out, format_args!(r#"stroke-width="{}""#, self.line_width(1.0)), &mut |pen| {
            self.draw_way(pen, &answer.way, true);
        })?;
        if !self.maze.keys().is_empty() {
            let width = self.line_width(0.4);
            let stroke = format_args!(r#"class="meikyuu-detours" stroke-width="{width}""#);
            Pen::path(out, stroke, &mut |pen| answer.trace_detours(&mut |edge| pen.edge(edge)))?;
        }
        out.write_str("</g>")
    }

    fn write_line(&self, out: &mut dyn Write) -> fmt::Result {
        let (trail, width, solved) = (self.paints.trail, self.line_width(1.0), self.is_solved());
        let draw = &mut |pen: &mut Pen<'_>| self.draw_way(pen, self.line(), solved);
        if solved {
            let width = Number(self.room() * 2.0);
            let glow = format_args!(
                r#"class="meikyuu-glow" stroke="{trail}" stroke-width="{width}" opacity="0.3""#
            );
            Pen::path(out, glow, draw)?;
        }
        let stroke =
            format_args!(r#"class="meikyuu-line" stroke="{trail}" stroke-width="{width}""#);
        Pen::path(out, stroke, draw)?;
        let end = format_args!(r#"class="meikyuu-end""#);
        let radius = self.room() * if solved { 1.0 } else { 0.72 };
        self.write_sign(out, self.line()[self.line().len() - 1], glyphs::DISC, radius, &trail, end)
    }

    fn write_signs(&self, out: &mut dyn Write) -> fmt::Result {
        let Paints { trail, goal, key, floor, .. } = &self.paints;
        let (room, start) = (self.room(), self.maze.start());
        // In ink the arrow at a door is sign enough, and the cell is left to the pencil.
        let ink = self.settings.look.is_ink();
        let scenery = self.settings.scenery_of(self.maze);
        let pictured = |cell: Cell, picture: &Contour, out: &mut dyn Write| {
            let at = self.maze.grid().middle(cell).unwrap_or_default();
            self.write_halo(out, cell, goal)?;
            write_picture(out, picture, at, 1.9 * room, &self.paints.wall)
        };
        if let (Some(picture), None) = (&scenery.start, self.maze.entrance()) {
            pictured(start, picture, out)?;
        } else if !ink || self.maze.entrance().is_none() {
            self.write_halo(out, start, trail)?;
            let eye = format_args!(r#"class="meikyuu-eye""#);
            self.write_sign(out, start, glyphs::DISC, room / 2.0, floor, eye)?;
            let class = format_args!(r#"class="meikyuu-start""#);
            self.write_sign(
                out,
                start,
                glyphs::START,
                room,
                if ink { goal } else { trail },
                class,
            )?;
        }
        if let (Some(picture), None) = (&scenery.goal, self.maze.exit()) {
            pictured(self.maze.goal(), picture, out)?;
        } else if !ink || self.maze.exit().is_none() || self.goal == glyphs::KEY {
            self.write_halo(out, self.maze.goal(), goal)?;
            let class = format_args!(r#"class="meikyuu-goal""#);
            self.write_sign(out, self.maze.goal(), self.goal, room, goal, class)?;
        }
        for &cell in self.maze.keys() {
            let collected = self.game.is_some_and(|game| game.collected().contains(&cell));
            if !collected {
                self.write_halo(out, cell, key)?;
            }
            let opacity = if collected { "0.3" } else { "1" };
            let attributes = format_args!(
                r#"class="meikyuu-key" data-cell="{cell}" data-collected="{collected}" opacity="{opacity}""#
            );
            self.write_sign(out, cell, glyphs::KEY, room, key, attributes)?;
        }
        Ok(())
    }

    /// The shape and radius of the halo round a cell's sign.
    fn halo(&self, cell: Cell) -> Option<(Glyph, f64)> {
        let bounds = self.maze.grid().bounds();
        let radius = libm::sqrt(bounds.width() * bounds.height()) * HALO_SHARE;
        (radius >= SMALLEST_HALO).then(|| match () {
            () if cell == self.maze.start() => (glyphs::START, END_HALO * radius),
            () if cell == self.maze.goal() && self.goal == glyphs::STAR => {
                (self.goal.without_rim(), END_HALO * radius)
            }
            () => (glyphs::DISC, radius),
        })
    }

    /// Ink has no transparency, so its halos go under the walls.
    pub(super) fn write_inked_halos(&self, out: &mut dyn Write) -> fmt::Result {
        let ends =
            [(self.maze.start(), self.maze.entrance()), (self.maze.goal(), self.maze.exit())];
        let marked = ends.into_iter().filter(|(_, door)| door.is_none()).map(|(cell, _)| cell);
        for cell in marked.chain(self.maze.keys().iter().copied()) {
            if let Some((glyph, radius)) = self.halo(cell).filter(|_| self.settings.look.is_ink()) {
                let class = format_args!(r#"class="meikyuu-halo""#);
                self.write_sign(out, cell, glyph, radius, &INKED_HALO, class)?;
            }
        }
        Ok(())
    }

    fn write_halo(&self, out: &mut dyn Write, cell: Cell, paint: &dyn Display) -> fmt::Result {
        let Some((glyph, radius)) = self.halo(cell).filter(|_| !self.settings.look.is_ink()) else {
            return Ok(());
        };
        let attributes = format_args!(r#"class="meikyuu-halo" opacity="0.35""#);
        self.write_sign(out, cell, glyph, radius, paint, attributes)
    }

    fn write_sign(
        &self,
        out: &mut dyn Write,
        cell: Cell,
        glyph: Glyph,
        radius: f64,
        fill: &dyn Display,
        attributes: fmt::Arguments<'_>,
    ) -> fmt::Result {
        let Some(at) = self.maze.grid().middle(cell) else { return Ok(()) };
        let glyph = if self.settings.look.is_ink() { glyph.without_rim() } else { glyph };
        Sign { glyph, at, radius, fill, behind: &self.paints.floor }.write(out, attributes)
    }

    /// Dots along the line as far back as it must go, then on through the next cells, to a ring.
    fn write_hint(&self, out: &mut dyn Write) -> fmt::Result {
        let Some(hint) = self.game.and_then(MazeGame::hint) else { return Ok(()) };
        let line = self.line();
        let back = &line[line.len().saturating_sub(hint.back as usize + 1)..];
        let onward: Vec<Cell> = back.first().into_iter().chain(&hint.cells).copied().collect();
        write!(out, r#"<g class="meikyuu-hint" stroke="{}">"#, self.paints.hint)?;
        for (cells, share, dashes) in [(back, 0.35, "0.12 0.22"), (&onward, 0.62, "0.001 0.333")] {
            if cells.len() > 1 {
                let width = self.line_width(share);
                let stroke = format_args!(r#"stroke-width="{width}" stroke-dasharray="{dashes}""#);
                Pen::path(out, stroke, &mut |pen| {
                    route::trace(self.maze, cells, &mut |edge| pen.edge(edge));
                })?;
            }
        }
        if let Some(at) = onward.last().and_then(|&cell| self.maze.grid().middle(cell)) {
            let [x, y, radius] = [at.x, at.y, self.room() * 0.9].map(Number);
            write!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" stroke-width="0.08"/>"#)?;
        }
        out.write_str("</g>")
    }
}
