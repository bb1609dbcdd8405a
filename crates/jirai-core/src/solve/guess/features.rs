//! What is measured of a *sequel*: the position after one cell has shown one clue.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::census::Census;
use super::knowledge::{Knowledge, Known};
use crate::Cell;
use crate::solve::system::Few;
use crate::solve::{System, sort_by_key};

pub(super) const FEATURES: usize = 56;
/// Each is of the order of 1 on a field of any size.
pub(super) type Features = [f32; FEATURES];
/// The place of the share of games that foreseen 50/50s take, which the caller fills in.
pub(super) const TOSSED: usize = 0;

/// Stands for the risk of a *far* cell: one that touches no clue, not even the new one.
const FAR: f32 = -1.0;

/// A covered cell that touches a clue or is proved safe.
struct Spot {
    cell: Cell,
    around: Few,
    overlaps: Range<usize>,
}

/// How a clue's cells lie round a spot.
struct Overlap {
    clue: u32,
    /// A bit for each neighbour that the clue counts, and `ITSELF`.
    shared: u16,
}

const ITSELF: u16 = 1 << 8;

/// What opening a spot promises.
#[derive(Clone, Copy, Default)]
struct Prospect {
    risk: f32,
    /// The neighbours whose mines no clue has counted. With none, the spot is *dead*.
    loose: f32,
    /// The chances that those are all safe and all mines, and the variance of their mines, taking
    /// cells as independent.
    clear: f32,
    full: f32,
    variance: f32,
    far: f32,
}

/// The far cells: all, those like a corner, those like a corner or an edge, and their neighbours.
#[derive(Clone, Copy, Default)]
struct Far([i32; 4]);

impl Far {
    fn add(&mut self, around: u8, sign: i32) {
        let counts = [1, (around <= 3).into(), (around <= 5).into(), around.into()];
        self.0.iter_mut().zip(counts).for_each(|(sum, count)| *sum += sign * count);
    }
}

pub(super) struct Surveyor<'a> {
    knowledge: &'a Knowledge,
    system: &'a System,
    /// The position's own spots, and then those that the new clue adds.
    spots: Vec<Spot>,
    own_spots: usize,
    overlaps: Vec<Overlap>,
    /// The far cells of the position, and of its sequels.
    interior: Far,
    far: Far,
    /// The cell that is opened, and its doubtful neighbours.
    opened: Cell,
    watched: Few,
    /// By cell.
    risks: Vec<f32>,
    is_watched: Vec<bool>,
    /// By clue, with the new one last: its doubtful cells.
    sizes: Vec<u32>,
}

fn is_doubtful(risk: f32) -> bool {
    (risk > 0.0) & (risk < 1.0)
}

/// 1 for none, a half for `half`, and toward 0 for more.
fn fewness(count: f32, half: f32) -> f32 {
    half / (half + count)
}

/// Keeps the prospects that are least by a key, in order.
fn keep<const N: usize>(kept: &mut [(f32, Prospect); N], key: f32, prospect: Prospect) {
    if key < kept[N - 1].0 {
        let place = kept.iter().take_while(|(other, _)| *other <= key).count();
        kept.copy_within(place..N - 1, place + 1);
        kept[place] = (key, prospect);
    }
}

impl<'a> Surveyor<'a> {
    pub(super) fn new(knowledge: &'a Knowledge, system: &'a System) -> Self {
        let cells = knowledge.board().cell_count() as usize;
        let mut interior = Far::default();
        for cell in knowledge.doubtful_cells().filter(|&cell| !system.holds(cell)) {
            interior.add(knowledge.doubtful_count_around(cell), 1);
        }
        let mut surveyor = Self {
            knowledge,
            system,
            spots: Vec::new(),
            own_spots: 0,
            overlaps: Vec::new(),
            interior,
            far: interior,
            opened: Cell::new(0),
            watched: Few::default(),
            risks: vec![FAR; cells],
            is_watched: vec![false; cells],
            sizes: Vec::new(),
        };
        for cell in telling_safe_cells(knowledge) {
            surveyor.add_spot(cell);
        }
        system.unknowns.iter().for_each(|unknown| surveyor.add_spot(unknown.cell));
        surveyor.own_spots = surveyor.spots.len();
        surveyor
    }

    fn add_spot(&mut self, cell: Cell) {
        let (around, start) = (self.knowledge.doubtful_around(cell), self.overlaps.len());
        let bits = around.iter().zip(0..).map(|(&next, place)| (Cell::new(next), 1 << place));
        for (member, bit) in bits.chain([(cell, ITSELF)]) {
            let Some(unknown) = self.system.index_of(member) else { continue };
            for &clue in self.system.unknowns[unknown as usize].clues.iter() {
                match self.overlaps[start..].iter_mut().find(|overlap| overlap.clue == clue) {
                    Some(overlap) => overlap.shared |= bit,
                    None => self.overlaps.push(Overlap { clue, shared: bit }),
                }
            }
        }
        self.spots.push(Spot { cell, around, overlaps: start..self.overlaps.len() });
    }

    /// Turns to the sequels of a cell, whose doubtful neighbours are `watched`.
    pub(super) fn open(&mut self, cell: Cell, watched: Few) {
        for &old in self.watched.iter().chain(&[self.opened.number()]) {
            (self.risks[old as usize], self.is_watched[old as usize]) = (FAR, false);
        }
        self.spots.truncate(self.own_spots);
        self.overlaps.truncate(self.spots.last().map_or(0, |spot| spot.overlaps.end));
        (self.opened, self.watched, self.far) = (cell, watched, self.interior);
        for next in watched.iter().copied().map(Cell::new).chain([cell]) {
            self.is_watched[next.index()] = next != cell;
            if self.knowledge.known(next) == Known::Nothing && !self.system.holds(next) {
                self.far.add(self.knowledge.doubtful_count_around(next), -1);
                self.add_spot(next);
            }
        }
    }

    /// A cell's risk in the sequel that was measured last.
    pub(super) fn risk(&self, cell: Cell, far_risk: f32) -> f32 {
        Some(self.risks[cell.index()]).filter(|&risk| risk != FAR).unwrap_or(far_risk)
    }

    fn take_risks(&mut self, census: &Census, slot: usize) {
        let Self { risks, system, .. } = self;
        for spot in &self.spots[self.own_spots..] {
            risks[spot.cell.index()] = census.after.near.0[slot] as f32;
        }
        for (unknown, risk) in system.unknowns.iter().zip(&census.after.frontier) {
            risks[unknown.cell.index()] = risk.0[slot] as f32;
        }
        risks[self.opened.index()] = 0.0;
        let doubtful = |cell: Cell| u32::from(is_doubtful(risks[cell.index()]));
        self.sizes.clear();
        self.sizes.extend(system.clues.iter().map(|clue| {
            clue.unknowns.iter().map(|&at| doubtful(system.unknowns[at as usize].cell)).sum::<u32>()
        }));
        self.sizes.push(self.watched.iter().map(|&cell| doubtful(Cell::new(cell))).sum());
    }

    #[inline]
    fn prospect(&self, spot: &Spot, risk: f32, far_risk: f32) -> Prospect {
        let mut risks = [0.0; 8];
        let mut doubtful = ITSELF * u16::from(risk > 0.0);
        let mut watched = ITSELF * u16::from(self.is_watched[spot.cell.index()]);
        let mut far = 0;
        for (place, &next) in spot.around.iter().enumerate() {
            risks[place] = self.risk(Cell::new(next), far_risk);
            doubtful |= u16::from(is_doubtful(risks[place])) << place;
            watched |= u16::from(self.is_watched[next as usize]) << place;
            far += u8::from(self.risks[next as usize] == FAR);
        }
        let newest = Overlap { clue: self.system.clues.len() as u32, shared: watched };
        let mut loose = doubtful;
        for overlap in self.overlaps[spot.overlaps.clone()].iter().chain([&newest]) {
            let inside = overlap.shared & (loose | doubtful & ITSELF);
            loose &=
                !(inside * u16::from(inside.count_ones() == self.sizes[overlap.clue as usize]));
        }
        let mut prospect =
            Prospect { risk, clear: 1.0, full: 1.0, far: far.into(), ..Prospect::default() };
        loose &= !ITSELF;
        while loose != 0 {
            let risk = risks[loose.trailing_zeros() as usize];
            loose &= loose - 1;
            prospect.loose += 1.0;
            prospect.clear *= 1.0 - risk;
            prospect.full *= risk;
            prospect.variance += risk * (1.0 - risk);
        }
        prospect
    }

    /// The features of the sequel that a census has followed in one slot, to which `layouts` fit;
    /// and how many living cells are safe in it.
    pub(super) fn measure(
        &mut self,
        census: &Census,
        slot: usize,
        layouts: f64,
    ) -> (Features, f32) {
        self.take_risks(census, slot);
        let [far, corners, edges, far_neighbours] = self.far.0.map(|count| count as f32);
        let far_risk = if far > 0.0 { census.after.far.0[slot] as f32 } else { 0.5 };
        // The living cells with the least risk, the best odds of progress, and (if safe) of a 0.
        let mut safest = [(0.6, Prospect { risk: 0.6, ..Prospect::default() }); 3];
        let mut likeliest = [safest[0]];
        let mut freest = [(0.0, Prospect::default()); 2];
        let [mut safe, mut safe_loose, mut safe_far, mut low_risks] = [0.0; 4];
        let [mut cells, mut mines, mut doubt, mut halves, mut outward] = [0.0; 5];
        let [mut dead, mut dead_doubt, mut enclosed, mut cramped, mut walled] = [0.0; 5];
        let mut none_clear = 1.0;
        for spot in self.spots.iter().filter(|spot| spot.cell != self.opened) {
            let risk = self.risks[spot.cell.index()].max(0.0);
            if risk == 1.0 {
                continue;
            }
            let prospect = self.prospect(spot, risk, far_risk);
            let (variance, is_living) = (risk * (1.0 - risk), prospect.loose > 0.0);
            let telling = prospect.clear + prospect.full;
            if risk == 0.0 {
                if is_living {
                    safe += 1.0;
                    safe_loose += prospect.loose;
                    safe_far += prospect.far;
                    none_clear *= 1.0 - prospect.clear;
                    keep(&mut freest, -prospect.clear, prospect);
                }
                continue;
            }
            cells += 1.0;
            mines += risk;
            doubt += variance;
            halves += f32::from((risk - 0.5).abs() < 1e-4);
            outward += prospect.far * (1.0 - risk);
            enclosed += variance * f32::from(prospect.far == 0.0);
            if is_living {
                cramped += variance / (prospect.loose * prospect.loose);
                walled += variance * prospect.full;
                low_risks += fewness(risk * risk, 0.01) * (1.0 - risk);
                keep(&mut safest, risk - 1e-3 * telling, prospect);
                keep(&mut likeliest, risk - 0.15 * telling, prospect);
            } else {
                dead += 1.0;
                dead_doubt += variance;
            }
        }
        safe += far * f32::from(far_risk == 0.0);
        let left = cells + far * f32::from(is_doubtful(far_risk));
        let mines = mines + (left - cells) * far_risk;
        let done = self.knowledge.board().playable_count() as f32 - left;
        let entropy = libm::logf(layouts.clamp(1.0, 1e30) as f32);
        let [first, second, third] = safest.map(|(_, prospect)| prospect);
        let [free, also_free] = freest.map(|(_, prospect)| prospect);
        let (likely, stuck) = (likeliest[0].1, f32::from(safe == 0.0));
        let least = first.risk.min(far_risk);
        // `network.bin` has a row for each, in this order.
        #[rustfmt::skip]
        let features = [
            // How much of the field is left, and its shape.
            0.0, mines / left.max(1.0), far_risk,
            fewness(left, 60.0), left.min(600.0) / 480.0, fewness(done, 12.0), fewness(mines, 4.0),
            fewness(entropy, 10.0), fewness(far, 3.0), fewness(far, 30.0),
            corners.min(4.0) / 4.0, corners.min(1.0), fewness(edges, 40.0),
            far_neighbours / far.max(1.0) / 8.0,
            // How knotty the frontier is.
            fewness(cells, 20.0), fewness(doubt, 4.0), fewness(halves, 6.0), fewness(outward, 20.0),
            fewness(dead, 6.0), fewness(dead_doubt, 1.5), fewness(enclosed, 3.0),
            fewness(cramped, 1.5), fewness(walled, 1.0), fewness(low_risks, 3.0),
            // What the safe cells promise.
            stuck, f32::from(safe == 1.0), f32::from(safe == 2.0), fewness(safe, 3.0),
            fewness(safe_loose, 8.0), fewness(safe_far, 4.0), none_clear,
            free.clear, free.full, free.variance, free.far / 4.0, also_free.clear, also_free.variance,
            // What the next guess would risk and promise.
            first.risk, first.clear, first.full, first.variance, first.far / 4.0,
            second.risk, second.clear, second.variance, third.risk, third.clear,
            likely.risk, likely.clear, likely.full, likely.far / 4.0,
            least, stuck * least, stuck * second.risk.min(far_risk),
            none_clear * fewness(safe, 1.0) * least,
            fewness(done, 60.0),
        ];
        (features, safe)
    }
}

/// The safe cells with a doubtful neighbour, ascending: the order of proof depends on how the
/// position came about, and the choice must not.
pub(super) fn telling_safe_cells(knowledge: &Knowledge) -> Vec<Cell> {
    let telling = |&cell: &Cell| knowledge.doubtful_count_around(cell) > 0;
    let mut cells = knowledge.safe_cells().filter(telling).collect();
    sort_by_key(&mut cells, |cell: &Cell| cell.number());
    cells
}
