//! SVG files that ask for too much, or for what the painter would drop.

use std::io::Write;

use asobi_print::{Fonts, Silhouette, png};

const PAPER: &str = r#"<rect width="100" height="100" fill="white"/>"#;
const DISC: &str = r#"<circle cx="50" cy="50" r="35"/>"#;

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#)
}

fn each(count: usize, part: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|index| part(index, index + 1)).collect()
}

/// `disc` or `ring`, or else the refusal.
fn outcome(file: &[u8]) -> String {
    match Silhouette::of_picture(file, &Fonts::new()) {
        Ok(shape) if shape.contains(shape.width() / 2.0, shape.height() / 2.0) => "disc".into(),
        Ok(_) => "ring".into(),
        Err(error) => error.to_string(),
    }
}

fn held(file: &[u8]) -> String {
    let escaped: String = file.iter().map(|byte| format!("%{byte:02x}")).collect();
    format!(r#"<image id="i" width="70" height="70" href="data:image/png,{escaped}"/>"#)
}

fn packed(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_drawing_gives_a_figure_or_says_why_not() {
    let with = |attribute: &str| DISC.replace("/>", &format!(" {attribute}/>"));
    let nested = |tag: &str, depth, inner: &str| tag.repeat(depth) + inner + &"</g>".repeat(depth);
    let filtered =
        |filter: &str| format!("<filter id='f'>{filter}</filter>{}", with("filter='url(#f)'"));
    let ring = |fill: &str| format!("{PAPER}{DISC}<circle cx='50' cy='50' r='15' {fill}/>");
    let chain = |tag: &str, link: &str, count| {
        let links = each(count, |id, next| {
            format!("<{tag} id='c{id}' {link}='url(#c{next})'>{DISC}</{tag}>")
        });
        links + &with(&format!("{link}='url(#c0)'"))
    };
    let doubling = |tag: &str, part: &str| {
        each(25, |id, next| {
            format!(
                "<{tag} id='d{id}'>{}</{tag}>",
                part.replace("NEXT", &format!("#d{next}")).repeat(2)
            )
        })
    };
    let picture = png(&svg(DISC), Some(1000)).unwrap();
    let zigzag = format!("M0 0{}", "l.001 99 .001-99".repeat(40_000));
    let cases = [
        (
            "huge pattern",
            format!(
                "<pattern id='p' width='5000' height='5000' patternUnits='userSpaceOnUse'>{DISC}</pattern>{}",
                with("fill='url(#p)'")
            ),
        ),
        ("nested groups", nested("<g opacity='.99'>", 190, DISC)),
        ("groups within the limit", nested("<g>", 62, DISC)),
        ("hidden nesting", nested("<g a='/>'><!-- </g> -->", 9000, DISC)),
        (
            "huge layers",
            nested(
                "<g opacity='.99'><rect x='-999' y='-999' width='2000' height='2000'/>",
                60,
                DISC,
            ),
        ),
        ("chained clips", chain("clipPath", "clip-path", 20_000)),
        ("chained masks", chain("mask", "mask", 200)),
        ("a few clips", chain("clipPath", "clip-path", 2)),
        ("a ring of clips", chain("clipPath", "clip-path", 3).replace("#c3", "#c0")),
        (
            "clips by style sheet",
            each(99, |id, next| {
                format!(
                    "<style>#c{id}{{clip-path:url(#c{next})}}</style><clipPath id='c{id}'>{DISC}</clipPath>"
                )
            }),
        ),
        ("doubling copies", doubling("g", "<use href='NEXT'/>")),
        (
            "doubling patterns",
            doubling("pattern", "<g fill='url(NEXT)'><rect width='1' height='1'/></g>"),
        ),
        (
            "doubling markers",
            doubling("marker", "<path d='M0 0 1 1 2 0 3 1' marker-mid='url(NEXT)'/>"),
        ),
        (
            "slow selector",
            format!(
                "<style>a {}circle{{fill:red}}</style>{}",
                "g ".repeat(12),
                nested("<g>", 60, DISC)
            ),
        ),
        ("dilation", filtered("<feMorphology operator='dilate' radius='3'/>")),
        ("octaves", filtered("<feTurbulence baseFrequency='.1' numOctaves='100000'/>")),
        (
            "shadows",
            with(&format!(
                "style='filter:{} !important'",
                "drop-shadow(1px 1px 9px red) ".repeat(100)
            )),
        ),
        ("dashes", with("stroke='red' stroke-width='30' stroke-dasharray='.0003'")),
        ("crossing lines", format!("<path d='{zigzag}'/>")),
        ("letters", format!("<text y='50'>{}</text>", "<tspan>ab</tspan>".repeat(3000))),
        ("attributes", with(&each(9000, |id, _| format!("a{id}='' ")))),
        ("a held picture", held(&picture)),
        ("a repeated picture", held(&picture) + &"<use href='#i'/>".repeat(20)),
        ("a damaged picture", held(&picture[..999]) + DISC),
        ("light-dark", ring("style='fill: light-dark(rgb(255, 255, 255), var(--dark, #121212))'")),
        ("a newer colour", ring("style='fill:#fff;fill:color(display-p3 1 1 1)'")),
        ("an unknown colour", ring("fill='var(--paper)'")),
        ("HTML", format!("{DISC}<foreignObject><p>Hello</p></foreignObject>")),
        ("another file", format!("{DISC}<use href='parts.svg#eye'/>")),
    ];
    let entity = |value: &str, uses| {
        format!(
            "<!DOCTYPE svg [<!ENTITY e '{value}'>]>{}",
            svg(&with(&format!("fill='{}'", "&e;".repeat(uses))))
        )
    };
    let files =
        cases.map(|(name, content)| (name, svg(&content).into_bytes())).into_iter().chain([
            ("an entity", entity("red", 1).into_bytes()),
            ("long entities", entity(&"x".repeat(99_000), 9000).into_bytes()),
            ("compressed", packed(&svg(DISC))),
            ("compressed and huge", packed(&svg(&" ".repeat(17 << 20)))),
        ]);
    let outcomes: String =
        files.map(|(name, file)| format!("{name}: {}\n", outcome(&file))).collect();
    insta::assert_snapshot!(outcomes);
}
