//! The first step of reading a field, a list or a command: making pasted text plain.

use unicode_normalization::char::decompose_compatible;

/// Text that was pasted from a terminal, a chat or a word processor, as the ASCII that was meant.
///
/// Colour codes, code fences, backticks, a quoting `>` and invisible marks go. Full-width signs, odd
/// spaces, long dashes, curly quotes and `…` become their plain forms. Other letters stay, and lines
/// keep their numbers.
///
/// ```
/// assert_eq!(asobi_formats::clean_pasted("```\n１\u{a0}\x1b[1m＃\x1b[0m–\n```"), "\n1 #-\n");
/// ```
pub fn clean_pasted(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (index, line) in text.split('\n').enumerate() {
        plain.extend((index > 0).then_some('\n'));
        let line = line.trim_start().strip_prefix("> ").unwrap_or(line);
        if is_fence(line) {
            continue;
        }
        if line.contains('\x1b') {
            anstream::adapter::strip_str(line).for_each(|part| push_plain(part, &mut plain));
        } else {
            push_plain(line, &mut plain);
        }
    }
    plain
}

fn is_fence(line: &str) -> bool {
    let language = ["```", "~~~"].iter().find_map(|fence| line.trim().strip_prefix(fence));
    language.is_some_and(|name| name.trim_start().bytes().all(|byte| byte.is_ascii_lowercase()))
}

fn push_plain(text: &str, plain: &mut String) {
    for character in text.chars() {
        match character {
            '`' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            // What turns a digit into an emoji.
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            '\0'..='\x7f' => plain.push(character),
            '‐'..='―' | '−' | 'ー' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            _ => {
                let start = plain.len();
                decompose_compatible(character, |part| plain.push(part));
                if !plain[start..].is_ascii() {
                    plain.truncate(start);
                    plain.push(character);
                }
            }
        }
    }
}

/// Whether a file is a picture's pixels. A text may open like one, but has no such low bytes.
pub(crate) fn is_bitmap(file: &[u8]) -> bool {
    const OPENINGS: [&[u8]; 7] =
        [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM", b"II*\0", b"MM\0*"];
    OPENINGS.iter().any(|it| file.starts_with(it)) && file.iter().take(64).any(|&byte| byte < 8)
}
