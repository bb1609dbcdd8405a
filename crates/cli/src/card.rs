//! `--rules` and `--date`: a puzzle for a newsletter.

use asobi_draw::pages::{Card, Figure};
use clap::Args;

use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};

#[derive(Clone, Debug, Args)]
pub(crate) struct CardFlags {
    /// Print the rules too; a picture then has its name and grade as well
    #[arg(long, help_heading = "For a newsletter")]
    pub(crate) rules: bool,

    /// Print a date, such as "4 May 2027", by the name and grade
    #[arg(long, value_name = "TEXT", help_heading = "For a newsletter")]
    pub(crate) date: Option<String>,
}

impl CardFlags {
    pub(crate) const fn are_given(&self) -> bool {
        self.rules || self.date.is_some()
    }

    pub(crate) fn check(&self, format: Format) -> Outcome {
        self.date.as_deref().map_or(Ok(()), asobi_print::check_title)?;
        if self.are_given() && !matches!(format, Format::Svg | Format::Html | Format::Pdf) {
            return Err(Failure::usage("--rules and --date are for picture files")
                .with_advice("add -o puzzle.png, or name a .svg or .pdf file"));
        }
        Ok(())
    }

    /// The picture, with the words that are asked for round it.
    pub(crate) fn framed(&self, figure: Figure<'_>, svg: String, common: &Common) -> String {
        if !self.are_given() {
            return svg;
        }
        let card = Card::new(figure, &svg).with_language(common.words()).with_rules(self.rules);
        card.with_date(self.date.as_deref().unwrap_or_default()).to_string()
    }
}
