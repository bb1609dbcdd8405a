//! What text, Tiled maps and pictures all become: rows of spots, and which of them lie outside.

use meikyuu_core::{Limits, Place};

use super::PuzzleError;

/// A maze of W × H cells has (2W + 1) × (2H + 1) tiles: at most so many for each cell.
const MOST_TILES_A_CELL: u64 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Floor,
    /// Floor, unless it turns out to be outside.
    Blank,
    Start,
    Goal,
    Key,
    /// A cell that a tunnel passes under.
    Crossing,
    Wall,
    /// The wall of a crossing, above the tunnel.
    Mouth,
    /// A door that is drawn as one. It leads outside, whatever lies behind it.
    Door,
    Outside,
}

impl Spot {
    pub(super) const fn is_open(self) -> bool {
        (self as u8) < Self::Wall as u8
    }
}

/// What the rows and columns of the file count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    /// Each spot is a tile.
    Tiles,
    /// The file draws walls between cells. A cell is the spot in an odd row and an odd column, a post
    /// is in even ones, and the rest are sides.
    Cells,
}

/// A spot is known by its index. A rim of outside spots spares each step a test for the edge.
#[derive(Clone, Debug)]
pub(super) struct Map {
    pub(super) unit: Unit,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) spots: Vec<Spot>,
    /// The recipe that the file names, which its maze may or may not still be.
    pub(super) recipe: Option<String>,
}

impl Map {
    /// A blank map. It is refused, before any memory is taken, if no maze within the limits has it.
    pub(super) fn new(
        unit: Unit,
        width: u64,
        height: u64,
        limits: Limits,
    ) -> Result<Self, PuzzleError> {
        let limit = limits.maze_cells();
        if width.saturating_mul(height) > MOST_TILES_A_CELL * u64::from(limit) {
            return Err(PuzzleError::TooManyTiles { width, height, limit });
        }
        if width == 0 || height == 0 {
            return Err(PuzzleError::invalid("the file holds no map"));
        }
        let (width, height) = (width as usize, height as usize);
        let spots = vec![Spot::Outside; (width + 2) * (height + 2)];
        let mut map = Self { unit, width, height, spots, recipe: None };
        (0..height).for_each(|row| map.row_mut(row).fill(Spot::Blank));
        Ok(map)
    }

    pub(super) const fn index(&self, row: usize, column: usize) -> usize {
        (row + 1) * (self.width + 2) + column + 1
    }

    /// The row and column of a spot that is not on the rim.
    pub(super) const fn position(&self, index: usize) -> (usize, usize) {
        (index / (self.width + 2) - 1, index % (self.width + 2) - 1)
    }

    /// Where a spot is in the file's unit. A side counts as a cell beside it.
    pub(super) fn place(&self, index: usize) -> Place {
        let (row, column) = self.position(index);
        let counted = |at: usize, spots: usize| match self.unit {
            Unit::Tiles => at as u32,
            Unit::Cells => (at.min(spots - 2) / 2) as u32,
        };
        Place { row: counted(row, self.height), column: counted(column, self.width) }
    }

    pub(super) fn row(&self, row: usize) -> &[Spot] {
        &self.spots[self.index(row, 0)..][..self.width]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [Spot] {
        let first = self.index(row, 0);
        &mut self.spots[first..][..self.width]
    }

    /// The spots up, right, down and left of one, as the sides of a square are numbered.
    pub(super) const fn around(&self, index: usize) -> [usize; 4] {
        [index - (self.width + 2), index + 1, index + self.width + 2, index - 1]
    }

    pub(super) fn all(&self, wanted: Spot) -> impl Iterator<Item = usize> {
        (0..).zip(&self.spots).filter_map(move |(index, &spot)| (spot == wanted).then_some(index))
    }

    /// Every second spot of every second row, from this one.
    pub(super) fn lattice(&self, row: usize, column: usize) -> impl Iterator<Item = usize> + use<> {
        let (first, stride, width) = (self.index(0, 0), self.width + 2, self.width);
        let spots = move |row| (column..width).step_by(2).map(move |at| first + row * stride + at);
        (row..self.height).step_by(2).flat_map(spots)
    }

    pub(super) fn is_cell(&self, index: usize) -> bool {
        let (row, column) = self.position(index);
        row % 2 == 1 && column % 2 == 1
    }

    pub(super) fn faces_outside(&self, index: usize) -> bool {
        self.around(index).iter().any(|&next| self.spots[next] == Spot::Outside)
    }

    /// The gaps in the outer wall, in reading order: each is open spots that touch the outside and
    /// each other.
    pub(super) fn openings(&self) -> Vec<Vec<usize>> {
        let mut is_new = vec![false; self.spots.len()];
        let gaps =
            (0..self.spots.len()).filter(|&it| self.spots[it].is_open() && self.faces_outside(it));
        let gaps: Vec<usize> = gaps.inspect(|&index| is_new[index] = true).collect();
        let mut take = |index: usize| std::mem::take(&mut is_new[index]);
        let opening = |first: usize| {
            let mut opening = take(first).then(|| self.spread(vec![first], &mut take))?;
            opening.sort_unstable();
            Some(opening)
        };
        gaps.into_iter().filter_map(opening).collect()
    }

    /// These spots, and all to which steps lead that `enters` accepts. It must accept none twice.
    pub(super) fn spread(
        &self,
        mut found: Vec<usize>,
        mut enters: impl FnMut(usize) -> bool,
    ) -> Vec<usize> {
        let mut next = 0;
        while let Some(&index) = found.get(next) {
            next += 1;
            found.extend(self.around(index).into_iter().filter(|&far| enters(far)));
        }
        found
    }

    /// Marks each cell that has mouths on opposite sides, and behind each a cell that is no crossing.
    pub(super) fn find_crossings(&mut self) {
        for cell in self.lattice(1, 1) {
            let is_mouth = |gap: usize| {
                self.spots[gap] == Spot::Mouth
                    && !matches!(self.spots[2 * gap - cell], Spot::Outside | Spot::Crossing)
            };
            let [up, right, down, left] = self.around(cell).map(is_mouth);
            if self.spots[cell] == Spot::Blank && (up && down || left && right) {
                self.spots[cell] = Spot::Crossing;
            }
        }
    }

    /// Tells the blanks that are floor from those that lie round the maze.
    pub(super) fn find_outside(&mut self) {
        match self.unit {
            Unit::Cells => self.find_outside_of_drawing(),
            Unit::Tiles if self.spots.contains(&Spot::Blank) => self.find_outside_of_tiles(),
            Unit::Tiles => {}
        }
    }

    /// A short row is filled up with blanks. Where floor has a sign of its own and no blank stands
    /// between tiles, nothing says that those inside the maze are floor: tiles may have been lost.
    pub(super) fn check_short_rows(&self) -> Result<(), PuzzleError> {
        let rows = || (0..self.height).map(|row| self.row(row));
        let has_gap = |row: &[Spot]| {
            let is_tile = |spot: &Spot| !matches!(spot, Spot::Blank | Spot::Outside);
            let span = row.iter().position(is_tile).zip(row.iter().rposition(is_tile));
            span.is_some_and(|(first, last)| row[first..last].contains(&Spot::Blank))
        };
        match rows().position(|row| row.last() == Some(&Spot::Blank)) {
            Some(row) if self.spots.contains(&Spot::Floor) && !rows().any(has_gap) => {
                Err(PuzzleError::invalid(format_args!(
                    "row {} of the map ends before the others do; fill it up, or give the legend \
                     space=floor or space=outside",
                    row + 1
                )))
            }
            _ => Ok(()),
        }
    }

    /// Margins are outside. So are the blanks beside a ragged outline, if that walls the maze in.
    fn find_outside_of_tiles(&mut self) {
        let widen = |span: &mut (usize, usize), at: usize| *span = (span.0.min(at), span.1.max(at));
        let (mut rows, mut columns) =
            (vec![(usize::MAX, 0); self.height], vec![(usize::MAX, 0); self.width]);
        let (mut all_rows, mut all_columns) = ((usize::MAX, 0), (usize::MAX, 0));
        for (row, span) in rows.iter_mut().enumerate() {
            for (column, _) in self.row(row).iter().enumerate().filter(|it| *it.1 != Spot::Blank) {
                widen(span, column);
                widen(&mut columns[column], row);
                widen(&mut all_rows, row);
                widen(&mut all_columns, column);
            }
        }
        let is_beyond = |span: (usize, usize), at: usize| at < span.0 || at > span.1;
        let mut ragged = Vec::new();
        for (row, &span) in rows.iter().enumerate() {
            for column in (0..self.width).filter(|&column| is_beyond(span, column)) {
                let index = self.index(row, column);
                if is_beyond(all_rows, row) || is_beyond(all_columns, column) {
                    self.spots[index] = Spot::Outside;
                } else if is_beyond(columns[column], row) {
                    ragged.push(index);
                }
            }
        }
        // Where floor has a sign of its own, any blank may be outside.
        if self.spots.contains(&Spot::Floor) {
            ragged = self.all(Spot::Blank).collect();
        }
        // Only what joins the edge is: a corridor too may look straight out of two doors.
        let mut is_new = vec![false; self.spots.len()];
        ragged.iter().for_each(|&index| is_new[index] = true);
        let mut take = |index: usize| std::mem::take(&mut is_new[index]);
        ragged.retain(|&index| self.faces_outside(index) && take(index));
        let ragged = self.spread(ragged, take);
        ragged.iter().for_each(|&index| self.spots[index] = Spot::Outside);
        if !ragged.is_empty() && self.openings().len() > 2 {
            ragged.iter().for_each(|&index| self.spots[index] = Spot::Blank);
        }
    }

    /// Open country has posts that no wall touches, and a doorway has none. A lone one in the outer
    /// wall is a wide door.
    fn find_outside_of_drawing(&mut self) {
        let mut is_free = vec![false; self.spots.len()];
        for post in self.lattice(0, 0) {
            let is_wall =
                |side: &usize| matches!(self.spots[*side], Spot::Wall | Spot::Mouth | Spot::Door);
            is_free[post] = !self.around(post).iter().any(is_wall);
            self.spots[post] = if is_free[post] { Spot::Blank } else { Spot::Wall };
        }
        let next_posts = |post: usize| {
            let sides = self.around(post).into_iter().filter(|&it| self.spots[it] != Spot::Outside);
            sides.map(move |side| 2 * side - post)
        };
        let is_country = |&post: &usize| {
            let sides = next_posts(post).count();
            is_free[post] && (sides == 2 || sides == 3 && next_posts(post).any(|it| is_free[it]))
        };
        let mut country: Vec<usize> = self.lattice(0, 0).filter(is_country).collect();
        let mut next = 0;
        while let Some(&post) = country.get(next) {
            next += 1;
            country.extend(next_posts(post).filter(|&far| std::mem::take(&mut is_free[far])));
        }
        for post in country {
            let [up, _, down, _] = self.around(post);
            for index in [up, post, down].into_iter().flat_map(|it| it - 1..=it + 1) {
                if self.spots[index] == Spot::Blank {
                    self.spots[index] = Spot::Outside;
                }
            }
        }
        // A side with no cell on either hand is no way in.
        for side in self.lattice(0, 1).chain(self.lattice(1, 0)) {
            let has_cell =
                self.around(side).iter().any(|&it| self.spots[it].is_open() && self.is_cell(it));
            if self.spots[side] == Spot::Blank && !has_cell {
                self.spots[side] = Spot::Outside;
            }
        }
    }
}
