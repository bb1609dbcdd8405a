//! A deal as data, so that it can be made in one process or worker and attached in another.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Deal, DealOptions, DealerKind, Layout, Settings};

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

/// It is checked as by [`Deal::new`].
impl<'de> Deserialize<'de> for Deal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainDeal { settings, options, first, dealer, attempt, mines } =
            PlainDeal::deserialize(deserializer)?;
        let layout = Layout::new(settings.board().clone(), mines).map_err(D::Error::custom)?;
        Self::new(settings, options, first, layout, dealer, attempt).map_err(D::Error::custom)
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
