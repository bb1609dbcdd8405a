use serde::de::DeserializeSeed;

use crate::{
    Place, ReadError, Syntax, Value,
    path::{Step, same_name},
    tree::Builder,
};

const MAX_VALUES: usize = 4_000_000;

pub(crate) fn parse(text: &str) -> Result<Value, ReadError> {
    let mut builder = Builder::new(MAX_VALUES);
    let mut parser = serde_json::Deserializer::from_str(text);
    let root = builder.deserialize(&mut parser).and_then(|root| parser.end().map(|()| root));
    root.map_err(|error| {
        let too_many = ReadError::TooManyValues { syntax: Syntax::Json, limit: MAX_VALUES };
        builder.refusal(too_many).unwrap_or_else(|| malformed(text, &error))
    })
}

fn malformed(text: &str, error: &serde_json::Error) -> ReadError {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let (before, rest) = line.split_at(line.floor_char_boundary(error.column().saturating_sub(1)));
    let full = error.to_string();
    let cause = full.rsplit_once(" at line ").map_or(&*full, |(cause, _)| cause);
    let message = match cause {
        _ if error.is_eof() => "the file ends too soon; close every quote and bracket",
        _ if rest.starts_with(['/', '#']) => "JSON has no comments; remove this one",
        _ if rest.starts_with(['\'', '“', '”', '‘']) => "put text in straight double quotes",
        "trailing comma" => "remove the comma before this bracket",
        "trailing characters" => "more follows the first value; keep one value to a file",
        "key must be a string" => "put the key in double quotes",
        "expected value" | "expected ident" => "expected a value; text goes in double quotes",
        other => other,
    };
    let place = Place { line: error.line(), column: Some(before.chars().count() + 1) };
    ReadError::Malformed { syntax: Syntax::Json, place: Some(place), message: message.to_owned() }
}

/// Where the value at `path` starts in valid JSON, or else the nearest value that holds it.
pub(crate) fn locate(text: &str, path: &[Step]) -> Place {
    let mut value = text.trim_start();
    for step in path {
        let Some(inner) = child(value, step) else { break };
        value = inner;
    }
    Place::after(&text[..text.len() - value.len()])
}

/// The text from one child of the value that `text` starts with.
fn child<'a>(text: &'a str, step: &Step) -> Option<&'a str> {
    let mut rest = text.strip_prefix(['[', '{'])?.trim_start();
    let mut index = 0;
    loop {
        let (item, after) = rest.split_at(item_length(rest)?);
        rest = match (step, after.strip_prefix([',', ':']).map(str::trim_start)) {
            (Step::Index(wanted), _) if *wanted == index => return Some(rest),
            (Step::Key(key), value)
                if after.starts_with(':') && same_name(item.trim().trim_matches('"'), key) =>
            {
                return value;
            }
            (_, next) => next?,
        };
        index += 1;
    }
}

/// How many bytes come before the comma, colon or bracket that ends the first key or value.
fn item_length(text: &str) -> Option<usize> {
    let (mut depth, mut strings) = (0, Strings::default());
    text.bytes().position(|byte| {
        match byte {
            _ if strings.holds(byte.into()) => {}
            b',' | b':' | b']' | b'}' if depth == 0 => return true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        false
    })
}

/// The valid text with its whole numbers past 64 bits in quotes, if it has any. The parser rounds them.
#[cfg(feature = "cable")]
pub(crate) fn with_long_numbers_quoted(text: &str) -> Option<String> {
    let is_long = |value: &str| {
        value.len() >= 20
            && value.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
            && value.parse::<u64>().is_err()
            && value.parse::<i64>().is_err()
    };
    text.split(|sign: char| !sign.is_ascii_digit() && sign != '-').find(|run| is_long(run))?;
    let mut strings = Strings::default();
    let ends_value = |sign: char| !strings.holds(sign) && ",:[]}".contains(sign);
    let quoted = |part: &str| match part.trim_end_matches([',', ']', '}']).trim() {
        value if is_long(value) => part.replacen(value, &format!("\"{value}\""), 1),
        _ => part.to_owned(),
    };
    Some(text.split_inclusive(ends_value).map(quoted).collect())
}

/// Follows a text, sign by sign, into its strings and out of them.
#[derive(Default)]
struct Strings {
    is_open: bool,
    is_escaped: bool,
}

impl Strings {
    /// Whether the next sign is in one.
    fn holds(&mut self, sign: char) -> bool {
        self.is_open ^= sign == '"' && !self.is_escaped;
        self.is_escaped = sign == '\\' && !self.is_escaped;
        self.is_open
    }
}
