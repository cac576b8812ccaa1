//! The web page's files. They are read once and served from memory, so no request can reach another file.

use std::{
    collections::HashMap,
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use axum::{
    body::Bytes,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use percent_encoding::percent_decode_str;

use crate::database;

const PAGE: &str = "index.html";
const MAX_BYTES: u64 = 200_000_000;
const MAX_ENTRIES: usize = 10_000;
/// From the program's folder: in a checkout, in a `.deb` or a tarball, in a zip, and in a macOS bundle.
const USUAL_PLACES: [&str; 4] = ["../web", "../share/coverdisk/site", "site", "../Resources/site"];

/// Each file, by its path.
pub struct Site {
    files: HashMap<String, Bytes>,
    has_the_page: bool,
}

impl Site {
    /// The files in a folder and below it, but for hidden ones, links, a server's database, and `data_folder`.
    pub fn load(folder: &Path, data_folder: Option<&Path>) -> anyhow::Result<Site> {
        let root = folder.canonicalize().with_context(|| format!("can't read {}", folder.display()))?;
        ensure!(root.join(PAGE).is_file(), "{} is not a site: it has no {PAGE}", folder.display());
        let data_folder = data_folder.and_then(|folder| folder.canonicalize().ok());

        let (mut files, mut folders) = (HashMap::new(), vec![(root, String::new())]);
        let (mut entries, mut bytes) = (0, 0);
        while let Some((below, prefix)) = folders.pop() {
            for entry in fs::read_dir(&below).with_context(|| format!("can't read {}", below.display()))? {
                let entry = entry?;
                let (path, about) = (entry.path(), entry.metadata()?);
                let name = entry.file_name().to_string_lossy().into_owned();
                if name.starts_with('.') || name.starts_with(database::FILE_NAME) {
                    continue;
                }
                (entries, bytes) = (entries + 1, bytes + about.len());
                ensure!(
                    entries <= MAX_ENTRIES && bytes <= MAX_BYTES,
                    "a site may have at most {MAX_ENTRIES} files and {} MB",
                    MAX_BYTES / 1_000_000
                );
                if about.is_file() {
                    let file = fs::read(&path).with_context(|| format!("can't read {}", path.display()))?;
                    files.insert(format!("{prefix}{name}"), file.into());
                } else if about.is_dir() && data_folder.as_ref() != Some(&path) {
                    folders.push((path, format!("{prefix}{name}/")));
                }
            }
        }
        Ok(Site { files, has_the_page: true })
    }

    /// The site that came with the program. Without one, there is a page that says how else to join.
    pub fn beside_program() -> anyhow::Result<Site> {
        let program = env::current_exe().ok();
        let folder = program.as_deref().and_then(Path::parent);
        let places = folder.into_iter().flat_map(|folder| USUAL_PLACES.map(|place| folder.join(place)));
        let is_ours =
            |place: &PathBuf| place.join(PAGE).is_file() && place.join("service-worker.js").is_file();
        match places.into_iter().find(is_ours) {
            Some(place) => Site::load(&place, None),
            None => {
                let files = [(PAGE.into(), Bytes::from_static(include_bytes!("no-site.html")))].into();
                Ok(Site { files, has_the_page: false })
            }
        }
    }

    /// Whether a browser can play here.
    pub fn has_the_page(&self) -> bool {
        self.has_the_page
    }

    pub(crate) fn respond(&self, path: &str) -> Response {
        let mut path = percent_decode_str(path.strip_prefix('/').unwrap_or(path)).decode_utf8_lossy();
        if path.is_empty() || path.ends_with('/') {
            path += PAGE;
        }
        let Some(file) = self.files.get(&*path) else {
            return (StatusCode::NOT_FOUND, "There is no such file.\n").into_response();
        };
        let has_checksum = path.contains('/') && (path.starts_with("files/") || path.starts_with("app-"));
        let headers = [
            (header::CONTENT_TYPE, media_type(&path)),
            (header::CACHE_CONTROL, if has_checksum { "max-age=31536000, immutable" } else { "no-cache" }),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, file.clone()).into_response()
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
