//! Covers, as poppler reads them.

use asobi_print::{Artwork, Book, Cover, Fonts, Printer, Section, Stock};

use crate::puzzles::{mazes, png};
use crate::tools::{Pdf, has};

fn cover(book: &Book<'_>) -> Pdf {
    Pdf::new(&book.lay_out().unwrap().cover_pdf(&Fonts::new()).unwrap())
}

#[test]
fn a_cover_is_as_wide_as_two_pages_the_spine_and_the_bleed() {
    if !has("pdfinfo") {
        return;
    }
    let mazes = mazes("6x6", 1);
    let book = Book::new("B").with_section(Section::new("M", &mazes)).with_pages(200);
    let books = [
        (book.clone(), 0.4504),
        (book.clone().with_stock(Stock::Cream), 0.5),
        (book.clone().with_stock(Stock::StandardColour), 0.4504),
        (book.clone().with_stock(Stock::PremiumColour), 0.4694),
        (book.clone().with_printer(Printer::Lulu), 0.5105),
        (book.clone().with_first_page(101), 0.6756),
    ];
    for (book, spine) in books {
        let pdf = cover(&book);
        let [width, height] = pdf.inches(1);
        assert!(
            (width - 12.25 - spine).abs() < 0.001 && height == 9.25,
            "{width} {height} {spine}"
        );
        assert_eq!(pdf.info("Pages"), "1");
    }
    let [width, height] = cover(&book.with_printer(Printer::Home)).inches(1);
    assert!((width - 8.268).abs() < 0.001 && (height - 11.693).abs() < 0.001);
}

#[test]
fn text_keeps_from_the_cut_and_the_barcode_has_its_room() {
    if !has("pdftoppm") {
        return;
    }
    let (mazes, back) = (mazes("9x12", 4), "Fifty mazes, WWW and all. ".repeat(25));
    let teal = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 3"><path d="M0 0h2v3H0z" fill="teal"/></svg>"#;
    let picture = Artwork::new(teal, &Fonts::new()).unwrap();
    let title = "Quite the longest title that any book of mazes ever had, truly";
    let book = Book::new(title).with_subtitle(title).with_author("Gyp").with_pages(100);
    let (book, words) =
        (book.with_section(Section::new("M", &mazes)), Cover::new().with_back(&back));
    let books = [
        (book.clone().with_cover(words), 0.25, [2.0, 1.2]),
        (book.clone().with_cover(words.with_picture(&picture)), 0.25, [2.0, 1.2]),
        (book.with_printer(Printer::Lulu), 0.5, [3.625, 1.25]),
    ];
    for (book, margin, [across, down]) in books {
        let (pdf, edge) = (cover(&book), 0.125 + margin);
        let [width, height] = pdf.inches(1);
        for (word, edges) in pdf.words() {
            let [left, top, right, bottom] = edges.map(|points| points / 72.0);
            assert!(left.min(top).min(width - right).min(height - bottom) >= edge, "{word}");
        }
        let (greys, pixel) = (pdf.greys(), |inches: f64| (inches * 36.0).round() as usize);
        let (right, bottom) = (6.125 - margin, height - edge);
        let rows = &greys[pixel(bottom - down) + 1..pixel(bottom) - 1];
        assert!(
            rows.iter()
                .flat_map(|row| &row[pixel(right - across) + 1..pixel(right) - 1])
                .all(|&grey| grey == 255)
        );
        assert!(
            greys[0][0] < 200 && greys[greys.len() - 2][greys[0].len() - 2] < 200,
            "the ground bleeds"
        );
        assert!(pdf.strokes(1).iter().all(|&line| line >= 0.75));
    }
}

#[test]
fn only_a_thick_spine_has_text_which_keeps_from_its_folds() {
    if !has("pdftotext") {
        return;
    }
    let mazes = mazes("6x6", 1);
    let book =
        Book::new("Harbour").with_section(Section::new("M", &mazes)).with_stock(Stock::Cream);
    let has_text = |pages| {
        let pdf = cover(&book.clone().with_pages(pages));
        let (greys, spine) = (pdf.greys(), pages as f64 * 0.0025);
        let columns = [6.125 + 0.03, 6.125 + spine - 0.03].map(|inches| (inches * 36.0) as usize);
        assert!(greys.iter().all(|row| columns.iter().all(|&column| row[column] < 128)));
        pdf.words().iter().any(|(word, _)| word == "HARBOUR")
    };
    assert_eq!([78, 80, 300].map(has_text), [false, true, true]);
}

#[test]
fn a_picture_under_300_dpi_gets_a_warning() {
    let mazes = mazes("6x6", 1);
    let warnings = |file: &[u8]| {
        let picture = Artwork::new(file, &Fonts::new()).unwrap();
        let book = Book::new("B")
            .with_section(Section::new("M", &mazes))
            .with_trim("4x6".parse().unwrap());
        let layout =
            book.with_pages(24).with_cover(Cover::new().with_picture(&picture)).lay_out().unwrap();
        layout.warnings().iter().map(ToString::to_string).collect::<String>()
    };
    let advice = "the picture on the cover has 100 dpi, under the 300 that print needs: use one that is 1249 pixels wide";
    assert_eq!(warnings(&png(416, 625)), advice);
    assert_eq!(warnings(&png(1000, 100)), "");
    assert_eq!(
        warnings(
            br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 3"><circle r="1"/></svg>"#
        ),
        ""
    );
}
