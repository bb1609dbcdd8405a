use std::io::{self, Cursor};
use std::path::Path;

use asobi_formats::mazes::Tmx;
use meikyuu_core::Maze;

#[test]
fn the_tiled_crate_reads_back_the_tiles_and_the_places() {
    let recipe = "heart:21:prim:keys-2:v1:from-left:rooms-2:5";
    let maze = Maze::new(&recipe.parse().unwrap()).unwrap();
    let file = Tmx::new(&maze).unwrap().to_string();
    let read = |_: &Path| io::Result::Ok(Cursor::new(file.clone()));
    let map = tiled::Loader::with_reader(read).load_tmx_map("maze.tmx").unwrap();

    let layer = map.get_layer(0).and_then(|layer| layer.as_tile_layer()).unwrap();
    let sign = |x, y| layer.get_tile(x, y).map_or(' ', |it| b".#SGK"[it.id() as usize].into());
    let line = |y| (0..map.width as i32).map(move |x| sign(x, y)).chain(['\n']);
    let text: String = (0..map.height as i32).flat_map(line).collect();
    assert_eq!(text, maze.tiles().unwrap().to_string());

    let places = map.get_layer(1).and_then(|layer| layer.as_object_layer()).unwrap();
    let found =
        places.objects().map(|it| (it.name.clone(), sign(it.x as i32 / 16, it.y as i32 / 16)));
    let wanted = [("start", 'S'), ("goal", 'G'), ("key", 'K'), ("key", 'K')];
    assert!(found.eq(wanted.map(|(name, sign)| (name.to_owned(), sign))));

    let image = map.tilesets()[0].image.as_ref().unwrap();
    let size = [image.width, image.height].map(i32::to_be_bytes).concat();
    assert!(image.source.ends_with(Tmx::TILE_SET_NAME) && Tmx::TILE_SET[16..24] == size);
}
