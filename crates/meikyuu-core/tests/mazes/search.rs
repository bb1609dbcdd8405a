use meikyuu_core::{
    ArrowRecipe, Budget, BuildError, Limits, MazeRecipe, MixedRecipe, Rating, RatingRange,
    RatingSearch, Recipe, SearchError,
};

fn rating<R: Recipe>(recipe: R) -> Option<Rating> {
    Some(Rating::of(R::KIND, recipe.effort_within(Limits::DEFAULT).ok()?))
}

fn assert_finds_each_seed_that_fits<R: Recipe>(first: &str, wanted: &str) {
    let (first, wanted): (R, RatingRange) = (first.parse().unwrap(), wanted.parse().unwrap());
    let all = (0..200).map(|step| first.clone().with_seed(first.seed().wrapping_add(step)));
    let fitting: Vec<_> = all
        .filter(|recipe| rating(recipe.clone()).is_some_and(|rating| wanted.contains(rating)))
        .collect();
    assert!((5..190).contains(&fitting.len()), "{}", fitting.len());
    let found: Result<Vec<_>, _> =
        RatingSearch::new(first.clone(), wanted).take(fitting.len()).collect();
    assert_eq!(found, Ok(fitting));
}

#[test]
fn a_search_goes_upward_and_wraps() {
    assert_finds_each_seed_that_fits::<MazeRecipe>(
        "square:12x12:wilson:enter-leave:4294967200",
        "44-45",
    );
    assert_finds_each_seed_that_fits::<ArrowRecipe>("square:8x8:5:1", "40-41");
    assert_finds_each_seed_that_fits::<MixedRecipe>(
        "cross:7:4:1:1|square:5x5:hunt:to-goal:1",
        "10-14",
    );
}

#[test]
fn a_seed_with_too_few_arrows_to_lock_is_passed_over() {
    assert_finds_each_seed_that_fits::<ArrowRecipe>("square:4x4:3:1:3", "1-100");
    let hopeless: ArrowRecipe = "square:3x3:3:1:9".parse().unwrap();
    let mut search =
        RatingSearch::new(hopeless, RatingRange::FULL).with_budget(Budget::new(10_000));
    assert!(matches!(
        search.next(),
        Some(Err(SearchError::Build(BuildError::TooFewLockable { .. })))
    ));
}

#[test]
fn a_rating_out_of_reach_ends_with_the_range_that_was_reached() {
    let first: MazeRecipe = "square:5x5:prim:to-goal:0".parse().unwrap();
    let mut search =
        RatingSearch::new(first.clone(), "90-95".parse().unwrap()).with_budget(Budget::new(50_000));
    let error = search.next().unwrap().unwrap_err();
    let SearchError::OutOfReach { reached, seeds, .. } = error else { panic!("{error}") };
    let ratings = || (0..seeds as u32).filter_map(|seed| rating(first.clone().with_seed(seed)));
    assert_eq!(reached, RatingRange::new(ratings().min().unwrap(), ratings().max().unwrap()));
    assert!(error.to_string().ends_with(&format!("reaches {reached}, so use a larger size")));
    assert_eq!(search.next(), None);
}

#[test]
fn a_search_keeps_to_its_limits() {
    let first: MazeRecipe = "square:300x300:prim:to-goal:0".parse().unwrap();
    let search = RatingSearch::new(first.clone(), RatingRange::FULL).with_budget(Budget::new(0));
    assert!(matches!(
        search.clone().next(),
        Some(Err(SearchError::Build(BuildError::TooManyCells { .. })))
    ));
    assert_eq!(search.with_limits(Limits::LARGE).next(), Some(Ok(first)));
}

#[test]
fn a_budget_pays_for_few_long_walks() {
    let seeds = |recipe: &str| Budget::DEFAULT.seeds(&recipe.parse::<MazeRecipe>().unwrap());
    assert!(seeds("square:2x20000:prim:to-goal:1") > 100);
    assert_eq!(seeds("square:2x20000:wilson:to-goal:1"), 1);
    assert_eq!(seeds("square:4294967295x4294967295:wilson:to-goal:1"), 1);
}
