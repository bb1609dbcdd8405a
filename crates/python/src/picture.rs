//! An SVG picture as a PNG file, or as pixels.

use pyo3::prelude::*;
use resvg::tiny_skia::Pixmap;

use crate::array::{Array, written};
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};

#[pyfunction]
pub(crate) fn png(svg: &str, options: &Options<'_>) -> PyResult<Vec<u8>> {
    let width = Flags::read(options, |flags| flags.number("pixels"))?;
    if width == Some(0) {
        return Err(refused("pixels must be 1 or more"));
    }
    options.py().detach(|| asobi_print::png(svg, width)).or_refuse()
}

/// Red, green and blue, on white.
#[pyfunction]
pub(crate) fn pixels<'py>(svg: &str, options: &Options<'py>) -> PyResult<Array<'py, u8>> {
    let image = Pixmap::decode_png(&png(svg, options)?).or_refuse()?;
    written(options.py(), &[image.height() as usize, image.width() as usize, 3], |out| {
        for (out, pixel) in out.as_chunks_mut().0.iter_mut().zip(image.pixels()) {
            let clear = u8::MAX - pixel.alpha();
            *out = [pixel.red() + clear, pixel.green() + clear, pixel.blue() + clear];
        }
    })
}
