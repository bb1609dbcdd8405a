//! Version 1 of the dealer. The order of its draws is what a seed means.

use alloc::{borrow::ToOwned, format, vec::Vec};

use seeded_rng::{Stream, Xoshiro256StarStar};

use crate::{
    Charge, Charter, Deal, DealError, Pool, Seat,
    charge::{DREAD, Stake, Stakes, WEIGHTS},
    clause::{CLAUSES, SETTINGS},
    guarantees,
    seat::PLAYERS,
};

const VERSION: u32 = 1;
const MAX_DRAWS: u32 = 10_000;

/// Deals a table from the built-in pool. The same seed and count give the same deal for ever.
///
/// The seed is any text that is not blank, taken byte for byte. Whoever knows or guesses it knows
/// every charge, so for a real game draw it at random, and keep it from the players.
///
/// # Errors
///
/// If `players` is not 4, 5 or 6, or the seed is blank.
pub fn deal(seed: &str, players: usize) -> Result<Deal, DealError> {
    Pool::built_in().deal(seed, players)
}

impl Pool {
    /// As [`deal`](crate::deal), from this pool.
    ///
    /// # Errors
    ///
    /// If `players` is not 4, 5 or 6, or the seed is blank.
    pub fn deal(&self, seed: &str, players: usize) -> Result<Deal, DealError> {
        deal_from(self, seed, players, MAX_DRAWS)
    }
}

fn deal_from(pool: &Pool, seed: &str, players: usize, max_draws: u32) -> Result<Deal, DealError> {
    if !PLAYERS.contains(&players) {
        return Err(DealError::PlayerCount { players });
    }
    if seed.trim().is_empty() {
        return Err(DealError::BlankSeed);
    }
    // With the count in it, dealing again for a latecomer repeats nobody's charge.
    let mut stream = Xoshiro256StarStar::from_text(&format!("charter:{VERSION}:{players}:{seed}"));
    let charter = draw_charter(pool, &mut stream);
    let table = (0..max_draws)
        .map(|_| (0..players).map(|_| draw_stakes(&mut stream)).collect::<Vec<_>>())
        .find(|table| guarantees::hold(table))
        .ok_or(DealError::Exhausted { draws: max_draws })?;
    let charges =
        Seat::all().zip(table).map(|(seat, stakes)| Charge::new(&charter, seat, stakes)).collect();
    Ok(Deal { dealer: Some(VERSION), seed: Some(seed.to_owned()), charter, charges })
}

fn draw_charter(pool: &Pool, stream: &mut Xoshiro256StarStar) -> Charter {
    let mut order: Vec<usize> = (0..pool.clauses().len()).collect();
    stream.shuffle(&mut order);
    let drawn = pool.clauses().iter().enumerate().filter(|(at, _)| order[..CLAUSES].contains(at));
    Charter { clauses: drawn.map(|(_, clause)| clause.clone()).collect() }
}

fn draw_stakes(stream: &mut Xoshiro256StarStar) -> Stakes {
    let mut clauses: [u8; CLAUSES] = core::array::from_fn(|index| index as u8);
    stream.shuffle(&mut clauses);
    let left_out = stream.below(WEIGHTS.len() as u32) as usize;
    core::array::from_fn(|aim| Stake {
        clause: clauses[aim],
        setting: stream.below(SETTINGS as u32) as u8,
        weight: *WEIGHTS.get(aim + usize::from(aim >= left_out)).unwrap_or(&DREAD),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn about_two_first_draws_in_three_pass_and_the_rest_stop_at_the_bound() {
        let failures: Vec<_> = (0..3000)
            .filter_map(|seed| deal_from(Pool::built_in(), &format!("{seed}"), 4, 1).err())
            .collect();
        assert!((850..1150).contains(&failures.len()), "{}", failures.len());
        assert!(failures.iter().all(|error| *error == DealError::Exhausted { draws: 1 }));
    }
}
