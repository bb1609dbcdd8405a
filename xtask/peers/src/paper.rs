//! Pencil puzzles. No peer makes them, so the yardstick is Tatham's expert deal.

use jirai_core::{Paper, PaperOptions};

use crate::fields::settings;
use crate::table::{compare, comparison_heading};
use crate::tatham;

pub fn generate() {
    comparison_heading();
    let settings = settings(10, 10, 25);
    let ours = |seed| {
        Paper::new(&settings.clone().with_seed(seed), PaperOptions::new()).expect("every seed does")
    };
    let peer = tatham::generator("sgt-mines", "30x16n99".to_owned());
    compare("paper 10×10/25, beside a deal of 30×16/99", ours, vec![peer]);
}
