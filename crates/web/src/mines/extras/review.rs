//! The review of a game, with all its words and the picture of its proof.

use asobi_draw::Language;
use asobi_draw::mines::{FiguresText, HintText, MinesSvg, Pieces, ReviewText, Scene};
use jirai_core::{Clicks, Game, Hint, Position, Review};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::fault::with_fault;
use crate::mines::hint::HintFacts;
use crate::mines::save;

/// In every language, as a board may change its own while the review is on show.
#[wasm_bindgen]
pub fn review(save: &str, pieces: Option<String>) -> Result<String, JsError> {
    let game = Game::replay(&save::read(save)?)?;
    let pieces = pieces.map_or(Ok(Pieces::default()), |name| name.parse())?;
    let reviewed = Reviewed::new(&game, None)?;
    let told = |&language: &Language| (language.name(), reviewed.told(language, pieces));
    Ok(Language::ALL.iter().map(told).collect::<Value>().to_string())
}

pub(super) struct Reviewed<'a> {
    game: &'a Game,
    clicks: Option<&'a Clicks>,
    review: Review,
}

impl<'a> Reviewed<'a> {
    pub(super) fn new(game: &'a Game, clicks: Option<&'a Clicks>) -> Result<Self, JsError> {
        let review = game.review().map_err(|error| with_fault("search", &error))?;
        let review = clicks.iter().fold(review, |review, clicks| review.with_clicks(game, clicks));
        Ok(Self { game, clicks, review })
    }

    pub(super) fn told(&self, language: Language, pieces: Pieces) -> Value {
        let Self { game, clicks, review } = self;
        let text =
            ReviewText::new(game, review).with_pieces(pieces).with_language(language).to_string();
        let mut told = json!(review);
        for (index, (risk, line)) in review.risks().iter().zip(text.lines().skip(1)).enumerate() {
            let seconds = clicks.and_then(|clicks| clicks.times.get(risk.move_number() - 1));
            let facts = &mut told["risks"][index];
            (facts["verdict"], facts["seconds"]) = (json!(risk.verdict()), json!(seconds));
            facts["text"] = line.into();
        }
        told["proof"] = json!(review.proof().zip(game.before_loss()).map(|(hint, before)| {
            shown(before.view().into(), before.view().position(), hint, language, pieces)
        }));
        told["figuresText"] = json!(review.figures().map(|figures| {
            FiguresText::new(game.view().board(), figures).with_language(language).to_string()
        }));
        told["text"] = text.into();
        told
    }
}

/// A hint with its words, and the picture that has its letters.
pub(super) fn shown(
    scene: Scene<'_>,
    position: &Position,
    hint: &Hint,
    language: Language,
    pieces: Pieces,
) -> Value {
    let words = HintText::new(position, Some(hint)).with_pieces(pieces).with_language(language);
    let picture = MinesSvg::new(scene).with_hint(hint).with_pieces(pieces).with_language(language);
    let mut shown = json!(HintFacts::from(hint));
    (shown["text"], shown["svg"]) = (words.to_string().into(), picture.to_string().into());
    shown
}
