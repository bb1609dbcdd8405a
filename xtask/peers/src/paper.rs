//! Pencil puzzles. No peer makes them, so the yardstick is Tatham's expert deal.

use jirai_core::{Grade, Paper, PaperOptions};

use crate::fields::settings;
use crate::table::{compare, comparison_heading, cost};
use crate::tatham;

pub fn generate() {
    comparison_heading();
    let maker = |side: u32, grade| {
        let (settings, options) =
            (settings(side, side, side * side / 4), PaperOptions::new().with_grade(grade));
        move |seed| Paper::new(&settings.clone().with_seed(seed), options).expect("every seed does")
    };
    let peer = tatham::generator("sgt-mines", "30x16n99".to_owned());
    compare("paper 10×10/25, beside a deal of 30×16/99", maker(10, Grade::Medium), vec![peer]);
    cost("expert paper, 24×24/144", maker(24, Grade::Expert), tatham::expert_deal());
}
