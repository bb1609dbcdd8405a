use core::fmt;
use core::str::FromStr;

use super::way::{Branches, Way};
use crate::{Cell, Kind, Passages, Rating, RecipeError, parse};

/// The figures of a maze. The *way* is the path from the start to the goal, and a *branch* is a
/// passage that leaves it. A door is not a passage. With loops, a cell lies down the branch by which
/// it is nearest to the start.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct MazeMeasure {
    /// `solution + wasted + 2 × decisions + detour`.
    pub effort: u64,
    /// The effort on a scale from 1 to 100.
    pub rating: Rating,
    /// All cells.
    pub cells: u32,
    /// Cells with one passage.
    pub dead_ends: u32,
    /// Cells with three passages or more.
    pub junctions: u32,
    /// The share of cells that are dead ends.
    pub dead_end_share: f64,
    /// The share of cells with exactly two passages.
    pub river: f64,
    /// Cells on the way, both ends included.
    pub solution: u32,
    /// The wrong turns that are on offer before the goal.
    pub decisions: u32,
    /// Branches, those at the goal included.
    pub branches: u32,
    /// The cells on the longest path down any branch.
    pub longest_branch: u32,
    /// The cells on the longest path down each branch, summed.
    pub wasted: u32,
    /// The steps off the way, there and back, that fetching the keys takes.
    pub detour: u32,
    /// The class of `cells`.
    pub size: SizeClass,
}

impl MazeMeasure {
    pub(super) fn new(passages: &Passages, way: &Way, detour_cells: usize) -> Self {
        let (open, Way { cells: way, branches, .. }) = (passages.open_sides(), way);
        let with_passages =
            |count: u32| open.iter().map(|open| u32::from(open.count_ones() == count)).sum::<u32>();
        let (cells, dead_ends, corridors) = (open.len() as u32, with_passages(1), with_passages(2));
        let onward = |cell: &Cell| open[cell.index()].count_ones() - 1;
        // Each cell before the goal has one right way on, and all but the start a way back.
        let solution = way.len() as u32;
        let decisions = way[..way.len() - 1].iter().map(onward).sum::<u32>() + 2 - solution;
        let Branches { count: branches, longest: longest_branch, summed: wasted } = *branches;
        let detour = 2 * detour_cells as u32;
        let effort = u64::from(solution + wasted + 2 * decisions + detour);
        Self {
            cells,
            dead_ends,
            junctions: cells - dead_ends - corridors,
            dead_end_share: f64::from(dead_ends) / f64::from(cells),
            river: f64::from(corridors) / f64::from(cells),
            solution,
            decisions,
            branches,
            longest_branch,
            wasted,
            detour,
            effort,
            rating: Rating::of(Kind::Maze, effort),
            size: SizeClass::of(cells),
        }
    }
}

/// How large a maze is, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum SizeClass {
    /// Under 150 cells.
    Small,
    /// Under 800 cells.
    Medium,
    /// Under 4,000 cells.
    Large,
    /// 4,000 cells or more.
    Huge,
}

impl SizeClass {
    /// Every class, smallest first.
    pub const ALL: &'static [Self] = &[Self::Small, Self::Medium, Self::Large, Self::Huge];

    /// The class of a maze of this many cells.
    pub const fn of(cells: u32) -> Self {
        match cells {
            0..150 => Self::Small,
            150..800 => Self::Medium,
            800..4000 => Self::Large,
            _ => Self::Huge,
        }
    }

    /// `small`, `medium`, `large` or `huge`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
            Self::Huge => "huge",
        }
    }
}

impl fmt::Display for SizeClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for SizeClass {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("size", text, Self::ALL, Self::name)
    }
}
