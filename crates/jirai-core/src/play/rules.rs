//! What moves do to the player's view. Each adds the cells that it changes to `changed`.

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::{Cell, Layout, Status, Tile, Unavailable, View};

impl View {
    /// The tile that a move is played on.
    pub(super) fn target(&self, cell: Cell) -> Result<Tile, Unavailable> {
        if self.status.is_over() {
            return Err(Unavailable::Over);
        }
        self.position.tile(cell).ok_or(Unavailable::Outside { cell })
    }

    pub(super) fn mark(&mut self, cell: Cell, changed: &mut Vec<Cell>) -> Result<(), Unavailable> {
        let (tile, flags) = match self.target(cell)? {
            Tile::Covered => (Tile::Flag, self.flags + 1),
            Tile::Flag => (Tile::Question, self.flags - 1),
            Tile::Question => (Tile::Covered, self.flags),
            Tile::Open(_) | Tile::Mine => return Err(Unavailable::AlreadyOpen { cell }),
        };
        self.position.put(cell, tile);
        self.flags = flags;
        changed.push(cell);
        Ok(())
    }

    pub(super) fn check_chord(&self, cell: Cell) -> Result<(), Unavailable> {
        let Tile::Open(clue) = self.target(cell)? else {
            return Err(Unavailable::NotOpen { cell });
        };
        let mut around = self.board().neighbours(cell);
        let is_flag = |&next: &Cell| self.position.tile(next) == Some(Tile::Flag);
        let flags = around.clone().filter(is_flag).count() as u8;
        if flags != clue {
            return Err(Unavailable::FlagCount { cell, clue, flags });
        }
        if !around.any(|next| self.can_open(next)) {
            return Err(Unavailable::NothingToOpen { cell });
        }
        Ok(())
    }

    /// Opens those of `cells`, given ascending, that can be opened, and all that their 0s reach.
    /// The first mine among them explodes.
    pub(super) fn open(
        &mut self,
        cells: &mut dyn Iterator<Item = Cell>,
        layout: &Arc<Layout>,
        changed: &mut Vec<Cell>,
    ) {
        // The list of changes doubles as the flood's queue.
        let mut next = changed.len();
        for cell in cells {
            if self.can_open(cell) && !self.uncover(cell, layout, changed) {
                self.exploded.get_or_insert(cell);
            }
        }
        while let Some(&cell) = changed.get(next) {
            next += 1;
            if self.position.tile(cell) == Some(Tile::Open(0)) {
                for neighbour in layout.board().around(cell) {
                    if self.can_open(neighbour) {
                        self.uncover(neighbour, layout, changed);
                    }
                }
            }
        }
        self.status = self.status_by_cells();
        if self.status.is_over() {
            self.finish(layout, changed);
        }
    }

    pub(super) fn status_by_cells(&self) -> Status {
        match (self.exploded, self.opened, self.safe_left()) {
            (Some(_), _, _) => Status::Lost,
            (None, 0, _) => Status::Ready,
            (None, _, 0) => Status::Won,
            (None, _, _) => Status::Playing,
        }
    }

    #[inline]
    pub(super) fn can_open(&self, cell: Cell) -> bool {
        matches!(self.position.tile(cell), Some(Tile::Covered | Tile::Question))
    }

    /// Shows a safe cell's clue. On a mine it does nothing, and returns false.
    fn uncover(&mut self, cell: Cell, layout: &Layout, changed: &mut Vec<Cell>) -> bool {
        let Some(clue) = layout.clue(cell) else { return false };
        self.position.put(cell, Tile::Open(clue));
        self.opened += 1;
        changed.push(cell);
        true
    }

    fn finish(&mut self, layout: &Arc<Layout>, changed: &mut Vec<Cell>) {
        if let Some(cell) = self.exploded {
            self.position.put(cell, Tile::Mine);
            changed.push(cell);
        }
        self.answer = Some(Arc::clone(layout));
        changed.extend(layout.mines().filter(|&mine| self.can_open(mine)));
        if self.status == Status::Lost && self.flags > 0 {
            changed.extend(self.wrong_flags());
        }
    }
}
