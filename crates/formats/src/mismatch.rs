//! What a type says of a value that does not fit it, in the words of a person who edits files.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use crate::{path::Step, quoting::quoted};

#[derive(Debug)]
pub(crate) struct Mismatch {
    pub(crate) path: Vec<Step>,
    pub(crate) message: String,
}

impl Mismatch {
    #[inline(never)]
    fn new(message: fmt::Arguments<'_>) -> Self {
        Self { path: Vec::new(), message: message.to_string() }
    }

    /// The same, seen from the list or map that holds the value.
    pub(crate) fn under(mut self, step: Step) -> Self {
        self.path.insert(0, step);
        self
    }
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(format_args!("{message}"))
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let expected = expected.to_string();
        Self::new(format_args!("expected {}, found {}", plainly(&expected), describe(found)))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        Self::new(format_args!("expected {expected}, found a list of {length}"))
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::new(format_args!("{} is not one of {}", quoted(name), known.join(", ")))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::new(format_args!("unknown key {}; the keys are {}", quoted(key), known.join(", ")))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format_args!("the key {key:?} is missing; add it"))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::new(format_args!("the key {key:?} is given twice; keep one"))
    }
}

/// Serde names what it expects by Rust's types.
fn plainly(expected: &str) -> &str {
    match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number from 0 up",
        "i8" => "a whole number from -128 to 127",
        "i16" | "i32" | "i64" | "isize" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a sequence" => "a list",
        _ if expected.starts_with("struct ") => "keys with values",
        _ if expected.starts_with("enum ") => "a name",
        _ => expected,
    }
}

fn describe(found: Unexpected<'_>) -> String {
    match found {
        Unexpected::Bool(flag) => flag.to_string(),
        Unexpected::Unsigned(number) => number.to_string(),
        Unexpected::Signed(number) => number.to_string(),
        Unexpected::Float(number) if number.abs() < 1e15 => "a decimal number".to_owned(),
        Unexpected::Float(_) => "a huge number".to_owned(),
        Unexpected::Str(text) => quoted(text),
        Unexpected::Unit | Unexpected::Option => "nothing".to_owned(),
        Unexpected::Seq => "a list".to_owned(),
        Unexpected::Map => "keys with values".to_owned(),
        Unexpected::Other(what) => what.to_owned(),
        _ => "something else".to_owned(),
    }
}
