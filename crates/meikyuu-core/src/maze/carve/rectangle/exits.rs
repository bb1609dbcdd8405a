use crate::maze::grid::links::Squares;

/// Opens one side of each cell, or none where `exit` gives a number past the four. It goes side by
/// side, so that the compiler can take many cells at once.
#[inline(never)]
pub(super) fn open_exits(open: &mut [u8], width: usize, cells: &[u8], exit: impl Fn(u8) -> u8) {
    let open_where = |open: &mut [u8], cells: &[u8], wanted: u8, side: u8| {
        for (open, &cell) in open.iter_mut().zip(cells) {
            *open |= if exit(cell) == wanted { side } else { 0 };
        }
    };
    (0..4).for_each(|side| open_where(open, cells, side, 1 << side));
    open_where(open, &cells[width..], 0, Squares::DOWN);
    open_where(&mut open[1..], cells, 1, Squares::LEFT);
    open_where(&mut open[width..], cells, 2, Squares::UP);
    open_where(open, &cells[1..], 3, Squares::RIGHT);
}
