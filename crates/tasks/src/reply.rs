//! Finding the final answer in a reply.
//!
//! An answer is a run of *items*, such as cells or moves, with only signs and small words between
//! them. One run is ever judged, so several answers never do better than one. A reader of items looks
//! at a few words at most, which keeps the time linear.

use std::mem::take;

use crate::text::Spot;

/// Words that may stand inside an answer.
const SMALL_WORDS: &[&str] = &[
    "a",
    "actually",
    "always",
    "and",
    "are",
    "arrow",
    "arrows",
    "at",
    "cell",
    "cells",
    "certain",
    "certainly",
    "definite",
    "definitely",
    "finally",
    "guaranteed",
    "is",
    "none",
    "the",
    "then",
    "therefore",
    "thus",
];
/// Words that offer a second answer.
const HEDGES: &[&str] = &["alternatively", "either", "maybe", "or", "perhaps", "possibly"];

/// An item from the start of a text in lower case, and the rest of that text.
pub(crate) type Read<'a, T> = Option<(T, &'a str)>;

/// The items of the reply's final answer; none if it has none, or hedges.
pub(crate) fn final_answer<T>(reply: &str, item: impl Fn(&str) -> Read<'_, T>) -> Vec<T> {
    let reply = reply.to_ascii_lowercase().replace("<answer></answer>", " ");
    let said = reply.rsplit("</think>").next().unwrap_or_default().trim();
    if said.starts_with("<think>") && !said.ends_with("</answer>") {
        // It was cut off while it was thinking.
        return Vec::new();
    }
    // An opening tag that is never closed may only be spoken of.
    let closed = said.rsplit_once("</answer>").map_or(said, |(before, _)| before);
    let text = plain(&match closed.rsplit_once("<answer>") {
        Some((_, tagged)) if closed.len() < said.len() => format!("answer: {tagged}"),
        _ => closed.replace("<answer>", "answer: "),
    });
    let mut lines: Vec<Line<T>> =
        text.lines().map(|line| Line::of(line, &item)).filter(|line| !line.is_blank()).collect();
    match labelled(&lines) {
        Some(start) => from_label(lines.drain(start..).filter(|line| !line.is_bare_label())),
        None => last_run(lines),
    }
}

/// The last label that items follow.
fn labelled<T>(lines: &[Line<T>]) -> Option<usize> {
    (0..lines.len()).rev().find(|&at| {
        let next = lines[at + 1..].iter().take(2).find(|line| !line.is_fence);
        let is_heading = !lines[at].has_prose && next.is_some_and(|line| !line.runs.is_empty());
        lines[at].is_labelled && (!lines[at].runs.is_empty() || is_heading)
    })
}

/// The first run, with the lines after it that have only items.
fn from_label<T>(lines: impl Iterator<Item = Line<T>>) -> Vec<T> {
    let mut lines = lines.skip_while(|line| line.is_fence);
    let Some(mut first) = lines.next().filter(|line| !line.hedges()) else { return Vec::new() };
    let goes_on = first.runs.len() == 1 && first.ends_in_run;
    let more = lines.take_while(|line| goes_on && line.has_only_items()).flat_map(|line| line.runs);
    first.runs.truncate(1);
    first.runs.into_iter().chain(more).flatten().collect()
}

/// The last run, with the lines before it that have only items. One that ends its line comes first.
fn last_run<T>(mut lines: Vec<Line<T>>) -> Vec<T> {
    let last = lines.iter().rposition(|line| line.ends_in_run);
    let last = last.or_else(|| lines.iter().rposition(|line| !line.runs.is_empty()));
    lines.truncate(last.map_or(0, |last| last + 1));
    let Some(mut last) = lines.pop().filter(|line| !line.hedges()) else { return Vec::new() };
    let before = lines.iter().rev().take_while(|it| last.has_only_items() && it.has_only_items());
    let before = lines.split_off(lines.len() - before.count());
    before.into_iter().flat_map(|line| line.runs).chain(last.runs.pop()).flatten().collect()
}

/// Without the commands of LaTeX. The first box of a line becomes a label.
fn plain(text: &str) -> String {
    let mut parts = text.split('\\');
    let (mut plain, mut is_boxed) = (String::from(parts.next().unwrap_or_default()), false);
    for part in parts {
        let (command, rest) = word(part);
        plain.push_str(match command {
            "boxed" | "fbox" if !std::mem::replace(&mut is_boxed, true) => " answer: ",
            "frac" | "dfrac" | "tfrac" => " frac",
            _ => " ",
        });
        let has_name = matches!(command, "begin" | "end");
        plain.push_str(rest.split_once('}').filter(|_| has_name).map_or(rest, |(_, rest)| rest));
        is_boxed &= !rest.contains('\n');
    }
    plain
}

struct Line<T> {
    /// Those after its label, if it has one.
    runs: Vec<Vec<T>>,
    is_labelled: bool,
    is_fence: bool,
    has_prose: bool,
    has_hedge: bool,
    ends_in_run: bool,
}

impl<T> Line<T> {
    fn new(is_labelled: bool) -> Self {
        let (is_fence, has_prose, has_hedge, ends_in_run) = Default::default();
        Self { runs: Vec::new(), is_labelled, is_fence, has_prose, has_hedge, ends_in_run }
    }

    fn of(text: &str, item: impl Fn(&str) -> Read<'_, T>) -> Self {
        let text = text.trim();
        if text.strip_prefix("```").is_some_and(|language| word(language).1.is_empty()) {
            return Self { is_fence: true, ..Self::new(false) };
        }
        let numbered = whole(text).and_then(|(_, rest)| rest.strip_prefix(['.', ')']));
        let mut rest = numbered.filter(|rest| rest.starts_with(' ')).unwrap_or(text);
        let (mut line, mut run, mut earlier) = (Self::new(false), Vec::new(), None);
        // How long the run was where a bracket opened.
        let mut bracket = None;
        while let Some(sign) = rest.chars().next() {
            if let Some((found, after)) = item(rest) {
                run.push(found);
                rest = after;
            } else if !sign.is_alphanumeric() {
                bracket =
                    if sign == '(' { Some(run.len()) } else { bracket.filter(|_| sign != ')') };
                rest = &rest[sign.len_utf8()..];
            } else {
                let end = rest.find(|it: char| !it.is_alphanumeric() && !"'’".contains(it));
                let found;
                (found, rest) = rest.split_at(end.unwrap_or(rest.len()));
                line.has_hedge |= HEDGES.contains(&found);
                let is_count = matches!(found, "arrows" | "cells") && rest.starts_with(')');
                if SMALL_WORDS.contains(&found) && !is_count {
                    continue;
                }
                if let Some(length) = bracket.take().filter(|&length| length > 0) {
                    // A remark in brackets is no part of the answer, unless it offers another.
                    if !line.has_hedge {
                        run.truncate(length);
                        rest = rest.split_once(')').map_or("", |(_, after)| after);
                        continue;
                    }
                }
                line.close(&mut run);
                (line.has_prose, line.ends_in_run) = (true, false);
                if found.trim_end_matches('\'') == "answer"
                    && is_label(rest, line.runs.is_empty(), &item)
                {
                    let before = std::mem::replace(&mut line, Self::new(true));
                    earlier = Some(before).filter(|it| !it.runs.is_empty()).or(earlier);
                }
            }
        }
        line.close(&mut run);
        let is_idle = line.runs.is_empty() && line.has_prose;
        earlier.filter(|_| is_idle).unwrap_or(line)
    }

    fn close(&mut self, run: &mut Vec<T>) {
        self.ends_in_run = !run.is_empty();
        self.runs.extend(self.ends_in_run.then(|| take(run)));
    }

    fn hedges(&self) -> bool {
        self.has_hedge && self.runs.len() > 1
    }

    fn has_only_items(&self) -> bool {
        !self.runs.is_empty() && !self.has_prose
    }

    fn is_bare_label(&self) -> bool {
        self.is_labelled && self.runs.is_empty() && !self.has_prose
    }

    fn is_blank(&self) -> bool {
        self.runs.is_empty() && !self.has_prose && !self.is_labelled && !self.is_fence
    }
}

/// Whether the word "answer" brings one in, by what follows it.
fn is_label<T>(after: &str, may_be_heading: bool, item: impl Fn(&str) -> Read<'_, T>) -> bool {
    let mut after = after.trim_start_matches([' ', '*', '_', '"', '}']);
    if word(after).0 != "is" {
        return after.starts_with([':', '=', '：']) || after.is_empty() && may_be_heading;
    }
    // "The answer is valid, since 3 is free" only speaks of one.
    while SMALL_WORDS.contains(&word(after).0) && item(after).is_none() {
        after = word(after).1.trim_start_matches(|it: char| !it.is_alphanumeric() && it != '.');
    }
    after_signs(after).is_empty() || item(after).is_some()
}

/// The letters at the start, and the rest.
pub(crate) fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_alphabetic()).unwrap_or(text.len()))
}

pub(crate) fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()))
}

/// A number that is too large for any board reads as the largest.
pub(crate) fn whole(text: &str) -> Read<'_, u32> {
    let (digits, rest) = digits(text);
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u32::MAX), rest))
}

pub(crate) fn after_signs(text: &str) -> &str {
    text.trim_start_matches(|it: char| !it.is_alphanumeric())
}

/// `r2c5`, `row 2, column 5` or `2,5`.
pub(crate) fn spot(text: &str) -> Read<'_, Spot> {
    if let Some((row, rest)) = whole(text) {
        let (column, rest) = whole(rest.trim_start().strip_prefix(',')?.trim_start())?;
        return Some((Spot(row, column), rest));
    }
    let named = |text, names: &[&str]| {
        let (name, rest) = word(text);
        names.contains(&name).then(|| whole(after_signs(rest)))?
    };
    let (row, rest) = named(text, &["r", "row"])?;
    let (column, rest) = named(after_signs(rest), &["c", "col", "column"])?;
    Some((Spot(row, column), rest))
}
