//! Node-link JSON, as D3, NetworkX, Cytoscape, graphology and vis.js write it, and lists of records.

use std::collections::{HashMap, HashSet};

use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::builder::Builder;
use super::columns::{Meaning, NODE_WORDS, TIE_WORDS, Vocabulary, meaning_of};
use super::keys::Keys;
use super::model::compose;
use super::{Links, Naming, Node};
use crate::Error;
use crate::error::excerpt;

const SHAPE: &str = "import reads an object with `nodes` and `links` or `edges`, or a list of records";
/// Objects in which tools keep a node's or a link's own values.
const WRAPPERS: [&str; 4] = ["data", "attributes", "properties", "metadata"];

type Object<'a> = HashMap<String, &'a RawValue>;

/// One node or link.
struct Item {
    line: usize,
    fields: Map<String, Value>,
}

struct Document<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
}

pub(super) fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['{', '[']).map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(['"', '{', '[', ']', '}']))
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    let malformed = |cause: serde_json::Error| Error::invalid(cause.line(), format!("the JSON is malformed: {cause}"));
    let root: &RawValue = serde_json::from_str(text).map_err(malformed)?;
    let document = Document { text, line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect() };
    let Some(mut top) = object(root) else {
        let is_link = |item: &Item| item.title_of(Meaning::Source, TIE_WORDS).is_some();
        let (links, nodes) = document.items(root)?.into_iter().partition(is_link);
        return add(nodes, links, None, builder);
    };
    for wrapper in ["graph", "elements"] {
        let inner = top.get(wrapper).and_then(|inner| object(inner)).filter(|_| !top.contains_key("nodes"));
        top.extend(inner.into_iter().flatten());
    }
    let other = [("adjacency", "NetworkX's adjacency JSON"), ("children", "a tree in JSON")];
    if let Some((_, format)) = other.into_iter().find(|(key, _)| top.contains_key(*key)) {
        return Err(Error::invalid(None, format!("this looks like {format}; {SHAPE}")));
    }
    let (nodes, links) = (top.get("nodes"), top.get("links").or(top.get("edges")));
    if nodes.or(links).is_none() {
        return Err(Error::invalid(None, format!("this is JSON, but not a network; {SHAPE}")));
    } else if top.contains_key("links") && top.contains_key("edges") {
        return Err(Error::invalid(None, "the JSON has both `links` and `edges`; keep one"));
    }
    let known = ["nodes", "links", "edges", "graph", "elements", "data"];
    let mut unread: Vec<_> =
        top.iter().filter(|(key, list)| list.get().starts_with('[') && !known.contains(&key.as_str())).collect();
    unread.sort_by_key(|(key, _)| *key);
    for (key, _) in unread {
        builder.assume(format!("The list {} was left out.", excerpt(key)));
    }
    // NetworkX, which writes `multigraph`, links by id.
    if top.contains_key("multigraph") {
        builder.reading.links.get_or_insert(Links::Id);
    }
    let directed = top.get("directed").and_then(|flag| serde_json::from_str(flag.get()).ok());
    let items = |list: Option<&&RawValue>| list.map_or(Ok(Vec::new()), |list| document.items(list));
    add(items(nodes)?, items(links)?, directed, builder)
}

fn object(raw: &RawValue) -> Option<Object<'_>> {
    serde_json::from_str(raw.get()).ok()
}

impl Document<'_> {
    fn line_of(&self, raw: &RawValue) -> usize {
        let offset = raw.get().as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.line_ends.partition_point(|end| *end < offset) + 1
    }

    /// From a list, or from an object whose keys are ids.
    fn items(&self, list: &RawValue) -> Result<Vec<Item>, Error> {
        let mut entries: Vec<(Option<String>, &RawValue)> =
            match (object(list), serde_json::from_str::<Vec<_>>(list.get())) {
                (Some(by_id), _) => by_id.into_iter().map(|(id, raw)| (Some(id), raw)).collect(),
                (_, Ok(listed)) => listed.into_iter().map(|raw| (None, raw)).collect(),
                _ => {
                    return Err(Error::invalid(
                        self.line_of(list),
                        format!("{} is not a list; {SHAPE}", excerpt(list.get())),
                    ));
                }
            };
        entries.sort_by_key(|(_, raw)| raw.get().as_ptr());
        entries.into_iter().map(|(id, raw)| self.item(id, raw)).collect()
    }

    fn item(&self, id: Option<String>, raw: &RawValue) -> Result<Item, Error> {
        let line = self.line_of(raw);
        let refuse = |cause: &str| Error::invalid(line, format!("{} {cause}", excerpt(raw.get())));
        let mut fields =
            match serde_json::from_str(raw.get()).map_err(|cause| refuse(&format!("is malformed: {cause}")))? {
                Value::Object(fields) => fields,
                Value::Array(ends) if ends.len() == 2 => {
                    ["source", "target"].map(str::to_owned).into_iter().zip(ends).collect()
                }
                id @ (Value::String(_) | Value::Number(_)) => Map::from_iter([("id".to_owned(), id)]),
                _ => return Err(refuse("is not a node or a link in JSON")),
            };
        for wrapper in WRAPPERS {
            if let Some(Value::Object(inner)) =
                fields.get_mut(wrapper).filter(|inner| inner.is_object()).map(Value::take)
            {
                for (title, value) in inner {
                    fields.entry(title).or_insert(value);
                }
            }
        }
        if let Some(id) = id {
            fields.entry("id").or_insert(id.into());
        }
        fields.retain(|_, value| !value.is_null());
        Ok(Item { line, fields })
    }
}

impl Item {
    fn title_of(&self, meaning: Meaning, vocabulary: &Vocabulary) -> Option<String> {
        self.fields.keys().find(|title| meaning_of(title, vocabulary) == Some(meaning)).cloned()
    }

    fn take_end(&mut self, meaning: Meaning, word: &str) -> Result<Value, Error> {
        let end =
            self.fields.shift_remove(word).or_else(|| self.fields.shift_remove(&self.title_of(meaning, TIE_WORDS)?));
        // Once D3 has laid a graph out, each end is the whole node.
        let end = match end {
            Some(Value::Object(node)) => ["id", "index", "name"].iter().find_map(|key| node.get(*key)).cloned(),
            end => end,
        };
        end.filter(|end| !text_of(end).is_empty())
            .ok_or_else(|| Error::invalid(self.line, format!("the link has no {word}")))
    }

    /// Whether vis.js draws a head at the source, and at the target.
    fn take_arrowheads(&mut self) -> Option<(bool, bool)> {
        let arrows = self.fields.shift_remove("arrows")?;
        let has = |end: &str| match (&arrows, &arrows[end]) {
            (Value::String(ends), _) => ends.contains(end),
            (_, Value::Object(head)) => head.get("enabled") != Some(&Value::Bool(false)),
            (_, head) => *head == Value::Bool(true),
        };
        Some((has("from"), has("to")))
    }

    fn cells(self) -> Vec<(String, String)> {
        self.fields.into_iter().map(|(title, value)| (title, text_of(&value))).collect()
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => compose(text.trim()),
        Value::Array(items) => items.iter().map(text_of).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

fn add(nodes: Vec<Item>, mut links: Vec<Item>, directed: Option<bool>, builder: &mut Builder) -> Result<(), Error> {
    let nodes = read_nodes(nodes)?;
    let mut ends = Vec::new();
    for link in &mut links {
        ends.push([link.take_end(Meaning::Source, "source")?, link.take_end(Meaning::Target, "target")?]);
        // They only number the links.
        link.fields.retain(|title, _| !["id", "key", "index"].contains(&title.as_str()));
    }
    let is_by_index = is_by_index(&nodes, &ends, links.first().map(|link| link.line), builder)?;
    let ids: Vec<String> = nodes.iter().map(|node| node.id.clone()).collect();
    let has_sorts = nodes.iter().any(|node| node.sort.is_some());
    nodes.into_iter().try_for_each(|node| builder.add_node(node))?;
    let mut keys = Keys::new(TIE_WORDS);
    for (mut link, [mut source, mut target]) in links.into_iter().zip(ends) {
        let (line, heads) = (link.line, link.take_arrowheads());
        if heads == Some((true, false)) {
            std::mem::swap(&mut source, &mut target);
        }
        let directed = heads.map(|(at_source, at_target)| at_source != at_target).or(directed);
        let id_of = |end: Value| match end.as_u64().filter(|_| is_by_index) {
            Some(index) => usize::try_from(index).ok().and_then(|index| ids.get(index)).cloned().ok_or_else(|| {
                Error::invalid(
                    line,
                    format!("a link names node {index}, but the {} nodes are counted from 0", ids.len()),
                )
            }),
            None => Ok(text_of(&end)),
        };
        let values = keys.titled(link.cells(), line)?;
        let mut unscaled = keys.with_record(values, line, |record| record.tie())?;
        (unscaled.tie.source, unscaled.tie.target) = (id_of(source)?, id_of(target)?);
        unscaled.tie.directed = unscaled.tie.directed.or(directed);
        builder.add_tie(unscaled)?;
    }
    if !has_sorts {
        builder.distrust_numbered_ids();
    }
    Ok(())
}

/// A node without an id has its name for one, or else its position.
fn read_nodes(items: Vec<Item>) -> Result<Vec<Node>, Error> {
    let (mut keys, mut nodes) = (Keys::new(NODE_WORDS), Vec::new());
    for (position, mut item) in items.into_iter().enumerate() {
        let title = ["id", "key"].map(str::to_owned).into_iter().chain(item.title_of(Meaning::Id, NODE_WORDS));
        let id = title.into_iter().find_map(|title| item.fields.shift_remove(&title)).map(|id| text_of(&id));
        let (line, values) = (item.line, item.cells());
        let values = keys.titled(values, line)?;
        let node = keys.with_record(values, line, |record| record.node())?;
        nodes.push(match (id.filter(|id| !id.is_empty()), &node.name) {
            (Some(id), _) => Node { id, ..node },
            (None, Some(name)) => Node { id: name.clone(), naming: Naming::Mention, ..node },
            (None, None) => Node { id: position.to_string(), naming: Naming::Generated, ..node },
        });
    }
    Ok(nodes)
}

fn is_by_index(nodes: &[Node], ends: &[[Value; 2]], line: Option<usize>, builder: &mut Builder) -> Result<bool, Error> {
    let Some(numbers) = ends.iter().flatten().map(Value::as_u64).collect::<Option<Vec<u64>>>() else {
        return Ok(false);
    };
    let ids: HashSet<&str> = nodes.iter().map(|node| node.id.as_str()).collect();
    let as_position = |number: &u64| nodes.get(usize::try_from(*number).ok()?);
    let is_either = |number: &u64| as_position(number).is_some_and(|node| node.id == number.to_string());
    if nodes.is_empty() || numbers.iter().all(is_either) {
        return Ok(false);
    }
    let fits_ids = numbers.iter().all(|number| ids.contains(number.to_string().as_str()));
    let fits_positions = numbers.iter().all(|number| as_position(number).is_some());
    let has_numbered_ids = ids.iter().any(|id| id.parse::<u64>().is_ok());
    let is_by_index = match builder.reading.links {
        _ if !has_numbered_ids => true,
        Some(links) => links == Links::Index,
        None if fits_ids && fits_positions => {
            let cause = "the links' numbers could be the nodes' ids or their positions; say which with `links=id` or `links=index`";
            return Err(Error::invalid(line, cause));
        }
        None => fits_positions,
    };
    if is_by_index {
        builder.assume("The links' numbers were taken for positions in the list of nodes, from 0.");
    }
    Ok(is_by_index)
}
