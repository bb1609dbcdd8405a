use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::any::Any;
use core::error::Error;
use core::fmt;

use crate::{Front, Key};

const LONGEST_QUOTE: usize = 40;

/// What sort of thing is wrong with a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// A key is not in the table.
    UnknownKey,
    /// A value is not of its key's [`Kind`](crate::Kind).
    Value,
    /// Keys do not go together, or one is missing.
    Clash,
    /// The request is well formed, and cannot be served.
    Refused,
}

/// Why a request gives no puzzle. `Display` spells its keys as a plan does.
#[derive(Debug)]
pub struct RequestError(Box<Facts>);

#[derive(Debug)]
struct Facts {
    problem: Problem,
    key: Option<&'static Key>,
    parts: Vec<Part>,
    advice: Option<Cow<'static, str>>,
    cause: Option<Box<dyn Any + Send + Sync>>,
}

#[derive(Debug)]
enum Part {
    /// Ours, with keys in backticks.
    Words(Cow<'static, str>),
    /// A user's or an engine's, which is never respelt.
    Text(String),
}

impl RequestError {
    pub(crate) fn new(problem: Problem, words: impl Into<Cow<'static, str>>) -> Self {
        let facts = Facts { problem, key: None, parts: Vec::new(), advice: None, cause: None };
        Self(Box::new(facts)).then(words)
    }

    pub(crate) fn clash(words: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Problem::Clash, words)
    }

    /// A refusal in the words of its cause, which [`reason`](Self::reason) gives back.
    pub fn caused_by(cause: impl Error + Send + Sync + 'static) -> Self {
        let mut error = Self::refused(&cause);
        error.0.cause = Some(Box::new(cause));
        error
    }

    /// A refusal in these words.
    pub fn refused(message: impl fmt::Display) -> Self {
        Self::new(Problem::Refused, "").then_text(message.to_string())
    }

    pub(crate) fn then(mut self, words: impl Into<Cow<'static, str>>) -> Self {
        self.0.parts.push(Part::Words(words.into()));
        self
    }

    pub(crate) fn then_text(mut self, text: String) -> Self {
        self.0.parts.push(Part::Text(text));
        self
    }

    pub(crate) fn of_key(mut self, key: &'static Key, problem: Problem) -> Self {
        (self.0.key, self.0.problem) = (Some(key), problem);
        self
    }

    /// Says where it happened: in a file, say, or at a seed.
    #[must_use]
    pub fn at(mut self, place: impl fmt::Display) -> Self {
        self.0.parts.insert(0, Part::Text(format!("{place}: ")));
        self
    }

    /// The same for the value of a key.
    pub(crate) fn at_key(mut self, key: &'static Key) -> Self {
        self.0.parts.insert(0, Part::Words(format!("`{}`: ", key.name).into()));
        self.0.key = Some(key);
        self
    }

    /// Says what would help. Put keys in backticks.
    #[must_use]
    pub fn with_advice(mut self, advice: impl Into<Cow<'static, str>>) -> Self {
        self.0.advice = Some(advice.into());
        self
    }

    /// What sort of thing is wrong.
    pub fn problem(&self) -> Problem {
        self.0.problem
    }

    /// The key that is at fault, if one alone is.
    pub fn key(&self) -> Option<&'static Key> {
        self.0.key
    }

    /// The error that it was [caused by](Self::caused_by), to be downcast. It is not a
    /// [`source`](Error::source), since the message has its words already.
    pub fn reason(&self) -> Option<&dyn Any> {
        self.0.cause.as_deref().map(|cause| cause as _)
    }

    /// What is wrong.
    pub fn message(&self, front: Front) -> String {
        let spelt = |part: &Part| match part {
            Part::Words(words) => front.spell_in(words),
            Part::Text(text) => text.clone(),
        };
        self.0.parts.iter().map(spelt).collect()
    }

    /// What would help.
    pub fn advice(&self, front: Front) -> Option<String> {
        self.0.advice.as_ref().map(|advice| front.spell_in(advice))
    }

    /// The message and the advice, as one line.
    pub fn line(&self, front: Front) -> String {
        let advice = self.advice(front).into_iter();
        advice.fold(self.message(front), |message, advice| format!("{message}; {advice}"))
    }
}

impl fmt::Display for RequestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(Front::Plan))
    }
}

impl Error for RequestError {}

/// The start of a user's text, with escapes for what is unseen.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", &text[..text.floor_char_boundary(LONGEST_QUOTE)])
}
