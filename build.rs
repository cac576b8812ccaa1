//! Embeds the cartridges that `roms/disk.txt` lists, so that a new one needs no change to the host.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=roms/disk.txt");
    let names = fs::read_to_string("roms/disk.txt")?;
    let names = names.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let entry = |name| {
        format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/roms/{name}.rom\"))),")
    };
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("roms.rs"), format!("&[{}]", names.map(entry).collect::<String>()))
}
