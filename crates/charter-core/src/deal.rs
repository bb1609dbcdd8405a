use alloc::{string::String, vec::Vec};

use crate::{Accord, Aim, Charge, Charter, Seat, SeatError, score};

/// A whole table: the charter, every seat's charge, and the seed.
///
/// It holds all the secrets, so it stays with the host. Each player gets a [`SeatView`].
///
/// Deserializing checks the clauses and the rules of a charge, but not the five guarantees, so that
/// a table made by hand can be scored and analysed too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    pub(crate) dealer: Option<u32>,
    pub(crate) seed: Option<String>,
    pub(crate) charter: Charter,
    pub(crate) charges: Vec<Charge>,
}

impl Deal {
    /// The version of the dealer that made it, which is 1; `None` if it was read from a file that
    /// names none.
    pub fn dealer_version(&self) -> Option<u32> {
        self.dealer
    }

    /// The seed; `None` if it was read from a file that names none.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// How many seats it has: 4, 5 or 6.
    pub fn players(&self) -> usize {
        self.charges.len()
    }

    /// The clauses.
    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    /// The charges, by seat.
    pub fn charges(&self) -> &[Charge] {
        &self.charges
    }

    /// What one seat may know.
    ///
    /// # Errors
    ///
    /// If this table has no such seat.
    pub fn view(&self, seat: Seat) -> Result<SeatView, SeatError> {
        let charge = self.charges.get(seat.index());
        let absent = SeatError::NotAtTable { seat, players: self.players() };
        charge.map(|charge| self.view_of(charge)).ok_or(absent)
    }

    /// What each seat may know, by seat.
    pub fn views(&self) -> impl ExactSizeIterator<Item = SeatView> {
        self.charges.iter().map(|charge| self.view_of(charge))
    }

    fn view_of(&self, charge: &Charge) -> SeatView {
        SeatView { charter: self.charter.clone(), charges: [charge.clone()] }
    }

    /// Every seat's [`score`] under an accord on this charter, by seat.
    pub fn scores(&self, accord: &Accord) -> Vec<i32> {
        self.charges.iter().map(|charge| score(charge, accord)).collect()
    }

    /// Every seat's aims that an accord meets, by seat.
    pub fn aims_met(&self, accord: &Accord) -> Vec<Vec<&Aim>> {
        let aims = self.charges.iter().map(|charge| charge.aims().iter());
        aims.map(|aims| aims.filter(|aim| aim.is_met(accord)).collect()).collect()
    }

    /// The seats with the highest score under an accord on this charter: several, if they tie.
    pub fn winners(&self, accord: &Accord) -> Vec<Seat> {
        let scores = self.scores(accord);
        let highest = scores.iter().max();
        Seat::all()
            .zip(&scores)
            .filter(|&(_, s)| Some(s) == highest)
            .map(|(seat, _)| seat)
            .collect()
    }
}

/// The charter and one seat's charge, and nothing else: safe to send to that player as it is.
///
/// It is serialized like a [`Deal`] that has one charge and no seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SeatView {
    #[cfg_attr(feature = "serde", serde(rename = "clauses"))]
    pub(crate) charter: Charter,
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::clause::as_list"))]
    pub(crate) charges: [Charge; 1],
}

impl SeatView {
    /// The clauses.
    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    /// The seat's own charge.
    pub fn charge(&self) -> &Charge {
        &self.charges[0]
    }

    /// Whose view it is.
    pub fn seat(&self) -> Seat {
        self.charge().seat()
    }
}
