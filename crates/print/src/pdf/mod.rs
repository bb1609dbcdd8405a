//! Writing PDF.

mod canvas;
mod document;
mod page;
mod shade;
mod text;

pub(crate) use canvas::{At, Canvas, Pages};
pub use document::pdf;
pub(crate) use page::draw_page;
pub use page::sheet_pdf;
pub(crate) use shade::{BLACK, GREY, LIGHT_GREY, Shade};
pub(crate) use text::{SMALLEST_TEXT, Type};
