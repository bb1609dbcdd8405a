//! A list of levels as Rust.

use anyhow::Result;
use meikyuu_core::{Shape, Size};

use crate::generated::Generated;

pub(super) fn list(
    folder: &str,
    kind: &str,
    constant: &str,
    row_imports: &str,
    crate_imports: &str,
    rows: impl Iterator<Item = Result<String>>,
) -> Result<Generated> {
    let mut text = format!(
        "// Written by `cargo xtask levels`. Do not edit: a level keeps its number and recipe.\n\n\
         use super::rows::{{Frame, {kind}Row{row_imports}}};\nuse crate::{crate_imports};\n\n\
         pub(crate) const {constant}: &[{kind}Row] = &[\n"
    );
    for (number, row) in (1..).zip(rows) {
        text += &format!("    {kind}Row({}), // {number}\n", row?);
    }
    text += "];\n";
    let path = format!("crates/meikyuu-core/src/{folder}/{}_list.rs", kind.to_lowercase());
    Ok(Generated::new(path, text))
}

pub(super) fn board(shape: Shape, size: Size) -> String {
    match size {
        Size::Rectangle { width, height } => format!("Frame({shape:?}, {width}, {height})"),
        Size::Single(size) => format!("Frame({shape:?}, {size}, {size})"),
    }
}
