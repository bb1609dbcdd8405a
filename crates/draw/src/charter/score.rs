use std::fmt::{self, Write};

use charter_core::{Accord, Charge, Deal, score};

use super::voice::{BAD, GOOD, QUIET, Voice, spoken};
use crate::say;

/// The end of a game: the accord, which aims each seat met, and who wins.
#[derive(Clone, Copy, Debug)]
pub struct ScoreText<'a> {
    deal: &'a Deal,
    accord: &'a Accord,
    voice: Voice,
}

impl<'a> ScoreText<'a> {
    /// The text of a deal, scored under an accord on its charter.
    pub fn new(deal: &'a Deal, accord: &'a Accord) -> Self {
        Self { deal, accord, voice: Voice::default() }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let voice = self.voice;
        voice.heading(out, say!(voice.language, charter::ACCORD))?;
        for (number, choice) in (1..).zip(self.accord.choices()) {
            voice.choice(out, self.deal.charter(), &format_args!("{number}."), choice)?;
        }
        for charge in self.deal.charges() {
            writeln!(out)?;
            self.write_seat(out, charge)?;
        }
        writeln!(out)?;
        voice.heading(out, &self.verdict())
    }

    fn write_seat(&self, out: &mut dyn Write, charge: &Charge) -> fmt::Result {
        let voice = self.voice;
        let (seat, score, best) = (charge.seat(), score(charge, self.accord), charge.best());
        let heading = say!(voice.language, charter::seat_score(seat, score, best));
        voice.heading(out, &heading)?;
        charge.aims().iter().try_for_each(|aim| {
            let points = voice.points(aim);
            let lead = match (aim.is_dread(), aim.is_met(self.accord)) {
                (false, true) => (GOOD, say!(voice.language, charter::met(&points))),
                (false, false) => (QUIET, say!(voice.language, charter::MISSED).to_owned()),
                (true, true) => (BAD, say!(voice.language, charter::dread_come_true(&points))),
                (true, false) => (QUIET, say!(voice.language, charter::DREAD_AVOIDED).to_owned()),
            };
            voice.aim(out, self.deal.charter(), lead, aim)
        })
    }

    fn verdict(&self) -> String {
        let (voice, winners) = (self.voice, self.deal.winners(self.accord));
        let seats = voice.list(&winners);
        if winners.len() == 1 {
            say!(voice.language, charter::winner(&seats))
        } else {
            say!(voice.language, charter::winners(&seats))
        }
    }
}

spoken!(ScoreText<'_>);
