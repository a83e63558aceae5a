//! Languages, and what speech needs to know of the world.

use crate::speech::Wording;
use std::borrow::Cow;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::World;
use crate::content::edition::Edition;
use crate::content::rulebook::Spoken;
use crate::content::vet::keys;
use crate::ground::error::{Error, Problem, Result};
use crate::ground::ids::{Entity, Pronouns, Sort};
use crate::ground::meaning::{Line, Topic};
use crate::ground::names::fold;
use crate::ground::value::Value;
use crate::reads::discretion::bond;
use crate::speech::{self, Bond, BuiltIn, Fault, Names, Person, Quoted, Setting, Voice, unknown_variables};
use crate::state::perception::Perception;

impl World {
    /// Sets the language of all text from now on. A regional tag such as `en-AU` falls back to its language.
    ///
    /// # Errors
    /// There is no such language.
    pub fn set_language(&mut self, tag: &str) -> Result<()> {
        let unknown =
            || Error::invalid(format!("there is no language `{tag}`; there are: {}", self.languages().join(", ")));
        self.language = self.wording.resolve(&tag.replace('_', "-")).ok_or_else(unknown)?;
        Ok(())
    }

    /// The tag of the language in use. It is not saved.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// The tags of the built-in languages and the content's own.
    pub fn languages(&self) -> Vec<String> {
        self.wording.languages()
    }

    /// What a character's `voice` can be: the built-in voices and the content's own, in order of name.
    pub fn voices(&self) -> Vec<String> {
        let mut voices: Vec<String> = Wording::built_in_voices().map(str::to_owned).collect();
        voices.extend(self.content.wordings.iter().filter_map(|file| file.voice.clone()));
        voices.sort();
        voices.dedup();
        voices
    }

    /// What an entity is called in the language in use, as a heading: "The guard".
    pub fn title(&self, entity: Entity) -> Result<String> {
        let text = self.narration(&Line::new("clause").with("clause", self.state.cast().vet(entity)?));
        Ok(if self.profile(entity)?.name.ends_with('.') {
            text
        } else {
            text.trim_end_matches(['.', '。']).to_owned()
        })
    }

    /// Words lines again, as after a change of language. `speaker` is "I" and `listener` is "you".
    ///
    /// The lines must be from this world.
    pub fn speak(&self, lines: &[Line], speaker: Option<Entity>, listener: Option<Entity>) -> String {
        self.wording.speak(lines, &self.setting(speaker, listener), &Lexicon(self))
    }

    /// Gives each line its words and its key, and returns all the words.
    pub(super) fn word(&self, lines: &mut [Line], speaker: Entity, listener: Option<Entity>) -> String {
        let texts = self.wording.speak_each(lines, &self.setting(Some(speaker), listener), &Lexicon(self));
        for (line, text) in lines.iter_mut().zip(&texts) {
            (line.key, line.text) = (self.recording_key(speaker, text), text.clone());
        }
        speech::join(&texts)
    }

    /// The same in every world and release for one speaker's id and one text.
    pub(super) fn recording_key(&self, speaker: Entity, text: &str) -> String {
        if text.is_empty() {
            return String::new();
        }
        let seed = xxh3_64(self.state.cast().record(speaker).id.as_bytes());
        format!("{:016x}", xxh3_64_with_seed(text.as_bytes(), seed))
    }

    pub(super) fn narration(&self, line: &Line) -> String {
        self.speak(std::slice::from_ref(line), None, None)
    }

    /// Fills in a reaction or a quest.
    pub(super) fn fill(
        &self,
        key: &str,
        english: &str,
        bindings: &[(String, Entity)],
        me: Entity,
        other: Option<Entity>,
    ) -> String {
        let given = [("me".to_owned(), Some(me)), ("other".to_owned(), other)];
        let roles: Vec<_> = bindings.iter().map(|(name, entity)| (name.clone(), Some(*entity))).chain(given).collect();
        self.wording.fill(key, english, &roles, &self.setting(Some(me), other), &Lexicon(self))
    }

    /// The same for a title, which nobody speaks.
    pub(super) fn fill_narrated(&self, key: &str, english: &str, bindings: &[(String, Entity)]) -> String {
        let roles: Vec<_> = bindings.iter().map(|(name, entity)| (name.clone(), Some(*entity))).collect();
        self.wording.fill(key, english, &roles, &self.setting(None, None), &Lexicon(self))
    }

    fn setting(&self, speaker: Option<Entity>, listener: Option<Entity>) -> Setting<'_> {
        let voice = speaker.and_then(|speaker| self.attribute(speaker, keys::VOICE).ok()?);
        let voice = match voice {
            Some(Value::Text(name)) if self.book.edition != Edition::First => {
                Some(Voice { name, built_in: BuiltIn::Always })
            }
            Some(Value::Text(name)) => Some(Voice { name, built_in: BuiltIn::UnlessReplaced }),
            _ => speaker
                .and_then(|speaker| Some(Voice { name: self.profile(speaker).ok()?.id, built_in: BuiltIn::Never })),
        };
        Setting { language: &self.language, speaker, listener, voice }
    }

    /// For each language that the content has a file in, a warning for each key that it lacks; and one for
    /// each variable that a line does not have, and for each phrase that will speak badly.
    pub(super) fn wording_warnings(&self) -> Vec<Problem> {
        let keys = self.book.spoken_keys();
        let (mut problems, mut seen) = (Vec::new(), Vec::new());
        for file in self.content.wordings.iter().filter(|file| file.voice.is_none()) {
            if !seen.contains(&&file.language) {
                seen.push(&file.language);
                problems.extend(self.wording.missing(&file.language, &keys).into_iter().map(|key| Problem {
                    file: file.text.name.clone(),
                    line: 1,
                    message: format!("`{key}` has no translation into `{}`, so it is said in English", file.language),
                    warning: true,
                }));
            }
        }
        for Spoken { topic, name, is_written, place } in &self.book.spoken {
            let message = speech::review(*topic, name, &self.book.says(*topic, name), *is_written);
            problems.extend(message.map(|message| Problem { message, ..place.clone() }));
        }
        let unknown = self.content.wordings.iter().flat_map(|file| unknown_variables(&file.text.name, &file.text.body));
        problems.extend(unknown.map(|Fault { file, line, message }| Problem { file, line, message, warning: true }));
        problems
    }
}

struct Lexicon<'a>(&'a World);

impl Names for Lexicon<'_> {
    fn person(&self, entity: Entity) -> Person<'_> {
        let stranger = Person { id: "", name: "someone", pronouns: Pronouns::They, sort: Sort::Character };
        self.0.profile(entity).map_or(stranger, |found| Person {
            id: found.id,
            name: found.name,
            pronouns: found.pronouns,
            sort: found.sort,
        })
    }

    fn bond(&self, speaker: Entity, entity: Entity) -> Option<Bond<'_>> {
        let view = self.0.view(speaker).ok()?;
        let (kind, reverse, noun) = bond(&view, self.0.state.cast().vet(entity).ok()?)?;
        let is_late = view.mind.perceptions_of(entity).iter().any(|held| held.kind == kind && held.is_outlived());
        let is_alike = |held: &&Perception| held.kind == kind && view.counts(held) && held.is_outlived() == is_late;
        let mut others = view.mind.perceptions().iter().filter(is_alike).filter(|held| held.target != entity);
        let is_only =
            noun.is_none() || !others.any(|perception| bond(&view, perception.target) == Some((kind, reverse, noun)));
        Some(Bond {
            relation: self.0.book.relations.name(kind),
            reverse,
            is_only,
            is_late,
            is_close: self.0.book.relations[kind].kin && self.0.book.relations[kind].care[usize::from(reverse)] >= 0.6,
            noun,
        })
    }

    fn belongs(&self, speaker: Entity, group: Entity) -> bool {
        let is_open = |held: &Perception| held.is_membership() && !held.is_secret();
        self.person(group).sort == Sort::Group
            && self.0.view(speaker).is_ok_and(|view| view.mind.perceptions_of(group).iter().any(is_open))
    }

    fn value(&self, speaker: Option<Entity>, entity: Entity, key: &str) -> Option<Quoted<'_>> {
        let (book, cast, key) = (&self.0.book, self.0.state.cast(), fold(key));
        let record = cast.record(cast.vet(entity).ok()?);
        let is_private = book.attributes.get(&key).is_some_and(|declared| book.attributes[declared].private);
        match &*key {
            _ if is_private && speaker != Some(entity) => None,
            keys::AT => record.place.map(Quoted::Entity),
            keys::NAME => Some(Quoted::Text(&record.name)),
            key => record.attribute(key, book).map(|value| match value {
                Value::Flag(flag) => Quoted::Number(f64::from(*flag)),
                Value::Number(number) => Quoted::Number(*number),
                Value::Text(text) => Quoted::Text(text),
            }),
        }
    }

    fn worded_as(&self, event: &str) -> Option<&str> {
        self.0.book.worded_as(event)
    }

    fn says(&self, topic: Topic, name: &str) -> Cow<'_, str> {
        self.0.book.says(topic, name)
    }
}
