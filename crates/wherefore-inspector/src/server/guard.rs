//! Keeps other web pages from reading or driving the world through the designer's browser.

use super::message::{Request, Response};

pub(super) fn check(request: &Request) -> Result<(), Response> {
    // A page can point its own host name at loopback, but it cannot make the browser send ours.
    let Some(host) = request.header("host").filter(|host| is_loopback(host)) else {
        return Err(Response::refusal(403, "the inspector answers only as 127.0.0.1 or localhost"));
    };
    let foreign_origin = request.header("origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host));
    let foreign_site = request.header("sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"));
    // Following a link to the page is harmless, since nothing in its address runs a command.
    let opens_page = request.method == "GET" && request.path == "/";
    if foreign_origin || foreign_site && !opens_page {
        return Err(Response::refusal(403, "the inspector answers only its own page"));
    }
    // A form cannot send this type, and a script elsewhere must first ask leave, which is never given.
    let media_type = request.header("content-type").and_then(|value| value.split(';').next());
    if request.method == "POST" && media_type.map(str::trim) != Some("application/json") {
        return Err(Response::refusal(415, "the request must be application/json"));
    }
    Ok(())
}

/// Any port will do, so that one forwarded from a test device works.
fn is_loopback(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost") && port.parse::<u16>().is_ok()
}
