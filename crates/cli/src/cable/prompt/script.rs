//! Commands from a pipe or a file, as editors and shells really write them.

use std::io::{BufRead, Cursor, Read};

use asobi_formats::{MAX_FILE_BYTES, decode_text};

use super::command::LONGEST_LINE;
use crate::failure::{Failure, Outcome};

pub(super) struct Script(Box<dyn BufRead>);

impl Script {
    /// UTF-8 is followed line by line as it comes. UTF-16, which only files have, is read whole.
    pub(super) fn new(mut input: impl BufRead + 'static) -> Outcome<Self> {
        if !matches!(input.fill_buf()?, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] | [_, 0, ..])
        {
            return Ok(Self(Box::new(input)));
        }
        let mut bytes = Vec::new();
        input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let text =
            decode_text(&bytes).map_err(|error| Failure::from(error).at("standard input"))?;
        Ok(Self(Box::new(Cursor::new(text))))
    }

    /// The next line. Of one that is too long, only enough is kept for the parser to refuse it.
    pub(super) fn next_line(&mut self) -> Outcome<Option<String>> {
        let mut line = Vec::new();
        let mut length = 0;
        for byte in self.0.by_ref().bytes() {
            length += 1;
            match byte? {
                b'\n' | b'\r' => break,
                _ if length > MAX_FILE_BYTES => {
                    return Err(Failure::refused(
                        "standard input: a line has no end; give a command a line",
                    ));
                }
                byte if line.len() <= LONGEST_LINE => line.push(byte),
                _ => {}
            }
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}
