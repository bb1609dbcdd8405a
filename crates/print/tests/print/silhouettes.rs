use asobi_print::{Fonts, PrintError, Silhouette, png};

/// A dim and grainy F of 48×64 pixels, stored on its side with EXIF orientation 6.
const PHOTO: &[u8] = include_bytes!("../../../../fixtures/pictures/photo.jpg");
const F: &str = "####/#.../###./#.../#.../#...";

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 8">{content}</svg>"#)
}

fn letter_f(ground: &str, ink: &str) -> String {
    svg(&format!(
        r#"<rect width="6" height="8" fill="{ground}"/><path d="M1 1H5V2H2V3H4V4H2V7H1Z" fill="{ink}"/>"#
    ))
}

fn read(file: &[u8]) -> Result<Silhouette, PrintError> {
    Silhouette::of_picture(file, &Fonts::new())
}

fn rows(silhouette: &Silhouette, columns: u32) -> Vec<String> {
    let step = silhouette.width() / f64::from(columns);
    let at = |index: u32| (f64::from(index) + 0.5) * step;
    let sign = |column, row| if silhouette.contains(at(column), at(row)) { '#' } else { '.' };
    let count = (silhouette.height() / step).round() as u32;
    (0..count).map(|row| (0..columns).map(|column| sign(column, row)).collect()).collect()
}

#[test]
fn what_stands_out_is_inside_and_inverting_keeps_the_margins() {
    for (ground, ink) in [
        ("white", "black"),
        ("white", "gold"),
        ("#555", "#111"),
        ("none", "white"),
        ("navy", "white"),
    ] {
        let file = png(&letter_f(ground, ink), Some(60)).unwrap();
        assert_eq!(rows(&read(&file).unwrap(), 4).join("/"), F, "{ink} on {ground}");
    }
    let vector = read(format!("\u{feff}\n{}", letter_f("none", "red")).as_bytes()).unwrap();
    assert_eq!(rows(&vector, 4).join("/"), F);
    assert_eq!(rows(&vector.with_invert(true), 6)[..2], ["######", "#....#"]);
}

#[test]
fn the_figure_is_what_a_person_would_cut_out() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/pictures");
    let names = "badge-plus.svg duck-on-white.png outline-fish.png photo-star-side-light.jpg \
        rgb-coded.jpg ring-light-dark.svg small-on-a4.svg";
    let figures = names.split(' ').map(|name| {
        let figure = read(&std::fs::read(folder.join(name)).unwrap()).unwrap();
        format!("{name}\n{}\n", rows(&figure, 21).join("\n"))
    });
    insta::assert_snapshot!(figures.collect::<String>());
}

#[test]
fn every_format_gives_the_same_figure() {
    use image::ImageFormat::{Bmp, Gif, Jpeg, WebP};

    let picture = image::load_from_memory(&png(&letter_f("white", "black"), Some(60)).unwrap());
    let picture = picture.unwrap().into_rgb8();
    for format in [Bmp, Gif, Jpeg, WebP] {
        let mut file = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        assert_eq!(rows(&read(file.get_ref()).unwrap(), 4).join("/"), F, "{format:?}");
    }
}

#[test]
fn a_photo_is_turned_as_its_camera_noted() {
    let tag = PHOTO.windows(4).position(|bytes| bytes == [1, 0x12, 0, 3]).unwrap();
    let seen = |orientation| {
        let mut file = PHOTO.to_vec();
        file[tag + 9] = orientation;
        rows(&read(&file).unwrap(), if orientation >= 5 { 4 } else { 6 })
    };
    let mirrored = |rows: Vec<String>| -> Vec<String> {
        rows.iter().map(|row| row.chars().rev().collect()).collect()
    };
    let flipped = |rows: Vec<String>| -> Vec<String> { rows.into_iter().rev().collect() };
    assert_eq!(seen(6).join("/"), F);
    for (plain, mirror, half_turn, flip) in [(1, 2, 3, 4), (6, 5, 8, 7)] {
        assert_eq!(seen(mirror), mirrored(seen(plain)));
        assert_eq!(seen(flip), flipped(seen(plain)));
        assert_eq!(seen(half_turn), flipped(seen(mirror)));
    }
}

#[test]
fn lines_of_text_are_bold_centred_and_apart() {
    let text = Silhouette::of_text("HI\nT\nZoë", &Fonts::new()).unwrap();
    insta::assert_snapshot!(rows(&text, 36).join("\n"));
    let holes = rows(&text.with_invert(true), 36);
    assert!(!holes[0].contains('.') && holes.iter().all(|row| row.starts_with('#')));
}

#[test]
fn an_error_escapes_the_control_characters_that_it_quotes() {
    let error = read(b"<svg xmlns\x1b").unwrap_err().to_string();
    assert!(error.contains(r"not '\u{1b}'"), "{error:?}");
}

#[test]
fn what_has_no_outline_says_why() {
    let plain = |colour| png(&letter_f(colour, colour), Some(12)).unwrap();
    let whole = png(&letter_f("white", "black"), Some(60)).unwrap();
    let mut huge = PHOTO.to_vec();
    let frame = huge.windows(2).position(|bytes| bytes == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].fill(0xee);
    let files = [
        plain("white"),
        plain("none"),
        plain("black"),
        huge,
        whole[..whole.len() / 2].to_vec(),
        PHOTO[..PHOTO.len() - 200].to_vec(),
        PHOTO[..40].to_vec(),
        Vec::new(),
        b"GIF89a\xff".to_vec(),
        svg("<g>").into_bytes(),
        svg(r#"<image href="other.png" width="6" height="8"/>"#).into_bytes(),
        svg(r#"<text y="5">海</text>"#).into_bytes(),
        svg(&"<g>".repeat(9000)).into_bytes(),
    ];
    let texts = [" \n", "はな", "a\0", &"a".repeat(201)];
    let errors = files.iter().map(|file| read(file).unwrap_err());
    let errors = errors
        .chain(texts.map(|text| Silhouette::of_text(text, &Fonts::new()).unwrap_err()))
        .chain(Fonts::new().with_font(PHOTO.to_vec()).err());
    insta::assert_snapshot!(errors.map(|error| format!("{error}\n")).collect::<String>());
}

/// Our bold font, with tables that paint one letter in red.
fn font_with_coloured(letter: char) -> Vec<u8> {
    let font = include_bytes!("../../fonts/AsobiSans-Bold.ttf");
    let glyph = rustybuzz::Face::from_slice(font, 0).unwrap().glyph_index(letter).unwrap().0;
    let layers: &[u16] = &[0, 1, 0, 14, 0, 20, 1, glyph, 0, 1, glyph, 0];
    let palette: &[u16] = &[0, 1, 1, 1, 0, 14, 0, 0, 0xffff];
    let (count, mut end) = (font[5], font.len() as u32 + 32);
    let (records, tables) = font[12..].split_at(16 * usize::from(count));
    let mut file = font[..12].to_vec();
    file[5] += 2;
    for (tag, table) in [(b"COLR", layers), (b"CPAL", palette)] {
        let length = 2 * table.len() as u32;
        file.extend([*tag, [0; 4], end.to_be_bytes(), length.to_be_bytes()].concat());
        end += length;
    }
    for &[tag, sum, offset, length] in records.as_chunks::<4>().0.as_chunks().0 {
        file.extend([tag, sum, (u32::from_be_bytes(offset) + 32).to_be_bytes(), length].concat());
    }
    file.extend(tables);
    file.extend(layers.iter().chain(palette).flat_map(|number| number.to_be_bytes()));
    file
}

#[test]
fn a_letter_in_colour_is_refused_and_the_fonts_others_are_set() {
    let fonts = Fonts::new().with_font(font_with_coloured('♥')).unwrap();
    let error = Silhouette::of_text("Mia ♥", &fonts).unwrap_err();
    assert!(matches!(error, PrintError::ColourLetter { letter: '♥', .. }), "{error}");
    assert!(error.to_string().contains("use a black-and-white font"));
    assert!(Silhouette::of_text("Mia ★", &fonts).is_ok());
}
