use asobi_draw::cable::CableSvg;
use asobi_draw::mazes::{ArrowSvg, BoardStyle, Look, MazeSvg};
use asobi_draw::mines::MinesSvg;
use asobi_draw::pages::Card;
use asobi_print::{PrintError, pdf, png};
use resvg::tiny_skia::Pixmap;

use crate::puzzles::Puzzles;
use crate::tools::{Pdf, has, run};

const SIDE: u32 = 400;

fn pictures() -> [String; 4] {
    let Puzzles { mazes, arrows, mines, cables, .. } = &Puzzles::new();
    [
        MazeSvg::new(&mazes[1])
            .with_look(Look::new().with_board(BoardStyle::Wood))
            .with_solution(true)
            .to_string(),
        ArrowSvg::new(&arrows[1]).with_solution(true).to_string(),
        MinesSvg::new(mines[0].layout()).to_string(),
        CableSvg::of_routing(&cables[0]).to_string(),
    ]
}

/// The share of our pixels, laid on white, that are far from those of a screenshot from `left` on.
fn difference(ours: &Pixmap, theirs: &Pixmap, left: u32) -> f64 {
    let far = |(pixel, at): &(&resvg::tiny_skia::PremultipliedColorU8, u32)| {
        let other = theirs.pixel(left + at % SIDE, at / SIDE).unwrap();
        let pairs = [
            (pixel.red(), other.red()),
            (pixel.green(), other.green()),
            (pixel.blue(), other.blue()),
        ];
        pairs.into_iter().any(|(one, other)| (one + (255 - pixel.alpha())).abs_diff(other) > 64)
    };
    ours.pixels().iter().zip(0..).filter(far).count() as f64 / ours.pixels().len() as f64
}

#[test]
fn a_png_matches_its_svg_in_chromium() {
    if !has("chromium") {
        return;
    }
    let (folder, pictures) = (tempfile::tempdir().unwrap(), pictures());
    let ours =
        pictures.each_ref().map(|svg| Pixmap::decode_png(&png(svg, Some(SIDE)).unwrap()).unwrap());
    let mut page =
        "<!doctype html><body style='margin:0;display:flex;align-items:start'>".to_owned();
    for (index, svg) in pictures.iter().enumerate() {
        std::fs::write(folder.path().join(format!("{index}.svg")), svg).unwrap();
        page += &format!("<img src={index}.svg width={SIDE}>");
    }
    std::fs::write(folder.path().join("page.html"), page).unwrap();
    // Chromium will not start as root with its sandbox.
    let is_root = cfg!(unix) && run(folder.path(), "id -u") == b"0\n";
    let sandbox = if is_root { "--no-sandbox" } else { "" };
    let quiet =
        "--disable-gpu --no-first-run --disable-background-networking --disable-component-update";
    let shot = "--window-size=1600,700 --screenshot=page.png --user-data-dir=profile page.html";
    run(folder.path(), &format!("chromium --headless {sandbox} {quiet} {shot}"));
    let theirs = Pixmap::load_png(folder.path().join("page.png")).unwrap();
    for (ours, index) in ours.iter().zip(0..) {
        // Digits differ with the font.
        let [own, next] =
            [index, (index + 1) % 4].map(|index| difference(ours, &theirs, index * SIDE));
        assert!(own < 0.015 && next > 0.1, "picture {index}: {own}, {next}");
    }
}

#[test]
fn a_png_has_the_width_asked_for_within_the_limit() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>"#;
    let size = |width| {
        png(svg, width)
            .map(|file| Pixmap::decode_png(&file).map(|png| (png.width(), png.height())).unwrap())
    };
    assert_eq!([size(None), size(Some(90))], [Ok((60, 40)), Ok((90, 60))]);
    let refused = size(Some(12_000));
    assert!(matches!(refused, Err(PrintError::TooManyPixels { width: 12_000, height: 8000, .. })));
}

#[test]
fn a_pdf_is_one_page_of_vectors() {
    if !has("pdfimages") {
        return;
    }
    for svg in pictures() {
        let file = Pdf::new(&pdf(&svg).unwrap());
        assert_eq!(file.info("Pages"), "1");
        assert_eq!(file.ask("pdfimages -list a.pdf").lines().count(), 2);
        assert!(file.ask("pdftocairo -svg a.pdf -").matches("<path").count() > 5);
    }
}

#[test]
fn a_picture_of_any_puzzle_fits_a_page() {
    let tall = meikyuu_core::Maze::new(&"square:5x40:prim:to-goal:1".parse().unwrap()).unwrap();
    let card = Card::new(&tall, &MazeSvg::new(&tall).to_string()).to_string();
    let wide: jirai_core::Position = vec!["#".repeat(40); 3].join("/").parse().unwrap();
    let mines = MinesSvg::new(&wide).to_string();
    for svg in [card, mines] {
        let document = roxmltree::Document::parse(&svg).unwrap();
        let number =
            |name| document.root_element().attribute(name).unwrap().parse::<u32>().unwrap();
        let (width, height) = (number("width"), number("height"));
        assert!(
            width <= 680 && height <= 907 && (width == 680 || height == 907),
            "{width}x{height}"
        );
        assert!(number("data-pixels") > 2 * width);
    }
}
