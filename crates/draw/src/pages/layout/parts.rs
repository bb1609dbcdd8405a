//! Reading back the SVG that this crate writes.

use super::Frame;
use crate::prelude::*;

/// How the picture at an end of a maze starts, up to the numbers that place it.
const END_PICTURE: &str = r#"<path class="meikyuu-picture" transform="matrix("#;

pub(crate) fn view_box(svg: &str) -> Frame {
    match numbers(svg.split_once(r#"viewBox=""#).unwrap_or_default().1, '"')[..] {
        [left, top, width, height] => Frame { left, top, width, height },
        _ => Frame { width: 1.0, height: 1.0, ..Frame::default() },
    }
}

/// A puzzle's SVG without the pictures at its ends, and each of those as an SVG of its own, with its
/// place when the puzzle fills `frame`. A PDF then stores each once.
pub fn without_end_pictures(svg: &str, frame: Frame) -> (String, Vec<(String, Frame)>) {
    let (view, mut pieces) = (view_box(svg), svg.split(END_PICTURE));
    let (mut rest, mut pictures) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for piece in pieces {
        let (element, after) = piece.split_once("/>").unwrap_or_default();
        rest.push_str(after);
        let (_, attributes) = element.split_once('"').unwrap_or_default();
        if let [size, _, _, _, x, y] = numbers(element, ')')[..] {
            let scale = frame.width / view.width;
            let left = frame.left + (x - size / 2.0 - view.left) * scale;
            let top = frame.top + (y - size / 2.0 - view.top) * scale;
            pictures.push((
                format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.5 -.5 1 1" width="100" height="100"><path{attributes}/></svg>"#),
                Frame { left, top, width: size * scale, height: size * scale },
            ));
        }
    }
    (rest, pictures)
}

fn numbers(text: &str, end: char) -> Vec<f64> {
    text.split(end).next().unwrap_or_default().split(' ').flat_map(str::parse).collect()
}
