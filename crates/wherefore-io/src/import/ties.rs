//! Turns the ties of a file into relations: picks each one's kind, and the sides that hold it.

use std::collections::{BTreeMap, HashMap, HashSet};

use wherefore::{Entity, Relation, Sides, Value, World};

use super::ledger::{Ledger, Step, Terms};
use super::probe::Probe;
use crate::Error;
use crate::error::excerpt;
use crate::network::{Datum, Network, Tie};

/// The polarity of a negative tie whose kind is neutral.
const DISLIKE: f32 = -0.5;

pub(super) fn add(
    world: &mut World,
    Network { ties, assumptions, .. }: &mut Network,
    kind: Option<&str>,
    ledger: &mut Ledger,
) -> Result<(), Error> {
    if ties.is_empty() {
        return Ok(());
    }
    let mut writer = Writer {
        probe: Probe::new(world)?,
        world,
        ledger,
        kind,
        listed_once: lists_each_pair_once(ties),
        written: HashSet::new(),
        facts: HashMap::new(),
        notes: BTreeMap::new(),
    };
    // Ended ties go first, so that a past marriage does not displace the present one.
    for valid in [false, true] {
        let mut set = Vec::new();
        for tie in ties.iter().filter(|tie| tie.valid == valid) {
            set.extend(writer.add(tie)?.into_iter().filter(|_| !valid));
        }
        for (from, kind, to) in set {
            if writer.held(from, &kind, to)?.is_some_and(|relation| relation.valid) {
                writer.world.end(from, &kind, to)?;
                writer.ledger.step(Step { from, kind, to, terms: None, is_far_side: false });
            }
        }
    }
    assumptions.extend(unused_numbers(ties));
    assumptions.extend(writer.notes.into_iter().map(|(note, count)| note.replace("{count}", &count.to_string())));
    Ok(())
}

/// A column of numbers, among ties that have no weights, may have been meant for those.
fn unused_numbers(ties: &[Tie]) -> Option<String> {
    let mut attributes = ties.iter().flat_map(|tie| &tie.attributes);
    let (key, _) = attributes.find(|(_, datum)| matches!(datum.value(), Value::Number(_)))?;
    ties.iter().all(|tie| tie.strength.or(tie.polarity).is_none()).then(|| {
        format!("The ties have no weights. {} holds numbers, but was only kept as an attribute; title it Weight if it says how strong or hostile they are.", excerpt(key))
    })
}

/// A file of ratings has pairs who rate each other. A list of who is with whom names each pair once.
fn lists_each_pair_once(ties: &[Tie]) -> bool {
    let unstated = || ties.iter().filter(|tie| tie.directed.is_none() && tie.kind.is_none());
    let pairs: HashSet<(&str, &str)> = unstated().map(|tie| (tie.source.as_str(), tie.target.as_str())).collect();
    !unstated().any(|tie| pairs.contains(&(tie.target.as_str(), tie.source.as_str())))
}

struct Writer<'a> {
    world: &'a mut World,
    ledger: &'a mut Ledger,
    probe: Probe,
    /// For ties that name none.
    kind: Option<&'a str>,
    listed_once: bool,
    /// Holder, target and top-level kind.
    written: HashSet<(Entity, Entity, String)>,
    /// The origin and attributes that a pair's relation of a top-level kind was last given, by either side.
    facts: HashMap<(Entity, Entity, String), Vec<(String, Value)>>,
    /// Sentences, each with how many ties it is true of.
    notes: BTreeMap<String, usize>,
}

impl Writer<'_> {
    fn note(&mut self, sentence: impl Into<String>) {
        *self.notes.entry(sentence.into()).or_default() += 1;
    }

    /// Returns the relations that it set.
    fn add(&mut self, tie: &Tie) -> Result<Vec<(Entity, String, Entity)>, Error> {
        let refused = |cause| Error::engine(tie.line, cause);
        let (kind, undirected) = self.choose(tie)?;
        let sides = self.world.sides(&kind).map_err(refused)?;
        let (from, to) = (self.world.entity(&tie.source)?, self.world.entity(&tie.target)?);
        self.relate(tie, from, &kind, to, true).map_err(refused)?;
        let mut set = vec![(from, kind.clone(), to)];
        let back = match sides {
            Sides::Felt => undirected,
            // The far side keeps a perception that it already had, which the file overrules.
            Sides::Mutual if undirected || tie.directed.is_none() && self.listed_once && tie.kind.is_none() => {
                let amounts = |relation: Relation| (relation.strength, relation.polarity);
                self.held(from, &kind, to)?.map(amounts) != self.held(to, &kind, from)?.map(amounts)
            }
            Sides::Directed if undirected => {
                self.note(format!(
                    "`{kind}` has a direction, so undirected ties ({{count}}) run from source to target."
                ));
                false
            }
            _ => false,
        };
        if back {
            self.relate(tie, to, &kind, from, sides == Sides::Felt).map_err(refused)?;
            set.push((to, kind, from));
        }
        Ok(set)
    }

    /// The kind, and whether the tie is undirected.
    fn choose(&mut self, tie: &Tie) -> Result<(String, bool), Error> {
        if let Some(kind) = tie.kind.as_deref().or(self.kind) {
            if tie.kind.is_some() && self.kind.is_some() {
                self.note("Ties that name their own kind ({count}) kept it.");
            }
            if tie.kind.is_none() && self.world.sides(kind)? == Sides::Felt {
                self.note(match tie.directed {
                    Some(false) => format!("Undirected ties ({{count}}) became `{kind}` both ways."),
                    Some(true) => format!("Directed ties ({{count}}) became `{kind}` from source to target."),
                    None => format!("Ties of no stated direction ({{count}}) became `{kind}` from source to target."),
                });
            }
            return Ok((kind.to_owned(), tie.directed == Some(false)));
        }
        if tie.directed.is_none() {
            self.note(if self.listed_once {
                "No pair is given both ways, so ties of no stated direction ({count}) were taken as undirected."
            } else {
                "Some pairs are given both ways, so ties of no stated direction ({count}) were taken as directed."
            });
        }
        let undirected = tie.directed.map_or(self.listed_once, |directed| !directed);
        let (kind, sentence) = match (undirected, tie.negative) {
            (true, false) => ("friend", "Undirected ties ({count}) became `friend`; `kind=` picks another."),
            (true, true) => ("hostile", "Undirected negative ties ({count}) became `hostile` both ways."),
            (false, false) => ("likes", "Directed ties ({count}) became `likes`; `kind=` picks another."),
            (false, true) => ("dislikes", "Directed negative ties ({count}) became `dislikes`."),
        };
        if self.world.sides(kind).is_err() {
            let cause = format!("the tie has no kind, and this world has no `{kind}` to assume; name one with `kind=`");
            return Err(Error::invalid(tie.line, cause));
        }
        self.note(sentence);
        Ok((kind.to_owned(), undirected))
    }

    fn held(&mut self, from: Entity, kind: &str, to: Entity) -> wherefore::Result<Option<Relation>> {
        let root = self.probe.relation(kind, None)?.map(|usual| &usual.root);
        Ok(self.world.relations(from, to)?.into_iter().find(|held| held.aware && Some(&held.root) == root))
    }

    /// `as_news` is false for the second side of one relation, which is already news if it is secret.
    fn relate(&mut self, tie: &Tie, from: Entity, kind: &str, to: Entity, as_news: bool) -> wherefore::Result<()> {
        let usual = self.probe.relation(kind, None)?.map(|usual| (usual.polarity, usual.root.clone()));
        let (usual_polarity, root) = usual.unwrap_or((0.0, kind.to_owned()));
        if !self.written.insert((from, to, root.clone())) {
            self.note(format!(
                "A pair has one `{root}` relation each way, so later ties ({{count}}) replaced earlier ones."
            ));
        }
        let mut terms = Terms {
            strength: tie.strength,
            polarity: tie.polarity,
            origin: tie.origin.clone(),
            pinned: tie.pinned,
            ..Terms::default()
        };
        if tie.negative {
            let polarity = tie.polarity.filter(|polarity| *polarity != 0.0).unwrap_or(usual_polarity);
            terms.polarity = Some(if polarity == 0.0 { DISLIKE } else { -polarity.abs() });
        }
        if let Some(word) = &tie.regularity {
            terms.regularity = Some(match word.parse() {
                Ok(share) => share,
                Err(_) => self.probe.relation(kind, Some(word))?.map_or(0.0, |tried| tried.regularity),
            });
        }
        if as_news {
            terms.known = tie.known.iter().map(|id| self.world.entity(id)).collect::<wherefore::Result<_>>()?;
        }
        let attributes = |value: fn(&Datum) -> Value| {
            tie.attributes.iter().map(|(key, datum)| (key.clone(), value(datum))).collect()
        };
        terms.attributes = attributes(Datum::value);
        // Content may declare as text what looks like a number.
        if let Err(cause) = self.world.relate(&terms.definition(from, kind, to)) {
            terms.attributes = attributes(|datum| datum.text.as_str().into());
            self.world.relate(&terms.definition(from, kind, to)).map_err(|_| cause)?;
        }
        let facts = terms.facts();
        if !facts.is_empty()
            && let Some(earlier) = self.facts.insert((from.min(to), from.max(to), root), facts.clone())
        {
            for (key, _) in
                facts.iter().filter(|(key, value)| earlier.iter().any(|other| other.0 == *key && other.1 != *value))
            {
                self.note(format!(
            "Both sides of a relation share its {}, unless content declares it `private`, so later values ({{count}}) replaced earlier ones.",
            excerpt(key)
        ));
            }
        }
        self.ledger.step(Step { from, kind: kind.to_owned(), to, terms: Some(terms), is_far_side: !as_news });
        Ok(())
    }
}
