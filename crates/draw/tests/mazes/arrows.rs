use asobi_draw::Ink;
use asobi_draw::mazes::{ArrowSvg, ArrowText, BoardStyle, Look, MixedSvg};
use meikyuu_core::{ArrowGame, ArrowId, ArrowMove, ArrowPuzzle, MixedGame};
use roxmltree::{Document, Node};

use crate::path::{Stroke, strokes};
use crate::{arrows, mixed, parts, path_data};

#[test]
fn each_arrow_is_a_group_over_its_own_cells() {
    let puzzle = arrows("heart:15:6:77:2");
    let palette = ["red", "green", "blue"];
    let look = Look::new().with_palette(palette.map(|colour| colour.parse().unwrap()));
    let text = ArrowSvg::new(&puzzle).with_look(look).to_string();
    assert_eq!(strokes(&path_data(&text, "dots")).len(), puzzle.picture().count());
    let svg = Document::parse(&text).unwrap();
    let groups = parts(&svg, "arrow");
    assert_eq!(groups.len(), puzzle.arrows().len());
    for (group, arrow) in groups.iter().zip(puzzle.arrows()) {
        let data =
            ["data-id", "data-dir", "data-locked"].map(|name| group.attribute(name).unwrap());
        let (id, direction, locked) = (arrow.id(), arrow.direction().number(), arrow.is_locked());
        assert_eq!(data.join(" "), format!("{id} {direction} {locked}"));
        assert_eq!(group.attribute("stroke") == Some(palette[id.index() % 3]), !locked);

        let shaft = group.first_child().unwrap();
        assert_eq!(shaft.has_attribute("stroke-dasharray"), locked);
        let points = strokes(shaft.attribute("d").unwrap()).into_iter().flat_map(Stroke::points);
        let mut cells: Vec<_> = points.filter_map(|point| puzzle.cell_at(point)).collect();
        cells.dedup();
        assert!(cells.into_iter().eq(arrow.cells()));
    }
    assert_eq!(parts(&svg, "padlock").len(), 2);
}

#[test]
fn a_game_hides_or_fades_what_is_gone_and_marks_its_hint() {
    let mut game = ArrowGame::new(arrows("square:9x9:5:123:2"));
    let gone = game.hint().unwrap();
    game.play(ArrowMove::Tap(gone)).unwrap();
    game.play(ArrowMove::Unlock).unwrap();
    let marked = |svg: ArrowSvg<'_>, flag: &str| -> Vec<String> {
        let svg = svg.to_string();
        let svg = Document::parse(&svg).unwrap();
        let groups = parts(&svg, "arrow").into_iter();
        let flagged = groups.filter(|group| group.attribute(flag) == Some("true"));
        flagged.map(|group| group.attribute("data-id").unwrap().to_owned()).collect()
    };
    let svg = || ArrowSvg::of_game(&game);
    assert!(!svg().to_string().contains(&format!("data-id=\"{gone}\"")));
    assert!(marked(svg(), "data-locked").is_empty() && marked(svg(), "data-hint").is_empty());
    assert_eq!(marked(svg().with_gone(true), "data-gone"), [gone.to_string()]);
    assert_eq!(marked(svg().with_hint(true), "data-hint"), [game.hint().unwrap().to_string()]);

    let heads = ArrowText::of_game(&game).to_string().matches(['▲', '►', '▼', '◄']).count();
    assert_eq!(heads as u32, game.arrows_left());
}

#[test]
fn an_answer_numbers_each_arrow_with_its_round() {
    let puzzle = arrows("ring:13:4:5");
    let svg = ArrowSvg::new(&puzzle).with_solution(true).to_string();
    let svg = Document::parse(&svg).unwrap();
    let badges = parts(&svg, "round");
    assert_eq!(badges.len(), puzzle.rounds().into_iter().flatten().count());
    assert_eq!(badges.len(), puzzle.arrows().len());
    for (number, round) in (1..).zip(puzzle.rounds()) {
        for id in round {
            assert_eq!(
                badges[id.index()].last_child().unwrap().text(),
                Some(&*format!("{number}"))
            );
        }
    }
}

#[test]
fn ink_is_solid_and_its_answer_is_an_order_of_taps() {
    let puzzle = ArrowPuzzle::new(&"packed1:square:30x30:easy:1:2".parse().unwrap()).unwrap();
    let (mut game, ink) = (ArrowGame::new(puzzle.clone()), Look::new().with_board(BoardStyle::Ink));
    let blank = ArrowSvg::new(&puzzle).with_look(ink.clone());
    let (answer, blank) = (blank.clone().with_solution(true).to_string(), blank.to_string());
    assert_eq!(parts(&Document::parse(&blank).unwrap(), "ring").len(), puzzle.arrows().len());
    assert!(!blank.contains("<text") && blank.matches("meikyuu-padlock").count() == 2);

    let svg = Document::parse(&answer).unwrap();
    let number = |ring: Node<'_, '_>| ring.last_child()?.text()?.parse::<usize>().ok();
    let mut turns: Vec<_> = parts(&svg, "ring").into_iter().map(number).zip(0..).collect();
    turns.sort_unstable();
    assert!(turns.iter().map(|turn| turn.0).eq((1..=puzzle.arrows().len()).map(Some)));
    game.play(ArrowMove::Unlock).unwrap();
    for (_, id) in turns {
        game.play(ArrowMove::Tap(ArrowId::new(id))).unwrap();
    }
    assert_eq!((game.arrows_left(), game.mistakes()), (0, 0));

    game.play(ArrowMove::Undo).unwrap();
    let played = ArrowSvg::of_game(&game).with_look(ink).with_gone(true).with_hint(true);
    assert!([blank, answer, played.to_string()].iter().all(|svg| !svg.contains("opacity")));
}

#[test]
fn colour_adds_only_escape_codes_and_ends_with_each_line() {
    let puzzle = arrows("star:15:5:2:1");
    let coloured = ArrowText::new(&puzzle).with_ink(Ink::Ansi).to_string();
    assert!(coloured.lines().all(|line| line.is_empty() || line.ends_with("\x1b[0m")));
    let mut pieces = coloured.split('\x1b');
    let start = pieces.next().unwrap().to_owned();
    let bare = pieces.fold(start, |text, piece| text + piece.split_once('m').unwrap().1);
    assert_eq!(bare, ArrowText::new(&puzzle).to_string());
}

#[test]
fn a_solved_mixed_game_has_a_line_and_no_arrows() {
    let mut game = MixedGame::new(mixed());
    assert!(MixedSvg::of_game(&game).to_string().contains("meikyuu-padlock"));
    game.solve();
    let svg = MixedSvg::of_game(&game).to_string();
    assert!(svg.contains("meikyuu-line") && !svg.contains("data-id"));
}
