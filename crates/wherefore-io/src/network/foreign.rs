//! Knows the formats that are not read by their opening, since they would pass for tables of nonsense.

use std::collections::HashSet;

use super::number::looks_numeric;

/// Lines that are looked at.
const OPENING: usize = 1_000;

pub(super) fn name_of(text: &str) -> Option<&'static str> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(OPENING).collect();
    if lines.first()?.starts_with("%%MatrixMarket") {
        return Some("Matrix Market");
    }
    by_first_words(&lines).or_else(|| is_lgl(&lines).then_some("LGL")).or_else(|| is_tgf(&lines).then_some("TGF"))
}

fn by_first_words(lines: &[&str]) -> Option<&'static str> {
    let mut is_in_comment = false;
    let mut plain = lines.iter().filter(|line| {
        let is_comment =
            is_in_comment || line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("/*");
        is_in_comment = (is_in_comment || line.starts_with("/*")) && !line.contains("*/");
        !is_comment
    });
    let shorten = |line: &&str| line.chars().take(200).flat_map(char::to_lowercase).collect::<String>();
    let (first, next) = (shorten(plain.next()?), plain.take(5).map(shorten).collect::<Vec<_>>());
    let words: Vec<&str> = first.split([' ', '\t', '{', '[']).filter(|word| !word.is_empty()).collect();
    let opens = |bracket| {
        first.contains(bracket) || next.iter().any(|line| line.starts_with(bracket) || line.ends_with(bracket))
    };
    let has_problem_line = || {
        next.iter().chain([&first]).any(|line| {
        matches!(line.split(' ').collect::<Vec<_>>()[..], ["p", _, one, other] if looks_numeric(one) && looks_numeric(other))
    })
    };
    Some(match words[..] {
        ["flowchart" | "graph", "td" | "tb" | "bt" | "lr" | "rl" | "td;" | "lr;", ..] | ["```mermaid"] => "Mermaid",
        ["digraph" | "graph" | "strict", ..] if first.contains('{') || (!first.contains('[') && opens('{')) => "DOT",
        ["graph" | "creator" | "version" | "comment", ..] if opens('[') => "GML",
        ["*vertices" | "*network" | "*arcs" | "*edges", ..] => "a Pajek network",
        ["*node" | "*tie", "data" | "properties"] => "NetDraw's VNA",
        ["dl"] => "UCINET's DL",
        ["dl" | "dl,", ..] if first.contains('=') || words.get(1) == Some(&"n") => "UCINET's DL",
        ["0", "head"] => "GEDCOM",
        ["leda.graph"] => "LEDA",
        ["(tlp", ..] => "Tulip's TLP",
        ["@startuml", ..] => "PlantUML",
        ["@prefix" | "@base", ..] => "RDF Turtle",
        ["---"] | ["nodes:" | "edges:" | "links:"] => "YAML",
        ["c" | "p", ..] if has_problem_line() => "DIMACS",
        _ if first.starts_with("nodedef>") => "GDF",
        _ if first.starts_with(">>graph6<<") || first.starts_with(">>sparse6<<") => "graph6 or sparse6",
        _ => return None,
    })
}

/// Each `# name` is followed by its neighbours, one to a line and perhaps with a weight.
fn is_lgl(lines: &[&str]) -> bool {
    let words = |line: &&str| line.split(' ').take(3).map(str::to_owned).collect::<Vec<_>>();
    let is_head = |line: &&str| matches!(&words(line)[..], [mark, _] if mark == "#");
    let is_neighbour = |line: &&str| match &words(line)[..] {
        [name] => !name.contains([',', ';', '\t', '|']),
        [name, weight] => !looks_numeric(name) && looks_numeric(weight),
        _ => false,
    };
    lines.first().is_some_and(is_head)
        && lines.windows(2).any(|pair| !is_head(&pair[0]) && is_head(&pair[1]))
        && lines.iter().all(|line| is_head(line) || is_neighbour(line))
}

/// Numbered nodes, a line with only `#`, and then edges between those numbers.
fn is_tgf(lines: &[&str]) -> bool {
    let Some(divide) = lines.iter().position(|line| *line == "#").filter(|divide| *divide > 0) else { return false };
    let ids: HashSet<&str> = lines[..divide].iter().filter_map(|line| line.split(' ').next()).collect();
    ids.len() == divide
        && ids.iter().all(|id| looks_numeric(id))
        && lines[divide + 1..].iter().all(|line| line.split(' ').take(2).all(|end| ids.contains(end)))
}
