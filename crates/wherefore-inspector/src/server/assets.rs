//! The page's files, embedded in the program.

use super::message::Response;

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "icon.svg",
    "main.js",
    "dom.js",
    "format.js",
    "place.js",
    "server.js",
    "storage.js",
    "parts/alerts.js",
    "parts/bar.js",
    "parts/camera.js",
    "parts/cast.js",
    "parts/console.js",
    "parts/course.js",
    "parts/dealings.js",
    "parts/dock.js",
    "parts/face.js",
    "parts/grapevine.js",
    "parts/graph.js",
    "parts/grounds.js",
    "parts/keep.js",
    "parts/lanes.js",
    "parts/link.js",
    "parts/marks.js",
    "parts/opinion.js",
    "parts/reasons.js",
    "parts/reputation.js",
    "parts/scene.js",
    "parts/ties.js",
    "parts/time.js",
    "views/mind.js",
    "views/network.js",
    "views/plan.js",
    "views/rumour.js",
    "views/story.js",
    "views/talk.js",
    "styles/base.css",
    "styles/dock.css",
    "styles/frame.css",
    "styles/mind.css",
    "styles/network.css",
    "styles/story.css",
    "styles/talk.css",
    "styles/trees.css",
];

pub(super) fn find(path: &str) -> Option<Response> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next()? {
        "html" => "text/html",
        "css" => "text/css",
        "svg" => "image/svg+xml",
        _ => "text/javascript",
    };
    Some(Response { status: 200, media_type, body: (*text).into() })
}
