use std::fmt::{self, Write};

use charter_core::{Charge, Charter, Deal, SeatView};

use super::voice::{BAD, GOOD, Voice, spoken};
use crate::{PlainText, say};

/// The seven clauses with their settings: what the whole table may hear.
#[derive(Clone, Copy, Debug)]
pub struct CharterText<'a> {
    charter: &'a Charter,
    voice: Voice,
}

impl<'a> CharterText<'a> {
    /// The text of a charter.
    pub fn new(charter: &'a Charter) -> Self {
        Self { charter, voice: Voice::default() }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let voice = self.voice;
        let heading = say!(voice.language, charter::CHARTER);
        voice.heading(out, heading)?;
        for (number, clause) in (1..).zip(self.charter.clauses()) {
            writeln!(out, "\n  {number}. {} {}", voice.clause(clause), voice.aside(clause.id()))?;
            for setting in clause.settings() {
                let (name, id) = (voice.setting(clause, setting), voice.aside(setting.id()));
                writeln!(out, "     - {name} {id}")?;
            }
        }
        Ok(())
    }
}

spoken!(CharterText<'_>);

/// One player's card: the charter, and that seat's charge.
#[derive(Clone, Copy, Debug)]
pub struct ViewText<'a> {
    view: &'a SeatView,
    voice: Voice,
}

impl<'a> ViewText<'a> {
    /// The text of a view.
    pub fn new(view: &'a SeatView) -> Self {
        Self { view, voice: Voice::default() }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        CharterText { charter: self.view.charter(), voice: self.voice }.draw(out)?;
        write_charge(out, self.voice, self.view.charter(), self.view.charge())
    }
}

spoken!(ViewText<'_>);

/// The host's sheet: the charter, every charge, and the seed.
#[derive(Clone, Copy, Debug)]
pub struct DealText<'a> {
    deal: &'a Deal,
    voice: Voice,
}

impl<'a> DealText<'a> {
    /// The text of a whole deal.
    pub fn new(deal: &'a Deal) -> Self {
        Self { deal, voice: Voice::default() }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let Self { deal, voice } = *self;
        CharterText { charter: deal.charter(), voice }.draw(out)?;
        for charge in deal.charges() {
            write_charge(out, voice, deal.charter(), charge)?;
        }
        let (Some(seed), players) = (deal.seed().map(PlainText::new), deal.players()) else {
            return Ok(());
        };
        let origin = say!(voice.language, charter::origin(players, seed));
        writeln!(out, "\n{origin}")
    }
}

spoken!(DealText<'_>);

fn write_charge(
    out: &mut dyn Write,
    voice: Voice,
    charter: &Charter,
    charge: &Charge,
) -> fmt::Result {
    let (seat, best) = (charge.seat(), charge.best());
    writeln!(out)?;
    let heading = say!(voice.language, charter::charge(seat, best));
    voice.heading(out, &heading)?;
    charge.aims().iter().try_for_each(|aim| {
        let points = voice.points(aim);
        let lead = if aim.is_dread() {
            (BAD, say!(voice.language, charter::dread(&points)))
        } else {
            (GOOD, say!(voice.language, charter::wish(&points)))
        };
        voice.aim(out, charter, lead, aim)
    })
}
