//! The site's files, and no others.

use std::io::{Read, Write};

use super::*;

fn get(served: &Served, path: &str) -> String {
    let (mut stream, mut response) = (served.stream(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn only_the_sites_files_are_served() {
    let top = tempfile::tempdir().unwrap();
    let (site, data) = (top.path().join("site"), top.path().join("site/data"));
    for path in
        ["secret", "site/index.html", "site/app-1/a b.js", "site/.git/config", "site/data/settings.toml"]
    {
        fs::create_dir_all(top.path().join(path).parent().unwrap()).unwrap();
        fs::write(top.path().join(path), path).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret", site.join("link")).unwrap();
    drop(Served::start(&data, &[]));
    let served = Served::start(&data, &["--site", site.to_str().unwrap()]);

    for (path, kind, body) in
        [("/?a=b", "text/html", "index.html"), ("/app-1/a%20b.js", "text/javascript", "b.js")]
    {
        let response = get(&served, path);
        assert!(response.starts_with("HTTP/1.1 200") && response.contains(kind), "{response}");
        assert!(response.ends_with(body), "{response}");
    }
    let outside = top.path().join("secret").display().to_string().replace('\\', "/");
    let others = "/../secret /%2e%2e/secret /..%5csecret /link /.git/config /app-1/ /data/settings.toml \
                  /data/server/games.sqlite /index.html%00";
    for path in others.split(' ').chain([format!("/{outside}").as_str()]) {
        assert!(get(&served, path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_folder_that_is_no_site_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().to_str().unwrap();
    let ended = run_with(&["serve", "--listen", "0", "--site", folder, "--data-dir", folder], "");
    assert!(ended.status == 1 && ended.err.contains("it has no index.html"), "{ended:?}");
}
