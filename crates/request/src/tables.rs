use crate::{Request, Table};

/// The table of every request that this build reads.
pub const TABLES: &[&Table] = &[
    #[cfg(feature = "mines")]
    crate::mines::FieldRequest::TABLE,
    #[cfg(feature = "mines")]
    crate::mines::GameRequest::TABLE,
    #[cfg(feature = "mines")]
    crate::mines::AutoplayRequest::TABLE,
    #[cfg(feature = "mines")]
    crate::mines::PaperRequest::TABLE,
    #[cfg(feature = "mazes")]
    crate::mazes::MazeRequest::TABLE,
    #[cfg(feature = "mazes")]
    crate::mazes::ArrowRequest::TABLE,
    #[cfg(feature = "mazes")]
    crate::mazes::MixedRequest::TABLE,
    #[cfg(feature = "mazes")]
    crate::mazes::LevelsRequest::<meikyuu_core::MazeRecipe>::TABLE,
    #[cfg(feature = "mazes")]
    crate::mazes::LevelsRequest::<meikyuu_core::ArrowRecipe>::TABLE,
    #[cfg(feature = "mazes")]
    crate::mazes::LevelsRequest::<meikyuu_core::MixedRecipe>::TABLE,
    #[cfg(feature = "mazes")]
    crate::mazes::SolveRequest::<meikyuu_core::MazeRecipe>::TABLE,
    #[cfg(feature = "cable")]
    crate::cable::LevelRequest::TABLE,
    #[cfg(feature = "charter")]
    crate::charter::DealRequest::TABLE,
];
