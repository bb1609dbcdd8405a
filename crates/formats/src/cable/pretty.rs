use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::{Syntax, WriteError};

/// Indented JSON in which every object but the outermost, so each cell, is one line.
pub(super) fn json(value: &impl Serialize) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    value
        .serialize(&mut Serializer::with_formatter(&mut bytes, LinePerCell::default()))
        .map_err(|error| WriteError::unrepresentable(Syntax::Json, &error))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned() + "\n")
}

#[derive(Default)]
struct LinePerCell {
    depth: usize,
    objects: usize,
}

impl LinePerCell {
    fn item<W: ?Sized + Write>(&self, out: &mut W, is_first: bool) -> io::Result<()> {
        match (self.objects > 1, is_first) {
            (true, true) => Ok(()),
            (true, false) => out.write_all(b", "),
            (false, _) => {
                write!(out, "{}\n{:2$}", if is_first { "" } else { "," }, "", 2 * self.depth)
            }
        }
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W, bracket: u8) -> io::Result<()> {
        self.depth -= 1;
        self.item(out, true)?;
        out.write_all(&[bracket])
    }
}

impl Formatter for LinePerCell {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b']')
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        (self.depth, self.objects) = (self.depth + 1, self.objects + 1);
        out.write_all(b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b'}').inspect(|()| self.objects -= 1)
    }
}
