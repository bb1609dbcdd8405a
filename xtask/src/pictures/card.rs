//! Sets pictures side by side with captions, on a card that reads on a light page and a dark one.

use anyhow::{Context, Result};

/// A wider card would be shrunk too far to fit a page.
const WIDEST: f64 = 1060.0;
const GAP: f64 = 14.0;
const CAPTION: f64 = 20.0;

pub(super) struct Panel {
    caption: String,
    view_box: String,
    /// Its width over its height.
    aspect: f64,
    body: String,
}

impl Panel {
    pub(super) fn new(caption: &str, svg: &str) -> Result<Self> {
        let parse = || {
            let (tag, body) = svg.split_once("<svg")?.1.split_once('>')?;
            let view_box = tag.split_once("viewBox=\"")?.1.split_once('"')?.0;
            let mut size = view_box.split(' ').skip(2).map(|number| number.parse::<f64>().ok());
            Some(Self {
                caption: caption.replace('&', "&amp;").replace('<', "&lt;"),
                view_box: view_box.to_owned(),
                aspect: size.next()?? / size.next()??,
                body: body.rsplit_once("</svg>")?.0.to_owned(),
            })
        };
        parse().with_context(|| format!("the picture {caption:?} is no SVG with a viewBox"))
    }

    pub(super) fn on_white(mut self) -> Self {
        self.body.insert_str(0, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
        self
    }

    /// Its body, with ids that no panel at another `place` has.
    fn body_at(&self, place: usize) -> String {
        let prefixed = |body: String, start| body.replace(start, &format!("{start}p{place}-"));
        [" id=\"", "href=\"#", "url(#"].into_iter().fold(self.body.clone(), prefixed)
    }
}

/// The SVG of `panels`, each `height` high, in as many centred rows as they need.
pub(super) fn of(panels: &[Panel], height: f64) -> String {
    let width_of = |panel: &Panel| (panel.aspect * height).round();
    let row_width = |row: &[&Panel]| row.iter().map(|&it| width_of(it) + GAP).sum::<f64>() + GAP;
    let mut rows: Vec<Vec<&Panel>> = Vec::new();
    for panel in panels {
        match rows.last_mut() {
            Some(row) if row_width(row) + width_of(panel) + GAP <= WIDEST => row.push(panel),
            _ => rows.push(vec![panel]),
        }
    }
    let card_width = rows.iter().map(|row| row_width(row)).fold(0.0, f64::max);

    let (mut content, mut y, mut place) = (String::new(), GAP, 0);
    for row in &rows {
        let mut x = (card_width - row_width(row)) / 2.0 + GAP;
        for &panel in row {
            let (Panel { caption, view_box, .. }, width) = (panel, width_of(panel));
            let (body, middle, base) =
                (panel.body_at(place), x + width / 2.0, y + height + CAPTION);
            content += &format!(
                "<svg x='{x}' y='{y}' width='{width}' height='{height}' viewBox='{view_box}'>{body}</svg>\n\
                 <text x='{middle}' y='{base}' text-anchor='middle' font-family='sans-serif' \
                 font-size='15' fill='#3b362c'>{caption}</text>\n"
            );
            x += width + GAP;
            place += 1;
        }
        y += height + CAPTION + GAP;
    }
    format!(
        "<!-- Written by `cargo xtask pictures`. -->\n\
         <svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' \
         width='{card_width}' height='{y}' viewBox='0 0 {card_width} {y}'>\n\
         <rect width='100%' height='100%' rx='12' fill='#f3eee2'/>\n{content}</svg>\n"
    )
}
