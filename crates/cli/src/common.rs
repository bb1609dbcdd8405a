//! The flags that every command takes.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use asobi_draw::Language;
use asobi_draw::pages::Words;
use clap::{Args, ValueEnum};

const MOST_THREADS: i64 = 256;
const WIDEST_PNG: i64 = 32_000;

static LANGUAGE_TAGS: LazyLock<String> = LazyLock::new(|| Vec::from_iter(Words::tags()).join("|"));

#[derive(Debug, Args)]
#[command(next_help_heading = "Everywhere", next_display_order = 1000)]
pub(crate) struct Common {
    /// text (the default), json (an object a line), svg, png or pdf for pictures; mbf, tatham or mine for
    /// mines; tiles, tmx or tmj for mazes;
    /// csv for levels and measure; yaml or toon for cable and charter; ascii, box or pixel
    /// for cable
    #[arg(long, global = true, ignore_case = true, hide_possible_values = true)]
    pub(crate) format: Option<Format>,

    /// Write to FILE, whole or not at all; its extension implies the format. With DIR/, write one
    /// file per puzzle
    #[arg(short, long, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// The width of a PNG, up to 32,000 [default: twice the SVG's, within 4,096 a side]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=WIDEST_PNG))]
    pub(crate) pixels: Option<u32>,

    /// The language of text and labels; all but en and ja are for print alone [default: en]
    #[arg(long = "lang", global = true, value_name = LANGUAGE_TAGS.as_str())]
    pub(crate) asked_language: Option<Words>,

    /// Raise the limits: mines 4,096 a side, mazes 100 million cells, arrows 1 million
    #[arg(long, global = true)]
    pub(crate) large: bool,

    /// Threads for many puzzles; the output is the same for any number [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl Common {
    pub(crate) fn language(&self) -> Language {
        self.asked_language.as_ref().and_then(|words| words.tag().parse().ok()).unwrap_or_default()
    }

    /// What books, sheets and pictures with rules print.
    pub(crate) fn words(&self) -> Words {
        self.asked_language.clone().unwrap_or_default()
    }

    pub(crate) fn threads(&self) -> usize {
        let all_cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(all_cores, usize::from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Svg,
    Png,
    Pdf,
    Html,
    Mbf,
    Tatham,
    Yaml,
    Toon,
    Ascii,
    Box,
    Pixel,
    Csv,
    Mine,
    Tiles,
    Tmx,
    Tmj,
}

impl Format {
    pub(crate) fn implied_by(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "jsonl" | "ndjson" => Some(Self::Json),
            "htm" => Some(Self::Html),
            "abf" => Some(Self::Mbf),
            "yml" => Some(Self::Yaml),
            name => Self::from_str(name, false).ok(),
        }
    }

    pub(crate) fn extension(self) -> String {
        if self.is_drawn_in_text() || self == Self::Tatham {
            "txt".into()
        } else {
            self.to_string()
        }
    }

    /// Whether a puzzle is lines of text, so that an empty line must part it from the next.
    pub(crate) const fn is_drawn_in_text(self) -> bool {
        matches!(self, Self::Text | Self::Ascii | Self::Box | Self::Pixel | Self::Tiles)
    }

    /// Whether one file of this format has room for only one puzzle.
    pub(crate) fn holds_one_puzzle(self) -> bool {
        matches!(
            self,
            Self::Svg
                | Self::Png
                | Self::Pdf
                | Self::Mbf
                | Self::Mine
                | Self::Yaml
                | Self::Toon
                | Self::Tmx
                | Self::Tmj
        )
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}
