use std::fmt::{self, Write};

use meikyuu_core::{ArrowPuzzle, Bounds, Maze, MixedPuzzle, Rating};

use super::words::{arrow_task, maze_task, mixed_task};
use super::{ArrowSvg, Look, MazeSvg, MixedSvg, Paper};
use crate::Language;
use crate::picture::picture;
use crate::svg::Escaped;

/// The counts that fill a page evenly, most first.
const LAYOUTS: [usize; 5] = [12, 6, 4, 2, 1];
/// What is left for pictures on either paper, in millimetres.
const ROOM: (f64, f64) = (180.0, 235.0);
/// What a caption and the gaps take from each picture's share of that.
const SURROUND: (f64, f64) = (6.0, 18.0);
/// The narrowest cells, in millimetres, for a pencil and for the eye alone.
const PUZZLE_CELL: f64 = 4.5;
const ANSWER_CELL: f64 = 1.8;

const STYLE: &str = "\
*{box-sizing:border-box;margin:0}
body{font:10pt/1.3 system-ui,sans-serif;color:#1c1b1f;print-color-adjust:exact}
section{display:flex;flex-direction:column;gap:5mm;padding:14mm 15mm 11mm;overflow:hidden}
section+section{break-before:page}
h1{font-size:13pt;padding-bottom:2mm;border-bottom:.3mm solid;white-space:nowrap;overflow:hidden;\
text-overflow:ellipsis;flex:none}
section>div{flex:1;min-height:0;display:grid;gap:6mm}
figure{display:flex;flex-direction:column;gap:1.5mm;min-width:0;min-height:0}
figure>svg{flex:1;min-height:0;width:100%}
figcaption{display:grid;grid-template-columns:auto 1fr;gap:0 2.5mm;font-size:8.5pt}
b{grid-row:span 2;font-size:18pt;line-height:1.15}
small,footer{font-size:7.5pt;color:#55555c}
small{overflow-wrap:anywhere}
code{font:inherit}
footer{text-align:center}
@media screen{body{background:#d8d8dc}section{margin:8mm auto;background:#fff;\
box-shadow:0 1px 6px #0004}}
";

/// Pages to print, as one HTML file: numbered puzzles with recipe and rating, then their answers.
///
/// ```
/// use asobi_draw::mazes::{Paper, Sheet};
/// use meikyuu_core::Maze;
///
/// let maze = Maze::new(&"circle:9:wilson:centre-out:1".parse()?)?;
/// let html = Sheet::new().with_paper(Paper::Letter).with_maze(&maze).to_string();
/// assert!(html.contains("circle:9:wilson:centre-out:1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sheet<'a> {
    puzzles: Vec<Puzzle<'a>>,
    per_page: Option<usize>,
    paper: Paper,
    look: Look,
    language: Language,
    title: Option<&'a str>,
}

impl<'a> Sheet<'a> {
    /// The most puzzles on a page.
    pub const MOST_PER_PAGE: usize = 24;

    /// A4 pages with no puzzle yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a maze.
    #[must_use]
    pub fn with_maze(self, maze: &'a Maze) -> Self {
        self.with(Puzzle::Maze(maze))
    }

    /// Adds an arrow puzzle.
    #[must_use]
    pub fn with_arrows(self, arrows: &'a ArrowPuzzle) -> Self {
        self.with(Puzzle::Arrows(arrows))
    }

    /// Adds a mixed puzzle.
    #[must_use]
    pub fn with_mixed(self, mixed: &'a MixedPuzzle) -> Self {
        self.with(Puzzle::Mixed(mixed))
    }

    /// Puts this many puzzles, or answers, on a page: from 1 to [`MOST_PER_PAGE`](Self::MOST_PER_PAGE).
    ///
    /// Without it a page has as many as leave room for a pencil, and the answers are set smaller.
    #[must_use]
    pub fn with_per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles.clamp(1, Self::MOST_PER_PAGE)), ..self }
    }

    /// Sets the paper.
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets the colours and widths of the pictures.
    #[must_use]
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Sets the language of headings, captions and labels.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Replaces the heading of the pages. Whatever it holds stays text.
    #[must_use]
    pub fn with_title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    fn with(mut self, puzzle: Puzzle<'a>) -> Self {
        self.puzzles.push(puzzle);
        self
    }

    fn title(&self) -> Escaped<'a> {
        let (english, japanese) = match &self.puzzles {
            all if all.iter().all(|puzzle| matches!(puzzle, Puzzle::Maze(_))) => ("Mazes", "迷路"),
            all if all.iter().all(|puzzle| matches!(puzzle, Puzzle::Arrows(_))) => {
                ("Arrows", "矢印パズル")
            }
            _ => ("Arrows and mazes", "矢印と迷路"),
        };
        Escaped(self.title.unwrap_or(self.language.choose(english, japanese)))
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let (language, title) = (self.language, self.title());
        // A page is a hair shorter than its paper, so that rounding never adds a blank one.
        let (size, page) = match self.paper {
            Paper::A4 => ("A4", "width:210mm;height:296mm"),
            Paper::Letter => ("letter", "width:8.5in;height:10.95in"),
        };
        writeln!(out, r#"<!doctype html><html lang="{language}"><head><meta charset="utf-8">"#)?;
        writeln!(out, "<title>{title}</title><style>")?;
        writeln!(
            out,
            "@page{{size:{size};margin:0}}section{{{page}}}\n{STYLE}</style></head><body>"
        )?;
        let ratings: Vec<Rating> = self.puzzles.iter().map(|puzzle| puzzle.rating()).collect();
        let mut page = 0;
        for answers in [false, true] {
            let per_page = self.per_page.unwrap_or_else(|| self.fitting(answers));
            let (columns, rows) = self.grid_for(per_page);
            let suffix = if answers { language.choose(": answers", "：答え") } else { "" };
            for first in (0..self.puzzles.len()).step_by(per_page) {
                page += 1;
                writeln!(
                    out,
                    r#"<section><h1>{title}{suffix}</h1><div style="grid-template:repeat({rows},1fr)/repeat({columns},1fr)">"#
                )?;
                for (index, &rating) in ratings.iter().enumerate().skip(first).take(per_page) {
                    self.write_figure(out, index, rating, answers)?;
                }
                writeln!(out, "</div><footer>{page}</footer></section>")?;
            }
        }
        out.write_str("</body></html>\n")
    }

    fn write_figure(
        &self,
        out: &mut dyn Write,
        index: usize,
        rating: Rating,
        answer: bool,
    ) -> fmt::Result {
        let (puzzle, language, look) = (self.puzzles[index], self.language, self.look.clone());
        let (recipe, task) = puzzle.caption(language);
        let note = match puzzle {
            _ if !answer => &task,
            Puzzle::Maze(_) => "",
            _ => language
                .choose("Remove the 1s, then the 2s, and so on.", "1の矢印から順に取り除きます。"),
        };
        let (number, word) = (index + 1, language.choose("Rating", "難易度"));
        write!(
            out,
            "<figure><figcaption><b>{number}</b><span>{note}</span>\
             <small>{word} {rating} · <code>{recipe}</code></small></figcaption>"
        )?;
        match puzzle {
            Puzzle::Maze(maze) => {
                let svg = MazeSvg::new(maze).with_look(look).with_language(language);
                write!(out, "{}", svg.with_solution(answer))
            }
            Puzzle::Arrows(arrows) => {
                let svg = ArrowSvg::new(arrows).with_look(look).with_language(language);
                write!(out, "{}", svg.with_solution(answer))
            }
            Puzzle::Mixed(mixed) => {
                let svg = MixedSvg::new(mixed).with_look(look).with_language(language);
                write!(out, "{}", svg.with_solution(answer))
            }
        }?;
        out.write_str("</figure>\n")
    }

    /// The most to a page that keeps every cell wide enough, and the page filled.
    fn fitting(&self, answers: bool) -> usize {
        // The answer to arrows has numbers to read.
        let only_mazes = self.puzzles.iter().all(|puzzle| matches!(puzzle, Puzzle::Maze(_)));
        let least = if answers && only_mazes { ANSWER_CELL } else { PUZZLE_CELL };
        let most = if answers { LAYOUTS[0] } else { LAYOUTS[1] }.min(self.puzzles.len() + 1);
        let fits =
            |&count: &usize| count <= most && self.narrowest_cell(self.grid_for(count)) >= least;
        LAYOUTS.into_iter().find(fits).filter(|_| self.puzzles.len() > 1).unwrap_or(1)
    }

    /// The columns and rows, with no more than one place empty, that make the pictures largest.
    fn grid_for(&self, count: usize) -> (usize, usize) {
        let grids = (1..=count).map(|columns| (columns, count.div_ceil(columns)));
        let full = grids.filter(|(columns, rows)| columns * rows <= count + 1);
        full.rev()
            .max_by(|&a, &b| self.narrowest_cell(a).total_cmp(&self.narrowest_cell(b)))
            .unwrap_or((1, 1))
    }

    fn narrowest_cell(&self, (columns, rows): (usize, usize)) -> f64 {
        let (width, height) =
            (ROOM.0 / columns as f64 - SURROUND.0, ROOM.1 / rows as f64 - SURROUND.1);
        let views = self.puzzles.iter().map(|puzzle| puzzle.view_box());
        views
            .map(|view| (width / view.width()).min(height / view.height()))
            .fold(f64::MAX, f64::min)
    }
}

picture!(Sheet<'_>);

#[derive(Clone, Copy, Debug)]
enum Puzzle<'a> {
    Maze(&'a Maze),
    Arrows(&'a ArrowPuzzle),
    Mixed(&'a MixedPuzzle),
}

impl Puzzle<'_> {
    fn rating(self) -> Rating {
        match self {
            Self::Maze(maze) => maze.measure().rating,
            Self::Arrows(arrows) => arrows.measure().rating,
            Self::Mixed(mixed) => mixed.measure().rating,
        }
    }

    fn view_box(self) -> Bounds {
        match self {
            Self::Maze(maze) => MazeSvg::new(maze).view_box(),
            Self::Arrows(arrows) => ArrowSvg::new(arrows).view_box(),
            Self::Mixed(mixed) => MixedSvg::new(mixed).view_box(),
        }
    }

    /// The recipe, and what to do.
    fn caption(self, language: Language) -> (String, String) {
        match self {
            Self::Maze(maze) => (maze.recipe().to_string(), maze_task(maze, language)),
            Self::Arrows(arrows) => (arrows.recipe().to_string(), arrow_task(language).to_owned()),
            Self::Mixed(mixed) => (mixed.recipe().to_string(), mixed_task(language).to_owned()),
        }
    }
}
