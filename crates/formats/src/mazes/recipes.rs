use meikyuu_core::Recipe;

use super::list::{MAX_LIST_BYTES, has_data, read_text};

use super::{PuzzleError, PuzzleReader};
use crate::{ReadError, clean_pasted, text::decode_text_within};

/// Reads recipes, one to a line, in UTF-8 or UTF-16 with any line ends.
///
/// The text is made [plain](clean_pasted). A line may be a row of a table (CSV as RFC 4180 has it, TSV,
/// Markdown, aligned columns) or a JSON object, so long as it has a recipe; the rest is passed over.
/// So are empty lines and rows, comments (`#` or `//`, but `#1` numbers a row), and a title above or
/// a note below the list. Under a heading, the columns called `recipe` are read. The list may also be
/// one JSON array, of recipes or of objects that have one. Where JSON has the puzzle itself, that
/// counts, as for a [`PuzzleReader`].
///
/// ```
/// use asobi_formats::mazes::read_recipes;
/// use meikyuu_core::ArrowRecipe;
///
/// let list = "name,recipe\r\nfirst,\"heart:15:6:77\"\r\n\r\nsquare:9x9:5:123:2 # locked\r\n";
/// assert_eq!(read_recipes::<ArrowRecipe>(list.as_bytes())?.len(), 2);
/// # Ok::<(), asobi_formats::ReadError>(())
/// ```
///
/// # Errors
///
/// If the list is not text, is too large, has no recipe, or has any other line: the first is named.
pub fn read_recipes<R: Recipe>(bytes: &[u8]) -> Result<Vec<R>, ReadError> {
    let text = clean_pasted(&decode_text_within(bytes, MAX_LIST_BYTES)?);
    if !has_data(&text) {
        return read_text(&text);
    }
    PuzzleReader::new().recipes(&text).map(|found| found.recipes).map_err(|error| match error {
        PuzzleError::Read(error) => error,
        other => {
            ReadError::Invalid { path: String::new(), place: None, message: other.to_string() }
        }
    })
}
