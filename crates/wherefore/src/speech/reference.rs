//! Keeps track of who has come up, and so of whom a pronoun would be taken for.

use super::scope::{Features, Mention, Scope};
use super::utterance::{Mentioned, Utterance};
use crate::ground::ids::{Entity, Sort};

impl<'a> Utterance<'a> {
    /// The question counts as the first mention of whom it names, unless two of them share a pronoun.
    pub(super) fn take_as_given(&mut self, given: [Option<Entity>; 2]) {
        for entity in given.into_iter().flatten() {
            let (features, name) = (self.features(Some(entity)), self.name(entity));
            let pronoun = self.pronoun(&features);
            if self.mentioned.iter().all(|earlier| earlier.pronoun != pronoun) {
                self.note(entity, &features, name, Mention::Pronoun, false);
            }
        }
        self.turn = given.len() as u32;
    }

    fn pronoun(&mut self, features: &Features) -> String {
        let english = self.language.is_english;
        if let Some((.., pronoun)) = self.pronouns.iter().find(|known| known.0 == english && known.1 == *features) {
            return pronoun.clone();
        }
        let pronoun = self.look_up("grammar-pronoun", None, &mut Scope::agreeing(features)).unwrap_or_default();
        self.pronouns.push((english, features.clone(), pronoun.clone()));
        pronoun
    }

    pub(super) fn note(&mut self, entity: Entity, features: &Features, name: String, how: Mention, is_subject: bool) {
        self.turn += 1;
        if features.person == 2 && self.mentioned.iter().all(|earlier| earlier.entity != entity) {
            let (pronoun, plural) = (self.pronoun(features), features.plural);
            self.mentioned.push(Mentioned {
                entity,
                name,
                pronoun,
                plural,
                sentence: 0,
                turn: 0,
                turn_as_subject: 0,
                was_named: false,
            });
        }
        if let Some(noted) = self.mentioned.iter_mut().find(|earlier| earlier.entity == entity) {
            (noted.sentence, noted.turn, noted.was_named) = (self.sentence, self.turn, how == Mention::Name);
            if is_subject {
                noted.turn_as_subject = self.turn;
            }
        }
    }

    /// In "Rook killed my brother. I'll avenge him", the object stays the object, unless the one asked about is a rival.
    pub(super) fn is_last_object(&self, entity: Option<Entity>) -> bool {
        let Some(earlier) = self.mentioned.iter().find(|earlier| Some(earlier.entity) == entity) else { return false };
        let mut rivals =
            self.mentioned.iter().filter(|other| other.pronoun == earlier.pronoun && other.entity != earlier.entity);
        self.delivery.composed
            && earlier.turn_as_subject == 0
            && earlier.was_named
            && earlier.sentence + 1 == self.sentence
            && rivals.all(|other| {
                other.turn < earlier.turn
                    && other.turn == other.turn_as_subject
                    && !self.delivery.given.contains(&Some(other.entity))
            })
    }

    /// Whether it has come up in this sentence, and since any other with its pronoun but `subject`.
    pub(super) fn is_nearest(&self, entity: Option<Entity>, subject: Option<Entity>) -> bool {
        let Some(earlier) = self.mentioned.iter().find(|earlier| Some(earlier.entity) == entity) else { return false };
        let mut rivals =
            self.mentioned.iter().filter(|other| other.pronoun == earlier.pronoun && Some(other.entity) != subject);
        earlier.sentence == self.sentence && rivals.all(|other| other.turn <= earlier.turn)
    }

    pub(super) fn turn_of(&self, entity: Option<Entity>) -> u32 {
        self.mentioned.iter().find(|earlier| Some(earlier.entity) == entity).map_or(0, |earlier| earlier.turn)
    }

    /// How an entity would be mentioned if it came next.
    pub(super) fn next_mention(&self, entity: Option<Entity>) -> Mention {
        self.mention_beside(entity, &[])
    }

    /// `named` have just been named in the same clause, so a pronoun cannot mean them: "Bruno killed him".
    pub(super) fn mention_beside(&self, entity: Option<Entity>, named: &[Entity]) -> Mention {
        let Some(entity) = entity else { return Mention::Name };
        if [self.speaker, self.listener, self.we].contains(&Some(entity)) {
            return Mention::Pronoun;
        }
        let Some(earlier) = self.mentioned.iter().find(|earlier| earlier.entity == entity) else {
            return Mention::Name;
        };
        if self.delivery.in_tale {
            return if self.is_plain_in_tale(earlier) { Mention::Pronoun } else { Mention::Name };
        }
        let topic = self
            .mentioned
            .first()
            .map(|first| first.entity)
            .filter(|first| self.delivery.given.contains(&Some(*first)));
        let is_rival = |other: &&Mentioned| {
            let is_recent = match topic {
                // Whoever was asked about keeps the pronoun, until another has been the subject.
                Some(topic) if topic == entity => {
                    other.turn_as_subject > earlier.turn
                        || (earlier.turn <= self.delivery.given.len() as u32
                            && other.sentence == self.sentence
                            && other.turn > earlier.turn)
                        || (other.turn > earlier.turn && !other.was_named)
                }
                Some(topic) if topic == other.entity => other.turn > self.delivery.given.len() as u32,
                _ => other.sentence >= earlier.sentence,
            };
            is_recent && other.pronoun == earlier.pronoun && other.entity != entity && Some(other.entity) != self.we
        };
        if self.mentioned.iter().filter(is_rival).all(|other| named.contains(&other.entity)) {
            Mention::Pronoun
        } else {
            Mention::Name
        }
    }

    /// It has just come up, and has either no rival or is the only one of them who has done anything.
    fn is_plain_in_tale(&self, earlier: &Mentioned) -> bool {
        let recent = || self.mentioned.iter().filter(|other| other.sentence + 1 >= self.sentence);
        let mut rivals = recent().filter(|other| other.pronoun == earlier.pronoun && other.entity != earlier.entity);
        let is_last_subject = recent().all(|other| other.turn_as_subject <= earlier.turn_as_subject);
        earlier.sentence + 1 >= self.sentence
            && rivals.all(|rival| {
                is_last_subject && (rival.turn_as_subject < rival.turn || rival.sentence < earlier.sentence)
            })
    }

    /// In a tale, a verb with no subject is taken to have the last one.
    pub(super) fn is_still_the_subject(&self, entity: Option<Entity>) -> bool {
        let last = self.mentioned.iter().max_by_key(|earlier| earlier.turn_as_subject);
        self.delivery.in_tale && last.is_some_and(|last| last.turn_as_subject > 0 && Some(last.entity) == entity)
    }

    /// Whether it is a place, and the only one that has come up.
    pub(super) fn is_the_place(&self, entity: Option<Entity>) -> bool {
        let mut places = self.mentioned.iter().filter(|earlier| self.names.person(earlier.entity).sort == Sort::Place);
        entity.is_some() && places.next().map(|place| place.entity) == entity && places.next().is_none()
    }
}
