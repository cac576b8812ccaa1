//! A hash of everything that a cartridge is built from.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// What every cartridge's build depends on, besides its crates.
const BUILD_FILES: [&str; 2] = ["roms/source/Cargo.toml", "roms/source/.cargo/config.toml"];

/// Hashes the crate in `folder` and every crate that it reaches by a `path`.
pub fn fingerprint(root: &Path, folder: &Path) -> anyhow::Result<u32> {
    let root = root.canonicalize()?;
    let mut files: BTreeSet<PathBuf> = BUILD_FILES.iter().map(|file| root.join(file)).collect();
    add_crate(&folder.canonicalize()?, &mut files)?;
    let mut hash = crc32fast::Hasher::new();
    for file in files {
        file.strip_prefix(&root)?.iter().for_each(|part| hash.update(part.as_encoded_bytes()));
        hash.update(&fs::read(&file)?);
    }
    Ok(hash.finalize())
}

/// Adds the sources of the crate in `folder`, and of the crates that it reaches.
pub fn add_crate(folder: &Path, files: &mut BTreeSet<PathBuf>) -> anyhow::Result<()> {
    let manifest = folder.join("Cargo.toml");
    if files.contains(&manifest) {
        return Ok(());
    }
    add_files(folder, files)?;
    let manifest: toml::Table = fs::read_to_string(manifest)?.parse()?;
    let dependencies = manifest.get("dependencies").and_then(toml::Value::as_table).into_iter().flatten();
    for path in dependencies.filter_map(|(_, dependency)| dependency.get("path")?.as_str()) {
        add_crate(&folder.join(path).canonicalize()?, files)?;
    }
    Ok(())
}

fn add_files(folder: &Path, files: &mut BTreeSet<PathBuf>) -> anyhow::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_left_out =
            matches!(&*name, "target" | "tests" | "tests.rs" | "Cargo.lock") || name.starts_with('.');
        match entry.path() {
            _ if is_left_out => {}
            path if path.is_dir() => add_files(&path, files)?,
            path => _ = files.insert(path),
        }
    }
    Ok(())
}
