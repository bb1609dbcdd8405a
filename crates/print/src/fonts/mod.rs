//! Which font sets each letter.

mod face;
mod line;

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use resvg::usvg::fontdb::{self, Database, FaceInfo, Source};
use rustybuzz::ttf_parser;

use crate::PrintError;
pub(crate) use face::{Face, Weight};
pub(crate) use line::Line;

const BUNDLED_FAMILY: &str = "Asobi Sans";

static BUNDLED: LazyLock<Option<[Face; 2]>> = LazyLock::new(|| {
    let regular = include_bytes!("../../fonts/AsobiSans-Regular.ttf");
    let bold = include_bytes!("../../fonts/AsobiSans-Bold.ttf");
    Some([
        Face::new(Arc::new(regular), 0, Weight::Regular)?,
        Face::new(Arc::new(bold), 0, Weight::Bold)?,
    ])
});

/// The fonts that text is set in: yours, then the bundled one (Latin, Greek and Cyrillic), then,
/// if allowed, those installed. A letter that none has is an error, never an empty box.
#[derive(Clone)]
pub struct Fonts {
    /// A regular and a bold face of each font, the first choice first.
    chosen: Vec<[Face; 2]>,
    installed: Option<Arc<Installed>>,
}

#[derive(Default)]
struct Installed {
    /// Listing them is slow, and seldom needed.
    list: OnceLock<Database>,
    loaded: Mutex<Vec<Face>>,
}

impl Fonts {
    /// The bundled font alone, which gives the same result on every machine.
    pub fn new() -> Self {
        Self { chosen: BUNDLED.iter().cloned().collect(), installed: None }
    }

    /// Puts a TrueType or OpenType font, or the best faces of a collection, before the others.
    ///
    /// # Errors
    /// If the bytes are not such a font.
    pub fn with_font(mut self, file: Vec<u8>) -> Result<Self, PrintError> {
        let (data, mut list) = (Arc::new(file), Database::new());
        list.load_font_source(Source::Binary(data.clone()));
        let best = |weight| {
            let info = list.faces().min_by_key(|info| unfitness(info, weight))?;
            Face::new(data.clone(), info.index, weight)
        };
        let faces = best(Weight::Regular).zip(best(Weight::Bold)).ok_or(PrintError::NotAFont)?;
        self.chosen.insert(0, faces.into());
        Ok(self)
    }

    /// Looks among the machine's fonts for letters that the others lack.
    #[must_use]
    pub fn with_installed(self) -> Self {
        Self { installed: Some(Arc::default()), ..self }
    }

    fn face_for(&self, letter: char, weight: Weight) -> Result<Face, PrintError> {
        let mut chosen = self.chosen.iter().map(|faces| &faces[weight as usize]);
        let first = chosen.clone().find(|face| face.tables().glyph_index(letter).is_some());
        if first.is_some_and(|face| face::is_in_colour(face.tables(), letter)) {
            return Err(PrintError::ColourLetter { letter });
        }
        chosen
            .find(|face| face.has(letter))
            .cloned()
            .or_else(|| self.installed.as_ref()?.face_for(letter, weight))
            .ok_or(PrintError::MissingLetter { letter })
    }

    /// The same fonts for the text of an SVG. Those installed join only if it is `foreign`.
    pub(crate) fn for_svg(&self, foreign: bool) -> Database {
        let installed = self.installed.as_ref().filter(|_| foreign);
        let mut list = installed.map_or_else(Database::new, |fonts| fonts.list().clone());
        for face in self.chosen.iter().flatten() {
            list.load_font_source(Source::Binary(face.data()));
        }
        // Serif is what an unknown family falls back on.
        list.set_serif_family(BUNDLED_FAMILY);
        list.set_sans_serif_family(BUNDLED_FAMILY);
        list
    }
}

impl Default for Fonts {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fonts")
            .field("installed", &self.installed.is_some())
            .finish_non_exhaustive()
    }
}

impl Installed {
    fn list(&self) -> &Database {
        self.list.get_or_init(|| {
            let mut list = Database::new();
            list.load_system_fonts();
            list
        })
    }

    fn face_for(&self, letter: char, weight: Weight) -> Option<Face> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(face) = loaded.iter().find(|face| face.weight == weight && face.has(letter)) {
            return Some(face.clone());
        }
        let list = self.list();
        let mut candidates: Vec<_> = list.faces().collect();
        candidates.sort_by_key(|info| unfitness(info, weight));
        let face = candidates.into_iter().find_map(|info| {
            let load = |data: &[u8], index| {
                face::has(&ttf_parser::Face::parse(data, index).ok()?, letter)
                    .then(|| Face::new(Arc::new(data.to_vec()), index, weight))?
            };
            list.with_face_data(info.id, load)?
        })?;
        loaded.push(face.clone());
        Some(face)
    }
}

/// Least for an upright sans-serif face of that weight, with Japanese forms where a font has
/// several. The name settles ties, so the order of a folder does not matter.
fn unfitness(info: &FaceInfo, weight: Weight) -> impl Ord + use<'_> {
    let name = &info.post_script_name;
    let lacks = |words: [&str; 2]| !words.iter().any(|word| name.contains(word));
    (
        (info.style != fontdb::Style::Normal, info.stretch != fontdb::Stretch::Normal),
        (lacks(["Sans", "Gothic"]), info.monospaced || name.contains("Mono")),
        (info.weight.0.abs_diff(weight.number()), lacks(["jp", "JP"])),
        name,
    )
}
