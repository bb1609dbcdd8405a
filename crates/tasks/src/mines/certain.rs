//! Every certain cell of a position.

use asobi_request::Request;
use asobi_request::mines::GameRequest;
use jirai_core::Grade;

use super::{Moment, SIZED_BY, play};
use crate::kind::{Facts, Kind, Preset, Puzzle};
use crate::picture::Drawing;
use crate::question::Question;
use crate::reply::{Read, final_answer, spot, word};
use crate::text::Spot;
use crate::{Content, Result};

pub(crate) const CERTAIN: Kind = Kind {
    summary: "Every cell of a position that is certainly safe, and every certain mine",
    table: GameRequest::TABLE,
    keys: play::KEYS,
    presets: &[Preset("size", ["6", "7", "8", "9"], SIZED_BY)],
    source: |options, difficulty, host| {
        let grade = difficulty.of([Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert]);
        play::source(options, difficulty.of([16, 18, 20, 22]), host, move |moment, _| {
            let has_all =
                [&moment.safe, &moment.mines, &moment.doubt].iter().all(|it| !it.is_empty());
            (has_all && moment.grade == grade).then_some(Certain(moment))
        })
    },
    read: |metadata| Ok(Box::new(Certain(Moment::read(metadata)?))),
};

struct Certain(Moment);

enum Item {
    Cell(Spot),
    /// Whether the cells that it heads are mines.
    Heading(bool),
}

fn item(text: &str) -> Read<'_, Item> {
    match word(text) {
        ("safe", rest) => Some((Item::Heading(false), rest)),
        ("mine" | "mines", rest) => Some((Item::Heading(true), rest)),
        _ => spot(text).map(|(cell, rest)| (Item::Cell(cell), rest)),
    }
}

impl Puzzle for Certain {
    fn fingerprint(&self) -> u64 {
        self.0.position.fingerprint()
    }

    fn question(&self) -> Question {
        let ask = "List every covered cell that is safe in all layouts, and every covered cell that \
            holds a mine in all layouts. Leave out the cells that could be either.";
        self.0.question(ask.into(), "safe: r1c2 r3c4; mines: r2c1")
    }

    fn solve(&self, steps: &mut String) -> Result<String> {
        self.0.prove(steps)?;
        steps.push_str("Each other covered cell is a mine in some layouts and safe in others.\n");
        Ok(format!("safe: {}; mines: {}", self.0.names(&self.0.safe), self.0.names(&self.0.mines)))
    }

    fn facts(&self) -> Facts {
        self.0.facts()
    }

    fn score(&self, reply: &str) -> f64 {
        let mut items = final_answer(reply, item);
        // As in "r1c2 is safe".
        if let Some(Item::Cell(_)) = items.first() {
            items.reverse();
        }
        let (mut heading, mut claims) = (None, Vec::new());
        for item in items {
            match (item, heading) {
                (Item::Heading(is_mine), _) => heading = Some(is_mine),
                (Item::Cell(cell), Some(is_mine)) => claims.push((cell, is_mine)),
                (Item::Cell(_), None) => return 0.0,
            }
        }
        self.0.credit(&claims, self.0.safe.len() + self.0.mines.len())
    }

    fn drawing(&self) -> Option<Drawing> {
        self.0.drawing()
    }
}
