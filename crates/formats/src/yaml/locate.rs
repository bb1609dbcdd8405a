use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::{
    Place,
    path::{Step, same_name},
};

/// Where the value at `path` starts, or else the nearest value that holds it.
pub(crate) fn locate(text: &str, path: &[Step]) -> Option<Place> {
    let Err(error) = FailAt(path).deserialize(serde_yaml::Deserializer::from_str(text));
    place_of(&error)
}

pub(super) fn place_of(error: &serde_yaml::Error) -> Option<Place> {
    error.location().map(|at| Place { line: at.line(), column: Some(at.column()) })
}

/// Follows a path and fails at its end: serde_yaml tells a place only in an error.
struct FailAt<'a>(&'a [Step]);

impl<'de> DeserializeSeed<'de> for FailAt<'_> {
    type Value = std::convert::Infallible;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for FailAt<'_> {
    type Value = std::convert::Infallible;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        if let [Step::Index(index), rest @ ..] = self.0 {
            let mut skipped = 0;
            while skipped < *index && list.next_element::<IgnoredAny>()?.is_some() {
                skipped += 1;
            }
            list.next_element_seed(FailAt(rest))?;
        }
        Err(de::Error::custom("here"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        if let [Step::Key(wanted), rest @ ..] = self.0 {
            while let Some(key) = map.next_key::<String>()? {
                if same_name(&key, wanted) {
                    return map.next_value_seed(FailAt(rest));
                }
                map.next_value::<IgnoredAny>()?;
            }
        }
        Err(de::Error::custom("here"))
    }
}
