//! Carving square mazes, beside amaze and knossos.

use std::hint::black_box;

use amaze::generators::{
    Eller4, GrowingTree4, Kruskal4, MazeGenerator2D, MixedCell, Prim4, RecursiveBacktracker4,
    Wilson4,
};
use knossos::maze::{HuntAndKill, OrthogonalMazeBuilder};
use meikyuu_core::{Algorithm, Grid, Limits, Mulberry32, Shape, Size};

use crate::table::{compare, comparison_heading};
use crate::timing::Contender;

const LONGEST_WILSON_SIDE: usize = 100;

pub fn carve() {
    comparison_heading();
    for side in [100, 1000] {
        let size = Size::Rectangle { width: side, height: side };
        let grid = Grid::new_within(Shape::Square, size, Limits::LARGE).expect("within the limits");
        for &algorithm in Algorithm::ALL {
            compare(
                &format!("carve {side}×{side}, {algorithm}"),
                |seed| grid.carve(algorithm, &mut Mulberry32::new(seed)).expect("a square carves"),
                best_peer(algorithm, side as usize).into_iter().collect(),
            );
        }
    }
}

fn best_peer(algorithm: Algorithm, side: usize) -> Option<Contender<'static>> {
    Some(match algorithm {
        Algorithm::Backtracker => amaze::<RecursiveBacktracker4>(side),
        Algorithm::Prim => amaze::<Prim4>(side),
        Algorithm::Kruskal => amaze::<Kruskal4>(side),
        Algorithm::Growing => amaze::<GrowingTree4<MixedCell>>(side),
        Algorithm::Eller => amaze::<Eller4>(side),
        Algorithm::Wilson if side <= LONGEST_WILSON_SIDE => amaze::<Wilson4>(side),
        Algorithm::Hunt => Contender::new("knossos", move |_| {
            let builder = OrthogonalMazeBuilder::new().width(side).height(side);
            black_box(builder.algorithm(Box::new(HuntAndKill::new())).build());
            true
        }),
        _ => return None,
    })
}

fn amaze<Generator: MazeGenerator2D>(side: usize) -> Contender<'static> {
    Contender::new("amaze", move |seed| {
        black_box(Generator::new_from_seed(seed.into()).generate(side, side));
        true
    })
}
