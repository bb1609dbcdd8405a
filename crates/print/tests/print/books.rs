use asobi_print::{Book, Fonts, PrintError, Printer, Section, Stock, Trim, Warning};

use crate::puzzles::{arrows, mazes};

#[test]
fn the_same_book_gives_the_same_bytes() {
    let (mazes, arrows) = (mazes("6x6", 2), [arrows("4x4")]);
    let book = Book::new("B")
        .with_section(Section::new("M", &mazes))
        .with_section(Section::new("A", &arrows));
    let mut drawn = 0;
    let [first, second] = [(); 2]
        .map(|()| book.lay_out().unwrap().pdf_with_progress(&Fonts::new(), || drawn += 1).unwrap());
    assert!(first == second && first.starts_with(b"%PDF-"));
    assert_eq!(drawn, 2 * book.lay_out().unwrap().pages());
}

#[test]
fn a_thin_book_and_small_cells_get_warnings() {
    let fine = mazes("45x60", 2);
    let layout = Book::new("B").with_section(Section::new("M", &fine)).lay_out().unwrap();
    let warnings: Vec<_> = layout.warnings().iter().map(Warning::to_string).collect();
    assert!(warnings[0].starts_with("puzzle 1 has cells of 2.5 mm"), "{warnings:?}");
    assert_eq!(warnings[1], "the book has 8 pages, and the printer binds 24 to 828");
    assert!((layout.spine_inches() - 0.018016).abs() < 1e-9);

    let roomy = mazes("9x9", 1);
    let book = Book::new("B").with_section(Section::new("M", &roomy));
    let warned = |trim: &str, pages| {
        !book
            .clone()
            .with_trim(trim.parse().unwrap())
            .with_pages(pages)
            .lay_out()
            .unwrap()
            .warnings()
            .is_empty()
    };
    assert_eq!([22, 24, 828, 830].map(|pages| warned("6x9", pages)), [true, false, false, true]);
    assert_eq!([590, 592].map(|pages| warned("letter", pages)), [false, true]);
    assert_eq!([780, 782].map(|pages| warned("a4", pages)), [false, true]);
    assert_eq!(
        ["8.5x8.5", "11x8.5", "12x12", "6x5"].map(|trim| warned(trim, 24)),
        [false, true, true, true]
    );
}

#[test]
fn what_cannot_be_printed_says_what_to_change() {
    let (mazes, dense, long) = (mazes("6x6", 2), [arrows("40x40")], "a".repeat(201));
    let book = || Book::new("B").with_section(Section::new("M", &mazes));
    let books = [
        Book::new("B"),
        book().with_pages(61),
        book().with_pages(4),
        book().with_pages(1002),
        book().with_first_page(2),
        book().with_printer(Printer::Kdp).with_trim("11x8.5".parse().unwrap()),
        book().with_printer(Printer::Kdp).with_stock(Stock::Cream).with_pages(778),
        book().with_printer(Printer::Lulu).with_trim("8x10".parse().unwrap()),
        book().with_author(&long),
        book().with_answers_per_page(0),
        book().with_section(Section::new("Again", &mazes[1..])),
        book().with_section(Section::new("Dense", &dense)),
    ];
    let errors = books.iter().map(|book| book.lay_out().unwrap_err());
    let errors = errors.chain("3x9".parse::<Trim>().err());
    insta::assert_snapshot!(errors.map(|error| format!("{error}\n")).collect::<String>());
}

#[test]
fn a_trim_reads_as_people_write_it() {
    let read = |text: &str| text.parse::<Trim>().map(|trim| trim.to_string());
    for text in
        ["8.5x11", " LETTER ", "8.5 × 11 in", "8.5\" X 11\"", "215.9x279.4mm", "21.59cm x 27.94cm"]
    {
        assert_eq!(read(text).as_deref(), Ok("8.5x11"), "{text}");
    }
    for text in ["", "6", "6x", "170x240", "nanx9", "6x9x1", "6inx240mm"] {
        assert!(matches!(read(text), Err(PrintError::BadTrim { .. })), "{text}");
    }
}
