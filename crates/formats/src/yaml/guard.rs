//! Refuses, in linear time, the texts on which serde_yaml would spend too long. It parses a whole
//! file before it hands over the first value, so counting values as they come is too late.

use crate::{Place, ReadError, Syntax, tree::MAX_DEPTH};

const MAX_VALUES: usize = 400_000;
/// Looser than [`MAX_DEPTH`], because brackets in text and comments may be counted too.
const MAX_OPEN_BRACKETS: u8 = 128;
const MAX_ALIASED_DIGITS: usize = 128;

pub(super) fn check(text: &str) -> Result<(), ReadError> {
    if count_values(text) > MAX_VALUES {
        return Err(ReadError::TooManyValues { syntax: Syntax::Yaml, limit: MAX_VALUES });
    }
    // Each use of a declared tag copies its prefix, and declaring them takes quadratic time.
    let starts_line = |&at: &usize| text[..at].chars().next_back().is_none_or(is_break);
    if let Some(at) = text.match_indices("%TAG").map(|(at, _)| at).find(starts_line) {
        return Err(ReadError::Malformed {
            syntax: Syntax::Yaml,
            place: Some(Place::after(&text[..at])),
            message: "tags are not read; remove the %TAG line".to_owned(),
        });
    }
    if may_hold_long_number(text) && super::anchors::may_have_alias(text) {
        return Err(ReadError::Expansion);
    }
    if may_nest_too_deep(text) { Err(ReadError::TooDeep { limit: MAX_DEPTH }) } else { Ok(()) }
}

fn is_break(character: char) -> bool {
    matches!(character, '\n' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_blank(character: char) -> bool {
    character == ' ' || character == '\t' || is_break(character)
}

/// Counts the marks that can bring in a value, wherever they stand.
fn count_values(text: &str) -> usize {
    let bytes = text.as_bytes();
    let brings_value = |(at, byte): &(usize, &u8)| match byte {
        b',' | b':' | b'?' | b'[' | b'{' => true,
        b'-' => !bytes.get(at + 1).is_some_and(u8::is_ascii_graphic),
        _ => false,
    };
    bytes.iter().enumerate().filter(brings_value).take(MAX_VALUES + 1).count()
}

/// A number is parsed anew for each alias of it, and its length never shows in the value. Under a
/// tag, its digits can hide in escapes.
fn may_hold_long_number(text: &str) -> bool {
    let mut digit_runs = text.as_bytes().split(|byte| !byte.is_ascii_digit());
    let starts_word = |(at, _)| !text[..at].ends_with(char::is_alphanumeric);
    digit_runs.any(|run| run.len() > MAX_ALIASED_DIGITS)
        || ["!!f", "!!i", "!!%", "!<"].iter().any(|tag| text.match_indices(tag).any(starts_word))
}

/// What the scanner is in the middle of, inside brackets.
#[derive(Clone, Copy)]
enum Within {
    Gap,
    AfterValue,
    Plain,
    SingleQuotes,
    DoubleQuotes,
    Escape,
    Comment,
    Anchor,
    Tag,
    VerbatimTag,
}

impl Within {
    const ALL: [Self; 10] = [
        Self::Gap,
        Self::AfterValue,
        Self::Plain,
        Self::SingleQuotes,
        Self::DoubleQuotes,
        Self::Escape,
        Self::Comment,
        Self::Anchor,
        Self::Tag,
        Self::VerbatimTag,
    ];

    /// The state after a character and the change in depth, or `None` where the parser gives up.
    fn step(self, character: char, next: char) -> Option<(Self, i8)> {
        use Within::*;
        let state = match (self, character) {
            (Gap | Anchor, '[' | '{') => return Some((Gap, 1)),
            (Gap | AfterValue | Plain | Anchor, ']' | '}') => return Some((AfterValue, -1)),
            (Gap | AfterValue | Plain | Anchor | Tag, ',')
            | (Gap | AfterValue | Anchor, '?' | ':')
            | (VerbatimTag, '>') => Gap,
            (SingleQuotes, '\'') | (DoubleQuotes, '"') => AfterValue,
            (Gap | Anchor | Tag, _) if is_blank(character) => Gap,
            (Gap | AfterValue, '#') => Comment,
            (Gap | AfterValue, '\'') => SingleQuotes,
            (Gap, '"') | (Escape, _) => DoubleQuotes,
            (Gap, '&' | '*') => Anchor,
            (Gap, '!') if next == '<' => VerbatimTag,
            (Gap, '!') => Tag,
            (Gap, _) => Plain,
            (AfterValue, _) if !is_blank(character) && character != '\u{feff}' => return None,
            (Plain, '[' | '{') => return None,
            (Plain, ':') if is_blank(next) => Gap,
            (Plain, _) if is_blank(character) && next == '#' => Gap,
            (DoubleQuotes, '\\') => Escape,
            (Comment, _) if is_break(character) => Gap,
            _ => self,
        };
        Some((state, 0))
    }
}

/// Every token costs the parser as much as there are open brackets. Only a full parser knows
/// whether a bracket outside all others opens a list or is part of some text, so this follows every
/// such reading at once, and keeps the deepest for each state.
fn may_nest_too_deep(text: &str) -> bool {
    const OUTSIDE: [u8; Within::ALL.len()] = [0; _];
    let mut depths = OUTSIDE;
    let mut starts_word = true;
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        // Outside brackets, only a bracket that starts a word can open.
        let opens = matches!(character, '[' | '{') && starts_word;
        starts_word = is_blank(character) || character == '\u{feff}';
        if depths == OUTSIDE && !opens {
            continue;
        }
        let next = characters.peek().copied().unwrap_or('\n');
        let before = std::mem::replace(&mut depths, OUTSIDE);
        // A stray byte order mark is skipped at the start of a line, and is text elsewhere.
        depths[Within::Gap as usize] =
            if character == '\u{feff}' { before[Within::Gap as usize] } else { u8::from(opens) };
        for (state, depth) in Within::ALL.into_iter().zip(before).filter(|&(_, depth)| depth > 0) {
            let Some((state, change)) = state.step(character, next) else { continue };
            let deepest = &mut depths[state as usize];
            *deepest = depth.saturating_add_signed(change).max(*deepest);
        }
        if depths[Within::Gap as usize] > MAX_OPEN_BRACKETS {
            return true;
        }
    }
    false
}
