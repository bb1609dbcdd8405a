use meikyuu_core::{
    Grid, Limits, Mask, MaskError, MazeRecipe, MazeRecipeBuilder, Place, RecipeError, Size,
    Stencil, Tiling,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::seeded;

const SQUARES: Stencil = Stencil::new(Tiling::Square);

fn lines(mask: &Mask) -> Vec<String> {
    let sign = |column, row| if mask.contains(Place { row, column }) { '#' } else { '.' };
    (0..mask.height()).map(|row| (0..mask.width()).map(|it| sign(it, row)).collect()).collect()
}

#[test]
fn specks_go_and_pieces_are_joined_by_the_shortest_bridges() {
    let text = "##...###..#\n##....##...\n...........\n...........\n......####.\n";
    let mask = SQUARES.text(text).unwrap();
    let bridged = ["########...", "##....##...", ".......#...", ".......#...", "......####."];
    assert_eq!((lines(&mask), mask.specks()), (bridged.map(String::from).into(), 1));
    assert_eq!(SQUARES.with_bridges(false).text(text).unwrap().cell_count(), 13);
}

#[test]
fn a_text_reads_the_same_however_it_was_saved() {
    let clean = SQUARES.text("###\n#..\n###").unwrap();
    for text in ["\u{feff}###\r\n#..\r\n###\r\n\r\n", "###\r#\r###", "\n### \n#--\t\n＃＃＃\n \n"]
    {
        assert_eq!(SQUARES.text(text).as_ref(), Ok(&clean), "{text:?}");
    }
    assert_eq!(SQUARES.text("\n### \n# \n### \n  \n").as_ref(), Ok(&clean));
    assert_eq!(SQUARES.text(" ## \n ## \n    \n").map(|it| (it.width(), it.height())), Ok((4, 3)));
    let doubled = SQUARES.with_columns(6).with_invert(true).text("###\n#..\n###").unwrap();
    assert_eq!(lines(&doubled)[1..5], ["......", "..####", "..####", "......"]);
}

#[test]
fn signs_may_be_spaced_in_a_table_or_of_other_kinds() {
    let clean = SQUARES.text(".##\n###\n#.#").unwrap();
    for text in [
        ". # #\n# # #\n# . #",
        "   # #\n # # #\n #   #",
        ",#,#\n#,#,#\n#,,#\n",
        "\"\";\"#\";\"#\"\r\n#;#;#\r\n#;;#",
        "\t#\t#\n#\t#\t#\n#\t\t#",
        " ██\n███\n█ █",
        "⬜⬛⬛\n⬛⬛⬛\n⬛⬜\u{fe0f}⬛",
        " **\n***\n* *",
        "011\n111\n101",
        "0,1,1\n1,1,1\n1,0,1",
        "[[  0 255 255]\n [255 255 255]\n [255   0 255]]",
        "0.0e+00 1.0e+00 1.0e+00\n1.0 1.0 1.0\n1 0 1",
    ] {
        assert_eq!(SQUARES.text(text).as_ref(), Ok(&clean), "{text:?}");
    }
    for legend in ["X=off", ".=on", "X=off, .=on", "X=off,"] {
        let read = SQUARES.text_with("X..\n...\n.X.", &legend.parse().unwrap());
        assert_eq!(read.as_ref(), Ok(&clean), "{legend}");
    }
    for legend in ["X=wall", "X=on,X=off"] {
        assert_eq!(legend.parse::<meikyuu_core::Legend>(), Err(MaskError::BadLegend));
    }
}

#[test]
fn what_is_no_mask_is_refused() {
    let error = |text| SQUARES.text(text).unwrap_err().to_string();
    assert!(error("X.\nXX").contains("no #"));
    assert!(error("##.\n##X").starts_with("line 2, column 3 has 'X'"));
    assert!(error("##1\n###").starts_with("line 1, column 3 has '1'"));
    assert!(error("#,#\n#,17").starts_with("line 2, field 2 is not one sign"));
    assert!(error("#.#").contains("only specks of under 4 cells, 2 in all"));
    assert_eq!(SQUARES.picture(1.0, 1.0, |_, _| false), Err(MaskError::Empty));
    assert_eq!(SQUARES.picture(0.0, f64::NAN, |_, _| true), Err(MaskError::Empty));
    for stencil in [SQUARES.with_columns(u32::MAX), SQUARES.with_columns(201)] {
        assert!(matches!(stencil.picture(1.0, 1.0, |_, _| true), Err(MaskError::TooLarge { .. })));
    }
    for runs in ["afc", "afcfb", "m", "afaacf", "afc5", "af€f", "999999999999z", ""] {
        let read = format!("square-4x3-{runs}").parse::<Mask>();
        assert!(matches!(read, Err(RecipeError::DamagedMask { .. })), "{runs}");
    }
}

#[test]
fn a_picture_keeps_its_proportions_in_every_tiling() {
    for &tiling in Tiling::ALL {
        let within = |x, y| (0.0..300.0).contains(&x) && (0.0..200.0).contains(&y);
        let mask = Stencil::new(tiling).with_columns(60).picture(300.0, 200.0, within).unwrap();
        let grid = crate::whole_grid(tiling, 60, mask.height());
        let bounds = grid.bounds();
        assert_eq!(mask.cell_count(), 60 * mask.height());
        assert!((bounds.width() / 1.5 - bounds.height()).abs() < 0.5, "{tiling}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_mask_is_one_piece_and_comes_back_from_its_text(
        tiling in select(Tiling::ALL),
        width in 2..40_u32,
        signs in prop::collection::vec(prop::bool::weighted(0.45), 80..400),
    ) {
        let height = signs.len() as u32 / width;
        let keep = |Place { row, column }| signs[(row * width + column) as usize];
        let mask = Stencil::new(tiling).cells(width, height, keep);
        let inside = |column, row| keep(Place { row: row as u32, column: column as u32 });
        let largest = crate::oracle::grid::masked(tiling, width.into(), height.into(), inside);
        prop_assert_eq!(mask.is_ok(), largest.sides.len() >= 4);
        let Ok(mask) = mask else { return Ok(()) };
        prop_assert_eq!(Grid::from_mask(&mask, Limits::DEFAULT).unwrap().cell_count(), mask.cell_count());
        prop_assert_eq!(mask.to_string().to_uppercase().parse(), Ok(mask));
    }
}

#[test]
fn thin_strokes_get_more_columns_unless_the_size_is_given() {
    let columns = |recipe: MazeRecipeBuilder, bars: f64| {
        let mask = recipe.stencil().unwrap().picture(1.0, 1.0, |x, _| x * bars % 1.0 < 0.5);
        mask.unwrap().width()
    };
    let [thick, thin, hairs] = [2.0, 10.0, 40.0].map(|bars| columns(MazeRecipe::builder(), bars));
    assert!(thick == 50 && thin.abs_diff(80) <= 4 && hairs == 112, "{thick}, {thin}, {hairs}");
    assert_eq!(columns(MazeRecipe::builder().with_size(Size::Single(30)), 10.0), 30);
}
