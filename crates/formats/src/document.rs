use std::fmt::Display;

use serde::Deserialize;

use crate::{
    Input, Place, ReadError, Syntax, Value, decode_text, json,
    lenient::Lenient,
    pasted,
    path::{self, Step},
    quoting::one_line,
};

/// A JSON, YAML or TOON file, parsed, and ready to be read into a type.
///
/// Reading allows these liberties:
///
/// - the keys of a struct and the names of an enum in any letter case, with or without `-`, `_` or
///   a space between their words;
/// - a number in quotes, and `90.0` for 90;
/// - `"true"`, `"false"`, `yes` and `no` for a boolean;
/// - a whole number or a boolean without quotes, where text belongs.
///
/// They do not reach inside what serde buffers first: `flatten`, `untagged` and `tag`.
///
/// Text that was pasted may also keep its Markdown code fence, and have no-break spaces for spacing.
#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    syntax: Syntax,
    root: Value,
    /// The root with numbers such as `+5`, `0x1F` and `1e3` as text, for where text is wanted.
    as_written: Option<Value>,
    /// The way from the top of the file to the root.
    base: Vec<Step>,
}

impl Document {
    /// Parses a file, decoded as by [`decode_text`]. With no syntax given, the content
    /// decides: JSON if it opens as JSON does, TOON if it has an array header such as `cells[4]:`,
    /// and otherwise YAML.
    ///
    /// # Errors
    ///
    /// If the file is not text, is empty, breaks its syntax or passes a limit, or if the syntax's
    /// feature is off.
    pub fn parse(file: &(impl Input + ?Sized), syntax: Option<Syntax>) -> Result<Self, ReadError> {
        let mut text = pasted::unfenced(decode_text(file)?);
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let syntax = syntax.unwrap_or_else(|| Syntax::detect(&text));
        let (root, as_written) = match parse_as(&text, syntax) {
            Err(ReadError::Malformed { .. }) if text.contains(pasted::NO_BREAK_SPACE) => {
                text = pasted::with_plain_spacing(&text);
                parse_as(&text, syntax)
            }
            parsed => parsed,
        }?;
        Ok(Self { text, syntax, root, as_written, base: Vec::new() })
    }

    /// [`parse`](Self::parse) for a file of one `thing`, such as a level, and not a list of them.
    #[cfg(any(feature = "cable", feature = "charter"))]
    pub(crate) fn parse_one(
        file: &(impl Input + ?Sized),
        syntax: Option<Syntax>,
        thing: &str,
    ) -> Result<Self, ReadError> {
        let document = Self::parse(file, syntax)?;
        let Value::List(items) = &document.root else { return Ok(document) };
        let message = format!("the file is a list of {}; give one {thing}", items.len());
        Err(document.error_at("", message))
    }

    /// With JSON's whole numbers past 64 bits as text, which loses no digit. YAML and TOON give them so.
    #[cfg(feature = "cable")]
    pub(crate) fn with_long_numbers(mut self) -> Result<Self, ReadError> {
        if self.syntax == Syntax::Json
            && let Some(quoted) = json::with_long_numbers_quoted(&self.text)
        {
            self.root = json::parse(&quoted)?;
        }
        Ok(self)
    }

    /// The value under a key, as a document whose errors still give places in the whole file.
    #[cfg(any(feature = "cable", feature = "mazes"))]
    pub(crate) fn under(mut self, key: &str) -> Self {
        let inner = |tree: &Value| tree.get(key).cloned().unwrap_or(Value::Null);
        self.base.push(Step::Key(key.to_owned()));
        Self { root: inner(&self.root), as_written: self.as_written.as_ref().map(inner), ..self }
    }

    /// The syntax that it was read as.
    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// All that it holds, with YAML's aliases and merge keys written out.
    pub fn root(&self) -> &Value {
        &self.root
    }

    /// Reads the whole document into a type. It may be read again, into another.
    ///
    /// # Errors
    ///
    /// [`ReadError::Invalid`], with the path and place of the first value that does not fit.
    pub fn read<'a, T: Deserialize<'a>>(&'a self) -> Result<T, ReadError> {
        let as_written = self.as_written.as_ref().and_then(|it| T::deserialize(Lenient(it)).ok());
        as_written
            .map_or_else(|| T::deserialize(Lenient(&self.root)), Ok)
            .map_err(|unfit| self.invalid(&unfit.path, &unfit.message))
    }

    /// An error about the value at `path`, such as `cells[0][2].rotation`, with its place in the
    /// file: for the checks that come after reading. Items of a list count from 0.
    pub fn error_at(&self, path: &str, message: impl Display) -> ReadError {
        self.invalid(&path::parse(path), &message.to_string())
    }

    /// How a number or boolean at `path` is spelt, if that is unusual, as `+5`, `0x1F` or `True`.
    pub fn as_written(&self, path: &str) -> Option<&str> {
        let mut value = self.as_written.as_ref()?;
        for step in path::parse(path) {
            value = match (value, step) {
                (Value::List(items), Step::Index(index)) => items.get(index)?,
                (_, Step::Key(key)) => value.get(&key)?,
                _ => return None,
            };
        }
        value.as_str()
    }

    /// Checks that no YAML comment has cut short the text at `path`, which was read as `text`:
    /// `Mazes #2` reads as `Mazes`, and `#1560bd` as nothing.
    ///
    /// # Errors
    ///
    /// If `#` and a digit follow the text on its line, or a colour in hex stands in its place.
    pub fn check_uncut(&self, path: &str, text: &str) -> Result<(), ReadError> {
        let is_lost = |comment: &str| {
            let word = comment.split_whitespace().next().filter(|it| comment.starts_with(it));
            word.is_some_and(|word| {
                let is_colour =
                    matches!(word.len(), 3 | 6) && word.bytes().all(|it| it.is_ascii_hexdigit());
                word.starts_with(|it: char| it.is_ascii_digit()) || is_colour && text.is_empty()
            })
        };
        let lost = || {
            self.text.split('#').skip(1).find(|comment| is_lost(comment))?;
            let place = self.locate(&[&self.base[..], &path::parse(path)].concat())?;
            let line: usize =
                self.text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
            let (column, _) = self.text[line..].char_indices().nth(place.column? - 1)?;
            let mut rest = &self.text[line + column..];
            if rest.starts_with(['&', '!']) {
                rest = rest.trim_start_matches(|it: char| !it.is_whitespace());
            }
            // Text in quotes or in a block does not start with its own first word.
            let rest = text
                .split_whitespace()
                .try_fold(rest, |rest, word| rest.trim_start().strip_prefix(word))?;
            rest.trim_start_matches([' ', '\t'])
                .strip_prefix('#')
                .filter(|it| is_lost(it))?
                .lines()
                .next()
        };
        match (self.syntax == Syntax::Yaml).then(lost).flatten() {
            None => Ok(()),
            Some(lost) => {
                let lost = crate::quoting::quoted(&format!("#{}", lost.trim_end()));
                Err(self.error_at(
                    path,
                    format_args!("{lost} is read as a comment; put the whole text in quotes"),
                ))
            }
        }
    }

    fn invalid(&self, steps: &[Step], message: &str) -> ReadError {
        let steps = &[&self.base, steps].concat();
        let place = if steps.is_empty() { None } else { self.locate(steps) };
        ReadError::Invalid { path: path::spell(steps), place, message: one_line(message) }
    }

    fn locate(&self, steps: &[Step]) -> Option<Place> {
        match self.syntax {
            Syntax::Json => Some(json::locate(&self.text, steps)),
            #[cfg(feature = "yaml")]
            Syntax::Yaml => crate::yaml::locate(&self.text, steps),
            #[cfg(feature = "toon")]
            Syntax::Toon => crate::toon::locate(&self.text, steps),
            #[cfg(not(all(feature = "yaml", feature = "toon")))]
            _ => None,
        }
    }
}

fn parse_as(text: &str, syntax: Syntax) -> Result<(Value, Option<Value>), ReadError> {
    match syntax {
        Syntax::Json => Ok((json::parse(text)?, None)),
        #[cfg(feature = "yaml")]
        Syntax::Yaml => crate::yaml::parse(text),
        #[cfg(feature = "toon")]
        Syntax::Toon => crate::toon::parse(text),
        #[cfg(not(all(feature = "yaml", feature = "toon")))]
        _ => Err(ReadError::Unsupported(syntax)),
    }
}
