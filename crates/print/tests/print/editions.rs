//! One book for other readers and printers, as poppler reads it.

use std::collections::HashSet;

use asobi_draw::pages::{Sheet, Words};
use asobi_print::{Artwork, Book, Cover, Fonts, Insert, Printer, Section, sheet_pdf};
use jirai_core::{Grid, Paper, PaperOptions, Settings};

use crate::press::{assert_margins, print};
use crate::puzzles::{Puzzles, maze, mazes, png};
use crate::tools::{Pdf, has};

/// With every kind of page and puzzle.
fn whole<'a>(puzzles: &'a Puzzles, title: &'a str) -> Book<'a> {
    Book::new(title)
        .with_copyright("© 2027")
        .with_insert(Insert::belongs_to())
        .with_insert(Insert::text(title, title))
        .with_section(Section::new(title, &puzzles.mazes[1..]).with_captions([title]))
        .with_section(Section::new(title, &puzzles.arrows[..1]))
        .with_section(Section::new(title, &puzzles.mixed))
        .with_section(Section::new(title, &puzzles.mines[..1]))
        .with_section(Section::new(title, &puzzles.cables[..1]))
        .with_insert(Insert::notes())
}

fn inside_and_cover(book: &Book<'_>) -> [Pdf; 2] {
    let layout = book.lay_out().unwrap();
    [layout.pdf(&Fonts::new()), layout.cover_pdf(&Fonts::new())]
        .map(|file| Pdf::new(&file.unwrap()))
}

#[test]
fn large_print_has_nothing_under_16_points() {
    if !has("pdftoppm") {
        return;
    }
    let puzzles = Puzzles::new();
    for trim in ["6x9", "8.5x11"] {
        let book = whole(&puzzles, "Big").with_trim(trim.parse().unwrap()).with_large_print(true);
        let [inside, cover] = inside_and_cover(&book);
        for (word, [_, top, _, bottom]) in inside.words().into_iter().chain(cover.words()) {
            assert!(bottom - top >= 15.99, "{word} has {} pt", bottom - top);
        }
        assert_margins(&inside, (1, inside.texts().len()), 0.375, 0.25);
    }
    // The digits of mines are drawn, so it is their cells that must be large.
    let settings =
        Settings::builder().with_width(16).with_height(16).with_mines(64).build().unwrap();
    let fine = Paper::new(&settings, PaperOptions::new()).unwrap();
    let book = Book::new("B").with_section(Section::new("M", [&fine]));
    assert!(book.lay_out().is_ok());
    assert!(
        book.with_large_print(true).lay_out().unwrap_err().to_string().contains("text of 16 pt")
    );
}

#[test]
fn no_english_is_left_in_another_language() {
    if !has("pdftotext") {
        return;
    }
    let (puzzles, english) = (Puzzles::new(), Words::default());
    let words_of = |text: &str| {
        let words = text.split(|it: char| !it.is_alphabetic()).filter(|word| word.len() > 3);
        words.map(str::to_lowercase).collect::<HashSet<_>>()
    };
    let ours = |words: &Words| {
        words_of(&Vec::from_iter(words.keys().flat_map(|key| words.line(key))).join(" "))
    };
    let german: Words = "de".parse().unwrap();
    let sheet = Sheet::new().with_figure(&puzzles.mines[0]).with_figure(&puzzles.cables[0]);
    let sheet = sheet_pdf(&sheet.with_rules(true).with_language(german.clone()), &Fonts::new());
    let [inside, cover] = inside_and_cover(&whole(&puzzles, "Hafen").with_language(german.clone()));
    let printed = words_of(
        &[inside, cover, Pdf::new(&sheet.unwrap())].map(|pdf| pdf.texts().join(" ")).join(" "),
    );
    assert!(printed.len() > 100 && printed.contains("lösungen"));
    assert_eq!(Vec::from_iter(printed.difference(&ours(&german))), ["hafen"]);
    assert_eq!(&printed & &ours(&english), words_of("Labyrinth Ring Start"), "German too");

    for tag in ["es", "fr", "pt"] {
        let words: Words = tag.parse().unwrap();
        words.keys().for_each(|key| Fonts::new().check(words.line(key).unwrap()).unwrap());
        let mut same = words.keys().filter(|key| words.line(key) == english.line(key));
        assert!(same.all(|key| english.line(key).unwrap().len() < 7), "{tag}");
    }
}

#[test]
fn lulu_has_bleed_all_round_and_margins_of_half_an_inch() {
    if !has("pdftoppm") {
        return;
    }
    let puzzles = Puzzles::new();
    let pdf = print(&whole(&puzzles, "Harbour").with_printer(Printer::Lulu));
    assert_eq!([pdf.inches(1), pdf.inches(2)], [[6.25, 9.25]; 2]);
    assert_margins(&pdf, (1, pdf.texts().len()), 0.625, 0.625);
    let book =
        Book::new("B").with_section(Section::new("M", &puzzles.mazes)).with_printer(Printer::Lulu);
    assert_margins(&print(&book.with_pages(152)), (3, 6), 1.125, 0.625);
}

#[test]
fn home_has_no_gutter_or_front_matter_and_turns_the_page_for_a_wide_maze() {
    if !has("pdftoppm") {
        return;
    }
    let (tall, wide) = (mazes("9x12", 2), [maze("square:40x9:prim:enter-leave:1")]);
    let book = Book::new("B")
        .with_printer(Printer::Home)
        .with_section(Section::new("Tall", &tall).with_per_page(1));
    let book = book.with_section(Section::new("Wide", &wide)).with_answers_per_page(2);
    assert_eq!(book.lay_out().unwrap().warnings(), []);
    let pdf = print(&book);
    let texts = pdf.texts();
    assert!(
        texts.len() == 5 && texts[0].contains("Go from the entrance to the exit."),
        "{texts:?}"
    );
    assert_eq!([1, 2, 3, 4].map(|page| pdf.inches(page)[0] > 11.0), [false, false, true, false]);
    for [left, right, ..] in pdf.margins(1, 2) {
        assert!(left >= 0.4 && (left - right).abs() < 0.06, "{left} {right}");
    }
}

#[test]
fn answers_run_on_across_sections() {
    let mazes = mazes("7x7", 50);
    let book = mazes
        .iter()
        .fold(Book::new("B"), |book, maze| book.with_section(Section::new("M", [maze])));
    let answer_pages = |book: &Book<'_>| {
        HashSet::<usize>::from_iter(
            book.lay_out().unwrap().places().iter().map(|it| it.answer_page),
        )
        .len()
    };
    assert_eq!([answer_pages(&book), answer_pages(&book.with_answers_per_page(9))], [5, 6]);
}

#[test]
fn own_words_stay_text_and_long_ones_wrap_clear_of_the_puzzle() {
    if !has("pdftoppm") {
        return;
    }
    let (mazes, markup) = (mazes("8x8", 2), r#"<b>{page} &amp; ) Tj (\ "é""#);
    let long = format!("{} {}", "WWWWW mmm. ".repeat(30), "W".repeat(90));
    let words = Words::default().with_line("answer-on", "<i>{0}{page}}").unwrap();
    let section = Section::new("M", &mazes).with_per_page(1).with_captions([markup, &long]);
    let book = Book::new("B").with_language(words).with_insert(Insert::text(markup, &long));
    let [inside, cover] = inside_and_cover(
        &book
            .with_section(section.with_rules([markup; 2]))
            .with_cover(Cover::new().with_back(markup)),
    );
    let texts = inside.texts();
    assert!(
        texts[1..5].iter().chain(&cover.texts()).all(|page| page.contains(markup)),
        "{texts:?}"
    );
    assert!(texts[4].contains("<i>{0}7}") && !texts[3].contains("Getting started"), "{texts:?}");
    assert_eq!([2, 5].map(|page| texts[page].matches('W').count()), [240; 2]);
    assert_margins(&inside, (1, 8), 0.375, 0.25);
}

#[test]
fn a_picture_is_stored_once_and_has_no_transparency() {
    if !has("pdfimages") {
        return;
    }
    let drawing = |style: &str| {
        let dots: String = (0..300)
            .map(|it| format!(r#"<circle cx="{}" cy="{}" r="3"/>"#, it * 37 % 101, it * 53 % 97))
            .collect();
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 1000"><g {style}>{dots}</g></svg>"#).into_bytes()
    };
    let mazes = mazes("6x6", 1);
    for (file, images) in [(png(40, 90), 1), (drawing(""), 0), (drawing(r#"opacity=".5""#), 1)] {
        let picture = Artwork::new(&file, &Fonts::new()).unwrap();
        let book = Book::new("B").with_section(Section::new("M", &mazes));
        let pages = [Insert::text("", "").with_picture(&picture); 20];
        let [once, often] = [1, 20].map(|count| {
            let book = pages[..count].iter().copied().fold(book.clone(), Book::with_insert);
            book.lay_out().unwrap().pdf(&Fonts::new()).unwrap()
        });
        assert!(often.len() - once.len() < 19 * 900, "{} {}", once.len(), often.len());
        let source = String::from_utf8_lossy(&often).replace("/Subtype /", "/Subtype/");
        assert_eq!(source.matches("/Subtype/Image").count(), images);
        assert!(!source.contains("/SMask") && !source.contains("/Transparency"));
    }
}

#[test]
fn each_grid_of_mines_is_printed_with_its_own_rule() {
    if !has("pdftotext") {
        return;
    }
    let rules = [
        "touch it, corners too.",
        "four sides, not corners.",
        "six cells",
        "Opposite edges touch.",
    ];
    let grids = [Grid::Square, Grid::Orthogonal, Grid::Hex, Grid::Wrap];
    let papers = grids.map(|grid| {
        Paper::new(&Settings::builder().with_grid(grid).build().unwrap(), PaperOptions::new())
            .unwrap()
    });
    for (index, (paper, rule)) in papers.iter().zip(rules).enumerate() {
        let other = (index + 1) % papers.len();
        let book = Book::new("B").with_section(Section::new("First", [paper]));
        let texts = print(&book.with_section(Section::new("Second", [&papers[other]]))).texts();
        assert!(
            texts[2].starts_with("Mines How to play") && texts[2].contains(rule),
            "{}",
            texts[2]
        );
        assert!(!texts[3].contains("counts") && texts[4].contains("A number counts"), "{texts:?}");
        assert!(Sheet::new().with_figure(paper).to_string().contains(rule));
    }
}

#[test]
fn a_page_is_painted_as_the_pdf_has_it() {
    let mazes = mazes("6x6", 1);
    let layout = Book::new("Harbour").with_section(Section::new("M", &mazes)).lay_out().unwrap();
    assert!([0, 7].iter().all(|&page| layout.page_png(page, 216, &Fonts::new()).is_err()));
    if has("pdftoppm") {
        let painted = image::load_from_memory(&layout.page_png(1, 216, &Fonts::new()).unwrap())
            .unwrap()
            .into_luma8();
        let printed = Pdf::new(&layout.pdf(&Fonts::new()).unwrap()).greys().concat();
        let (dark, unlike) = (
            printed.iter().filter(|&&it| it < 60),
            painted.iter().zip(&printed).filter(|(a, b)| a.abs_diff(**b) > 220),
        );
        assert_eq!(painted.len(), printed.len());
        assert!(10 * unlike.count() < dark.count());
    }
}
