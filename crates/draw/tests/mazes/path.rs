//! Reads path data back, so that tests judge what a viewer would draw.

use meikyuu_core::Point;

/// A line, or an arc about the origin that turns by `turn` radians.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub(crate) from: Point,
    pub(crate) to: Point,
    turn: Option<f64>,
}

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

impl Stroke {
    pub(crate) fn length(self) -> f64 {
        let radius = self.from.x.hypot(self.from.y);
        self.turn.map_or(distance(self.from, self.to), |turn| turn.abs() * radius)
    }

    /// Points along it, at most 0.02 apart.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        let (Self { from, to, turn }, steps) = (self, (self.length() / 0.02).ceil().max(1.0));
        (0..=steps as u32).map(move |step| f64::from(step) / steps).map(move |share| match turn {
            None => Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share),
            Some(turn) => {
                let (sin, cos) = (turn * share).sin_cos();
                Point::new(from.x * cos - from.y * sin, from.x * sin + from.y * cos)
            }
        })
    }
}

pub(crate) fn strokes(data: &str) -> Vec<Stroke> {
    let (mut strokes, mut from) = (Vec::new(), Point::default());
    let commands = data.matches(char::is_alphabetic);
    for (command, numbers) in commands.zip(data.split(char::is_alphabetic).skip(1)) {
        let numbers: Vec<f64> = numbers.split(' ').map(|number| number.parse().unwrap()).collect();
        let to = match (command, &numbers[..]) {
            ("H", &[x]) => Point::new(x, from.y),
            ("V", &[y]) => Point::new(from.x, y),
            ("M" | "L" | "A", &[.., x, y]) => Point::new(x, y),
            _ => panic!("unknown command {command} {numbers:?}"),
        };
        let turn = (command == "A").then(|| {
            let turn = (from.x * to.y - from.y * to.x).atan2(from.x * to.x + from.y * to.y);
            assert_eq!(numbers[4] == 1.0, turn > 0.0, "the arc bends away from the origin");
            assert!((numbers[0] - to.x.hypot(to.y)).abs() < 0.002, "the arc leaves its ring");
            turn
        });
        if command != "M" {
            strokes.push(Stroke { from, to, turn });
        }
        from = to;
    }
    strokes
}
