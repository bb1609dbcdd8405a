/// Gives a type with `fn draw(&self, out: &mut dyn fmt::Write) -> fmt::Result` the two public ways
/// that every picture has of being written.
macro_rules! picture {
    ($picture:ty) => {
        impl $picture {
            /// Writes the picture. `Display` gives the same text.
            ///
            /// # Errors
            /// Only those of `out`.
            pub fn write_to(&self, out: &mut impl core::fmt::Write) -> core::fmt::Result {
                self.draw(out)
            }
        }

        impl core::fmt::Display for $picture {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                self.draw(f)
            }
        }
    };
}

pub(crate) use picture;
