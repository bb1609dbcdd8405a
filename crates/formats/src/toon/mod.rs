//! The only module that knows toon-format.

mod guard;
mod lines;
mod locate;
mod spelling;

use serde::{Serialize, de::DeserializeSeed};
use toon_format::{DecodeOptions, Indent, ToonError, decode::parser::Parser};

use self::lines::{indent_step, lines};
pub(crate) use self::locate::locate;
use crate::{Place, ReadError, Syntax, Value, WriteError, quoting::one_line, tree::Builder};

/// The tree, and a second one with text for the numbers that are [spelt](spelling) unusually.
pub(crate) fn parse(text: &str) -> Result<(Value, Option<Value>), ReadError> {
    let root = tree(text)?;
    let as_written = spelling::with_quotes(text).and_then(|text| tree(&text).ok()).map(|quoted| {
        let mut as_written = root.clone();
        spelling::respell(&mut as_written, quoted);
        as_written
    });
    Ok((root, as_written))
}

fn tree(text: &str) -> Result<Value, ReadError> {
    let step = indent_step(text);
    guard::check(text, step)?;
    let options = DecodeOptions::new().with_indent(Indent::Spaces(step));
    let root = Parser::new(&tidied(text), options)
        .and_then(|mut parser| parser.parse())
        .map_err(|error| malformed(text, error))?;
    let mut builder = Builder::new(usize::MAX);
    let root = builder.deserialize(root);
    root.map_err(|_| builder.refusal(ReadError::Expansion).unwrap_or(ReadError::Expansion))
}

/// Without the blank lines and tabs that the strict parser refuses. Its lenient mode would also let
/// missing rows and repeated keys pass.
fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in lines(text) {
        tidy.extend(std::iter::repeat_n(' ', line.indent));
        tidy.push_str(line.content);
        tidy.push('\n');
    }
    tidy
}

fn malformed(text: &str, error: ToonError) -> ReadError {
    let (line, cause) = match error {
        ToonError::ParseError { line, message, .. } => {
            (lines(text).nth(line.saturating_sub(1)), message)
        }
        other => (None, other.to_string()),
    };
    let mut message = one_line(&cause);
    if let Some(initial) = message.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    if cause.starts_with("Expected") && cause.contains(", but ") {
        message += if cause.contains("row values") || cause.contains("entry cells") {
            "; give one for each field of the header, and quote text that has a comma"
        } else {
            "; the number in [ ] must be the count"
        };
    }
    let place = line.map(|line| Place { line: line.number, column: None });
    ReadError::Malformed { syntax: Syntax::Toon, place, message }
}

pub(crate) fn write<T: Serialize + ?Sized>(value: &T) -> Result<String, WriteError> {
    let toon = toon_format::encode_default(&value);
    toon.map(|toon| toon + "\n").map_err(|error| WriteError::unrepresentable(Syntax::Toon, &error))
}
