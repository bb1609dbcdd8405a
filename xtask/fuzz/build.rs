//! Declares the program's modules for the fuzzer's root, as the program is no library.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let source = fs::canonicalize("../../crates/cli/src")?;
    let root = source.join("main.rs");
    println!("cargo::rerun-if-changed={}", root.display());
    let declared = |line: &str| {
        let name = line.strip_prefix("mod ")?.strip_suffix(';')?;
        let file = source.join(format!("{name}.rs"));
        let file = if file.is_file() { file } else { source.join(name).join("mod.rs") };
        Some(format!("#[allow(unused)] #[path = {file:?}] mod {name};\n"))
    };
    let modules: String = fs::read_to_string(root)?.lines().filter_map(declared).collect();
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap()).join("program.rs"), modules)
}
