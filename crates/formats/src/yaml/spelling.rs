//! What the text says where the parsed value does not: how a number is spelt, and whether a key had
//! its colon. serde_yaml gives a scalar's own text only when asked for text, so this reads again.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::quoting::quoted;
use crate::{Map, Place, ReadError, Syntax, Value};

/// One of these stands in any text that has something to find.
const SIGNS: [&str; 10] = ["{", "+", "-0", "0x", "0o", "0b", "True", "TRUE", "False", "FALSE"];

/// The tree with `+5`, `0x1F` and `True` as the text that was written, if it has any such.
///
/// It is an error if a comma has cut a text in two, as in `{name: Ship, ahoy}`.
pub(super) fn as_written(text: &str, root: &Value) -> Result<Option<Value>, ReadError> {
    if !SIGNS.iter().any(|sign| text.contains(sign)) {
        return Ok(None);
    }
    let (mut written, mut cut_off) = (root.clone(), None);
    let again = Again { text, value: &mut written, cut_off: &mut cut_off };
    let is_read = again.deserialize(serde_yaml::Deserializer::from_str(text)).is_ok();
    match cut_off {
        Some((offset, rest)) => Err(ReadError::Malformed {
            syntax: Syntax::Yaml,
            place: Some(Place::after(&text[..offset])),
            message: format!("a comma ends the text before {}; quote the whole text", quoted(rest)),
        }),
        None => Ok(Some(written).filter(|written| is_read && written != root)),
    }
}

struct Again<'a, 'de> {
    text: &'de str,
    value: &'a mut Value,
    cut_off: &'a mut Option<(usize, &'de str)>,
}

impl<'de> DeserializeSeed<'de> for Again<'_, 'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let usual = match self.value {
            Value::List(_) | Value::Map(_) => return deserializer.deserialize_any(self),
            Value::Bool(flag) => flag.to_string(),
            Value::Unsigned(number) => number.to_string(),
            Value::Negative(number) => number.to_string(),
            _ => return deserializer.deserialize_ignored_any(IgnoredAny).map(drop),
        };
        let written: String = de::Deserialize::deserialize(deserializer)?;
        if written != usual {
            *self.value = Value::Text(written);
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for Again<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("what was there the first time")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Self { text, value: Value::List(items), cut_off } = self else { return Ok(()) };
        for value in items {
            list.next_element_seed(Again { text, value, cut_off })?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { text, value: Value::Map(Map(entries)), cut_off } = self else { return Ok(()) };
        let mut follows_scalar = false;
        for (_, value) in entries {
            let key = map.next_key_seed(Borrowed)?.flatten();
            if follows_scalar && cut_off.is_none() {
                *cut_off = key.and_then(|key| Some((without_colon(text, key)?, key)));
            }
            follows_scalar = !matches!(value, Value::Null | Value::List(_) | Value::Map(_));
            map.next_value_seed(Again { text, value, cut_off })?;
        }
        Ok(())
    }
}

/// Where a key that is a part of the text starts, if no colon follows it.
fn without_colon(text: &str, key: &str) -> Option<usize> {
    let offset = key.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    text.get(offset + key.len()..)?.trim_start().starts_with([',', '}']).then_some(offset)
}

/// Reads a key, if it stands in the text just as it is.
struct Borrowed;

impl<'de> DeserializeSeed<'de> for Borrowed {
    type Value = Option<&'de str>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Borrowed {
    type Value = Option<&'de str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_borrowed_str<E>(self, key: &'de str) -> Result<Self::Value, E> {
        Ok(Some(key))
    }

    fn visit_str<E>(self, _: &str) -> Result<Self::Value, E> {
        Ok(None)
    }
}
