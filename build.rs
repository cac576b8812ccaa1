//! Embeds the cartridges that `roms/disk.txt` lists, so that a new one needs no change to the host; and on
//! Windows, the icon.

use std::{env, fs, io, path::Path};

const ICON: &str = "packaging/coverdisk.ico";

fn main() -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() && env::var_os("CARGO_FEATURE_WINDOW").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resources = winresource::WindowsResource::new();
        resources
            .set_icon(ICON)
            .set("ProductName", "Coverdisk")
            .set("FileDescription", "Coverdisk")
            .compile()?;
    }
    println!("cargo::rerun-if-changed=roms/disk.txt");
    let names = fs::read_to_string("roms/disk.txt")?;
    let names = names.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let entry = |name| {
        format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/roms/{name}.rom\"))),")
    };
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("roms.rs"), format!("&[{}]", names.map(entry).collect::<String>()))
}
