//! How many figures go on a page, and where.

use super::{Caption, Frame, MM, Prose, Scale, Setting, THINNEST_LINE};
use crate::pages::{Figure, Kind};
use crate::prelude::*;

/// Between columns and between rows.
const GAP: f64 = 14.0;
const UNDER_CAPTION: f64 = 5.0;
/// The share of a row's spare height that goes above it: the eye's middle is over the true one.
const LIFT: f64 = 0.35;
const WORTH_TURNING: f64 = 1.25;
const LEAST_DROP: f64 = 16.0;

/// Figures that share one grid: all puzzles, or all answers.
#[derive(Clone, Debug)]
pub struct Series<'a> {
    /// In order.
    pub entries: Vec<(Figure<'a>, Caption)>,
    /// Whether they show their answers.
    pub answers: bool,
}

/// How a page is divided.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The figures on a full page.
    pub per_page: usize,
    columns: usize,
}

/// A figure in its place.
#[derive(Clone, Debug)]
pub struct Slot<'a> {
    /// The puzzle.
    pub figure: Figure<'a>,
    /// Whether it shows its answer.
    pub answer: bool,
    /// What stands over it.
    pub caption: Caption,
    /// Where that goes.
    pub caption_frame: Frame,
    /// The caption's story, in its place.
    pub story: Prose,
    /// Where its picture goes.
    pub picture: Frame,
    /// Whether that is turned to read upward, its top to the left.
    pub turned: bool,
}

impl<'a> Slot<'a> {
    /// A picture as large as fits, in the middle of the frame's top, with no caption.
    pub fn bare(figure: Figure<'a>, answer: bool, frame: Frame, scale: Scale) -> Self {
        let caption = Caption { scale, ..Caption::default() };
        Self { caption, ..Self::placed(figure, answer, frame, false) }
    }

    fn placed(figure: Figure<'a>, answer: bool, frame: Frame, turned: bool) -> Self {
        let (columns, rows) = figure.0.size();
        let (columns, rows) = if turned { (rows, columns) } else { (columns, rows) };
        // Captions that leave no room still leave a picture, which is then found too small.
        let cell = (frame.width / columns).min(frame.height.max(1.0) / rows);
        let (width, height) = (columns * cell, rows * cell);
        let picture = Frame { left: frame.centre() - width / 2.0, top: frame.top, width, height };
        Self {
            figure,
            answer,
            caption: Caption::default(),
            caption_frame: Frame::default(),
            story: Prose::default(),
            picture,
            turned,
        }
    }

    fn captioned(figure: Figure<'a>, answer: bool, caption: &Caption, frame: Frame) -> Self {
        let height = caption.height(frame.width);
        let size = (frame.width / 25.0).clamp(10.0, 22.0).max(caption.scale.least());
        let story = Prose::new(&caption.story, size, frame.cut(height + 0.7 * size, 0.0));
        let room = frame.cut(height + UNDER_CAPTION + 1.2 * story.depth(), 0.0);
        let [upright, turned] = [false, true].map(|turned| Self {
            caption: caption.clone(),
            ..Self::placed(figure, answer, room, turned)
        });
        // A maze has no digits, so a long one, such as a name, may lie along the page.
        let is_wide = upright.picture.width > upright.picture.height;
        let is_cramped = figure.kind() == Kind::Maze && is_wide && !upright.is_roomy();
        let slot = if is_cramped && turned.cell() > WORTH_TURNING * upright.cell() {
            turned
        } else {
            upright
        };
        // It starts where the drawing does, unless it then needs more lines.
        let left = slot.picture.left + figure.0.margin() * slot.cell();
        let stays = !story.text.is_empty() || caption.height(frame.right() - left) > height;
        let left = if stays { frame.left } else { left };
        let caption_frame = Frame { left, top: frame.top, width: frame.right() - left, height };
        Self { caption_frame, story, ..slot }
    }

    /// The width of a cell.
    pub fn cell(&self) -> f64 {
        let across = if self.turned { self.picture.height } else { self.picture.width };
        across / self.figure.0.size().0
    }

    /// The narrowest cell at which its lines and text, in ink, are large enough.
    pub fn least_cell(&self) -> f64 {
        let (Figure(puzzle), least) = (self.figure, self.caption.scale.least());
        let for_text = puzzle.text_size(self.answer).map_or(0.0, |size| least / size);
        1.005 * for_text.max(THINNEST_LINE / puzzle.thinnest_line(self.answer))
    }

    /// Whether its lines or text come out too small.
    pub fn is_too_fine(&self) -> bool {
        self.cell() < self.least_cell()
    }

    /// Its picture.
    pub fn svg(&self, setting: &Setting) -> String {
        self.figure.0.svg(self.answer, self.cell(), setting)
    }

    /// Whether there is room for a pencil or, in an answer, for the eye.
    fn is_roomy(&self) -> bool {
        let millimetres = match (self.figure.kind(), self.answer) {
            (Kind::Maze, true) => 1.8,
            (Kind::Maze, false) | (_, true) => 4.5,
            (Kind::Arrows | Kind::Mixed | Kind::Mines, false) => 7.0,
            (Kind::Cable, false) => 10.0,
        };
        self.cell() >= (millimetres * MM * self.caption.scale.room()).max(self.least_cell())
    }
}

impl<'a> Series<'a> {
    /// The counts that fill a page evenly, most first.
    pub const COUNTS: [usize; 5] = [12, 6, 4, 2, 1];

    /// The best grid for so many to a page, or else for as many as stay roomy and fill a page.
    pub fn grid(&self, body: Frame, per_page: Option<usize>) -> Grid {
        let most = Self::COUNTS[usize::from(!self.answers)];
        let enough = Self::COUNTS.into_iter().rfind(|&count| count >= self.entries.len());
        match per_page {
            Some(count) => self.grid_for(body, count),
            None => self.roomy_grid(body, enough.map_or(most, |enough| enough.min(most))),
        }
    }

    /// The grid for as many as stay roomy, up to `most`.
    pub fn roomy_grid(&self, body: Frame, most: usize) -> Grid {
        let counts = Self::COUNTS.into_iter().filter(|&count| count <= most);
        let roomy = |grid: &Grid| self.in_first_place(body, *grid).all(|slot| slot.is_roomy());
        let mut grids = counts.map(|count| self.grid_for(body, count));
        grids.find(roomy).unwrap_or(Grid { per_page: 1, columns: 1 })
    }

    /// With no more than one place empty, the columns that make the smallest picture largest.
    fn grid_for(&self, body: Frame, per_page: usize) -> Grid {
        let grids = (1..=per_page).rev().map(|columns| Grid { per_page, columns });
        // Answers are easier to find when they stand upright.
        let worth =
            |slot: Slot<'_>| slot.cell() / if slot.turned && slot.answer { 1.5 } else { 1.0 };
        let narrowest = |grid| self.in_first_place(body, grid).map(worth).fold(f64::MAX, f64::min);
        let full = grids.filter(|grid| grid.columns * grid.rows() <= per_page + 1);
        let best = full.map(|grid| (narrowest(grid), grid)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(Grid { per_page: 1, columns: 1 }, |(_, grid)| grid)
    }

    /// Each figure as it would be in the grid.
    pub fn in_first_place(&self, body: Frame, grid: Grid) -> impl Iterator<Item = Slot<'a>> {
        let frame = grid.place(body, 0);
        let slot = move |(figure, caption): &(_, _)| {
            Slot::captioned(*figure, self.answers, caption, frame)
        };
        self.entries.iter().map(slot)
    }

    /// The slots of one of its pages, counted from 0.
    pub fn slots(&self, body: Frame, grid: Grid, page: usize) -> Vec<Slot<'a>> {
        let entries = self.entries.iter().skip(page * grid.per_page).take(grid.per_page);
        // A last few answers are set larger, so that they do not sit in a corner of an empty page.
        let few = self.answers && page > 0 && 2 * entries.len() <= grid.per_page;
        let grid = if few { self.grid_for(body, entries.len()) } else { grid };
        let place = |(index, (figure, caption)): (usize, &(_, _))| {
            Slot::captioned(*figure, self.answers, caption, grid.place(body, index))
        };
        let mut slots: Vec<_> = entries.enumerate().map(place).collect();
        for (row, slots) in slots.chunks_mut(grid.columns).enumerate() {
            let lowest = slots.iter().map(|slot| slot.picture.bottom()).fold(0.0, f64::max);
            let drop = LIFT * (grid.place(body, row * grid.columns).bottom() - lowest);
            for slot in slots {
                slot.picture.top += drop;
                // Captions that moved a little would jump from page to page.
                let moves = drop > LEAST_DROP && slot.story.text.is_empty();
                slot.caption_frame.top += if moves { drop } else { 0.0 };
            }
        }
        slots
    }
}

impl Grid {
    fn rows(self) -> usize {
        self.per_page.div_ceil(self.columns)
    }

    fn place(self, body: Frame, index: usize) -> Frame {
        let share = |length: f64, parts: usize| (length + GAP) / parts as f64;
        let (across, down) = (share(body.width, self.columns), share(body.height, self.rows()));
        Frame {
            left: body.left + across * (index % self.columns) as f64,
            top: body.top + down * (index / self.columns) as f64,
            width: (across - GAP).max(1.0),
            height: (down - GAP).max(1.0),
        }
    }
}
