use asobi_draw::Theming;
use asobi_draw::mazes::{ArrowSvg, BoardStyle, Look, MazeSvg, MixedSvg, Trail};
use roxmltree::Document;

use crate::{arrows, maze, mixed, parts};

const HOSTILE: &str = r#"x"/><script>alert(1)</script><a b='&"#;

/// The contrast ratio of WCAG 2, for two colours written `#rrggbb`.
fn contrast(a: &str, b: &str) -> f64 {
    let luminance = |colour: &str| {
        let channel =
            |at: usize| f64::from(u8::from_str_radix(&colour[at..at + 2], 16).unwrap()) / 255.0;
        let linear = |at| ((channel(at) + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

#[test]
fn every_named_look_stands_out_from_its_floor() {
    let (maze, puzzle) = (maze("square:6x6:prim:keys-1:1"), arrows("square:6x6:2:1:1"));
    for board in BoardStyle::ALL {
        for trail in Trail::ALL {
            let look = Look::new().with_board(board.clone()).with_trail(trail.clone());
            let text = MazeSvg::new(&maze).with_look(look.clone()).to_string();
            let svg = Document::parse(&text).unwrap();
            let floor = parts(&svg, "floor")[0].attribute("fill").unwrap();
            assert!(contrast(look.wall_colour(), floor) > 7.0, "{board}");
            assert!(contrast(look.trail_colour(), floor) > 3.0, "{board} {trail}");

            let text = ArrowSvg::new(&puzzle).with_look(look).to_string();
            let svg = Document::parse(&text).unwrap();
            let drawn = parts(&svg, "arrow");
            assert_eq!(drawn.len(), puzzle.arrows().len());
            for arrow in drawn {
                let colour = arrow.attribute("stroke").unwrap();
                assert!(contrast(colour, floor) > 3.0, "{board} {colour}");
            }
        }
    }
}

#[test]
fn a_custom_board_gets_walls_and_a_trail_that_show() {
    for board in ["#101030", "#ffffe0"] {
        let look = Look::new().with_board(board.parse().unwrap());
        assert_eq!(look.board_colour(), board);
        assert!(contrast(look.wall_colour(), board) > 7.0);
        assert!(contrast(look.trail_colour(), board) > 3.0);
    }
}

#[test]
fn only_a_themed_picture_leans_on_css() {
    let puzzle = mixed();
    let standalone = MixedSvg::new(&puzzle).with_solution(true).to_string();
    assert!(["var(", "<style", "style=", " id="].iter().all(|css| !standalone.contains(css)));
    let themed = MixedSvg::new(&puzzle).with_solution(true).with_theming(Theming::Css).to_string();
    let svg = Document::parse(&themed).unwrap();
    let paints =
        svg.descendants().flat_map(|node| [node.attribute("fill"), node.attribute("stroke")]);
    let paints: Vec<_> = paints.flatten().filter(|&paint| paint != "none").collect();
    assert!(paints.len() > 5 && paints.iter().all(|paint| paint.starts_with("var(--meikyuu-")));
}

#[test]
fn hostile_text_is_no_colour_and_stays_text_in_a_label() {
    assert!(HOSTILE.parse::<BoardStyle>().is_err() && HOSTILE.parse::<Trail>().is_err());
    let puzzle = mixed();
    for svg in [
        MazeSvg::new(puzzle.maze()).with_label(HOSTILE).to_string(),
        ArrowSvg::new(puzzle.arrows()).with_label(HOSTILE).to_string(),
        MixedSvg::new(&puzzle).with_label(HOSTILE).to_string(),
    ] {
        let svg = Document::parse(&svg).unwrap();
        assert_eq!(svg.root_element().attribute("aria-label"), Some(HOSTILE));
        assert!(!svg.descendants().any(|node| node.has_tag_name("script")));
    }
}

#[test]
fn widths_are_kept_drawable() {
    let maze = maze("square:3x3:prim:to-goal:1");
    for (asked, drawn) in [(0.2, "0.2"), (-1.0, "0.01"), (f64::INFINITY, "0.9"), (f64::NAN, "0.12")]
    {
        let svg = MazeSvg::new(&maze).with_look(Look::new().with_wall_width(asked)).to_string();
        let svg = Document::parse(&svg).unwrap();
        assert_eq!(parts(&svg, "walls")[0].attribute("stroke-width"), Some(drawn));
    }
}

#[test]
fn the_floor_of_a_mask_differs_from_its_holes() {
    let is_tinted = |recipe: &str| {
        let svg = MazeSvg::new(&maze(recipe)).to_string();
        !svg.contains(r##"class="meikyuu-floor" fill="#ffffff""##)
    };
    assert!(is_tinted("square:4x3:prim:to-goal:v1:mask-afcf:1"));
    assert!(!is_tinted("square:4x3:prim:to-goal:1"));
}
