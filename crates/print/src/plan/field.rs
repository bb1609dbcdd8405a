use std::fmt::Display;
use std::str::FromStr;

use asobi_draw::pages::Sheet;
use asobi_formats::{Document, ReadError, Value};
use asobi_request::known_key;

/// A value of the plan, with the way to it.
#[derive(Clone)]
pub(super) struct Field<'a> {
    document: &'a Document,
    pub(super) path: String,
    pub(super) value: &'a Value,
}

impl<'a> Field<'a> {
    /// The longest list of values.
    pub(super) const MOST_VALUES: usize = 1000;

    pub(super) fn root(document: &'a Document) -> Self {
        Self { document, path: String::new(), value: document.root() }
    }

    pub(super) fn error(&self, message: impl Display) -> ReadError {
        self.document.error_at(&self.path, message)
    }

    pub(super) fn get(&self, key: &str) -> Option<Self> {
        self.value.get(key).map(|value| self.under(key, value))
    }

    fn under(&self, key: &str, value: &'a Value) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { document: self.document, path: format!("{}{dot}{key}", self.path), value }
    }

    /// The keys of a map that have values, each as it is spelt in `known`.
    pub(super) fn entries(
        &self,
        known: &[&'static str],
    ) -> Result<Vec<(&'static str, Self)>, ReadError> {
        let Value::Map(map) = self.value else {
            return Err(
                self.error(format_args!("expected keys with values, such as {{{}: …}}", known[0]))
            );
        };
        let mut entries: Vec<(&str, Self)> = Vec::new();
        for (written, value) in map.iter() {
            let field = self.under(written, value);
            let key = known_key(written, known).map_err(|error| field.error(error))?;
            if entries.iter().any(|&(earlier, _)| earlier == key) {
                return Err(field.error(format_args!("{key:?} is given twice")));
            }
            match value {
                Value::Null => self.document.check_uncut(&field.path, "")?,
                _ => entries.push((key, field)),
            }
        }
        Ok(entries)
    }

    /// The items of a list, or else the value alone.
    pub(super) fn items(&self, most: usize) -> Result<Vec<Self>, ReadError> {
        let Value::List(items) = self.value else { return Ok(vec![self.clone()]) };
        if items.len() > most {
            return Err(self.error(format_args!("this list has at most {most} items")));
        }
        let item =
            |(index, value)| Self { path: format!("{}[{index}]", self.path), value, ..*self };
        Ok(items.iter().enumerate().map(item).collect())
    }

    pub(super) fn texts(&self) -> Result<Vec<String>, ReadError> {
        self.items(Self::MOST_VALUES)?.iter().map(Self::text).collect()
    }

    pub(super) fn text(&self) -> Result<String, ReadError> {
        let text = match self.value {
            Value::Text(text) => text.clone(),
            Value::Bool(flag) => self.spelt(flag),
            Value::Unsigned(number) => self.spelt(number),
            Value::Negative(number) => self.spelt(number),
            Value::Float(_) => return Err(self.error("expected a whole number, or text in quotes")),
            Value::Map(_) => {
                return Err(
                    self.error("expected text; put it in quotes if it has braces or a colon")
                );
            }
            _ => {
                self.document.check_uncut(&self.path, "")?;
                return Err(self.error("expected a word or a number"));
            }
        };
        self.document.check_uncut(&self.path, &text).map(|()| text)
    }

    fn spelt(&self, value: impl Display) -> String {
        self.document.as_written(&self.path).map_or_else(|| value.to_string(), str::to_owned)
    }

    /// A value that is never printed, so that any comment may follow it.
    pub(super) fn word(&self) -> Result<String, ReadError> {
        match self.value {
            Value::Text(text) => Ok(text.clone()),
            Value::Unsigned(number) => Ok(number.to_string()),
            Value::Bool(flag) => Ok(flag.to_string()),
            _ => self.text(),
        }
    }

    pub(super) fn parsed<T: FromStr<Err: Display>>(&self) -> Result<T, ReadError> {
        self.word()?.parse().map_err(|error| self.error(error))
    }

    pub(super) fn number(&self, least: u32, most: u32) -> Result<u32, ReadError> {
        let written = match self.value {
            Value::Float(number) => number.to_string(),
            _ => self.word()?,
        };
        whole_number(&written, least, most).map_err(|message| self.error(message))
    }

    pub(super) fn per_page(&self) -> Result<usize, ReadError> {
        self.number(1, Sheet::MOST_PER_PAGE as u32).map(|count| count as usize)
    }

    pub(super) fn switch(&self) -> Result<bool, ReadError> {
        match self.word()?.to_lowercase().as_str() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            other => Err(self.error(format_args!("expected true or false, found {other:?}"))),
        }
    }
}

pub(super) fn whole_number(written: &str, least: u32, most: u32) -> Result<u32, String> {
    let number = written.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number
        .ok_or_else(|| format!("expected a whole number from {least} to {most}, found {written:?}"))
}
