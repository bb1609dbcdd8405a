//! What a board asks about places. Points are in cells.

use meikyuu_core::{ArrowGame, ArrowId, Cell, MazeGame, Point};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::session::Session;
use super::{heading, steering};

/// No drag is followed from farther than this many cells.
const FARTHEST_REACH: f64 = 64.0;

#[wasm_bindgen(js_class = MazeSession)]
impl Session {
    /// The end of the line, or else the start, as JSON: its cell and middle, the direction of each
    /// passage from it, whether one needs Shift, whether it is the goal, and whether there is a
    /// stroke to undo.
    pub fn tip(&self) -> String {
        let describe = |game: &MazeGame| {
            let cell = steering::tip(game);
            json!({
                "cell": cell,
                "middle": game.maze().grid().middle(cell),
                "ways": steering::ways(game).map(|way| way.1).collect::<Vec<_>>(),
                "needsShift": heading::needs_shift(game),
                "onGoal": cell == game.maze().goal(),
                "canUndo": game.can_undo(),
            })
        };
        self.game.maze().map(describe).unwrap_or_default().to_string()
    }

    /// The middle of a cell of the maze, as JSON.
    pub fn middle(&self, cell: u32) -> String {
        let middle = self.game.maze().and_then(|game| game.maze().grid().middle(Cell::new(cell)));
        json!(middle).to_string()
    }

    /// The maze's cell under a point.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f64, y: f64) -> Option<u32> {
        self.game.maze()?.maze().grid().cell_at(Point::new(x, y)).map(Cell::number)
    }

    /// The cell on which a press begins a stroke.
    pub fn grip(&self, x: f64, y: f64, slack: f64) -> Option<u32> {
        steering::grip(self.game.maze()?, Point::new(x, y), slack).map(Cell::number)
    }

    /// The cells to drag through after a pointer.
    pub fn follow(&self, x: f64, y: f64, reach: f64, forgives: bool) -> Vec<u32> {
        let (point, reach) = (Point::new(x, y), reach.min(FARTHEST_REACH));
        let steps = self.game.maze().map(|game| steering::follow(game, point, reach, forgives));
        steps.into_iter().flatten().map(Cell::number).collect()
    }

    /// The cell of the line that a point is squarely on.
    pub fn crossing(&self, x: f64, y: f64) -> Option<u32> {
        steering::crossing(self.game.maze()?, Point::new(x, y)).map(Cell::number)
    }

    /// The cell that an arrow key leads to.
    pub fn heading(&self, x: f64, y: f64, shifted: bool) -> Option<u32> {
        heading::heading(self.game.maze()?, Point::new(x, y), shifted).map(Cell::number)
    }

    /// The arrow that lies under a point now.
    #[wasm_bindgen(js_name = arrowAt)]
    pub fn arrow_at(&self, x: f64, y: f64) -> Option<u32> {
        let game = self.game.arrows()?;
        Some(game.arrow_on(game.puzzle().cell_at(Point::new(x, y))?)?.id().number())
    }

    /// Every arrow that is left, as JSON: its id, its head's middle, and the way it points.
    pub fn heads(&self) -> String {
        let heads = self.game.arrows().into_iter().flat_map(|game| {
            game.arrows().map(|arrow| {
                let (x, y) = arrow.direction().offset();
                json!({
                    "id": arrow.id(),
                    "middle": game.puzzle().middle(arrow.head()),
                    "way": { "x": x, "y": y },
                    "free": game.is_free(arrow.id()),
                    "locked": game.is_locked(arrow.id()),
                })
            })
        });
        json!(heads.collect::<Vec<_>>()).to_string()
    }

    /// The empty cells ahead of an arrow, up to another or to the edge of the board.
    #[wasm_bindgen(js_name = roomAhead)]
    pub fn room_ahead(&self, arrow: u32) -> Option<usize> {
        let game = self.game.arrows()?;
        let ray = game.puzzle().arrow(ArrowId::new(arrow))?.ray();
        Some(ray.take_while(|&cell| game.arrow_on(cell).is_none()).count())
    }

    /// The locked arrow that must leave before this one can.
    #[wasm_bindgen(js_name = heldBy)]
    pub fn held_by(&self, arrow: u32) -> Option<u32> {
        Some(self.game.arrows()?.puzzle().arrow(ArrowId::new(arrow))?.held_by()?.number())
    }

    /// How many arrows have flown.
    #[wasm_bindgen(js_name = arrowsGone)]
    pub fn arrows_gone(&self) -> usize {
        let gone = |game: &ArrowGame| game.puzzle().arrows().len() - game.arrows_left() as usize;
        self.game.arrows().map_or(0, gone)
    }

    /// The hearts that the arrows began with.
    #[wasm_bindgen(js_name = fullHearts)]
    pub fn full_hearts(&self) -> u32 {
        self.game.arrows().map_or(0, |game| game.full_hearts().get())
    }
}
