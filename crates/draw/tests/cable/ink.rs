use std::collections::HashSet;

use asobi_draw::cable::CableInkSvg;
use cable_core::{Board, Cable, Cell, Piece, Point, Settings};
use roxmltree::{Document, Node};

use crate::sampler;

/// A path's width in cells, after the scaling that it and its group have.
fn width(path: Node<'_, '_>) -> Option<f64> {
    let scale = |node: Node<'_, '_>| {
        node.attribute("transform")?.split_once("scale(")?.1.strip_suffix(')')?.parse::<f64>().ok()
    };
    let own: f64 = path.attribute("stroke-width")?.parse().ok()?;
    Some(own * path.ancestors().filter_map(scale).product::<f64>())
}

#[test]
fn a_printer_can_take_the_puzzle_and_the_answer() {
    let level = Settings::new(6, 9).unwrap().generate();
    let (routing, sampler) = (level.routing().unwrap().unwrap(), sampler());
    let mut frames = Vec::new();
    for (picture, thinnest) in [
        (CableInkSvg::new(&level), 0.04),
        (CableInkSvg::of_routing(&routing), 0.06),
        (CableInkSvg::new(&sampler), 0.04),
    ] {
        let text = picture.to_string();
        assert!(!text.contains("opacity") && !text.contains("<text"));
        let colours: HashSet<_> = text.split('#').skip(1).map(|rest| &rest[..4]).collect();
        assert_eq!(colours, HashSet::from(["000\"", "aaa\"", "fff\""]));
        let document = Document::parse(&text).unwrap();
        let least = document.descendants().filter_map(width).reduce(f64::min).unwrap();
        assert!((thinnest..thinnest + 0.001).contains(&least), "{least}");
        frames.push(document.root_element().attribute("viewBox").unwrap().to_owned());
    }
    assert_eq!(frames[0], frames[1]);
}

#[test]
fn every_piece_looks_different_and_no_rotation_shows() {
    let text = CableInkSvg::new(&sampler()).to_string();
    let pieces: Vec<_> = text.lines().filter_map(|line| line.split_once("scale(0.36)")).collect();
    assert_eq!(pieces.len(), 4 * Piece::ALL.len());
    let looks: HashSet<_> = pieces.iter().map(|(_, drawn)| drawn).collect();
    assert_eq!(looks.len(), Piece::ALL.len());
}

/// The cells whose middles the cable's line bends round.
fn drawn_route(text: &str, board: &Board, cable: Cable) -> Vec<Cell> {
    let (document, class) = (Document::parse(text).unwrap(), format!("cable-{cable}"));
    let line = document.descendants().find(|node| node.attribute("class") == Some(&class));
    let cell = |curve: &str| {
        let numbers: Vec<f64> = curve.split(' ').map(|number| number.parse().unwrap()).collect();
        board.cell_at(Point::new(numbers[0], numbers[1])).unwrap()
    };
    line.unwrap().attribute("d").unwrap().split('Q').skip(1).map(cell).collect()
}

#[test]
fn the_answer_draws_each_cable_along_its_route() {
    let level = Settings::new(7, 5).unwrap().generate();
    let routing = level.routing().unwrap().unwrap();
    let text = CableInkSvg::of_routing(&routing).to_string();
    for &cable in Cable::ALL {
        assert_eq!(drawn_route(&text, &level, cable), routing.path(cable));
    }
}
