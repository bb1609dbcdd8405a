use serde::{Serialize, Serializer};

use crate::path::same_name;

/// Any value of a JSON, YAML or TOON file. Its maps keep their order.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// `null`.
    #[default]
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number from 0 up.
    Unsigned(u64),
    /// A whole number below 0.
    Negative(i64),
    /// Any other number.
    Float(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object.
    Map(Map),
}

impl Value {
    /// The value under `key`, if this is a map that has it. See [`Map::get`].
    pub fn get(&self, key: &str) -> Option<&Self> {
        if let Self::Map(map) = self { map.get(key) } else { None }
    }

    /// The text, if this is a string.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Unsigned(number) => number.serialize(serializer),
            Self::Negative(number) => number.serialize(serializer),
            Self::Float(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Map(map) => map.serialize(serializer),
        }
    }
}

/// Whether YAML takes this entry of a map as an order to merge other maps into it.
#[cfg(any(feature = "yaml", feature = "cable"))]
pub(crate) fn is_merge(key: &str, value: &Value) -> bool {
    let is_map = |value: &Value| matches!(value, Value::Map(_));
    key == "<<" && (is_map(value) || matches!(value, Value::List(all) if all.iter().all(is_map)))
}

/// Keys with their values, in the order of the file. A look-up goes through them one by one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map(pub(crate) Vec<(String, Value)>);

impl Map {
    /// A map with no keys.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Whether it has no keys.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value under `key`; failing that, under a key that differs from it only in letter case,
    /// `-`, `_` and spaces.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let exact = self.iter().find(|&(name, _)| name == key);
        exact.or_else(|| self.iter().find(|(name, _)| same_name(name, key))).map(|(_, value)| value)
    }

    /// Sets the value of exactly this key, in its old place or else at the end, and returns the old
    /// value.
    pub fn insert(&mut self, key: impl Into<String>, value: Value) -> Option<Value> {
        let key = key.into();
        if let Some((_, old)) = self.0.iter_mut().find(|(name, _)| *name == key) {
            return Some(std::mem::replace(old, value));
        }
        self.0.push((key, value));
        None
    }

    /// Takes out exactly this key, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<Value> {
        let index = self.iter().position(|(name, _)| name == key)?;
        Some(self.0.remove(index).1)
    }

    /// The keys and their values, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
