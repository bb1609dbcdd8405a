use csv::{ReaderBuilder, StringRecord};
use meikyuu_core::{Recipe, RecipeError, Shape};
use serde::Deserialize;

use super::kind_of;
use crate::{Document, Place, ReadError, Syntax};

/// The most bytes in a list of recipes: 64 MiB, room for well over a million.
pub const MAX_LIST_BYTES: usize = 64 << 20;

const SEPARATORS: [char; 5] = ['\t', ',', ';', '"', '\''];

/// Whether a text is JSON that has passages or arrows, and not just their recipes.
pub(super) fn has_data(text: &str) -> bool {
    let opens_list = |rest: &str| rest.trim_start_matches([' ', ':', '\n', '\t']).starts_with('[');
    let has_list = |key| text.to_ascii_lowercase().split(key).skip(1).any(opens_list);
    let is_json = text.lines().any(|line| line.trim_start().starts_with(['{', '[']));
    is_json && (has_list("\"passages\"") || has_list("\"arrows\""))
}

pub(super) fn read_text<R: Recipe>(text: &str) -> Result<Vec<R>, ReadError> {
    let is_array = text.trim_start().starts_with('[');
    let recipes = if is_array { read_array(text) } else { read_rows(text) }?;
    if recipes.is_empty() {
        let message = "the list holds no recipe; write one to a line".to_owned();
        return Err(ReadError::Invalid { path: String::new(), place: None, message });
    }
    Ok(recipes)
}

fn read_array<R: Recipe>(text: &str) -> Result<Vec<R>, ReadError> {
    #[derive(Deserialize)]
    struct Object {
        recipe: String,
    }

    let read = |item: &str| {
        let item = Document::parse(item, Some(Syntax::Json))?;
        // A book's manifest has the puzzle under `data`.
        let item = if item.root().get("data").is_some_and(|it| it.get("recipe").is_some()) {
            item.under("data")
        } else {
            item
        };
        let text =
            item.read::<String>().or_else(|_| item.read().map(|Object { recipe }| recipe))?;
        parse(&text).map_err(|message| item.error_at("", message))
    };
    // An item at a time, as the whole may be past the limits of a document.
    crate::several::read_items(text, read)
        .unwrap_or_else(|| Document::parse(text, Some(Syntax::Json)).map(|_| Vec::new()))
}

/// A row of a table, or a line of a plain list.
struct Row<'a> {
    text: &'a str,
    fields: &'a StringRecord,
}

fn read_rows<R: Recipe>(text: &str) -> Result<Vec<R>, ReadError> {
    let text = without_markdown(text);
    let separator = separator(&text);
    let is_json = text.lines().any(|line| line.trim_start().starts_with('{'));
    let mut table = ReaderBuilder::new();
    table
        .has_headers(false)
        .flexible(true)
        .delimiter(separator.unwrap_or(',') as u8)
        .quoting(!is_json);
    let mut table = table.from_reader(text.as_bytes());
    let (mut recipes, mut fields) = (Vec::new(), StringRecord::new());
    // The columns of recipes, and the fault of a line that is a closing note if no recipe follows.
    let (mut columns, mut note) = (Vec::new(), None);
    let mut start = 0;
    while table.read_record(&mut fields).is_ok_and(|is_read| is_read) {
        let end = table.position().byte() as usize;
        let row =
            Row { text: text[start..end].trim_start_matches('\n').trim_end(), fields: &fields };
        let offset = end - text[start..end].trim_start_matches('\n').len();
        let placed = |(offset, message): (usize, String)| ReadError::Invalid {
            path: String::new(),
            place: Some(Place { column: None, ..Place::after(&text[..offset]) }),
            message,
        };
        start = end;
        if let Some(named) = row.recipe_columns() {
            columns = if fields.len() > 1 { named } else { Vec::new() };
            continue;
        }
        let before = recipes.len();
        let is_outside =
            before == 0 && columns.is_empty() || !separator.is_some_and(|it| row.text.contains(it));
        match row.read(&columns, &mut recipes) {
            Ok(()) if recipes.len() > before => note.take().map_or(Ok(()), |it| Err(placed(it)))?,
            Ok(()) => {}
            Err(message) if is_outside && is_note::<R>(row.text) => {
                note = note.or((before > 0).then_some((offset, message)));
            }
            Err(message) => return Err(placed((offset, message))),
        }
    }
    Ok(recipes)
}

/// With tabs between the cells of a Markdown table, and without its rule.
fn without_markdown(text: &str) -> String {
    let row = |line: &'_ str| match line.trim().strip_prefix('|') {
        Some(rule) if rule.chars().all(|it| "|-: ".contains(it)) => String::new(),
        // A mixed recipe has a bar of its own.
        Some(cells) if cells.contains(" | ") => cells.trim_end_matches('|').replace(" | ", "\t"),
        Some(cells) => {
            cells.split("\\|").map(|it| it.replace('|', "\t")).collect::<Vec<_>>().join("|")
        }
        None => line.to_owned(),
    };
    text.lines().map(|line| row(line).replace("\\|", "|") + "\n").collect()
}

/// What parts the fields of the heading, or else of the first row that has a recipe.
fn separator(text: &str) -> Option<char> {
    let is_row = |line: &&str| could_be_recipe(line) || line.split(SEPARATORS).any(is_column_name);
    let line = text.lines().filter(|line| !is_comment(line)).find(is_row).unwrap_or_default();
    let unquoted =
        |sign: &char| line.split('"').step_by(2).map(|it| it.matches(*sign).count()).sum();
    let found = [',', ';', '\t'].into_iter().filter(|sign| unquoted(sign) > 0);
    found.max_by_key::<usize, _>(unquoted)
}

impl Row<'_> {
    /// If it is a heading, its columns that are called `recipe`.
    fn recipe_columns(&self) -> Option<Vec<usize>> {
        let is_heading = !self.text.contains(':') && !is_comment(self.text);
        let names = self.fields.iter().enumerate().filter(|_| is_heading);
        let named = names.filter(|(_, name)| name.split_whitespace().any(is_column_name));
        Some(named.map(|(column, _)| column).collect::<Vec<_>>()).filter(|named| !named.is_empty())
    }

    fn read<R: Recipe>(&self, columns: &[usize], recipes: &mut Vec<R>) -> Result<(), String> {
        let text = self.text.trim();
        if text.starts_with('{') {
            let value = text.split_once("\"recipe\"").and_then(|(_, rest)| rest.split('"').nth(1));
            let value = value.ok_or("the object has no \"recipe\"; write one object to a line")?;
            return parse(value).map(|recipe| recipes.push(recipe));
        }
        if text.lines().skip(1).any(could_be_recipe) && text.matches('"').count() % 2 == 1 {
            return Err("a quote opens here, and is not closed".to_owned());
        }
        if is_comment(text) && (columns.is_empty() || columns[0] == 0 || !is_name(text)) {
            return Ok(());
        }
        if columns.is_empty() && has_grouped_seed(text) {
            return parse(text).map(|recipe| recipes.push(recipe));
        }
        let before = recipes.len();
        let named = columns.iter().filter_map(|&column| self.fields.get(column));
        let is_in_place = named.clone().any(|field| field.contains(':'));
        let fields: Vec<_> =
            if is_in_place { named.collect() } else { self.fields.iter().collect() };
        for field in fields.into_iter().flat_map(|field| field.split(SEPARATORS)) {
            // After a recipe, `#` opens a comment. Before one it is part of a name.
            let opens_comment =
                |&at: &usize| recipes.len() > before || could_be_recipe(&field[..at]);
            let comment = field.find('#').filter(opens_comment);
            read_field(field[..comment.unwrap_or(field.len())].trim(), recipes)?;
            if comment.is_some() {
                break;
            }
        }
        let is_empty = text.chars().all(|it| it.is_whitespace() || SEPARATORS.contains(&it));
        let is_remark = text.starts_with('#') && self.fields.len() == 1 && is_note::<R>(text);
        if recipes.len() == before && !is_empty && !is_remark {
            recipes.push(parse(text)?);
        }
        Ok(())
    }
}

fn read_field<R: Recipe>(field: &str, recipes: &mut Vec<R>) -> Result<(), String> {
    if !field.contains(':') {
        return Ok(());
    }
    if let Ok(recipe) = field.parse() {
        recipes.push(recipe);
        return Ok(());
    }
    // Aligned columns are parted by spaces alone.
    let mut words = field.split_whitespace().filter(|word| could_be_recipe(word)).peekable();
    let is_split = |word: &str| {
        word.starts_with([':', '|'])
            || word.ends_with('|')
            || could_be_recipe(word) && word.ends_with(':')
    };
    if could_be_recipe(field) && (words.peek().is_none() || field.split_whitespace().any(is_split))
    {
        recipes.push(parse(field)?);
    }
    words.try_for_each(|word| parse(word).map(|recipe| recipes.push(recipe)))
}

/// `#1` numbers a row.
pub(super) fn is_comment(line: &str) -> bool {
    let after_hash = line.trim_start().strip_prefix('#');
    after_hash.is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()))
        || line.trim_start().starts_with("//")
}

/// In a table's first column, `#name` is a name, and only `# ` opens a comment.
fn is_name(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with([' ', '#']))
}

/// Whether a line has nothing of a recipe: it is a title, if it stands above or below the list.
fn is_note<R: Recipe>(line: &str) -> bool {
    let joins_parts =
        |word: &str| word.trim_end_matches(':').contains(':') && !word.contains("://");
    let parts = line.split(|it: char| !it.is_alphanumeric() && it != '-');
    let with_colons = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(":");
    !could_be_recipe(line)
        && !words(line).any(joins_parts)
        && line.parse::<Shape>().is_err()
        && with_colons.parse::<R>().is_err()
}

/// The words of a text, but for times of day and timestamps.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_time = |word: &str| {
        let word = word.trim_matches(['(', ')', '[', ']']);
        word.starts_with(|it: char| it.is_ascii_digit())
            && word.chars().all(|it| it.is_ascii_digit() || ":-+./TZAPMapm".contains(it))
    };
    let words = text.split(|it: char| it.is_whitespace() || SEPARATORS.contains(&it));
    words.filter(move |word| !is_time(word))
}

pub(super) fn could_be_recipe(text: &str) -> bool {
    words(text).flat_map(|word| word.matches(':')).nth(2).is_some()
}

/// Whether the line could be one recipe that ends like `48,213`, and not a row. To read just `48`
/// would give another puzzle.
fn has_grouped_seed(line: &str) -> bool {
    let last = line.rsplit(':').next().unwrap_or_default();
    let groups = last.split([',', ' ', '\'']);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.clone().count() > 1
        && groups.enumerate().all(|(index, group)| {
            is_digits(group) && (group.len() == 3 || index == 0 && matches!(group.len(), 1 | 2))
        })
}

fn is_column_name(word: &str) -> bool {
    ["recipe", "recipes", "レシピ"].iter().any(|name| word.trim().eq_ignore_ascii_case(name))
}

pub(super) fn parse<R: Recipe>(text: &str) -> Result<R, String> {
    text.parse().map_err(|error: RecipeError| match kind_of(text) {
        Some(found) => format!("the recipe is of the kind {found}, not {}", R::KIND),
        None => error.to_string(),
    })
}
