//! The English that content gives to speech, and the keys under which it can be translated.

use std::borrow::Cow;

use super::rulebook::Rulebook;
use crate::ground::ids::Sort;
use crate::ground::meaning::Topic;

/// The action of having `who` do a `deed`. No action of content's can have this name.
pub(crate) const ERRAND: &str = "get-to";

impl Rulebook {
    /// The `says` template of a piece of content.
    pub(crate) fn says(&self, topic: Topic, name: &str) -> Cow<'_, str> {
        let written = match topic {
            Topic::Action if name == ERRAND => return "get {who} to {deed}".into(),
            Topic::Action => self.actions.get(name).map(|index| &self.actions[index].says),
            Topic::Event => self.events.get(name).map(|index| &self.events[index].says),
            Topic::Relation => self.relations.get(name).map(|index| &self.relations[index].says),
            Topic::Emotion => self.emotions.get(name).map(|index| &self.emotions[index].says),
            Topic::Attribute => self.attributes.get(name).map(|index| &self.attributes[index].says),
            Topic::Credit => self.tallies.get(name).map(|index| &self.tallies[index].credit),
            Topic::Grudge => self.tallies.get(name).map(|index| &self.tallies[index].grudge),
            Topic::Peak => self.dimensions.get(name).map(|index| &self.dimensions[index].peak_says),
            Topic::Norm => self.norms.get(name).map(|index| &self.norms[index].says),
            Topic::Drive => self.drives.get(name).map(|index| &self.drives[index].says),
            Topic::Predicate => self.predicates.get(name).map(|index| &self.predicates[index].says),
            Topic::Line => name.rsplit_once('-').and_then(|(name, variant)| {
                self.lines[self.lines.get(name)?].offer.says.get(variant.parse::<usize>().ok()?.checked_sub(1)?)
            }),
        };
        written.filter(|says| !says.is_empty()).map_or_else(|| from_name(topic, name).into(), Into::into)
    }

    /// The parent of an event kind that has no words of its own.
    pub(crate) fn worded_as(&self, event: &str) -> Option<&str> {
        let kind = &self.events[self.events.get(event)?];
        let parent = *kind.lineage.get(1)?;
        (self.events[parent].says == kind.says).then(|| self.events.name(parent))
    }

    /// The Fluent key of everything in the content that can be spoken.
    pub(crate) fn spoken_keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        let mut add = |table: &str, name: &str| keys.push(format!("{table}-{name}"));
        self.actions.names().for_each(|name| add("action", name));
        if self.actions.iter().any(|(_, action)| !action.askable.is_empty()) {
            add("action", ERRAND);
        }
        for (_, name) in self.events.ids().zip(self.events.names()).filter(|(_, name)| self.worded_as(name).is_none()) {
            add("event", name);
        }
        for (_, name) in self.norms.iter().zip(self.norms.names()).filter(|((_, norm), _)| !norm.says.is_empty()) {
            add("norm", name);
        }
        self.emotions.names().for_each(|name| add("emotion", name));
        self.dimensions.names().for_each(|name| add("peak", name));
        self.quests.names().for_each(|name| add("quest", name));
        self.drives.names().for_each(|name| add("drive", name));
        for (_, name) in
            self.predicates.iter().zip(self.predicates.names()).filter(|((_, kind), _)| !kind.says.is_empty())
        {
            add("predicate", name);
        }
        self.stories.names().for_each(|name| add("story", name));
        for ((_, kind), name) in self.relations.iter().zip(self.relations.names()) {
            add("relation", name);
            for (_, ending) in kind.nouns.iter().zip(["", "-reverse"]).filter(|(nouns, _)| nouns.is_some()) {
                add("noun", &format!("{name}{ending}"));
            }
        }
        for ((_, kind), name) in self.tallies.iter().zip(self.tallies.names()) {
            let worded =
                [("credit", &kind.credit), ("grudge", &kind.grudge)].into_iter().filter(|(_, says)| !says.is_empty());
            worded.for_each(|(table, _)| add(table, name));
        }
        for (_, name) in
            self.attributes.iter().zip(self.attributes.names()).filter(|((_, kind), _)| !kind.says.is_empty())
        {
            add("attribute", name);
        }
        for ((_, reaction), name) in self.reactions.iter().zip(self.reactions.names()) {
            (1..=reaction.says.len()).for_each(|variant| add("reaction", &format!("{name}-{variant}")));
        }
        for ((_, line), name) in self.lines.iter().zip(self.lines.names()) {
            for variant in 1..=line.offer.says.len() {
                add("line", &format!("{name}-{variant}"));
            }
        }
        for (entity, _) in &self.start.entities {
            // A proper name needs no translation; "the guard" does.
            let name =
                entity.settings.iter().find(|(key, _)| key == super::vet::keys::NAME).map(|(_, name)| name.to_string());
            if name.map_or(entity.sort != Sort::Character, |name| name.starts_with(char::is_lowercase)) {
                add("entity", &entity.id);
            }
        }
        keys
    }
}

/// For what has no `says`: the attribute `has_hair` is "have the hair", and `asleep` is "be asleep".
fn from_name(topic: Topic, name: &str) -> String {
    let words = name.replace(['_', '{', '}', '*'], " ");
    match (topic, words.split_once(' ')) {
        (Topic::Action, _) => words,
        (Topic::Drive, _) => format!("{{a}} need {words}"),
        (_, Some(("has", rest))) => format!("{{a}} have the {rest}"),
        (_, Some(("is", rest))) => format!("{{a}} be {rest}"),
        (_, Some(("can", rest))) => format!("{{a}} can {rest}"),
        (_, Some((verb @ ("knows" | "wants" | "needs" | "owns" | "holds" | "wears"), rest))) => {
            format!("{{a}} {} {rest}", verb.trim_end_matches('s'))
        }
        _ => format!("{{a}} be {words}"),
    }
}
