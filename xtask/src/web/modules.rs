//! The three WebAssembly modules, and their bindings.

use std::path::Path;

use crate::{
    project::{self, run},
    toolchain::{self, BROWSER},
};

/// Each is a crate in `web/crates`.
const MODULES: [&str; 3] = ["page", "worker", "modem"];
/// Among the page's sources, so that its type checker and its tests find them too.
pub const GENERATED: &str = "web/app/generated";

pub fn compile(root: &Path) -> anyhow::Result<()> {
    let mut cargo = toolchain::cargo(root, BROWSER, "build")?;
    cargo.args(["--locked", "--target", BROWSER.name]).current_dir(root);
    run(cargo.args(MODULES.map(|module| format!("--package=coverdisk-web-{module}"))))?;
    for module in MODULES {
        let built = format!("target/{}/browser/coverdisk_web_{module}.wasm", BROWSER.name);
        let mut bindgen = project::cargo();
        bindgen.args(["run", "--locked", "--package=coverdisk-web-bindgen", "--", &built, GENERATED, module]);
        run(bindgen.current_dir(root))?;
    }
    Ok(())
}
