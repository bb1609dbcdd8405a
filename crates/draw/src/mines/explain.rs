use core::fmt::{self, Write};

use jirai_core::{Cell, Claim, Hint, Pattern, Position, Rule, Step};

use super::Pieces;
use super::teller::Teller;
use crate::mines_terms::facts::{Inferred, Reason, Turn};
use crate::picture::picture;
use crate::prelude::*;
use crate::{Language, say};

/// In a longer proof, routine steps that follow each other are told as one.
const MOST_STEPS_TOLD: usize = 2;

/// A hint in words: a line for the player's wrong flags, if it finds any, then one for each step.
/// Steps that only prove flags right are left out. Letters are those of the hint's picture.
///
/// ```
/// use asobi_draw::mines::HintText;
/// use jirai_core::Position;
///
/// let position: Position = "#F#/121/000".parse()?;
/// let text = HintText::new(&position, position.hint()?.as_ref()).to_string();
/// assert!(text.starts_with("The flag at row 1, column 2 is wrong."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct HintText<'a> {
    position: &'a Position,
    hint: Option<&'a Hint>,
    language: Language,
    pieces: Pieces,
}

picture!(HintText<'_>);

impl<'a> HintText<'a> {
    /// The position's hint in English; for `None`, that nothing can be proved.
    pub fn new(position: &'a Position, hint: Option<&'a Hint>) -> Self {
        Self { position, hint, language: Language::default(), pieces: Pieces::default() }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets what marks and mines are called.
    #[must_use]
    pub fn with_pieces(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let Self { language, pieces, .. } = *self;
        let Some(hint) = self.hint else {
            return out.write_str(&say!(language, mines::nothing_proved(pieces)));
        };
        let (teller, mut lines) = (&mut Teller::new(self.position, hint), Vec::new());
        if hint.is_out_of_budget() {
            lines.push(say!(language, coach::UNCHECKED).to_owned());
        }
        if !hint.wrong_flags().is_empty() {
            lines.push(say!(
                language,
                mines::wrong_flags(pieces, &teller.places(hint.wrong_flags()))
            ));
        }
        let told = hint.steps().iter().filter(|step| step.is_told()).count();
        let is_routine = |step: &Step| {
            let is_plain = step.rule() == Rule::Count && step.safe().is_empty();
            !step.is_told() || told > MOST_STEPS_TOLD && is_plain
        };
        for steps in hint.steps().chunk_by(|a, b| is_routine(a) && is_routine(b)) {
            let told: Vec<&Step> = steps.iter().filter(|step| step.is_told()).collect();
            let untold = steps.iter().take_while(|step| !step.is_told());
            untold.flat_map(Step::mines).for_each(|&mine| teller.learn(mine));
            lines.extend(self.line(hint, &told, teller));
            steps.iter().flat_map(Step::mines).for_each(|&mine| teller.learn(mine));
        }
        if told == 0 {
            lines.push(say!(language, coach::all_flagged(pieces)));
        }
        out.write_str(&lines.join("\n"))
    }

    /// The words for one step, or for some routine ones together.
    fn line(&self, hint: &Hint, steps: &[&Step], teller: &mut Teller) -> Option<String> {
        let Self { language, pieces, .. } = *self;
        let is_marked = |cell: &&Cell| hint.marked().binary_search(cell).is_ok();
        let places = |part: fn(&Step) -> &[Cell]| {
            teller.places(steps.iter().flat_map(|step| part(step)).filter(is_marked))
        };
        let (clues, mines, safe) = (places(Step::sources), places(Step::mines), places(Step::safe));
        let (step, conclusion) =
            (*steps.first()?, say!(language, mines::conclusion(pieces, &mines, &safe)));
        let reason = match step.pattern() {
            Some(pattern @ (Pattern::OneTwoOne | Pattern::OneTwoTwoOne)) => {
                let mut numbers = step.sources().iter().filter_map(|&clue| teller.numbers(clue));
                let is_reduced = numbers.any(|(shows, needs)| needs < shows);
                return Some(
                    say!(language, coach::pattern(pieces, pattern, &clues, is_reduced))
                        + &conclusion,
                );
            }
            _ if steps.len() > 1 => Reason::EachCrowded { clues },
            _ if !step.argument().is_empty() => return Some(self.argument(step, teller)),
            _ => reason(step, teller),
        };
        let pattern = step.pattern().map(|pattern| say!(language, mines::pattern(pattern)));
        Some(
            say!(language, mines::reason(pieces, &reason))
                + &conclusion
                + &pattern.unwrap_or_default(),
        )
    }

    fn argument(&self, step: &Step, teller: &mut Teller) -> String {
        let Self { language, pieces, .. } = *self;
        let (mut words, mut turn, mut supposed) = (String::new(), Turn::First, None);
        for inference in step.argument() {
            let (claim, cells) = (inference.claim, teller.places(&inference.cells));
            if let Claim::IfMine | Claim::IfSafe = claim {
                let is_mine = claim == Claim::IfMine;
                words += &say!(language, coach::supposition(pieces, turn, &cells, is_mine));
                (turn, supposed) = (Turn::AfterIf, Some((cells, is_mine)));
                continue;
            }
            let groups = inference.groups.iter().filter_map(|group| {
                Some((teller.clue(group.clue)?, teller.places(&group.cells), group.mines))
            });
            let (groups, whole) =
                (groups.collect(), inference.clue.and_then(|clue| teller.clue(clue)));
            let is_supposed = supposed.is_some();
            let (need, total) = (inference.need, self.position.total().unwrap_or(0));
            let line = Inferred { claim, turn, is_supposed, groups, whole, need, total, cells };
            words += &say!(language, coach::inference(pieces, &line));
            turn = Turn::Later;
            if let Some((cell, was_mine)) = supposed.take_if(|_| inference.cells.is_empty()) {
                let none = teller.places([]);
                let (mines, safe) = if was_mine { (&none, &cell) } else { (&cell, &none) };
                words += &say!(language, mines::conclusion(pieces, mines, safe));
                turn = Turn::AfterProof;
            }
        }
        words
    }
}

fn reason(step: &Step, teller: &mut Teller) -> Reason {
    let (left, is_searched) = (teller.mines_left(), step.rule() >= Rule::Enumeration);
    let named = step.sources().iter().filter(|_| !is_searched);
    let clues: Vec<_> = named.filter_map(|&at| teller.clue(at)).collect();
    match (step.rule(), &clues[..], step.mines().is_empty()) {
        (Rule::Count, &[clue], true) => Reason::Satisfied(clue),
        (Rule::Count, &[clue], false) => Reason::Crowded(clue),
        (Rule::Total, [], true) => Reason::NoneLeft,
        (Rule::Total, [], false) => Reason::AllLeft { left },
        (Rule::Total, &[clue], true) => Reason::ClueTakesAll(clue),
        (Rule::Total, &[clue], false) => Reason::RestFillTheOthers { clue, left },
        (Rule::Overlap, &[more, fewer], _) if more.needs > fewer.needs => {
            Reason::Spills { more, fewer }
        }
        (Rule::Overlap, &[inner, outer], _) => Reason::Within { inner, outer },
        (rule, ..) => Reason::EveryWay {
            clues: teller.places(step.sources()),
            left: (rule != Rule::Enumeration).then_some(left),
        },
    }
}
