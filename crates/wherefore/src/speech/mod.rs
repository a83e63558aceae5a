//! Puts meaning into words.
//!
//! Sentences come from Fluent messages. English phrases come from content's `says` templates and are conjugated by
//! [`english`]. Every other language describes its grammar in Fluent too, so that adding one needs no Rust.

mod catalogue;
mod clause;
mod english;
mod english_verbs;
mod evaluate;
mod inflect;
mod keys;
mod mention;
mod numbers;
mod parsing;
mod reference;
mod references;
mod scope;
mod sentence;
mod setting;
#[cfg(test)]
mod tests;
mod utterance;

use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use catalogue::Catalogue;
pub use catalogue::ENGLISH_LINES;
pub(crate) use catalogue::FluentFile;
pub(crate) use english::review::review;
pub(crate) use english::template::{Predicate, Token};
use english_verbs::Verbs;
pub(crate) use english_verbs::{among, english_forms, irregular_lemma};
pub(crate) use parsing::{Fault, unknown_variables};
pub(crate) use references::Findings;

pub(crate) use setting::{Bond, BuiltIn, Names, Person, Quoted, Setting, Voice};
use utterance::Utterance;

/// Every language that a world can speak: the built-in ones, with the game's files laid over them.
#[derive(Debug)]
pub(crate) struct Wording {
    catalogue: Catalogue,
    verbs: Verbs,
}

impl Wording {
    /// `verbs` overrides English forms: third person, present participle, past and past participle.
    ///
    /// A message with a fault is left out, and the rest of its file is used.
    pub(crate) fn new(files: &[FluentFile], verbs: &[(String, [Option<String>; 4])]) -> (Wording, Vec<Fault>) {
        let (catalogue, faults) = Catalogue::new(files);
        (Wording { catalogue, verbs: Verbs::new(verbs) }, faults)
    }

    /// What is wrong with some of the files that it was made from, beside their syntax.
    pub(crate) fn examine(&self, files: &[FluentFile]) -> Findings {
        references::examine(&self.catalogue, files)
    }

    /// The closest language there is: `en` for `en-AU`, unless the game has files for `en-AU`.
    pub(crate) fn resolve(&self, tag: &str) -> Option<String> {
        self.catalogue.resolve(tag)
    }

    /// The tags of all languages, sorted.
    pub(crate) fn languages(&self) -> Vec<String> {
        self.catalogue.languages()
    }

    /// Those that come with the engine. One may come more than once.
    pub(crate) fn built_in_voices() -> impl Iterator<Item = &'static str> {
        ["plain"].into_iter().chain(catalogue::BUILT_IN.iter().filter_map(|(_, voice, ..)| *voice))
    }

    /// The grammar, engine lines and given keys that a language lacks, spelled as its files must spell them.
    pub(crate) fn missing(&self, language: &str, content_keys: &[String]) -> Vec<String> {
        let language = self.catalogue.language(language, None);
        if language.is_english {
            return Vec::new();
        }
        let lines = catalogue::required_lines().map(str::to_owned);
        let content = content_keys.iter().map(|key| keys::escape(key).into_owned());
        let mut missing: Vec<String> = keys::grammar().chain(lines).chain(content).collect();
        let mut listed = std::collections::BTreeSet::new();
        missing.retain(|key| language.pattern(key, None).is_none() && listed.insert(key.clone()));
        missing
    }

    /// Makes a sentence of each line. Whoever one sentence names may be a pronoun in the next.
    pub(crate) fn speak(&self, lines: &[Line], setting: &Setting, names: &dyn Names) -> String {
        join(&self.speak_each(lines, setting, names))
    }

    /// The words of each line.
    pub(crate) fn speak_each(&self, lines: &[Line], setting: &Setting, names: &dyn Names) -> Vec<String> {
        let mut utterance = Utterance::new(&self.catalogue, &self.verbs, setting, names);
        for (position, line) in lines.iter().enumerate() {
            utterance.delivery = line.delivery;
            if position == 0 {
                utterance.take_as_given(line.delivery.given);
            }
            utterance.line(line);
            utterance.end_line(line.id == "written");
        }
        utterance.finish()
    }

    /// Fills in a sentence that content wrote out in full, or its translation under `key`.
    pub(crate) fn fill(
        &self,
        key: &str,
        english: &str,
        roles: &[(String, Option<Entity>)],
        setting: &Setting,
        names: &dyn Names,
    ) -> String {
        let mut utterance = Utterance::new(&self.catalogue, &self.verbs, setting, names);
        utterance.written(&keys::escape(key), english, roles);
        utterance.end_line(true);
        join(&utterance.finish())
    }
}

/// Sentences as one text.
pub(crate) fn join(sentences: &[String]) -> String {
    sentences.iter().map(String::as_str).filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}
