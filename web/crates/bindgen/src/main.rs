//! `coverdisk-web-bindgen MODULE.wasm FOLDER NAME` writes `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm`.
//!
//! It is apart from `xtask`, so that only those who build the site compile wasm-bindgen's tools.

#![forbid(unsafe_code)]

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else { bail!("give a module, a folder and a name") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).remove_name_section(true).remove_producers_section(true);
    bindgen.web(true)?.typescript(true).generate(folder)
}
