use super::Cell;

/// A side of a boundary cell that is open to the outside. [`Grid::edge`](crate::Grid::edge) gives its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Door {
    /// The cell.
    pub cell: Cell,
    /// The index of the side among [`Grid::sides`](crate::Grid::sides).
    pub side: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ends {
    pub(crate) start: Cell,
    pub(crate) goal: Cell,
    pub(crate) entrance: Option<Door>,
    pub(crate) exit: Option<Door>,
}
