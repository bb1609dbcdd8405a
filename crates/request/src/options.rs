use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;

/// Keys and values as a user wrote them, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(pub(crate) Vec<(String, Value)>);

impl Options {
    /// No options.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds an option. Its key may be in any front end's case.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.push(key, value);
        self
    }

    /// The same, in place.
    pub fn push(&mut self, key: &str, value: impl Into<Value>) {
        self.0.push((key.into(), value.into()));
    }

    /// Takes out the option that was added under this very key.
    pub fn take(&mut self, key: &str) -> Option<Value> {
        Some(self.0.remove(self.0.iter().position(|(added, _)| added == key)?).1)
    }
}

/// The value of an option. Its key's [`Kind`](crate::Kind) says what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A switch, a number, a name or words, as text.
    Text(String),
    /// Several of those.
    List(Vec<String>),
    /// A file that the front end has read.
    File(File),
    /// A picture as a canvas gives it.
    Pixels {
        /// The pixels in a row.
        width: u32,
        /// Red, green, blue and alpha, row by row.
        bytes: Vec<u8>,
    },
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Text(number.to_string())
    }
}

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        Self::Text(is_on.to_string())
    }
}

impl From<File> for Value {
    fn from(file: File) -> Self {
        Self::File(file)
    }
}

/// A file's content. Cloning is cheap, so many requests can share one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// What errors call it.
    pub name: String,
    /// All of it.
    pub bytes: Arc<[u8]>,
}

impl File {
    /// A file of that name and content.
    pub fn new(name: &str, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }
}
