//! The start, goal and keys that a map has as objects.

use std::collections::BTreeSet;

use meikyuu_core::{Limits, Maze, MazeRecipe};

use super::{Layer, Object, TiledMap};
use crate::mazes::PuzzleError;
use crate::mazes::own::map::{Map, Spot};

const MARKS: [(&str, Spot); 3] = [("start", Spot::Start), ("goal", Spot::Goal), ("key", Spot::Key)];

impl TiledMap {
    /// We write each mark twice, as a tile and as an object. If the two differ, the one that was
    /// moved counts, and the map's recipe tells which that is.
    pub(super) fn place_objects(
        &self,
        map: &mut Map,
        origin: (i64, i64),
        layers: &[&Layer],
        limits: Limits,
    ) -> Result<(), PuzzleError> {
        for (name, mark) in MARKS {
            let is_named = |it: &&Object| {
                it.r#type.eq_ignore_ascii_case(name) || it.name.eq_ignore_ascii_case(name)
            };
            let spot = |object: &Object| {
                // A tile object stands on its foot.
                let down = if object.gid == 0 { object.height } else { -object.height };
                let row = ((object.y + down / 2.0) / self.tileheight).floor() - origin.0 as f64;
                let column =
                    ((object.x + object.width / 2.0) / self.tilewidth).floor() - origin.1 as f64;
                let is_within = (0.0..map.height as f64).contains(&row)
                    && (0.0..map.width as f64).contains(&column);
                is_within.then(|| map.index(row as usize, column as usize))
            };
            let objects = layers.iter().flat_map(|layer| &layer.objects).filter(is_named);
            let objects: Option<BTreeSet<usize>> = objects.map(spot).collect();
            let objects = objects.ok_or_else(|| {
                PuzzleError::ends(format_args!("the object {name} is off the map"))
            })?;
            let tiles: BTreeSet<usize> = map.all(mark).collect();
            if objects.is_empty() || objects == tiles {
                continue;
            }
            let before = written_marks(map, origin, mark, limits);
            if before.as_ref() == Some(&objects) {
                continue;
            }
            if !tiles.is_empty() && before.as_ref() != Some(&tiles) {
                return Err(PuzzleError::ends(format_args!(
                    "the {name} is in one place as a tile and in another as an object: remove one"
                )));
            }
            tiles.into_iter().for_each(|tile| map.spots[tile] = Spot::Floor);
            for object in objects {
                if !map.spots[object].is_open() {
                    return Err(PuzzleError::ends(format_args!(
                        "the object {name} is not on the floor"
                    )));
                }
                map.spots[object] = mark;
            }
        }
        Ok(())
    }
}

/// Where the map's recipe has a mark.
fn written_marks(
    map: &Map,
    origin: (i64, i64),
    mark: Spot,
    limits: Limits,
) -> Option<BTreeSet<usize>> {
    let maze = Maze::new_within(&map.recipe.as_ref()?.parse::<MazeRecipe>().ok()?, limits).ok()?;
    let cells = match mark {
        Spot::Start => vec![maze.start()],
        Spot::Goal => vec![maze.goal()],
        _ => maze.keys().to_vec(),
    };
    let spot = |cell| {
        let tile = maze.tile_of(cell)?;
        Some(map.index(
            (i64::from(tile.row) - origin.0) as usize,
            (i64::from(tile.column) - origin.1) as usize,
        ))
    };
    cells.into_iter().map(spot).collect()
}
