//! Serves `www/` to this machine only.

use crate::build;
use crate::config::root;
use crate::reload::{EVENTS, Pages};
use crate::tools::Tools;
use crate::wasm::Variant;
use crate::watch::{Times, watch};
use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::{fs, thread};
use tiny_http::{Header, Request, Response, Server};

pub const USUAL_PORT: u16 = 8080;

/// Builds, prints the address, then answers and rebuilds until the process is stopped.
pub fn serve(tools: &Tools, port: u16) -> Result<()> {
    let sources = Times::now();
    build::build(tools, Variant::Release)?;
    let folder = root().join("www").canonicalize()?;
    let listener = listen(port)?;
    println!("Open http://{}/ (Ctrl+C stops the server)", listener.local_addr()?);
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    let pages = Pages::new();
    thread::scope(|scope| {
        scope.spawn(|| watch(tools, &pages, sources));
        for request in server.incoming_requests() {
            // This fails when a browser leaves in the middle of a download, which harms nobody.
            let _ = answer(&folder, &pages, request);
        }
    });
    Ok(())
}

/// Listens on `port`, or on any free one if that is taken.
fn listen(port: u16) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    bind(port).or_else(|_| bind(0)).context("cannot listen on 127.0.0.1")
}

fn answer(folder: &Path, pages: &Pages, request: Request) -> std::io::Result<()> {
    if request.url() == EVENTS {
        return pages.add(request.into_writer());
    }
    let found = locate(folder, request.url()).and_then(|path| Some((fs::read(&path).ok()?, path)));
    let Some((mut body, path)) = found else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    if reloads(&path) {
        body.extend(pages.script().bytes());
    }
    let header =
        |name: &str, value: &str| Header::from_bytes(name, value).expect("headers are ASCII");
    let response = Response::from_data(body)
        .with_header(header("Content-Type", content_type(&path)))
        .with_header(header("Cache-Control", "no-store"));
    request.respond(response)
}

/// Authors download embed.html from here, and its policy would block the script's connection.
fn reloads(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "html") && !path.ends_with("embed.html")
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
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpStream;

    /// A served folder `www`, beside a file that must stay private.
    fn site() -> (tempfile::TempDir, PathBuf) {
        let top = tempfile::tempdir().unwrap();
        let www = top.path().canonicalize().unwrap().join("www");
        fs::create_dir_all(www.join("ja")).unwrap();
        for file in ["index.html", "embed.html", "ja/index.html", "a b.js", "../private.txt"] {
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
    fn a_page_hears_of_the_next_build_but_scripts_and_the_embed_page_are_served_as_they_are() {
        let (_top, www) = site();
        let listener = listen(0).unwrap();
        let address = listener.local_addr().unwrap();
        let server = Server::from_listener(listener, None).unwrap();
        let pages = Pages::new();
        let body = |url: &str| {
            let mut stream = TcpStream::connect(address).unwrap();
            write!(stream, "GET {url} HTTP/1.0\r\n\r\n").unwrap();
            answer(&www, &pages, server.recv().unwrap()).unwrap();
            let lines = BufReader::new(stream).lines().map(Result::unwrap);
            lines.skip_while(|line| !line.is_empty()).filter(|line| !line.is_empty())
        };
        assert_eq!(body("/a%20b.js").count(), 0);
        fs::write(www.join("embed.html"), "<p>Embed").unwrap();
        assert_eq!(body("/embed.html?demo=gjk").collect::<Vec<_>>(), ["<p>Embed"]);
        let page: String = body("/").collect();
        let mut builds = body(EVENTS).map(|line| line.replace("data: ", ""));
        assert!(page.contains(&builds.next().unwrap()));
        pages.reload();
        assert!(!page.contains(&builds.next().unwrap()));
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
