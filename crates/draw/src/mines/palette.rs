use super::Material;

/// A material's colours. Each is also a CSS custom property, listed on `MinesSvg`.
pub(super) struct Palette {
    pub(super) tray: &'static str,
    pub(super) tile: &'static str,
    pub(super) tile_edge: &'static str,
    pub(super) open: &'static str,
    pub(super) ink: &'static str,
    pub(super) flag: &'static str,
    pub(super) clues: [&'static str; 8],
}

const DARK_CLUES: [&str; 8] =
    ["#1d5bb8", "#226e33", "#b92b27", "#5b35a0", "#8a4408", "#0a6870", "#2b2723", "#5f5a55"];

const LIGHT_CLUES: [&str; 8] =
    ["#82b8ff", "#7fd992", "#ff948a", "#c9a8ff", "#ffc06b", "#66dbe0", "#f2f4f7", "#b3bcc8"];

impl Material {
    pub(super) const fn palette(self) -> &'static Palette {
        match self {
            Self::Wood => &Palette {
                tray: "#5e3d22",
                tile: "#d9a35f",
                tile_edge: "#a06c35",
                open: "#f6e7c8",
                ink: "#33200f",
                flag: "#b3201b",
                clues: DARK_CLUES,
            },
            Self::Ivory => &Palette {
                tray: "#ece5d3",
                tile: "#d8c9a3",
                tile_edge: "#ab9a6f",
                open: "#fffdf7",
                ink: "#322d24",
                flag: "#c9302a",
                clues: DARK_CLUES,
            },
            Self::Slate => &Palette {
                tray: "#14181e",
                tile: "#566476",
                tile_edge: "#38424f",
                open: "#232a33",
                ink: "#f2f4f7",
                flag: "#ff8073",
                clues: LIGHT_CLUES,
            },
        }
    }
}

/// The heat map's colour for a chance that is neither 0 nor 1: pale yellow, through orange, to red.
/// It darkens as it goes, so it reads without colour vision too, and black text reads on all of it.
pub(super) fn heat(chance: f64) -> [u8; 3] {
    const STOPS: [[f64; 3]; 3] = [[255.0, 247.0, 196.0], [253.0, 170.0, 85.0], [236.0, 94.0, 78.0]];
    let (from, to, share) = match chance * 2.0 {
        low if low < 1.0 => (STOPS[0], STOPS[1], low),
        high => (STOPS[1], STOPS[2], high - 1.0),
    };
    [0, 1, 2].map(|channel| (from[channel] + (to[channel] - from[channel]) * share) as u8)
}
