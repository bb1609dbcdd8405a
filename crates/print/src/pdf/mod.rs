//! Drawing pages, in a PDF or as pixels.

mod canvas;
mod document;
mod file;
mod page;
mod preview;
mod shade;
mod text;

pub(crate) use canvas::{At, Canvas};
pub use document::pdf;
pub(crate) use file::{Pages, Paper};
pub(crate) use page::draw_page;
pub use page::sheet_pdf;
pub(crate) use preview::preview;
pub(crate) use shade::{BLACK, LIGHT_GREY, Shade, WHITE, faint, is_light, mixed};
pub(crate) use text::Type;
