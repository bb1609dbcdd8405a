/// Gives a type with `fn draw(&self, out: &mut dyn fmt::Write) -> fmt::Result` the two public ways
/// that every picture has of being written.
macro_rules! picture {
    ($picture:ty) => {
        impl $picture {
            /// Writes the picture. `Display` gives the same text.
            ///
            /// # Errors
            /// Only those of `out`.
            pub fn write_to(&self, out: &mut impl std::fmt::Write) -> std::fmt::Result {
                self.draw(out)
            }
        }

        impl std::fmt::Display for $picture {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.draw(f)
            }
        }
    };
}

pub(crate) use picture;
