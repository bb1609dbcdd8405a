//! The ways in which the verbs and the prompt show a board.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use asobi_draw::cable::{CableSvg, CableText, CableWords, TextStyle};
use asobi_draw::{Ink, PlainText};
use asobi_formats::cable::Level;
use asobi_formats::{Syntax, Value};
use cable_core::{Board, Cable};

use crate::common::Format;
use crate::failure::Outcome;
use crate::output::Look;

pub(super) const FORMATS: &[Format] = &[
    Format::Text,
    Format::Json,
    Format::Yaml,
    Format::Toon,
    Format::Svg,
    Format::Ascii,
    Format::Box,
    Format::Pixel,
];

/// What a format asks for.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Text,
    Data(Syntax),
    Svg,
    Picture(TextStyle),
}

impl Kind {
    pub(super) fn of(format: Format) -> Self {
        match format {
            Format::Json => Self::Data(Syntax::Json),
            Format::Yaml => Self::Data(Syntax::Yaml),
            Format::Toon => Self::Data(Syntax::Toon),
            Format::Svg => Self::Svg,
            Format::Ascii => Self::Picture(TextStyle::Ascii),
            Format::Box => Self::Picture(TextStyle::Box),
            Format::Pixel => Self::Picture(TextStyle::Pixel),
            _ => Self::Text,
        }
    }
}

pub(super) fn write_level(out: &mut impl Write, level: &Level, look: Look) -> Outcome {
    let board = level.board();
    match Kind::of(look.format) {
        Kind::Text => {
            write_heading(out, level, look)?;
            write!(out, "{}", styled(CableText::new(board), look))?;
        }
        Kind::Data(syntax) => out.write_all(level.write(syntax)?.as_bytes())?,
        Kind::Svg => write!(out, "{}", CableSvg::new(board).with_language(look.language))?,
        Kind::Picture(_) => write!(out, "{}", styled(CableText::new(board), look))?,
    }
    Ok(())
}

/// The picture in the look's ink, language and, if its format names one, style.
pub(super) fn styled(picture: CableText<'_>, look: Look) -> CableText<'_> {
    let picture = picture.with_ink(look.ink).with_language(look.language);
    if let Kind::Picture(style) = Kind::of(look.format) {
        picture.with_style(style)
    } else {
        picture
    }
}

pub(super) fn write_heading(out: &mut impl Write, level: &Level, look: Look) -> Outcome {
    if let Some(name) = level.other_keys().get("name").and_then(Value::as_str) {
        write!(out, "{} — ", PlainText::new(name))?;
    }
    Ok(writeln!(out, "{}", CableWords::new(look.language).title(level.board()))?)
}

/// A ✓ or ✗ for each cable, and a banner if both have a ✓.
pub(super) fn write_status(out: &mut impl Write, board: &Board, look: Look) -> Outcome {
    let words = CableWords::new(look.language);
    let inked = |style: Style| if look.ink == Ink::Ansi { style } else { Style::new() };
    let (good, bad) = (AnsiColor::Green.on_default().bold(), AnsiColor::Yellow.on_default());
    for (cable, after) in [(Cable::Red, "   "), (Cable::Blue, "\n")] {
        let is_connected = board.is_connected(cable);
        let (style, sign) = if is_connected { (inked(good), '✓') } else { (inked(bad), '✗') };
        write!(out, "{style}{sign}{style:#} {}{after}", words.connection(cable, is_connected))?;
    }
    if board.is_solved() {
        let style = inked(good);
        writeln!(out, "{style}★ {} ★{style:#}", words.solved())?;
    }
    Ok(())
}
