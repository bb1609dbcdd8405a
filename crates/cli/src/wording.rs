//! Choosing between the two wordings of the program's own text.

use asobi_draw::Language;

pub(crate) fn say<T>(language: Language, english: T, japanese: T) -> T {
    if language == Language::Japanese { japanese } else { english }
}
