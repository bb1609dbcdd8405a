/// Red, green and blue.
pub(crate) type Shade = [u8; 3];
pub(crate) const BLACK: Shade = [0; 3];
pub(crate) const GREY: Shade = [0x55; 3];
pub(crate) const LIGHT_GREY: Shade = [0xaa; 3];
