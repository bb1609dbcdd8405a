//! The mazes part.
