//! What the three kinds of puzzle have in common, and their games. A class has one `#[pymethods]`,
//! so these macros take its own methods too.

/// Given the recipe, the picture and text, and the JSON of the puzzle and of its measure.
macro_rules! puzzle_methods {
    ($recipe:ty, $svg:ty, $text:ty, $json:expr, $measure:expr, impl $class:ident { $($own:tt)* }) => {
        #[pymethods]
        impl $class {
            #[new]
            fn new(options: &Options<'_>) -> PyResult<Self> {
                super::choice::one::<$recipe>(options).map(Self)
            }

            fn recipe(&self) -> String {
                self.0.recipe().to_string()
            }

            fn measure(&self) -> PyResult<String> {
                crate::refusal::json(&$measure(&self.0))
            }

            fn write(&self) -> PyResult<String> {
                crate::refusal::json(&$json(&self.0))
            }

            fn svg(&self, options: &Options<'_>) -> PyResult<String> {
                super::looks::drawn!(<$svg>::new(&self.0), options)
            }

            fn text(&self) -> String {
                <$text>::new(&self.0).to_string()
            }

            $($own)*
        }
    };
}

/// Given the picture and text.
macro_rules! game_methods {
    ($svg:ty, $text:ty, impl $class:ident { $($own:tt)* }) => {
        #[pymethods]
        impl $class {
            #[staticmethod]
            fn read(file: &[u8], options: &Options<'_>) -> PyResult<Self> {
                let limits = Flags::read(options, super::choice::limits)?;
                let read = || asobi_formats::mazes::read_game_within(file, limits);
                options.py().detach(read).or_refuse().map(Self)
            }

            fn write(&self) -> PyResult<String> {
                asobi_formats::mazes::write_game(&self.0).or_refuse()
            }

            fn copy(&self) -> Self {
                Self(self.0.clone())
            }

            fn solve(&mut self) {
                self.0.solve();
            }

            fn status(&self) -> &'static str {
                self.0.status().name()
            }

            fn svg(&self, options: &Options<'_>) -> PyResult<String> {
                super::looks::drawn!(<$svg>::of_game(&self.0), options)
            }

            fn text(&self) -> String {
                <$text>::of_game(&self.0).to_string()
            }

            $($own)*
        }
    };
}

pub(super) use {game_methods, puzzle_methods};
