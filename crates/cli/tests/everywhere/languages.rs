//! Translated words live in one place, and the readers take what any language prints.

use std::fs;
use std::path::{Path, PathBuf};

use asobi_draw::Language;

use crate::support::{asobi, asobi_fed};

/// What readers accept from a Japanese keyboard or from our own Japanese output, by file.
const READ_SIGNS: [(&str, &str); 7] = [
    ("accord.rs", "、"),
    ("command.rs", "，、"),
    ("header.rs", "、"),
    ("list.rs", "レシピ"),
    ("plain.rs", "ー"),
    ("reply.rs", "："),
    ("signs.rs", "＃１０・＃１"),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let below = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    paths.flat_map(below).filter(|path| path.extension() == Some("rs".as_ref())).collect()
}

/// The kana, kanji and full-width signs of a file, but for those of its comments and unit tests.
fn japanese_in(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_japanese =
        |sign: &char| matches!(sign, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    lines.flat_map(str::chars).filter(is_japanese).collect()
}

#[test]
fn japanese_is_written_only_in_its_folder() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let all = fs::read_dir(crates).unwrap().flat_map(|it| sources(&it.unwrap().path().join("src")));
    let (inside, outside): (Vec<_>, Vec<_>) =
        all.partition(|path| path.starts_with(crates.join("draw/src/words/japanese")));
    assert_eq!(inside.iter().filter(|path| !japanese_in(path).is_empty()).count(), 6);
    assert!(outside.len() > inside.len());
    for path in outside {
        let found = japanese_in(&path);
        let is_read =
            READ_SIGNS.iter().any(|&(file, signs)| path.ends_with(file) && found == signs);
        assert!(found.is_empty() || is_read, "{found} in {}", path.display());
    }
}

#[test]
fn what_is_printed_in_any_language_is_read_back() {
    for (writer, reader) in [
        ("mines new --seed 3 --grid hex", "mines odds - --format json"),
        ("maze levels --rating 1-3", "maze measure - --format json"),
    ] {
        let read = |language: &Language| {
            asobi_fed(reader, asobi(&format!("{writer} --lang {language}")).text()).json_lines()
        };
        let expected = read(&Language::English);
        assert!(!expected.is_empty());
        Language::ALL.iter().for_each(|language| assert_eq!(read(language), expected));
    }
}
