use asobi_draw::Language;
use asobi_draw::mazes::{MazeLayer, MazeSvg, MazeText};
use meikyuu_core::{Crossing, Edge, Maze, MazeGame, MazeMove, Point};
use roxmltree::Document;

use crate::path::{Stroke, distance, strokes};
use crate::{every_shape, maze, parts, path_data};

fn points(svg: &str, part: &str) -> Vec<Point> {
    strokes(&path_data(svg, part)).into_iter().flat_map(Stroke::points).collect()
}

fn is_near(points: &[Point], point: Point, reach: f64) -> bool {
    points.iter().any(|other| (other.x - point.x).abs() < reach && distance(*other, point) < reach)
}

fn length(edge: Edge) -> f64 {
    let chord = distance(edge.start(), edge.end());
    let Edge::Arc { radius, .. } = edge else { return chord };
    2.0 * radius * (chord / 2.0 / radius).asin()
}

#[test]
fn every_standing_wall_is_drawn_once_and_nothing_else() {
    for maze in (0..2).flat_map(every_shape) {
        let svg = MazeSvg::new(&maze).to_string();
        let drawn = points(&svg, "walls");
        assert!(maze.walls().all(|wall| is_near(&drawn, wall.middle(), 0.02)), "{}", maze.recipe());
        let ink: f64 = strokes(&path_data(&svg, "walls")).into_iter().map(Stroke::length).sum();
        let standing: f64 = maze.walls().map(length).sum();
        assert!(
            ink > 0.0 && (ink - standing).abs() < 0.1,
            "{}: {ink} of {standing}",
            maze.recipe()
        );
    }
}

#[test]
fn a_four_by_four_has_sixteen_outer_sides_less_its_doors() {
    for (mode, sides) in [("to-goal", 16.0), ("centre-out", 15.0), ("enter-leave", 14.0)] {
        let svg = MazeSvg::new(&maze(&format!("square:4x4:prim:{mode}:1"))).to_string();
        let on_rim = |a: f64, b: f64| a == b && (a == 0.0 || a == 4.0);
        let outer = strokes(&path_data(&svg, "walls"))
            .into_iter()
            .filter(|wall| on_rim(wall.from.x, wall.to.x) || on_rim(wall.from.y, wall.to.y));
        assert_eq!(outer.map(Stroke::length).sum::<f64>(), sides, "{mode}");
    }
}

#[test]
fn the_floor_is_closed_loops_with_the_area_of_the_cells() {
    let area = |points: &[Point]| -> f64 {
        points.windows(2).map(|pair| pair[0].x * pair[1].y - pair[1].x * pair[0].y).sum::<f64>()
            / 2.0
    };
    for maze in every_shape(0) {
        let data = path_data(&MazeSvg::new(&maze).to_string(), "floor");
        let mut floor = 0.0;
        for part in data.split('M').skip(1) {
            let rim: Vec<_> =
                strokes(&format!("M{part}")).into_iter().flat_map(Stroke::points).collect();
            assert!(distance(rim[0], rim[rim.len() - 1]) < 0.002, "{}", maze.recipe());
            floor += area(&rim);
        }
        let edges = maze.grid().cells().flat_map(|cell| maze.grid().outline(cell));
        let cells: f64 = edges.map(|edge| area(&[edge.start(), edge.middle(), edge.end()])).sum();
        assert!((floor - cells).abs() < 0.3, "{}: {floor} of {cells}", maze.recipe());
    }
}

#[test]
fn a_line_runs_unbroken_through_its_cells_and_clear_of_the_walls() {
    for maze in every_shape(1) {
        let mut game = MazeGame::new(maze.clone());
        game.solve();
        let svg = MazeSvg::of_game(&game).to_string();
        assert_eq!(path_data(&svg, "line").matches('M').count(), 1);
        let (line, walls) = (points(&svg, "line"), points(&svg, "walls"));
        assert!(line.iter().step_by(9).all(|&at| !is_near(&walls, at, 0.23)), "{}", maze.recipe());
        let mut crossed: Vec<_> = line.iter().filter_map(|&at| maze.grid().cell_at(at)).collect();
        crossed.dedup();
        assert_eq!(crossed, game.line(), "{}", maze.recipe());
    }
}

#[test]
fn the_answer_has_the_walls_of_the_puzzle_and_a_detour_to_each_key() {
    for maze in every_shape(2).chain([maze("circle:7:prim:keys-3:5")]) {
        let (puzzle, answer) = (MazeSvg::new(&maze), MazeSvg::new(&maze).with_solution(true));
        assert_eq!(puzzle.view_box(), answer.view_box());
        let (puzzle, answer) = (puzzle.to_string(), answer.to_string());
        assert_eq!(path_data(&puzzle, "walls"), path_data(&answer, "walls"));
        assert!(!puzzle.contains("meikyuu-solution") && answer.contains("meikyuu-solution"));
        for &key in maze.keys() {
            assert!(is_near(&points(&answer, "detours"), maze.grid().middle(key).unwrap(), 0.02));
        }

        let without_marks = |text: String| -> Vec<String> {
            text.lines().map(|line| line.replace(['•', '·'], " ").trim_end().to_owned()).collect()
        };
        let text = MazeText::new(&maze);
        let answer = text.with_solution(true).to_string();
        assert_eq!(without_marks(answer), without_marks(text.to_string()));
    }
}

#[test]
fn the_answer_of_a_maze_with_keys_and_loops_is_its_shortest_walk() {
    let mut shorter = 0;
    for seed in 0..20 {
        let maze = maze(&format!("square:10x10:prim:keys-4:v1:from-1.1:to-9.9:loops-50:{seed}"));
        let svg = MazeSvg::new(&maze).with_solution(true).to_string();
        let document = Document::parse(&svg).unwrap();
        let way = parts(&document, "solution")[0].first_child().unwrap().attribute("d").unwrap();
        let (way, detours) = (strokes(way), strokes(&path_data(&svg, "detours")));
        let length = |strokes: &[Stroke]| strokes.iter().map(|it| it.length()).sum::<f64>();
        let walk = maze.walk();
        assert_eq!(length(&way) + 2.0 * length(&detours), (walk.len() - 1) as f64, "{seed}");
        if walk.len() < maze.solution().len() + 2 * maze.detours().len() {
            shorter += 1;
            let drawn: Vec<_> = way.into_iter().chain(detours).flat_map(Stroke::points).collect();
            for cell in maze.grid().cells() {
                let is_drawn = is_near(&drawn, maze.grid().middle(cell).unwrap(), 0.02);
                assert_eq!(is_drawn, walk.contains(&cell), "cell {cell} of seed {seed}");
            }
        }
    }
    assert!(shorter >= 10, "only {shorter} walks gain by a loop");
}

#[test]
fn a_detour_in_a_circle_begins_on_the_way() {
    for seed in 0..40 {
        let svg = MazeSvg::new(&maze(&format!("circle:5:prim:keys:{seed}")))
            .with_solution(true)
            .to_string();
        let document = Document::parse(&svg).unwrap();
        let way = parts(&document, "solution")[0].first_child().unwrap().attribute("d").unwrap();
        let way: Vec<Point> = strokes(way).into_iter().flat_map(Stroke::points).collect();
        assert!(is_near(&way, points(&svg, "detours")[0], 0.02), "{seed}");
    }
}

#[test]
fn the_two_layers_make_the_whole_and_no_move_changes_the_walls() {
    let mut game = MazeGame::new(maze("hex:6x6:prim:keys-2:3"));
    let layer = |game: &MazeGame, layer| {
        let svg = MazeSvg::of_game(game).with_hint(true).with_layer(layer).to_string();
        svg.split_once("</title>").unwrap().1.replace("</svg>", "")
    };
    let walls = layer(&game, MazeLayer::Walls);
    game.play(MazeMove::Tap(game.maze().start())).unwrap();
    assert_eq!(layer(&game, MazeLayer::Walls), walls);
    assert_eq!(walls + &layer(&game, MazeLayer::Play), layer(&game, MazeLayer::All));
}

#[test]
fn a_game_shows_its_keys_its_hint_and_that_it_is_solved() {
    let mut game = MazeGame::new(maze("square:8x8:prim:keys-2:5"));
    let state = |game: &MazeGame| {
        let svg = MazeSvg::of_game(game).with_hint(true).to_string();
        let svg = Document::parse(&svg).unwrap();
        let count = |part, flag| {
            parts(&svg, part).iter().filter(|node| node.attribute(flag) == Some("true")).count()
        };
        (count("key", "data-collected"), parts(&svg, "hint").len(), count("play", "data-solved"))
    };
    assert_eq!(state(&game), (0, 1, 0));
    game.solve();
    assert_eq!(state(&game), (2, 0, 1));
    assert_eq!(
        MazeSvg::of_game(&game).label(),
        "Rectangular maze of 64 cells. Collect 2 keys, then go to the exit. Solved."
    );
    assert_eq!(
        MazeSvg::of_game(&game).with_language(Language::Japanese).label(),
        "四角形の迷路、64マス。鍵を2本集めてから出口へ進みます。クリアしました。"
    );
}

#[test]
fn text_shows_every_sign_of_every_shape() {
    for maze in (0..40).flat_map(every_shape) {
        for columns in [0, 40, 100] {
            let text = MazeText::new(&maze).with_columns(columns).to_string();
            let count = |signs: &[char]| text.matches(signs).count();
            let doors = maze.entrance().iter().chain(&maze.exit()).count();
            let counts = [&['S'][..], &['G'], &['K'], &['↑', '→', '↓', '←']].map(count);
            assert_eq!(counts, [1, 1, maze.keys().len(), doors], "{}\n{text}", maze.recipe());
        }
    }
}

#[test]
fn a_very_long_maze_is_drawn_on_a_small_stack() {
    let draw = || {
        let mut game = MazeGame::new(maze("square:2x20000:backtracker:enter-leave:1"));
        game.play(MazeMove::Tap(game.maze().start())).unwrap();
        let svg = MazeSvg::of_game(&game).with_solution(true).with_hint(true).to_string();
        assert!(svg.contains("meikyuu-hint") && svg.ends_with("</svg>"));
        MazeText::of_game(&game).with_solution(true).to_string().lines().count()
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(draw).unwrap();
    assert_eq!(thread.join().unwrap(), 40_001);
}

#[test]
fn a_woven_maze_walls_what_is_closed_and_shows_which_passage_is_above() {
    let recipe = "square:12x9:kruskal:enter-leave:v1:rooms-1:weave-100:2".parse().unwrap();
    let maze = Maze::new(&recipe).unwrap();
    let (grid, passages) = (maze.grid(), maze.passages());
    let svg = MazeSvg::new(&maze).with_solution(true).to_string();
    let walls = points(&svg, "walls");
    let along = |from, to, share: f64| {
        let [from, to] = [from, to].map(|cell| grid.middle(cell).unwrap());
        Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
    };
    for cell in grid.cells() {
        for far in grid.neighbours(cell) {
            let is_open = passages.are_joined(cell, far) || passages.is_crossing(far);
            assert_eq!(is_near(&walls, along(cell, far, 0.36), 0.05), !is_open, "{cell} to {far}");
        }
    }
    let room = maze.rooms().next().unwrap();
    let inside = grid.middle(room[0]).unwrap();
    assert!(!is_near(&walls, Point::new(inside.x + 0.5, inside.y + 0.5), 0.5));

    let document = Document::parse(&svg).unwrap();
    let way = parts(&document, "solution")[0].first_child().unwrap().attribute("d").unwrap();
    let way: Vec<_> = strokes(way).into_iter().flat_map(Stroke::points).collect();
    let is_passed_under = |it: &Crossing| {
        it.ends.iter().all(|end| maze.solution().contains(end))
            && !maze.solution().contains(&it.over)
    };
    let under: Vec<_> = passages.crossings().filter(is_passed_under).collect();
    assert!(!under.is_empty());
    assert!(under.iter().all(|it| !is_near(&way, grid.middle(it.over).unwrap(), 0.5)));
    let text = MazeText::new(&maze).with_columns(25).to_string();
    assert_eq!(text.matches(['╌', '╎']).count(), 2 * passages.crossings().len());
}
