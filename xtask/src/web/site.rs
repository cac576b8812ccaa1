//! The site's files.
//!
//! All but the few at the top have their contents' checksum in their path, so that no cache can mix two versions.
//! The large ones are compressed here, as a static host may not do it.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, ensure};
use coverdisk_abi::header::Header;
use coverdisk_coach::questions;
use coverdisk_console::{Cartridge, Disk};
use coverdisk_engines::data_files;
use serde_json::{Value, json};

use super::{icons, modules::GENERATED};
use crate::project::{gzip, load, save};

/// Where a script takes what only the build knows.
const PLACEHOLDER: &str = r#"JSON.parse("{}")"#;
const SERVICE_WORKER: &str = "service-worker.js";
/// Scripts that the page doesn't start with.
const LOADED_LATER: [&str; 5] = [
    "core/engine-worker.js",
    "core/script.js",
    "core/socket.js",
    "generated/modem.js",
    "generated/worker.js",
];

type Files = BTreeMap<String, Vec<u8>>;

/// Each file, by its path.
#[derive(Default)]
pub struct Site(pub Files);

impl Site {
    pub fn assemble(root: &Path, disk: &Disk) -> anyhow::Result<Site> {
        let mut site = Site::default();
        let module = |name| load(&root.join(GENERATED).join(format!("{name}_bg.wasm")));
        let page = site.add_packed("page.wasm", &module("page")?)?;
        let (mut roms, mut first_downloads) = (Vec::new(), Vec::new());
        for Cartridge { name, rom } in disk.menu.iter().chain(&disk.games) {
            let file = site.add_packed(&format!("{name}.rom"), rom.image())?;
            if roms.is_empty() {
                first_downloads.extend(site.0.keys().cloned());
            }
            // With no length or checksum, the header alone is a ROM that the menu can list.
            let header = Header { length: 0, checksum: 0, ..*rom.header() };
            roms.push(json!({ "name": name, "file": file, "header": bytemuck::bytes_of(&header) }));
        }
        let worker = site.add_packed("worker.wasm", &module("worker")?)?;
        let modem = site.add_packed("modem.wasm", &module("modem")?)?;
        let mut data = BTreeMap::new();
        let engines = data_files().into_iter().map(|file| ("crates/engines/src", file.path()));
        for (folder, path) in
            engines.chain(questions::data_files().map(|file| ("crates/coach/src", file.path())))
        {
            let bytes = load(&root.join(folder).join(path))?;
            data.insert(path, site.add_packed(&path.replace('/', "-"), &bytes)?);
        }

        let mut scripts = Files::new();
        gather(&root.join("web/app"), "", &mut scripts)?;
        let contents = json!({ "page": page, "worker": worker, "modem": modem, "roms": roms, "data": data });
        let list = scripts.get_mut("core/site.js").context("web/app/core/site.js is missing")?;
        *list = filled_in(list, &contents)?;
        let app = format!("app-{:08x}", checksum(&scripts));
        let preloads = preloads(&app, &scripts, &first_downloads);
        site.0.extend(scripts.into_iter().map(|(path, bytes)| (format!("{app}/{path}"), bytes)));

        let title = disk.games.first().filter(|_| disk.menu.is_none()).map(|own| own.rom.title());
        site.add_top_files(&root.join("web"), &app, &preloads, title)?;
        let on_demand: Vec<&Value> = data.values().map(|file| &file["path"]).collect();
        let always: Vec<&String> =
            site.0.keys().filter(|&path| !on_demand.iter().any(|&it| it == path)).collect();
        let version =
            json!({ "checksum": checksum(&site.0), "app": app, "always": always, "onDemand": on_demand });
        site.0.insert(
            SERVICE_WORKER.into(),
            filled_in(&load(&root.join("web").join(SERVICE_WORKER))?, &version)?,
        );
        Ok(site)
    }

    /// Gives what the page needs in order to fetch it.
    fn add_packed(&mut self, name: &str, bytes: &[u8]) -> anyhow::Result<Value> {
        let (path, packed) = (format!("files/{:08x}-{name}.gz", crc32fast::hash(bytes)), gzip(bytes)?);
        let description = json!({ "path": path, "packedBytes": packed.len(), "bytes": bytes.len() });
        self.0.insert(path, packed);
        Ok(description)
    }

    fn add_top_files(
        &mut self,
        sources: &Path,
        app: &str,
        preloads: &str,
        title: Option<&str>,
    ) -> anyhow::Result<()> {
        let mut page = String::from_utf8(load(&sources.join("index.html"))?)?
            .replace("\"app/", &format!("\"{app}/"))
            .replace("<!-- preload -->", preloads);
        let mut manifest: Value = serde_json::from_slice(&load(&sources.join("manifest.webmanifest"))?)?;
        if let Some(title) = title {
            let escaped = title.replace('&', "&amp;").replace('<', "&lt;");
            page = page.replace("<title>Coverdisk</title>", &format!("<title>{escaped}</title>"));
            (manifest["name"], manifest["description"]) = (title.into(), "A cartridge for Coverdisk".into());
        }
        self.0.insert("index.html".into(), page.into());
        self.0.insert("manifest.webmanifest".into(), manifest.to_string().into());
        for side in icons::SIDES {
            self.0.insert(format!("icon-{side}.png"), icons::png(side)?);
        }
        Ok(())
    }

    /// Takes the place of an earlier site in `folder`, and leaves whatever else is there.
    pub fn write(&self, folder: &Path) -> anyhow::Result<()> {
        let was_a_site = folder.join(SERVICE_WORKER).exists()
            && fs::read_to_string(folder.join(SERVICE_WORKER))?.contains("coverdisk");
        let is_ours = |name: &str| {
            let is_app = name
                .strip_prefix("app-")
                .is_some_and(|sum| sum.len() == 8 && u32::from_str_radix(sum, 16).is_ok());
            is_app || name == "files" || self.0.contains_key(name)
        };
        for entry in fs::read_dir(folder).into_iter().flatten() {
            let path = entry?.path();
            if is_ours(&path.file_name().unwrap_or_default().to_string_lossy()) {
                ensure!(was_a_site, "{} is in the way, and is left as it is", path.display());
                if path.is_dir() {
                    fs::remove_dir_all(&path)?;
                }
            }
        }
        // It goes first, so that a folder that is left half written is still known as ours.
        save(&folder.join(SERVICE_WORKER), &self.0[SERVICE_WORKER])?;
        self.0.iter().try_for_each(|(path, bytes)| save(&folder.join(path), bytes))
    }
}

/// Adds what a browser reads of a folder of sources.
fn gather(folder: &Path, prefix: &str, files: &mut Files) -> anyhow::Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("can't read {}", folder.display()))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            gather(&path, &format!("{prefix}{name}/"), files)?;
        } else if !name.starts_with('.') && !name.ends_with(".ts") && !name.ends_with(".wasm") {
            files.insert(format!("{prefix}{name}"), load(&path)?);
        }
    }
    Ok(())
}

/// Has the browser ask for all that it starts with at once, and not one import after another.
fn preloads(app: &str, scripts: &Files, downloads: &[String]) -> String {
    let is_needed_first = |path: &&String| path.ends_with(".js") && !LOADED_LATER.contains(&path.as_str());
    let scripts = scripts.keys().filter(is_needed_first);
    let scripts = scripts.map(|path| format!(r#"<link rel="modulepreload" href="{app}/{path}">"#));
    let downloads =
        downloads.iter().map(|path| format!(r#"<link rel="preload" as="fetch" crossorigin href="{path}">"#));
    scripts.chain(downloads).collect::<Vec<_>>().join("\n")
}

fn filled_in(script: &[u8], value: &Value) -> anyhow::Result<Vec<u8>> {
    let script = str::from_utf8(script)?;
    ensure!(script.contains(PLACEHOLDER), "a script has lost its {PLACEHOLDER}");
    Ok(script.replace(PLACEHOLDER, &value.to_string()).into())
}

fn checksum(files: &Files) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]).for_each(|part| sum.update(part));
    sum.finalize()
}
