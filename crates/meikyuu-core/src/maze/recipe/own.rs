//! A maze that a recipe holds, and its line. `docs/reference/recipes.md` has the form, which must
//! never change.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::parse::OWN;
use crate::plane::Ends;
use crate::{Cell, Door, Mask, RecipeError, Shape, Size, parse};

const FORM: &str = "own1:grid:size:start:goal[:keys-CELLS][:crossings-CELLS][:mask-RUNS]:digits, like \
    own1:square:3x2:0:5.1:fg";
const TILES: &str = "tiles";
const GRIDS: [&str; 5] = ["square", "hex", "triangle", "circle", TILES];
const RADIX: u32 = 32;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct OwnMaze {
    /// A circle, or a whole rectangle of cells.
    pub(crate) shape: Shape,
    pub(crate) size: Size,
    pub(crate) mask: Option<Mask>,
    pub(crate) is_tiles: bool,
    pub(crate) ends: Ends,
    pub(crate) keys: Vec<Cell>,
    pub(crate) crossings: Vec<Cell>,
    /// Five bits each, the first the highest. A bit stands for a place of a map of tiles, and else for
    /// a wall between two cells.
    pub(crate) digits: Vec<u8>,
}

impl OwnMaze {
    pub(crate) const BITS_A_DIGIT: usize = 5;
}

impl fmt::Display for OwnMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = if self.is_tiles { TILES } else { self.shape.name() };
        write!(f, "{OWN}:{grid}:{}", self.size)?;
        if f.alternate() {
            return f.write_str(":…");
        }
        for (cell, door) in
            [(self.ends.start, self.ends.entrance), (self.ends.goal, self.ends.exit)]
        {
            write!(f, ":{cell}")?;
            door.iter().try_for_each(|door| write!(f, ".{}", door.side))?;
        }
        for (mut before, cells) in [(":keys-", &self.keys), (":crossings-", &self.crossings)] {
            for cell in cells {
                write!(f, "{}{cell}", core::mem::replace(&mut before, "."))?;
            }
        }
        self.mask.iter().try_for_each(|mask| write!(f, ":mask-{}", mask.runs()))?;
        f.write_char(':')?;
        let mut signs = self.digits.iter().filter_map(|&it| char::from_digit(it.into(), RADIX));
        signs.try_for_each(|sign| f.write_char(sign))
    }
}

impl FromStr for OwnMaze {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let wrong_form = || RecipeError::WrongForm { found: parse::excerpt(text), form: FORM };
        let parts = parse::parts(text, ':', 6..=9, FORM)?;
        let [version, grid, size, start, goal, ref options @ .., digits] = parts[..] else {
            return Err(wrong_form());
        };
        parse::named("version", version, &[OWN], |name| name)?;
        let is_tiles = parse::named("grid", grid, &GRIDS, |name| name)? == TILES;
        let shape = if is_tiles { Shape::Square } else { grid.parse()? };
        let size: Size = size.parse()?;
        if shape.is_rectangular() != matches!(size, Size::Rectangle { .. }) {
            return Err(RecipeError::WrongSize { shape, size });
        }
        parse::at_least("size", size.sides().0.min(size.sides().1), 1)?;
        let ((start, entrance), (goal, exit)) = (read_end(start)?, read_end(goal)?);
        let (mut keys, mut crossings, mut mask) = (Vec::new(), Vec::new(), None);
        for option in options {
            let (name, value) = option.split_once('-').ok_or_else(wrong_form)?;
            match (&*name.trim_end().to_ascii_lowercase(), shape.tiling()) {
                ("keys", _) if keys.is_empty() => keys = read_cells(value)?,
                ("crossings", _) if crossings.is_empty() => crossings = read_cells(value)?,
                ("mask", Some(tiling)) if mask.is_none() && !is_tiles => {
                    mask = Some(Mask::from_runs(tiling, size, value)?);
                }
                _ => return Err(wrong_form()),
            }
        }
        let digits = digits.chars().map(|sign| sign.to_digit(RADIX).map(|digit| digit as u8));
        let digits = digits.collect::<Option<_>>().ok_or_else(wrong_form)?;
        let ends = Ends { start, goal, entrance, exit };
        Ok(Self { shape, size, mask, is_tiles, ends, keys, crossings, digits })
    }
}

fn read_cells(text: &str) -> Result<Vec<Cell>, RecipeError> {
    text.split('.').map(|cell| parse::number("cell", cell).map(Cell)).collect()
}

fn read_end(text: &str) -> Result<(Cell, Option<Door>), RecipeError> {
    let (cell, side) = text.split_once('.').map_or((text, None), |(cell, side)| (cell, Some(side)));
    let cell = Cell(parse::number("cell", cell)?);
    let side = side.map(|side| parse::number("side", side)).transpose()?;
    Ok((cell, side.map(|side| Door { cell, side: side as usize })))
}
