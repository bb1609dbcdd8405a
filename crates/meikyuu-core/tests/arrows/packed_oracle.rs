//! The packed generator, step by step as `docs/reference/packed-arrows.md` has it, with nothing kept up to date.

use meikyuu_core::{Difficulty, Mulberry32};
use seeded_rng::Stream;

use crate::oracle::{Oracle, PlainArrow};

/// A cell and a direction.
type Front = (u32, usize);

#[derive(Clone, Copy)]
struct Opening {
    front: Front,
    apart_from: Option<usize>,
    merit: u32,
}

struct Settings {
    wave: u32,
    lengths: (u32, u32),
    bonus: u32,
    bodies: u32,
}

/// The arrows, by id, that the seed packs into the picture of `board`.
pub(crate) fn pack(board: &Oracle, difficulty: Difficulty, seed: u32, locks: usize) -> Oracle {
    let side = (board.picture.len() as u32).isqrt();
    let (a, b) = (side.min(10), side.min(40));
    let (wave, lengths, bonus, bodies, low, high) = match difficulty {
        Difficulty::Easy => ((3 * a / 2).max(2 * side / 3), (3, 3 + 2 * b / 5), 0, 1, 90 * a, !0),
        Difficulty::Medium => (a.div_ceil(2), (3, 3 + b / 2), 1, 1, 47 * a, 63 * a),
        _ => (1, (4, 4 + 2 * b / 3), 8, 4, 0, 10 * a + 160),
    };
    let (mut settings, stream) =
        (Settings { wave, lengths, bonus, bodies }, &mut Mulberry32::new(seed));
    let mut candidates = Vec::new();
    let most = (6000 / board.picture.len()).clamp(3, 16);
    while candidates.len() < most && candidates.last().is_none_or(|(fault, _)| *fault > 0) {
        let peeled = board.emptied().peel(&settings, stream);
        let total: usize = (0..3).map(|_| peeled.trial(stream)).sum();
        let free = (100 * total / (3 * peeled.arrows.len())) as u32;
        let stubs = peeled.arrows.iter().filter(|arrow| arrow.cells.len() == 1).count();
        let miss = low.saturating_sub(free) + free.saturating_sub(high);
        candidates
            .push((miss as usize + 40 * stubs.saturating_sub(peeled.arrows.len() / 50), peeled));
        settings.wave = (settings.wave + u32::from(free < low) - u32::from(free > high)).max(1);
    }
    let mut best = candidates.into_iter().min_by_key(|(fault, _)| *fault).unwrap().1;
    best.arrows.reverse();
    let all: Vec<usize> = (0..best.arrows.len()).collect();
    let count = locks.max(all.len().div_ceil(4));
    let mut list = all[(all.len() / 2).min(all.len() - count)..][..count].to_vec();
    stream.shuffle(&mut list);
    list.sort_by_key(|&id| -(best.blocked_by(id, &all) as i64));
    list.truncate(locks.max(count.div_ceil(2)));
    stream.shuffle(&mut list);
    list.iter().take(locks).for_each(|&id| best.arrows[id].locked = true);
    best
}

impl Oracle {
    fn emptied(&self) -> Self {
        Self { picture: self.picture.clone(), arrows: Vec::new(), ..*self }
    }

    fn left_at(&self, cell: u32, direction: usize) -> Option<u32> {
        self.step(cell, direction).filter(|&next| self.is_free(next))
    }

    fn neighbours(&self, cell: u32) -> Vec<u32> {
        (0..4).filter_map(|direction| self.left_at(cell, direction)).collect()
    }

    fn dependants(&self, cell: u32, but: Option<u32>) -> usize {
        let depends = |&next: &u32| Some(next) != but && self.neighbours(next) == [cell];
        self.neighbours(cell).into_iter().filter(depends).count()
    }

    fn first_left(&self, cell: u32, direction: usize) -> Option<u32> {
        let ray = self.ray(&PlainArrow { cells: vec![cell], direction, locked: false });
        ray.into_iter().find(|&cell| self.is_free(cell))
    }

    fn fronts(&self) -> Vec<Front> {
        let all = self.picture.iter().flat_map(|&cell| (0..4).map(move |way| (cell, way)));
        all.filter(|&(cell, way)| self.is_free(cell) && self.first_left(cell, way).is_none())
            .collect()
    }

    /// The fronts that the last arrow uncovered.
    fn uncovered(&self) -> Vec<Front> {
        let cells = &self.arrows.last().unwrap().cells;
        let all = cells.iter().rev().flat_map(|&cell| (0..4).map(move |way| (cell, way)));
        let was_front = |&(cell, direction): &Front| {
            let ray = self.ray(&PlainArrow { cells: vec![cell], direction, locked: false });
            ray.iter().all(|ahead| !self.is_free(*ahead) && !cells.contains(ahead))
        };
        let behind = |(cell, way): Front| Some((self.first_left(cell, way ^ 2)?, way));
        all.filter(was_front).filter_map(behind).collect()
    }

    fn is_usable(&self, (cell, direction): Front) -> bool {
        self.is_free(cell)
            && self.left_at(cell, direction ^ 2).map_or(self.neighbours(cell).is_empty(), |neck| {
                self.dependants(cell, Some(neck)) == 0 && self.dependants(neck, Some(cell)) <= 1
            })
    }

    fn touches(&self, cell: u32, arrow: usize) -> bool {
        (0..4).filter_map(|way| self.step(cell, way)).any(|next| self.owner(next) == Some(arrow))
    }

    fn peel(mut self, settings: &Settings, stream: &mut Mulberry32) -> Self {
        let plain = |front| Opening { front, apart_from: None, merit: 0 };
        let mut fresh: Vec<Opening> = self.fronts().into_iter().map(plain).collect();
        let (mut list, mut wave) = (Vec::new(), 0);
        while let Some(&first) = self.picture.iter().find(|&&cell| self.is_free(cell)) {
            wave += 1;
            stream.shuffle(&mut fresh);
            list.append(&mut fresh);
            for turn in 0..settings.wave {
                let last_resort = (first, if self.left_at(first, 2).is_some() { 0 } else { 3 });
                let best = self.choose(&mut list).or((turn == 0).then(|| plain(last_resort)));
                let Some(opening) = best else { break };
                fresh.extend(self.lay(opening, wave, settings, stream));
            }
        }
        self
    }

    fn choose(&self, list: &mut Vec<Opening>) -> Option<Opening> {
        let mut rivals = Vec::new();
        while rivals.len() < 16 && !list.is_empty() {
            rivals.splice(..0, list.pop().filter(|opening| self.is_usable(opening.front)));
        }
        list.extend(&rivals);
        rivals.into_iter().max_by_key(|opening| opening.merit)
    }

    fn lay(
        &mut self,
        from: Opening,
        wave: u32,
        settings: &Settings,
        stream: &mut Mulberry32,
    ) -> Vec<Opening> {
        let (id, (least, most), mut tries) = (self.arrows.len(), settings.lengths, 0);
        loop {
            self.grow(from, least + stream.below(most - least + 1), stream);
            let opening = |front @ (cell, way): Front| {
                let mut ends = [cell].into_iter().chain(self.left_at(cell, way ^ 2));
                let apart_from = ends.all(|cell| !self.touches(cell, id)).then_some(id);
                let merit = wave + apart_from.map_or(0, |_| settings.bonus);
                Opening { front, apart_from, merit: merit - u32::from(way == from.front.1) }
            };
            let openings: Vec<Opening> = self.uncovered().into_iter().map(opening).collect();
            let leads_away = |it: &Opening| it.apart_from.is_some() && self.is_usable(it.front);
            tries += 1;
            if tries == settings.bodies || openings.iter().any(leads_away) {
                return openings;
            }
            self.arrows.pop();
        }
    }

    fn grow(&mut self, from: Opening, length: u32, stream: &mut Mulberry32) {
        let ((mut end, direction), id) = (from.front, self.arrows.len());
        self.arrows.push(PlainArrow { cells: vec![end], direction, locked: false });
        let mut heading = self.left_at(end, direction ^ 2).map(|_| direction ^ 2);
        while let Some(last) = heading {
            end = self.step(end, last).unwrap();
            self.arrows[id].cells.insert(0, end);
            let open: Vec<Front> =
                (0..4).filter_map(|way| Some((self.left_at(end, way)?, way))).collect();
            let alone = open.iter().find(|it| self.neighbours(it.0).is_empty());
            let is_prong = |cell| matches!(self.neighbours(cell)[..], [fork] if self.dependants(fork, None) > 1);
            heading = alone.or(open.iter().find(|it| is_prong(it.0))).map(|it| it.1);
            if heading.is_none() && self.arrows[id].cells.len() < length as usize {
                let mut lots = Vec::new();
                for (next, way) in open {
                    let shuns = from.apart_from.is_some_and(|arrow| self.touches(next, arrow));
                    if self.dependants(next, None) <= 1 && !shuns {
                        let hugging = if self.neighbours(next).len() < 3 { 2 } else { 1 };
                        lots.extend(vec![way; hugging * if way == last { 2 } else { 1 }]);
                    }
                }
                heading = stream.pick(&lots).copied();
            }
        }
    }

    /// The free arrows, summed over the moves of a game of random taps.
    fn trial(&self, stream: &mut Mulberry32) -> usize {
        let headed = |fronts: Vec<Front>| {
            let head = |arrow: &PlainArrow| (*arrow.cells.last().unwrap(), arrow.direction);
            fronts.into_iter().filter_map(move |it| self.arrows.iter().find(|&of| head(of) == it))
        };
        let (mut gone, mut total) = (self.emptied(), 0);
        let mut free: Vec<&PlainArrow> = headed(gone.fronts()).collect();
        while !free.is_empty() {
            total += free.len();
            gone.arrows.push(free.swap_remove(stream.below(free.len() as u32) as usize).clone());
            free.extend(headed(gone.uncovered()));
        }
        total
    }
}
