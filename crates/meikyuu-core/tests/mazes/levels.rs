use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

use meikyuu_core::{
    Algorithm, ArrowRecipe, Edition, Level, Limits, Maze, MazeFilter, MazeRecipe, MixedRecipe,
    Mode, Outline, Recipe, Shape, Size, SizeClass,
};

fn assert_climbs<R: Recipe>(count: u32, first: RangeInclusive<u64>, last: RangeInclusive<u64>) {
    let levels: Vec<_> = Edition::First.levels::<R>().collect();
    assert!(levels.iter().map(Level::number).eq(1..=count));
    assert_eq!(
        [0, count + 1, u32::MAX].map(|it| Edition::First.level::<R>(it)),
        [None, None, None]
    );
    assert_eq!(
        (Edition::First.level::<R>(count).as_ref(), Edition::First.level_count(R::KIND)),
        (levels.last(), count)
    );
    assert!(
        first.contains(&levels[0].effort()) && last.contains(&levels[levels.len() - 1].effort())
    );
    for pair in levels.windows(2) {
        let (effort, next) = (pair[0].effort(), pair[1].effort());
        assert!((effort..=effort + 3 + effort * 10 / u64::from(count)).contains(&next), "{pair:?}");
    }
    assert_eq!(levels.iter().map(Level::recipe).collect::<HashSet<_>>().len(), levels.len());
}

#[test]
fn each_list_climbs_smoothly_with_no_recipe_twice() {
    assert_climbs::<MazeRecipe>(1000, 9..=9, 5400..=5450);
    assert_climbs::<ArrowRecipe>(300, 8..=8, 430..=800);
    assert_climbs::<MixedRecipe>(100, 40..=42, 600..=1000);
}

#[test]
fn a_level_is_what_its_row_says_and_has_all_its_keys() {
    for level in Edition::First.levels::<MazeRecipe>() {
        let maze = Maze::new(level.recipe()).unwrap();
        let m = maze.measure();
        assert_eq!(
            (m.effort, m.rating, m.cells, m.size),
            (level.effort(), level.rating(), level.cells(), level.size())
        );
        assert_eq!(maze.keys().len() as u32, level.recipe().mode().keys());
    }
    fn has_its_effort<R: Recipe>(level: Level<R>) -> bool {
        level.recipe().effort_within(Limits::DEFAULT) == Ok(level.effort())
    }
    assert!(
        Edition::First.levels::<ArrowRecipe>().all(has_its_effort)
            && Edition::First.levels::<MixedRecipe>().all(has_its_effort)
    );
    assert!(Edition::First.levels::<ArrowRecipe>().all(|level| level.recipe().locks() == 0));
}

/// Every run of `span` levels among `numbers` has all of the values.
#[track_caller]
fn assert_turn_up<R: Recipe, T: Eq + Hash + Debug>(
    values: impl IntoIterator<Item = T>,
    of: impl Fn(&R) -> T,
    numbers: RangeInclusive<u32>,
    span: usize,
) {
    let list: Vec<T> = numbers
        .clone()
        .map(|number| of(Edition::First.level::<R>(number).unwrap().recipe()))
        .collect();
    for value in values {
        let gap = list.windows(span).position(|run| !run.contains(&value));
        assert_eq!(gap.map(|index| numbers.start() + index as u32), None, "{value:?}");
    }
}

#[test]
fn every_shape_algorithm_and_mode_turns_up_throughout() {
    let (shapes, algorithms) = (Shape::ALL.iter().copied(), Algorithm::ALL.iter().copied());
    let pictures = || Outline::ALL.iter().map(|outline| outline.shape()).chain([Shape::Square]);
    // The first levels are too small for a picture, and the last too hard for Prim's short ways.
    assert_turn_up(shapes.clone(), |recipe: &MazeRecipe| recipe.shape(), 130..=1000, 30);
    assert_turn_up(algorithms.clone(), |recipe: &MazeRecipe| recipe.algorithm(), 1..=900, 25);
    let all_but_prim = algorithms.clone().filter(|&algorithm| algorithm != Algorithm::Prim);
    assert_turn_up(all_but_prim, |recipe: &MazeRecipe| recipe.algorithm(), 1..=1000, 25);
    let modes = Mode::ALL.iter().map(|mode| mode.name());
    assert_turn_up(modes, |recipe: &MazeRecipe| recipe.mode().name(), 1..=1000, 15);
    assert_turn_up(pictures(), |recipe: &ArrowRecipe| recipe.shape().unwrap(), 70..=300, 20);
    assert_turn_up(
        pictures(),
        |recipe: &MixedRecipe| recipe.arrows().shape().unwrap(),
        10..=100,
        20,
    );
    assert_turn_up(shapes, |recipe: &MixedRecipe| recipe.maze().shape(), 10..=100, 30);
    assert_turn_up(algorithms, |recipe: &MixedRecipe| recipe.maze().algorithm(), 1..=100, 25);
}

#[test]
fn neighbouring_levels_differ_in_kind() {
    fn all_differ<R: Recipe, T: PartialEq>(kind: fn(&R) -> T) -> bool {
        let kinds: Vec<_> =
            Edition::First.levels::<R>().map(|level| kind(level.recipe())).collect();
        kinds.windows(2).all(|pair| pair[0] != pair[1])
    }
    assert!(all_differ(|recipe: &MazeRecipe| recipe.algorithm()));
    assert!(all_differ(|recipe: &MazeRecipe| (recipe.shape(), recipe.mode())));
    assert!(all_differ(|recipe: &ArrowRecipe| (recipe.shape(), recipe.longest())));
    assert!(all_differ(|recipe: &MixedRecipe| (recipe.arrows().shape(), recipe.maze().shape())));
}

#[test]
fn a_cut_shape_is_large_enough_to_be_recognised() {
    let mazes = Edition::First.levels::<MazeRecipe>().map(|level| level.recipe().clone());
    let mazes = mazes
        .chain(Edition::First.levels::<MixedRecipe>().map(|level| level.recipe().maze().clone()));
    let arrows = Edition::First.levels::<ArrowRecipe>().map(|level| level.recipe().clone());
    let arrows = arrows
        .chain(Edition::First.levels::<MixedRecipe>().map(|level| level.recipe().arrows().clone()));
    let boards = mazes.map(|recipe| (recipe.shape(), recipe.size()));
    for (shape, size) in boards.chain(arrows.map(|recipe| (recipe.shape().unwrap(), recipe.size())))
    {
        let least = match shape {
            Shape::Leaf | Shape::Star => 15,
            Shape::Heart | Shape::Ring | Shape::Moon => 11,
            Shape::Diamond | Shape::Cross => 7,
            Shape::Pyramid => 4,
            _ => 2,
        };
        assert!(!matches!(size, Size::Single(size) if size < least), "{shape} {size}");
    }
}

#[test]
fn each_filter_divides_the_list_and_they_combine() {
    let all = MazeFilter::new();
    let total = |filters: Vec<MazeFilter>| {
        let counts: Vec<_> =
            filters.iter().map(|filter| filter.levels(Edition::First).count()).collect();
        assert!(!counts.contains(&0));
        counts.iter().sum::<usize>()
    };
    assert_eq!(total(Shape::ALL.iter().map(|&shape| all.with_shape(shape)).collect()), 1000);
    assert_eq!(total(Mode::ALL.iter().map(|&mode| all.with_mode(mode)).collect()), 1000);
    assert_eq!(total(SizeClass::ALL.iter().map(|&size| all.with_size(size)).collect()), 1000);
    assert_eq!(
        total(["1-50", "51-100"].map(|range| all.with_rating(range.parse().unwrap())).into()),
        1000
    );
    let chosen = all.with_shape(Shape::Square).with_mode(Mode::Keys(3)).with_size(SizeClass::Large);
    assert!(chosen.levels(Edition::First).count() > 0);
    for level in chosen.levels(Edition::First) {
        assert_eq!((level.recipe().shape(), level.size()), (Shape::Square, SizeClass::Large));
        assert!(level.recipe().mode().keys() >= 3);
    }
}

#[test]
fn the_first_example_of_the_readme_takes_every_recipe() {
    let level = Edition::Second.level::<MazeRecipe>(250).unwrap();
    for text in [&level.recipe().to_string(), "square:4x3:prim:enter-leave:v1:mask-afcf:1"] {
        let maze = Maze::new(&text.parse().unwrap()).unwrap();
        let (grid, doors) = (maze.grid(), maze.entrance().iter().chain(&maze.exit()).count());
        let sides = grid.cells().flat_map(|cell| grid.sides(cell).map(move |far| (cell, far)));
        let all = sides.filter(|&(cell, far)| far.is_none_or(|far| far > cell)).count();
        let open = maze.passages().pairs().count() - maze.passages().crossings().len();
        assert_eq!(maze.walls().count(), all - open - doors);
        let mut game = meikyuu_core::MazeGame::new(maze);
        game.solve();
        assert_eq!(game.record().recipe.to_string(), text);
        assert!(meikyuu_core::MazeGame::replay(&game.record()).unwrap().progress().solved);
    }
    assert_eq!(Maze::new(level.recipe()).unwrap().measure().rating, level.rating());
    let packed =
        meikyuu_core::ArrowPuzzle::new(&"packed1:heart:15:hard:77".parse().unwrap()).unwrap();
    assert_eq!(packed.measure().cells as usize, packed.picture().count());
}
