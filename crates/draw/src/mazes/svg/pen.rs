//! Writes edges as short SVG path data.

use std::fmt::{self, Write};

use meikyuu_core::{Edge, Point};

use crate::svg::Number;

const NEARBY: f64 = 1e-6;

pub(super) fn is_same(a: Point, b: Point) -> bool {
    (a.x - b.x).abs() < NEARBY && (a.y - b.y).abs() < NEARBY
}

/// One edge in place of two, if the second carries straight on from the first.
pub(super) fn merged(first: Edge, second: Edge) -> Option<Edge> {
    let (from, joint, to) = (first.start(), first.end(), second.end());
    if !is_same(joint, second.start()) {
        return None;
    }
    match (first, second) {
        (Edge::Line { .. }, Edge::Line { .. }) => {
            let (x, y, next_x, next_y) =
                (joint.x - from.x, joint.y - from.y, to.x - joint.x, to.y - joint.y);
            let straight =
                (x * next_y - y * next_x).abs() < NEARBY && x * next_x + y * next_y > 0.0;
            straight.then_some(Edge::Line { from, to })
        }
        // Up to a quarter turn: rounded ends would move the centre of a longer arc too far.
        (Edge::Arc { radius, clockwise, .. }, Edge::Arc { clockwise: next, .. }) => {
            let short = from.x * to.x + from.y * to.y > 0.0;
            (clockwise == next && short).then_some(Edge::Arc { from, to, radius, clockwise })
        }
        _ => None,
    }
}

/// Remembers the first error of its writer, so that drawing needs no `?` at each edge.
pub(super) struct Pen<'a> {
    out: &'a mut dyn Write,
    at: Option<Point>,
    waiting: Option<Edge>,
    result: fmt::Result,
}

impl<'a> Pen<'a> {
    /// Writes a `path` element with these attributes and the edges that `draw` gives the pen.
    pub(super) fn path(
        out: &'a mut dyn Write,
        attributes: fmt::Arguments<'_>,
        draw: &mut dyn FnMut(&mut Pen<'_>),
    ) -> fmt::Result {
        write!(out, r#"<path {attributes} d=""#)?;
        let mut pen = Self { out, at: None, waiting: None, result: Ok(()) };
        draw(&mut pen);
        pen.flush();
        pen.result?;
        pen.out.write_str(r#""/>"#)
    }

    pub(super) fn edge(&mut self, edge: Edge) {
        let longer = self.waiting.and_then(|waiting| merged(waiting, edge));
        if longer.is_none() {
            self.flush();
        }
        self.waiting = longer.or(Some(edge));
    }

    pub(super) fn line(&mut self, from: Point, to: Point) {
        self.edge(Edge::Line { from, to });
    }

    /// With round caps, a dot. It has a little length, as some viewers skip a line of none.
    pub(super) fn dot(&mut self, at: Point) {
        self.line(at, Point::new(at.x + 0.001, at.y));
    }

    fn flush(&mut self) {
        if let Some(edge) = self.waiting.take() {
            self.result = self.result.and_then(|()| self.write(edge));
        }
    }

    fn write(&mut self, edge: Edge) -> fmt::Result {
        let (from, to) = (edge.start(), edge.end());
        if !self.at.replace(to).is_some_and(|at| is_same(at, from)) {
            write!(self.out, "M{} {}", Number(from.x), Number(from.y))?;
        }
        let (x, y) = (Number(to.x), Number(to.y));
        match edge {
            Edge::Arc { radius, clockwise, .. } => {
                write!(self.out, "A{0} {0} 0 0 {1} {x} {y}", Number(radius), u8::from(clockwise))
            }
            _ if (to.y - from.y).abs() < NEARBY => write!(self.out, "H{x}"),
            _ if (to.x - from.x).abs() < NEARBY => write!(self.out, "V{y}"),
            _ => write!(self.out, "L{x} {y}"),
        }
    }
}
