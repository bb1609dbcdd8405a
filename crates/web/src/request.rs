//! A request as `asked` in ts/shared/boundary.ts gives it: each key, and then its value as text.

use alloc::format;
use alloc::string::String;
use core::any::Any;

use asobi_request::{Front, Host, Kind, Options, Problem, RequestError, Table, Value};
use wasm_bindgen::prelude::*;

use crate::fault::{self, with_fault};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// Each puzzle's faults, by the cause of an error.
const FAULTS: &[fn(&dyn Any) -> Option<String>] = &[
    #[cfg(any(feature = "mines", feature = "mines-extras"))]
    fault::mines::fault_of,
    #[cfg(feature = "mazes")]
    fault::mazes::fault_of,
    #[cfg(any(feature = "mazes", feature = "mines-extras"))]
    fault::masks::fault_of,
    #[cfg(feature = "cable")]
    fault::cable::fault_of,
    #[cfg(feature = "charter")]
    fault::charter::fault_of,
];

#[cfg(any(feature = "cable", feature = "charter", feature = "mazes", feature = "mines"))]
pub(crate) fn read<R: asobi_request::Request>(asked: &[String]) -> Result<R, JsError> {
    R::read(&options(R::TABLE, asked)?, &Page).map_err(refused)
}

/// The items of a list come with line ends between them.
pub(crate) fn options(table: &Table, asked: &[String]) -> Result<Options, JsError> {
    let mut options = Options::new();
    for [key, text] in asked.as_chunks().0 {
        let is_list = match table.key(key).map_err(refused)?.kind {
            Kind::Span | Kind::Cell => text.contains('\n'),
            kind => matches!(kind, Kind::List(_)),
        };
        let list = || Value::List(text.split('\n').map(String::from).collect());
        options.push(key, if is_list { list() } else { text.as_str().into() });
    }
    Ok(options)
}

/// The error, with the fault that a player is told of.
pub(crate) fn refused(error: RequestError) -> JsError {
    let own = error.reason().and_then(|cause| FAULTS.iter().find_map(|fault_of| fault_of(cause)));
    let fault = own.or_else(|| match (error.problem(), error.key()) {
        (Problem::UnknownKey, _) => None,
        (Problem::Clash, _) | (_, None) => Some("clash".into()),
        (_, Some(key)) => Some(match key.kind {
            Kind::Number | Kind::Size => format!("number {}", key.name),
            Kind::Span => "range".into(),
            Kind::Cell => "first".into(),
            Kind::Picture => "choice shape".into(),
            _ => format!("choice {}", key.name),
        }),
    });
    let line = error.line(Front::JavaScript);
    fault.map_or_else(|| JsError::new(&line), |fault| with_fault(&fault, &line))
}

/// It draws no seed and has no fonts.
pub(crate) struct Page;

impl Host for Page {
    fn front(&self) -> Front {
        Front::JavaScript
    }

    fn now(&self) -> Option<u64> {
        Some((now() / 1000.0) as u64)
    }

    #[cfg(feature = "charter")]
    fn pool(&self, file: &asobi_request::File) -> Result<charter_core::Pool, RequestError> {
        let text = String::from_utf8_lossy(&file.bytes);
        asobi_formats::charter::read_pool(&*text, Some(asobi_formats::Syntax::Json))
            .map_err(RequestError::caused_by)
    }
}
