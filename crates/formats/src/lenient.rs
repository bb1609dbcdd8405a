//! Reads a [`Value`] into a type, allowing the liberties that [`Document`](crate::Document) lists.

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, Unexpected,
    VariantAccess, Visitor, value::BorrowedStrDeserializer,
};

use crate::{
    Map, Value,
    mismatch::Mismatch,
    path::{Step, same_name},
};

type Names = &'static [&'static str];
type Outcome<T> = Result<T, Mismatch>;

#[derive(Clone, Copy)]
pub(crate) struct Lenient<'a>(pub(crate) &'a Value);

impl Lenient<'_> {
    #[inline(never)]
    fn unfit(self, expected: &dyn de::Expected) -> Mismatch {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Unsigned(number) => Unexpected::Unsigned(*number),
            Value::Negative(number) => Unexpected::Signed(*number),
            Value::Float(number) => Unexpected::Float(*number),
            Value::Text(text) => Unexpected::Str(text),
            Value::List(_) => Unexpected::Seq,
            Value::Map(_) => Unexpected::Map,
        };
        Mismatch::invalid_type(found, expected)
    }

    fn whole_number(self) -> Option<i128> {
        const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        match *self.0 {
            Value::Unsigned(number) => Some(number.into()),
            Value::Negative(number) => Some(number.into()),
            Value::Float(number) if number.abs() < EXACT && number as i64 as f64 == number => {
                Some((number as i64).into())
            }
            Value::Text(ref text) => {
                let mut radixes = [("0x", 16), ("0o", 8), ("0b", 2)].into_iter();
                if let Some((_, radix)) = radixes.find(|(prefix, _)| text.starts_with(prefix)) {
                    return i128::from_str_radix(&text[2..], radix).ok();
                }
                let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
                // In "1.000" the point may well separate thousands.
                matches!(fraction, "" | "0" | "00").then(|| whole.parse().ok())?
            }
            _ => None,
        }
    }
}

/// The name as the type spells it, if it has one like it.
fn known_name(written: &str, names: Names) -> &str {
    if names.contains(&written) {
        return written;
    }
    names.iter().find(|name| same_name(name, written)).map_or(written, |name| name)
}

macro_rules! same_as {
    ($target:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Lenient<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Unsigned(number) => visitor.visit_u64(*number),
            Value::Negative(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_borrowed_str(text),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        let says = |words: [&str; 2]| {
            self.0.as_str().is_some_and(|text| words.iter().any(|word| same_name(word, text)))
        };
        match self.0 {
            Value::Bool(flag) => visitor.visit_bool(*flag),
            _ if says(["true", "yes"]) => visitor.visit_bool(true),
            _ if says(["false", "no"]) => visitor.visit_bool(false),
            _ => Err(self.unfit(&visitor)),
        }
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.whole_number().map(|number| (u64::try_from(number), i64::try_from(number))) {
            Some((Ok(number), _)) => visitor.visit_u64(number),
            Some((_, Ok(number))) => visitor.visit_i64(number),
            _ => Err(self.unfit(&visitor)),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0.as_str().and_then(|text| text.trim().parse().ok()) {
            Some(number) => visitor.visit_f64(number),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0 {
            Value::Text(text) => visitor.visit_borrowed_str(text),
            Value::Bool(flag) => visitor.visit_str(&flag.to_string()),
            Value::Unsigned(number) => visitor.visit_str(&number.to_string()),
            Value::Negative(number) => visitor.visit_str(&number.to_string()),
            _ => Err(self.unfit(&visitor)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        if matches!(self.0, Value::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, inner: V) -> Outcome<V::Value> {
        inner.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        let Value::List(items) = self.0 else { return Err(self.unfit(&visitor)) };
        let mut list = Items { items, taken: 0 };
        let read = visitor.visit_seq(&mut list)?;
        list.finish().map(|()| read)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Outcome<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V>(self, _: &str, _: usize, visitor: V) -> Outcome<V::Value>
    where
        V: Visitor<'de>,
    {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V>(self, _: &str, names: Names, visitor: V) -> Outcome<V::Value>
    where
        V: Visitor<'de>,
    {
        let Value::Map(Map(entries)) = self.0 else { return Err(self.unfit(&visitor)) };
        visitor.visit_map(Entries { entries, names })
    }

    fn deserialize_enum<V>(self, _: &str, names: Names, visitor: V) -> Outcome<V::Value>
    where
        V: Visitor<'de>,
    {
        let (name, data) = match self.0 {
            Value::Text(name) => (name, &Value::Null),
            Value::Map(Map(entries)) if entries.len() == 1 => (&entries[0].0, &entries[0].1),
            _ => return Err(self.unfit(&format!("one of {}", names.join(", ")).as_str())),
        };
        visitor.visit_enum(Variant { name: known_name(name, names), data: Lenient(data) })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_unit()
    }

    same_as!(deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i128);
    same_as!(deserialize_i64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    same_as!(deserialize_i64: deserialize_u128);
    same_as!(deserialize_f64: deserialize_f32);
    same_as!(deserialize_str: deserialize_char deserialize_string deserialize_identifier);
    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct);
}

struct Items<'a> {
    items: &'a [Value],
    taken: usize,
}

impl Items<'_> {
    fn finish(&self) -> Outcome<()> {
        if self.taken == self.items.len() {
            return Ok(());
        }
        let expected = format!("a list of {}", self.taken);
        Err(Mismatch::invalid_length(self.items.len(), &expected.as_str()))
    }
}

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let index = self.taken;
        let Some(item) = self.items.get(index) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(Lenient(item)).map(Some).map_err(|error| error.under(Step::Index(index)))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.taken)
    }
}

struct Entries<'a> {
    entries: &'a [(String, Value)],
    names: Names,
}

#[inline(never)]
fn under_key(error: Mismatch, key: &str) -> Mismatch {
    error.under(Step::Key(key.to_owned()))
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<Option<S::Value>> {
        let Some((key, _)) = self.entries.first() else { return Ok(None) };
        let name = BorrowedStrDeserializer::new(known_name(key, self.names));
        seed.deserialize(name).map(Some).map_err(|error| under_key(error, key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Outcome<S::Value> {
        let (key, value) =
            self.entries.split_off_first().ok_or_else(|| Mismatch::custom("no key is left"))?;
        seed.deserialize(Lenient(value)).map_err(|error| under_key(error, key))
    }
}

struct Variant<'a> {
    name: &'a str,
    data: Lenient<'a>,
}

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<(S::Value, Self)> {
        Ok((seed.deserialize(BorrowedStrDeserializer::new(self.name))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Outcome<()> {
        if matches!(self.data.0, Value::Null) { Ok(()) } else { Err(self.data.unfit(&"nothing")) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Outcome<S::Value> {
        seed.deserialize(self.data).map_err(|error| under_key(error, self.name))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Outcome<V::Value> {
        self.data.deserialize_seq(visitor).map_err(|error| under_key(error, self.name))
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Outcome<V::Value> {
        self.data
            .deserialize_struct("", names, visitor)
            .map_err(|error| under_key(error, self.name))
    }
}
