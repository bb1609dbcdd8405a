//! Reads what `JSON.stringify` wrote: valid JSON without spaces.
//!
//! The browser has a parser already, and serde_json's would be a tenth of a page's download. Only
//! what the records of mines hold is read: whole numbers, plain text, lists and objects.

use std::fmt::{self, Display};

use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, IntoDeserializer, Unexpected};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Serialize, forward_to_deserialize_any};

pub(super) fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    T::deserialize(&mut Reader { rest: json, key: "" })
}

/// Nothing that is written here can fail to serialize.
pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The start of a stranger's text, for a message. `Debug` would bring in its Unicode tables.
pub(super) fn quoted(text: &str) -> String {
    write(&text.get(..text.floor_char_boundary(40)))
}

#[derive(Debug)]
pub(super) struct Error(String);

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

// The default messages show what was found, and so would bring in the formatting of floats.
impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self(format!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_field(field: &str, _: &'static [&'static str]) -> Self {
        Self(format!("{} is not a known key", quoted(field)))
    }

    fn unknown_variant(variant: &str, _: &'static [&'static str]) -> Self {
        Self(format!("{} is not a known value", quoted(variant)))
    }
}

struct Reader<'de> {
    rest: &'de str,
    /// The last one read, to say where a fault is.
    key: &'de str,
}

impl<'de> Reader<'de> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, token: &str, expected: &dyn Expected) -> Result<(), Error> {
        if self.take(token) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    fn unexpected(&self, expected: &dyn Expected) -> Error {
        match self.key {
            "" => Error(format!("expected {expected}")),
            key => Error(format!("expected {expected} at {}", quoted(key))),
        }
    }

    /// What comes before the first of these bytes.
    fn until(&mut self, ends: &[u8]) -> &'de str {
        let length = self.rest.bytes().take_while(|byte| !ends.contains(byte)).count();
        // The panic of `split_at` would bring in those tables too.
        let (token, rest) = self.rest.split_at_checked(length).unwrap_or_default();
        self.rest = rest;
        token
    }

    fn text(&mut self) -> Result<&'de str, Error> {
        self.require("\"", &"text")?;
        let text = self.until(b"\"\\");
        self.require("\"", &"text without escapes")?;
        Ok(text)
    }

    /// Steps to the next item of a list or object, or past its end.
    fn has_more(&mut self, end: &str) -> bool {
        self.take(",") || !self.take(end)
    }
}

type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for &mut Reader<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_borrowed_str(self.text()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let value = self.until(b",]}").parse();
        visitor.visit_bool(value.map_err(|_| self.unexpected(&"true or false"))?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let value = self.until(b",]}").parse();
        visitor.visit_u32(value.map_err(|_| self.unexpected(&"a whole number of 32 bits"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.take("null") { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.require("[", &"a list")?;
        visitor.visit_seq(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.require("{", &visitor)?;
        visitor.visit_map(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.text()?.into_deserializer())
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct map identifier ignored_any
    }
}

impl<'de> SeqAccess<'de> for Reader<'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.has_more("]").then(|| seed.deserialize(self)).transpose()
    }
}

impl<'de> MapAccess<'de> for Reader<'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        if !self.has_more("}") {
            return Ok(None);
        }
        self.key = self.text()?;
        self.require(":", &"a colon")?;
        seed.deserialize(self.key.into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }
}

#[cfg(test)]
mod tests {
    use jirai_core::{Cell, Game, Move, Record, Settings};

    use super::*;

    /// A save of version 3, which has every kind of value.
    fn save() -> (Record, String) {
        let mut game = Game::new(Settings::builder().with_mines(35).build().unwrap());
        game.play(Move::Mark(Cell::new(0))).unwrap();
        game.play(Move::Reveal(Cell::new(40))).unwrap();
        assert_eq!(game.record().version(), 3);
        (game.record(), write(&game.record()))
    }

    #[test]
    fn with_any_value_in_any_place_it_agrees_with_serde_json() {
        let (record, json) = save();
        assert_eq!(read::<Record>(&json).unwrap(), record);
        let values =
            ["null", "true", "7", "-1", "1.5", "4294967296", "\"hex\"", "\"é\"", "[]", "{}"];
        for (colon, _) in json.match_indices(':') {
            let (head, tail) = json.split_at(colon + 1);
            let mut old = serde_json::Deserializer::from_str(tail).into_iter::<de::IgnoredAny>();
            old.next();
            for value in values {
                let changed = format!("{head}{value}{}", &tail[old.byte_offset()..]);
                let expected = serde_json::from_str::<Record>(&changed).ok();
                assert_eq!(read::<Record>(&changed).ok(), expected, "{changed}");
            }
        }
    }

    #[test]
    fn a_save_cut_short_is_refused() {
        let (_, json) = save();
        assert!((0..json.len()).all(|length| read::<Record>(&json[..length]).is_err()));
    }

    #[test]
    fn a_fault_is_placed_by_its_key() {
        let error = read::<Record>(&save().1.replace(":40", ":\"40\"")).unwrap_err();
        assert_eq!(error.to_string(), "expected a whole number of 32 bits at \"cell\"");
    }
}
