use std::f64::consts::TAU;

use meikyuu_core::{Shape, Size, Tiling};

use super::{Joins, distances};

pub(crate) struct Grid {
    pub(crate) sides: Vec<Vec<Option<usize>>>,
    pub(crate) middles: Vec<(f64, f64)>,
    /// Left, top, right and bottom.
    pub(crate) bounds: [f64; 4],
    pub(crate) centre: usize,
}

impl Grid {
    pub(crate) fn neighbours(&self) -> Joins {
        self.sides.iter().map(|sides| sides.iter().flatten().copied().collect()).collect()
    }

    pub(crate) fn boundary(&self) -> Vec<usize> {
        (0..self.sides.len()).filter(|&cell| self.sides[cell].contains(&None)).collect()
    }
}

pub(crate) fn of_shape(shape: Shape, size: Size) -> Grid {
    let (n, height) = match size {
        Size::Rectangle { width, height } => (i64::from(width), i64::from(height)),
        Size::Single(size) => (size.into(), size.into()),
    };
    match shape {
        Shape::Square => masked(Tiling::Square, n, height, |_, _| true),
        Shape::Hex => masked(Tiling::Hex, n, height, |_, _| true),
        Shape::Triangle => masked(Tiling::Triangle, n, height, |_, _| true),
        Shape::Circle => circle(n as usize),
        Shape::Hexagon => masked(Tiling::Hex, 2 * n + 1, 2 * n + 1, |column, row| {
            let (q, r) = (column - row / 2 - (n - n / 2), row - n);
            [q, r, q + r].iter().all(|axis| axis.abs() <= n)
        }),
        Shape::Pyramid => {
            let m = if n % 2 == 0 { n } else { n - 1 };
            masked(Tiling::Triangle, 2 * m + 1, n, |column, row| (column - m).abs() <= row)
        }
        _ => masked(Tiling::Square, n, n, |column, row| {
            shape
                .outline()
                .unwrap()
                .contains(n as u32, meikyuu_core::Place { row: row as u32, column: column as u32 })
        }),
    }
}

pub(crate) fn masked(
    tiling: Tiling,
    width: i64,
    height: i64,
    keep: impl Fn(i64, i64) -> bool,
) -> Grid {
    let all = (0..height).flat_map(|row| (0..width).map(move |column| (column, row)));
    let kept: Vec<_> = all.filter(|&(column, row)| keep(column, row)).collect();
    let neighbours = of_places(tiling, &kept).neighbours();
    let mut largest = Vec::new();
    let mut seen = vec![false; kept.len()];
    while let Some(first) = seen.iter().position(|seen| !seen) {
        let distances = distances(&neighbours, &[first]);
        let piece: Vec<_> = (0..kept.len()).filter(|&cell| distances[cell] != usize::MAX).collect();
        piece.iter().for_each(|&cell| seen[cell] = true);
        if piece.len() > largest.len() {
            largest = piece.iter().map(|&cell| kept[cell]).collect();
        }
    }
    of_places(tiling, &largest)
}

fn of_places(tiling: Tiling, places: &[(i64, i64)]) -> Grid {
    let number = |(column, row)| places.binary_search_by_key(&(row, column), |&(c, r)| (r, c)).ok();
    let sides = places.iter().map(|&place| beside(tiling, place).into_iter().map(number).collect());
    let (middles, boxes): (Vec<_>, Vec<_>) = places.iter().map(|&place| lie(tiling, place)).unzip();
    let extreme = |edge: usize, choose: fn(f64, f64) -> f64| {
        boxes.iter().map(|bounds| bounds[edge]).reduce(choose).unwrap_or(0.0)
    };
    let bounds =
        [extreme(0, f64::min), extreme(1, f64::min), extreme(2, f64::max), extreme(3, f64::max)];
    let (mut centre, mut best) = (0, f64::INFINITY);
    for (cell, (x, y)) in middles.iter().enumerate() {
        let squared = (x - (bounds[0] + bounds[2]) / 2.0).powi(2)
            + (y - (bounds[1] + bounds[3]) / 2.0).powi(2);
        if best - squared > 1e-9 {
            (centre, best) = (cell, squared);
        }
    }
    Grid { sides: sides.collect(), middles, bounds, centre }
}

fn beside(tiling: Tiling, (c, r): (i64, i64)) -> Vec<(i64, i64)> {
    let (west, east) = (c - 1 + r % 2, c + r % 2);
    match tiling {
        Tiling::Square => vec![(c, r - 1), (c + 1, r), (c, r + 1), (c - 1, r)],
        Tiling::Hex => {
            vec![(c + 1, r), (east, r + 1), (west, r + 1), (c - 1, r), (west, r - 1), (east, r - 1)]
        }
        _ => vec![(c - 1, r), (c + 1, r), (c, if (c + r) % 2 == 0 { r + 1 } else { r - 1 })],
    }
}

/// A cell's middle and box.
fn lie(tiling: Tiling, (column, row): (i64, i64)) -> ((f64, f64), [f64; 4]) {
    let (c, r, s, h) = (column as f64, row as f64, 1.0 / 3f64.sqrt(), 3f64.sqrt() / 2.0);
    match tiling {
        Tiling::Square => ((c + 0.5, r + 0.5), [c, r, c + 1.0, r + 1.0]),
        Tiling::Hex => {
            let (x, y) = (c + 0.5 + 0.5 * (row % 2) as f64, s + 1.5 * s * r);
            ((x, y), [x - 0.5, y - s, x + 0.5, y + s])
        }
        _ => {
            let (top, bottom) = (r * h, (r + 1.0) * h);
            let base = if (column + row) % 2 == 0 { bottom } else { top };
            ((c / 2.0 + 0.5, (top + bottom + base) / 3.0), [c / 2.0, top, c / 2.0 + 1.0, bottom])
        }
    }
}

fn circle(rings: usize) -> Grid {
    let mut counts = vec![1];
    for r in 1..rings {
        let n = counts[r - 1];
        counts.push(n * 1.max((1420 * r + 113 * n) / (226 * n)));
    }
    let number = |ring: usize, index: usize| Some(counts[..ring].iter().sum::<usize>() + index);
    let (mut sides, mut middles) = (Vec::new(), Vec::new());
    for (ring, &m) in counts.iter().enumerate() {
        for i in 0..m {
            let mut own = Vec::new();
            if ring > 0 {
                own.extend([number(ring, (i + m - 1) % m), number(ring, (i + 1) % m)]);
                own.push(number(ring - 1, i * counts[ring - 1] / m));
            }
            match counts.get(ring + 1) {
                Some(&next) => {
                    own.extend((0..next).filter(|j| j * m / next == i).map(|j| number(ring + 1, j)))
                }
                None => own.push(None),
            }
            sides.push(own);
            let radius = if ring == 0 { 0.0 } else { ring as f64 + 0.5 };
            let angle = (i as f64 + 0.5) / m as f64 * TAU;
            middles.push((radius * angle.sin(), -radius * angle.cos()));
        }
    }
    let radius = rings as f64;
    Grid { sides, middles, bounds: [-radius, -radius, radius, radius], centre: 0 }
}
