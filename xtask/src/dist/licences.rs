//! The licences of the crates that are compiled in, which must go with every copy.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::Context;
use serde_json::Value;

use crate::project::{cargo, output};

const FILE_NAMES: [&str; 6] = ["licence", "license", "copying", "copyright", "notice", "unlicense"];

/// Each crate with its terms, and then each different text once.
pub fn of_dependencies(root: &Path, target: &str) -> anyhow::Result<String> {
    let programs: &[_] = if target.starts_with("wasm") {
        &["--package=coverdisk-web-page", "--package=coverdisk-web-worker"]
    } else {
        &["--package=coverdisk"]
    };
    let tree = ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target];
    let tree = output(cargo().args(tree).args(programs).current_dir(root))?;
    let used: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform", target];
    let metadata: Value = serde_json::from_str(&output(cargo().args(metadata).current_dir(root))?)?;

    let mut list = String::from("Coverdisk is built with these crates, which have their own licences.\n\n");
    let mut texts: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let [name, version, terms, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|field| package[field].as_str().unwrap_or_default());
        // Our own crates are listed with their folders, and so don't match.
        if used.contains(format!("{name} v{version}").as_str()) {
            list += &format!("{name} {version}: {terms}\n");
            for text in texts_in(Path::new(manifest).parent().context("a manifest has no folder")?)? {
                texts.entry(text).or_default().push(name);
            }
        }
    }
    let rule = "-".repeat(72);
    Ok(texts
        .iter()
        .fold(list, |all, (text, names)| all + &format!("\n{rule}\n{}\n\n{text}\n", names.join(", "))))
}

fn texts_in(folder: &Path) -> anyhow::Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.file_type()?.is_file() && FILE_NAMES.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().into());
        }
    }
    Ok(texts)
}
