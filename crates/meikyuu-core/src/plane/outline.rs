use core::f64::consts::SQRT_2;
use core::fmt;

use crate::{Place, Shape};

/// A picture that is cut from a square grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Outline {
    /// A heart, point down.
    Heart,
    /// A slanted leaf with a stalk.
    Leaf,
    /// A five-pointed star.
    Star,
    /// A disc with a hole.
    Ring,
    /// A square standing on a corner.
    Diamond,
    /// An upright cross with equal arms.
    Cross,
    /// A crescent, open to the right.
    Moon,
}

impl Outline {
    /// Every outline.
    pub const ALL: &'static [Self] =
        &[Self::Heart, Self::Leaf, Self::Star, Self::Ring, Self::Diamond, Self::Cross, Self::Moon];

    /// The name in a recipe.
    pub const fn name(self) -> &'static str {
        self.shape().name()
    }

    /// The shape that has this outline.
    pub const fn shape(self) -> Shape {
        match self {
            Self::Heart => Shape::Heart,
            Self::Leaf => Shape::Leaf,
            Self::Star => Shape::Star,
            Self::Ring => Shape::Ring,
            Self::Diamond => Shape::Diamond,
            Self::Cross => Shape::Cross,
            Self::Moon => Shape::Moon,
        }
    }

    /// Whether a place of a grid of `size` × `size` is inside the outline.
    pub fn contains(self, size: u32, Place { row, column }: Place) -> bool {
        let scaled = |place: u32| (f64::from(place) + 0.5) / f64::from(size) * 2.0 - 1.0;
        column < size && row < size && self.covers(scaled(column), scaled(row))
    }

    // The order of these operations decides cells on the rim, so it must never change.
    fn covers(self, u: f64, v: f64) -> bool {
        let squared = |x: f64, y: f64| x * x + y * y;
        match self {
            Self::Heart => {
                let (x, y) = (u * 1.22, -v * 1.2 + 0.12);
                let round = x * x + y * y - 1.0;
                round * round * round - x * x * (y * y * y) <= 0.0
            }
            Self::Leaf => {
                let (along, across) = ((u - v) / SQRT_2 / 0.98, ((u + v) / SQRT_2).abs());
                let blade = across <= 0.5 * (1.0 - along * along) && along.abs() <= 1.0;
                blade || (across <= 0.07 && -1.3 < along && along < -0.8)
            }
            Self::Star => star_covers(u, v + 0.06),
            Self::Ring => (HOLE..=RIM).contains(&squared(u, v)),
            Self::Diamond => u.abs() + v.abs() <= 1.0,
            Self::Cross => u.abs() <= 0.36 || v.abs() <= 0.36,
            Self::Moon => squared(u, v) <= RIM && squared(u - 0.45, v + 0.1) > BITE,
        }
    }
}

impl Shape {
    /// The outline that this shape cuts from a square grid, if it is one of those seven.
    pub fn outline(self) -> Option<Outline> {
        Outline::ALL.iter().copied().find(|outline| outline.shape() == self)
    }
}

// The squares at which a rounded square root passes the radii 1, 0.52 and 0.78, to the last bit.
const RIM: f64 = 1.0000000000000002;
const HOLE: f64 = 0.2704;
const BITE: f64 = 0.6084;

const STAR_INNER_RADIUS: f64 = 0.5;

const STAR_DIRECTIONS: [(f64, f64); 10] = [
    (6.123233995736766e-17, -1.0),
    (0.5877852522924731, -0.8090169943749475),
    (0.9510565162951535, -0.3090169943749474),
    (0.9510565162951535, 0.3090169943749474),
    (0.5877852522924731, 0.8090169943749475),
    (6.123233995736766e-17, 1.0),
    (-0.587785252292473, 0.8090169943749475),
    (-0.9510565162951535, 0.3090169943749475),
    (-0.9510565162951536, -0.3090169943749473),
    (-0.5877852522924732, -0.8090169943749473),
];

fn star_covers(x: f64, y: f64) -> bool {
    // Well inside the inner corners or outside the tips, no edge needs to be asked.
    let squared_radius = x * x + y * y;
    if !(0.2..1.01).contains(&squared_radius) {
        return squared_radius < 1.0;
    }
    let corner = |index: usize| {
        let (x, y) = STAR_DIRECTIONS[index % 10];
        let radius = if index % 2 == 1 { STAR_INNER_RADIUS } else { 1.0 };
        (x * radius, y * radius)
    };
    let crossed = (0..10).filter(|&index| {
        let ((px, py), (qx, qy)) = (corner(index), corner(index + 9));
        (py > y) != (qy > y) && x < (qx - px) * (y - py) / (qy - py) + px
    });
    crossed.count() % 2 == 1
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use libm::sqrt;

    use super::{BITE, HOLE, RIM};

    #[test]
    fn comparing_squares_is_comparing_their_roots() {
        assert!(sqrt(RIM) <= 1.0 && sqrt(RIM.next_up()) > 1.0);
        assert!(sqrt(HOLE) >= 0.52 && sqrt(HOLE.next_down()) < 0.52);
        assert!(sqrt(BITE) <= 0.78 && sqrt(BITE.next_up()) > 0.78);
    }
}
