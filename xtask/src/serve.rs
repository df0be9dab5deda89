//! Serves a folder to this machine only.

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use std::fs::File;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use tiny_http::{Header, Request, Response, Server};

pub const USUAL_PORT: u16 = 8080;

/// Prints the address, then answers until the process is stopped.
pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let folder = folder.canonicalize()?;
    let listener = listen(port)?;
    println!("Open http://{}/ (Ctrl+C stops the server)", listener.local_addr()?);
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    for request in server.incoming_requests() {
        // This fails when a browser leaves in the middle of a download, which harms nobody.
        let _ = answer(&folder, request);
    }
    Ok(())
}

/// Listens on `port`, or on any free one if that is taken.
fn listen(port: u16) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    bind(port).or_else(|_| bind(0)).context("cannot listen on 127.0.0.1")
}

fn answer(folder: &Path, request: Request) -> std::io::Result<()> {
    let header =
        |name: &str, value: &str| Header::from_bytes(name, value).expect("headers are ASCII");
    let found =
        locate(folder, request.url()).and_then(|path| Some((File::open(&path).ok()?, path)));
    let Some((file, path)) = found else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let response =
        Response::from_file(file).with_header(header("Content-Type", content_type(&path)));
    request.respond(response.with_header(header("Cache-Control", "no-store")))
}

/// The file that `url` names, if it lies inside `folder`, a canonical path.
fn locate(folder: &Path, url: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(url.split('?').next()?).decode_utf8().ok()?;
    // On Windows these could name a drive or another machine, which even looking up would contact.
    if decoded.contains([':', '\\']) {
        return None;
    }
    let mut path = folder.to_owned();
    path.extend(decoded.split('/').filter(|part| !part.is_empty()));
    if path.is_dir() {
        path.push("index.html");
    }
    path.canonicalize().ok().filter(|path| path.starts_with(folder))
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    /// A served folder `www`, beside a file that must stay private.
    fn site() -> (tempfile::TempDir, PathBuf) {
        let top = tempfile::tempdir().unwrap();
        let www = top.path().canonicalize().unwrap().join("www");
        fs::create_dir_all(www.join("ja")).unwrap();
        for file in ["index.html", "ja/index.html", "a b.js", "../private.txt"] {
            fs::write(www.join(file), "").unwrap();
        }
        (top, www)
    }

    #[test]
    fn an_address_names_a_file_or_a_folder_s_index() {
        let (_top, www) = site();
        assert_eq!(locate(&www, "/?demo=gjk"), Some(www.join("index.html")));
        assert_eq!(locate(&www, "/ja/"), Some(www.join("ja").join("index.html")));
        assert_eq!(locate(&www, "/a%20b.js"), Some(www.join("a b.js")));
        assert_eq!(locate(&www, "/missing.js"), None);
    }

    #[test]
    fn no_address_leads_out_of_the_folder() {
        let (top, www) = site();
        let private = top.path().join("private.txt");
        #[cfg(unix)]
        std::os::unix::fs::symlink(&private, www.join("link")).unwrap();
        let absolute = format!("/{}", private.display());
        for url in [
            "/../private.txt",
            "/%2e%2e%2fprivate.txt",
            "/..%5cprivate.txt",
            "/link",
            "/%00",
            &absolute,
        ] {
            assert_eq!(locate(&www, url), None, "{url}");
        }
    }

    #[test]
    fn a_taken_port_gives_way_to_another_on_loopback() {
        let first = listen(0).unwrap();
        let taken = first.local_addr().unwrap().port();
        let second = listen(taken).unwrap().local_addr().unwrap();
        assert!(second.ip().is_loopback());
        assert_ne!(second.port(), taken);
    }
}
