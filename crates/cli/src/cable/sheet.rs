//! Cable on sheets and in books.

use asobi_draw::pages::Figure;
use asobi_formats::cable::Level;
use cable_core::{Routing, daily_seed};
use clap::Args;

use super::new::LevelFlags;
use crate::batch::CountFlag;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::printable::{Order, Printable, Source};
use crate::seed::SeedFlags;

pub(super) const EXAMPLES: &str = "\
Examples:
  asobi cable sheet --rows 6 --cols 6 --difficulty hard --count 8 -o cables.pdf
  asobi cable sheet --rows 9 --cols 7 --count 4 --paper letter -o cables.html";

#[derive(Debug, Args)]
pub(crate) struct Levels {
    #[command(flatten)]
    level: LevelFlags,
    #[command(flatten)]
    seed: SeedFlags,
    #[command(flatten)]
    count: CountFlag,
}

struct Solved {
    level: Level,
    routing: Routing,
}

impl Source for Levels {
    fn order(self, _: &Common) -> Outcome<Order<'_>> {
        let settings = self.level.settings()?;
        let seeds = (self.seed.given_or_drawn(daily_seed)?, self.count.count.unwrap_or(1));
        let make = move |seed| {
            let board = settings.with_seed(seed).generate();
            let routing =
                board.routing()?.ok_or_else(|| Failure::refused("the level has no routing"))?;
            Ok(Solved { level: Level::new(board), routing })
        };
        Ok(Order::of_seeds(seeds, (settings.rows() * settings.cols()).into(), make))
    }
}

impl Printable for Solved {
    fn figure(&self) -> Figure<'_> {
        (&self.routing).into()
    }

    fn json(&self) -> serde_json::Result<serde_json::Value> {
        serde_json::to_value(&self.level)
    }
}
