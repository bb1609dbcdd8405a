//! The serde forms that cannot be derived. Deserializing takes plain data first,
//! and then makes the same checks as everywhere else.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser::SerializeStruct};

use crate::{
    Accord, AccordError, Charge, Charter, Clause, Deal, Pool, PoolError, Seat, SeatView, Setting,
    accord::places,
    charge::{AIMS, DREAD, Stake, Stakes, WEIGHTS},
    clause::{CLAUSES, check_clause_ids},
    seat::PLAYERS,
};

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("a charter has exactly {CLAUSES} clauses, and this one has {0}")]
    ClauseCount(usize),
    #[error(transparent)]
    Clause(#[from] PoolError),
    #[error("a deal has 4 to 6 charges, and this one has {0}")]
    ChargeCount(usize),
    #[error("this is one seat's view, and the whole deal is needed")]
    OnlyAView,
    #[error("a seat's view has exactly one charge, and this has {0}")]
    NotAView(usize),
    #[error("seat {0} has no charge; number the charges from 1, each seat once")]
    EmptySeat(Seat),
    #[error("seat {0} has the same charge as an earlier seat; no two may be alike")]
    RepeatedCharge(usize),
    #[error("in the charge of seat {0}, {1}")]
    UnknownId(Seat, AccordError),
    #[error("the charge of seat {0} must have {AIMS} aims, each on a different clause")]
    Aims(Seat),
    #[error("the weights of seat {0} must be three different ones of 1, 2, 3 and 5, and one -3")]
    Weights(Seat),
}

#[derive(Deserialize)]
struct PlainSetting {
    id: String,
    name: String,
}

#[derive(Deserialize)]
struct PlainClause {
    id: String,
    name: String,
    settings: Vec<Setting>,
}

#[derive(Deserialize)]
struct PlainPool {
    clauses: Vec<Clause>,
}

#[derive(Deserialize)]
struct PlainAim {
    clause: String,
    setting: String,
    weight: i8,
}

#[derive(Deserialize)]
struct PlainCharge {
    seat: Seat,
    aims: Vec<PlainAim>,
}

#[derive(Deserialize)]
struct PlainDeal {
    dealer: Option<u32>,
    seed: Option<String>,
    clauses: Charter,
    charges: Vec<PlainCharge>,
}

#[derive(Deserialize)]
struct PlainView {
    clauses: Charter,
    charges: Vec<PlainCharge>,
}

macro_rules! deserialize_checked {
    ($($checked:ty: $check:expr;)*) => {$(
        impl<'de> Deserialize<'de> for $checked {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $check(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    )*};
}

deserialize_checked! {
    Seat: |number: u8| Seat::new(number.into());
    Setting: |plain: PlainSetting| Setting::new(plain.id, plain.name);
    Clause: |plain: PlainClause| Clause::new(plain.id, plain.name, plain.settings);
    Pool: |plain: PlainPool| Pool::new(plain.clauses);
    Charter: checked_charter;
    Deal: checked_deal;
    SeatView: checked_view;
}

fn checked_charter(clauses: Vec<Clause>) -> Result<Charter, Fault> {
    if clauses.len() != CLAUSES {
        return Err(Fault::ClauseCount(clauses.len()));
    }
    check_clause_ids(&clauses)?;
    Ok(Charter { clauses })
}

fn checked_deal(plain: PlainDeal) -> Result<Deal, Fault> {
    let (charter, players) = (plain.clauses, plain.charges.len());
    if !PLAYERS.contains(&players) {
        return Err(if players == 1 { Fault::OnlyAView } else { Fault::ChargeCount(players) });
    }
    let charge_of = |seat| {
        let charge = plain.charges.iter().find(|charge| charge.seat == seat);
        checked_charge(&charter, charge.ok_or(Fault::EmptySeat(seat))?)
    };
    let charges: Vec<Charge> =
        Seat::all().take(players).map(charge_of).collect::<Result<_, _>>()?;
    let repeats =
        |&at: &usize| charges[..at].iter().any(|other| other.stakes == charges[at].stakes);
    match (0..players).find(repeats) {
        Some(index) => Err(Fault::RepeatedCharge(index + 1)),
        None => Ok(Deal { dealer: plain.dealer, seed: plain.seed, charter, charges }),
    }
}

fn checked_view(plain: PlainView) -> Result<SeatView, Fault> {
    let [charge] = &plain.charges[..] else { return Err(Fault::NotAView(plain.charges.len())) };
    Ok(SeatView { charges: [checked_charge(&plain.clauses, charge)?], charter: plain.clauses })
}

fn checked_charge(charter: &Charter, plain: &PlainCharge) -> Result<Charge, Fault> {
    let seat = plain.seat;
    if plain.aims.len() != AIMS {
        return Err(Fault::Aims(seat));
    }
    let mut stakes: Vec<Stake> = Vec::new();
    for weight in WEIGHTS.into_iter().chain([DREAD]) {
        let Some(aim) = plain.aims.iter().find(|aim| aim.weight == weight) else { continue };
        let (clause, setting) = places(charter, &aim.clause, &aim.setting)
            .map_err(|error| Fault::UnknownId(seat, error))?;
        if stakes.iter().any(|earlier| usize::from(earlier.clause) == clause) {
            return Err(Fault::Aims(seat));
        }
        stakes.push(Stake { clause: clause as u8, setting: setting as u8, weight });
    }
    match Stakes::try_from(stakes) {
        Ok(stakes @ [.., Stake { weight: DREAD, .. }]) => Ok(Charge::new(charter, seat, stakes)),
        _ => Err(Fault::Weights(seat)),
    }
}

impl Serialize for Accord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.choices())
    }
}

/// Binary formats have no keys, so they cannot read back a deal that leaves one out.
impl Serialize for Deal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [has_dealer, has_seed] = [self.dealer.is_some(), self.seed.is_some()]
            .map(|is_known| is_known || !serializer.is_human_readable());
        let keys = 2 + usize::from(has_dealer) + usize::from(has_seed);
        let mut form = serializer.serialize_struct("Deal", keys)?;
        if has_dealer {
            form.serialize_field("dealer", &self.dealer)?;
        }
        if has_seed {
            form.serialize_field("seed", &self.seed)?;
        }
        form.serialize_field("clauses", &self.charter)?;
        form.serialize_field("charges", &self.charges)?;
        form.end()
    }
}
