//! Why there is no field, for a player who filled in a form or followed a link.

use jirai_core::{DealError, LimitError, SettingsError};
use wasm_bindgen::JsError;

use crate::fault::with_fault;

pub(super) fn of_settings(error: &SettingsError) -> JsError {
    let fault = match error {
        SettingsError::Limit(LimitError::Size { side, cells, .. }) => {
            &format!("large {side} {cells}")
        }
        SettingsError::TooSmall { shortest, .. } => &format!("small {shortest}"),
        SettingsError::Mines { mines: 0, .. } => "mineless",
        // How many fit is known only with the first cell, since its opening has none.
        SettingsError::Mines { .. } => "crowded",
        SettingsError::WrappedShape { .. } | SettingsError::WrappedMask => "wrap",
        _ => "clash",
    };
    with_fault(fault, error)
}

pub(super) fn of_deal(error: &DealError) -> JsError {
    let fault = match error {
        DealError::NoRoom { room, .. } => &format!("crowded {room}"),
        DealError::FirstOutside { .. } => "first",
        DealError::Exhausted { .. } => "undealt",
        DealError::GradeNotFound { .. } => "ungraded",
        _ => "clash",
    };
    with_fault(fault, error)
}
