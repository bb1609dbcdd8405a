use std::fmt;

use meikyuu_core::{Maze, Place, Tile, Tiles};

/// The side of a tile, in pixels.
const SIDE: u32 = 16;
/// Every tile but the outside has a picture.
const PICTURES: u32 = 5;

/// A maze as a map for the editor [Tiled](https://www.mapeditor.org). `Display` writes the file.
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

    fn write_tiles(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for row in self.tiles.rows() {
            let digit =
                |&tile| if tile == Tile::Outside { '0' } else { (b'1' + tile as u8).into() };
            let line: String = row.iter().flat_map(|tile| [',', digit(tile)]).skip(1).collect();
            write!(f, "{}{line}", std::mem::replace(&mut separator, ",\n"))?;
        }
        Ok(())
    }

    fn write_objects(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ends = [("start", self.maze.start()), ("goal", self.maze.goal())];
        let keys = self.maze.keys().iter().map(|&key| ("key", key));
        for (id, (name, cell)) in (1..).zip(ends.into_iter().chain(keys)) {
            let Place { row, column } = self.maze.grid().place(cell).unwrap_or_default();
            let [x, y] = [column, row].map(|place| (2 * u64::from(place) + 1) * u64::from(SIDE));
            writeln!(
                f,
                r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}"/>"#
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Tmx<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = format!(r#"width="{}" height="{}""#, self.tiles.width(), self.tiles.height());
        let tile_size = format!(r#"tilewidth="{SIDE}" tileheight="{SIDE}""#);
        let (image, image_width) = (Self::TILE_SET_NAME, PICTURES * SIDE);
        let next_object = self.maze.keys().len() + 3;
        writeln!(
            f,
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="3" nextobjectid="{next_object}">"#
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
