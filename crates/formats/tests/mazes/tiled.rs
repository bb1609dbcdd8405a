//! Our Tiled maps, after a designer has changed them.

use std::io::Write;

use asobi_formats::mazes::{PuzzleReader, Tmx};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use crate::{found, found_by, maze, refusal, tiles};

const RECIPE: &str = "own1:square:2x2:0:2:keys-3:m";
const TILES: &str = "#####\n#S..#\n###.#\n#G.K#\n#####\n";

fn file() -> String {
    Tmx::new(&maze(RECIPE)).unwrap().to_string()
}

fn with_data(data: &str) -> String {
    let file = file();
    format!(
        "{}{data}{}",
        file.split_once("<data").unwrap().0,
        file.split_once("</data>").unwrap().1
    )
}

fn numbers(tiles: &str) -> Vec<u32> {
    tiles.chars().filter_map(|sign| ".#SGK".find(sign)).map(|index| index as u32 + 1).collect()
}

fn csv(tiles: &str) -> String {
    numbers(tiles).iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    with_data(&format!(
        "<data encoding='base64' {compression}>\n {}\n</data>",
        BASE64_STANDARD.encode(bytes)
    ))
}

#[test]
fn every_encoding_is_read() {
    // The highest bit flips a tile.
    let bytes: Vec<u8> =
        numbers(TILES).into_iter().flat_map(|it| (it | 1 << 31).to_le_bytes()).collect();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&*bytes, ruzstd::encoding::CompressionLevel::Fastest);
    let elements: String =
        numbers(TILES).iter().map(|tile| format!("<tile gid='{tile}'/>\n")).collect();
    let chunk = |y, rows: &str| {
        format!("<chunk x='0' y='{y}' width='5' height='{}'>{}</chunk>", rows.len() / 6, csv(rows))
    };
    for file in [
        packed("", &bytes),
        packed("compression='gzip'", &gzip.finish().unwrap()),
        packed("compression='zlib'", &zlib(&bytes)),
        packed("compression='zstd'", &zstd),
        with_data(&format!("<data>{elements}</data>")),
        with_data(&format!(
            "<data encoding='csv'>{}\n{}</data>",
            chunk(0, &TILES[..12]),
            chunk(2, &TILES[12..])
        )),
    ] {
        assert_eq!(tiles(&found(&file)), TILES, "{file}");
    }
}

#[test]
fn what_was_changed_counts() {
    let painted = |tiles: &str| with_data(&format!("<data encoding='csv'>{}</data>", csv(tiles)));
    for edited in ["#####\n#S..#\n#.#.#\n#G.K#\n#####\n", "#####\n#..S#\n###.#\n#G..#\n#####\n"] {
        assert_eq!(tiles(&found(&painted(edited))), edited);
    }
    let moved = file().replace(r#"type="start" x="16" y="16""#, r#"class="start" x="45.5" y="18""#);
    assert_eq!(tiles(&found(&moved)), TILES.replace("S..", "..S"));
    assert!(
        refusal(&moved.replace("recipe", "note")).contains("as a tile and in another as an object")
    );

    let above = |visible| {
        let data = format!("{}2,77{}", "0,".repeat(8), ",0".repeat(15));
        let layer = format!(
            "<group visible='{visible}'><layer width='5' height='5'><data encoding='csv'>{data}</data></layer></group>"
        );
        file().replace("</layer>", &format!("</layer>{layer}"))
    };
    assert!(refusal(&above(1)).contains("no way through"));
    assert_eq!(tiles(&found(&above(0))), TILES);

    let foreign = file().replace("2,3,1,1,2", "9,3,1,1,2");
    assert!(refusal(&foreign).contains("tile 9, at row 2, column 1, is not of our tile set"));
    let reader = PuzzleReader::new().with_legend("9=wall".parse().unwrap());
    assert_eq!(tiles(&found_by(&reader, &foreign)), TILES);
}

#[test]
fn a_damaged_map_is_refused() {
    let bomb = packed("compression='zlib'", &zlib(&[0; 1 << 16]));
    for (file, cause) in [
        (file()[..700].to_owned(), "not a valid Tiled map"),
        (file().replace("2,3,1,1,2,", ""), "does not have 5x5 tiles"),
        (file().replace("orthogonal", "hexagonal"), "must be square"),
        (
            bomb.replace(r#"width="5" height="5""#, r#"width="90000" height="90000""#),
            "too many for the limit",
        ),
        (bomb, "does not have 5x5 tiles"),
        ("<svg/>".to_owned(), "should begin with <map>"),
        (format!("<map>{}", "<group>".repeat(50_000)), "ends too soon"),
    ] {
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}
