use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::error::quoted;
use crate::table::is_spelling;
use crate::{
    DEFAULTS, Front, Host, Key, Kind, Options, Problem, RequestError, Result, Table, Value,
};

/// Options whose keys a [`Table`] has found. Each value is checked as the puzzle takes it.
#[derive(Clone)]
pub struct Given<'a> {
    entries: Vec<Entry<'a>>,
    pub(crate) host: &'a dyn Host,
}

#[derive(Clone, Debug)]
struct Entry<'a> {
    key: &'static Key,
    /// Which of its names the user chose.
    name: &'static str,
    value: Cow<'a, Value>,
    is_default: bool,
}

impl Table {
    /// Finds the key of each option, and adds the [defaults](crate::DEFAULTS) of the host's front end.
    ///
    /// # Errors
    /// If a key is unknown, or is given twice with different values.
    pub fn check<'a>(&self, options: &'a Options, host: &'a dyn Host) -> Result<Given<'a>> {
        let mut given = Given { entries: Vec::new(), host };
        for (written, value) in &options.0 {
            let key = self.key(written)?;
            let name = key.names().find(|name| is_spelling(name, written)).unwrap_or(key.name);
            let mut entry = Entry { key, name, value: Cow::Borrowed(value), is_default: false };
            if let Kind::Switch = key.kind {
                let is_on = entry.switch()? != (key.opposite == Some(name));
                entry.value = Cow::Owned(is_on.into());
            }
            match given.entry(key) {
                None => given.entries.push(entry),
                Some(earlier) if earlier.value == entry.value => {}
                Some(earlier) => {
                    let words = format!("`{}` and `{name}` disagree: give one", earlier.name);
                    return Err(RequestError::clash(words).of_key(key, Problem::Clash));
                }
            }
        }
        let puzzle = self.name.split(' ').next();
        for row in
            DEFAULTS.iter().filter(|it| it.front == host.front() && Some(it.puzzle) == puzzle)
        {
            if !given.keys().any(|key| key.name == row.key || row.unless.contains(&key.name)) {
                let Ok(key) = self.key(row.key) else { continue };
                let value = Cow::Owned(row.value.into());
                given.entries.push(Entry { key, name: key.name, value, is_default: true });
            }
        }
        Ok(given)
    }
}

impl<'a> Given<'a> {
    /// The keys that the user gave, but for switches that are off.
    pub fn keys(&self) -> impl Iterator<Item = &'static Key> {
        let is_off = |entry: &Entry<'_>| {
            matches!(entry.key.kind, Kind::Switch | Kind::Date)
                && entry.key.opposite.is_none()
                && matches!(entry.switch(), Ok(false))
        };
        self.entries.iter().filter(move |it| !it.is_default && !is_off(it)).map(|entry| entry.key)
    }

    /// Whether the user gave any of these.
    pub(crate) fn has_any(&self, keys: &[&Key]) -> bool {
        self.keys().any(|given| keys.iter().any(|key| key.name == given.name))
    }

    /// Refuses a request that has one of `these` and one of `those`.
    pub(crate) fn keep_apart(&self, these: &[&Key], those: &[&Key]) -> Result<()> {
        let given = |keys: &[&Key]| {
            let entry = self.entry(keys.iter().find(|key| self.has_any(&[key]))?)?;
            Some(match (self.host.front(), entry.key.kind) {
                // The program takes a list as its arguments, with no flag.
                (Front::Program, Kind::List(argument)) => argument.into(),
                _ => format!("`{}`", entry.name),
            })
        };
        match given(these).zip(given(those)) {
            Some((this, that)) => Err(RequestError::clash(format!("{this} cannot go with {that}"))),
            None => Ok(()),
        }
    }

    /// The same without the front end's defaults, for options that amend a puzzle.
    pub(crate) fn without_defaults(mut self) -> Self {
        self.entries.retain(|entry| !entry.is_default);
        self
    }

    fn entry(&self, key: &Key) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key.name == key.name)
    }

    /// The value as `read` takes it; `None` from that means that it is not of the key's kind.
    pub(crate) fn read<'s, T>(
        &'s self,
        key: &Key,
        read: impl FnOnce(&'s Value) -> Option<T>,
    ) -> Result<Option<T>> {
        self.entry(key).map(|entry| read(&entry.value).ok_or_else(|| entry.misfit())).transpose()
    }

    /// `None` if neither the switch nor its opposite is given.
    pub(crate) fn switch(&self, key: &Key) -> Option<bool> {
        self.entry(key).and_then(|entry| entry.switch().ok())
    }

    pub(crate) fn is_on(&self, key: &Key) -> bool {
        self.switch(key) == Some(true)
    }

    pub(crate) fn text(&self, key: &Key) -> Result<Option<&str>> {
        self.read(key, text)
    }

    pub(crate) fn number(&self, key: &Key) -> Result<Option<u32>> {
        self.read(key, |value| number(text(value)?))
    }

    pub(crate) fn span(&self, key: &Key) -> Result<Option<RangeInclusive<u32>>> {
        self.read(key, |value| {
            // The last dashes are those of a Japanese keyboard.
            let (least, most) =
                one_or_two(value, &['-', '–', '−', '\u{30fc}', '~', '\u{301c}', ','])?;
            Some(least..=most.unwrap_or(least)).filter(|span| !span.is_empty())
        })
    }

    /// The columns, and the rows if they are given.
    pub(crate) fn size(&self, key: &Key) -> Result<Option<(u32, Option<u32>)>> {
        self.read(key, |value| text(value).and_then(|_| one_or_two(value, &['x', 'X', '×'])))
    }

    /// A value that a core reads from text, in whose words a wrong one is refused.
    pub(crate) fn parsed<T>(&self, key: &'static Key) -> Result<Option<T>>
    where
        T: FromStr<Err: Error + Send + Sync + 'static>,
    {
        let problem = if let Kind::Name(_) = key.kind { Problem::Value } else { Problem::Refused };
        let parsed = self.text(key)?.map(str::parse).transpose();
        parsed.map_err(|error| RequestError::caused_by(error).of_key(key, problem))
    }
}

impl fmt::Debug for Given<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.entries).finish()
    }
}

impl Entry<'_> {
    fn switch(&self) -> Result<bool> {
        let is = |word| text(&self.value).is_some_and(|it| it.trim().eq_ignore_ascii_case(word));
        let is_on = is("true") || is("yes");
        if is_on || is("false") || is("no") { Ok(is_on) } else { Err(self.misfit()) }
    }

    fn misfit(&self) -> RequestError {
        let is_integer = |text: &str| {
            let digits = text.trim().trim_start_matches('-');
            !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
        };
        let wanted = match (self.key.kind, text(&self.value).is_some_and(is_integer)) {
            (Kind::Number, true) => "a whole number from 0 to 4294967295",
            (kind, _) => kind.wanted(),
        };
        let found = match &*self.value {
            Value::Text(text) => quoted(text),
            Value::List(all) => quoted(&all.join(", ")),
            _ => String::from("a file"),
        };
        let words = format!("`{}` must be {wanted}, not ", self.name);
        RequestError::clash(words).then_text(found).of_key(self.key, Problem::Value)
    }
}

pub(crate) fn text(value: &Value) -> Option<&str> {
    if let Value::Text(text) = value { Some(text) } else { None }
}

fn number(text: &str) -> Option<u32> {
    text.trim().parse().ok()
}

/// One number, or two: as a list, or with one of the signs between them.
pub(crate) fn one_or_two(value: &Value, signs: &[char]) -> Option<(u32, Option<u32>)> {
    let (first, second) = match value {
        Value::Text(text) => match text.split_once(signs) {
            Some(both) => both,
            None => return Some((number(text)?, None)),
        },
        Value::List(all) if all.len() == 2 => (&*all[0], &*all[1]),
        _ => return None,
    };
    Some((number(first)?, Some(number(second)?)))
}
