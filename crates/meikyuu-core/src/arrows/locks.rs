//! Chooses the arrows to lock: ones that are free at the start and hold up many others.

use alloc::vec::Vec;
use core::cmp::Reverse;

use seeded_rng::{Mulberry32, Stream};

use super::layout::Layout;
use crate::BuildError;

pub(super) fn choose(
    layout: &Layout,
    locks: u32,
    stream: &mut Mulberry32,
) -> Result<Vec<u32>, BuildError> {
    if locks == 0 {
        return Ok(Vec::new());
    }
    let rounds = layout.rounds();
    let blocked = layout.blocked_counts(&|_| true);
    let mut lockable: Vec<u32> = (0..layout.count())
        .filter(|&id| rounds[id as usize] == 0 && blocked[id as usize] > 0)
        .collect();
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
