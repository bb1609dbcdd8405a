//! What must be known of XML before it is parsed, as the parser recurses and expands entities.

use crate::PrintError;

/// Elements inside each other, or each linked to the next.
const MOST_DEPTH: usize = 64;
const MOST_EXPANDED_BYTES: usize = 16 << 20;
/// On an element and those around it. The parser compares each with all the others.
const MOST_ATTRIBUTES: usize = 600;
const MOST_ENTITIES: usize = 200;
const SKIPPED: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];

pub(crate) fn check(text: &str) -> Result<(), PrintError> {
    // For each open element, the attributes of it and of those around it.
    let mut open: Vec<usize> = Vec::new();
    let (mut rest, mut entities, mut longest_entity, mut is_plain) = (text, 0, 0, true);
    while let Some((_, tag)) = rest.split_once('<') {
        if let Some((start, end)) = SKIPPED.iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag[start.len()..].split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let (length, values) = measure(tag);
        let (tag, after) = tag.split_at(length);
        rest = after;
        if tag.starts_with("!ENTITY") {
            is_plain &= !tag.contains(['<', '&']);
            (entities, longest_entity) = (entities + 1, longest_entity.max(length));
        } else if tag.starts_with('/') {
            open.pop();
        } else if !tag.starts_with('!') {
            let attributes = open.last().unwrap_or(&0) + values;
            PrintError::check_count("attributes around one element", attributes, MOST_ATTRIBUTES)?;
            open.extend((!tag.ends_with('/')).then_some(attributes));
            check_depth(open.len())?;
        }
    }
    let expanded = longest_entity.saturating_mul(text.matches('&').count());
    if !is_plain || entities > MOST_ENTITIES || expanded > MOST_EXPANDED_BYTES {
        return Err(PrintError::damaged("SVG", "its entities hold too much; save it as plain SVG"));
    }
    Ok(())
}

pub(crate) fn check_depth(depth: usize) -> Result<(), PrintError> {
    if depth > MOST_DEPTH {
        let cause = format!("its elements are nested or linked over {MOST_DEPTH} deep, the limit");
        return Err(PrintError::damaged("SVG", cause));
    }
    Ok(())
}

/// The length of a tag up to its bracket, and how many quoted values it has.
fn measure(tag: &str) -> (usize, usize) {
    let (mut quote, mut values) = (None, 0);
    let end = tag.bytes().position(|byte| {
        match quote {
            None if matches!(byte, b'"' | b'\'') => (quote, values) = (Some(byte), values + 1),
            None => return matches!(byte, b'>' | b'<'),
            Some(opening) => quote = quote.filter(|_| byte != opening),
        }
        false
    });
    (end.unwrap_or(tag.len()), values)
}
