//! Good input for the fuzzer to start from.

use std::fs;

use anyhow::Result;
use asobi_formats::mazes::write_game;
use asobi_formats::{Syntax, cable, charter, mines};
use jirai_core::{Game, Move, Paper, PaperOptions, Settings};
use meikyuu_core::{MixedGame, MixedPuzzle};

use super::replay_writers;
use crate::shell::root;

const MIXED_RECIPE: &str = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";

const PAPER_TEXT: &str = "5x5/7 square, seed 1, on paper, grade medium\n    1 2 3 4 5\n\
    1 | # 2 # 1 #\n2 | # 3 # # 2\n3 | 2 # # 2 #\n4 | # # 1 # #\n5 | # # # # 1\n";

/// Wide and low, as a picture is painted at a fixed width.
const SVG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 8">
    <defs><path id="a" d="M0 0h9v8C4 4 2 9 0 8z"/></defs><use href="#a" transform="scale(2 1)"/>
    <circle cx="40" cy="4" r="4" stroke="#000" opacity=".9"/><text x="50" y="8">Hi</text></svg>"##;

const PLAN_YAML: &str = "title: A\ntrim: 170x240mm\npages: 24\nseed: 7\nbleed: true\nsections:\n  \
    - title: B\n    puzzle: maze\n    count: 2\n    size: 5x7..9x9\n    shape: [square, hex]\n  \
    - {puzzle: mines, difficulty: easy..hard, per-page: 2, no-total: yes}\n";
const PLAN_JSON: &str = r#"{"trim":"6x9","language":"ja","first-page":3,
    "sections":[{"puzzle":"arrows","level":"1..4"},{"puzzle":"mixed","recipes":["a","b"]}]}"#;
const PLAN_TOON: &str = "trim: a5\nsections[2]{puzzle,count}:\n  cable,2\n  maze,3\n";

pub(super) type Samples = Vec<Vec<u8>>;

fn texts(texts: &[&str]) -> Samples {
    texts.iter().map(|text| text.as_bytes().to_vec()).collect()
}

/// The files of a folder under fixtures/.
fn files(folder: &str) -> Result<Samples> {
    fs::read_dir(root().join("fixtures").join(folder))?
        .map(|it| Ok(fs::read(it?.path())?))
        .collect()
}

fn lines(fixture: &str) -> Result<Samples> {
    let text = fs::read_to_string(root().join("fixtures").join(fixture))?;
    Ok(text.lines().map(Into::into).collect())
}

pub(super) fn by_reader() -> Result<Vec<(&'static str, Samples)>> {
    let deal = Settings::builder().build()?.deal(jirai_core::Cell::new(40))?;
    let mut mines_saves = files("mines/saves")?;
    for mut game in [Game::new(deal.settings().clone()), Game::from_layout(deal.layout().clone())] {
        game.play(Move::Mark(jirai_core::Cell::new(22)))?;
        game.play(Move::Reveal(deal.first()))?;
        mines_saves.push(mines::write_save(&game.record())?.into_bytes());
    }
    let mut mixed = MixedGame::new(MixedPuzzle::new(&MIXED_RECIPE.parse()?)?);
    mixed.solve();
    let maze_saves = [
        texts(&[&write_game(&mixed)?, &write_game(mixed.maze())?, &write_game(mixed.arrows())?]),
        lines("mazes/records-designs.jsonl")?,
        lines("mazes/records-lenient.jsonl")?,
    ];
    let paper = Paper::new(&Settings::default(), PaperOptions::new())?;
    let level = cable::Level::new(cable_core::Settings::new(3, 3)?.generate());
    let table = charter_core::deal("seed", 4)?;
    let (mut levels, mut deals) = (Vec::new(), Vec::new());
    for &syntax in Syntax::ALL {
        levels.push(level.write(syntax)?.into_bytes());
        deals.push(charter::write_deal(&table, syntax)?.into_bytes());
        deals.push(charter::write_pool(charter_core::Pool::built_in(), syntax)?.into_bytes());
    }
    let id = mines::write_tatham(deal.layout(), Some(deal.first()))?;
    Ok(vec![
        (
            "recipes",
            texts(&[
                "heart:9:prim:keys-3:7",
                "hex:4x5:hunt:centre-out:1",
                "moon:9:6:77:1",
                MIXED_RECIPE,
            ]),
        ),
        (
            "designs",
            texts(&[
                "square:9x9:prim:keys-1:v1:from-centre:to-3.4:loops-20:rooms-1:weave-50:7",
                "square:5x2:prim:enter-leave:v1:mask-ak:1",
                "square:4x3:wilson:enter-leave:v1:paint:mask-am:2",
                "hex:6x6:hunt:enter-leave:v1:from-top:hard:3",
            ]),
        ),
        (
            "packed",
            texts(&[
                "packed1:heart:9:hard:1:1",
                "packed1:square:6x5:easy:2",
                "packed1:mask:5x2-acbebc:hard:1:1~square:5x5:kruskal:to-goal:v1:hard:126",
            ]),
        ),
        ("maze-saves", maze_saves.concat()),
        (
            "masks",
            texts(&[
                "###..##\n#.#..##\n###..##",
                " ##\r\n####\r\n ## #",
                "#,#,\n#,#,#",
                "[[0 255]\n [1 1]]",
            ]),
        ),
        ("mask-legends", texts(&["X=off,.=on\nX..\n...", "space=on\n# \n  \n  "])),
        (
            "pixels",
            vec![
                [
                    &[7, 0, 0][..],
                    &[0xff; 9],
                    &[0xc0; 6],
                    &[0xff, 0xff, 0xc3, 0xc0, 0, 0xff, 0xc0, 0xc0],
                    &[0xff; 9],
                ]
                .concat(),
            ],
        ),
        ("scenery", texts(&["0 0 5000 -900 4000 4000;900 900 2000 900 900 2000|0 0 9 0 9 9|"])),
        ("lettering", texts(&["Hi", "Zoë\\nÉ"])),
        ("bitmaps", files("pictures")?),
        ("svg", texts(&[SVG])),
        ("brought", files("mines/brought")?),
        ("replays", replay_writers::all().map(|(_, file)| file).into()),
        ("pencil", files("mines/brought")?),
        ("dot-mine", texts(&["3x3x2\n1H1\nH?H\nHHF", "3x2x1\n1mM\n11m\nnotes"])),
        (
            "legends",
            texts(&["x=covered,*=flag\nx*x\n121", "-1=mine,empty=0,o=outside\n-1,,o\n,,-1"]),
        ),
        ("paper", texts(&[PAPER_TEXT, &serde_json::to_string(&paper)?])),
        ("plans", texts(&[PLAN_YAML, PLAN_JSON, PLAN_TOON])),
        ("text-fields", texts(&["*..\n.-.\n..*", "#F#\n121\n000", "3x3x2\n1H1\nH?H\nHHF"])),
        ("game-ids", texts(&[&id, "9x9:7,8,mc0d6254bc6da9d1f40490", "4x4n2a:u8001"])),
        ("mbf", vec![mines::write_mbf(deal.layout())?]),
        ("mines-saves", mines_saves),
        ("levels", levels),
        ("deals", deals),
        (
            "prompt",
            texts(&[
                "set 1 2 rb-cross 90",
                "ep red entry 1 1 top",
                "new 5 5 hard 3",
                "save 'a b.toon'",
            ]),
        ),
    ])
}
