//! The charter part.
