//! The flags that choose among seeds.

use std::iter;
use std::ops::RangeInclusive;

use clap::Args;
use jirai_core::{Cell, Deal, Dealer, Filter, SeekError};

#[derive(Debug, Args)]
#[command(next_help_heading = "Choosing among seeds")]
pub(super) struct FilterFlags {
    /// Take seeds upward whose field has this 3BV: a number, or a range such as 30-40
    #[arg(long, value_name = "A-B", value_parser = range)]
    bbbv: Option<RangeInclusive<u32>>,

    /// Take seeds upward whose field needs its grade's rule at N moments or more
    #[arg(long, value_name = "N")]
    cruxes: Option<u32>,
}

impl FilterFlags {
    pub(super) fn filter(&self) -> Option<Filter> {
        let filter = self.bbbv.clone().into_iter().fold(Filter::new(), Filter::with_bbbv);
        let filter = self.cruxes.into_iter().fold(filter, Filter::with_cruxes);
        (self.bbbv.is_some() || self.cruxes.is_some()).then_some(filter)
    }
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("write a whole number, or two with the lower first, such as 30-40"),
    }
}

/// The fields that pass the filter, from a seed upward, until a search fails.
pub(super) fn finds(
    mut dealer: Dealer,
    seed: u32,
    first: Cell,
    filter: Filter,
) -> impl Iterator<Item = Result<Deal, SeekError>> + Send {
    let mut next = Some(seed);
    iter::from_fn(move || {
        let found = dealer.seek(next?, first, filter);
        next = found.as_ref().ok().map(|deal| deal.settings().seed().wrapping_add(1));
        Some(found)
    })
}
