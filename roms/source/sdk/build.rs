//! Lets the linker find `cartridge.ld` from any cartridge.

fn main() {
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=cartridge.ld");
}
