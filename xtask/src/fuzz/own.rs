//! Good input for the readers of users' own mazes and arrows.

use anyhow::{Context, Result};
use asobi_formats::mazes::{Tmx, arrows_json, maze_json};
use meikyuu_core::{ArrowPuzzle, Maze, Tile};

use super::samples::Samples;

const MAPS: [&str; 6] = [
    "########\n#S.##.K#\n#..##..#\n#.....G#\n########",
    "  # # ###\n  # #   #\n  # ### #\n###     #\n#########",
    "Title\n1;1;1\n0;0.0;0\n1;1;1",
    "[[1, 0, 1], [1, 0, 1]]",
    "type octile\nheight 3\nwidth 3\nmap\n@@@\n@..\nT.W",
    "own1:tiles:3x2:0:3:keys-1:pg\nown1:square:2x2:0:2.1:mask-bd:o",
];
const DRAWINGS: [&str; 3] = [
    "+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+",
    " _ _ _\n  |   |\n|_ _|_",
    "┌─────┐\n│S    │\n│ ┌╌┬─┤\n│ │ │ │\n│ └╌┘ │\n│  K G→\n└─────┘",
];
const PACKED_LAYER: &str = r#"<map width="3" height="1"><layer width="3" height="1">
    <data encoding="base64" compression="zlib">eJxjZmBgYARiFiAGAEQACQ==</data></layer></map>"#;

pub(super) fn by_reader() -> Result<Vec<(&'static str, Samples)>> {
    let maze = Maze::new(&"square:3x2:prim:keys-1:1".parse()?)?;
    let doors =
        Maze::new(&"square:4x3:prim:enter-leave:1".parse()?)?.tiles().context("it is square")?;
    let map = Tmx::new(&maze).context("it is square")?;
    let arrows = ArrowPuzzle::new(&"packed1:square:3x3:easy:1:1".parse()?)?;
    // Blocks, and thin lines.
    let picture = |wall: usize, cell: usize| {
        let wide = move |at: usize| if at.is_multiple_of(2) { wall } else { cell };
        let shade =
            |(at, tile): (usize, &Tile)| vec![if *tile == Tile::Wall { 0 } else { 255 }; wide(at)];
        let line = |row: &[Tile]| row.iter().enumerate().flat_map(shade).collect::<Vec<u8>>();
        let lines = doors.rows().enumerate().flat_map(|(at, row)| line(row).repeat(wide(at)));
        [(5 * wall + 4 * cell) as u8].into_iter().chain(lines).collect()
    };
    Ok(vec![
        ("tile-maps", MAPS.map(Vec::from).into()),
        ("drawings", DRAWINGS.map(Vec::from).into()),
        (
            "tiled",
            vec![map.to_string().into(), serde_json::to_vec(&map.json())?, PACKED_LAYER.into()],
        ),
        (
            "maze-json",
            vec![
                serde_json::to_vec(&maze_json(&maze))?,
                serde_json::to_vec(&[arrows_json(&arrows)])?,
                "own1:arrows:3x2:2dd3urrk".into(),
            ],
        ),
        ("maze-pixels", vec![picture(1, 1), picture(3, 3), picture(1, 8)]),
    ])
}
