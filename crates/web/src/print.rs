//! Books from plans.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use std::cell::RefCell;

use asobi_formats::{Document, ReadError, Syntax};
use asobi_print::{Files, MadeBook, Plan, PlanError, Stage, Workshop};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::fault::with_fault;
use crate::number::whole_number;

#[wasm_bindgen]
extern "C" {
    /// Hears how far the work is.
    #[wasm_bindgen(
        typescript_type = "{ report(stage: string, done: number, total: number): void }"
    )]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn report(this: &Listener, stage: &str, done: usize, total: usize);
}

thread_local! {
    /// A workshop is shared between threads, which a JavaScript object cannot be.
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

/// The files that a plan may name.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Shelf(Files);

#[wasm_bindgen]
impl Shelf {
    /// No files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one.
    pub fn add(&mut self, path: &str, content: Vec<u8>) {
        self.0 = std::mem::take(&mut self.0).with(path, content);
    }
}

impl Workshop for Shelf {
    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.0.read(path)
    }

    fn list(&self, folder: &str) -> Option<Vec<String>> {
        self.0.list(folder)
    }

    fn run(&self, stage: Stage, jobs: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
        let stage = if stage == Stage::Puzzles { "puzzles" } else { "planning" };
        (0..jobs).all(|job| {
            LISTENER
                .with_borrow(|listener| listener.iter().for_each(|it| it.report(stage, job, jobs)));
            work(job)
        });
    }
}

/// A plan's book.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Book {
    book: MadeBook,
    drawn_seed: Option<u32>,
}

#[wasm_bindgen]
impl Book {
    /// `seed` replaces the plan's, and `drawn` is used if neither is given.
    #[wasm_bindgen(constructor)]
    pub fn new(
        plan: &[u8],
        shelf: Shelf,
        seed: Option<String>,
        drawn: u32,
        listener: Listener,
    ) -> Result<Self, JsError> {
        let seed = seed.map(|seed| whole_number("seed", &seed));
        let plan = seed
            .transpose()?
            .into_iter()
            .fold(Plan::read(plan, None).map_err(refusal)?, Plan::with_seed);
        let drawn_seed = plan.needs_seed().then_some(drawn);
        LISTENER.set(Some(listener));
        let book =
            drawn_seed.into_iter().fold(plan, Plan::with_seed).make(&shelf).map_err(refusal)?;
        Ok(Self { book, drawn_seed })
    }

    /// What is known of it, as JSON.
    pub fn facts(&self) -> String {
        let layout = self.book.layout();
        let places =
            layout.places().iter().map(|it| json!({"page": it.page, "answerPage": it.answer_page}));
        let facts = json!({
            "pages": layout.pages(),
            "places": Vec::from_iter(places),
            "spineInches": layout.spine_inches(),
            "warnings": self.book.warnings(),
            "drawnSeed": self.drawn_seed,
        });
        facts.to_string()
    }

    /// As JSON.
    pub fn manifest(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Vec::from_iter(self.book.manifest()))?)
    }

    /// The inside.
    pub fn pdf(&self, listener: &Listener) -> Result<Vec<u8>, JsError> {
        let (layout, mut done) = (self.book.layout(), 0);
        Ok(layout.pdf_with_progress(self.book.fonts(), || {
            done += 1;
            listener.report("pages", done, layout.pages());
        })?)
    }

    /// The cover as PDF.
    pub fn cover(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.book.layout().cover_pdf(self.book.fonts())?)
    }

    /// A page, or else the cover.
    pub fn png(&self, page: Option<String>, width: &str) -> Result<Vec<u8>, JsError> {
        let (page, width) = (
            page.map(|page| whole_number("page", &page)).transpose()?,
            whole_number("width", width)?,
        );
        let (layout, fonts) = (self.book.layout(), self.book.fonts());
        Ok(page.map_or_else(
            || layout.cover_png(width, fonts),
            |page| layout.page_png(page as usize, width, fonts),
        )?)
    }
}

/// A sound plan as JSON.
#[wasm_bindgen(js_name = readPlan)]
pub fn read_plan(file: &[u8]) -> Result<String, JsError> {
    Plan::read(file, None).map_err(refusal)?;
    Ok(serde_json::to_string(Document::parse(file, None)?.root())?)
}

/// A plan's JSON as YAML, if that can be read again.
#[wasm_bindgen(js_name = writePlan)]
pub fn write_plan(json: &str) -> Result<String, JsError> {
    let yaml = Syntax::Yaml.write(Document::parse(json.as_bytes(), Some(Syntax::Json))?.root())?;
    Plan::read(yaml.as_bytes(), Some(Syntax::Yaml)).map_err(refusal)?;
    Ok(yaml)
}

/// The plan of the mixed book, as YAML.
#[wasm_bindgen(js_name = examplePlan)]
pub fn example_plan(language: &str) -> Result<String, JsError> {
    Ok(Plan::example_text(&language.parse()?, None, None, None, None)?)
}

/// Its fault is `plan`, with the way to the value that is wrong.
fn refusal(error: PlanError) -> JsError {
    match &error {
        PlanError::Read(ReadError::Invalid { path, .. }) => {
            with_fault(&format!("plan {path}"), &error)
        }
        _ => with_fault("plan", &error),
    }
}
