use std::{fmt, path::Path, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::quoting::quoted;

/// A way to write structured data as text.
///
/// Every variant exists in every build. Reading or writing one whose Cargo feature is off is an
/// error that says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Syntax {
    /// JSON.
    #[default]
    Json,
    /// YAML, with the `yaml` feature.
    Yaml,
    /// TOON, Token-Oriented Object Notation, with the `toon` feature.
    Toon,
}

impl Syntax {
    /// Every syntax.
    pub const ALL: &'static [Self] = &[Self::Json, Self::Yaml, Self::Toon];

    /// The name in lower case, which is also the usual extension.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Yaml => "yaml",
            Self::Toon => "toon",
        }
    }

    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Json => "JSON",
            Self::Yaml => "YAML",
            Self::Toon => "TOON",
        }
    }

    /// The syntax of a file named `.json`, `.yaml`, `.yml` or `.toon`, in any letter case.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        path.as_ref().extension()?.to_str()?.parse().ok()
    }

    /// The syntax that a text looks like: JSON if it opens as JSON does, TOON if it has an array
    /// header such as `cells[4]:`, and otherwise YAML.
    pub(crate) fn detect(text: &str) -> Self {
        let text = text.trim_start();
        let is_json = match text.strip_prefix('{') {
            Some(rest) => !rest.trim_start().starts_with(|c: char| c.is_ascii_alphabetic()),
            None => text.starts_with(['[', '/']) && !is_toon_header(text),
        };
        if is_json {
            return Self::Json;
        }
        // The lines of a YAML block of text may look like anything.
        let opens_text_block = |line: &str| {
            let line = line.trim_end_matches(['-', '+']);
            line.ends_with(": |") || line.ends_with(": >")
        };
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut block_indent = usize::MAX;
        for line in text.split('\n').map(str::trim_end).filter(|line| !line.is_empty()) {
            if indent(line) > block_indent {
                continue;
            }
            if is_toon_header(line) {
                return Self::Toon;
            }
            // TOON has list items only under a header.
            if line.trim_start().starts_with("- ") {
                break;
            }
            block_indent = if opens_text_block(line) { indent(line) } else { usize::MAX };
        }
        Self::Yaml
    }
}

fn is_toon_header(line: &str) -> bool {
    let Some((key, rest)) = line.split_once('[') else { return false };
    let after_length = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let end = after_length.trim_start_matches([':', '|', '\t']);
    !key.contains([':', '#'])
        && after_length.len() < rest.len()
        && (end.starts_with("]:") || end.starts_with("]{"))
}

impl fmt::Display for Syntax {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Syntax {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "json" => Ok(Self::Json),
            "yaml" | "yml" => Ok(Self::Yaml),
            "toon" => Ok(Self::Toon),
            _ => Err(SyntaxError::Unknown { found: text.to_owned() }),
        }
    }
}

/// Why a text is not the name of a [`Syntax`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// No syntax has this name.
    #[error("{} is not a syntax; use json, yaml or toon", quoted(found))]
    #[non_exhaustive]
    Unknown {
        /// The name given.
        found: String,
    },
}
