//! What the tab key offers.

use asobi_formats::Syntax;
use cable_core::{Cable, Difficulty, End, Piece, Rotation, Side};
use rustyline::completion::{Completer, FilenameCompleter, Pair, unescape};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::manual::ENTRIES;

#[derive(Default)]
pub(super) struct Completion {
    files: FilenameCompleter,
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = line[..at].to_ascii_lowercase();
        let last = typed.rsplit([' ', ',']).next().unwrap_or_default();
        let start = at - last.len();
        let before: Vec<_> =
            typed[..start].split([' ', ',']).filter(|word| !word.is_empty()).collect();
        if let ["import" | "save", ..] = before[..] {
            let command_end = typed.find(before[0]).unwrap_or(0) + before[0].len();
            return self.complete_path(line[command_end..at].trim_start(), at);
        }
        let fitting =
            choices(&before).into_iter().filter(|word| word.to_lowercase().starts_with(last));
        Ok((
            start,
            fitting.map(|word| Pair { replacement: format!("{word} "), display: word }).collect(),
        ))
    }
}

impl Completion {
    /// A path is the whole rest of the line, so its spaces need no escapes: it is completed as if quoted.
    fn complete_path(&self, path: &str, at: usize) -> rustyline::Result<(usize, Vec<Pair>)> {
        let bare = path.trim_start_matches(['"', '\'']);
        let (_, mut pairs) = self.files.complete_path(&format!("\"{bare}"), bare.len() + 1)?;
        for pair in &mut pairs {
            pair.replacement = unescape(&pair.replacement, cfg!(unix).then_some('\\')).into_owned();
        }
        Ok((at - path.len(), pairs))
    }
}

/// The words that may follow these.
fn choices(before: &[&str]) -> Vec<String> {
    fn names(all: &[impl ToString]) -> Vec<String> {
        all.iter().map(ToString::to_string).collect()
    }
    match before {
        [] => ENTRIES.iter().flat_map(|entry| names(entry.names)).collect(),
        ["set", _, _] => names(Piece::ALL),
        ["set", _, _, _] => names(Rotation::ALL),
        ["ep"] => names(Cable::ALL),
        ["ep", _] => names(End::ALL),
        ["ep", _, _, _, _] => names(Side::ALL),
        ["export"] => names(Syntax::ALL),
        ["new", _, _] => names(Difficulty::ALL),
        _ => Vec::new(),
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}

impl Validator for Completion {}

impl Helper for Completion {}

#[cfg(test)]
mod tests {
    use rustyline::history::DefaultHistory;

    use super::*;

    fn completed(line: &str) -> Vec<String> {
        let history = DefaultHistory::new();
        let (start, pairs) =
            Completion::default().complete(line, line.len(), &Context::new(&history)).unwrap();
        pairs.iter().map(|pair| format!("{}{}", &line[..start], pair.replacement)).collect()
    }

    #[test]
    fn each_word_is_completed_by_its_place() {
        assert_eq!(completed("res"), ["reset ", "resize "]);
        assert_eq!(completed("SET 1,2 red-t"), ["SET 1,2 red-T "]);
        assert_eq!(completed("ep red ex"), ["ep red exit "]);
        assert_eq!(completed("new 8 8 h"), ["new 8 8 hard "]);
        assert!(completed("r あ").is_empty());
    }

    #[test]
    fn a_path_may_have_spaces() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("my first level.yaml");
        std::fs::write(&file, "").unwrap();
        let typed = format!("import {}", folder.path().join("my fi").display());
        assert_eq!(completed(&typed), [format!("import {}", file.display())]);
    }
}
