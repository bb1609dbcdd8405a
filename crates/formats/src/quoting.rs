//! Others' text inside our messages.

/// A user's text for a message: quoted, escaped and cut short.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A message from elsewhere, which may hold a user's text, as one short and harmless line.
pub(crate) fn one_line(message: &str) -> String {
    const MOST_CHARACTERS: usize = 300;
    let mut line = String::new();
    for (count, character) in message.chars().enumerate() {
        match character {
            _ if count == MOST_CHARACTERS => return line + "…",
            '\0'..' ' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                line.extend(character.escape_default());
            }
            _ => line.push(character),
        }
    }
    line
}
