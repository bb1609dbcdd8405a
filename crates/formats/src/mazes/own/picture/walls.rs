//! The ink of the maze alone: without titles, frames, arrows and marks.

use super::ink::{Colours, Pixels};

/// Ink from here up is part of a wall. Full ink is 255.
const INKED: u8 = 120;
const MOST_FRAMES: usize = 2;

/// The left, top, right and foot of some pixels; the last two are just past them.
type Extent = [usize; 4];

/// Inked pixels that touch.
struct Piece {
    extent: Extent,
    first: usize,
    /// Its sides that face no ink, and those of them that go straight on.
    edges: usize,
    straight: usize,
}

impl Piece {
    fn straightness(&self) -> f64 {
        self.straight as f64 / self.edges as f64
    }
}

/// A rectangle of the picture, and where it lies.
pub(super) struct Walls {
    pub(super) origin: [usize; 2],
    pub(super) size: [usize; 2],
    /// Of the walls' own colour, without signs.
    pub(super) ink: Vec<u8>,
    /// Of any colour.
    shade: Vec<u8>,
}

impl Walls {
    /// The parts of a picture that may be the maze, largest first: what frames it may be its outer wall.
    pub(super) fn find(
        pixels: &Pixels<'_>,
        colours: Colours,
    ) -> impl Iterator<Item = Self> + use<> {
        // A rim of two pixels spares each step a test for the edge.
        let (width, height, stride) = (pixels.width, pixels.height, pixels.width + 4);
        let mut ink = vec![0; stride * (height + 4)];
        let (mut shade, mut last) = (ink.clone(), (pixels.rgba[0].map(|it| !it), [0; 2]));
        for (y, row) in pixels.rgba.chunks(width).enumerate() {
            for (at, &pixel) in ((y + 2) * stride + 2..).zip(row) {
                if pixel != last.0 {
                    last = (pixel, colours.shade_and_ink(pixels.colour(pixel)));
                }
                [shade[at], ink[at]] = last.1;
            }
        }
        let mut is_new: Vec<bool> = ink.iter().map(|&ink| ink >= INKED).collect();
        let mut pieces = Vec::new();
        for first in 0..ink.len() {
            if is_new[first] {
                pieces.push(trace(&ink, stride, first, &mut is_new));
            }
        }
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.edges));
        let is_sharp = pieces.first().is_some_and(|main| main.straightness() > 0.8);
        for sign in pieces.extract_if(.., |piece| is_sharp && piece.straightness() < 0.72) {
            flood(stride, sign.first, |pixel| std::mem::take(&mut ink[pixel]) >= INKED);
        }
        let framed = |&maze: &Extent| {
            let frames =
                pieces.iter().map(|piece| piece.extent).filter(|&piece| frames(piece, maze));
            frames.min_by_key(|frame| frame[2] - frame[0]).map(|frame| gathered(frame, &pieces))
        };
        // What lies round a small maze, in a screenshot, may have more edges than the maze.
        let seeds = pieces.iter().take(MOST_FRAMES + 1).map(|main| gathered(main.extent, &pieces));
        let mut extents: Vec<Extent> =
            std::iter::successors(seeds.clone().next(), framed).take(MOST_FRAMES + 1).collect();
        extents.reverse();
        for inner in seeds {
            extents.extend(extents.last().filter(|&&outer| frames(outer, inner)).map(|_| inner));
        }
        extents.into_iter().map(move |extent| {
            // The blurred fringe of the outer wall is kept, as far as the picture has it.
            let [left, top] = [extent[0], extent[1]].map(|it| (it - 1).max(2));
            let [right, foot] = [(extent[2] + 1).min(width + 2), (extent[3] + 1).min(height + 2)];
            let cut = |all: &[u8]| {
                (top..foot).flat_map(|y| &all[y * stride..][left..right]).copied().collect()
            };
            Self {
                origin: [left - 2, top - 2],
                size: [right - left, foot - top],
                ink: cut(&ink),
                shade: cut(&shade),
            }
        })
    }

    fn index(&self, x: i64, y: i64) -> Option<usize> {
        let [x, y] = [x, y].map(|it| it as usize);
        (x < self.size[0] && y < self.size[1]).then(|| y * self.size[0] + x)
    }

    /// The middle and thickness of the first and the last long line that an axis crosses.
    pub(super) fn outer_lines(&self, axis: usize) -> Option<[(f64, f64); 2]> {
        let mut inks = vec![0.0; self.size[axis] + 2];
        for (y, row) in self.ink.chunks(self.size[0]).enumerate() {
            (0..).zip(row).for_each(|(x, &ink)| inks[1 + [x, y][axis]] += f64::from(ink));
        }
        let most = inks.iter().copied().fold(0.0, f64::max);
        let is_long = |at: &usize| inks[*at] > 0.45 * most;
        let line = |within: usize| {
            let (first, last) = (
                (0..within).rfind(|it| !is_long(it))?,
                (within..inks.len()).find(|it| !is_long(it))?,
            );
            let ink: f64 = inks[first..=last].iter().sum();
            Some((
                (first..=last).map(|at| (at as f64 - 0.5) * inks[at]).sum::<f64>() / ink,
                ink / most,
            ))
        };
        Some([line((0..inks.len()).find(is_long)?)?, line((0..inks.len()).rfind(is_long)?)?])
    }

    pub(super) fn is_inked(&self, x: i64, y: i64) -> bool {
        self.index(x, y).is_some_and(|pixel| self.ink[pixel] >= INKED)
    }

    /// From 0 to 1, at a pixel given along and across an axis: 0 runs to the right, and 1 down.
    pub(super) fn shade(&self, axis: usize, along: i64, across: i64) -> f32 {
        let pixel = if axis == 0 { self.index(along, across) } else { self.index(across, along) };
        pixel.map_or(0.0, |pixel| f32::from(self.shade[pixel]) / 255.0)
    }
}

/// Doors cut the walls into pieces, and one of those may lead to the next.
fn gathered(mut maze: Extent, pieces: &[Piece]) -> Extent {
    for Piece { extent, .. } in (0..3).flat_map(|_| pieces) {
        if belongs(*extent, maze) {
            maze = [
                maze[0].min(extent[0]),
                maze[1].min(extent[1]),
                maze[2].max(extent[2]),
                maze[3].max(extent[3]),
            ];
        }
    }
    maze
}

fn frames(piece: Extent, maze: Extent) -> bool {
    (0..2).all(|axis| piece[axis] + 2 < maze[axis] && maze[axis + 2] + 2 < piece[axis + 2])
}

/// Visits a pixel, and the eight round each one that `enters` accepts. It must accept none twice.
fn flood(stride: usize, first: usize, mut enters: impl FnMut(usize) -> bool) {
    let mut waiting = Vec::from_iter(enters(first).then_some(first));
    while let Some(pixel) = waiting.pop() {
        let near =
            [pixel - stride, pixel, pixel + stride].into_iter().flat_map(|it| it - 1..=it + 1);
        waiting.extend(near.filter(|&it| enters(it)));
    }
}

fn trace(ink: &[u8], stride: usize, first: usize, is_new: &mut [bool]) -> Piece {
    let mut piece = Piece { extent: [usize::MAX, usize::MAX, 0, 0], first, edges: 0, straight: 0 };
    flood(stride, first, |pixel| {
        if !std::mem::take(&mut is_new[pixel]) {
            return false;
        }
        for (outward, along) in
            [(pixel - 1, stride), (pixel + 1, stride), (pixel - stride, 1), (pixel + stride, 1)]
        {
            if ink[outward] < INKED {
                let ([left, top, right, foot], x, y) =
                    (piece.extent, pixel % stride, pixel / stride);
                piece.extent = [left.min(x), top.min(y), right.max(x + 1), foot.max(y + 1)];
                piece.edges += 1;
                piece.straight +=
                    usize::from(ink[pixel + along] >= INKED && ink[outward + along] < INKED);
            }
        }
        true
    });
    piece
}

/// Whether a piece is part of the maze: it reaches into it without framing it, or runs along a whole
/// side, across a straight way through.
fn belongs(piece: Extent, maze: Extent) -> bool {
    let overlaps = |axis: usize| piece[axis] < maze[axis + 2] && maze[axis] < piece[axis + 2];
    let runs_beside = |axis: usize| {
        let (length, other) = (maze[axis + 2] - maze[axis], 1 - axis);
        let gap = piece[other]
            .saturating_sub(maze[other + 2])
            .max(maze[other].saturating_sub(piece[other + 2]));
        [axis, axis + 2].iter().all(|&end| piece[end].abs_diff(maze[end]) <= 2)
            && 5 * gap <= 3 * length
    };
    overlaps(0) && overlaps(1) && !frames(piece, maze) || runs_beside(0) || runs_beside(1)
}
