//! Checked content. It never changes while a world runs on it.

use super::condition::{Formula, Kind, NewsTerm, Pattern, Query, Term};
use super::edition::Edition;
use super::life::{Aim, Drive, StoryPattern};
use super::settings::Settings;
use super::sieve::Sieve;
use super::table::Table;
use super::triggers::Triggers;
use crate::Topic;
use crate::ground::asking::Asking;
use crate::ground::definitions::EntityDefinition;
use crate::ground::error::{Error, Problem, Result};
use crate::ground::fading::Rate;
use crate::ground::ids::{Entity, Pronouns};
use crate::ground::limits;
use crate::ground::names::fold;
use crate::ground::numbers::{
    ActionId, AimId, AttributeId, ClassId, DimensionId, DriveId, EmotionId, EventKindId, LineId, NormId, PredicateId,
    QuestId, ReactionId, RelationId, RuleId, StoryId, TallyId,
};
use crate::ground::syntax::Statement;
use crate::ground::syntax::reader::{EVENT_KEYS, Filler};
use crate::ground::time::DAY;
use crate::ground::value::{Attributes, Value};

/// One value for each feeling dimension.
pub(crate) type Vector = [f32; limits::DIMENSIONS];

#[derive(Debug, Default)]
pub(crate) struct Rulebook {
    pub(crate) edition: Edition,
    pub(crate) settings: Settings,
    pub(crate) relations: Table<RelationId, RelationKind>,
    pub(crate) events: Table<EventKindId, EventKind>,
    pub(crate) norms: Table<NormId, Norm>,
    pub(crate) dimensions: Table<DimensionId, Dimension>,
    pub(crate) emotions: Table<EmotionId, EmotionKind>,
    pub(crate) actions: Table<ActionId, ActionKind>,
    pub(crate) rules: Table<RuleId, Rule>,
    pub(crate) reactions: Table<ReactionId, Offer>,
    pub(crate) reaction_sieve: Sieve<ReactionId>,
    pub(crate) quests: Table<QuestId, Offer>,
    pub(crate) quest_sieve: Sieve<QuestId>,
    pub(crate) lines: Table<LineId, WrittenLine>,
    pub(crate) drives: Table<DriveId, Drive>,
    pub(crate) aims: Table<AimId, Aim>,
    pub(crate) stories: Table<StoryId, StoryPattern>,
    /// The name and the Spanish of each library that is included.
    pub(crate) included: Vec<(&'static str, &'static str)>,
    pub(crate) tallies: Table<TallyId, TallyKind>,
    pub(crate) classes: Table<ClassId, Class>,
    pub(crate) attributes: Table<AttributeId, AttributeKind>,
    /// The number of arguments of each value that the game supplies.
    pub(crate) predicates: Table<PredicateId, Predicate>,
    pub(crate) expression: Expression,
    /// The relation that strangers have once they have met.
    pub(crate) meeting: Option<RelationId>,
    /// The event that a liar who is found out has committed.
    pub(crate) found_out: Option<EventKindId>,
    pub(crate) slandering: Option<EventKindId>,
    /// What a character feels about itself when a goal fails and when it succeeds, unless the action says.
    pub(crate) outcomes: [Option<EmotionId>; 2],
    /// Felt about the doer of a harm that is welcome, and about one who does good to an enemy.
    pub(crate) approval: Option<EmotionId>,
    pub(crate) resentment: Option<EmotionId>,
    /// Felt on breaking a norm of one's own.
    pub(crate) guilt: Option<EmotionId>,
    /// `None` if there can be no dealings.
    pub(crate) dealings: Option<DealingKinds>,
    /// What an action is to someone who has another do it: it needs, stirs and brings about nothing of its own.
    pub(crate) errand: ActionKind,
    pub(crate) triggers: Triggers,
    pub(crate) start: Start,
    /// English verb forms that content overrides: third person, present participle, past, past participle.
    pub(crate) verbs: Vec<(String, [Option<String>; 4])>,
    /// The phrases of the game's own content.
    pub(crate) spoken: Vec<Spoken>,
    /// The role names of news about a relation.
    pub(crate) relation_roles: Vec<String>,
    /// Changes with the text of the content, so that handles compiled for other content are refused.
    pub(crate) stamp: u64,
}

/// The events that dealings report, and what giving in to a threat stirs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DealingKinds {
    pub(crate) request: EventKindId,
    pub(crate) refusal: EventKindId,
    pub(crate) promise: EventKindId,
    pub(crate) kept: EventKindId,
    pub(crate) broken: EventKindId,
    pub(crate) threat: EventKindId,
    pub(crate) plot: Option<EventKindId>,
    pub(crate) coercion: Option<EmotionId>,
}

/// A value that the game supplies.
#[derive(Debug, Default)]
pub(crate) struct Predicate {
    pub(crate) arguments: usize,
    /// Empty if it has no words.
    pub(crate) says: String,
}

/// A phrase that may be spoken, and where it comes from.
#[derive(Debug)]
pub(crate) struct Spoken {
    pub(crate) topic: Topic,
    pub(crate) name: String,
    /// It has a `says`, and is not made from its name.
    pub(crate) is_written: bool,
    pub(crate) place: Problem,
}

/// Who holds a relation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sides {
    /// One side feels it, in private.
    Felt,
    /// It is the same both ways.
    Mutual,
    /// A public fact that reads one way.
    #[default]
    Directed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RelationKind {
    /// Itself, then its parent, and so on up to its top-level kind.
    pub(crate) lineage: Vec<RelationId>,
    /// Its top-level kind, or the nearest that stands apart. A holder has one relation to another under each.
    pub(crate) root: RelationId,
    pub(crate) sides: Sides,
    /// It is mutual and has directed kinds below it, which its predicate matches from either side.
    pub(crate) reads_both_ways: bool,
    pub(crate) says: String,
    /// Other verbs or phrases that a player may use for it.
    pub(crate) words: Vec<String>,
    pub(crate) strength: f32,
    /// As the first side sees it, then as the far side of a directed fact does.
    pub(crate) polarity: [f32; 2],
    pub(crate) care: [f32; 2],
    pub(crate) gossip: f32,
    /// The chance that someone who learns of such a secret relation passes it on.
    pub(crate) news: f32,
    pub(crate) rate: Rate,
    /// The kind of which a holder can have only one at a time.
    pub(crate) exclusive: Option<RelationId>,
    /// Holding it makes one a member of the group.
    pub(crate) joins: bool,
    /// The holder says "my".
    pub(crate) possessive: bool,
    pub(crate) kin: bool,
    /// What each side calls the other, by the other's pronouns: she, he, and any other.
    pub(crate) nouns: [Option<[String; 3]>; 2],
}

impl RelationKind {
    #[inline]
    pub(crate) fn is(&self, kind: RelationId) -> bool {
        self.lineage.contains(&kind)
    }

    pub(crate) fn noun(&self, reverse: bool, pronouns: Pronouns) -> Option<&str> {
        let nouns = self.nouns[usize::from(reverse)].as_ref()?;
        Some(&nouns[(pronouns as usize).min(2)])
    }
}

#[derive(Debug, Default)]
pub(crate) struct EventKind {
    /// Itself, then its parent, and so on.
    pub(crate) lineage: Vec<EventKindId>,
    /// The roles that entities fill. Its parent's come first.
    pub(crate) roles: Vec<String>,
    pub(crate) news_roles: Vec<String>,
    /// Both sorts of role as they were written, for a pattern that gives them by position.
    pub(crate) written_roles: Vec<String>,
    /// Those that judge it, in order of name.
    pub(crate) norms: Vec<NormId>,
    pub(crate) grows_into: Option<EventKindId>,
    /// The role that is blamed or thanked, and the role that it was done to.
    pub(crate) actor: Option<usize>,
    pub(crate) target: Option<usize>,
    pub(crate) says: String,
    pub(crate) words: Vec<String>,
    /// The doer does not hide it.
    pub(crate) open: bool,
    pub(crate) impact: f32,
    pub(crate) intensity: f32,
    pub(crate) stirs: Vec<Stir>,
    pub(crate) repeat: f32,
    pub(crate) rate: Rate,
    pub(crate) gossip: f32,
    pub(crate) least_scale: f32,
    /// Its target cannot have missed it, and so rejects a story of one that never happened.
    pub(crate) obvious: bool,
    pub(crate) filter: Option<Query>,
    /// In hindsight, occasions of the first emotion about the actor are recalled as the second.
    pub(crate) recolours: Vec<(EmotionId, EmotionId)>,
}

impl EventKind {
    /// Whether its roles are its actor and then its target, and no other.
    #[inline]
    pub(crate) fn is_between_two(&self) -> bool {
        self.roles.len() == 2 && self.actor == Some(0) && self.target == Some(1)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Norm {
    /// `None` only while content is being read, or is in error.
    pub(crate) on: Option<Pattern>,
    pub(crate) when: Option<Query>,
    pub(crate) weight: f32,
    pub(crate) excuses: f32,
    pub(crate) stirs: Vec<Stir>,
    pub(crate) says: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stir {
    pub(crate) emotion: EmotionId,
    /// `None` is the event, or the planner, itself.
    pub(crate) role: Option<usize>,
    pub(crate) strength: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Dimension {
    /// Its place on the scale from dislike to like, -1 to 1.
    pub(crate) like: f32,
    pub(crate) peak_says: String,
    /// Blend shapes, by their position in [`Expression::shapes`].
    pub(crate) shapes: Vec<(usize, f32)>,
    pub(crate) posture: Vec<(usize, f32)>,
}

#[derive(Debug, Default)]
pub(crate) struct EmotionKind {
    pub(crate) dimensions: Vec<(DimensionId, f32)>,
    pub(crate) rate: Rate,
    pub(crate) says: String,
    /// It ends when its subject is retired, as hope does.
    pub(crate) needs_subject: bool,
}

impl EmotionKind {
    pub(crate) fn weight(&self, dimension: DimensionId) -> f32 {
        self.dimensions.iter().find(|(other, _)| *other == dimension).map_or(0.0, |(_, weight)| *weight)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Expression {
    pub(crate) shapes: Vec<String>,
    pub(crate) postures: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct ActionKind {
    pub(crate) roles: Vec<String>,
    pub(crate) says: String,
    pub(crate) words: Vec<String>,
    pub(crate) weight: f32,
    pub(crate) worth: f32,
    /// The ways in which content has it asked for. The first slot is the asker.
    pub(crate) askable: Vec<Vec<Term>>,
    pub(crate) about: Option<Term>,
    pub(crate) appeal: Vec<(DimensionId, f32)>,
    /// One for each emotion. Empty if `appeal` is.
    pub(crate) pulls: Vec<Pull>,
    /// Chance goes by the name, so that adding an action changes no other's luck.
    pub(crate) name_hash: u64,
    pub(crate) consider: Vec<Consideration>,
    /// The weight of the chooser's opinion of each who has already chosen the same.
    pub(crate) company: f32,
    /// The most that chance adds to the score.
    pub(crate) whim: f32,
    pub(crate) needs: Option<Query>,
    pub(crate) until: Option<Query>,
    pub(crate) satisfies: Vec<(DriveId, f32)>,
    /// Off stage: its milliseconds, its chance of failing, and its place or the role that it follows.
    pub(crate) takes: i64,
    pub(crate) risk: f32,
    pub(crate) at: Option<Term>,
    pub(crate) steps: Vec<Branch>,
    pub(crate) ways: Vec<Branch>,
    pub(crate) fixes: Vec<Branch>,
    pub(crate) instead: Vec<Branch>,
    pub(crate) effects: Effects,
    /// Feelings while it is under way, on success and on failure.
    pub(crate) hopes: Vec<Stir>,
    pub(crate) success: Vec<Stir>,
    pub(crate) failure: Vec<Stir>,
    pub(crate) standing: bool,
    /// The planner speaks of it, and of all below it, to nobody.
    pub(crate) secret: bool,
    /// When it does after all. The listener follows the roles, as `other`.
    pub(crate) unless: Option<Query>,
    /// The kinds of event that it reports. Once it is done, it is as secret as those are. Empty if content says not.
    pub(crate) reports: Vec<EventKindId>,
    /// The deeds that it and its steps would report, of the kinds that a norm judges, each with who has its roles.
    pub(crate) judged_deeds: Vec<(EventKindId, Vec<Term>)>,
    /// Roles that the retired can fill, as the victim does in avenging.
    pub(crate) may_be_retired: Vec<usize>,
}

/// All that scoring an action needs of one emotion, in one row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pull {
    /// The dot product of the action's appeal and the emotion.
    pub(crate) appeal: f32,
    pub(crate) rate: Rate,
    /// One bit for each of the emotion's dimensions.
    pub(crate) dimensions: u32,
}

#[derive(Debug)]
pub(crate) struct Consideration {
    pub(crate) formula: Formula,
    pub(crate) weight: f32,
}

/// A step, way or workaround. With a `source`, there is one for each match.
#[derive(Debug)]
pub(crate) struct Branch {
    pub(crate) action: ActionId,
    pub(crate) roles: Vec<Term>,
    pub(crate) source: Option<Query>,
    pub(crate) asking: Option<Delegation>,
}

/// Whom a branch asks to do it, and on what terms.
#[derive(Debug)]
pub(crate) struct Delegation {
    pub(crate) doer: Term,
    pub(crate) offer: Option<(ActionId, Vec<Term>)>,
    pub(crate) threat: Option<NewsTerm>,
}

/// Commands, with the names of the roles and variables that they may use.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub(crate) statements: Vec<Statement>,
    pub(crate) slots: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Rule {
    pub(crate) on: Option<Pattern>,
    pub(crate) when: Option<Query>,
    /// Milliseconds before it fires again for the same character.
    pub(crate) cooldown: i64,
    pub(crate) priority: f32,
    pub(crate) effects: Effects,
    /// The id of the group that runs it in its members' place.
    pub(crate) group: Option<String>,
    /// One bit for each slot at which it may aim an event though they are gone.
    pub(crate) retirable: u32,
}

impl Rule {
    /// The slots by which one of its matches is told from another: for a group, those that the news fills.
    pub(crate) fn latched_slots(&self) -> Vec<u8> {
        let Some(on) = self.on.as_ref().filter(|_| self.group.is_some()) else {
            return self.when.as_ref().map(|when| when.outputs.clone()).unwrap_or_default();
        };
        on.roles
            .iter()
            .filter_map(|(_, term)| if let Term::Slot(slot @ 1..) = term { Some(*slot) } else { None })
            .collect()
    }
}

/// A reaction or a quest: something to say when its condition fits best.
#[derive(Debug, Default)]
pub(crate) struct Offer {
    pub(crate) when: Option<Query>,
    pub(crate) says: Vec<String>,
    /// In milliseconds.
    pub(crate) cooldown: i64,
    pub(crate) priority: f32,
    /// For a quest: one bit for each slot that someone who is gone can fill.
    pub(crate) retirable: u32,
}

/// A writer's answer to a question.
#[derive(Debug, Default)]
pub(crate) struct WrittenLine {
    /// `None` only while content is being read, or is in error.
    pub(crate) asking: Option<Asking>,
    pub(crate) about: Asked,
    /// The name of each slot: `me`, `other`, then the variables.
    pub(crate) slots: Vec<String>,
    /// How much the question and the condition pin down.
    pub(crate) specificity: u32,
    pub(crate) offer: Offer,
}

/// What a question must be about for a writer's line to answer it.
#[derive(Debug, Default)]
pub(crate) enum Asked {
    #[default]
    Anything,
    /// An entity, or the label of some news.
    Subject(Term),
    News(Pattern),
    Action(ActionId, Vec<Term>),
}

#[derive(Debug, Default)]
pub(crate) struct TallyKind {
    pub(crate) credit: String,
    pub(crate) grudge: String,
    pub(crate) rate: Rate,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Class {
    pub(crate) lineage: Vec<ClassId>,
    /// Its parents' defaults too.
    pub(crate) defaults: Attributes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ValueType {
    Flag,
    Number,
    Text,
}

#[derive(Debug, Default)]
pub(crate) struct AttributeKind {
    pub(crate) value_type: Option<ValueType>,
    pub(crate) range: (Option<f64>, Option<f64>),
    pub(crate) default: Option<Value>,
    /// On an entity, only it knows the value. On a relation, each perception has its own.
    pub(crate) private: bool,
    pub(crate) says: String,
    pub(crate) words: Vec<String>,
}

/// The starting state. Each part has the place where it was written, for when it is refused.
#[derive(Debug, Default)]
pub(crate) struct Start {
    pub(crate) entities: Vec<(EntityDefinition, Problem)>,
    pub(crate) commands: Vec<(Option<String>, Statement, Problem)>,
    /// Old ids with their new ones.
    pub(crate) renamed: Vec<(String, String)>,
    /// The names of the amendments, in the order in which they run.
    pub(crate) amendments: Vec<String>,
}

impl Rulebook {
    pub(crate) fn find_kind(&self, name: &str) -> Result<Kind> {
        let found = self.events.get(name).map(Kind::Event).or_else(|| self.relations.get(name).map(Kind::Relation));
        found.ok_or_else(|| Error::unknown("event kind", name, self.events.names().chain(self.relations.names())))
    }

    pub(crate) fn kind_name(&self, kind: Kind) -> &str {
        match kind {
            Kind::Event(index) => self.events.name(index),
            Kind::Relation(index) => self.relations.name(index),
        }
    }

    pub(crate) fn roles(&self, kind: Kind) -> &[String] {
        match kind {
            Kind::Event(index) => &self.events[index].roles,
            Kind::Relation(_) => &self.relation_roles,
        }
    }

    pub(crate) fn news_roles(&self, kind: Kind) -> &[String] {
        match kind {
            Kind::Event(index) => &self.events[index].news_roles,
            Kind::Relation(_) => &[],
        }
    }

    /// What fills a role. `None` if the kind has no such role.
    pub(crate) fn filler(&self, kind: Kind, role: &str) -> Option<Filler> {
        let has = |roles: &[String]| roles.iter().any(|known| *known == fold(role));
        if has(self.news_roles(kind)) { Some(Filler::News) } else { has(self.roles(kind)).then_some(Filler::Entity) }
    }

    /// Refuses a role that does not hold news.
    pub(crate) fn vet_news_role(&self, kind: Kind, role: &str) -> Result<()> {
        if self.filler(kind, role) == Some(Filler::News) {
            return Ok(());
        }
        self.find_role(kind, role, &[])?;
        Err(Error::invalid(format!("the role `{role}` of `{}` holds an entity, not news", self.kind_name(kind))))
    }

    pub(crate) fn has_actor(&self, kind: Kind) -> bool {
        !matches!(kind, Kind::Event(kind) if self.events[kind].actor.is_none())
    }

    /// How good or bad it is for its target, from -1 to 1. News of a relation is neither.
    #[inline]
    pub(crate) fn impact(&self, kind: Kind) -> f32 {
        if let Kind::Event(kind) = kind { self.events[kind].impact } else { 0.0 }
    }

    /// Who did it, and to whom.
    pub(crate) fn parties(&self, kind: Kind, roles: &[Entity]) -> (Entity, Entity) {
        let (actor, target) = match kind {
            Kind::Event(kind) => (self.events[kind].actor, self.events[kind].target),
            Kind::Relation(_) => (Some(0), Some(1)),
        };
        let filler = |role: Option<usize>| role.and_then(|role| roles.get(role)).copied().unwrap_or(Entity::NOBODY);
        (filler(actor), filler(target))
    }

    /// `keys` are what else `role` could have been meant as.
    pub(crate) fn find_role(&self, kind: Kind, role: &str, keys: &[&str]) -> Result<usize> {
        let (roles, folded) = (self.roles(kind), fold(role));
        roles.iter().position(|known| *known == folded).ok_or_else(|| {
            if self.filler(kind, role) == Some(Filler::News) {
                return Error::invalid(format!(
                    "the role `{role}` of `{}` holds news, which is the same in every version",
                    self.kind_name(kind)
                ));
            }
            let error = if EVENT_KEYS.contains(&&*folded) {
                Error::unknown("role", role, [])
                    .reworded(|message| format!("{message}: it is a key of `event`, and only roles can be given here"))
            } else {
                Error::unknown("role", role, roles.iter().map(String::as_str).chain(keys.iter().copied()))
            };
            error.reworded(|message| {
                format!(
                    "{message} (`{}` has the roles {})",
                    self.kind_name(kind),
                    [roles, self.news_roles(kind)].concat().join(", ")
                )
            })
        })
    }

    /// How fast a tally with this cause fades: as content says if it names the cause, else by half in 90 days.
    pub(crate) fn tally_rate(&self, cause: &str) -> Rate {
        self.tallies.get_saved(cause).map_or(Rate::of_half_life(90 * DAY), |kind| self.tallies[kind].rate)
    }

    /// Whether news of `kind` matches a pattern written for `wanted`.
    pub(crate) fn kind_is(&self, kind: Kind, wanted: Kind) -> bool {
        match (kind, wanted) {
            (Kind::Relation(kind), Kind::Relation(wanted)) => self.relations[kind].is(wanted),
            (Kind::Event(kind), Kind::Event(wanted)) => kind == wanted || self.events[kind].lineage.contains(&wanted),
            _ => false,
        }
    }

    pub(crate) fn dealing_kinds(&self) -> Result<DealingKinds> {
        self.dealings.ok_or_else(|| {
            Error::invalid(if self.edition.has_dealings() {
                "requests and promises need the six kinds of event from `asking` to `threatening` under [world]"
            } else {
                "requests and promises need edition 2; set `edition = 2` under [world]"
            })
        })
    }

    pub(crate) fn find_action(&self, name: &str, role_count: usize) -> Result<ActionId> {
        let action = self.actions.find(name)?;
        let roles = &self.actions[action].roles;
        if roles.len() != role_count {
            let usage = if roles.is_empty() { String::new() } else { format!("({})", roles.join(", ")) };
            return Err(Error::invalid(format!(
                "`{name}` is given the wrong number of roles ({role_count}); write it as {name}{usage}"
            )));
        }
        Ok(action)
    }
}
