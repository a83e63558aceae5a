//! Turns the files' own words for relations into kinds of the world's.

use std::collections::{BTreeMap, HashMap};

use wherefore::syntax::suggest;
use wherefore::{Section, World};

use crate::error::excerpt;
use crate::network::{Datum, Network, Tie, fold, word_sign};
use crate::{Error, Location};

/// Words that one message lists.
const MOST_LISTED: usize = 100;
const MOST_NEW_KINDS: usize = 1_000;

/// What people write, with what it is likely to mean. These are only suggested, since a file may mean them either way round.
const LIKELY: [(&str, &str); 10] = [
    ("sister brother twin siblings", "sibling"),
    ("wife husband married married_to marriage", "spouse"),
    ("mother father mother_of father_of parent_of", "parent"),
    ("son daughter child son_of daughter_of child_of", "reverse parent"),
    ("family kin relative cousin", "familial"),
    ("enemy enemies rival rivals foe", "hostile"),
    ("ally allies allied friendship", "friend"),
    ("colleague colleagues", "coworker"),
    ("lover lovers love in_love", "loves"),
    ("knows", "acquaintance"),
];

/// A kind that the import makes.
#[derive(Clone)]
pub(super) struct Declaration {
    parent: Option<String>,
    /// Some tie of it is stated to have a direction.
    is_directed: bool,
    is_negative: bool,
}

pub(super) type Declarations = BTreeMap<String, Declaration>;

#[derive(Clone)]
enum Meaning {
    Kind { kind: String, is_reversed: bool },
    New { parent: Option<String> },
    Sign { is_negative: bool },
    LeftOut,
}

/// A word as a name in content: `Co-worker` is `co_worker`.
pub(super) fn as_name(word: &str) -> String {
    let word = fold(word);
    word.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("_")
}

/// Words compare by their letters, unless they have none.
fn key_of(word: &str) -> String {
    Some(as_name(word)).filter(|name| name.contains(char::is_alphabetic)).unwrap_or_else(|| word.trim().to_owned())
}

struct Glossary<'a> {
    world: &'a World,
    mapped: HashMap<String, Meaning>,
}

impl Glossary<'_> {
    fn kind(&self, word: &str) -> Option<String> {
        [fold(word), as_name(word)].into_iter().find(|kind| self.world.sides(kind).is_ok())
    }

    fn read_meaning(&self, text: &str) -> Result<Meaning, Error> {
        let kind = |word: &str| self.kind(word).map_or_else(|| self.world.sides(word).map(|_| fold(word)), Ok);
        let text = fold(text);
        Ok(match text.split_once(' ').unwrap_or((&text, "")) {
            _ if self.kind(&text).is_some() => Meaning::Kind { kind: kind(&text)?, is_reversed: false },
            ("none", "") => Meaning::LeftOut,
            ("new", "") => Meaning::New { parent: None },
            ("new", parent) => Meaning::New { parent: Some(kind(parent.trim())?) },
            ("reverse", other) => Meaning::Kind { kind: kind(other.trim())?, is_reversed: true },
            _ => Meaning::Kind { kind: kind(&text)?, is_reversed: false },
        })
    }

    fn meaning_of(&self, word: &str, is_label: bool) -> Option<Meaning> {
        let mapped = self.mapped.get(&key_of(word));
        let own = self.kind(word).map(|kind| Meaning::Kind { kind, is_reversed: false });
        let numbered = || ["-1", "1", "+1"].contains(&word).then(|| word.parse().ok()).flatten().filter(|_| !is_label);
        let sign = || word_sign(word).or_else(numbered).map(|sign| Meaning::Sign { is_negative: sign < 0.0 });
        match (mapped, own) {
            (None | Some(Meaning::New { .. }), Some(own)) => Some(own),
            (mapped, _) => mapped.cloned().or_else(sign).or_else(|| self.mapped.get("*").cloned()),
        }
    }

    /// What could be written after the word in `map=`.
    fn suggestion(&self, word: &str) -> String {
        let name = as_name(word);
        let likely = LIKELY.iter().find(|(words, _)| words.split(' ').any(|known| known == name));
        let of_marks = name.is_empty().then_some(if word.contains('+') {
            "friend"
        } else if word.contains('-') {
            "hostile"
        } else {
            "none"
        });
        let likely =
            likely.map(|(_, meaning)| *meaning).or(of_marks).filter(|meaning| self.read_meaning(meaning).is_ok());
        likely.or_else(|| suggest(&name, self.world.names(Section::Relations))).unwrap_or("new").to_owned()
    }

    /// The words in order, and a `map=` to start from.
    fn list(&self, unknown: &HashMap<String, (usize, usize)>) -> (String, String) {
        let mut words: Vec<_> = unknown.iter().collect();
        words.sort_by_key(|(_, (order, _))| *order);
        let shown = || words.iter().take(MOST_LISTED);
        let mut list =
            shown().map(|(word, (_, count))| format!("{} ({count})", excerpt(word))).collect::<Vec<_>>().join(", ");
        if words.len() > MOST_LISTED {
            list += &format!(" and {} more", words.len() - MOST_LISTED);
        }
        let pair =
            |word: &str| format!("{}:{}", key_of(word).chars().take(60).collect::<String>(), self.suggestion(word));
        (list, format!("map=\"{}\"", shown().map(|(word, _)| pair(word)).collect::<Vec<_>>().join(", ")))
    }
}

/// Gives each tie that has a word a kind, and returns the kinds that must be declared for that.
pub(super) fn resolve(
    world: &World,
    networks: &mut [Network],
    map: &[(String, String)],
) -> Result<Declarations, Error> {
    let mut glossary = Glossary { world, mapped: HashMap::new() };
    for (word, meaning) in map {
        let meaning = glossary.read_meaning(meaning)?;
        glossary.mapped.insert(key_of(word), meaning);
    }
    let (mut declarations, mut unknown, mut first_unknown) = (Declarations::new(), HashMap::new(), None);
    for network in networks {
        let (mut meanings, mut remarks, mut notes) = (HashMap::new(), HashMap::new(), BTreeMap::new());
        network.ties.retain_mut(|tie| {
            let is_label = tie.kind.is_none();
            let Some(word) = tie.kind.take().or(tie.label.as_deref().map(fold)) else { return true };
            let meaning =
                meanings.entry((word.clone(), is_label)).or_insert_with(|| glossary.meaning_of(&word, is_label));
            if let Some(label) = tie.label.take().filter(|_| !is_label || meaning.is_none()) {
                tie.attributes.insert("label".to_owned(), Datum::of(&label.as_str().into()));
            }
            let Some(meaning) = meaning else {
                let words = if is_label { &mut remarks } else { &mut unknown };
                let order = words.len();
                words.entry(word).or_insert((order, 0)).1 += 1;
                if !is_label {
                    first_unknown.get_or_insert_with(|| Location { line: Some(tie.line), ..network.origin.clone() });
                }
                return true;
            };
            let note = match meaning {
                Meaning::Sign { .. } => {
                    Some("Ties with a sign in place of a kind ({count}) were taken as friendly or hostile.")
                }
                Meaning::LeftOut => Some("Ties that are mapped to `none` ({count}) were left out."),
                _ => is_label.then_some("Labels on ties ({count}) were taken for their kinds."),
            };
            if let Some(note) = note {
                *notes.entry(note).or_insert(0) += 1;
            }
            apply(tie, &word, meaning, &mut declarations)
        });
        network.assumptions.extend(notes.into_iter().map(|(note, count)| note.replace("{count}", &count.to_string())));
        if !remarks.is_empty() {
            let (list, map) = glossary.list(&remarks);
            network.assumptions.push(format!(
                "These labels are not kinds of relation, so they were only kept as the attribute `label`: {list}. To make them kinds, start from {map}."
            ));
        }
    }
    if let Some(location) = first_unknown {
        let ((list, map), plural) = (glossary.list(&unknown), if unknown.len() > 1 { "s" } else { "" });
        let cause = format!(
            "unknown relation{plural}, with the number of ties: {list}. Say what each means, as in {map}. A meaning is a kind, `reverse KIND`, `new`, `new KIND` or `none`, and the word `*` stands for all the rest"
        );
        return Err(Error::Invalid { location, cause });
    } else if declarations.len() > MOST_NEW_KINDS {
        return Err(Error::limit(
            None,
            format!("the import would declare more than the limit of {MOST_NEW_KINDS} kinds"),
        ));
    } else if declarations.contains_key("") {
        return Err(Error::invalid(None, "a word with no letters or digits cannot be a new kind; map it to one"));
    }
    Ok(declarations)
}

/// Returns whether the tie is kept.
fn apply(tie: &mut Tie, word: &str, meaning: &Meaning, declarations: &mut Declarations) -> bool {
    match meaning {
        Meaning::Kind { kind, is_reversed } => {
            tie.kind = Some(kind.clone());
            if *is_reversed {
                std::mem::swap(&mut tie.source, &mut tie.target);
            }
        }
        Meaning::New { parent } => {
            let fresh = || Declaration { parent: parent.clone(), is_directed: false, is_negative: true };
            let declaration = declarations.entry(as_name(word)).or_insert_with(fresh);
            declaration.is_directed |= tie.directed == Some(true);
            declaration.is_negative &= tie.negative;
            tie.kind = Some(as_name(word));
        }
        Meaning::Sign { is_negative } => tie.negative |= is_negative,
        Meaning::LeftOut => return false,
    }
    true
}

impl Declaration {
    /// As content, under the name that it is given.
    pub fn written(&self, name: &str) -> String {
        use toml_writer::{ToTomlKey, ToTomlValue};
        let mut text = format!("[relation.{}]\n", name.to_toml_key());
        match &self.parent {
            Some(parent) => text += &format!("is = {}\n", parent.to_toml_value()),
            None => text += if self.is_directed { "sides = \"directed\"\n" } else { "sides = \"mutual\"\n" },
        }
        if self.is_negative && self.parent.is_none() {
            text += "care = 0.0\n";
        }
        text
    }
}
