//! The colours of a cover, and the pattern behind all else.

use asobi_draw::pages::Kind;
use asobi_draw::pages::layout::Frame;

use crate::pdf::{BLACK, Canvas, Shade, WHITE, is_light, mixed};

const GOLD: Shade = [0xff, 0xd2, 0x3f];
pub(super) const NIGHT: Shade = [0x1c, 0x1c, 0x28];

pub(super) struct Palette {
    pub(super) ground: Shade,
    /// A ground that stands out a little, for text and for shadows.
    pub(super) deep: Shade,
    pub(super) ink: Shade,
    /// Of the second most important words.
    pub(super) accent: Shade,
    pub(super) badge: Shade,
}

impl Palette {
    pub(super) fn of(ground: Shade) -> Self {
        match is_light(ground) {
            true => {
                let (deep, accent) = (mixed(ground, BLACK, 0.12), mixed(ground, NIGHT, 0.8));
                Self { ground, deep, ink: NIGHT, accent, badge: [0xc6, 0x28, 0x28] }
            }
            false => Self {
                ground,
                deep: mixed(ground, BLACK, 0.35),
                ink: WHITE,
                accent: GOLD,
                badge: GOLD,
            },
        }
    }
}

/// Faint tiles behind mines, and faint walls behind the others. They end at the frame's right.
pub(super) fn draw(
    canvas: &mut Canvas<'_, '_>,
    frame: Frame,
    kind: Kind,
    unit: f64,
    palette: &Palette,
) {
    canvas.bar(frame, palette.ground);
    let step = unit / 13.0;
    let (columns, rows) = ((frame.width / step) as u32 + 1, (frame.height / step) as u32 + 1);
    let cells = (1..=columns).flat_map(|column| (0..rows).map(move |row| (column, row))).map(
        |(column, row)| {
            let (left, top) =
                (frame.right() - f64::from(column) * step, frame.top + f64::from(row) * step);
            // Any scatter will do, as long as it is the same each time.
            let toss = (column * 97 + row * row * 31 + column * column * row)
                .wrapping_mul(0x9e37_79b9)
                >> 31;
            (Frame { left, top, width: step, height: step }, toss == 0)
        },
    );
    let shade = mixed(palette.ground, WHITE, if is_light(palette.ground) { 0.35 } else { 0.08 });
    if kind == Kind::Mines {
        let tiles = cells.filter(|&(_, heads)| heads).map(|(cell, _)| cell.inset(0.05 * step));
        return canvas.plates(tiles, 0.12 * step, shade);
    }
    let wall = 0.2 * step;
    let walls = cells.map(|(cell, heads)| match heads {
        true => Frame { width: (step + wall).min(frame.right() - cell.left), height: wall, ..cell },
        false => Frame { width: wall, height: step + wall, ..cell },
    });
    canvas.plates(walls, wall / 2.0, shade);
}
