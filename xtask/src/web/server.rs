//! Just enough HTTP to try the site on this computer. It serves from memory, so no path can reach another file.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    thread,
    time::Duration,
};

use anyhow::Context;

use super::site::Site;

const MAX_REQUEST_BYTES: u64 = 64 * 1024;

pub fn serve(site: &Site, port: u16) -> anyhow::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("can't serve on port {port}: choose another with --port"))?;
    println!("Serving it at http://{}/", listener.local_addr()?);
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up is no fault of ours.
            scope.spawn(move || respond(site, &stream).ok());
        }
    });
    Ok(())
}

fn respond(site: &Site, mut stream: &TcpStream) -> io::Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(30)))?;
    let lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let mut words = request.first().ok_or(io::ErrorKind::UnexpectedEof)?.split([' ', '?']);
    let (method, path) = (words.next(), words.next().unwrap_or_default().trim_start_matches('/'));
    let path = if path.is_empty() { "index.html" } else { path };
    let (status, kind, body) = match site.0.get(path) {
        Some(file) => ("200 OK", media_type(path), file.as_slice()),
        None => ("404 Not Found", "text/plain", b"There is no such file.\n".as_slice()),
    };
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(if method == Some("HEAD") { &[] } else { body })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
