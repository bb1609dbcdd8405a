//! The flags that change how a picture looks.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use asobi_draw::mazes::{BoardStyle, Look};
use asobi_draw::{Ink, Language, Theming};
use clap::Args;

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::output::{self, output_path};

const COLUMNS_IN_A_FILE: usize = 100;

#[derive(Debug, Args)]
#[command(next_help_heading = "Looks (SVG and sheets)")]
pub(super) struct LookFlags {
    /// paper, wood, green, blue, red, black, ink (for print) or a CSS colour [default: paper]
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,

    /// The line and solution: green, blue, red, violet, orange or a CSS colour [default: green]
    #[arg(long, value_name = "TRAIL")]
    trail: Option<String>,

    /// The width of walls, in cells [default: 0.12]
    #[arg(long, alias = "wall-width", value_name = "WIDTH", allow_negative_numbers = true)]
    wall: Option<f64>,

    /// The width of the line, in cells; arrows are half as wide [default: 0.34]
    #[arg(long, alias = "line-width", value_name = "WIDTH", allow_negative_numbers = true)]
    line: Option<f64>,

    /// A CSS colour for the walls [default: the board's own]
    #[arg(long, alias = "wall-color", value_name = "COLOUR")]
    wall_colour: Option<String>,

    /// A CSS colour for arrows; give it again for more, which they take in turn
    #[arg(long, alias = "arrow-color", value_name = "COLOUR")]
    arrow_colour: Vec<String>,
}

impl LookFlags {
    pub(super) fn on_ink_unless_told(&self, look: Look) -> Look {
        if self.board.is_some() { look } else { look.with_board(BoardStyle::Ink) }
    }

    /// The look for a PNG or PDF, which no browser will show.
    pub(super) fn fixed_look(&self) -> Outcome<Look> {
        let look = self.look()?;
        if let Some(colour) = look.browser_colour() {
            let message = format!("only a browser can work out the colour {}", colour.as_str());
            return Err(
                Failure::refused(message).with_advice("for a PNG or PDF write one like #1d9150")
            );
        }
        Ok(look)
    }

    pub(super) fn look(&self) -> Outcome<Look> {
        let palette = self.arrow_colour.iter().map(|colour| colour.parse());
        let mut look = Look::new().with_palette(palette.collect::<Result<Vec<_>, _>>()?);
        if let Some(board) = &self.board {
            look = look.with_board(board.parse()?);
        }
        if let Some(trail) = &self.trail {
            look = look.with_trail(trail.parse()?);
        }
        if let Some(colour) = &self.wall_colour {
            look = look.with_wall_colour(colour.parse()?);
        }
        if let Some(width) = self.wall {
            look = look.with_wall_width(checked("--wall", width)?);
        }
        if let Some(width) = self.line {
            look = look.with_line_width(checked("--line", width)?);
        }
        Ok(look)
    }
}

fn checked(flag: &str, width: f64) -> Outcome<f64> {
    let (least, most) = Look::WIDTHS.into_inner();
    if Look::WIDTHS.contains(&width) {
        return Ok(width);
    }
    Err(Failure::refused(format_args!("{flag} is {width:?}: use {least} to {most} of a cell")))
}

#[derive(Debug, Args)]
pub(super) struct PictureFlags {
    /// Show the solution: a maze's way and keys, and when each arrow can go
    #[arg(long, help_heading = None)]
    solution: bool,

    #[command(flatten)]
    looks: LookFlags,

    /// What a screen reader says of the SVG, in place of our words
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,

    /// Take the SVG's colours from a page's --meikyuu-* custom properties
    #[arg(long)]
    css: bool,
}

/// All that decides how a puzzle is drawn.
#[derive(Debug)]
pub(crate) struct Style {
    pub(super) format: Format,
    pub(super) ink: Ink,
    pub(super) columns: usize,
    pub(super) language: Language,
    pub(super) look: Look,
    pub(super) theming: Theming,
    pub(super) label: Option<String>,
    pub(super) solution: bool,
    pub(super) hint: bool,
}

impl PictureFlags {
    pub(super) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Svg];

    pub(super) fn style(self, common: &Common, formats: &[Format]) -> Outcome<Style> {
        let output::Look { format, encoding, ink, language } = output::Look::new(common, formats)?;
        if encoding.is_some() && self.css {
            return Err(Failure::usage("--css is for an SVG in a page, not for a PNG or PDF"));
        }
        let on_terminal = output_path(common).is_none() && io::stdout().is_terminal();
        let window = on_terminal.then(crossterm::terminal::size).and_then(Result::ok);
        let columns = window.map(|(columns, _)| columns.into()).filter(|&columns| columns > 0);
        Ok(Style {
            format,
            ink,
            columns: columns.unwrap_or(COLUMNS_IN_A_FILE),
            language,
            look: if encoding.is_some() { self.looks.fixed_look()? } else { self.looks.look()? },
            theming: if self.css { Theming::Css } else { Theming::Standalone },
            label: self.label,
            solution: self.solution,
            hint: false,
        })
    }
}

pub(crate) struct Picture<'a> {
    pub(super) drawing: Box<dyn Display + 'a>,
    pub(super) label: String,
}

/// Makes the [`Picture`] of a puzzle or its game, from their two builders.
macro_rules! styled {
    ($svg:ident, $text:ident, $puzzle:expr, $game:expr, $style:expr) => {{
        let style: &$crate::mazes::looks::Style = $style;
        let svg = $game.map_or_else(|| $svg::new($puzzle), $svg::of_game);
        let svg = svg.with_language(style.language).with_solution(style.solution);
        let label = svg.label();
        let drawing: Box<dyn std::fmt::Display> = if style.format == $crate::common::Format::Svg {
            let svg = svg.with_look(style.look.clone()).with_theming(style.theming);
            let svg = svg.with_hint(style.hint);
            Box::new(style.label.iter().fold(svg, |svg, label| svg.with_label(label)))
        } else {
            let text = $game.map_or_else(|| $text::new($puzzle), $text::of_game);
            Box::new(
                text.with_ink(style.ink).with_columns(style.columns).with_solution(style.solution),
            )
        };
        $crate::mazes::looks::Picture { drawing, label }
    }};
}

pub(super) use styled;
