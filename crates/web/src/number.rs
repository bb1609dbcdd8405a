//! Numbers cross the boundary as text, since WebAssembly would quietly turn NaN into 0, and 1.5 into 1.

use wasm_bindgen::JsError;

use crate::fault::with_fault;

pub(crate) fn whole_number(what: &str, text: &str) -> Result<u32, JsError> {
    text.trim().parse().map_err(|_| {
        let (most, found) = (u32::MAX, text.chars().take(40).collect::<String>());
        let is_huge = text.len() > 9 && text.bytes().all(|byte| byte.is_ascii_digit());
        let range = if is_huge { format!(" up to {most}") } else { String::new() };
        let message = format!("{what} must be a whole number{range}, not {found:?}");
        with_fault(&format!("number {what}"), &message)
    })
}
