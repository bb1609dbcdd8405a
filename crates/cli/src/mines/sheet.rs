//! Mines on sheets and in books.

use asobi_draw::pages::Figure;
use clap::Args;
use jirai_core::Paper;

use super::paper::PaperFlags;
use crate::batch::CountFlag;
use crate::common::Common;
use crate::failure::Outcome;
use crate::printable::{Order, Printable, Source};

pub(super) const EXAMPLES: &str = "\
Examples:
  asobi mines sheet --width 8 --height 8 --grade easy --count 12 -o mines.pdf
  asobi mines sheet --grid hex --shape hexagon --count 4 --paper letter -o hex.html";

#[derive(Debug, Args)]
pub(crate) struct Papers {
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    flags: PaperFlags,
}

impl Source for Papers {
    fn order(self, common: &Common) -> Outcome<Order<'_>> {
        let settings = self.flags.settings(common)?;
        let seeds = (settings.seed(), self.count.count.unwrap_or(1));
        let cells = u64::from(settings.width()) * u64::from(settings.height());
        let make = move |seed| self.flags.make(&settings.clone().with_seed(seed), common);
        Ok(Order::of_seeds(seeds, cells, make))
    }
}

impl Printable for Paper {
    fn figure(&self) -> Figure<'_> {
        self.into()
    }

    fn json(&self) -> serde_json::Result<serde_json::Value> {
        serde_json::to_value(self)
    }
}
