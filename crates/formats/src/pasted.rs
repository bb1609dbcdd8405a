//! Undoes what copying from a chat or a web page does to a file. Lines keep their numbers.

pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';
const FENCE: &str = "```";

/// Without the Markdown code fence round the whole text, if it has one.
pub(crate) fn unfenced(text: String) -> String {
    let (blank_lines, rest) = text.split_at(text.len() - text.trim_start().len());
    let fenced = rest.trim_end().strip_prefix(FENCE).and_then(|rest| rest.strip_suffix(FENCE));
    match fenced.and_then(|fenced| fenced.split_once('\n')) {
        Some((_language, inside)) => [blank_lines, "\n", inside].concat(),
        None => text,
    }
}

/// With plain spaces for the no-break ones that indent or follow punctuation.
pub(crate) fn with_plain_spacing(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        let is_spacing = character == NO_BREAK_SPACE
            && plain.bytes().next_back().is_none_or(|before| b"\n :,-[{".contains(&before));
        plain.push(if is_spacing { ' ' } else { character });
    }
    plain
}
