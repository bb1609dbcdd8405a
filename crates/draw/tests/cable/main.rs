//! Cable's pictures and wording.
#![cfg(feature = "cable")]

mod ink;

use std::collections::HashSet;

use asobi_draw::cable::{CableSvg, CableText, CableWords, TextStyle};
use asobi_draw::{Ink, Language, Theming};
use cable_core::{Board, Cable, Cell, End, Endpoint, Piece, Rotation, Settings, Side, Tile};

/// Every piece at every rotation, with endpoints that face other cells and share a port.
fn sampler() -> Board {
    let row =
        |&by: &Rotation| Piece::ALL.iter().map(|&piece| Tile::new(piece, by)).collect::<Vec<_>>();
    let mut board = Board::from_rows(&Rotation::ALL.iter().map(row).collect::<Vec<_>>()).unwrap();
    for (cable, end, row, col, side) in [
        (Cable::Red, End::Entry, 2, 1, Side::Left),
        (Cable::Red, End::Exit, 2, 5, Side::Top),
        (Cable::Blue, End::Entry, 4, 8, Side::Bottom),
        (Cable::Blue, End::Exit, 2, 5, Side::Top),
    ] {
        board.set_endpoint(cable, end, Endpoint::new(Cell::new(row, col), side)).unwrap();
    }
    board
}

#[test]
fn the_pictures_of_every_piece() {
    let board = sampler();
    for &style in TextStyle::ALL {
        let picture = CableText::new(&board).with_style(style).with_highlight(Cell::new(3, 3));
        let locks = [Cell::new(3, 3), Cell::new(4, 7), Cell::new(0, 9)];
        insta::assert_snapshot!(style.name(), picture.with_locks(&locks));
    }
}

#[test]
fn the_demo_in_colour() {
    let board = Board::demo();
    let coloured = CableText::new(&board).with_ink(Ink::Ansi).with_language(Language::Japanese);
    insta::assert_snapshot!("ansi", coloured.to_string().replace('\x1b', "␛"));
    insta::assert_snapshot!("svg", CableSvg::new(&board).with_highlight(Cell::new(3, 1)));
}

#[test]
fn ascii_is_always_plain_and_shows_the_true_ports() {
    let board = sampler();
    let picture = CableText::new(&board).with_style(TextStyle::Ascii).with_ink(Ink::Ansi);
    let text = picture.with_language(Language::Japanese).to_string();
    assert!(text.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
    let lines: Vec<_> = text.lines().map(str::as_bytes).collect();
    for (cell, tile) in board.tiles() {
        let (x, y) = (8 * cell.col() as usize - 2, 4 * cell.row() as usize - 1);
        let edges = [lines[y - 1][x], lines[y][x + 3], lines[y + 1][x], lines[y][x - 3]];
        for (&side, drawn) in Side::ALL.iter().zip(edges) {
            assert_eq!(drawn, tile.cable_at(side).map_or(b' ', |cable| b"#o"[cable as usize]));
        }
    }
}

#[test]
fn all_four_endpoints_show_even_on_one_port() {
    let mut board = Board::empty(3, 3).unwrap();
    for cell in [Cell::new(1, 1), Cell::new(2, 2), Cell::new(3, 3)] {
        for &side in Side::ALL {
            for index in 0..4 {
                let at = Endpoint::new(cell, side);
                board.set_endpoint(Cable::ALL[index / 2], End::ALL[index % 2], at).unwrap();
            }
            for (style, ink) in [TextStyle::Box, TextStyle::Pixel]
                .into_iter()
                .flat_map(|style| [(style, Ink::Plain), (style, Ink::Ansi)])
            {
                let text = CableText::new(&board).with_style(style).with_ink(ink).to_string();
                let marks = text.chars().filter(|&mark| "▲►▼◄△▷▽◁".contains(mark));
                assert_eq!(marks.count(), 4 + 4, "on the board and in the key:\n{text}");
            }
        }
    }
}

/// The cells of the SVG's cables of this class.
fn cells_with(svg: CableSvg<'_>, class: &str) -> HashSet<Cell> {
    let text = svg.to_string();
    let document = roxmltree::Document::parse(&text).unwrap();
    let cables = document.descendants().filter(|node| node.attribute("class") == Some(class));
    let cell = |cable: roxmltree::Node<'_, '_>| {
        let tile = cable.ancestors().nth(2).unwrap();
        let [row, col] =
            ["data-row", "data-col"].map(|name| tile.attribute(name).unwrap().parse().unwrap());
        Cell::new(row, col)
    };
    cables.map(cell).collect()
}

#[test]
fn svg_lights_the_reachable_cells_or_the_routing() {
    let level = Settings::new(12, 12).unwrap().generate();
    let routing = level.routing().unwrap().unwrap();
    for &cable in Cable::ALL {
        let class = format!("cable-{cable} lit");
        let board = CableSvg::new(routing.solved()).with_theming(Theming::Css);
        assert_eq!(cells_with(board, &class), routing.solved().reachable(cable).cells().collect());
        assert_eq!(
            cells_with(CableSvg::of_routing(&routing), &class),
            routing.path(cable).iter().copied().collect()
        );
    }
}

#[test]
fn only_a_page_s_svg_leans_on_css() {
    let board = sampler();
    let [alone, themed] = [Theming::Standalone, Theming::Css]
        .map(|theming| CableSvg::new(&board).with_theming(theming).to_string());
    assert!(!alone.contains("var(") && !alone.contains("<style"));
    assert!(!themed.contains("=\"#") && themed.contains("var(--cable-blue-lit,"));
}

#[test]
fn the_wording_in_both_languages() {
    let level = Settings::new(5, 5).unwrap().with_seed(4).generate();
    let routings = Board::demo().routings().unwrap();
    let routing = routings.first().unwrap();
    let lines = Language::ALL.iter().flat_map(|&language| {
        let words = CableWords::new(language);
        [
            words.title(&level),
            words.piece(Piece::RedT),
            words.tile(
                Cell::new(2, 3),
                Tile::new(Piece::RbCorners, Rotation::Quarter),
                [true, false],
            ),
            words.endpoint(Cable::Blue, End::Exit, Board::demo().endpoint(Cable::Blue, End::Exit)),
            words.connection(Cable::Red, false).into(),
            words.hint(routing.turns()[0]),
            words.routings(&routings).into(),
            words.measure(routing.measure()),
            words.solved().into(),
        ]
    });
    insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}
