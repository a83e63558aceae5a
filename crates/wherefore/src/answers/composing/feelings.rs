//! Feelings and ties in words that follow their strength.

use crate::answers::phrasing::{Phrasing, plain};
use crate::answers::reply::Reply;
use crate::content::rulebook::Sides;
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::{Argument, Clause, Line, Topic};
use crate::ground::numbers::{EmotionId, RelationId};
use crate::reads::feelings::{liking, tempered_strength};
use crate::state::feeling::{About, Feeling};
use crate::state::reason::Belief;

/// A feeling fainter than this is not worth a sentence.
pub(in crate::answers) const FELT: f32 = 0.15;
/// A feeling of this strength is named even where it follows from what was said.
pub(in crate::answers) const KEEN: f32 = 0.5;

/// All of one emotion about one subject.
pub(in crate::answers) struct Felt {
    pub(in crate::answers) emotion: EmotionId,
    pub(in crate::answers) about: About,
    pub(in crate::answers) strength: f32,
    /// From -1 to 1.
    pub(in crate::answers) liking: f32,
    /// What stirred the most of it.
    pub(in crate::answers) because: Option<Belief>,
    /// The group whose members share the most of it.
    group: Option<Entity>,
}

pub(in crate::answers) fn shade(strength: f32) -> Argument {
    Argument::Choice(match strength {
        ..0.35 => "mild",
        0.8.. => "strong",
        _ => "plain",
    })
}

pub(in crate::answers) fn shaded(clause: Clause, strength: f32) -> Line {
    Line::new("felt").with("clause", clause).with("shade", shade(strength))
}

impl Reply<'_> {
    /// The feelings that are `wanted` and that no secret has stirred, strongest first.
    pub(in crate::answers) fn open_feelings(&self, wanted: impl Fn(&Feeling) -> bool) -> Vec<Felt> {
        let view = &self.view;
        let is_open = |feeling: &Feeling| {
            feeling.cause.into_iter().chain(feeling.about.as_event()).all(|event| self.may_tell(event))
        };
        let live =
            view.all_feelings().filter(|(feeling, _)| !feeling.has_ended() && wanted(feeling) && is_open(feeling));
        let mut live: Vec<_> =
            live.map(|(feeling, group)| (feeling, tempered_strength(view, feeling), group)).collect();
        live.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut all: Vec<Felt> = Vec::new();
        for (&Feeling { emotion, about, cause, .. }, strength, group) in live {
            match all.iter_mut().find(|felt| (felt.emotion, felt.about) == (emotion, about)) {
                Some(felt) => felt.strength += strength,
                None => {
                    let because = view.belief_in(about.as_event().or(cause)).map(|belief| *belief);
                    all.push(Felt { emotion, about, strength, liking: liking(view.book, emotion), because, group });
                }
            }
        }
        let is_telltale =
            |felt: &Felt| felt.liking >= 0.7 && felt.about.as_entity().is_some_and(|other| self.hides_affair(other));
        all.retain(|felt| felt.strength >= FELT && !is_telltale(felt));
        all.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        all
    }
}

impl Phrasing<'_> {
    /// `subject` is nobody for a feeling about an event.
    pub(in crate::answers) fn emotion(&self, emotion: EmotionId, subject: Entity, strength: f32) -> Line {
        let clause = self.pair(Topic::Emotion, self.view.book.emotions.name(emotion), self.view.me, subject);
        if [Entity::NOBODY, self.view.me].contains(&subject) {
            Line::new("feeling-alone").with("clause", clause)
        } else {
            shaded(clause, strength)
        }
    }

    /// How I am, without saying about whom: by the dimension that has most part in the feeling.
    pub(in crate::answers) fn mood(&self, felt: &Felt) -> Line {
        let book = self.view.book;
        let chief = book.emotions[felt.emotion].dimensions.iter().max_by(|one, other| one.1.total_cmp(&other.1));
        let name = chief.map_or(book.emotions.name(felt.emotion), |(dimension, _)| book.dimensions.name(*dimension));
        Line::new("mood")
            .with("clause", self.pair(Topic::Emotion, name, self.view.me, Entity::NOBODY))
            .with("shade", Argument::Choice(if felt.strength >= 0.7 { "overcome" } else { "alone" }))
            .with(
                "tone",
                Argument::Choice(match felt.about.as_entity() {
                    _ if felt.liking > 0.0 => "good",
                    Some(subject) if self.view.is_gone(subject) && felt.strength >= 0.7 => "loss",
                    _ => "bad",
                }),
            )
    }

    pub(in crate::answers) fn felt(&self, felt: &Felt) -> Line {
        match (felt.about.as_entity(), felt.group) {
            (Some(subject), Some(group)) => {
                let feeling =
                    self.pair(Topic::Emotion, self.view.book.emotions.name(felt.emotion), self.view.me, subject);
                self.line("shared-feeling").with("feeling", feeling).with("group", group)
            }
            (subject, _) => self.emotion(felt.emotion, subject.unwrap_or(Entity::NOBODY), felt.strength),
        }
    }

    /// A relation as its holder would put it: "he's my brother", "she's a good friend".
    pub(in crate::answers) fn tie(&self, kind: RelationId, from: Entity, to: Entity, strength: f32) -> Line {
        let (me, sides) = (self.view.me, self.view.book.relations[kind].sides);
        let (from, to) = if to == me && sides == Sides::Mutual { (to, from) } else { (from, to) };
        if let Some(kin) = self.kin(kind, from, to) {
            return kin;
        }
        // "He's my rival", and not "I'm his rival".
        if from == me && sides == Sides::Mutual && self.view.book.relations[kind].says.starts_with("{a} be {b}'s") {
            return plain(self.relation(kind, to, from));
        }
        // The shades of a mutual or felt relation are worded for the speaker, and the mutual ones for one other.
        let has_shades = match sides {
            Sides::Directed => true,
            Sides::Felt => from == me,
            Sides::Mutual => {
                from == me && to.known().is_some_and(|to| self.view.cast().record(to).sort == Sort::Character)
            }
        };
        if has_shades { shaded(self.relation(kind, from, to), strength) } else { plain(self.relation(kind, from, to)) }
    }
}
