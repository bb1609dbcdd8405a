//! Builds a [`Value`] from any syntax's parser, and stops it at the limits.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::{MAX_FILE_BYTES, Map, ReadError, Value};

pub(crate) const MAX_DEPTH: usize = 64;
/// The most text that a file may stand for, with aliases and table headers written out.
pub(crate) const MAX_TEXT_BYTES: usize = 4 * MAX_FILE_BYTES;

#[derive(Clone, Copy)]
enum Limit {
    Depth,
    Values,
    Text,
}

pub(crate) struct Builder {
    depth: usize,
    values_left: usize,
    text_left: usize,
    passed: Option<Limit>,
    // The children of all open lists and maps, so that each is allocated once, at its size.
    items: Vec<Value>,
    entries: Vec<(String, Value)>,
}

impl Builder {
    pub(crate) fn new(max_values: usize) -> Self {
        Self {
            depth: 0,
            values_left: max_values,
            text_left: MAX_TEXT_BYTES,
            passed: None,
            items: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// The error for the limit that stopped the parser, if one did.
    pub(crate) fn refusal(&self, too_many_values: ReadError) -> Option<ReadError> {
        self.passed.map(|limit| match limit {
            Limit::Depth => ReadError::TooDeep { limit: MAX_DEPTH },
            Limit::Values => too_many_values,
            Limit::Text => ReadError::Expansion,
        })
    }

    fn stop<E: de::Error>(&mut self, limit: Limit) -> E {
        self.passed = Some(limit);
        E::custom("the value is too large or too deeply nested")
    }

    fn spend_text<E: de::Error>(&mut self, bytes: usize) -> Result<(), E> {
        self.text_left = self.text_left.checked_sub(bytes).ok_or_else(|| self.stop(Limit::Text))?;
        Ok(())
    }

    fn descend<E: de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(self.stop(Limit::Depth)) } else { Ok(()) }
    }
}

impl<'de> de::Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Builder::new(usize::MAX).deserialize(deserializer)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.values_left =
            self.values_left.checked_sub(1).ok_or_else(|| self.stop(Limit::Values))?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("plain data, with no tag such as !name")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Unsigned(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(u64::try_from(number).map_or(Value::Negative(number), Value::Unsigned))
    }

    // Only YAML has whole numbers this long. As text they lose no digit.
    fn visit_u128<E: de::Error>(self, number: u128) -> Result<Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<Value, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.spend_text(text.len())?;
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        self.descend()?;
        let start = self.items.len();
        while let Some(item) = list.next_element_seed(&mut *self)? {
            self.items.push(item);
        }
        self.depth -= 1;
        Ok(Value::List(self.items.split_off(start)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        self.descend()?;
        let start = self.entries.len();
        while let Some(key) = map.next_key_seed(Key(self))? {
            let value = map.next_value_seed(&mut *self)?;
            self.entries.push((key, value));
        }
        self.depth -= 1;
        Ok(Value::Map(Map(self.entries.split_off(start))))
    }
}

/// Reads a key as the text that was written, even where YAML would see a number.
struct Key<'a>(&'a mut Builder);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        let key: String = de::Deserialize::deserialize(deserializer)?;
        self.0.spend_text(key.len())?;
        Ok(key)
    }
}
