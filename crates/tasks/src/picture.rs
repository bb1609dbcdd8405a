//! A question as one picture.

use crate::question::Question;
use crate::text::put;

/// In pixels.
const CELL: f64 = 40.0;
const MARGIN: f64 = 24.0;
const LINE: f64 = 22.0;
const TEXT_WIDTH: f64 = 760.0;
/// So many of the font's usual letters fit that width.
const LINE_LETTERS: usize = 84;
/// In cells, on each side of a board: room for its rulers, and for what sticks out of it.
const BORDER: f64 = 1.3;

/// A board, in units of a cell.
pub(crate) struct Drawing {
    legend: &'static str,
    marks: String,
    /// The bottom right corner of the last cell.
    corner: (f64, f64),
}

impl Drawing {
    /// Rulers alone. `middle` takes a row and a column from 0.
    pub(crate) fn ruled(
        legend: &'static str,
        (rows, columns): (u32, u32),
        middle: impl Fn(u32, u32) -> (f64, f64),
    ) -> Self {
        let (right, bottom) = middle(rows - 1, columns - 1);
        let corner = (right + 0.5, bottom + 0.5);
        let mut drawing = Self { legend, marks: String::new(), corner };
        let away = BORDER + 0.2;
        for (column, (x, y)) in (0..columns).map(|column| (column, middle(0, column))) {
            drawing.label((x, y - away), 0.4, "#444", column + 1);
        }
        for (row, (x, y)) in (0..rows).map(|row| (row, middle(row, 0))) {
            drawing.label((x - away, y), 0.4, "#444", row + 1);
        }
        drawing
    }

    pub(crate) fn of_squares(legend: &'static str, size: (u32, u32)) -> Self {
        Self::ruled(legend, size, |row, column| (f64::from(column) + 0.5, f64::from(row) + 0.5))
    }

    pub(crate) fn add(&mut self, marks: std::fmt::Arguments<'_>) {
        put!(&mut self.marks, "{marks}");
    }

    /// Adds what is inside a picture whose units are cells too.
    pub(crate) fn embed(&mut self, svg: &str) {
        let inside = svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
        self.marks.push_str(inside.map_or("", |(inside, _)| inside));
    }

    pub(crate) fn label(&mut self, (x, y): (f64, f64), size: f64, fill: &str, text: impl ToString) {
        let (scale, text) = (size / 16.0, text.to_string());
        self.add(format_args!(
            r#"<text transform="translate({x} {y}) scale({scale})" y="6" fill="{fill}" text-anchor="middle">{text}</text>"#
        ));
    }
}

pub(crate) fn page(question: &Question, drawing: Option<&Drawing>) -> String {
    let (body, top) = (&mut String::new(), &mut { MARGIN });
    let mut width = TEXT_WIDTH;
    paragraph(body, top, &question.rules);
    if let Some(Drawing { legend, marks, corner: (right, bottom) }) = drawing {
        paragraph(body, top, legend);
        let (x, y) = (MARGIN + BORDER * CELL, *top + BORDER * CELL);
        put!(body, r#"<g transform="translate({x} {y}) scale({CELL})">{marks}</g>"#);
        *top += (bottom + 2.0 * BORDER) * CELL;
        width = width.max((right + 2.0 * BORDER) * CELL);
    } else {
        paragraph(body, top, question.legend);
        paragraph(body, top, question.board.trim_end());
    }
    paragraph(body, top, &question.closing());
    let (width, height) = ((width + 2.0 * MARGIN).ceil(), top.ceil());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="16"><rect width="{width}" height="{height}" fill="#fff"/>{body}</svg>"##
    )
}

fn paragraph(body: &mut String, top: &mut f64, text: &str) {
    for line in textwrap::wrap(text, LINE_LETTERS) {
        *top += LINE;
        let line = line.replace('&', "&amp;").replace('<', "&lt;");
        put!(body, r#"<text x="{MARGIN}" y="{top}">{line}</text>"#);
    }
    *top += LINE;
}
