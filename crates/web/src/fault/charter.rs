use std::any::Any;

use charter_core::DealError;

pub(crate) fn fault_of(cause: &dyn Any) -> Option<String> {
    match cause.downcast_ref()? {
        DealError::PlayerCount { .. } => Some("number players 4 6".into()),
        DealError::BlankSeed => Some("blank seed".into()),
        _ => None,
    }
}
