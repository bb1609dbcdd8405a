//! The flags that say which board, how many mines and which seed.

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jirai_core::{
    Board, Grid, Limits, Preset, Settings, SettingsBuilder, SettingsError, Shape, daily_seed,
};

use super::mask;
use super::refusal::Refusal;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::mask::MaskFlags;
use crate::seed::SeedFlags;

#[derive(Debug, Args)]
#[command(next_help_heading = "Settings")]
pub(super) struct FieldFlags {
    /// 9x9/10, 16x16/40, 30x16/99, 21x9/24 or 9x21/24; other flags override it [default: beginner]
    #[arg(long, ignore_case = true, value_parser = one_of(Preset::ALL, Preset::name))]
    preset: Option<Preset>,

    /// Columns, of a mask too: 3 to 60, or to 4096 with --large
    #[arg(long, value_name = "N")]
    width: Option<u32>,

    /// Rows: 3 to 60 and 2400 cells in all, or to 4096 with --large
    #[arg(long, value_name = "N")]
    height: Option<u32>,

    /// The number of mines
    #[arg(long, value_name = "N")]
    mines: Option<u32>,

    /// Which cells are neighbours [default: square]
    #[arg(long, ignore_case = true, value_parser = one_of(Grid::ALL, Grid::name))]
    pub(super) grid: Option<Grid>,

    /// The outline; all but the rectangle need 9 cells a side [default: rectangle]
    #[arg(long, ignore_case = true, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,

    #[command(flatten)]
    mask: MaskFlags,

    #[command(flatten)]
    seed: SeedFlags,
}

impl FieldFlags {
    /// New settings, with a seed from the system if none is given. If the flags name no number of
    /// mines, `usual_mines` may, given the board and whether it is a mask.
    pub(super) fn settings(
        &self,
        usual_mines: fn(&Board, bool) -> Option<u32>,
        common: &Common,
    ) -> Outcome<Settings> {
        let mask = self.mask(Grid::default(), common)?;
        let mut builder = self.applied_to(Settings::builder());
        if self.mines.is_none() && self.preset.is_none() {
            let bare = build(builder.with_mines(1), mask.as_ref(), common)?;
            let mines = usual_mines(bare.board(), mask.is_some());
            builder = mines.into_iter().fold(builder, SettingsBuilder::with_mines);
        }
        let settings = build(builder, mask.as_ref(), common)?;
        let seed = self.seed.given_or_drawn(|date| daily_seed(date, settings.grid()))?;
        Ok(settings.with_seed(seed))
    }

    /// The given flags, with all else as in `base`.
    pub(super) fn settings_over(&self, base: &Settings, common: &Common) -> Outcome<Settings> {
        let keeps_board = self.preset.is_none()
            && self.shape.is_none()
            && self.width.is_none_or(|width| width == base.width())
            && self.height.is_none_or(|height| height == base.height())
            && self.grid.is_none_or(|grid| grid == base.grid());
        let cut = self.mask(base.grid(), common)?;
        let mask = cut.as_ref().or(base.mask().filter(|_| keeps_board));
        let builder = self.applied_to(base.to_builder().with_shape(base.shape()));
        let settings = build(builder, mask, common)?;
        let seed = self.seed.given(|date| daily_seed(date, settings.grid()))?;
        Ok(seed.into_iter().fold(settings, Settings::with_seed))
    }

    fn applied_to(&self, mut builder: SettingsBuilder) -> SettingsBuilder {
        builder = self.preset.into_iter().fold(builder, SettingsBuilder::with_preset);
        builder = self.width.into_iter().fold(builder, SettingsBuilder::with_width);
        builder = self.height.into_iter().fold(builder, SettingsBuilder::with_height);
        builder = self.mines.into_iter().fold(builder, SettingsBuilder::with_mines);
        builder = self.grid.into_iter().fold(builder, SettingsBuilder::with_grid);
        self.shape.into_iter().fold(builder, SettingsBuilder::with_shape)
    }

    fn mask(&self, usual_grid: Grid, common: &Common) -> Outcome<Option<Board>> {
        if self.mask.given()
            && (self.preset.is_some() || self.height.is_some() || self.shape.is_some())
        {
            return Err(Failure::usage(
                "a mask has its own outline and proportions, so it takes no --preset, --height or \
                 --shape",
            )
            .with_advice("size it with --width, and set --mines"));
        }
        mask::cut(&self.mask, self.grid.unwrap_or(usual_grid), self.width, limits(common))
    }

    pub(super) const fn is_daily(&self) -> bool {
        self.seed.is_daily()
    }

    pub(super) fn any_but_grid(&self) -> Outcome<bool> {
        Ok([self.width, self.height, self.mines].iter().any(Option::is_some)
            || self.preset.is_some()
            || self.shape.is_some()
            || self.mask.given()
            || self.seed.given(|_| 0)?.is_some())
    }
}

pub(super) fn build(
    builder: SettingsBuilder,
    mask: Option<&Board>,
    common: &Common,
) -> Outcome<Settings> {
    match mask {
        None => builder.build_within(limits(common)).map_err(|error| error.advised(common)),
        Some(mask) => builder.build_on(mask, limits(common)).map_err(|error| match error {
            SettingsError::Limit(_) if !common.large => {
                Failure::from(error).with_advice("give a smaller --width, or add --large")
            }
            SettingsError::TooSmall { .. } => {
                Failure::from(error).with_advice("give the mask a larger --width")
            }
            _ => error.into(),
        }),
    }
}

pub(super) const fn limits(common: &Common) -> Limits {
    if common.large { Limits::LARGE } else { Limits::DEFAULT }
}

/// Reads a value by its name, so that help and completions list the names.
pub(super) fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse())
}
