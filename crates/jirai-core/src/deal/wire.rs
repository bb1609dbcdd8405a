//! A deal as data, so that it can be made in one process or worker and attached in another.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Deal, DealOptions, Dealer, DealerKind, Layout, Opening, Settings};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a deal")]
struct PlainDeal {
    settings: Settings,
    options: DealOptions,
    first: Cell,
    dealer: DealerKind,
    attempt: u32,
    mines: Vec<Cell>,
}

impl Serialize for Deal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { options, first, dealer, attempt, .. } = self;
        let (settings, mines) = (self.settings.clone(), self.layout.mines().collect());
        PlainDeal { settings, options, first, dealer, attempt, mines }.serialize(serializer)
    }
}

/// This checks the number of mines and the opening, and deals a default classic field again, since
/// a save would keep only its seed. How any other field came about is the sender's word.
impl<'de> Deserialize<'de> for Deal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainDeal { settings, options, first, dealer, attempt, mines } =
            PlainDeal::deserialize(deserializer)?;
        let layout = Layout::new(settings.board().clone(), mines).map_err(D::Error::custom)?;
        let opens = |clue| clue == 0 || settings.opening() == Opening::Safe;
        if layout.mine_count() != settings.mines() || !layout.clue(first).is_some_and(opens) {
            return Err(D::Error::custom("the deal's mines do not fit its settings and opening"));
        }
        let deal = Self { settings, options, first, layout, dealer, attempt };
        if deal.is_default_classic() && !deal.is_dealt_again() {
            return Err(D::Error::custom("the deal's mines are not those of its seed"));
        }
        Ok(deal)
    }
}

impl Deal {
    fn is_dealt_again(&self) -> bool {
        Dealer::with_options(&self.settings, DealOptions::new().with_repair(false))
            .and_then(|mut dealer| dealer.deal(self.settings.seed(), self.first))
            .is_ok_and(|again| again.layout == self.layout)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn a_deal_reads_back_unless_its_mines_were_changed() {
        let deal = Settings::default().deal(Cell::new(40)).unwrap();
        let json = serde_json::to_string(&deal).unwrap();
        assert_eq!(serde_json::from_str::<Deal>(&json).unwrap(), deal);
        for (mines, message) in [("[", "do not fit"), ("[41,", "do not fit"), ("[0,", "its seed")] {
            let error = serde_json::from_str::<Deal>(&json.replace("[22,", mines)).unwrap_err();
            assert!(error.to_string().contains(message), "{error}");
        }
    }
}
