//! A panic in a browser prints nothing: it traps. Its messages are only weight, and its source
//! locations would tell of the machine that built the module.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// In the names of the standard library's functions that do nothing but panic.
const PANICS: [&str; 7] = [
    "::panicking::",
    "::slice_error_fail",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
];

/// A `core::panic::Location` on wasm32: a path's address and length, a line and a column.
const LOCATION_BYTES: usize = 16;

pub(crate) fn strip(module: &mut Module) {
    trap_at_once(module);
    walrus::passes::gc::run(module);
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for segment in segments {
        let data = module.data.get_mut(segment);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind {
            blank_locations(&mut data.value, start as usize);
        }
    }
}

fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let is_library = name.starts_with("core") || name.starts_with("alloc");
        if is_library
            && PANICS.iter().any(|part| name.contains(part))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes each location in the bytes that lie at the address `start`, and the path that it names.
fn blank_locations(bytes: &mut [u8], start: usize) {
    let path_of = |at: usize| {
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        let from = word(at)?.checked_sub(start)?;
        let path = from..from.checked_add(word(at + 4)?)?;
        let is_path = bytes.get(path.start..=path.end)?.ends_with(b".rs\0");
        let is_text = || bytes[path.clone()].iter().all(|&byte| byte >= b' ');
        (is_path && is_text() && at + LOCATION_BYTES <= bytes.len()).then_some(path)
    };
    let found: Vec<_> =
        (0..bytes.len()).step_by(4).filter_map(|at| Some((at, path_of(at)?))).collect();
    for (at, path) in found {
        bytes[at..at + LOCATION_BYTES].fill(0);
        bytes[path].fill(0);
    }
}
