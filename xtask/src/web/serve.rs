//! Serves the site on loopback, as any static host would.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

pub(super) fn run(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|why| anyhow!("{why}"))?;
    println!("Serving at http://{}/ until Ctrl+C.", server.server_addr());
    for request in server.incoming_requests() {
        let response = file(site, request.url()).unwrap_or_else(|| Response::empty(404).boxed());
        // A browser that has gone away needs no answer.
        let _ = request.respond(response);
    }
    Ok(())
}

fn file(site: &Path, address: &str) -> Option<ResponseBox> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    let path = Some(site.join(path)).filter(|path| is_inside && path.is_file())?;
    let kind = match path.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let header = Header::from_bytes("Content-Type", kind).ok()?;
    Some(Response::from_file(File::open(path).ok()?).with_header(header).boxed())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sites_files_are_served() {
        let site = crate::root().join("crates/web/site");
        let is_served = |address| file(&site, address).is_some();
        assert_eq!(["/", "/?a", "/worker.js"].map(is_served), [true; 3]);
        assert_eq!(["/../Cargo.toml", "//etc/passwd", "/none"].map(is_served), [false; 3]);
    }
}
