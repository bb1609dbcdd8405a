use alloc::vec::Vec;
use core::fmt;

use super::bits::Bits;
use super::pixels::{Pixels, View, WHITE, parting, shade};
use super::{Contour, ground, lines, marks};
use crate::{MaskError, Point};

/// The pixels that a figure is worked on in.
pub(super) const AREA: f64 = 360_000.0;
/// Two shades nearer than this, of 255, are grain or uneven light.
const LEAST_CONTRAST: f64 = 24.0;
/// A piece or a hole of less than this share of the figure is dust.
const DUST: f64 = 0.0008;

/// Which pixels of a picture are its figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Inside {
    /// What a person would cut out: all that stands out from the ground, without a badge's mark
    /// or an animal's eyes, and with the inside of a line drawing.
    #[default]
    Auto,
    /// What is dark.
    Dark,
    /// What is light, and not clear.
    Light,
    /// What is not clear.
    Opaque,
    /// All that stands out from the ground, and all that it encloses.
    Filled,
}

impl Inside {
    /// Every choice.
    pub const ALL: &'static [Self] =
        &[Self::Auto, Self::Dark, Self::Light, Self::Opaque, Self::Filled];

    /// `auto`, `dark`, `light`, `opaque` or `filled`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Opaque => "opaque",
            Self::Filled => "filled",
        }
    }
}

/// The figure of a picture or a name, cropped close. A [`Stencil`](crate::Stencil) cuts it into cells.
///
/// Positions are from its top left corner, y down.
///
/// ```
/// use meikyuu_core::{Cutout, Inside, Pixels};
///
/// let on_circle = |x: u32, y: u32| (f64::from(x) - 50.0).hypot(f64::from(y) - 50.0).round() == 40.0;
/// let drawing = Pixels::from_fn(100, 100, &|x, y| if on_circle(x, y) { [0, 0, 0, 255] } else { [255; 4] });
/// let disc = Cutout::find(&drawing, Inside::Auto, None)?;
/// assert!(disc.contains(disc.width() / 2.0, disc.height() / 2.0));
/// # Ok::<(), meikyuu_core::MaskError>(())
/// ```
#[derive(Clone)]
pub struct Cutout {
    pub(super) bits: Bits,
    /// The corners of the whole picture, which an inverted figure fills.
    pub(super) page: (Point, Point),
    /// How many of its pixels a step in its outline may be long, and yet be no corner.
    pub(super) grain: f64,
    /// The usual width of an upright stroke, if it is letters.
    pub(super) stem: Option<f64>,
}

impl Cutout {
    /// Finds the figure. A `threshold` is the lightest shade that is dark, or the most alpha that
    /// is clear, from 0 to 255. With [`Inside::Auto`] it means [`Inside::Dark`].
    ///
    /// # Errors
    /// When nothing is inside, or the picture is of one shade all over.
    pub fn find(pixels: &Pixels, inside: Inside, threshold: Option<u8>) -> Result<Self, MaskError> {
        let (view, mut figure) = standing_out(pixels, inside, threshold, AREA)?;
        if inside == Inside::Filled {
            figure = lines::thickened(lines::enclosed(&figure, view.size()));
        } else if inside == Inside::Auto && threshold.is_none() {
            figure = as_with_scissors(view, figure);
        }
        Self::new(view, &without_dust(&figure))
    }

    pub(super) fn new(view: View<'_>, figure: &Bits) -> Result<Self, MaskError> {
        let window = figure.window().ok_or(MaskError::Blank)?;
        let (left, top) = view.source(window.left as f64, window.top as f64);
        let corner = |x: usize, y: usize| {
            Point::new((x as f64 - left) * view.zoom, (y as f64 - top) * view.zoom)
        };
        let page = (corner(0, 0), corner(view.pixels.width, view.pixels.height));
        Ok(Self { bits: figure.cropped(window), page, grain: view.zoom, stem: None })
    }

    /// Swaps inside and outside. A picture then has its margins again, and letters get a border.
    #[must_use]
    pub fn inverted(&self) -> Self {
        let (min, max) = self.page;
        let step = libm::sqrt((max.x - min.x) * (max.y - min.y) / (2.0 * AREA)).max(1.0);
        let count = |length: f64| (libm::round(length / step) as usize).max(1);
        let bits = Bits::from_fn(count(max.x - min.x), count(max.y - min.y), |x, y| {
            !self.contains(min.x + (x as f64 + 0.5) * step, min.y + (y as f64 + 0.5) * step)
        });
        let page = (Point::default(), Point::new(bits.width as f64, bits.height as f64));
        Self { bits, page, grain: self.grain / step, stem: None }
    }

    /// Its width.
    pub fn width(&self) -> f64 {
        self.bits.width as f64
    }

    /// Its height.
    pub fn height(&self) -> f64 {
        self.bits.height as f64
    }

    /// Whether a point is inside. None beyond the edges is.
    pub fn contains(&self, x: f64, y: f64) -> bool {
        x >= 0.0 && y >= 0.0 && self.bits.get(x as usize, y as usize)
    }

    /// Its smooth outline.
    pub fn contour(&self) -> Contour {
        Contour::trace(&self.bits, self.grain)
    }

    /// How much of its rectangle it fills.
    pub(crate) fn share(&self) -> f64 {
        self.bits.area() / self.bits.on.len() as f64
    }

    pub(crate) const fn stem(&self) -> Option<f64> {
        self.stem
    }
}

impl fmt::Debug for Cutout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cutout({}x{})", self.bits.width, self.bits.height)
    }
}

/// A close view, in `area` pixels, of what differs from the ground; and those pixels of it.
pub(super) fn standing_out(
    pixels: &Pixels,
    inside: Inside,
    threshold: Option<u8>,
    area: f64,
) -> Result<(View<'_>, Bits), MaskError> {
    let shades = pixels.map(shade);
    let is_dark = shades.iter().filter(|&&shade| shade < 128).count() * 2 > shades.len();
    let nothing = || if is_dark { MaskError::AllDark } else { MaskError::Blank };
    let parted = || {
        let found = || Some(parting(&shades)).filter(|it| it.1 >= LEAST_CONTRAST).map(|it| it.0);
        threshold.or_else(found).ok_or_else(nothing)
    };
    let look = |(levels, least): (Vec<u8>, u8)| {
        let on = levels.iter().map(|&level| level > least).collect();
        let all = Bits { width: pixels.width, height: pixels.height, on };
        // Lines of one pixel hang together only by their corners.
        let joined = all.select(|at| all.on[at] || at > 0 && all.on[at - 1]);
        let kept = all.without(&joined.without_specks(joined.area() * 2.0 * DUST).not());
        let view = View::new(pixels, kept.window().ok_or_else(nothing)?, area);
        Ok((view, view.over(&levels, least)))
    };
    let (alphas, half) = (|| pixels.map(|pixel| pixel[3]), pixels.half_opaque());
    match (inside, threshold, half) {
        (Inside::Opaque, ..) => {
            look((alphas(), threshold.or(half).ok_or(MaskError::NothingClear)?))
        }
        (Inside::Light, ..) => {
            let unless_clear = |pixel: [u8; 4]| shade(pixel).saturating_sub(!pixel[3]);
            look((pixels.map(unless_clear), parted()?))
        }
        (Inside::Dark, ..) | (_, Some(_), _) => {
            look((pixels.map(|pixel| !shade(pixel)), (!parted()?).saturating_sub(1)))
        }
        (_, None, None) => look(ground::contrast(pixels)),
        (_, None, Some(half)) => match look((alphas(), half))? {
            (view, shape) if marks::is_card(view, &shape) => {
                look(ground::flat_contrast(pixels, WHITE))
            }
            shape => Ok(shape),
        },
    }
}

fn as_with_scissors(view: View<'_>, mut ink: Bits) -> Bits {
    if view.pixels.half_opaque().is_some() {
        ink = marks::without_white(view, &ink);
    }
    let shape = lines::shape(&ink, view.size());
    lines::thickened(without_dust(&shape.unwrap_or_else(|| marks::without_marks(view, &ink))))
}

fn without_dust(figure: &Bits) -> Bits {
    let dust = figure.area() * DUST;
    figure.without_specks(dust).not().without_specks(dust / 2.0).not()
}
