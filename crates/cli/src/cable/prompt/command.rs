//! What a typed line asks for.

use std::path::PathBuf;
use std::str::FromStr;

use asobi_formats::{Syntax, clean_pasted};
use cable_core::{Cable, Cell, Difficulty, End, Endpoint, Rotation, Settings, Tile, Turn};

use super::manual::{self, Entry};
use crate::common::Format;
use crate::failure::{Failure, Outcome};

/// In bytes: room for any path.
pub(super) const LONGEST_LINE: usize = 8192;

#[derive(Debug)]
pub(crate) enum Command {
    Turn(Turn),
    Lock(Cell),
    /// One tile, or all of them.
    Unlock(Option<Cell>),
    Set(Cell, Tile),
    Endpoint(Cable, End, Endpoint),
    Resize {
        rows: u32,
        cols: u32,
    },
    Reset,
    Summary,
    Draw(Format),
    Pieces,
    Export(Syntax),
    Import(PathBuf),
    Save(PathBuf),
    New {
        settings: Option<Settings>,
        seed: Option<u32>,
    },
    Hint,
    Answer,
    Undo,
    Analyse,
    Scramble(Option<u32>),
    Help,
    Quit,
}

impl Command {
    /// `None` for a blank line or a `#` comment. Words may be in any letter case, and a comma may
    /// stand between them.
    pub(crate) fn parse(line: &str) -> Outcome<Option<Self>> {
        if line.len() > LONGEST_LINE {
            return Err(Failure::refused(format_args!(
                "a command has at most {LONGEST_LINE} bytes"
            )));
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (typed, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let name = clean_pasted(typed).to_ascii_lowercase();
        let unknown =
            || Failure::refused(format_args!("{} is no command: help lists them", quoted(typed)));
        let mut words = Words { rest, entry: manual::entry(&name).ok_or_else(unknown)? };
        let command = words.command(&name)?.ok_or_else(unknown)?;
        match words.next() {
            None => Ok(Some(command)),
            Some(extra) => Err(words.misuse(&format!("{} is one word too many", quoted(&extra)))),
        }
    }
}

struct Words<'a> {
    rest: &'a str,
    entry: &'static Entry,
}

impl Words<'_> {
    fn command(&mut self, name: &str) -> Outcome<Option<Command>> {
        Ok(Some(match name {
            "r" | "rotate" => Command::Turn(Turn::new(self.cell()?, Rotation::Quarter)),
            "rr" => Command::Turn(Turn::new(self.cell()?, Rotation::Half)),
            "rrr" => Command::Turn(Turn::new(self.cell()?, Rotation::ThreeQuarters)),
            "lock" => Command::Lock(self.cell()?),
            "unlock" => Command::Unlock(self.optional_cell()?),
            "set" => {
                let (cell, piece) = (self.cell()?, self.name("the piece")?);
                Command::Set(cell, Tile::new(piece, self.optional_name()?.unwrap_or_default()))
            }
            "ep" => {
                let (cable, end) = (self.name("the colour")?, self.name("entry or exit")?);
                Command::Endpoint(cable, end, Endpoint::new(self.cell()?, self.name("the side")?))
            }
            "resize" => Command::Resize { rows: self.number("ROWS")?, cols: self.number("COLS")? },
            "reset" => Command::Reset,
            "board" | "solve" => Command::Summary,
            "ascii" => Command::Draw(Format::Ascii),
            "box" => Command::Draw(Format::Box),
            "px" | "pixel" => Command::Draw(Format::Pixel),
            "pieces" => Command::Pieces,
            "export" => Command::Export(self.optional_name()?.unwrap_or_default()),
            "import" => Command::Import(self.path()?),
            "save" => Command::Save(self.path()?),
            "new" => {
                Command::New { settings: self.settings()?, seed: self.optional_number("SEED")? }
            }
            "hint" => Command::Hint,
            "answer" => Command::Answer,
            "undo" => Command::Undo,
            "analyse" | "analyze" => Command::Analyse,
            "scramble" => Command::Scramble(self.optional_number("SEED")?),
            "help" | "?" => Command::Help,
            "q" | "quit" | "exit" => Command::Quit,
            _ => return Ok(None),
        }))
    }

    fn next(&mut self) -> Option<String> {
        let parts =
            |character: char| character.is_whitespace() || matches!(character, ',' | '，' | '、');
        let rest = self.rest.trim_start_matches(parts);
        let word;
        (word, self.rest) = rest.split_once(parts).unwrap_or((rest, ""));
        if word.starts_with('#') {
            self.rest = "";
            return None;
        }
        (!word.is_empty()).then(|| clean_pasted(word))
    }

    fn misuse(&self, fault: &str) -> Failure {
        Failure::refused(format_args!("{fault}: type {}", self.entry.usage()))
    }

    fn missing(&self, what: &str) -> Failure {
        self.misuse(&format!("{what} is missing"))
    }

    fn optional_number(&mut self, what: &str) -> Outcome<Option<u32>> {
        let Some(word) = self.next() else { return Ok(None) };
        let range = if what == "SEED" { "0 to 4294967295" } else { "from 1" };
        let fault = || format!("{what} is a whole number, {range}, not {}", quoted(&word));
        word.parse().map(Some).map_err(|_| self.misuse(&fault()))
    }

    fn number(&mut self, what: &str) -> Outcome<u32> {
        self.optional_number(what)?.ok_or_else(|| self.missing(what))
    }

    fn optional_name<T: FromStr<Err: Into<Failure>>>(&mut self) -> Outcome<Option<T>> {
        self.next().map(|word| word.parse().map_err(Into::into)).transpose()
    }

    fn name<T: FromStr<Err: Into<Failure>>>(&mut self, what: &str) -> Outcome<T> {
        self.optional_name()?.ok_or_else(|| self.missing(what))
    }

    fn cell(&mut self) -> Outcome<Cell> {
        self.optional_cell()?.ok_or_else(|| self.missing("ROW"))
    }

    fn optional_cell(&mut self) -> Outcome<Option<Cell>> {
        self.optional_number("ROW")?.map(|row| Ok(Cell::new(row, self.number("COL")?))).transpose()
    }

    fn settings(&mut self) -> Outcome<Option<Settings>> {
        let Some(rows) = self.optional_number("ROWS")? else { return Ok(None) };
        let sized = Settings::new(rows, self.number("COLS")?)?;
        let difficulty = self.optional_name::<Difficulty>()?.unwrap_or_default();
        Ok(Some(sized.with_difficulty(difficulty)?))
    }

    /// The rest of the line, which may be in quotes and may start at `~/`. Only a `#` that stands
    /// alone starts a comment here, since `level #2.json` is a name.
    fn path(&mut self) -> Outcome<PathBuf> {
        let rest = std::mem::take(&mut self.rest).trim();
        let unquoted = |quote| rest.strip_prefix(quote)?.split_once(quote);
        let path;
        (path, self.rest) =
            unquoted('"').or_else(|| unquoted('\'')).unwrap_or((before_comment(rest), ""));
        match (path, path.strip_prefix("~/").zip(std::env::home_dir())) {
            ("", _) => Err(self.missing("FILE")),
            ("-", _) => Err(self.misuse("at the prompt, FILE cannot be -")),
            (_, Some((below, home))) => Ok(home.join(below)),
            (_, None) => Ok(path.into()),
        }
    }
}

fn before_comment(text: &str) -> &str {
    let is_gap = |beside: Option<char>| beside.is_none_or(char::is_whitespace);
    let stands_alone = |&at: &usize| {
        is_gap(text[..at].chars().next_back()) && is_gap(text[at + 1..].chars().next())
    };
    let comment = text.match_indices('#').map(|(at, _)| at).find(stands_alone);
    comment.map_or(text, |at| text[..at].trim_end())
}

fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}
