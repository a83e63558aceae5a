//! Language tags, and which of them serves which.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

fn parse(tag: &str) -> Option<LanguageIdentifier> {
    tag.trim().parse().ok()
}

/// With the script and the region that are most likely for it.
fn completed(tag: &LanguageIdentifier) -> LanguageIdentifier {
    let mut completed = tag.clone();
    completed.maximize();
    completed
}

/// `pt_br` is `pt-BR`.
pub(crate) fn canonical(tag: &str) -> Option<String> {
    parse(tag).map(|tag| tag.to_string())
}

/// Whether a file's or a folder's name can hardly be anything but a language. Many short words, such as `war` and
/// `art`, are three-letter codes too, so those need a script or a region.
pub(crate) fn is_plainly_a_tag(name: &str) -> bool {
    parse(name).is_some_and(|tag| {
        let is_known = completed(&LanguageIdentifier::from_parts(tag.language, None, None, &[])).script.is_some();
        is_known && (tag.language.as_str().len() == 2 || tag.script.is_some() || tag.region.is_some())
    })
}

/// The one of `available` that best serves a reader of `wanted`. Another script serves only where there is nothing else.
pub(crate) fn negotiate<'a>(wanted: &str, available: impl Iterator<Item = &'a str>) -> Option<String> {
    let wanted = parse(wanted)?;
    let mut offered: Vec<_> = available.filter_map(parse).filter(|tag| tag.language == wanted.language).collect();
    if offered.contains(&wanted) {
        return Some(wanted.to_string());
    }
    // A tag that leaves out its script would match any, so all are given theirs.
    let with_script = |tag: &LanguageIdentifier| {
        let mut tag = tag.clone();
        tag.script = completed(&tag).script;
        tag
    };
    offered.sort_by_key(ToString::to_string);
    let scripted: Vec<_> = offered.iter().map(with_script).collect();
    let found = negotiate_languages(&[with_script(&wanted)], &scripted, None, NegotiationStrategy::Lookup);
    let position = found.first().and_then(|found| scripted.iter().position(|tag| tag == *found));
    offered.get(position.unwrap_or(0)).map(ToString::to_string)
}

/// The tags whose files serve `tag`, the closest first: `zh-TW`, `zh-Hant`, `zh`.
pub(crate) fn fallbacks(tag: &str) -> Vec<String> {
    let broader = std::iter::successors(Some(tag), |tag| tag.rsplit_once('-').map(|(broader, _)| broader));
    let mut chain: Vec<String> = broader.map(str::to_owned).collect();
    if let Some(tag) = parse(tag).filter(|tag| tag.script.is_none() && tag.region.is_some())
        && let Some(script) = completed(&tag).script
    {
        chain.insert(chain.len() - 1, format!("{}-{script}", tag.language));
    }
    chain
}

/// `zh`, of `zh-Hant-TW`.
pub(crate) fn primary(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(primary, _)| primary)
}
