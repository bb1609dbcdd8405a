use meikyuu_core::{Recipe, RecipeError};
use serde::Deserialize;

use super::kind_of;
use crate::{Document, Place, ReadError, Syntax, text::decode_text_within};

/// The most bytes in a list of recipes: 64 MiB, room for well over a million.
pub const MAX_LIST_BYTES: usize = 64 << 20;

const SEPARATORS: [char; 9] = ['\t', ',', ';', '"', '\'', '“', '”', '‘', '’'];

/// Reads recipes, one to a line, in UTF-8 or UTF-16 with any line ends.
///
/// A line may be a row of a table (CSV, TSV, aligned columns) or a JSON object, so long as it has a
/// recipe; the rest is passed over. So are empty lines and rows, comments (`#` or `//`), code fences,
/// and a heading row with a column called `recipe`, with the title above it. The list may also be
/// one JSON array, of recipes or of objects that have one.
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
    let text = decode_text_within(bytes, MAX_LIST_BYTES)?;
    let is_array = text.trim_start().starts_with('[');
    let recipes = if is_array { read_array(&text) } else { read_lines(&text) }?;
    if recipes.is_empty() {
        let message = "the list holds no recipe; write one to a line".to_owned();
        return Err(ReadError::Invalid { path: String::new(), place: None, message });
    }
    Ok(recipes)
}

fn read_array<R: Recipe>(text: &str) -> Result<Vec<R>, ReadError> {
    #[derive(Deserialize)]
    struct Row {
        recipe: String,
    }

    let document = Document::parse(text.as_bytes(), Some(Syntax::Json))?;
    let texts = document.read::<Vec<String>>().or_else(|_| {
        document.read::<Vec<Row>>().map(|rows| rows.into_iter().map(|row| row.recipe).collect())
    })?;
    let placed = |index, message| document.error_at(&format!("[{index}]"), message);
    texts
        .iter()
        .enumerate()
        .map(|(index, text)| parse(text).map_err(|it| placed(index, it)))
        .collect()
}

fn read_lines<R: Recipe>(text: &str) -> Result<Vec<R>, ReadError> {
    let lines = (1..).zip(text.lines());
    let mut above_recipes = lines.clone().take_while(|(_, line)| !could_be_recipe(line));
    let heading = above_recipes.find(|(_, line)| is_heading(line)).map_or(0, |(number, _)| number);
    let mut recipes = Vec::new();
    for (number, line) in lines.skip(heading) {
        read_line(line, heading > 0, &mut recipes).map_err(|message| ReadError::Invalid {
            path: String::new(),
            place: Some(Place { line: number, column: None }),
            message,
        })?;
    }
    Ok(recipes)
}

fn read_line<R: Recipe>(line: &str, in_table: bool, recipes: &mut Vec<R>) -> Result<(), String> {
    let line = line.trim();
    if line.starts_with("//") || line.starts_with("```") {
        return Ok(());
    }
    if line.starts_with('{') {
        let value = line.split_once("\"recipe\"").and_then(|(_, rest)| rest.split('"').nth(1));
        let value = value.ok_or("the object has no \"recipe\"; write one object to a line")?;
        return parse(value).map(|recipe| recipes.push(recipe));
    }
    if !in_table && has_grouped_seed(line) {
        return parse(line).map(|recipe| recipes.push(recipe));
    }
    let before = recipes.len();
    for field in fields(line).filter(|field| could_be_recipe(field)) {
        if let Ok(recipe) = field.parse() {
            recipes.push(recipe);
            continue;
        }
        // Aligned columns are parted by spaces alone.
        let mut words = field.split_whitespace().filter(|word| could_be_recipe(word)).peekable();
        let is_split = |word: &str| word.trim_matches([':', '|']) != word;
        if words.peek().is_none() || field.split_whitespace().any(is_split) {
            recipes.push(parse(field)?);
        }
        words.try_for_each(|word| parse(word).map(|recipe| recipes.push(recipe)))?;
    }
    if recipes.len() == before && fields(line).next().is_some() && !is_heading(line) {
        recipes.push(parse(line)?);
    }
    Ok(())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let data = line.split('#').next().unwrap_or_default();
    data.split(SEPARATORS).map(str::trim).filter(|field| !field.is_empty())
}

/// Whether the line could be one recipe that ends like `48,213`, and not a row. To read just `48`
/// would give another puzzle.
fn has_grouped_seed(line: &str) -> bool {
    let last = line.rsplit(':').next().unwrap_or_default();
    let groups = last.split([',', ' ', '\'', '\u{a0}', '\u{202f}']);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.clone().count() > 1
        && groups.enumerate().all(|(index, group)| {
            is_digits(group) && (group.len() == 3 || index == 0 && matches!(group.len(), 1 | 2))
        })
}

/// A time of day has fewer colons.
fn could_be_recipe(text: &str) -> bool {
    text.matches(':').nth(2).is_some()
}

fn is_heading(line: &str) -> bool {
    let names_recipes =
        |word: &str| ["recipe", "recipes", "レシピ"].contains(&&*word.to_lowercase());
    !line.contains(':') && fields(line).flat_map(str::split_whitespace).any(names_recipes)
}

fn parse<R: Recipe>(text: &str) -> Result<R, String> {
    text.parse().map_err(|error: RecipeError| match kind_of(text) {
        Some(found) => format!("the recipe is of the kind {found}, not {}", R::KIND),
        None => error.to_string(),
    })
}
