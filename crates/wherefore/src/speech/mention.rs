//! Chooses between a name, a description and a pronoun. The language's `case-` messages supply the words.

use super::english::nouns;
use super::keys;
use super::scope::{Clitic, Features, Manner, Mention, Scope, yes_or_no};
use super::utterance::Utterance;
use crate::content::vet::keys::PREPOSITION;
use crate::ground::ids::{Entity, Pronouns, Sort};
use crate::speech::Quoted;

impl<'a> Utterance<'a> {
    pub(super) fn features(&mut self, entity: Option<Entity>) -> Features {
        let Some(entity) = entity.and_then(Entity::known) else { return Features::unknown() };
        let person = self.names.person(entity);

        let gender = match person.pronouns {
            Pronouns::She => "feminine",
            Pronouns::He => "masculine",
            Pronouns::They => "common",
            Pronouns::It => "neuter",
        };
        let sounds_plural = person.name.starts_with("the ")
            && person.name.ends_with('s')
            && !["ss", "us", "is"].iter().any(|end| person.name.ends_with(end));
        let plural = person.pronouns == Pronouns::They && (person.sort != Sort::Character || sounds_plural);
        if self.we == Some(entity) {
            return Features { person: 0, plural: true, sort: person.sort.name(), ..Features::unknown() };
        }
        Features {
            person: [self.speaker, self.listener].iter().position(|party| *party == Some(entity)).unwrap_or(2),
            gender: self.of_entity(person.id, Some("gender")).map_or(gender.into(), Into::into),
            plural: self.of_entity(person.id, Some("number")).map_or(plural, |number| number == "plural"),
            sort: person.sort.name(),
        }
    }

    /// What is done to the speaker's own group is done to "us".
    pub(super) fn mention(&mut self, entity: Option<Entity>, manner: &Manner, scope: &mut Scope<'a>) {
        let is_ours = scope.is_deed_of_others
            && manner.case.as_deref() != Some("subject")
            && entity != scope.subject
            && !manner.listed
            && self.speaker.zip(entity).is_some_and(|(speaker, group)| self.names.belongs(speaker, group));
        let we = self.we;
        self.we = if is_ours { entity } else { we };
        self.refer(entity, manner, scope);
        self.we = we;
    }

    fn refer(&mut self, entity: Option<Entity>, manner: &Manner, scope: &mut Scope<'a>) {
        let entity = entity.and_then(Entity::known);
        let case = manner.case.as_deref().unwrap_or(if scope.clause.is_some() { "oblique" } else { "subject" });
        let features = self.features(entity);
        let mention = match manner.mention {
            Some(Mention::Name) if features.person < 2 => Mention::Pronoun,
            Some(forced) => forced,
            None if manner.described => Mention::Name,
            None if case != "subject" && entity.is_some() && entity == scope.subject => Mention::Reflexive,
            None if case != "subject" && scope.subject == self.speaker && self.is_last_object(entity) => {
                Mention::Pronoun
            }
            None if case != "subject" && self.is_nested && self.is_nearest(entity, scope.subject) => Mention::Pronoun,
            None if case != "subject" && scope.clause.is_some() => {
                // In "he arrested Tomas, then beat him up", the subject is no rival to one who has come up since.
                let mut ruled_out = scope.named.clone();
                ruled_out.extend(
                    scope.subject.filter(|subject| {
                        self.delivery.composed && self.turn_of(Some(*subject)) < self.turn_of(entity)
                    }),
                );
                self.mention_beside(entity, &ruled_out)
            }
            // The subject is no rival once it has been named: "Bruno killed him" cannot mean Bruno.
            None if case != "subject"
                && let Some(&(subject, Mention::Name)) = scope.subjects.last()
                && scope.subject == Some(subject) =>
            {
                self.mention_beside(entity, &[subject])
            }
            None => self.next_mention(entity),
        };
        let name = match entity {
            None => self
                .unknown
                .clone()
                .or_else(|| self.constant("grammar-someone", None))
                .unwrap_or_else(|| "someone".to_owned()),
            Some(entity) if manner.mention == Some(Mention::Name) || manner.undescribed => self.name(entity),
            Some(entity) if scope.is_done_to_speaker && self.names.person(entity).sort == Sort::Object => {
                self.name(entity)
            }
            Some(entity) => self.description(entity, &features, scope.stating, manner.described),
        };
        let is_sole = self.is_still_the_subject(entity)
            || !self.mentioned.iter().any(|other| Some(other.entity) != entity && other.plural == features.plural);
        if let Some(entity) = entity {
            if case == "subject" {
                scope.subjects.push((entity, mention));
            }
            if mention == Mention::Name {
                scope.named.push(entity);
            }
            self.note(entity, &features, name.clone(), mention, case == "subject");
        }
        if case == "subject" {
            scope.subject = entity.filter(|_| !manner.listed);
        }

        let mut own = Scope::agreeing(&features);
        own.set_words("name", name.clone());
        own.set_words("mention", ["name", "pronoun", "reflexive"][mention as usize]);
        own.set_words("sole", yes_or_no(is_sole));
        own.set_words("listed", yes_or_no(manner.listed));
        own.set_words("has-noun", yes_or_no(manner.options.iter().any(|(option, _)| option == "noun")));
        own.set_options(&manner.options);
        if let Some(place) = entity.filter(|_| case == "at") {
            let preposition = self.preposition(place);
            own.set_words("preposition", preposition);
        }
        let mut id = keys::named("case", case);
        if self.language.pattern(&id, None).is_none() {
            id = "case-object".to_owned();
        }
        if let Some(words) = self.look_up(&id, Some("clitic"), &mut own).filter(|words| !words.is_empty()) {
            let rank = self.constant(&id, Some("rank")).and_then(|rank| rank.parse().ok()).unwrap_or(u8::MAX);
            scope.clitics.push(Clitic { slot: self.reserve(), words, rank });
        }
        let words = self.look_up(&id, None, &mut own).unwrap_or(name);
        self.say(&words);
    }

    /// What the language has of its own for an entity. Most have nothing for any.
    fn of_entity(&mut self, id: &str, attribute: Option<&str>) -> Option<String> {
        if self.language.has_entities { self.constant(&keys::named("entity", id), attribute) } else { None }
    }

    pub(super) fn name(&mut self, entity: Entity) -> String {
        let person = self.names.person(entity);
        self.of_entity(person.id, None).unwrap_or_else(|| person.name.to_owned())
    }

    /// The word for being at a place: the translator's, the writer's, or in English a guess from its name.
    fn preposition(&mut self, place: Entity) -> String {
        let person = self.names.person(place);
        self.of_entity(person.id, Some("preposition")).unwrap_or_else(|| {
            match self.names.value(None, place, PREPOSITION) {
                _ if !self.language.is_english => String::new(),
                Some(Quoted::Text(written)) => written.to_owned(),
                _ => nouns::preposition(person.name).to_owned(),
            }
        })
    }

    /// "My brother" or "my jewellery" where the speaker has such a bond, and otherwise the name.
    fn description(&mut self, entity: Entity, features: &Features, stating: Option<&str>, is_stated: bool) -> String {
        let name = self.name(entity);
        if let Some(noun) = name
            .strip_prefix("a ")
            .or(name.strip_prefix("an "))
            .filter(|_| self.language.is_english && self.mentioned.iter().any(|earlier| earlier.entity == entity))
        {
            return format!("the {noun}");
        }
        let bond = self
            .speaker
            .filter(|_| features.person == 2 || is_stated)
            .and_then(|speaker| self.names.bond(speaker, entity));
        let Some(bond) = bond.filter(|bond| {
            Some(bond.relation) != stating
                && (is_stated || (bond.is_only && (bond.is_close || bond.noun.is_none() || !self.delivery.composed)))
        }) else {
            return name;
        };
        let mut scope = Scope::agreeing(&Features { person: 2, ..features.clone() });
        let noun = match bond.noun {
            Some(english) => {
                let key = keys::named("noun", bond.relation);
                let reversed = bond.reverse.then(|| format!("{key}-reverse"));
                let noun = self.look_up(&reversed.unwrap_or(key), None, &mut scope);
                noun.or_else(|| self.language.is_english.then(|| english.to_owned()))
            }
            // Only a common noun takes "my": "the sword", but not "Excalibur".
            None => self.constant("grammar-articles", None).and_then(|articles| {
                let bare = articles.split(',').map(str::trim).find_map(|article| {
                    name.strip_prefix(article).filter(|rest| rest.starts_with(' ') || article.ends_with('\''))
                });
                bare.map(|noun| noun.trim().to_owned()).filter(|noun| !noun.starts_with(char::is_uppercase))
            }),
        };
        let Some(noun) = noun else { return name };
        scope.set_words("noun", noun);
        // A second brother goes by his name.
        let late = if bond.is_late { self.look_up("grammar-my-late", None, &mut scope) } else { None };
        let described = late.or_else(|| self.look_up("grammar-my", None, &mut scope));
        described
            .filter(|words| !self.mentioned.iter().any(|other| other.entity != entity && other.name == *words))
            .unwrap_or(name)
    }
}
