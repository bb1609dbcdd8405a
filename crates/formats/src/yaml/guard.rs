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
    if text.contains('&') && text.contains('*') && may_hold_long_number(text) {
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
    digit_runs.any(|run| run.len() > MAX_ALIASED_DIGITS)
        || ["!!f", "!!i", "!!%", "!<"].iter().any(|tag| text.contains(tag))
}

/// What the scanner is in the middle of, inside brackets.
#[derive(Clone, Copy)]
enum Within {
    Gap,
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
    const ALL: [Self; 9] = [
        Self::Gap,
        Self::Plain,
        Self::SingleQuotes,
        Self::DoubleQuotes,
        Self::Escape,
        Self::Comment,
        Self::Anchor,
        Self::Tag,
        Self::VerbatimTag,
    ];

    /// The state after a character, and the change in depth.
    fn step(self, character: char, next: char) -> (Self, i8) {
        let state = match (self, character) {
            (Self::Gap | Self::Plain | Self::Anchor, '[' | '{') => return (Self::Gap, 1),
            (Self::Gap | Self::Plain | Self::Anchor, ']' | '}') => return (Self::Gap, -1),
            (Self::Gap | Self::Plain | Self::Anchor | Self::Tag, ',')
            | (Self::Gap | Self::Anchor, '?' | ':')
            | (Self::SingleQuotes, '\'')
            | (Self::DoubleQuotes, '"')
            | (Self::VerbatimTag, '>') => Self::Gap,
            (Self::Gap | Self::Anchor | Self::Tag, _) if is_blank(character) => Self::Gap,
            (Self::Gap, '#') => Self::Comment,
            (Self::Gap, '\'') => Self::SingleQuotes,
            (Self::Gap, '"') | (Self::Escape, _) => Self::DoubleQuotes,
            (Self::Gap, '&' | '*') => Self::Anchor,
            (Self::Gap, '!') if next == '<' => Self::VerbatimTag,
            (Self::Gap, '!') => Self::Tag,
            (Self::Gap, _) => Self::Plain,
            (Self::Plain, ':') if is_blank(next) => Self::Gap,
            (Self::Plain, _) if is_blank(character) && next == '#' => Self::Gap,
            (Self::DoubleQuotes, '\\') => Self::Escape,
            (Self::Comment, _) if is_break(character) => Self::Gap,
            _ => self,
        };
        (state, 0)
    }
}

/// Every token costs the parser as much as there are open brackets. Only a full parser knows
/// whether a bracket outside all others opens a list or is part of some text, so this follows every
/// such reading at once, and keeps the deepest for each state.
fn may_nest_too_deep(text: &str) -> bool {
    const OUTSIDE: [u8; Within::ALL.len()] = [0; _];
    let mut depths = OUTSIDE;
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let opens = matches!(character, '[' | '{');
        if depths == OUTSIDE && !opens {
            continue;
        }
        let next = characters.peek().copied().unwrap_or('\n');
        let before = std::mem::replace(&mut depths, OUTSIDE);
        // A stray byte order mark is skipped at the start of a line, and is text elsewhere.
        depths[Within::Gap as usize] =
            if character == '\u{feff}' { before[Within::Gap as usize] } else { u8::from(opens) };
        for (state, depth) in Within::ALL.into_iter().zip(before).filter(|&(_, depth)| depth > 0) {
            let (state, change) = state.step(character, next);
            let deepest = &mut depths[state as usize];
            *deepest = depth.saturating_add_signed(change).max(*deepest);
        }
        if depths[Within::Gap as usize] > MAX_OPEN_BRACKETS {
            return true;
        }
    }
    false
}
