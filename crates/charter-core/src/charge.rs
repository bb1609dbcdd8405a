use crate::{Accord, Charter, Seat, clause::Text};

pub(crate) const AIMS: usize = 4;
/// A charge has all but one of these.
pub(crate) const WEIGHTS: [i8; 4] = [5, 3, 2, 1];
pub(crate) const DREAD: i8 = -3;

/// An aim by its clause's and setting's places in the charter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stake {
    pub(crate) clause: u8,
    pub(crate) setting: u8,
    pub(crate) weight: i8,
}

/// A charge's stakes, heaviest first, so that equal charges are equal arrays.
pub(crate) type Stakes = [Stake; AIMS];

impl Stake {
    pub(crate) fn opposes(self, other: Self) -> bool {
        let both_wanted = self.weight > 0 && other.weight > 0;
        both_wanted && self.clause == other.clause && self.setting != other.setting
    }
}

pub(crate) fn best(stakes: &Stakes) -> i8 {
    stakes.iter().map(|stake| stake.weight.max(0)).sum()
}

/// A setting that a seat wants, or dreads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Aim {
    clause: Text,
    setting: Text,
    weight: i8,
}

impl Aim {
    /// The id of its clause.
    pub fn clause(&self) -> &str {
        &self.clause
    }

    /// The id of its setting.
    pub fn setting(&self) -> &str {
        &self.setting
    }

    /// What it adds to the score when it is met: 1, 2, 3 or 5, or −3 for the dread.
    pub fn weight(&self) -> i32 {
        self.weight.into()
    }

    /// Whether it is the setting that the seat hopes to avoid.
    pub fn is_dread(&self) -> bool {
        self.weight == DREAD
    }

    /// Whether the accord chose its setting.
    pub fn is_met(&self, accord: &Accord) -> bool {
        accord.setting(&self.clause) == Some(&self.setting)
    }
}

/// A seat's secret: three wishes and a dread, on four different clauses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Charge {
    seat: Seat,
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::clause::as_list"))]
    aims: [Aim; AIMS],
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) stakes: Stakes,
}

impl Charge {
    pub(crate) fn new(charter: &Charter, seat: Seat, stakes: Stakes) -> Self {
        let aims = stakes.map(|stake| {
            let clause = &charter.clauses[usize::from(stake.clause)];
            let setting = &clause.settings[usize::from(stake.setting)];
            Aim { clause: clause.id.clone(), setting: setting.id.clone(), weight: stake.weight }
        });
        Self { seat, aims, stakes }
    }

    /// Whose it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Its four aims, from the heaviest down to the dread.
    pub fn aims(&self) -> &[Aim] {
        &self.aims
    }

    /// The most that it can score: 6, 8, 9 or 10.
    pub fn best(&self) -> i32 {
        best(&self.stakes).into()
    }
}

/// The sum of the weights of the aims that the accord meets, the dread among them: −3 to 10.
pub fn score(charge: &Charge, accord: &Accord) -> i32 {
    charge.aims.iter().filter(|aim| aim.is_met(accord)).map(Aim::weight).sum()
}
