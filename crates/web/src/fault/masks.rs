use std::any::Any;

use meikyuu_core::MaskError;

pub(crate) fn fault_of(cause: &dyn Any) -> Option<String> {
    let fault = match cause.downcast_ref()? {
        MaskError::TooLarge { .. } => "huge",
        MaskError::Blank => "picture-blank",
        MaskError::AllDark => "picture-dark",
        MaskError::NothingClear => "picture-opaque",
        MaskError::Empty
        | MaskError::OnlySpecks { .. }
        | MaskError::TooThin
        | MaskError::Corridor
        | MaskError::CellsMissed { .. } => "picture-thin",
        _ => "file",
    };
    Some(fault.to_owned())
}
