//! Numbers whose spelling the parser forgets: `1.0` and `1e3` may be a name.

use crate::{Map, Value};

const ENDS: [char; 5] = [',', '|', '\t', ':', '\n'];

/// The text with such numbers in quotes, if it has any.
pub(super) fn with_quotes(text: &str) -> Option<String> {
    let quoted = |part: &str| {
        let token = part.trim_end_matches(ENDS).trim();
        let is_respelt = token.parse::<f64>().is_ok_and(|number| number.fract() == 0.0)
            && (token.contains(['.', 'e', 'E']) || token == "-0");
        if is_respelt { part.replacen(token, &format!("\"{token}\""), 1) } else { part.to_owned() }
    };
    Some(text.split_inclusive(ENDS).map(quoted).collect()).filter(|with: &String| with != text)
}

/// Puts text for numbers, where the quotes made it so. Those that fell inside a text are not kept.
pub(super) fn respell(value: &mut Value, quoted: Value) {
    match (value, quoted) {
        (Value::List(items), Value::List(others)) => {
            items.iter_mut().zip(others).for_each(|(item, other)| respell(item, other));
        }
        (Value::Map(Map(entries)), Value::Map(Map(others))) => {
            entries.iter_mut().zip(others).for_each(|(own, other)| respell(&mut own.1, other.1));
        }
        (number @ (Value::Unsigned(_) | Value::Negative(_) | Value::Float(_)), text) => {
            *number = text
        }
        _ => {}
    }
}
