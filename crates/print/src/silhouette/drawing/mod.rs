//! Paints an SVG that someone else made.
//!
//! A few hundred bytes of SVG can ask for hours or gigabytes, and the painter cannot be stopped. So
//! each step is counted before it is taken: parsing the markup, following its links, and painting.

mod effort;
mod links;
mod styles;

use std::io::Read;
use std::sync::atomic::{AtomicU64, Ordering};

use flate2::read::GzDecoder;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::Tree;
use roxmltree::{Document, ParsingOptions};

use super::bitmap::Bitmap;
use crate::svg::{Reader, paint};
use crate::{Fonts, PrintError, markup};

const MOST_BYTES: usize = 16 << 20;
const MOST_NODES: u32 = 300_000;
/// In all the pictures that it holds, each counted as often as it is used.
const MOST_HELD_PIXELS: usize = 16_000_000;
/// The longer side in pixels: the first that can be painted in time.
const SIDES: [f32; 3] = [1280.0, 640.0, 320.0];
/// Shadows and blurs are slow, and no part of an outline.
const NO_FILTERS: &str = "* { filter: none !important }";

pub(super) fn read(file: &[u8], fonts: &Fonts) -> Result<Pixmap, PrintError> {
    painted(&parse(file, fonts)?, &SIDES)
}

/// Whether it can be painted in time, with its longer side so many pixels long.
pub(crate) fn is_bearable(tree: &Tree, side: f32) -> bool {
    effort::is_bearable(tree, side / tree.size().width().max(tree.size().height()))
}

pub(crate) fn painted(tree: &Tree, sides: &[f32]) -> Result<Pixmap, PrintError> {
    let size = tree.size();
    let longer = size.width().max(size.height());
    let side = sides.iter().find(|&&side| is_bearable(tree, side));
    let side = side.ok_or_else(|| too_intricate("layers, patterns, dashes or lines to paint"))?;
    paint(tree, (size.width() * side / longer).round() as u32)
}

pub(crate) fn parse(file: &[u8], fonts: &Fonts) -> Result<Tree, PrintError> {
    let mut unpacked = Vec::new();
    if file.starts_with(&[0x1f, 0x8b]) {
        let mut packed = GzDecoder::new(file).take(MOST_BYTES as u64 + 1);
        packed.read_to_end(&mut unpacked).map_err(|_| refusal("it is damaged or cut short"))?;
    }
    let file = if unpacked.is_empty() { file } else { &unpacked };
    if !file.windows(4).any(|bytes| bytes == b"<svg") {
        return Err(PrintError::NotAPicture);
    }
    if file.len() > MOST_BYTES {
        return Err(refusal(format_args!("it is over the limit of {} MiB", MOST_BYTES >> 20)));
    }
    let text = str::from_utf8(file).map_err(|_| PrintError::NotAPicture)?;
    let text = checked(text.trim_start_matches('\u{feff}').trim_start())?;
    let held = AtomicU64::new(0);
    let mut reader = Reader::new(fonts.for_svg(text.contains("text")));
    reader.style_sheet = Some(NO_FILTERS);
    reader.check_embedded = Box::new(move |file| check_held(file, &held));
    reader.read(&text)
}

/// The text, with colours that the painter knows, if it is safe to hand over.
fn checked(text: &str) -> Result<String, PrintError> {
    markup::check(text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => too_intricate("elements"),
        _ => refusal(error),
    })?;
    let sheet = styles::sheet(&document)?;
    let styles = styles::of_elements(&document, &sheet)?;
    links::check(&document, &styles)?;
    styles::with_known_colours(text, &styles)
}

/// The painter would leave out a damaged picture in silence, so each is decoded here first.
fn check_held(file: &[u8], held: &AtomicU64) -> Result<(), PrintError> {
    let admit = |width: u64, height: u64| {
        let pixels = held.fetch_add(width * height, Ordering::Relaxed) + width * height;
        PrintError::check_count("pixels of pictures in an SVG", pixels as usize, MOST_HELD_PIXELS)
    };
    match Bitmap::read(file, admit) {
        Ok(_) if !file.starts_with(b"BM") => Ok(()),
        Ok(_) | Err(PrintError::NotAPicture) => {
            Err(refusal("it holds a picture that is not PNG, JPEG, GIF or WebP"))
        }
        Err(error) => Err(error),
    }
}

fn refusal(cause: impl std::fmt::Display) -> PrintError {
    PrintError::damaged("SVG", cause)
}

fn too_intricate(parts: &str) -> PrintError {
    refusal(format_args!("it has too many {parts}; save it as a PNG"))
}
