//! The part of the board that arrows may lie on.

use alloc::{vec, vec::Vec};
use core::fmt;

use super::rectangle::Rectangle;
use crate::{Mask, Place, RecipeError, Shape, Size, Tiling, parse};

const MASK: &str = "mask";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Picture {
    Shape(Shape, Size),
    Mask(Mask),
}

impl Picture {
    /// Reads the two parts that `Display` writes.
    pub(super) fn read(shape: &str, size: &str) -> Result<Self, RecipeError> {
        if !shape.eq_ignore_ascii_case(MASK) {
            return Ok(Self::Shape(read_shape(shape)?, size.parse()?));
        }
        let parts = parse::parts(size, '-', 2..=2, "size-runs, like 4x3-afcf")?;
        Mask::from_runs(Tiling::Square, parts[0].parse()?, parts[1]).map(Self::Mask)
    }

    pub(super) const fn size(&self) -> Size {
        match self {
            Self::Shape(_, size) => *size,
            Self::Mask(mask) => Size::Rectangle { width: mask.width(), height: mask.height() },
        }
    }

    pub(super) const fn board(&self) -> Rectangle {
        let (width, height) = self.size().sides();
        Rectangle { width, height }
    }

    /// By cell: whether it is inside.
    pub(super) fn cells(&self) -> Vec<bool> {
        let board = self.board();
        match self {
            Self::Shape(shape, _) => {
                let Some(outline) = shape.outline() else { return vec![true; board.cells()] };
                let inside = |(column, row)| outline.contains(board.width, Place { row, column });
                (0..board.cells() as u32).map(|cell| inside(board.col_row(cell))).collect()
            }
            Self::Mask(mask) => {
                let mut cells = vec![false; board.cells()];
                mask.places().for_each(|cell| cells[cell as usize] = true);
                cells
            }
        }
    }

    /// [`cells`](Self::cells) for the packed generator. A cell that an outline holds only by a
    /// corner, as a leaf does its stalk, gains a neighbour, lest it be an arrow of one cell.
    pub(super) fn cells_to_pack(&self) -> Vec<bool> {
        let (Rectangle { width, height }, mut cells) = (self.board(), self.cells());
        if !matches!(self, Self::Shape(shape, _) if shape.outline().is_some()) {
            return cells;
        }
        for (col, row) in (0..height).flat_map(|row| (0..width).map(move |col| (col, row))) {
            let inside = |(across, down): &(i32, i32)| {
                let (col, row) = (col.wrapping_add_signed(*across), row.wrapping_add_signed(*down));
                col < width && row < height && cells[(row * width + col) as usize]
            };
            if inside(&(0, 0))
                && ![(0, -1), (1, 0), (0, 1), (-1, 0)].iter().any(inside)
                && let Some((across, _)) =
                    [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().find(inside)
            {
                cells[(row * width + col.wrapping_add_signed(across)) as usize] = true;
            }
        }
        cells
    }
}

/// Reads any shape, but an error lists only those that arrows can have.
pub(super) fn read_shape(text: &str) -> Result<Shape, RecipeError> {
    text.parse().map_err(|error| match error {
        RecipeError::UnknownName { what, found, .. } => {
            let outlines = crate::Outline::ALL.iter().map(|outline| outline.name());
            let known = core::iter::once(Shape::Square.name()).chain(outlines).collect();
            RecipeError::UnknownName { what, found, known }
        }
        other => other,
    })
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape(shape, size) => write!(f, "{shape}:{size}"),
            Self::Mask(_) if f.alternate() => write!(f, "{MASK}:{}-…", self.size()),
            Self::Mask(mask) => write!(f, "{MASK}:{}-{}", self.size(), mask.runs()),
        }
    }
}
