//! What a maker chooses besides the puzzles: the cover, and pages of their own.

use asobi_draw::Colour;

use crate::pdf::Shade;
use crate::{Artwork, PrintError};

/// What is chosen of a book's cover. The rest is designed from its title and its puzzles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cover<'a> {
    pub(super) picture: Option<&'a Artwork>,
    pub(super) colour: Option<Shade>,
    pub(super) back: &'a str,
    pub(super) hides_title: bool,
}

impl<'a> Cover<'a> {
    /// Nothing chosen.
    pub fn new() -> Self {
        Self::default()
    }

    /// Shows a picture on the front. One of about the front's proportions fills it.
    #[must_use]
    pub fn with_picture(self, picture: &'a Artwork) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// Sets the colour of the ground.
    ///
    /// # Errors
    /// If only a browser can work the colour out.
    pub fn with_colour(self, colour: &Colour) -> Result<Self, PrintError> {
        let shade = colour.on_white().ok_or(PrintError::BrowserColour)?;
        Ok(Self { colour: Some(shade), ..self })
    }

    /// Sets the words on the back.
    #[must_use]
    pub fn with_back(self, back: &'a str) -> Self {
        Self { back: back.trim(), ..self }
    }

    /// Sets whether words are written on the front. Leave them out if your picture has its own.
    #[must_use]
    pub fn with_title(self, title: bool) -> Self {
        Self { hides_title: !title, ..self }
    }
}

/// A page without puzzles, for [`Book::with_insert`](super::Book::with_insert).
#[derive(Clone, Copy, Debug)]
pub struct Insert<'a> {
    pub(super) form: Form,
    pub(super) title: &'a str,
    pub(super) text: &'a str,
    pub(super) picture: Option<&'a Artwork>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Text,
    BelongsTo,
    Notes,
}

impl<'a> Insert<'a> {
    /// Your own words. A line break starts a paragraph. With a title, the contents list the page.
    pub fn text(title: &'a str, text: &'a str) -> Self {
        Self { form: Form::Text, title: title.trim(), text: text.trim(), picture: None }
    }

    /// "This book belongs to", with a line to write on.
    pub fn belongs_to() -> Self {
        Self { form: Form::BelongsTo, ..Self::text("", "") }
    }

    /// Lines for notes.
    pub fn notes() -> Self {
        Self { form: Form::Notes, ..Self::text("", "") }
    }

    /// Adds a picture to a page of text or a "belongs to" page.
    #[must_use]
    pub fn with_picture(self, picture: &'a Artwork) -> Self {
        Self { picture: Some(picture), ..self }
    }
}
