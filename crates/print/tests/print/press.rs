//! The printer's rules, checked on the files as poppler reads them.

use asobi_draw::Language;
use asobi_draw::pages::{Paper, Sheet};
use asobi_print::{Book, Fonts, PrintError, Section, sheet_pdf};

use crate::puzzles::{Puzzles, mazes};
use crate::tools::{Pdf, has};

pub(crate) fn print(book: &Book<'_>) -> Pdf {
    Pdf::new(&book.lay_out().unwrap().pdf(&Fonts::new()).unwrap())
}

#[track_caller]
pub(crate) fn assert_margins(pdf: &Pdf, (first, last): (usize, usize), inner: f64, others: f64) {
    let margins = pdf.margins(first, last);
    assert_eq!(margins.len(), last - first + 1);
    for ([left, right, top, bottom], page) in margins.into_iter().zip(first..) {
        let (bound, outer) = if page % 2 == 1 { (left, right) } else { (right, left) };
        assert!(
            bound >= inner && outer.min(top).min(bottom) >= others,
            "page {page}: {bound} {outer} {top} {bottom}"
        );
    }
}

#[test]
fn every_kind_of_page_meets_the_rules_at_both_trims() {
    if !has("pdftoppm") {
        return;
    }
    let puzzles = Puzzles::new();
    for (trim, size) in [("6x9", "432 x 648 pts"), ("8.5x11", "612 x 792 pts (letter)")] {
        let book = puzzles.book("Harbour").with_trim(trim.parse().unwrap()).with_copyright("© Us");
        let layout = book.lay_out().unwrap();
        let bytes = layout.pdf(&Fonts::new()).unwrap();
        let (pdf, pages) = (Pdf::new(&bytes), layout.pages());
        assert_eq!(
            ["Pages", "Page size", "Encrypted"].map(|key| pdf.info(key)),
            [&pages.to_string(), size, "no"]
        );
        let fonts = pdf.ask("pdffonts a.pdf");
        assert_eq!(fonts.matches("yes yes yes").count(), fonts.lines().count() - 2, "{fonts}");
        assert_eq!(fonts.matches("AsobiSans").count(), 2);
        let source = String::from_utf8_lossy(&bytes);
        for banned in ["/Annots", "/Outlines", "/SMask", "/Transparency", "/Image"] {
            assert!(
                !source.replace("/ImageB", "").replace("/ImageC", "").contains(banned),
                "{banned}"
            );
        }
        assert_margins(&pdf, (1, pages), 0.375, 0.25);
        let least = |all: Vec<f64>| all.into_iter().reduce(f64::min).unwrap();
        let thinnest = least((1..=pages).flat_map(|page| pdf.strokes(page)).collect());
        assert!(thinnest >= 0.75, "{thinnest}");
        let smallest = least(pdf.text_sizes());
        assert!(smallest >= 7.0, "{smallest}");

        let texts = pdf.texts();
        assert!(texts[0].starts_with("Harbour") && texts[1] == "© Us");
        let answers = layout.places()[0].answer_page;
        assert!(
            texts[2].contains("Mazes Puzzles 1–3 4")
                && texts[2].contains(&format!("Answers {answers}"))
        );
        for (place, number) in layout.places().iter().zip(1..) {
            let (puzzle, answer) = (&texts[place.page - 1], &texts[place.answer_page - 1]);
            assert!(puzzle.contains(&format!("Answer on page {}", place.answer_page)), "{puzzle}");
            assert!(
                answer.contains(&format!("{number} Puzzle on page {}", place.page)),
                "{answer}"
            );
        }
    }
}

#[test]
fn the_inner_margin_grows_past_150_pages() {
    if !has("pdftoppm") {
        return;
    }
    let maze = mazes("8x8", 1);
    for trim in ["6x9", "8.5x11"] {
        let book =
            Book::new("B").with_trim(trim.parse().unwrap()).with_section(Section::new("M", &maze));
        let [thin, thick] = [150, 152].map(|pages| print(&book.clone().with_pages(pages)));
        assert_eq!([thin.info("Pages"), thick.info("Pages")], ["150", "152"]);
        assert_margins(&thin, (1, 7), 0.375, 0.25);
        assert_margins(&thick, (1, 7), 0.5, 0.25);
        assert!(thick.margins(7, 7)[0][0] > thin.margins(7, 7)[0][0]);
    }
}

#[test]
fn bleed_adds_paper_at_the_cut_edges_and_numbers_may_start_later() {
    if !has("pdftoppm") {
        return;
    }
    let maze = mazes("8x8", 1);
    let pdf = print(
        &Book::new("B").with_section(Section::new("M", &maze)).with_bleed(true).with_first_page(11),
    );
    assert_eq!(pdf.info("Page size"), "441 x 666 pts");
    assert_margins(&pdf, (1, 6), 0.375, 0.375 + 0.125);
    let boxes =
        pdf.ask("pdfinfo -box -f 1 -l 2 a.pdf").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        boxes.contains("1 TrimBox: 0.00 9.00 432.00 657.00")
            && boxes.contains("2 TrimBox: 9.00 9.00 441.00 657.00")
    );
    let puzzle = &pdf.texts()[3];
    assert!(puzzle.ends_with("Answer on page 15 14 B"), "{puzzle}");
}

#[test]
fn a_title_stays_text() {
    if !has("pdftotext") {
        return;
    }
    let (maze, title) = (mazes("8x8", 1), r#"<b>&amp; ) Tj (\ "é" Ж"#);
    let pdf = print(&Book::new(title).with_section(Section::new(title, &maze)));
    assert_eq!(pdf.info("Title"), title);
    assert!(pdf.texts()[..5].iter().all(|page| page.contains(title)), "{:?}", pdf.texts());
}

#[test]
fn japanese_needs_a_font_and_then_stays_text() {
    let puzzles = Puzzles::new();
    let book = Book::new("港の迷路 <1>").with_language(Language::Japanese);
    let layout = book.with_section(Section::new("迷路", &puzzles.cables)).lay_out().unwrap();
    assert!(matches!(layout.pdf(&Fonts::new()), Err(PrintError::MissingLetter { .. })));
    match layout.pdf(&Fonts::new().with_installed()) {
        Ok(bytes) if has("pdftotext") => {
            assert!(Pdf::new(&bytes).texts()[0].replace(' ', "").starts_with("港の迷路<1>"))
        }
        printed => assert!(std::env::var_os("ASOBI_ALL_TOOLS").is_none(), "{:?}", printed.err()),
    }
}

#[test]
fn a_sheet_has_the_pages_of_its_html() {
    assert_eq!(sheet_pdf(&Sheet::new(), &Fonts::new()), Err(PrintError::NoPuzzles));
    if !has("pdftotext") {
        return;
    }
    let puzzles = Puzzles::new();
    let sheet =
        puzzles.mines.iter().fold(Sheet::new(), Sheet::with_figure).with_figure(&puzzles.mazes[2]);
    let sheet = sheet.with_paper(Paper::Letter).with_per_page(3);
    let pdf = Pdf::new(&sheet_pdf(&sheet, &Fonts::new()).unwrap());
    assert_eq!(pdf.info("Page size"), "612 x 792 pts (letter)");
    let texts = pdf.texts();
    assert_eq!((texts.len(), sheet.to_string().matches("<section>").count()), (4, 4));
    assert!(
        texts[1].contains("circle:5:prim:to-goal:1") && texts[2].starts_with("Puzzles: answers")
    );
}
