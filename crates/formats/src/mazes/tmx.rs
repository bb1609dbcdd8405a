use std::fmt;

use meikyuu_core::{Maze, Place, Tile, Tiles};
use serde::Serialize;
use serde_json::json;

use super::json::Streamed;

/// The side of a tile, in pixels.
const SIDE: u32 = 16;
/// Every tile but the outside has a picture.
const PICTURES: u32 = 5;
/// The version of the format, and a release of Tiled that has it, which some loaders insist on.
const VERSIONS: [&str; 2] = ["1.10", "1.10.2"];

/// A maze as a map for the editor [Tiled](https://www.mapeditor.org). `Display` writes it as TMX, and
/// [`json`](Self::json) as TMJ.
///
/// The layer `maze` has the [`Tiles`]: floor, wall, start, goal and key are tiles 1 to 5, and the
/// outside is empty. The layer `places` has an object for the `start`, the `goal` and each `key`.
#[derive(Clone, Debug)]
pub struct Tmx<'a> {
    maze: &'a Maze,
    tiles: Tiles,
}

impl<'a> Tmx<'a> {
    /// The file that the map takes its tiles from, in its own folder.
    pub const TILE_SET_NAME: &'static str = "asobi-tiles.png";

    /// A plain PNG for that file: five tiles of 16 × 16 pixels in a row.
    pub const TILE_SET: &'static [u8] = include_bytes!("asobi-tiles.png");

    /// The map of a maze that has [`tiles`](Maze::tiles).
    pub fn new(maze: &'a Maze) -> Option<Self> {
        Some(Self { maze, tiles: maze.tiles()? })
    }

    /// The map in Tiled's JSON form, which Phaser loads.
    pub fn json(&self) -> impl Serialize {
        /// An object with one more key, whose value is too large to gather first.
        #[derive(Serialize)]
        struct Map<L> {
            #[serde(flatten)]
            rest: serde_json::Value,
            layers: L,
        }
        #[derive(Serialize)]
        struct Layer<D> {
            #[serde(flatten)]
            rest: serde_json::Value,
            data: D,
        }

        let (width, height, [version, tiled_version]) =
            (self.tiles.width(), self.tiles.height(), VERSIONS);
        let object = |(id, name, [x, y]): (u32, &str, [u64; 2])| json!({"height": SIDE, "id": id, "name": name, "rotation": 0, "type": name, "visible": true, "width": SIDE, "x": x, "y": y});
        let places = json!({
            "draworder": "topdown", "id": 2, "name": "places", "objects": self.objects().map(object).collect::<Vec<_>>(),
            "opacity": 1, "type": "objectgroup", "visible": true, "x": 0, "y": 0,
        });
        let tiles = Layer {
            rest: json!({
                "height": height, "id": 1, "name": "maze", "opacity": 1, "type": "tilelayer", "visible": true,
                "width": width, "x": 0, "y": 0,
            }),
            data: Streamed(|| self.tiles.rows().flatten().map(|&tile| number(tile))),
        };
        let tile_set = json!({
            "columns": PICTURES, "firstgid": 1, "image": Self::TILE_SET_NAME, "imageheight": SIDE,
            "imagewidth": PICTURES * SIDE, "margin": 0, "name": "asobi", "spacing": 0, "tilecount": PICTURES,
            "tileheight": SIDE, "tilewidth": SIDE,
        });
        let rest = json!({
            "height": height, "infinite": false, "nextlayerid": 3, "nextobjectid": self.objects().count() + 1,
            "orientation": "orthogonal",
            "properties": [{"name": "recipe", "type": "string", "value": self.maze.recipe()}],
            "renderorder": "right-down", "tiledversion": tiled_version, "tileheight": SIDE,
            "tilesets": [tile_set], "tilewidth": SIDE, "type": "map", "version": version, "width": width,
        });
        Map { rest, layers: (tiles, places) }
    }

    /// The id, name and corner of each.
    fn objects(&self) -> impl Iterator<Item = (u32, &'static str, [u64; 2])> {
        let ends = [("start", self.maze.start()), ("goal", self.maze.goal())];
        let keys = self.maze.keys().iter().map(|&key| ("key", key));
        (1..).zip(ends.into_iter().chain(keys)).map(|(id, (name, cell))| {
            let Place { row, column } = self.maze.tile_of(cell).unwrap_or_default();
            (id, name, [column, row].map(|place| u64::from(place) * u64::from(SIDE)))
        })
    }

    fn write_tiles(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for row in self.tiles.rows() {
            let digit = |&tile| char::from(b'0' + number(tile));
            let line: String = row.iter().flat_map(|tile| [',', digit(tile)]).skip(1).collect();
            write!(f, "{}{line}", std::mem::replace(&mut separator, ",\n"))?;
        }
        Ok(())
    }

    fn write_objects(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (id, name, [x, y]) in self.objects() {
            writeln!(
                f,
                r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}"/>"#
            )?;
        }
        Ok(())
    }
}

fn number(tile: Tile) -> u8 {
    if tile == Tile::Outside { 0 } else { tile as u8 + 1 }
}

impl fmt::Display for Tmx<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = format!(r#"width="{}" height="{}""#, self.tiles.width(), self.tiles.height());
        let tile_size = format!(r#"tilewidth="{SIDE}" tileheight="{SIDE}""#);
        let (image, image_width) = (Self::TILE_SET_NAME, PICTURES * SIDE);
        let (next_object, [version, tiled_version]) = (self.objects().count() + 1, VERSIONS);
        writeln!(
            f,
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="{version}" tiledversion="{tiled_version}" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="3" nextobjectid="{next_object}">"#
        )?;
        let recipe = self.maze.recipe();
        writeln!(f, r#" <properties><property name="recipe" value="{recipe}"/></properties>"#)?;
        writeln!(
            f,
            r#" <tileset firstgid="1" name="asobi" {tile_size} tilecount="{PICTURES}" columns="{PICTURES}">
  <image source="{image}" width="{image_width}" height="{SIDE}"/>
 </tileset>
 <layer id="1" name="maze" {size}>
  <data encoding="csv">"#
        )?;
        self.write_tiles(f)?;
        f.write_str("\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"places\">\n")?;
        self.write_objects(f)?;
        f.write_str(" </objectgroup>\n</map>\n")
    }
}
