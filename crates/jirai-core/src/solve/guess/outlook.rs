//! Looking one move ahead: the chance to win after each clue that a cell may show.

use alloc::vec::Vec;
use core::array;

use super::census::Census;
use super::features::{Features, Surveyor, TOSSED};
use super::knowledge::{Knowledge, Known};
use super::network::Network;
use super::per_clue::{CLUES, CLUES_AT_ONCE};
use super::swaps::Swap;
use crate::Cell;
use crate::solve::{Meter, Stop, sort_by_key};

/// A clue that is less likely than this is passed over.
const UNLIKELY: f64 = 0.002;
/// The budget that looking over one cell takes, and that the network takes.
const CELL_COST: usize = 8;
const NETWORK_COST: usize = 128;

/// The position after a cell has shown one clue.
#[derive(Clone)]
pub(super) struct Sequel {
    /// The mines among the cell's doubtful neighbours, and the chance of that if it is safe.
    pub(super) mines: u8,
    pub(super) chance: f64,
    /// The safe cells that have something to tell.
    pub(super) safe: f32,
    pub(super) features: Features,
    /// The chance to win from there.
    pub(super) win: f64,
}

#[derive(Clone)]
pub(super) struct Outlook {
    pub(super) cell: Cell,
    pub(super) safety: f64,
    pub(super) sequels: Vec<Sequel>,
}

impl Outlook {
    pub(super) fn win(&self) -> f64 {
        self.safety * self.sequels.iter().map(|sequel| sequel.chance * sequel.win).sum::<f64>()
    }
}

/// Puts the best first. Chances that differ only by rounding keep their order.
pub(super) fn rank(outlooks: &mut Vec<Outlook>) {
    sort_by_key(outlooks, |outlook| ((4.0 - libm::log(outlook.win())) * 1e6) as u32);
}

pub(super) struct Lookout<'a, 'b> {
    knowledge: &'a Knowledge,
    census: &'a mut Census<'b>,
    swaps: &'a [Swap],
    network: &'a Network,
    surveyor: Surveyor<'a>,
}

impl<'a, 'b> Lookout<'a, 'b> {
    pub(super) fn new(
        knowledge: &'a Knowledge,
        census: &'a mut Census<'b>,
        swaps: &'a [Swap],
        network: &'a Network,
    ) -> Self {
        let surveyor = Surveyor::new(knowledge, census.system);
        Self { knowledge, census, swaps, network, surveyor }
    }

    /// The outlooks of as many of the cells as the budget allows, best first.
    pub(super) fn look_at(&mut self, cells: &[Cell], meter: &mut Meter) -> Vec<Outlook> {
        let looked = cells.iter().map_while(|&cell| self.look(cell, meter).ok());
        let mut outlooks = looked.filter(|outlook| outlook.win().is_normal()).collect();
        rank(&mut outlooks);
        outlooks
    }

    /// The cell is doubtful, or proved safe and still covered.
    pub(super) fn look(&mut self, cell: Cell, meter: &mut Meter) -> Result<Outlook, Stop> {
        let Self { knowledge, census, swaps, network, surveyor } = self;
        let watched = knowledge.doubtful_around(cell);
        let given = [(cell, false)];
        let is_doubtful = knowledge.known(cell) == Known::Nothing;
        let joint = census.ask(&given[..is_doubtful.into()], &watched, meter)?;
        let safety: f64 = joint.iter().sum();
        let likely: Vec<_> = (0..CLUES).filter(|&clue| joint[clue] > UNLIKELY * safety).collect();
        let covered: f64 = likely.iter().map(|&clue| joint[clue]).sum();
        surveyor.open(cell, watched);

        let mut sequels = Vec::with_capacity(likely.len());
        // By sequel and swap.
        let mut signs = Vec::with_capacity(likely.len() * swaps.len());
        for some in likely.chunks(CLUES_AT_ONCE) {
            census.follow(array::from_fn(|slot| some[slot % some.len()]), meter)?;
            let cells = census.system.unknowns.len() + swaps.len();
            meter.spend_each(some.len(), cells * CELL_COST + NETWORK_COST)?;
            for (slot, &clue) in some.iter().enumerate() {
                let (features, safe) = surveyor.measure(census, slot, census.layouts * joint[clue]);
                let (mines, chance) = (clue as u8, joint[clue] / covered);
                sequels.push(Sequel { mines, chance, safe, features, win: 1.0 });
                let risk = |cell| surveyor.risk(cell, census.after.far.0[slot] as f32).into();
                signs.extend(swaps.iter().map(|swap| swap.sign(risk)));
            }
        }
        // The network tells the chance to win apart from the 50/50s that can be foreseen.
        // Each swap's chance is shared out among the clues, by how strong its signs are after them.
        for (place, swap) in swaps.iter().enumerate() {
            let signs = || signs.iter().skip(place).step_by(swaps.len());
            let mean: f64 = sequels.iter().zip(signs()).map(|(one, sign)| one.chance * sign).sum();
            if mean > 0.0 {
                let scale = swap.chance_if_safe(cell, safety, census) / mean;
                for (sequel, sign) in sequels.iter_mut().zip(signs()) {
                    sequel.win *= 1.0 - (scale * sign).min(0.5);
                }
            }
        }
        for sequel in &mut sequels {
            sequel.features[TOSSED] = 1.0 - sequel.win as f32;
            sequel.win *= f64::from(network.win(&sequel.features));
        }
        Ok(Outlook { cell, safety, sequels })
    }
}
