//! The ways in which content puts each thing, and how well a sentence uses the words of one.

use super::mentions::HARMLESS;
use super::mentions::{Piece, Referent};
use super::words::{ARTICLES, PARTICLES, PREPOSITIONS, Word, is_form_of, split, stands_for, stem};
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::{News, Pronouns};
use crate::ground::meaning::Topic;
use crate::ground::names::fold;
use crate::ground::numbers::{ActionId, EmotionId};
use crate::speech::{Predicate, Token, among};

/// What one side does, and what the other thereby does: to sell a thing to someone is for them to buy it.
const CONVERSES: [(&str, &str); 4] = [("sell", "buy"), ("lend", "borrow"), ("give", "receive"), ("send", "receive")];
/// Alone, these verbs could mean anything.
const LIGHT: &str =
    "be have give take make get go do put pick bring call turn throw keep let set come feel see hold think know";
/// After one of these, a deed is only spoken of.
const CONTROLLING: &str = "refuse promise ask agree try threaten offer plan order pretend fail swear accuse want";
/// They may carry a noun without adding to it.
const CARRYING: &str = "bring take make give call use put accept receive organise organize hold stage arrange";
/// They may stand in any question without adding to it.
const IDLE: &str = "having get got gotten go went gone do done doing manage managed able happen happened one much many each other together someone used";
/// The same in a question about an action.
const INTENDING: &str = "try want plan plot mean intend decide choose need think consider bother going succeed hope";
/// The same beside a noun for a deed: "who was behind the theft?"
const CAUSING: &str =
    "responsible commit start involve cause lead carry take place occur guilty part business affair incident thing";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Meant {
    News(Kind),
    Labelled(News),
    Action(ActionId),
    Emotion(EmotionId),
    Attribute(String),
}

/// Where a phrase puts one of its roles.
#[derive(Clone, Debug)]
pub(super) struct Place {
    /// `None` is whoever does an action.
    pub(super) role: Option<usize>,
    pub(super) is_subject: bool,
    pub(super) is_owner: bool,
    pub(super) preposition: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub(super) meant: Meant,
    pub(super) verb: Word,
    particle: Option<String>,
    /// The words that carry its meaning, apart from the verb.
    pub(super) nouns: Vec<Word>,
    /// Those of the other ways to put the same thing.
    others: Vec<Word>,
    pub(super) places: Vec<Place>,
    /// It means this only of someone who is gone: any grave deed may be how they were killed.
    pub(super) is_fatal: bool,
    /// A kin noun is true only of those with these pronouns.
    pub(super) pronouns: Option<Pronouns>,
    pub(super) penalty: f32,
    /// Its verb came from a bare word, which may as well be a noun.
    is_reworded: bool,
}

impl Phrase {
    fn read(meant: &Meant, template: &str, roles: &[String]) -> Phrase {
        let is_action = matches!(meant, Meant::Action(_));
        let predicate = Predicate::parse(template, is_action);
        let verb = split(&predicate.verb).pop().unwrap_or_else(|| Word::new("be"));
        let mut phrase = Phrase {
            meant: meant.clone(),
            verb,
            particle: None,
            nouns: Vec::new(),
            others: Vec::new(),
            places: Vec::new(),
            is_fatal: false,
            pronouns: None,
            penalty: 0.0,
            is_reworded: false,
        };
        if is_action && predicate.subject.is_empty() {
            phrase.places.push(Place { role: None, is_subject: true, is_owner: false, preposition: None });
        }
        let (mut preposition, mut before) = (None, phrase.verb.clone());
        for (position, token) in predicate.subject.iter().chain(&predicate.rest).enumerate() {
            if let Token::Role(name) | Token::Owner(name) = token {
                let (role, is_owner) =
                    (roles.iter().position(|role| *role == fold(name)), matches!(token, Token::Owner(_)));
                phrase.places.push(Place {
                    role,
                    is_subject: position < predicate.subject.len(),
                    is_owner,
                    preposition: preposition.take(),
                });
            }
            for word in split(token.word()) {
                let word = word.after(&before);
                before = word.clone();
                preposition = Some(word.text.clone()).filter(|_| word.is(PREPOSITIONS));
                if word.is(PARTICLES) && phrase.particle.is_none() && phrase.nouns.is_empty() {
                    phrase.particle = Some(word.text);
                } else if !word.is_small() {
                    phrase.nouns.push(word);
                }
            }
        }
        phrase
    }

    /// The same roles around other words.
    fn reworded(&self, words: &str) -> Phrase {
        let plain = Phrase::read(&Meant::Action(ActionId::default()), words, &[]);

        Phrase { verb: plain.verb, particle: plain.particle, nouns: plain.nouns, is_reworded: true, ..self.clone() }
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &Word> {
        std::iter::once(&self.verb).chain(&self.nouns)
    }

    pub(super) fn has_receiver(&self) -> bool {
        self.places.iter().any(|place| place.preposition.as_deref() == Some("to"))
    }

    /// The same deed from the side of its receiver.
    fn converse(&self) -> Option<Phrase> {
        let (_, verb) = CONVERSES.iter().find(|(own, _)| *own == self.verb.text && self.has_receiver())?;
        let turned = |place: &Place| match (place.is_subject, place.preposition.as_deref()) {
            (true, _) => Place { is_subject: false, preposition: Some("from".to_owned()), ..place.clone() },
            (_, Some("to")) => Place { is_subject: true, preposition: None, ..place.clone() },
            _ => place.clone(),
        };
        Some(Phrase { verb: Word::new(verb), places: self.places.iter().rev().map(turned).collect(), ..self.clone() })
    }

    /// "{b} be {a}'s brother".
    pub(super) fn is_noun_of_tie(&self) -> bool {
        matches!(self.meant, Meant::News(Kind::Relation(_)))
            && self.verb.text == "be"
            && !self.nouns.is_empty()
            && self.places.iter().any(|place| place.is_owner)
    }
}

/// Every way to put everything in the content, and each label.
pub(super) fn all<'l>(book: &Rulebook, labels: impl Iterator<Item = (&'l str, News)>) -> Vec<Phrase> {
    let mut all = Vec::new();
    let mut add = |meant: Meant, name: &str, says: &str, words: &[String], roles: &[String]| {
        let mut main = Phrase::read(&meant, says, roles);
        // "Why did you refuse her?" names the target, where the phrase has only "refuse to {over}".
        if let Meant::News(Kind::Event(kind)) = meant
            && main.places.iter().all(|place| place.role != book.events[kind].target)
            && let Some(place) = main.places.iter_mut().find(|place| place.role.is_none())
        {
            (place.role, place.preposition) = (book.events[kind].target, None);
        }
        let other = |words: &String| {
            if words.contains('{') { Phrase::read(&meant, words, roles) } else { main.reworded(words) }
        };
        let mut phrases: Vec<Phrase> = words.iter().map(other).collect();
        // A name may read the other way round from its phrase, unless it is that of a deed or is the same both ways.
        if !matches!(meant, Meant::News(Kind::Relation(_)))
            || main.places.first().is_some_and(|first| first.role == Some(0))
        {
            let places = if matches!(meant, Meant::Emotion(_)) {
                Phrase::read(&meant, "{a} feel {b}", roles).places
            } else {
                main.places.clone()
            };
            phrases
                .push(Phrase { penalty: 0.5, ..Phrase { places, ..main.clone() }.reworded(&name.replace('_', " ")) });
        }
        phrases.extend(main.converse().filter(|_| matches!(meant, Meant::News(Kind::Event(_)))));
        phrases.insert(0, main);
        // The game's own word for a thing is likelier to be meant than the standard library's.
        if book.spoken.iter().all(|own| own.name != name) {
            phrases.iter_mut().for_each(|phrase| phrase.penalty += 0.3);
        }
        let others: Vec<Word> = phrases
            .iter()
            .filter(|phrase| !among(&phrase.verb.text, CONTROLLING))
            .flat_map(|phrase| phrase.nouns.clone())
            .collect();
        all.extend(phrases.into_iter().map(|phrase| Phrase { others: others.clone(), ..phrase }));
    };
    for ((id, kind), name) in book.events.iter().zip(book.events.names()) {
        add(Meant::News(Kind::Event(id)), name, &kind.says, &kind.words, &kind.roles);
    }
    for ((id, kind), name) in book.actions.iter().zip(book.actions.names()) {
        add(Meant::Action(id), name, &kind.says, &kind.words, &kind.roles);
    }
    let pair = &book.relation_roles;
    for ((id, kind), name) in book.relations.iter().zip(book.relations.names()) {
        add(Meant::News(Kind::Relation(id)), name, &kind.says, &kind.words, pair);
    }
    for ((id, kind), name) in book.emotions.iter().zip(book.emotions.names()) {
        add(Meant::Emotion(id), name, &kind.says, &[], pair);
    }
    for ((_, kind), name) in book.attributes.iter().zip(book.attributes.names()) {
        add(Meant::Attribute(name.to_owned()), name, &book.says(Topic::Attribute, name), &kind.words, pair);
    }
    for (id, kind) in book.relations.iter() {
        for (nouns, template) in kind.nouns.iter().zip(["{b} be {a}'s", "{a} be {b}'s"]) {
            for (noun, pronouns) in nouns.iter().flatten().zip([Some(Pronouns::She), Some(Pronouns::He), None]) {
                let pronouns = pronouns.filter(|_| nouns.as_ref().is_some_and(|nouns| *noun != nouns[2]));
                all.push(Phrase {
                    pronouns,
                    ..Phrase::read(&Meant::News(Kind::Relation(id)), &format!("{template} {noun}"), pair)
                });
            }
        }
    }
    for (id, kind) in book.events.iter().filter(|(_, kind)| kind.impact <= -0.7) {
        let (Some(target), meant) = (kind.target.map(|role| &kind.roles[role]), Meant::News(Kind::Event(id))) else {
            continue;
        };
        let killing = kind.actor.map(|actor| format!("{{{}}} kill {{{target}}}", kind.roles[actor]));
        let fatal = |template: String| Phrase {
            is_fatal: true,
            penalty: 2.0 + kind.impact,
            ..Phrase::read(&meant, &template, &kind.roles)
        };
        all.extend(killing.into_iter().chain([format!("{{{target}}} die")]).map(fatal));
    }
    for (label, news) in labels {
        let words: Vec<Word> = split(label).into_iter().filter(|word| !word.is_small()).collect();
        if let [nouns @ .., last] = words.as_slice() {
            all.push(Phrase {
                verb: last.clone(),
                nouns: nouns.to_vec(),
                places: Vec::new(),
                penalty: 0.4,
                ..Phrase::read(&Meant::Labelled(news), "", &[])
            });
        }
    }
    all
}

/// How a sentence uses a phrase.
pub(super) struct Fit {
    /// The position of the piece that the roles stand around.
    pub(super) pivot: usize,
    /// It is a noun there: "the theft".
    pub(super) is_noun: bool,
    /// The positions of the mentions that are left to fill roles.
    pub(super) fillers: Vec<usize>,
    pub(super) score: f32,
    /// It lacks the phrase's verb, so it is believed only of something that the speaker knows.
    pub(super) is_loose: bool,
    /// It asks whether a deed is meant or was tried, and not whether it happened.
    pub(super) is_intended: bool,
    /// It has the phrase's own word, and no mere synonym.
    pub(super) is_exact: bool,
}

/// 1 for the word itself, less for a synonym.
fn likeness(typed: &str, known: &str) -> Option<f32> {
    if is_form_of(typed, known) { Some(1.0) } else { stands_for(typed, known).then_some(0.85) }
}

fn is_one_of(word: &Word, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| stem(listed) == word.stem)
}

impl Phrase {
    /// Where the sentence has the verb, and how like it is.
    fn find_verb(&self, pieces: &[Piece]) -> Option<(usize, f32)> {
        let own = self.particle.as_ref().map(|particle| format!("{}_{particle}", self.verb.stem));
        let is_light = among(&self.verb.text, LIGHT);
        let found = pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| {
                piece.words.len() == 1
                    && (!piece.word().is_small()
                        || (piece.word().text == self.verb.text && piece.is(PARTICLES))
                        || (piece.word().stem == "hav" && pieces.iter().all(|other| !other.is("been"))))
            })
            .filter_map(|(at, piece)| {
                let typed = &piece.word().stem;
                let particles: Vec<&str> = pieces[at + 1..]
                    .iter()
                    .take(4)
                    .filter(|later| later.is(PARTICLES))
                    .map(|later| later.word().text.as_str())
                    .collect();
                let compounds = || particles.iter().map(|particle| format!("{typed}_{particle}"));
                let whole = own
                    .iter()
                    .flat_map(|own| compounds().chain([typed.clone()]).filter_map(|sense| likeness(&sense, own)))
                    .reduce(f32::max);
                let with_particle = || compounds().find_map(|sense| likeness(&sense, &self.verb.stem));
                // "Turn down" is not "turn in", and "take out" is not "take".
                let has_other_particle = is_one_of(piece.word(), LIGHT)
                    && particles.iter().any(|particle| among(particle, "up down out off over away back"));
                let bare = || {
                    likeness(typed, &self.verb.stem)
                        .filter(|_| !self.nouns.is_empty() || !(has_other_particle || (is_light && own.is_some())))
                };
                Some((at, whole.or_else(with_particle).or_else(bare)?))
            });
        found.reduce(|best, other| if other.1 >= best.1 { other } else { best })
    }

    /// `None` unless every word that matters is accounted for.
    pub(super) fn fit(&self, pieces: &[Piece]) -> Option<Fit> {
        let verb = self.find_verb(pieces).filter(|_| self.verb.text != "be");
        let (mut score, mut fillers, mut matched) =
            (verb.map_or(0.0, |(_, likeness)| 10.0 * likeness), Vec::new(), Vec::new());
        let (mut first_noun, mut idle) = (None, Vec::new());
        for (at, piece) in pieces.iter().enumerate().filter(|(at, _)| verb.is_none_or(|(verb, _)| verb != *at)) {
            // "The books" is the ledger that a phrase spells out.
            let is_spelled_out =
                piece.name.last().is_some_and(|noun| self.nouns.iter().any(|own| own.stem == noun.stem));
            let words = if is_spelled_out { &piece.name } else { &piece.words };
            let telling: Vec<&Word> = words.iter().filter(|word| !word.is_small()).collect();
            let like = |word: &Word, known: &[Word]| {
                known
                    .iter()
                    .enumerate()
                    .filter_map(|(position, known)| Some((likeness(&word.stem, &known.stem)?, position)))
                    .max_by(|one, other| one.0.total_cmp(&other.0))
            };
            let found: Vec<(f32, usize)> = telling.iter().filter_map(|word| like(word, &self.nouns)).collect();
            let is_literal = !found.is_empty()
                && (is_spelled_out || found.len() == telling.len() || like(piece.word(), &self.nouns).is_some());
            if is_literal && !(piece.is_owner && self.places.iter().any(|place| place.is_owner)) {
                score += 10.0 * found[0].0;
                first_noun.get_or_insert(at);
                matched.extend(found.into_iter().map(|(_, position)| position));
            } else if (self.places.len() == 1
                || (at > 0 && pieces[at - 1].is_owner && self.places.iter().any(|place| place.is_owner)))
                && piece.entity().is_some()
                && like(piece.word(), &self.others).is_some()
            {
                // "Salt her bisque", where the phrase is "ruin {target}'s bisque".
                score += 10.0;
            } else if piece.referent.is_some() {
                // A thing counts the same whether the phrase spells it out or has a role for it.
                score += if telling.is_empty() { 0.0 } else { 10.0 };
                fillers.push(at);
            } else if !telling.is_empty() && like(piece.word(), &self.others).is_none() && !piece.is(IDLE) {
                idle.push(piece.word());
            }
        }
        let is_light = among(&self.verb.text, LIGHT);
        let needs_noun = is_light
            && !self.nouns.is_empty()
            && !(verb.is_some()
                && self.particle.as_ref().is_some_and(|particle| pieces.iter().any(|piece| piece.is(particle))));
        let pivot = if needs_noun {
            verb.map(|(at, _)| at).filter(|_| first_noun.is_some()).or(first_noun)
        } else {
            verb.map(|(at, _)| at).or(first_noun)
        };
        // "{a} be in {b}" has no word of its own but the preposition.
        let bare = self
            .places
            .iter()
            .filter_map(|place| place.preposition.as_deref())
            .next()
            .filter(|_| self.verb.text == "be" && self.nouns.is_empty());
        let pivot = pivot.or_else(|| {
            pieces
                .iter()
                .position(|piece| bare.is_some_and(|bare| piece.is(bare)))
                .filter(|at| pieces[..*at].iter().any(|piece| piece.word().stem == "be") && fillers.len() == 2)
        })?;
        let before = pieces[..pivot].iter().rev().find(|piece| !piece.is(HARMLESS) || piece.is("that this"));
        let is_noun = self.verb.text != "be" && before.is_some_and(|before| before.is(ARTICLES) || before.is_owner)
            || matches!(self.meant, Meant::Labelled(_));
        let is_idle = |word: &&Word| {
            (matches!(self.meant, Meant::Action(_) | Meant::News(Kind::Event(_))) && is_one_of(word, INTENDING))
                || (among(&self.verb.text, CONTROLLING) && word.is("help"))
                || (is_noun && (is_one_of(word, CAUSING) || word.is(HARMLESS)))
                || (!matches!(self.meant, Meant::Action(_) | Meant::News(Kind::Event(_)))
                    && word.is("feel feeling good close best"))
        };
        // "Bring in scabs", where `words` has only the noun.
        let carries = |word: &&Word| self.is_reworded && self.nouns.is_empty() && is_one_of(word, CARRYING);
        let is_carried = idle.iter().any(|word| carries(word) && !is_idle(word));
        idle.retain(|word| !carries(word));
        let is_loose = (verb.is_none() && self.verb.text != "be") || (is_carried && !is_noun);
        let is_exact =
            self.words().any(|own| pieces[pivot].words.iter().any(|typed| is_form_of(&typed.stem, &own.stem)));
        // A plain noun is no sign of a deed unless it is used as one.
        if verb.is_none()
            && self.verb.text != "be"
            && !is_light
            && !is_noun
            && !matches!(self.meant, Meant::Action(_))
            && pieces.iter().any(|piece| piece.referent == Some(Referent::Gap))
        {
            return None;
        }
        let is_loose = is_loose || (!is_exact && is_one_of(pieces[pivot].word(), LIGHT));
        let has_other_verb = pieces.iter().any(|piece| piece.is("get got")) && !is_light;
        if !idle.iter().all(is_idle)
            || (is_loose && (among(&self.verb.text, CONTROLLING) || has_other_verb) && !is_noun)
        {
            return None;
        }
        fillers.retain(|at| {
            !(matches!(pieces[*at].referent, Some(Referent::It(_)))
                && (*at < pivot
                    && pieces.get(at + 1).is_some_and(|next| next.referent.is_some() || *at + 1 == pivot && is_noun)))
        });
        let missing = (0..self.nouns.len()).filter(|position| !matched.contains(position)).count();
        // "Break" is not "break a promise", unless the speaker knows of one.
        let score = score - missing as f32 - self.penalty - if is_loose { 3.0 } else { 0.0 };
        // "Got him out of jail" is not "jailed him".
        let is_stray = |(at, piece): (usize, &Piece)| {
            at < pivot && piece.is("out off away back") && self.particle.as_deref() != Some(&piece.word().text)
        };
        let is_loose = is_loose || (missing > 0 && matched.is_empty()) || pieces.iter().enumerate().any(is_stray);
        Some(Fit {
            pivot,
            is_noun,
            fillers,
            score,
            is_loose,
            is_exact,
            is_intended: idle.iter().any(|word| is_one_of(word, INTENDING)),
        })
    }
}

pub(super) fn vocabulary() -> impl Iterator<Item = &'static str> {
    [LIGHT, CONTROLLING, IDLE, INTENDING, CAUSING].into_iter().flat_map(str::split_ascii_whitespace)
}
