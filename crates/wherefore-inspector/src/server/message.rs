//! Requests and responses on the wire, within limits of size and time.

use std::borrow::Cow;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::reply::Reply;

/// Bytes before the body. Browsers send every cookie of every server on `localhost`.
const MOST_HEAD_BYTES: usize = 32 << 10;
const MOST_BODY_BYTES: usize = 256 << 10;
/// For a whole request, or a whole response, however slowly it trickles.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// The page may load nothing from elsewhere, run no inline script, parse no text as markup, and not be framed.
const POLICY: &str = "Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\nX-Content-Type-Options: nosniff\r\nCache-Control: no-store\r\n";

pub(super) struct Request {
    pub method: String,
    /// Without its query string.
    pub path: String,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Request {
    pub fn read(stream: &TcpStream) -> Result<Self, Response> {
        let (deadline, mut bytes) = (Instant::now() + TIME_LIMIT, Vec::new());
        let more = |bytes: &mut Vec<u8>| {
            receive(stream, deadline, bytes).ok_or_else(|| Response::refusal(408, "the request did not arrive whole"))
        };
        let (mut request, head_bytes) = loop {
            more(&mut bytes)?;
            if let Some(head) = Self::parse_head(&bytes)? {
                break head;
            } else if bytes.len() > MOST_HEAD_BYTES {
                return Err(Response::refusal(431, "the headers are larger than the limit of 32 KiB"));
            }
        };
        let length = match (request.header("content-length").map(str::parse), request.header("transfer-encoding")) {
            (None, None) => 0,
            (Some(Ok(length)), None) if length <= MOST_BODY_BYTES => length,
            (Some(Ok(_)), None) => {
                return Err(Response::refusal(413, "the request is larger than the limit of 256 KiB"));
            }
            _ => return Err(Response::refusal(411, "the request must state its length")),
        };
        while bytes.len() < head_bytes + length {
            more(&mut bytes)?;
        }
        request.body = bytes[head_bytes..head_bytes + length].to_vec();
        Ok(request)
    }

    /// With the length of the head, once it is all there.
    fn parse_head(bytes: &[u8]) -> Result<Option<(Self, usize)>, Response> {
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut head = httparse::Request::new(&mut headers);
        let parsed = head.parse(bytes).map_err(|cause| Response::refusal(400, &format!("bad request: {cause}")))?;
        let httparse::Status::Complete(length) = parsed else { return Ok(None) };
        let header = |header: &httparse::Header<'_>| {
            (header.name.to_ascii_lowercase(), String::from_utf8_lossy(header.value).to_ascii_lowercase())
        };
        let request = Self {
            method: head.method.unwrap_or_default().to_owned(),
            path: head.path.and_then(|path| path.split('?').next()).unwrap_or_default().to_owned(),
            headers: head.headers.iter().map(header).collect(),
            body: Vec::new(),
        };
        Ok(Some((request, length)))
    }

    /// Names and values are in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(held, _)| held == name).map(|(_, value)| value.as_str())
    }
}

/// `None` when the stream has ended or the time is up.
fn receive(mut stream: &TcpStream, deadline: Instant, bytes: &mut Vec<u8>) -> Option<()> {
    stream.set_read_timeout(Some(deadline.checked_duration_since(Instant::now())?)).ok()?;
    let mut buffer = [0; 8192];
    let count = stream.read(&mut buffer).ok().filter(|count| *count > 0)?;
    bytes.extend_from_slice(&buffer[..count]);
    Some(())
}

pub(super) struct Response {
    pub status: u16,
    pub media_type: &'static str,
    pub body: Cow<'static, str>,
}

impl Response {
    pub fn refusal(status: u16, cause: &str) -> Self {
        Self { status, media_type: "application/json", body: json!({ "error": cause }).to_string().into() }
    }

    /// A query that the world refuses is still a good exchange, so it is no HTTP error.
    pub fn reply(reply: Reply) -> Self {
        match reply {
            Ok(value) => Self { status: 200, media_type: "application/json", body: value.to_string().into() },
            Err(refusal) => Self::refusal(200, &refusal.0),
        }
    }

    /// A client that has gone away needs no answer, so failure is not reported.
    pub fn send(self, mut stream: &TcpStream) -> Option<()> {
        let Self { status, media_type, body } = self;
        let (word, length) = (if status == 200 { "OK" } else { "Refused" }, body.len());
        let message = format!(
            "HTTP/1.1 {status} {word}\r\nContent-Type: {media_type}; charset=utf-8\r\nContent-Length: {length}\r\n\
             {POLICY}Connection: close\r\n\r\n{body}"
        );
        let (deadline, mut rest) = (Instant::now() + TIME_LIMIT, message.as_bytes());
        while !rest.is_empty() {
            stream.set_write_timeout(Some(deadline.checked_duration_since(Instant::now())?)).ok()?;
            rest = &rest[stream.write(rest).ok().filter(|count| *count > 0)?..];
        }
        stream.shutdown(Shutdown::Write).ok()?;
        // Closing with bytes unread would reset the connection, and the client might never see why it was refused.
        let deadline = Instant::now() + Duration::from_secs(1);
        while receive(stream, deadline, &mut Vec::new()).is_some() {}
        Some(())
    }
}
