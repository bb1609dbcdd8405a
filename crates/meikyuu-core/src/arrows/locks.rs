//! Chooses the arrows to lock: ones that hold up many others.

use alloc::vec::Vec;
use core::cmp::Reverse;

use seeded_rng::{Mulberry32, Stream};

use super::arrangement::Arrangement;
use super::recipe::Generator;
use crate::BuildError;

pub(super) fn choose(
    arrangement: &Arrangement,
    generator: &Generator,
    locks: u32,
    stream: &mut Mulberry32,
) -> Result<Vec<u32>, BuildError> {
    if locks == 0 {
        return Ok(Vec::new());
    }
    let (arrows, blocked) = (arrangement.count(), arrangement.blocked_counts(&|_| true));
    let mut lockable: Vec<u32> = match generator {
        Generator::Own(arrows) => {
            return Ok((0..)
                .zip(&**arrows)
                .filter_map(|(id, it)| it.is_locked.then_some(id))
                .collect());
        }
        Generator::Meikyuu { .. } => {
            let rounds = arrangement.rounds();
            (0..arrows).filter(|&id| rounds[id as usize] == 0 && blocked[id as usize] > 0).collect()
        }
        // So few are free at the start that a lock there would leave nothing to play. These are the
        // second quarter to leave.
        Generator::Packed(_) => {
            let count = locks.max(arrows.div_ceil(4)).min(arrows);
            let first = (arrows / 2).min(arrows - count);
            (first..first + count).collect()
        }
    };
    if lockable.len() < locks as usize {
        return Err(BuildError::TooFewLockable { locks, lockable: lockable.len() as u32 });
    }
    let locks = locks as usize;
    stream.shuffle(&mut lockable);
    lockable.sort_by_key(|&id| Reverse(blocked[id as usize]));
    lockable.truncate(locks.max(lockable.len().div_ceil(2)));
    stream.shuffle(&mut lockable);
    lockable.truncate(locks);
    Ok(lockable)
}
