//! The archive that `coverdisk new` unpacks: the starter project, and the crates that it is built on.
//!
//! It is an archive because cargo leaves other crates' folders out of a package.

use std::{collections::BTreeSet, fs, path::Path};

use super::fingerprint::add_crate;

pub const ARCHIVE: &str = "roms/kit.tar.gz";
const STARTER: &str = "roms/source/starter";
/// The starter's files, and their names in a new project. Some would mean something here under those names.
const STARTER_FILES: [(&str, &str); 5] = [
    ("Cargo.toml.in", "Cargo.toml"),
    ("gitignore.in", ".gitignore"),
    (".cargo/config.toml", ".cargo/config.toml"),
    ("README.md", "README.md"),
    ("src/main.rs", "src/main.rs"),
];

/// The archive before it is compressed. The same sources always give the same bytes.
pub fn tar(root: &Path) -> anyhow::Result<Vec<u8>> {
    let root = root.canonicalize()?;
    let mut sources = BTreeSet::from([root.join("LICENSE")]);
    add_crate(&root.join("roms/source/toolkits/spectrum"), &mut sources)?;
    let mut files: Vec<_> =
        STARTER_FILES.iter().map(|(from, to)| (root.join(STARTER).join(from), to.into())).collect();
    for source in sources {
        let name = Path::new("kit").join(source.strip_prefix(&root)?);
        files.push((source, name));
    }

    let mut archive = tar::Builder::new(Vec::new());
    for (source, name) in files {
        let (bytes, mut header) = (fs::read(source)?, tar::Header::new_gnu());
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, name, bytes.as_slice())?;
    }
    Ok(archive.into_inner()?)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_kit_is_no_older_than_its_sources() {
        let root = crate::project::root().unwrap();
        let mut committed = Vec::new();
        flate2::read::GzDecoder::new(fs::File::open(root.join(ARCHIVE)).unwrap())
            .read_to_end(&mut committed)
            .unwrap();
        assert!(committed == tar(&root).unwrap(), "{ARCHIVE} is stale: run `cargo xtask roms`");
    }
}
