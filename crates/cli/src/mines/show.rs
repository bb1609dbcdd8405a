//! What the verbs' pictures and captions share.

use asobi_draw::mines::{Material, MinesSvg, Named, Pieces, Scene};
use asobi_draw::{Language, say};
use clap::Args;
use jirai_core::{Board, Grade, Settings, Shape};

use super::settings::one_of;
use crate::common::Format;
use crate::output::Look;

pub(super) const PICTURE_FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Svg];
pub(super) const LAYOUT_FORMATS: &[Format] =
    &[Format::Text, Format::Json, Format::Svg, Format::Mbf, Format::Tatham, Format::Mine];

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Looks of an SVG")]
pub(super) struct SvgFlags {
    /// What the board is made of
    #[arg(long, ignore_case = true, default_value_t)]
    #[arg(value_parser = one_of(Material::ALL, Material::name))]
    material: Material,

    /// What marks and mines look like
    #[arg(long, ignore_case = true, default_value_t)]
    #[arg(value_parser = one_of(Pieces::ALL, Pieces::name))]
    pieces: Pieces,
}

impl SvgFlags {
    pub(super) fn svg<'a>(self, scene: impl Into<Scene<'a>>, look: Look) -> MinesSvg<'a> {
        let svg = MinesSvg::new(scene).with_material(self.material).with_pieces(self.pieces);
        svg.with_language(look.language)
    }
}

/// The line above a picture. It opens the same in every language, for the reader of files.
pub(super) struct Caption {
    parts: Vec<String>,
    language: Language,
}

impl Caption {
    pub(super) fn new(board: &Board, mines: impl Into<Option<u32>>, language: Language) -> Self {
        let mines = mines.into().map_or(String::new(), |mines| format!("/{mines}"));
        let size = format!("{}x{}{mines} {}", board.width(), board.height(), board.grid());
        Self { parts: vec![size], language }
    }

    pub(super) fn with_settings(self, settings: Option<&Settings>) -> Self {
        let Some(settings) = settings else { return self };
        let shape = Some(settings.shape()).filter(|&shape| shape != Shape::Rectangle);
        let language = self.language;
        let shaped =
            shape.into_iter().fold(self, |caption, shape| caption.with(shape.word(language)));
        shaped.with(format!("{} {}", say!(language, SEED), settings.seed()))
    }

    pub(super) fn with_grade(self, grade: Option<Grade>, bbbv: u32) -> Self {
        self.with_grade_alone(grade).with(format!("3BV {bbbv}"))
    }

    pub(super) fn with_grade_alone(self, grade: Option<Grade>) -> Self {
        let language = self.language;
        let grade =
            grade.map_or(say!(language, mines::UNKNOWN_GRADE), |grade| grade.word(language));
        self.with(format!("{} {grade}", say!(language, mines::GRADE)))
    }

    pub(super) fn with(mut self, part: impl Into<String>) -> Self {
        self.parts.push(part.into());
        self
    }

    pub(super) fn line(&self) -> String {
        self.parts.join(say!(self.language, COMMA))
    }
}
