//! Why there is no field, for a player who filled in a form or followed a link.

use alloc::format;
use alloc::string::String;
use core::any::Any;

use jirai_core::{DealError, LimitError, PaperError, SeekError, SettingsError};

pub(crate) fn fault_of(cause: &dyn Any) -> Option<String> {
    let paper = cause.is::<PaperError>().then(|| "paper".into());
    let settings = cause.downcast_ref().and_then(of_settings);
    let deal = cause.downcast_ref().and_then(of_deal);
    paper.or(settings).or(deal).or(cause.downcast_ref().and_then(of_search))
}

fn of_settings(error: &SettingsError) -> Option<String> {
    Some(match error {
        SettingsError::Limit(LimitError::Size { side, cells, .. }) => {
            format!("large {side} {cells}")
        }
        SettingsError::TooSmall { shortest, .. } => format!("small {shortest}"),
        SettingsError::Mines { mines: 0, .. } => "mineless".into(),
        // How many fit is known only with the first cell, since its opening has none.
        SettingsError::Mines { .. } => "crowded".into(),
        SettingsError::WrappedShape { .. } | SettingsError::WrappedMask => "wrap".into(),
        _ => return None,
    })
}

fn of_deal(error: &DealError) -> Option<String> {
    Some(match error {
        DealError::NoRoom { room, .. } => format!("crowded {room}"),
        DealError::Exhausted { .. } => "undealt".into(),
        DealError::GradeNotFound { .. } => "ungraded".into(),
        _ => return None,
    })
}

fn of_search(error: &SeekError) -> Option<String> {
    match error {
        SeekError::Bbbv { found, .. } => Some(format!("bbbv {} {}", found.start(), found.end())),
        SeekError::Cruxes { most, .. } => Some(format!("cruxes {most}")),
        _ => None,
    }
}
