//! The mines part.
