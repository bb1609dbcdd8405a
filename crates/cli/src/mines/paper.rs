use std::io::Write;

use asobi_draw::mines::{MinesText, PaperSvg, Scene};
use asobi_draw::say;
use asobi_request::mines::PaperRequest;
use clap::Args;
use jirai_core::Paper;

use super::show::{Caption, PICTURE_FORMATS};
use crate::batch::{Batch, CountFlag};
use crate::card::CardFlags;
use crate::common::{Common, Format};
use crate::failure::Outcome;
use crate::output::{Look, write_json};
use crate::request::Flags;

const EXAMPLES: &str = "\
Each number counts the mines beside it, and no other cell ever shows one. Without --mines or
--preset, a quarter of the cells hold mines.

Examples:
  asobi mines paper --size 10 --seed 3 -o puzzle.pdf
  asobi mines paper --size 10 --seed 3 --answer
  asobi mines paper --grade hard --no-total --grid hex --shape hexagon -o hex.svg
  asobi mines paper --text ZOE --grade easy --count 20 --format json";

pub(super) const SHEET_EXAMPLES: &str = "\
Examples:
  asobi mines sheet --size 8 --grade easy --count 12 -o mines.pdf
  asobi mines sheet --grid hex --shape hexagon --count 4 --paper letter -o hex.html";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PaperCommand {
    /// Show the mines
    #[arg(long, visible_alias = "solution")]
    answer: bool,
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    flags: Flags<PaperRequest>,
    #[command(flatten)]
    card: CardFlags,
}

impl PaperCommand {
    pub(super) fn run(self, common: &Common) -> Outcome {
        let batch = Batch::open(common, PICTURE_FORMATS, "mines")?;
        let (look, count) = (batch.look, self.count.count.unwrap_or(1));
        self.card.check(look.format)?;
        let request = self.flags.read()?;
        batch.run(request.seeds(), count, |seed, out| {
            self.write(out, &request.paper(seed)?, look, common)
        })
    }

    fn write(&self, out: &mut Vec<u8>, paper: &Paper, look: Look, common: &Common) -> Outcome {
        let (position, language) = (paper.position(), look.language);
        match look.format {
            Format::Json => write_json(out, paper),
            Format::Svg => {
                let picture = PaperSvg::new(paper).with_answer(self.answer).with_language(language);
                let card = self.card.framed(paper.into(), picture.to_string(), common);
                Ok(writeln!(out, "{card}")?)
            }
            _ => {
                let caption = Caption::new(position.board(), position.total(), language)
                    .with_settings(Some(paper.settings()))
                    .with(say!(language, mines::ON_PAPER))
                    .with_grade_alone(Some(paper.grade()));
                let scene: Scene<'_> =
                    if self.answer { paper.layout().into() } else { position.into() };
                let picture = MinesText::new(scene).with_zeros(true).with_ink(look.ink);
                Ok(write!(out, "{}\n{picture}", caption.line())?)
            }
        }
    }
}
