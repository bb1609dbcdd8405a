//! CSV of what a command writes as JSON.

use std::io::Write;

use serde::Serialize;
use serde_json::Value;

use crate::failure::Outcome;

/// Writes an object as one row, below its keys if it is the table's first. An object inside it
/// gives columns such as `maze.cells`.
pub(crate) fn write_csv(mut out: impl Write, object: &impl Serialize, is_first: bool) -> Outcome {
    let mut columns = Vec::new();
    flatten(String::new(), serde_json::to_value(object)?, &mut columns);
    let mut table = csv::Writer::from_writer(Vec::new());
    if is_first {
        table.write_record(columns.iter().map(|(key, _)| key))?;
    }
    table.write_record(columns.iter().map(|(_, field)| field))?;
    Ok(out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)?)
}

fn flatten(key: String, value: Value, columns: &mut Vec<(String, String)>) {
    match value {
        Value::Object(entries) => {
            let dot = if key.is_empty() { "" } else { "." };
            for (inner, value) in entries {
                flatten(format!("{key}{dot}{inner}"), value, columns);
            }
        }
        Value::String(text) => columns.push((key, text)),
        Value::Null => columns.push((key, String::new())),
        other => columns.push((key, other.to_string())),
    }
}
