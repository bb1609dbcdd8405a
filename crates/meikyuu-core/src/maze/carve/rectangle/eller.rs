//! Eller's algorithm. Every choice in it is a coin toss, so it is written without branches.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use seeded_rng::Mulberry32;

use crate::maze::draws::{HALF, below, look_ahead};
use crate::maze::grid::links::Squares;

/// `unit() < 0.35` is `draw < DOWNWARD`.
const DOWNWARD: u32 = (35_u64 << 32).div_ceil(100) as u32;

/// A column of the row. The columns of a set form a ring, in ascending order. Sets never cross, so
/// adjacent columns are in one set exactly when one follows the other.
#[derive(Clone, Copy, Default)]
struct Column {
    next: u32,
    previous: u32,
    /// How many columns of the set are further right.
    after: u32,
    /// Where this column's draw is among those of the row.
    draw: u32,
    /// The `after` of the column of the set that is sure to join downward.
    sure: u32,
}

#[inline(never)]
pub(crate) fn carve(width: usize, open: &mut [u8], stream: &mut Mulberry32) {
    let alone = |column| Column { next: column, previous: column, ..Column::default() };
    let mut columns: Vec<Column> = (0..width as u32).map(alone).collect();
    let mut draws = vec![0; width + 1];
    let (mut row, mut rest) = open.split_at_mut(width);
    while let Some((below, further)) = rest.split_at_mut_checked(width) {
        look_ahead(stream, &mut draws);
        stream.skip(join_sideways(&mut columns, row, &draws));
        look_ahead(stream, &mut draws);
        join_downward(&mut columns, row, below, &draws);
        stream.skip(width as u32);
        (row, rest) = (below, further);
    }
    // The last row joins all that it can, as if every toss were won.
    draws.fill(0);
    join_sideways(&mut columns, row, &draws);
}

#[inline(always)]
fn chain(columns: &mut [Column], first: u32, second: u32) {
    columns[first as usize].next = second;
    columns[second as usize].previous = first;
}

/// Gives the number of draws that it took.
#[inline(never)]
fn join_sideways(columns: &mut [Column], row: &mut [u8], draws: &[u32]) -> u32 {
    let (row, mut taken) = (&mut row[..columns.len()], 0);
    let mut after = columns[0].next;
    for right in 1..columns.len() {
        let before = columns[right].previous;
        let apart = after != right as u32;
        let join = apart & (draws[taken] < HALF);
        taken += usize::from(apart);
        chain(columns, select(join, before, right as u32 - 1), after);
        columns[right - 1].next = select(join, right as u32, after);
        columns[right].previous = select(join, right as u32 - 1, before);
        row[right - 1] |= u8::from(join) * Squares::RIGHT;
        row[right] |= u8::from(join) * Squares::LEFT;
        after = columns[right].next;
    }
    taken as u32
}

/// A set takes as many draws as it has columns, so each column can look its own draw up.
#[inline(never)]
fn join_downward(columns: &mut [Column], row: &mut [u8], row_below: &mut [u8], draws: &[u32]) {
    let width = columns.len();
    for column in (0..width).rev() {
        let next = columns[column].next as usize;
        columns[column].after = select(next > column, columns[next].after + 1, 0);
    }
    let (row, row_below, mut taken) = (&mut row[..width], &mut row_below[..width], 0);
    for column in 0..width {
        let Column { previous, after, .. } = columns[column];
        let (leads, before) = (previous as usize >= column, columns[previous as usize]);
        let picked = after - below(draws[taken as usize], after as usize + 1) as u32;
        let sure = select(leads, picked, before.sure);
        let draw = select(leads, taken, before.draw) + u32::from(after != sure);
        taken += select(leads, after + 1, 0);
        (columns[column].sure, columns[column].draw) = (sure, draw);
        let join = (after == sure) | (draws[draw as usize] < DOWNWARD);
        row[column] |= u8::from(join) * Squares::DOWN;
        row_below[column] = u8::from(join) * Squares::UP;
    }
    for (column, _) in (0..).zip(row_below).filter(|(_, open)| **open == 0) {
        let Column { previous, next, .. } = columns[column as usize];
        chain(columns, previous, next);
        chain(columns, column, column);
    }
}
