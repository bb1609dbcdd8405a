use alloc::format;
use alloc::string::String;

/// Where a request comes from. That decides how keys are spelt, and a few [defaults](crate::DEFAULTS).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Front {
    /// The command line: `--no-total`.
    Program,
    /// A section of a book's plan: `no-total`.
    Plan,
    /// Python, for one puzzle: `no_total`.
    Python,
    /// Python, for an array of puzzles.
    PythonBatch,
    /// Python, for a Gymnasium environment.
    Environment,
    /// JavaScript: `noTotal`.
    JavaScript,
}

impl Front {
    /// A key's name as users write it here.
    fn spell(self, name: &str) -> String {
        match self {
            Self::Program => format!("--{name}"),
            Self::Plan => name.into(),
            Self::Python | Self::PythonBatch | Self::Environment if name == "from" => {
                "from_".into()
            }
            Self::Python | Self::PythonBatch | Self::Environment => name.replace('-', "_"),
            Self::JavaScript => {
                let mut words = name.split('-');
                let mut spelt = String::from(words.next().unwrap_or_default());
                for mut letters in words.map(str::chars) {
                    spelt.extend(letters.next().map(|first| first.to_ascii_uppercase()));
                    spelt.extend(letters);
                }
                spelt
            }
        }
    }

    /// The text, with each key that it has in backticks spelt so.
    pub fn spell_in(self, text: &str) -> String {
        let parts = text.split('`').zip([false, true].into_iter().cycle());
        parts.map(|(part, is_key)| if is_key { self.spell(part) } else { part.into() }).collect()
    }
}
