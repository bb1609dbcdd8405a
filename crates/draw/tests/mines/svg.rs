use std::collections::BTreeSet;

use asobi_draw::Theming;
use asobi_draw::mines::{Material, MinesSvg, Pieces};
use jirai_core::{Cell, Game, Grid, Move};
use roxmltree::Document;

use crate::{lost_game, position};

fn attributes(svg: &str, name: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    document.descendants().filter_map(|node| node.attribute(name).map(str::to_owned)).collect()
}

#[test]
fn every_look_is_whole_and_shares_no_id_with_another() {
    let mut all_ids = BTreeSet::new();
    for game in [Grid::Square, Grid::Hex].map(lost_game) {
        let looks = Material::ALL.iter().flat_map(|m| Pieces::ALL.iter().map(move |p| (*m, *p)));
        for (material, pieces) in looks {
            let svg =
                MinesSvg::new(game.view()).with_material(material).with_pieces(pieces).to_string();
            let ids = attributes(&svg, "id");
            let links = attributes(&svg, "href");
            assert_eq!(links.len(), svg.matches(" xlink:href=").count());
            assert!(
                !links.is_empty() && links.iter().all(|link| ids.contains(&link[1..].to_owned()))
            );
            let cells = game.view().board().cells().map(|cell| cell.to_string());
            assert!(cells.eq(attributes(&svg, "data-cell")));
            assert!(ids.into_iter().all(|id| all_ids.insert(id)));
        }
    }
}

#[test]
fn only_a_page_gets_custom_properties() {
    let game = lost_game(Grid::Wrap);
    let svg = |theming| MinesSvg::new(game.view()).with_theming(theming).to_string();
    assert!(!svg(Theming::Standalone).contains("var("));
    assert!(svg(Theming::Css).contains("var(--jirai-tile,#"));
}

#[test]
fn redrawing_the_changed_cells_gives_the_new_picture() {
    let mut game = Game::from_layout("...*./...*./*....".parse().unwrap());
    for next in [Move::Mark(Cell::new(4)), Move::Reveal(Cell::new(0)), Move::Reveal(Cell::new(8))] {
        let before = game.clone();
        let change = game.play(next).unwrap();
        let (old, new) = (MinesSvg::new(before.view()), MinesSvg::new(game.view()));
        let patched = change.cells().iter().fold(old.to_string(), |svg, &cell| {
            svg.replace(&old.cell(cell).to_string(), &new.cell(cell).to_string())
        });
        assert_eq!(patched, new.to_string());
    }
}

#[test]
fn a_running_game_looks_the_same_whatever_lies_hidden() {
    let svg = |layout: &str| {
        let game = Game::from_layout(layout.parse().unwrap());
        MinesSvg::new(game.after(Move::Reveal(Cell::new(0))).unwrap().view()).to_string()
    };
    assert_eq!(svg("..**..."), svg("..*...*"));
}

#[test]
fn a_hint_and_odds_are_laid_over_the_cells() {
    let position = position("#F#/121/000", 2);
    let (hint, odds) = (position.hint().unwrap().unwrap(), position.odds().unwrap());
    let svg = MinesSvg::new(&position).with_hint(&hint).with_odds(&odds).to_string();
    let document = Document::parse(&svg).unwrap();
    let numbers = document.descendants().filter(|node| node.has_tag_name("text"));
    assert!(numbers.filter_map(|node| node.text()).eq(["100", "0", "100"]));
    assert_ne!(svg, MinesSvg::new(&position).with_odds(&odds).to_string());
}

#[test]
fn a_hex_board_is_drawn_so() {
    let svg = MinesSvg::new(lost_game(Grid::Hex).view()).to_string();
    insta::assert_snapshot!(svg.replace("><", ">\n<"));
}
