use asobi_draw::pages::Figure;

/// Puzzles under one heading.
#[derive(Clone, Debug)]
pub struct Section<'a> {
    pub(super) title: &'a str,
    pub(super) items: Vec<Item<'a>>,
    pub(super) per_page: Option<usize>,
}

/// A puzzle with the maker's words for it, which may be empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item<'a> {
    pub(super) figure: Figure<'a>,
    pub(super) heading: &'a str,
    pub(super) caption: &'a str,
    pub(super) rules: &'a str,
}

impl<'a> Section<'a> {
    /// These puzzles, in order.
    pub fn new(title: &'a str, puzzles: impl IntoIterator<Item: Into<Figure<'a>>>) -> Self {
        let item = |figure| Item { figure, heading: "", caption: "", rules: "" };
        Self {
            title,
            items: puzzles.into_iter().map(Into::into).map(item).collect(),
            per_page: None,
        }
    }

    /// Puts this many puzzles, from 1 to 24, on a page. Without it a page has as many as leave room for a pencil.
    #[must_use]
    pub fn with_per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles), ..self }
    }

    /// Gives each puzzle, in order, a heading for the page that it opens, in place of the title.
    #[must_use]
    pub fn with_headings(mut self, headings: impl IntoIterator<Item = &'a str>) -> Self {
        self.items.iter_mut().zip(headings).for_each(|(item, text)| item.heading = text.trim());
        self
    }

    /// Puts a line of your own over each puzzle, in order.
    #[must_use]
    pub fn with_captions(mut self, captions: impl IntoIterator<Item = &'a str>) -> Self {
        self.items.iter_mut().zip(captions).for_each(|(item, text)| item.caption = text.trim());
        self
    }

    /// Replaces the rules of each puzzle, in order. If all are the same, they go on the page of rules
    /// that opens the section. Otherwise, or if it has no such page, they stand over each puzzle.
    #[must_use]
    pub fn with_rules(mut self, rules: impl IntoIterator<Item = &'a str>) -> Self {
        self.items.iter_mut().zip(rules).for_each(|(item, text)| item.rules = text.trim());
        self
    }

    pub(super) fn shared_rules(&self) -> Option<&'a str> {
        let first = self.items.first()?.rules;
        (!first.is_empty() && self.items.iter().all(|item| item.rules == first)).then_some(first)
    }
}
