use meikyuu_core::ArrowRecipe;
use proptest::prelude::*;

use crate::{any_recipe, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn recipes_round_trip_also_as_people_type_them(recipe in any_recipe()) {
        let text = recipe.to_string();
        prop_assert_eq!(text.parse(), Ok(recipe.clone()));
        let typed = format!(" {}\r\n", text.to_uppercase().replace(':', " : "));
        prop_assert_eq!(typed.parse(), Ok(recipe));
    }
}

#[test]
fn a_bad_recipe_names_its_part_and_what_would_do() {
    for (recipe, message) in [
        ("heart:15:6", "shape:size:longest:seed[:locks]"),
        ("heart:15:6:7:1:1", "shape:size:longest:seed[:locks]"),
        (
            "hart:15:6:7",
            "\"hart\": use one of square, heart, leaf, star, ring, diamond, cross, moon",
        ),
        ("hex:5x5:6:7", "arrows cannot have the shape hex"),
        ("square:9:6:7", "a width and a height"),
        ("heart:9x9:6:7", "one number"),
        ("square:1x9:6:7", "size must be at least 2"),
        ("heart:9:0:7", "longest must be at least 1"),
        ("heart:9:prim:7", "longest \"prim\""),
        ("heart:9:3:4294967296", "seed \"4294967296\""),
        ("heart:9:3:1:-1", "locks \"-1\""),
    ] {
        let error = recipe.parse::<ArrowRecipe>().unwrap_err().to_string();
        assert!(error.contains(message), "{recipe}: {error}");
    }
}
