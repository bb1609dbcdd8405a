//! Tells dark colours from light ones, so that walls stand out from a caller's own board.

use crate::Colour;

const DARK_NAMES: &str = "black blue blueviolet brown crimson darkblue darkcyan darkgreen \
    darkmagenta darkolivegreen darkorchid darkred darkslateblue darkslategray darkslategrey \
    darkviolet dimgray dimgrey firebrick forestgreen green indigo maroon mediumblue \
    mediumvioletred midnightblue navy olive olivedrab purple rebeccapurple red royalblue \
    saddlebrown seagreen sienna slateblue teal";

/// A colour that cannot be judged, such as `var(--paper)`, counts as light.
pub(super) fn is_dark(colour: &Colour) -> bool {
    let text = colour.as_str().to_ascii_lowercase();
    match text.split_once('(') {
        Some((function, arguments)) => function_brightness(function, arguments),
        None => text.strip_prefix('#').and_then(hex_brightness),
    }
    .map_or_else(|| DARK_NAMES.split(' ').any(|name| name == text), |percent| percent < 48)
}

fn brightness([red, green, blue]: [u32; 3]) -> u32 {
    (299 * red + 587 * green + 114 * blue) / 2550
}

fn hex_brightness(digits: &str) -> Option<u32> {
    let (width, scale) = if digits.len() <= 4 { (1, 17) } else { (2, 1) };
    let channel = |index: usize| {
        let value = u32::from_str_radix(digits.get(index * width..(index + 1) * width)?, 16);
        Some(value.ok()? * scale)
    };
    Some(brightness([channel(0)?, channel(1)?, channel(2)?]))
}

fn function_brightness(function: &str, arguments: &str) -> Option<u32> {
    let words = arguments.split([' ', ',', '/', ')']).filter(|word| !word.is_empty());
    // An argument in percent, given the number that stands for 100%.
    let percent = |index: usize, full: u32| {
        let word = words.clone().nth(index)?;
        let (number, full) = word.strip_suffix('%').map_or((word, full), |number| (number, 100));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let hundredths: u32 = format!("{whole}{fraction:0<2.2}").parse().ok()?;
        Some((hundredths / full).min(100))
    };
    match function {
        "rgb" | "rgba" => {
            let channels = [percent(0, 255)?, percent(1, 255)?, percent(2, 255)?];
            Some(brightness(channels.map(|share| share * 255 / 100)))
        }
        "hsl" | "hsla" => percent(2, 100),
        "lab" | "lch" => percent(0, 100),
        "oklab" | "oklch" => percent(0, 1),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_dark_from_light_in_each_notation() {
        let dark = |text: &str| is_dark(&text.parse().unwrap());
        for text in
            ["navy", "#123", "#102030ff", "RGB(9, 9, 200)", "hsl(9 9% 20%)", "oklch(.3 0 0)"]
        {
            assert!(dark(text), "{text}");
        }
        for text in
            ["ivory", "#fe8", "rgb(90% 90% 0%)", "lab(80 0 0)", "var(--a)", "rgb(9999999999)"]
        {
            assert!(!dark(text), "{text}");
        }
    }
}
