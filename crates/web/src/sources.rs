//! The parts of a request that must come as they are: pictures, and text that keeps its spaces.

use asobi_request::{Decoded, File, Front, Host, Request, RequestError, Source, Value};
use meikyuu_core::wrap_name;
use wasm_bindgen::prelude::*;

use crate::request::{Page, options, refused};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(message: &str);
}

pub(crate) fn warn(message: &str) {
    console_warn(&format!("asobi: {message}"));
}

#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Sources {
    values: Vec<(String, Value)>,
    letters: Option<(u32, Vec<u8>)>,
}

#[wasm_bindgen]
impl Sources {
    /// None yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds text.
    pub fn text(&mut self, key: String, text: String) {
        self.values.push((key, text.into()));
    }

    /// Adds pixels as a canvas gives them, `width` to a row. Those of `text` are its letters.
    pub fn pixels(&mut self, key: String, width: u32, bytes: Vec<u8>) {
        match key.as_str() {
            "text" => self.letters = Some((width, bytes)),
            _ => self.values.push((key, Value::Pixels { width, bytes })),
        }
    }

    /// The lines in which words are set.
    pub fn lines(words: &str) -> String {
        wrap_name(words)
    }
}

impl Sources {
    /// The request of these and of what else is asked.
    pub(crate) fn read<R: Request>(&self, asked: &[String], warn: fn(&str)) -> Result<R, JsError> {
        let mut options = options(R::TABLE, asked)?;
        self.values.iter().for_each(|(key, value)| options.push(key, value.clone()));
        R::read(&options, &Canvas { letters: self.letters.as_ref(), warn }).map_err(refused)
    }
}

/// A page that has drawn the letters of the request.
struct Canvas<'a> {
    letters: Option<&'a (u32, Vec<u8>)>,
    warn: fn(&str),
}

impl Host for Canvas<'_> {
    fn front(&self) -> Front {
        Page.front()
    }

    fn now(&self) -> Option<u64> {
        Page.now()
    }

    fn decode(&self, source: Source<'_>, font: Option<&File>) -> Result<Decoded, RequestError> {
        match (source, self.letters) {
            (Source::Words(_), Some((width, bytes))) => Decoded::of_canvas(*width, bytes),
            _ => Page.decode(source, font),
        }
    }

    fn warn(&self, message: &str) -> Result<(), RequestError> {
        (self.warn)(message);
        Ok(())
    }
}
