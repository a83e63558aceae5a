//! Gathers what a reader finds into a network: merges repeats, scales weights and says what was assumed.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::model::Identity;
use super::record::UnscaledTie;
use super::scaling::Scaling;
use super::{Attributes, Naming, Network, Node, Reading, Scale, datum, fold};
use crate::Error;
use crate::error::excerpt;

const MOST_ENTITIES: usize = 500_000;
const MOST_TIES: usize = 1_000_000;
/// Titles and defaults are copied to every row, so a small file could otherwise fill memory.
const MOST_ATTRIBUTE_BYTES: usize = 512 << 20;

const REPLACED: &str = "A tie that was given again replaced the earlier one";

#[derive(Default)]
pub(super) struct Builder {
    pub reading: Reading,
    nodes: Vec<Node>,
    node_positions: HashMap<String, usize>,
    ties: Vec<UnscaledTie>,
    tie_positions: HashMap<Identity, usize>,
    attribute_bytes: usize,
    assumptions: Vec<String>,
    /// Each treatment of odd rows, with how often it was applied and the first line.
    treatments: BTreeMap<&'static str, (usize, usize)>,
}

impl Builder {
    pub fn new(reading: &Reading) -> Self {
        Self { reading: reading.clone(), ..Self::default() }
    }

    pub fn assume(&mut self, sentence: impl Into<String>) {
        self.assumptions.push(sentence.into());
    }

    /// Like [`Self::assume`] for something that may happen on any line. It is said once, with a count.
    pub fn note(&mut self, line: usize, treatment: &'static str) {
        self.treatments.entry(treatment).or_insert((0, line)).0 += 1;
    }

    /// An entity may be described more than once, if the descriptions agree.
    pub fn add_node(&mut self, node: Node) -> Result<(), Error> {
        let line = node.line;
        self.charge(&node.attributes, [&node.name, &node.class], line)?;
        let position = self.mention(&node.id, line)?;
        let held = &mut self.nodes[position];
        if held.naming == Naming::Mention {
            held.naming = node.naming;
        }
        let mut conflict = [
            ("name", merge(&mut held.name, node.name)),
            ("sort", merge(&mut held.sort, node.sort)),
            ("pronouns", merge(&mut held.pronouns, node.pronouns)),
            ("class", merge(&mut held.class, node.class)),
        ]
        .into_iter()
        .find_map(|(key, agreed)| (!agreed).then(|| key.to_owned()));
        for (key, value) in node.attributes {
            if *held.attributes.entry(key.clone()).or_insert_with(|| value.clone()) != value {
                conflict.get_or_insert(key);
            }
        }
        let Some(key) = conflict else { return Ok(()) };
        let (id, key, first) = (excerpt(&node.id), excerpt(&key), held.line);
        let cause =
            format!("{id} is also on line {first}, with another {key}; ids must differ by more than letter case");
        Err(Error::invalid(line, cause))
    }

    pub fn add_tie(&mut self, mut unscaled: UnscaledTie) -> Result<(), Error> {
        let tie = &mut unscaled.tie;
        let line = tie.line;
        let (source, target) = (self.mention(&tie.source, line)?, self.mention(&tie.target, line)?);
        if source == target {
            self.note(line, "A tie from an entity to itself was left out, and the entity kept");
            return Ok(());
        }
        self.charge(&tie.attributes, [&tie.kind, &tie.label, &tie.origin, &tie.regularity], line)?;
        self.spend(tie.known.iter().map(|id| id.len() + size_of::<String>()).sum(), line)?;
        tie.source.clone_from(&self.nodes[source].id);
        tie.target.clone_from(&self.nodes[target].id);
        tie.directed = tie.directed.or(self.reading.directed);
        let identity = tie.identity();
        if self.reading.counts_repeats {
            unscaled.weight.get_or_insert(if unscaled.tie.negative { -1.0 } else { 1.0 });
        }
        match self.tie_positions.entry(identity) {
            Entry::Occupied(held) if self.reading.counts_repeats => {
                let held = &mut self.ties[*held.get()];
                let sum = (held.signed_weight() + unscaled.signed_weight()).clamp(f64::MIN, f64::MAX);
                unscaled.tie.negative = sum < 0.0;
                *held = UnscaledTie { weight: Some(sum), ..unscaled };
                self.note(line, "A tie that was given again added its weight, or 1, to the earlier one");
            }
            Entry::Occupied(held) => {
                unscaled.tie.line = self.ties[*held.get()].tie.line;
                self.ties[*held.get()] = unscaled;
                self.note(line, REPLACED);
            }
            Entry::Vacant(_) if self.ties.len() == MOST_TIES => {
                return Err(Error::limit(line, format!("the file has more than the limit of {MOST_TIES} ties")));
            }
            Entry::Vacant(slot) => {
                slot.insert(self.ties.len());
                self.ties.push(unscaled);
            }
        }
        Ok(())
    }

    /// For formats in which a missing weight has a value. A file without any weights stays without.
    pub fn default_weights_to_one(&mut self) {
        let missing = self.ties.iter().filter(|tie| tie.weight.is_none()).count();
        if missing > 0 && missing < self.ties.len() {
            self.ties.iter_mut().for_each(|tie| tie.weight = tie.weight.or(Some(1.0)));
            self.assume(format!("Ties without a weight ({missing}) have the format's default of 1."));
        }
    }

    /// For a graph file. If its nodes are numbered, as `0` or `n0`, and have names, the names say who they are.
    pub fn distrust_numbered_ids(&mut self) {
        let is_numbered =
            |node: &Node| node.id.split("::").all(|part| part.strip_prefix('n').unwrap_or(part).parse::<u32>().is_ok());
        if self.nodes.iter().all(is_numbered) && self.nodes.iter().any(|node| node.name.is_some()) {
            for node in &mut self.nodes {
                node.naming = Naming::Generated;
            }
        }
    }

    pub fn finish(mut self) -> Result<Network, Error> {
        for (treatment, (count, line)) in std::mem::take(&mut self.treatments) {
            let place =
                if count == 1 { format!("line {line}") } else { format!("{count} times, first on line {line}") };
            let advice = if treatment == REPLACED { " `repeats=count` adds them up instead." } else { "" };
            self.assume(format!("{treatment} ({place}).{advice}"));
        }
        let of_nodes = datum::settle(self.nodes.iter_mut().map(|node| (&mut node.attributes, node.line)).collect())?;
        let ties = self.ties.iter_mut().map(|UnscaledTie { tie, .. }| (&mut tie.attributes, tie.line));
        let of_ties = datum::settle(ties.collect())?;
        let weights = || self.ties.iter().filter_map(|tie| tie.weight);
        let for_weights = Scaling::new(self.reading.scale, weights());
        let for_polarities = Scaling::new(Scale::Linear, self.ties.iter().filter_map(|tie| tie.polarity));
        let scalings =
            [for_weights.describe("Weights"), for_weights.crowding(weights()), for_polarities.describe("Polarities")];
        self.assumptions.extend(of_nodes.into_iter().chain(of_ties).chain(scalings.into_iter().flatten()));
        let negative = self.ties.iter().filter(|unscaled| unscaled.tie.negative).count();
        if negative > 0 {
            self.assume(format!("Negative ties ({negative}) mark dislike."));
        }
        let ties = self.ties.into_iter().map(|UnscaledTie { mut tie, weight, polarity }| {
            tie.strength = weight.map(|weight| for_weights.apply(weight).abs());
            tie.polarity = polarity.map(|value| if value == 0.0 { 0.0 } else { for_polarities.apply(value) });
            tie
        });
        Ok(Network { nodes: self.nodes, ties: ties.collect(), assumptions: self.assumptions, ..Network::default() })
    }

    /// The position of the entity's node, which is made at its first mention.
    fn mention(&mut self, id: &str, line: usize) -> Result<usize, Error> {
        // Text pasted from a web page has no-break spaces, which nobody can see.
        let id = id.replace(['\u{a0}', '\u{202f}'], " ");
        match self.node_positions.entry(fold(&id)) {
            Entry::Occupied(held) => {
                let position = *held.get();
                if self.nodes[position].id != id {
                    self.note(line, "Ids that differ only in letter case were taken for one entity");
                }
                Ok(position)
            }
            Entry::Vacant(_) if self.nodes.len() == MOST_ENTITIES => {
                Err(Error::limit(line, format!("the file has more than the limit of {MOST_ENTITIES} entities")))
            }
            Entry::Vacant(slot) => {
                self.nodes.push(Node { id, line, ..Node::default() });
                Ok(*slot.insert(self.nodes.len() - 1))
            }
        }
    }

    fn charge<'a>(
        &mut self,
        attributes: &Attributes,
        fields: impl IntoIterator<Item = &'a Option<String>>,
        line: usize,
    ) -> Result<(), Error> {
        // Roughly what a map spends on an entry beyond its text.
        const OVERHEAD: usize = 100;
        let attributes: usize = attributes.iter().map(|(key, value)| key.len() + value.text.len() + OVERHEAD).sum();
        self.spend(attributes + fields.into_iter().flatten().map(String::len).sum::<usize>(), line)
    }

    fn spend(&mut self, bytes: usize, line: usize) -> Result<(), Error> {
        self.attribute_bytes += bytes;
        if self.attribute_bytes > MOST_ATTRIBUTE_BYTES {
            let limit = MOST_ATTRIBUTE_BYTES >> 20;
            return Err(Error::limit(line, format!("the attributes need more than the limit of {limit} MiB")));
        }
        Ok(())
    }
}

/// False if both are given and differ.
fn merge<T: PartialEq>(held: &mut Option<T>, new: Option<T>) -> bool {
    if held.is_none() {
        *held = new;
        return true;
    }
    new.is_none() || *held == new
}
