//! Each task's kind, and the keys that it takes.

use asobi_request::{Key, Table};

use crate::kind::Kind;
use crate::{Task, arrows, cable, charter, maze, mines};

/// Every task takes these, if its puzzle does.
const OUTLINE_KEYS: &str = "mask text font invert inside threshold legend cells";

impl Task {
    /// What it asks for, in a line.
    pub const fn summary(self) -> &'static str {
        self.kind().summary
    }

    /// The table that reads its puzzle's options.
    pub const fn table(self) -> &'static Table {
        self.kind().table
    }

    /// The keys of that table which it takes.
    pub fn keys(self) -> impl Iterator<Item = &'static Key> {
        let names = self.kind().keys.split(' ').chain(OUTLINE_KEYS.split(' '));
        self.table().keys().filter(move |key| names.clone().any(|name| name == key.name))
    }

    pub(crate) const fn kind(self) -> &'static Kind {
        match self {
            Self::MinesCertain => &mines::CERTAIN,
            Self::MinesPaper => &mines::PAPER,
            Self::MinesOdds => &mines::ODDS,
            Self::Maze => &maze::KIND,
            Self::Arrows => &arrows::KIND,
            Self::Cable => &cable::KIND,
            Self::Charter => &charter::KIND,
        }
    }
}
