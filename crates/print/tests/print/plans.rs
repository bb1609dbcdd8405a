//! Books from plans whose files are in memory.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use asobi_print::{Files, MadeBook, Plan, PlanError, Stage, Workshop};
use serde_json::Value;

use crate::puzzles::png;
use crate::tools::{Pdf, has};

const SQUARE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7H1z"/></svg>"#;
const TOWER: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 19"><path d="M1 1h7v17H1z"/></svg>"#;

fn make(plan: &str, workshop: &dyn Workshop) -> Result<MadeBook, PlanError> {
    Plan::read(plan.as_bytes(), None)?.with_seed(1).make(workshop)
}

fn data(edition: &MadeBook) -> Vec<Value> {
    edition.manifest().map(|listing| listing.data).collect()
}

fn captions(edition: &MadeBook) -> Vec<&str> {
    edition.manifest().map(|listing| listing.caption).collect()
}

/// Counts the puzzles that are made for the book.
struct Counting(Files, AtomicUsize);

impl Workshop for Counting {
    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.0.read(path)
    }

    fn list(&self, folder: &str) -> Option<Vec<String>> {
        self.0.list(folder)
    }

    fn run(&self, stage: Stage, jobs: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
        self.1.fetch_add(if stage == Stage::Puzzles { jobs } else { 0 }, Ordering::Relaxed);
        (0..jobs).all(work);
    }
}

#[test]
fn what_is_wrong_is_told_with_its_place_before_any_puzzle_is_made() {
    let files = Files::new()
        .with("class.csv", "Name,Size,Picture\nJo,5,a.svg\n\n海,big,b.svg\nAl,,a.svg")
        .with("ragged.csv", "Name,Age\nJo,7\nAl, Jr,8")
        .with("a.svg", SQUARE)
        .with("empty/notes.txt", "");
    let table = |keys: &str| format!("sections:\n- puzzle: maze\n  table: class.csv\n  {keys}");
    let beside = |keys: &str| format!("{keys}\nsections: [{{puzzle: maze}}]");
    let page = |keys: &str| format!("sections:\n- {{puzzle: maze}}\n- {{{keys}}}");
    let plans = [
        beside("title: Rainy Day Mazes #2"),
        beside("subtitle: #1 in mazes"),
        beside("cover:\n  colour: #abcdef"),
        beside("words:\n  contents: Part\n    one #2"),
        "sections:\n- puzzle: maze\n  caption:\n  - Fine\n  - Maze #2 of 9".to_owned(),
        beside("words: {content: Index}"),
        beside("words: {contents: 目次}"),
        beside("cover: {picture: front.png}"),
        beside("cover: {colour: currentcolor}"),
        beside("picture: class.csv"),
        beside("exclude: [class.csv]"),
        beside("printer: ingram"),
        beside("printer: kdp\ntrim: 12x12"),
        beside("files: {a.png: 'data:;base64,?'}"),
        table("text: '{First name}'"),
        table("text: {Name}"),
        table("text: '{Name}'"),
        table("caption: 'For {Name}'"),
        table("size: '{Size}'"),
        table("mask: '{Picture}'"),
        table("count: 2"),
        "sections: [{puzzle: maze, table: ragged.csv}]".to_owned(),
        "sections: [{puzzle: maze, mask: empty}]".to_owned(),
        "sections: [{puzzle: maze, mask: animals/}]".to_owned(),
        page("page: index"),
        page("page: text, picture: bee.svg"),
        page(&format!("page: text, text: {}", "WWWW ".repeat(790))),
        page("puzzle: mines, count: 40, size: 32x32, difficulty: expert"),
        page("puzzle: mines, count: 40, size: 8..30, per-page: 1"),
        format!("answers-per-page: 24\n{}", page("puzzle: mines, count: 40")),
    ];
    let workshop = Counting(files, AtomicUsize::new(0));
    let told = plans.map(|plan| format!("{}\n", make(&plan, &workshop).unwrap_err())).concat();
    insta::assert_snapshot!(told);
    assert_eq!(workshop.1.into_inner(), 0);
}

#[test]
fn a_comment_that_takes_nothing_from_a_text_is_no_error() {
    for line in [
        "title: 'Mazes #2' #3",
        "title: Mazes # 2nd try",
        "title: Mazes#2",
        "pages: 24 #28",
        "title: |\n  Mazes #2",
        "author: #to do",
    ] {
        let plan = format!("{line}\nsections: [{{puzzle: maze}}]");
        assert!(Plan::read(plan.as_bytes(), None).is_ok(), "{line}");
    }
}

#[test]
fn a_table_reads_as_spreadsheets_save_it() {
    let plan =
        "sections: [{puzzle: maze, table: t.csv, size: '{size}', caption: '{{{First name}}}'}]";
    let utf16 =
        "\u{feff}First name\tSize\r\nZoë\t4\r\n\"Al, \"\"{Size}\"\" <b>\"\t5\r\n".encode_utf16();
    let tables = [
        Vec::from("First name,Size\nZoë,4\n\"Al, \"\"{Size}\"\" <b>\",5"),
        Vec::from(
            "\u{feff}First name ; Size;;\r\n Zoë ;4;;\r\n;;;\r\n\"Al, \"\"{Size}\"\" <b>\";5;;\r\n;;;\r\n",
        ),
        Vec::from("sep=|\r\nSize|FIRST NAME\r\n4|Zoë\r\n5|Al, \"{Size}\" <b>\r\n\r\n"),
        Vec::from("Class 2, by size\n\nFirst name;Size\nZoë;4\nAl, \"{Size}\" <b>;5"),
        Vec::from("Table 1,\r\nFirst name,Size\r\nZoë,4\r\n\"Al, \"\"{Size}\"\" <b>\",5\r\n,\r\n"),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ];
    for table in tables {
        let edition = make(plan, &Files::new().with("t.csv", table)).unwrap();
        assert_eq!(captions(&edition), ["{Zoë}", r#"{Al, "{Size}" <b>}"#]);
        assert_eq!(Vec::from_iter(data(&edition).iter().map(|it| it["cells"].clone())), [16, 25]);
    }
    let titled = Files::new().with("t.csv", "Class 2\n\nFirst name,Size\nJo,\n");
    assert!(make(plan, &titled).unwrap_err().to_string().contains("row 4 has nothing"));
    let list = Files::new().with("t.csv", "Our class\nName\nLee, Ann\n");
    assert_eq!(
        captions(
            &make("sections: [{puzzle: maze, table: t.csv, caption: '{Name}'}]", &list).unwrap()
        ),
        ["Lee, Ann"]
    );
}

#[test]
fn a_folder_gives_each_picture_by_name_whatever_the_pages() {
    let files = Files::new()
        .with("a/10.svg", SQUARE)
        .with("a/9.SVG", TOWER)
        .with("a/.hidden.svg", "")
        .with("a/Thumbs.db", "");
    let plan = "pages: 24\nsections: [{puzzle: maze, mask: a/, size: 4, caption: [one, two]}, {puzzle: cable, size: 4}]";
    let edition = make(plan, &files).unwrap();
    let cells = Vec::from_iter(data(&edition).iter().filter_map(|it| it["cells"].as_u64()));
    assert!(cells.len() == 2 && cells[0] > cells[1], "{cells:?}");
    assert_eq!((edition.layout().pages(), &captions(&edition)[..3]), (24, &["one", "two", ""][..]));
}

#[test]
fn a_plan_may_hold_its_files() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let (picture, keys) =
        (png(8, 8), "picture: p.png\nsections: [{puzzle: maze, mask: a, size: 4}]");
    let held = format!(
        "{keys}\nfiles:\n  a/b.svg: '{SQUARE}'\n  p.png: data:image/png;base64,{}",
        BASE64_STANDARD.encode(&picture)
    );
    let books = [
        make(&held, &Files::new()),
        make(keys, &Files::new().with("a/b.svg", SQUARE).with("p.png", picture)),
    ];
    let [inside, beside] =
        books.map(|it| it.map(|it| it.layout().pdf(it.fonts())).unwrap().unwrap());
    assert!(inside == beside);
}

#[test]
fn a_second_volume_has_no_puzzle_of_the_first() {
    let plan = "sections:
        - {puzzle: maze, size: 3x2, count: 6}
        - {puzzle: arrows, size: 4}
        - {puzzle: mixed}
        - {puzzle: mines, size: 5}
        - {puzzle: cable, size: 4}";
    let first = make(plan, &Files::new()).unwrap();
    let lines = Vec::from_iter(first.manifest().map(|it| serde_json::to_string(&it).unwrap()));
    // Small mazes come again under other seeds too.
    let look = |it: &Value| {
        format!(
            "{}{}{}{}{}{}{}",
            it["passages"],
            it["start"],
            it["goal"],
            it["arrows"],
            it["maze"],
            it["position"],
            it["cells"]
        )
    };
    for manifest in [lines.join("\r\n"), format!("[{}]", lines.join(",\n"))] {
        let files = Files::new().with("1.json", manifest);
        let second = make(&format!("exclude: 1.json\n{plan}"), &files).unwrap();
        assert_eq!(
            HashSet::<String>::from_iter([data(&first), data(&second)].concat().iter().map(look))
                .len(),
            20
        );
        let listed = format!(
            "exclude: 1.json\nsections: [{{puzzle: maze, recipes: {}}}]",
            data(&first)[0]["recipe"]
        );
        assert!(
            make(&listed, &files).unwrap_err().to_string().contains("is in a book of `exclude`")
        );
    }
}

#[test]
fn easy_mines_take_one_clue_at_a_time_and_keep_their_seeds() {
    let edition = make(
        "sections: [{puzzle: mines, size: 6, difficulty: easy, seed: 1, count: 12}]",
        &Files::new(),
    )
    .unwrap();
    let mut kept = 0;
    for (made, seed) in data(&edition).iter().zip(1..) {
        let rows = Vec::from_iter(
            made["position"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()),
        );
        assert!(
            yields(rows.concat().into_bytes(), made["total"].as_u64().unwrap() as usize),
            "{made}"
        );
        kept += usize::from(made["settings"]["seed"] == seed);
    }
    assert!((1..12).contains(&kept), "{kept}");
}

/// Solves a 6×6 puzzle as a beginner does: `#` is unknown, `*` a mine and `.` safe.
fn yields(mut cells: Vec<u8>, total: usize) -> bool {
    let round = |at: usize| {
        (0..36_usize)
            .filter(move |to| (to / 6).abs_diff(at / 6).max((to % 6).abs_diff(at % 6)) == 1)
    };
    let clues = (0..36).filter(|&at| cells[at].is_ascii_digit());
    let mut counts =
        Vec::from_iter(clues.map(|at| (Vec::from_iter(round(at)), usize::from(cells[at] - b'0'))));
    counts.push(((0..36).collect(), total));
    for (area, mines) in counts.iter().cycle().take(36 * counts.len()) {
        let [found, unknown] =
            [b'*', b'#'].map(|sign| area.iter().filter(|&&at| cells[at] == sign).count());
        let sign = if found == *mines {
            b'.'
        } else if found + unknown == *mines {
            b'*'
        } else {
            b'#'
        };
        for &at in area {
            cells[at] = if cells[at] == b'#' { sign } else { cells[at] };
        }
    }
    !cells.contains(&b'#')
}

#[test]
fn what_is_not_as_asked_gets_a_warning() {
    let plan = "pages: 24\nsections: [{puzzle: maze, size: 20, count: 40}]";
    assert!(make(plan, &Files::new()).unwrap().warnings()[0].ends_with("of its 40 puzzles"));
    let plan = "printer: home\nsections: [{puzzle: maze, seed: 5}, {puzzle: maze, seed: 5}]";
    let warning =
        "sections[1]: seed 5 gives a puzzle that was printed before, so another takes its place";
    assert_eq!(make(plan, &Files::new()).unwrap().warnings(), [warning]);
}

#[test]
fn each_key_reaches_its_page() {
    if !has("pdftotext") {
        return;
    }
    let plan = "
        title: Tiere
        language: de
        paper: cream
        words: {contents: Übersicht}
        answers-per-page: 2
        cover: {back: Hinten, title: false}
        sections:
          - page: belongs-to
          - {page: text, title: Hallo, text: Guten Tag}
          - {puzzle: maze, size: 5, caption: [Eins, Zwei], rules: Zur Blume!}
          - {puzzle: maze, size: 5, table: t.csv, title: 'Für {Name}', rules: '{Name} sucht.'}
          - page: notes";
    let edition = make(plan, &Files::new().with("t.csv", "Name\nJo\nAl")).unwrap();
    let (layout, fonts) = (edition.layout(), edition.fonts());
    let [inside, cover] = [layout.pdf(fonts), layout.cover_pdf(fonts)]
        .map(|file| Pdf::new(&file.unwrap()).texts().join("\n"));
    insta::assert_snapshot!(inside);
    assert!(cover.contains("Hinten") && cover.matches("Tiere").count() == 1, "{cover}");
    assert_eq!(layout.spine_inches(), 12.0 * 0.0025);
}

#[test]
fn counts_are_fitted_to_any_even_number_of_pages() {
    let plan = "sections:
        - {puzzle: maze, size: 20x28, count: 10}
        - {puzzle: maze, size: 7x7, count: 20}
        - {puzzle: arrows, size: 4}";
    for pages in [10, 24, 26, 40] {
        let edition = make(&format!("pages: {pages}\n{plan}"), &Files::new()).unwrap();
        let count =
            |cells: u32| data(&edition).iter().filter(|it| it["cells"] == cells).count() as f64;
        let last = edition.layout().places().last().unwrap().answer_page;
        assert!(edition.layout().pages() == pages && last + 3 >= pages, "{pages} {last}");
        assert!(pages < 40 || (1.2..3.5).contains(&(count(49) / count(560))));
    }
    let many = format!("pages: 40\nsections:{}", "\n- {puzzle: maze, size: 6}".repeat(30));
    assert_eq!(make(&many, &Files::new()).unwrap().layout().pages(), 40);
}

#[test]
fn more_pages_take_no_puzzle_away() {
    let plan = "sections:
        - {puzzle: maze, count: 4, per-page: 1}
        - {puzzle: mines, count: 4}
        - {puzzle: cable, count: 2, per-page: 1}
        - {puzzle: arrows, count: 2, difficulty: easy}";
    let natural = make(plan, &Files::new()).unwrap().layout().pages();
    for pages in (natural..natural + 12).step_by(2) {
        let book = make(&format!("pages: {pages}\n{plan}"), &Files::new()).unwrap();
        let warnings = book.warnings();
        assert!(!warnings.iter().any(|it| it.contains("leaves room")), "{pages}: {warnings:?}");
        assert!(book.layout().pages() == pages && data(&book).len() >= 12);
    }
}

#[test]
fn the_picture_at_an_end_is_stored_once() {
    let teeth: String = (0..60).map(|at| format!("L{} {}", at * 3, 20 + at * 37 % 31)).collect();
    let saw = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 200 200"><path d="M0 180{teeth}V180"/></svg>"#
    );
    let files = Files::new().with("saw.svg", saw);
    let plan = "printer: home\nsections: [{puzzle: maze, size: 4..6, count: 6, start-picture: saw.svg, goal-picture: saw.svg}]";
    let edition = make(plan, &files).unwrap();
    let file = edition.layout().pdf(edition.fonts()).unwrap();
    let source = String::from_utf8_lossy(&file).replace("/Subtype /", "/Subtype/");
    assert_eq!(source.matches("/Subtype/Form").count(), 1);
}

#[test]
fn pictures_at_the_ends_of_a_figure_stand_above_and_below_it() {
    let recipe = |keys: &str| {
        let plan = format!("sections: [{{puzzle: maze, mask: a.svg, size: 6, {keys}}}]");
        data(&make(&plan, &Files::new().with("a.svg", SQUARE)).unwrap())[0]["recipe"].to_string()
    };
    assert_eq!(recipe("goal-picture: a.svg"), recipe("from: top"));
    assert_eq!(recipe("goal-picture: a.svg, to: right"), recipe("to: right"));
    assert_ne!(recipe(""), recipe("from: top"));
}

#[test]
fn a_figure_has_colour_on_the_cover_and_on_colour_paper() {
    if !has("pdftoppm") {
        return;
    }
    let coloured = |file: Vec<u8>| {
        let pixels = Pdf::new(&file).colours();
        pixels.iter().filter(|[red, green, blue]| red != green || green != blue).count() * 100
            / pixels.len()
    };
    let [white, colour] = ["white", "premium-colour"].map(|paper| {
        let plan = format!(
            "{{printer: home, paper: {paper}, cover: {{colour: '#eee', title: false}},
              sections: [{{puzzle: maze, mask: a.svg, size: 6}}]}}"
        );
        make(&plan, &Files::new().with("a.svg", SQUARE)).unwrap()
    });
    assert_eq!(coloured(white.layout().pdf(white.fonts()).unwrap()), 0);
    assert!(coloured(colour.layout().pdf(colour.fonts()).unwrap()) > 10);
    assert!(coloured(white.layout().cover_pdf(white.fonts()).unwrap()) > 5);
}
