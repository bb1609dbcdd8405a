//! Maps of the editor Tiled, as XML or JSON, with any of its encodings.

mod encodings;
mod objects;
mod xml;

use serde::Deserialize;

use super::map::{Map, Spot, Unit};
use super::{PuzzleError, PuzzleReader};
use crate::quoting::quoted;
pub(super) use xml::read_xml;

/// The bits above say how a tile is flipped.
const TILE_BITS: u32 = 0x0fff_ffff;
/// By their number in our tile set.
const TILES: [Spot; 5] = [Spot::Floor, Spot::Wall, Spot::Start, Spot::Goal, Spot::Key];
const MOST_LAYERS: usize = 64;

/// As Tiled's JSON has it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct TiledMap {
    orientation: String,
    width: u32,
    height: u32,
    tilewidth: f64,
    tileheight: f64,
    properties: Vec<Property>,
    tilesets: Vec<TileSet>,
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
struct Property {
    name: String,
    value: serde_json::Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TileSet {
    firstgid: u32,
    name: String,
    source: String,
}

/// A layer of any kind, or a chunk of one in a map without bounds.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer {
    name: String,
    visible: Option<bool>,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    encoding: String,
    compression: String,
    data: Option<Data>,
    chunks: Vec<Layer>,
    objects: Vec<Object>,
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Data {
    Text(String),
    Tiles(Vec<u32>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Object {
    name: String,
    #[serde(alias = "class")]
    r#type: String,
    gid: u32,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

pub(super) fn read_json(text: &str, reader: &PuzzleReader) -> Result<Map, PuzzleError> {
    let map: TiledMap = serde_json::from_str(text)
        .map_err(|it| PuzzleError::invalid(format_args!("not a valid Tiled map: {it}")))?;
    map.map(reader)
}

impl Layer {
    /// The rectangles of tiles that it has.
    fn areas(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.chunks).filter(|area| area.data.is_some())
    }
}

/// Layers from the lowest up, and those of a group in its place. The maze counts even when hidden.
fn gather<'a>(layers: &'a [Layer], is_visible: bool, found: &mut Vec<&'a Layer>) {
    for layer in layers {
        let is_visible = is_visible && layer.visible != Some(false);
        found.extend((is_visible || layer.name == "maze").then_some(layer));
        gather(&layer.layers, is_visible, found);
    }
}

impl TiledMap {
    fn map(&self, reader: &PuzzleReader) -> Result<Map, PuzzleError> {
        if !matches!(&*self.orientation, "" | "orthogonal" | "isometric") {
            return Err(PuzzleError::invalid(format_args!(
                "the map is {}, and its tiles must be square",
                quoted(&self.orientation)
            )));
        }
        let mut layers = Vec::new();
        gather(&self.layers, true, &mut layers);
        if layers.len() > MOST_LAYERS {
            return Err(PuzzleError::invalid(format_args!(
                "the map has over {MOST_LAYERS} layers"
            )));
        }
        let painted: Vec<&Layer> =
            layers.iter().copied().filter(|it| it.areas().next().is_some()).collect();
        let base = painted.iter().position(|layer| layer.name == "maze").unwrap_or(0);
        let tiles = self.tiles(&painted[base.min(painted.len())..], reader)?;
        let origin = tiles.iter().fold((0, 0), |least, it| (it.0.min(least.0), it.1.min(least.1)));
        let is_bounded = painted.iter().all(|layer| layer.chunks.is_empty());
        let size = if is_bounded { (self.height.into(), self.width.into()) } else { (0, 0) };
        let end = tiles
            .iter()
            .fold(size, |end: (i64, i64), it| (end.0.max(it.0 + 1), end.1.max(it.1 + 1)));
        let mut map = Map::new(
            Unit::Tiles,
            end.1.abs_diff(origin.1),
            end.0.abs_diff(origin.0),
            reader.limits,
        )?;
        let empty =
            reader.legend.meaning("").or(reader.legend.meaning("0")).unwrap_or(Spot::Outside);
        (0..map.height).for_each(|row| map.row_mut(row).fill(empty));
        for (row, column, spot) in tiles {
            map.row_mut((row - origin.0) as usize)[(column - origin.1) as usize] = spot;
        }
        let recipe =
            self.properties.iter().find(|it| it.name == "recipe").and_then(|it| it.value.as_str());
        map.recipe = recipe.map(str::to_owned);
        self.place_objects(&mut map, origin, &layers, reader.limits)?;
        Ok(map)
    }

    /// The row, column and meaning of each tile. Above the first layer, unknown tiles are decoration.
    fn tiles(
        &self,
        layers: &[&Layer],
        reader: &PuzzleReader,
    ) -> Result<Vec<(i64, i64, Spot)>, PuzzleError> {
        let ours = self
            .tilesets
            .iter()
            .find(|set| set.name.contains("asobi") || set.source.contains("asobi"));
        let first = ours.or(self.tilesets.first()).map_or(1, |set| set.firstgid);
        let meaning = |tile: u32| {
            let named = Some(&reader.legend).filter(|it| !it.is_empty());
            let named = named.and_then(|legend| legend.meaning(&tile.to_string()));
            let number =
                tile.checked_sub(first).filter(|_| ours.is_some() || self.tilesets.is_empty());
            named.or_else(|| TILES.get(number? as usize).copied())
        };
        // Packed data may stand for far more tiles than the file has bytes.
        let sizes = layers
            .iter()
            .flat_map(|it| it.areas())
            .map(|it| u64::from(it.width) * u64::from(it.height));
        let count = sizes.fold(0, u64::saturating_add);
        let (width, height, limit) =
            (self.width.into(), self.height.into(), reader.limits.maze_cells());
        if count > 64 * u64::from(limit.min(1 << 20)) {
            return Err(PuzzleError::TooManyTiles { width, height, limit });
        }
        let mut found = Vec::new();
        for (height, layer) in layers.iter().enumerate() {
            let fault = |problem: String| {
                PuzzleError::invalid(format_args!("the layer {}: {problem}", quoted(&layer.name)))
            };
            for area in layer.areas() {
                for (index, tile) in
                    (0..).zip(layer.tiles(area).map_err(fault)?).filter(|it| it.1 != 0)
                {
                    let (tile, width) = (tile & TILE_BITS, i64::from(area.width));
                    let (row, column) =
                        (i64::from(area.y) + index / width, i64::from(area.x) + index % width);
                    match meaning(tile) {
                        Some(spot) => found.push((row, column, spot)),
                        None if height > 0 => {}
                        None => {
                            return Err(fault(format!(
                                "tile {tile}, at row {}, column {}, is not of our tile set; give its meaning in a legend, like {tile}=wall",
                                row + 1,
                                column + 1
                            )));
                        }
                    }
                }
            }
        }
        Ok(found)
    }
}
