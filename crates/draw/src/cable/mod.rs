//! The cable part.
