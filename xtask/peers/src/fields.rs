use jirai_core::{Limits, Settings};

pub fn settings(width: u32, height: u32, mines: u32) -> Settings {
    let builder = Settings::builder().with_width(width).with_height(height).with_mines(mines);
    builder.build_within(Limits::LARGE).expect("the settings are possible")
}
