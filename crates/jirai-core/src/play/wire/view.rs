use alloc::borrow::Cow;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Layout, Position, Status, Tile, View};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "a player's view")]
struct PlainView<'a> {
    status: Status,
    helped: bool,
    position: Cow<'a, Position>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mines: Option<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exploded: Option<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    wrong_flags: Option<Vec<Cell>>,
}

impl<'a> PlainView<'a> {
    fn of(view: &'a View) -> Self {
        Self {
            status: view.status(),
            helped: view.helped(),
            position: Cow::Borrowed(view.position()),
            mines: view.answer().map(|layout| layout.mines().collect()),
            exploded: view.exploded(),
            wrong_flags: view.answer().map(|_| view.wrong_flags().collect()),
        }
    }

    /// Works the view out from its position and mines, and requires the rest to agree.
    fn check(&self) -> Option<View> {
        let board = self.position.board();
        let total = self.position.total().filter(|&total| total <= board.playable_count())?;
        let mut view = View::new(board.clone(), total);
        view.helped = self.helped;
        if let Some(mines) = &self.mines {
            let layout = Layout::new(board.clone(), mines.iter().copied()).ok();
            view.answer = Some(Arc::new(layout.filter(|layout| layout.mine_count() == total)?));
        }
        for (cell, tile) in self.position.tiles() {
            let agrees = |clue| view.answer().is_none_or(|layout| layout.clue(cell) == clue);
            match tile {
                Tile::Open(clue) if agrees(Some(clue)) && view.safe_left() > 0 => view.opened += 1,
                Tile::Mine if agrees(None) && view.exploded.is_none() => view.exploded = Some(cell),
                Tile::Open(_) | Tile::Mine => return None,
                Tile::Flag => view.flags += 1,
                Tile::Covered | Tile::Question => {}
            }
            view.position.put(cell, tile);
        }
        view.status = view.status_by_cells();
        (view.status.is_over() == view.answer.is_some() && PlainView::of(&view) == *self)
            .then_some(view)
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PlainView::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let checked = PlainView::deserialize(deserializer)?.check();
        checked.ok_or_else(|| D::Error::custom("the view's status, position and mines disagree"))
    }
}
