//! The options of a maze's or arrows' picture.

use asobi_draw::mazes::Look;
use asobi_draw::{Colour, Language};
use pyo3::prelude::*;

use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};

pub(super) struct Looks {
    pub(super) look: Look,
    pub(super) language: Language,
    pub(super) solution: bool,
}

impl Looks {
    pub(super) fn read(options: &Options<'_>) -> PyResult<Self> {
        Flags::read(options, |flags| {
            let palette = flags.typed::<Vec<String>>("arrow_colour", "a list of colours")?;
            let palette = palette.iter().flatten().map(|colour| colour.parse::<Colour>());
            let mut look =
                Look::new().with_palette(palette.collect::<Result<Vec<_>, _>>().or_refuse()?);
            look = flags.set("board", look, Look::with_board)?;
            look = flags.set("trail", look, Look::with_trail)?;
            look = flags.set("wall_colour", look, Look::with_wall_colour)?;
            look = width(flags, "wall")?.into_iter().fold(look, Look::with_wall_width);
            look = width(flags, "line")?.into_iter().fold(look, Look::with_line_width);
            let language = flags.parsed("lang")?.unwrap_or_default();
            Ok(Self { look, language, solution: flags.switch("solution")? })
        })
    }
}

fn width(flags: &mut Flags<'_>, name: &'static str) -> PyResult<Option<f64>> {
    match flags.typed(name, "a float")? {
        Some(width) if !Look::WIDTHS.contains(&width) => {
            let (least, most) = Look::WIDTHS.into_inner();
            Err(refused(format_args!("{name} is {width}: use {least} to {most} of a cell")))
        }
        width => Ok(width),
    }
}

/// The text of a `MazeSvg` or an `ArrowSvg`, which have the same settings and no trait for them.
macro_rules! drawn {
    ($svg:expr, $options:expr) => {
        $crate::mazes::looks::Looks::read($options).map(|it| {
            $svg.with_look(it.look)
                .with_language(it.language)
                .with_solution(it.solution)
                .to_string()
        })
    };
}

pub(super) use drawn;
