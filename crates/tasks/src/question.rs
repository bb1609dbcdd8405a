/// The paragraphs of a question. A picture has its own in place of `legend` and `board`.
pub(crate) struct Question {
    pub(crate) rules: String,
    pub(crate) legend: &'static str,
    pub(crate) board: String,
    pub(crate) ask: String,
    /// Of the form alone, so that it gives nothing away.
    pub(crate) example: &'static str,
}

impl Question {
    const FORM: &str = " End your reply with one line in the form of this example:\nAnswer: ";

    pub(crate) fn closing(&self) -> String {
        [&self.ask, Self::FORM, self.example].concat()
    }

    pub(crate) fn text(&self) -> String {
        let Self { rules, legend, board, ask, example } = self;
        [rules, "\n\n", legend, "\n\n", board, "\n", ask, Self::FORM, example].concat()
    }
}
