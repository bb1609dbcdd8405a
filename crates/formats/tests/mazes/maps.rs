//! Maps of tiles, as text and as tables.

use asobi_formats::mazes::{MazeLegend, PuzzleError, PuzzleReader, Tmx};
use meikyuu_core::{Limits, Place};
use proptest::prelude::*;

use crate::{between, found, found_by, refusal, seeded, tiles, utf16};

const DUNGEON: &str = "########\n#S.##.K#\n#..##..#\n#.....G#\n########\n";

fn way(found: &asobi_formats::mazes::FoundMaze) -> Vec<(u32, u32)> {
    found.way.iter().flatten().map(|place| (place.row, place.column)).collect()
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let table = |between: &str| {
        let row = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(between);
        DUNGEON.lines().map(row).collect::<Vec<_>>().join("\n")
    };
    let digits = |text: String| text.replace('#', "1").replace('.', "0");
    let wanted = found(DUNGEON);
    assert_eq!(tiles(&wanted), DUNGEON);
    for file in [
        DUNGEON.replace('#', "█").replace('.', " ").replace('G', "E"),
        DUNGEON.replace('#', "X").to_lowercase().replace('\n', "  \r\n"),
        format!("Level one\n// by Ann\n\n{DUNGEON}\nthe end of it\n"),
        format!("```text\n{}```", DUNGEON.replace('#', "＃")),
        format!("5 8\n{DUNGEON}"),
        DUNGEON.replace('\n', "\n\n"),
        format!("\n   {}", DUNGEON.replace('\n', "\n   ")),
        format!(",,,,,,,,,\n,{},\n", table(",").replace('.', "").replace('\n', ",\n,")),
        table(" "),
        table("\t").replace('.', ""),
        format!("sep=;\nMy dungeon;;;;;;;\n;;;;;;;\n{}\n;;;;;;;\n", digits(table(";"))),
        digits(table(", ")).replace('1', "1.0").replace('\n', ",\n"),
        format!("\"{}\"", table("\",\"").replace('\n', "\"\n\"")),
        format!("[[{}]]", digits(table(", ")).replace('\n', "],\n [")),
        serde_json::to_string_pretty(&DUNGEON.lines().collect::<Vec<_>>()).unwrap(),
    ] {
        assert_eq!(found(&file), wanted, "{file}");
    }
    assert_eq!(PuzzleReader::new().mazes(&utf16(DUNGEON)).unwrap(), [wanted]);
}

#[test]
fn a_legend_names_other_signs() {
    let with = |legend: &str| PuzzleReader::new().with_legend(legend.parse().unwrap());
    let swapped = DUNGEON.replace('#', "0").replace('.', "1").replace('S', "@");
    assert_eq!(tiles(&found_by(&with("0=wall, 1=floor, @=start"), &swapped)), DUNGEON);
    assert_eq!(
        tiles(&found_by(&with("-1=wall,10=goal,empty=wall"), "S,0,\n-1,0,10")),
        "S.#\n#.G\n"
    );
    for legend in ["#", "#=lava", "a=wall,a=floor"] {
        assert!(legend.parse::<MazeLegend>().is_err(), "{legend}");
    }
}

#[test]
fn the_ends_are_marks_or_openings_or_chosen() {
    let open = "#  ###\n#    #\n### ##\n";
    let through = way(&found(open));
    assert_eq!((through.len(), through[0], through[4]), (5, (0, 1), (2, 3)));
    assert_eq!(way(&found("#####\n#S   \n#####")), [(1, 1), (1, 2), (1, 3), (1, 4)]);
    assert_eq!(way(&found_by(&between("2,5", "bottom"), open)), [(1, 4), (1, 3), (2, 3)]);
    assert_eq!(way(&found_by(&between("4,2", "4,3"), DUNGEON)), [(3, 1), (3, 2)]);
    // Marks in the outer wall, and a solution between them, as mazelib prints a maze.
    let marked = found("#S###\n#+++#\n###+#\n#  +E\n#####");
    assert_eq!(way(&marked), [(0, 1), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)]);
    assert_eq!((marked.maze.grid().cell_count(), tiles(&marked).len()), (4, 30));
}

#[test]
fn the_way_does_not_go_round_the_outside() {
    for floor in [" ", "."] {
        let map = "  #.#.###\n  #.#...#\n  #.###.#\n###.....#\n#########".replace('.', floor);
        assert_eq!(way(&found(&map)).len(), 13, "{map}");
        assert_eq!(way(&found(&"#.#\n#.#\n#..\n###".replace('.', floor))).len(), 4);
    }
}

#[test]
fn a_short_row_is_floor_only_where_blanks_are() {
    let cut = "#######\n#S#..G#\n#.#.#.#\n#..\n#######";
    assert_eq!(way(&found(&cut.replace('.', " "))).len(), 9);
    assert!(refusal(cut).starts_with("row 4 of the map ends before the others do"));
    assert!(refusal("S,0,1,0,G\n0,0\n0,0,1,0,0").starts_with("row 2 of the map ends"));
    let with = |legend: &str| PuzzleReader::new().with_legend(legend.parse().unwrap());
    assert_eq!(way(&found_by(&with("space=floor"), cut)).len(), 9);
    assert!(with("space=outside").mazes(cut).unwrap_err().is_unsolvable());
    assert_eq!(way(&found("####\n#S.###\n#...G#\n######")).len(), 5);
}

#[test]
fn a_moving_ai_map_has_its_own_signs() {
    let file = "type octile\nheight 3\nwidth 4\nmap\n.T.G\n.@W.\nS...\n";
    assert_eq!(way(&found_by(&between("1,1", "1,3"), file)).len(), 9);
    assert_eq!(
        refusal(&file.replace("height 3", "height 4")),
        "the map has 3 rows, and its header says 4"
    );
}

#[test]
fn what_is_wrong_is_said() {
    let errors = [
        "#####\n#S#G#\n#####",
        "#######\n#S.G#K#\n#######",
        "#####\n#...#\n#####",
        "# # #\n#   #\n## ##",
        "#####\n#S..#\n#####",
        "#####\n#S.S#\n#..G#\n#####",
        "#####\n#S?G#\n#####",
        "1,1,1\nS,2,G",
        "+#+#+\n#S G#\n+#+#+",
        "Dear Ann",
        "S.KKKKKKKKKKKG",
    ];
    let chosen = ["1,1", "9,9", "left"]
        .map(|from| between(from, "2,2").mazes(DUNGEON).unwrap_err().to_string());
    insta::assert_snapshot!([&errors.map(refusal)[..], &chosen].concat().join("\n"));
    assert!(PuzzleReader::new().mazes(errors[0]).unwrap_err().is_unsolvable());
    assert_eq!(found("#######\n#SG#..#\n#######").left_out, 2);
}

#[test]
fn a_map_past_the_limits_is_refused_before_it_is_laid_out() {
    let ragged = format!("{}\n{}", "#".repeat(100_000), "#\n".repeat(100_000));
    assert!(matches!(PuzzleReader::new().mazes(&ragged), Err(PuzzleError::TooManyTiles { .. })));
    let reader = PuzzleReader::new().with_limits(Limits::DEFAULT.with_maze_cells(39));
    assert!(reader.mazes(DUNGEON).unwrap_err().is_past_limits());
}

/// The steps from the start to each tile, by going over all of them until nothing changes.
fn distances(rows: &[Vec<char>]) -> Vec<Vec<Option<usize>>> {
    let mut steps: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().map(|&it| (it == 'S').then_some(0)).collect()).collect();
    for distance in 0..rows.len() * rows[0].len() {
        for (y, x) in (0..rows.len()).flat_map(|y| (0..rows[0].len()).map(move |x| (y, x))) {
            let around = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
            let is_next = around
                .iter()
                .any(|&(y, x)| steps.get(y).and_then(|row| row.get(x)) == Some(&Some(distance)));
            if is_next && rows[y][x] != '#' {
                steps[y][x].get_or_insert(distance + 1);
            }
        }
    }
    steps
}

/// Noise, or noise in the pattern of cells and posts, with or without a wall round it.
fn any_map() -> impl Strategy<Value = Vec<Vec<char>>> {
    let parts = (
        3..10_usize,
        3..10_usize,
        prop::collection::vec(0..10_u8, 100),
        0..3_u8,
        any::<[usize; 2]>(),
    );
    parts.prop_map(|(width, height, noise, style, marks)| {
        let is_wall = |y: usize, x: usize| match (style, y % 2 + x % 2) {
            (1.., _) if y == 0 || x == 0 || y == height - 1 || x == width - 1 => {
                noise[y * 10 + x] > 0
            }
            (2, 0) => noise[y * 10 + x] > 0,
            (2, 2) => false,
            _ => noise[y * 10 + x] < 3,
        };
        let mut signs: Vec<char> = (0..width * height)
            .map(|at| if is_wall(at / width, at % width) { '#' } else { '.' })
            .collect();
        let start = marks[0] % signs.len();
        let goal = (start + 1 + marks[1] % (signs.len() - 1)) % signs.len();
        (signs[start], signs[goal]) = ('S', 'G');
        signs.chunks(width).map(<[char]>::to_vec).collect()
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_way_is_as_short_as_a_plain_search_finds(rows in any_map()) {
        let file: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        let steps = distances(&rows);
        let all = || rows.iter().flatten().zip(steps.iter().flatten());
        let Some((_, Some(shortest))) = all().find(|it| *it.0 == 'G') else {
            prop_assert!(PuzzleReader::new().mazes(&file).unwrap_err().is_unsolvable());
            return Ok(());
        };
        let read = found(&file);
        let way = read.way.clone().unwrap();
        let sign = |place: &Place| rows[place.row as usize][place.column as usize];
        prop_assert_eq!((way.len() - 1, sign(&way[0]), sign(&way[way.len() - 1])), (*shortest, 'S', 'G'));
        prop_assert!(way.iter().all(|place| sign(place) != '#'));
        prop_assert!(way.windows(2).all(|it| it[0].row.abs_diff(it[1].row) + it[0].column.abs_diff(it[1].column) == 1));
        prop_assert_eq!(read.left_out as usize, all().filter(|it| *it.0 != '#' && it.1.is_none()).count());
        let written = read.maze.tiles().unwrap();
        prop_assert_eq!((written.height(), written.width()), (rows.len(), rows[0].len()));
        prop_assert_eq!(&found(&written.to_string()).maze, &read.maze);
        prop_assert_eq!(&found(&Tmx::new(&read.maze).unwrap().to_string()).maze, &read.maze);
    }
}
