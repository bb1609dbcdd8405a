use crate::PrintError;

const MOST_LETTERS: usize = 200;

/// Checks the title of a sheet, a book or a section, so that it can be refused before any work.
///
/// # Errors
/// If it has over 200 letters.
pub fn check_title(title: &str) -> Result<(), PrintError> {
    PrintError::check_count("letters in a title or name", title.chars().count(), MOST_LETTERS)
}
