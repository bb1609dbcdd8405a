use std::fmt::{self, Write};

use charter_core::{Analysis, Clause, Deal, Outcome};

use super::voice::{Voice, spoken};
use crate::say;

const OUTCOMES_SHOWN: usize = 5;

/// A deal's [`Analysis`]: the bests, the quarrels, and the richest and fairest accords.
#[derive(Clone, Copy, Debug)]
pub struct AnalysisText<'a> {
    deal: &'a Deal,
    voice: Voice,
}

impl<'a> AnalysisText<'a> {
    /// The text of a deal's analysis.
    pub fn new(deal: &'a Deal) -> Self {
        Self { deal, voice: Voice::default() }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let (voice, analysis) = (self.voice, self.deal.analyse());
        let (bests, lines) = (voice.list(analysis.bests()), analysis.pareto_lines());
        let summary = say!(voice.language, charter::summary(&bests, lines));
        writeln!(out, "{summary}\n")?;

        voice.heading(out, say!(voice.language, charter::OPPOSED_AIMS))?;
        for clause in self.deal.charter().clauses() {
            if analysis.oppositions().iter().any(|opposition| opposition.clause() == clause.id()) {
                self.write_quarrel(out, clause)?;
            }
        }

        let sum = analysis.highest_sum();
        let richest = say!(voice.language, charter::richest(sum));
        self.write_outcomes(out, &richest, analysis.richest())?;
        let (score, best) = worst_off(&analysis);
        let fairest = say!(voice.language, charter::fairest(score, best));
        self.write_outcomes(out, &fairest, analysis.fairest())
    }

    fn write_quarrel(&self, out: &mut dyn Write, clause: &Clause) -> fmt::Result {
        let voice = self.voice;
        writeln!(out, "  {} {}", voice.clause(clause), voice.aside(clause.id()))?;
        for charge in self.deal.charges() {
            let wish =
                charge.aims().iter().find(|aim| aim.clause() == clause.id() && !aim.is_dread());
            let Some((aim, setting)) =
                wish.and_then(|aim| Some((aim, clause.setting(aim.setting())?)))
            else {
                continue;
            };
            let (seat, points, name) =
                (charge.seat(), voice.points(aim), voice.setting(clause, setting));
            let lead = say!(voice.language, charter::seat_wish(seat, &points));
            writeln!(out, "    {lead} {name} {}", voice.aside(setting.id()))?;
        }
        Ok(())
    }

    fn write_outcomes(&self, out: &mut dyn Write, heading: &str, all: &[Outcome]) -> fmt::Result {
        let voice = self.voice;
        writeln!(out)?;
        voice.heading(out, heading)?;
        for outcome in all.iter().take(OUTCOMES_SHOWN) {
            let scores = voice.list(outcome.scores());
            let lead = say!(voice.language, charter::scores(&scores));
            writeln!(out, "  {lead}\n    {}", outcome.accord())?;
        }
        match all.len().saturating_sub(OUTCOMES_SHOWN) {
            0 => Ok(()),
            more => writeln!(out, "  {}", say!(voice.language, charter::more_accords(more))),
        }
    }
}

spoken!(AnalysisText<'_>);

/// The score and the best of the seat with the smallest share, under the first fairest accord.
fn worst_off(analysis: &Analysis) -> (i32, i32) {
    let scores = analysis.fairest().first().map_or(&[][..], Outcome::scores);
    let shares = scores.iter().copied().zip(analysis.bests().iter().copied());
    shares.min_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1))).unwrap_or_default()
}
