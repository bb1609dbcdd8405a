use asobi_draw::pages::layout::Scale;

/// Red, green and blue.
pub(crate) type Shade = [u8; 3];
pub(crate) const BLACK: Shade = [0; 3];
pub(crate) const LIGHT_GREY: Shade = [0xaa; 3];
pub(crate) const WHITE: Shade = [0xff; 3];

/// Of text that matters less. Large print is for weak eyes, so there it is black too.
pub(crate) const fn faint(scale: Scale) -> Shade {
    match scale {
        Scale::Usual => [0x55; 3],
        Scale::Large => BLACK,
    }
}

/// With so great a share of the other.
pub(crate) fn mixed(shade: Shade, other: Shade, share: f64) -> Shade {
    [0, 1, 2].map(|at| (f64::from(shade[at]) * (1.0 - share) + f64::from(other[at]) * share) as u8)
}

/// Whether dark text reads better on it than white.
pub(crate) fn is_light(shade: Shade) -> bool {
    let [red, green, blue] = shade.map(f64::from);
    0.299 * red + 0.587 * green + 0.114 * blue > 150.0
}
