use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use crate::{Contour, Place, RecipeError, Size, Tiling, parse};

const FORM: &str = "tiling-size-runs, like square-4x3-afcf";
const LETTERS: u32 = 26;

/// Which places of a grid of columns and rows are cells. A [`Stencil`](crate::Stencil) makes one.
/// Clones share their data.
///
/// Its text is safe in a link, a CSV field and a shell: `tiling-size-runs`. The runs count places in
/// reading order, outside and inside in turn, beginning outside. A run of `26 × n + k` places is the
/// number `n`, left out if it is 0, and then letter `k` of `a` to `z`, counted from 0.
///
/// ```
/// use meikyuu_core::{Mask, Stencil, Tiling};
///
/// let frame = Stencil::new(Tiling::Square).text("####\n#..#\n####")?;
/// assert_eq!(frame.to_string(), "square-4x3-afcf");
/// assert_eq!("square-4x3-afcf".parse::<Mask>()?, frame);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Mask {
    tiling: Tiling,
    width: u32,
    height: u32,
    /// Where each run ends, in reading order. Only the first run may be empty.
    ends: Arc<[u32]>,
    specks: u32,
    figure: Option<Contour>,
}

impl Mask {
    pub(crate) fn new(tiling: Tiling, width: u32, inside: &[bool], specks: u32) -> Self {
        let mut ends = Vec::from_iter(inside[0].then_some(0));
        ends.extend(inside.chunk_by(bool::eq).scan(0, |end, run| {
            *end += run.len() as u32;
            Some(*end)
        }));
        let height = inside.len() as u32 / width;
        Self { tiling, width, height, ends: ends.into(), specks, figure: None }
    }

    pub(super) fn with_figure(self, figure: Contour) -> Self {
        Self { figure: Some(figure), ..self }
    }

    /// Reads what [`runs`](Self::runs) writes. It takes memory for the text, not for the size.
    pub(crate) fn from_runs(tiling: Tiling, size: Size, runs: &str) -> Result<Self, RecipeError> {
        let (width, height) = size.sides();
        let ends = read_ends(runs).filter(|ends| {
            let fills = ends.last().copied() == width.checked_mul(height);
            fills && ends.len() > 1 && ends.is_sorted_by(|one, next| one < next)
        });
        let ends = ends.ok_or(RecipeError::DamagedMask { size })?.into();
        Ok(Self { tiling, width, height, ends, specks: 0, figure: None })
    }

    /// The form of its cells.
    pub const fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Its columns.
    pub const fn width(&self) -> u32 {
        self.width
    }

    /// Its rows.
    pub const fn height(&self) -> u32 {
        self.height
    }

    /// Whether a place is a cell.
    pub fn contains(&self, Place { row, column }: Place) -> bool {
        column < self.width
            && row < self.height
            && self.ends.partition_point(|&end| end <= row * self.width + column) % 2 == 1
    }

    /// How many cells it has: at least 1.
    pub fn cell_count(&self) -> u32 {
        self.ends.chunks_exact(2).map(|run| run[1] - run[0]).sum()
    }

    /// How many pieces of under four cells were dropped when it was made. The text does not hold
    /// this count, and comparing leaves it out.
    pub const fn specks(&self) -> u32 {
        self.specks
    }

    /// The smooth figure that a maze's cells were [cut](crate::Stencil::cut) in, in the units of
    /// their grid. The text and comparing leave it out too.
    pub const fn figure(&self) -> Option<&Contour> {
        self.figure.as_ref()
    }

    /// Row × width + column of each cell, ascending.
    pub(crate) fn places(&self) -> impl Iterator<Item = u32> + Clone {
        self.ends.chunks_exact(2).flat_map(|run| run[0]..run[1])
    }

    /// The last part of its text.
    pub(crate) fn runs(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let starts = core::iter::once(&0).chain(&*self.ends);
            for length in self.ends.iter().zip(starts).map(|(end, start)| end - start) {
                if length >= LETTERS {
                    write!(f, "{}", length / LETTERS)?;
                }
                f.write_char(char::from(b'a' + (length % LETTERS) as u8))?;
            }
            Ok(())
        })
    }

    fn identity(&self) -> (Tiling, u32, &[u32]) {
        (self.tiling, self.width, &self.ends)
    }
}

fn read_ends(runs: &str) -> Option<Vec<u32>> {
    let (mut ends, mut end) = (Vec::new(), 0_u32);
    for run in runs.split_inclusive(|sign: char| !sign.is_ascii_digit()) {
        let number = run.strip_suffix(|sign: char| sign.is_ascii_alphabetic())?;
        let letter = run.as_bytes()[number.len()].to_ascii_lowercase() - b'a';
        let number = if number.is_empty() { 0 } else { parse::digits(number)? };
        end = end.checked_add(number.checked_mul(LETTERS)?)?.checked_add(letter.into())?;
        ends.push(end);
    }
    Some(ends)
}

impl PartialEq for Mask {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Mask {}

impl Hash for Mask {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({self})")
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}x{}-{}", self.tiling, self.width, self.height, self.runs())
    }
}

impl FromStr for Mask {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let parts = parse::parts(text, '-', 3..=3, FORM)?;
        Self::from_runs(parts[0].parse()?, parts[1].parse()?, parts[2])
    }
}

parse::serde_as_text!(Mask);
