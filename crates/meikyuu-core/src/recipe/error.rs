use alloc::string::String;
use alloc::vec::Vec;

use crate::{ArrowError, MazeError, Place, Shape, Size};

/// Why a recipe, or a part of one, is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// The text has too few or too many parts.
    #[error("{found:?} does not have the form {form}")]
    #[non_exhaustive]
    WrongForm {
        /// The start of the text.
        found: String,
        /// The form that was expected.
        form: &'static str,
    },
    /// A name that this part does not take.
    #[error("unknown {what} {found:?}: use one of {}", known.join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// Which part.
        what: &'static str,
        /// The start of the text.
        found: String,
        /// The names that it takes.
        known: Vec<&'static str>,
    },
    /// A part that must be a number is none, or does not fit 32 bits.
    #[error("{what} {found:?} is not a whole number from 0 to 4294967295")]
    #[non_exhaustive]
    NotANumber {
        /// Which part.
        what: &'static str,
        /// The start of the text.
        found: String,
    },
    /// The size is neither one number nor two.
    #[error("size {found:?} is not like 12x9 or 25, with whole numbers up to 4294967295")]
    #[non_exhaustive]
    NotASize {
        /// The start of the text.
        found: String,
    },
    /// One number where the shape takes two, or the reverse.
    #[error(
        "size {size} does not suit the shape {shape}, which takes {}",
        if shape.is_rectangular() { "a width and a height, like 12x9" } else { "one number, like 25" }
    )]
    #[non_exhaustive]
    WrongSize {
        /// The shape.
        shape: Shape,
        /// The size that was given.
        size: Size,
    },
    /// A number is under its least value.
    #[error("{what} must be at least {least}, not {value}")]
    #[non_exhaustive]
    TooSmall {
        /// Which part.
        what: &'static str,
        /// The number that was given.
        value: u32,
        /// The least that would do.
        least: u32,
    },
    /// Eller's algorithm on a shape other than the square.
    #[error("algorithm eller needs the shape square, not {shape}: use any other algorithm")]
    #[non_exhaustive]
    EllerNeedsSquare {
        /// The shape.
        shape: Shape,
    },
    /// Arrows on a shape whose cells are not square.
    #[error(
        "arrows cannot have the shape {shape}: use one of square, heart, leaf, star, ring, \
         diamond, cross, moon"
    )]
    #[non_exhaustive]
    NotAnArrowShape {
        /// The shape.
        shape: Shape,
    },
    /// A mixed recipe whose arrows have no lock.
    #[error("the arrows of a mixed recipe need at least 1 lock, as in cross:7:4:9675:1")]
    MixedNeedsLock,
    /// A mixed recipe whose maze has another mode.
    #[error("the maze of a mixed recipe needs the mode to-goal")]
    MixedNeedsToGoal,
    /// The runs of a mask do not fill its size, or keep no cell.
    #[error("the mask does not fit its size {size}: it may have been cut short or changed")]
    #[non_exhaustive]
    DamagedMask {
        /// The size that it should fill.
        size: Size,
    },
    /// An arrow of a recipe that holds its arrows leaves the board, or has an unknown letter.
    #[error(
        "arrow {arrow} of the recipe is damaged, or off the board: it may have been cut short or changed"
    )]
    #[non_exhaustive]
    DamagedArrow {
        /// Its id.
        arrow: usize,
    },
    /// Not a side, the centre or a cell.
    #[error("unknown end {found:?}: use left, right, top, bottom, centre, or ROW,COL like 3,7")]
    #[non_exhaustive]
    NotAnEnd {
        /// The start of the text.
        found: String,
    },
    /// A percentage over 100.
    #[error("{what} is a percentage, from 0 to 100, not {value}")]
    #[non_exhaustive]
    NotAPercentage {
        /// Which part.
        what: &'static str,
        /// The number that was given.
        value: u32,
    },
    /// Two choices of a recipe that cannot go together.
    #[error("{one} cannot go with {other}: {reason}")]
    #[non_exhaustive]
    Clash {
        /// One choice.
        one: &'static str,
        /// The other.
        other: &'static str,
        /// Why not.
        reason: &'static str,
    },
    /// Not a rating, or not a rising range of them.
    #[error("rating {found:?} is not a number from 1 to 100, or a rising range like 40-60")]
    #[non_exhaustive]
    NotARating {
        /// The start of the text.
        found: String,
    },
}

/// Why a valid recipe, or a grid, could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The size given for a grid does not suit its shape.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// A fault of your own maze.
    #[error(transparent)]
    Maze(#[from] MazeError),
    /// A fault of your own arrows.
    #[error(transparent)]
    Arrows(#[from] ArrowError),
    /// The digits of a recipe that holds its maze do not fit its grid.
    #[error(
        "the recipe does not have all the walls of its maze: it may have been cut short or changed"
    )]
    DamagedRecipe,
    /// A ladder of no levels, or of too many.
    #[error("a ladder has 1 to {limit} levels, not {levels}")]
    #[non_exhaustive]
    LadderLength {
        /// The levels asked for.
        levels: u32,
        /// The most.
        limit: u32,
    },
    /// No grid has its cells at the given points.
    #[error(
        "the centres are not those of square, hex, triangular or round cells, in reading order"
    )]
    NotAGrid,
    /// The places are not whole rows of the width.
    #[error("the places do not fill whole rows of that width")]
    UnevenRows,
    /// More laid-out cells than [`Limits::maze_cells`](crate::Limits::maze_cells).
    #[error(
        "the maze lays out {}{cells} cells and the limit is {limit}: use a smaller size",
        if *cells == u64::MAX { "at least " } else { "" }
    )]
    #[non_exhaustive]
    TooManyCells {
        /// The cells of the whole grid; `u64::MAX` stands for that many or more.
        cells: u64,
        /// The limit.
        limit: u32,
    },
    /// More keys than [`Limits::keys`](crate::Limits::keys).
    #[error("the maze asks for {keys} keys and the limit is {limit}")]
    #[non_exhaustive]
    TooManyKeys {
        /// The keys asked for.
        keys: u32,
        /// The limit.
        limit: u32,
    },
    /// More cells than [`Limits::arrow_cells`](crate::Limits::arrow_cells).
    #[error("the arrow board has {cells} cells and the limit is {limit}: use a smaller size")]
    #[non_exhaustive]
    TooManyArrowCells {
        /// Width × height.
        cells: u64,
        /// The limit.
        limit: u32,
    },
    /// The shape, mask or picture has fewer than 2 cells.
    #[error("a puzzle needs at least 2 cells and this shape keeps {cells}: use a larger size")]
    #[non_exhaustive]
    TooFewCells {
        /// The cells that are left.
        cells: u32,
    },
    /// Fewer arrows can take a lock than the recipe asks for.
    #[error(
        "the recipe asks for {locks} locks and only {lockable} of its arrows can take one: use \
         fewer locks, a larger size or another seed"
    )]
    #[non_exhaustive]
    TooFewLockable {
        /// The locks asked for.
        locks: u32,
        /// The arrows that can be locked.
        lockable: u32,
    },
    /// A maze has too few remote dead ends for its keys. Only [`Maze::check_keys`](crate::Maze::check_keys)
    /// and a search give this: the maze is built all the same.
    #[error(
        "the recipe asks for {keys} keys and its maze has dead ends for only {hidden}: use fewer \
         keys, a larger size or another seed"
    )]
    #[non_exhaustive]
    TooFewKeys {
        /// The keys asked for.
        keys: u32,
        /// The keys that the maze has.
        hidden: u32,
    },
    /// Eller's algorithm was given a grid that is not a whole rectangle of squares.
    #[error("algorithm eller needs a whole rectangle of square cells: use any other algorithm")]
    EllerNeedsSquare,
    /// A mask that was made without bridges, or whose text was changed.
    #[error("the mask is in pieces, and a maze needs them joined")]
    MaskInPieces,
    /// An end of a recipe is not a cell of its grid.
    #[error("the maze has no cell at {} to start or end on: ROW,COL counts from 1", place.counted_from_one(','))]
    #[non_exhaustive]
    NoSuchEnd {
        /// The place that was asked for.
        place: Place,
    },
    /// The start and the goal of a recipe can only be one cell.
    #[error("the start and the goal would be the same cell: choose other ends")]
    EndsMeet,
    /// More rooms than the grid has space for.
    #[error("the maze asks for {rooms} rooms and has space for {fit}: use fewer, or a larger size")]
    #[non_exhaustive]
    TooManyRooms {
        /// The rooms asked for.
        rooms: u32,
        /// How many fit with every seed.
        fit: u32,
    },
    /// A recipe with weave, whose grid is too narrow everywhere.
    #[error("weave needs 3x3 cells outside rooms for a crossing, and has none: use a larger size")]
    NoPlaceToCross,
    /// Wilson's walks passed [`Limits::wilson_draws`](crate::Limits::wilson_draws).
    #[error(
        "algorithm wilson did not finish in {draws} draws: use a wider grid or another algorithm"
    )]
    #[non_exhaustive]
    WalkTooLong {
        /// The draws that were allowed.
        draws: u64,
    },
}
