//! The two colours of a maze, and how much of the wall's a pixel has.

pub(super) type Colour = [f32; 3];

/// Colours nearer than this are grain, not walls on a floor.
const LEAST_CONTRAST: f32 = 40.0;
/// About so many pixels are looked at for the two colours.
const SAMPLES: usize = 400_000;
/// An edge may be blurred over so many pixels.
const BLUR: usize = 3;

pub(super) fn distance(one: Colour, other: Colour) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).powi(2)).sum::<f32>().sqrt()
}

fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub(super) struct Pixels<'a> {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) rgba: &'a [[u8; 4]],
    /// The shade behind what is clear.
    backdrop: f32,
}

impl<'a> Pixels<'a> {
    pub(super) fn new(width: usize, rgba: &'a [[u8; 4]]) -> Self {
        let has_dark = rgba
            .iter()
            .any(|&[red, green, blue, alpha]| alpha > 127 && red.min(green).min(blue) < 160);
        Self {
            width,
            height: rgba.len() / width,
            rgba,
            backdrop: if has_dark { 255.0 } else { 0.0 },
        }
    }

    pub(super) fn colour(&self, [red, green, blue, alpha]: [u8; 4]) -> Colour {
        let share = f32::from(alpha) / 255.0;
        [red, green, blue].map(|channel| f32::from(channel) * share + self.backdrop * (1.0 - share))
    }

    pub(super) fn at(&self, x: f64, y: f64) -> Option<Colour> {
        let is_within =
            (0.0..self.width as f64).contains(&x) && (0.0..self.height as f64).contains(&y);
        is_within.then(|| self.colour(self.rgba[y as usize * self.width + x as usize]))
    }

    /// The dark and the light side of the sharpest edges and, if they differ, of the commonest. Walls
    /// have the most edges, whatever lies round them.
    pub(super) fn colour_pairs(&self) -> Option<Vec<[Colour; 2]>> {
        let (width, step) = (self.width, (self.rgba.len() / SAMPLES) | 1);
        let rows = (0..self.height).step_by(step).map(|y| (y * width, 1, width));
        let columns = (0..width).step_by(step).map(|x| (x, width, self.height));
        let mut edges = Vec::new();
        for (first, stride, length) in rows.chain(columns) {
            let line: Vec<Colour> =
                (0..length).map(|at| self.colour(self.rgba[first + at * stride])).collect();
            for near in line.windows((BLUR + 1).min(length)) {
                let by_brightness = |one: &&Colour, other: &&Colour| {
                    brightness(**one).total_cmp(&brightness(**other))
                };
                let pair =
                    [*near.iter().min_by(by_brightness)?, *near.iter().max_by(by_brightness)?];
                edges.extend((distance(pair[0], pair[1]) > LEAST_CONTRAST).then_some(pair));
            }
        }
        let contrast = |[dark, light]: &[Colour; 2]| brightness(*light) - brightness(*dark);
        edges.sort_unstable_by(|one, other| contrast(one).total_cmp(&contrast(other)));
        // The lower half are the fringes of edges, and fainter things such as a solution.
        let sharpest = medians(&edges[edges.len() / 2..])?;
        let rounded =
            |pair: &[Colour; 2]| pair.map(|colour| colour.map(|channel| channel as u8 / 32));
        edges.sort_by_cached_key(rounded);
        let commonest = medians(
            edges
                .chunk_by(|one, next| rounded(one) == rounded(next))
                .max_by_key(|all| all.len())?,
        )?;
        let differs = (0..2).any(|side| distance(sharpest[side], commonest[side]) > LEAST_CONTRAST);
        Some([sharpest].into_iter().chain(differs.then_some(commonest)).collect())
    }
}

fn medians(pairs: &[[Colour; 2]]) -> Option<[Colour; 2]> {
    let median = |side: usize, channel: usize| {
        let mut values: Vec<f32> = pairs.iter().map(|pair| pair[side][channel]).collect();
        *values.select_nth_unstable_by(pairs.len() / 2, f32::total_cmp).1
    };
    (!pairs.is_empty()).then(|| [0, 1].map(|side| [0, 1, 2].map(|channel| median(side, channel))))
}

#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub(super) floor: Colour,
    /// From the floor's colour to the wall's.
    axis: Colour,
    pub(super) contrast: f32,
}

impl Colours {
    pub(super) fn new(wall: Colour, floor: Colour) -> Self {
        Self {
            floor,
            axis: [0, 1, 2].map(|it| wall[it] - floor[it]),
            contrast: distance(wall, floor).max(1.0),
        }
    }

    /// How far a colour is toward the wall's, and how far from any blend of the two. The contrast
    /// is 1.
    pub(super) fn locate(self, colour: Colour) -> (f32, f32) {
        let along: f32 =
            (0..3).map(|it| (colour[it] - self.floor[it]) * self.axis[it]).sum::<f32>()
                / self.contrast.powi(2);
        let blend = [0, 1, 2].map(|it| self.floor[it] + along * self.axis[it]);
        (along, distance(colour, blend) / self.contrast)
    }

    /// How far a colour is toward the wall's, up to 255, and the same again unless it is a third colour.
    pub(super) fn shade_and_ink(self, colour: Colour) -> [u8; 2] {
        let (along, aside) = self.locate(colour);
        let purity = ((0.24 - aside / along.max(0.01)) / 0.08).clamp(0.0, 1.0);
        // The margin at each end takes the noise out of a JPEG.
        [along, (along * purity - 0.1) / 0.8].map(|share| (share * 255.0) as u8)
    }
}
