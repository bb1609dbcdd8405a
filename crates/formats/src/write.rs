//! Handing a value to the writer of its syntax.

use serde::Serialize;

use crate::{Syntax, WriteError};

impl Syntax {
    /// The value as the text of a file, ending in a line break. JSON is one line. Keys keep the
    /// order in which the value serializes them.
    ///
    /// # Errors
    ///
    /// If this syntax's feature is off, or it cannot hold the value.
    #[inline]
    pub fn write<T: Serialize + ?Sized>(self, value: &T) -> Result<String, WriteError> {
        match self {
            Self::Json => json_file(serde_json::to_string(value)),
            #[cfg(feature = "yaml")]
            Self::Yaml => crate::yaml::write(value),
            #[cfg(feature = "toon")]
            Self::Toon => crate::toon::write(value),
            #[cfg(not(all(feature = "yaml", feature = "toon")))]
            _ => Err(WriteError::Unsupported(self)),
        }
    }

    /// As [`write`](Self::write), but JSON is indented for people to read.
    ///
    /// # Errors
    ///
    /// If this syntax's feature is off, or it cannot hold the value.
    pub fn write_pretty<T: Serialize + ?Sized>(self, value: &T) -> Result<String, WriteError> {
        if self == Self::Json {
            json_file(serde_json::to_string_pretty(value))
        } else {
            self.write(value)
        }
    }
}

fn json_file(json: serde_json::Result<String>) -> Result<String, WriteError> {
    json.map(|json| json + "\n").map_err(|error| WriteError::unrepresentable(Syntax::Json, &error))
}
