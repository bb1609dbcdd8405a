use std::any::Any;

use cable_core::{Settings, SettingsError};

pub(crate) fn fault_of(cause: &dyn Any) -> Option<String> {
    Some(match cause.downcast_ref()? {
        SettingsError::TooSmallForExpert { .. } => format!("expert {}", Settings::MIN_EXPERT_SIDE),
        _ => format!("sides {} {}", Settings::MIN_SIDE, Settings::MAX_SIDE),
    })
}
