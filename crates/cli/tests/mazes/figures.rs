use crate::support::{Run, asobi_fed, asobi_in, fixture};

fn among_pictures(line: &str) -> Run {
    asobi_in(&fixture("pictures"), line)
}

#[test]
fn the_figure_and_the_end_pictures_change_the_drawing_and_not_the_puzzle() {
    let svg = |flags| {
        let line = "maze new --mask outline-fish.png --cells 80 --seed 1 --format svg";
        among_pictures(&format!("{line} {flags}")).text()
    };
    let walls = |svg: &str| svg.split("<path").find(|it| it.contains("-walls")).unwrap().to_owned();
    let (carved, plain) = (svg("--goal-picture duck-on-white.png"), svg("--no-outline"));
    for class in ["meikyuu-figure", "meikyuu-picture"] {
        assert!(carved.contains(class) && !plain.contains(class), "{class}");
    }
    assert_eq!(walls(&carved), walls(&plain));
}

#[test]
fn what_cannot_be_cut_is_named_with_what_to_try() {
    for (flags, words) in [
        (
            "--mask outline-fish.png --inside dark --size 12",
            ["outline-fish.png: ", "--inside filled"],
        ),
        ("--mask photo.jpg --inside opaque", ["photo.jpg: ", "no part of the picture is clear"]),
    ] {
        let error = among_pictures(&format!("maze new {flags}")).error(1);
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    }
    for (flags, words) in [
        ("--mask photo.jpg --threshold 256", "from 0 to 255"),
        ("--mask photo.jpg --cells 99 --size 9", "--cells cannot go with --size"),
        ("--cells 99", "--cells needs --mask or --text"),
    ] {
        let error = among_pictures(&format!("maze new {flags}")).error(2);
        assert!(error.contains(words), "{error}");
    }
    let signs = "X..\n...\n..X";
    assert!(asobi_fed("maze new --mask -", signs).error(1).contains("--legend"));
    assert!(
        asobi_fed("maze new --mask - --legend X=off --format json", signs)
            .text()
            .contains("mask-bhb")
    );
}
