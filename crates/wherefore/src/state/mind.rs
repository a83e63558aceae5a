//! Everything that one entity holds. Its rows are small and lie together; what few have is allocated only for them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::feeling::{About, Feeling, History};
use super::plan::{Choice, Node, Plan, Stage};
use super::shared::Share;
use super::thought::Thought;
use super::tie::{Form, Tie};
use super::{allocated, make_room};
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::time::Time;

/// The fields that an opinion reads come first, to share a cache line.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Mind {
    /// In order of target.
    pub(crate) ties: Vec<Tie>,
    /// A Bloom filter of the actors in `thoughts`, so that most opinions need not look there.
    #[serde(skip)]
    pub(crate) actors: Actors,
    /// In order of event.
    pub(crate) thoughts: Vec<Thought>,
    /// In order of subject.
    pub(crate) feelings: Vec<Feeling>,
    /// In order of subject.
    pub(crate) shares: Vec<Share>,
    pub(crate) history: History,
    pub(crate) next_chat: Option<Time>,
    pub(crate) choice: Option<Box<Choice>>,
    pub(crate) rare: Option<Box<Rare>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Actors(u64);

impl Actors {
    /// Set once a thought is about a relation.
    const RELATIONS: u64 = 1 << 63;

    #[inline]
    fn bit(actor: Entity) -> u64 {
        1 << ((u64::from(actor.0.wrapping_mul(0x9e37_79b9)) * 63) >> 32)
    }

    #[inline]
    pub(crate) fn note(&mut self, thought: &Thought) {
        self.0 |= match thought.kind {
            Kind::Event(_) => Actors::bit(thought.actor),
            Kind::Relation(_) => Actors::RELATIONS,
        };
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn may_hold(self, actor: Entity) -> bool {
        self.0 & Actors::bit(actor) != 0
    }

    #[inline]
    pub(crate) fn has_relations(self) -> bool {
        self.0 & Actors::RELATIONS != 0
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rare {
    /// The one last begun or reported on comes last.
    pub(crate) plans: Vec<Plan>,
    /// The matches of watching rules that are true now, so that each fires only on becoming true.
    pub(crate) latches: Vec<Latch>,
    pub(crate) next_check: Option<Time>,
    pub(crate) last_stirred: Time,
    pub(crate) consequences: Vec<Consequence>,
    /// Secret events, each with the condition on which it is told after all.
    pub(crate) confidences: Vec<(u32, String)>,
    /// Each mask that it has seen through, with the wearer.
    pub(crate) unmasked: Vec<(Entity, Entity)>,
    pub(crate) said: Vec<Said>,
    /// Rules with a cooldown, each with when it last fired.
    pub(crate) fired: Vec<(u16, Time)>,
    pub(crate) quests: Vec<TakenQuest>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Latch {
    pub(crate) rule: u16,
    pub(crate) row: Roles,
    pub(crate) cause: Option<News>,
}

/// What a rule did because of a thought, kept so that disproof can undo it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Consequence {
    pub(crate) cause: News,
    pub(crate) holder: Entity,
    pub(crate) undo: Undo,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Undo {
    Perception { before: Option<Tie>, after: Option<Tie> },
    Nudge { target: Entity, text: String, amount: f32, time: Time },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Said {
    pub(crate) reaction: u16,
    pub(crate) time: Time,
    pub(crate) count: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TakenQuest {
    pub(crate) quest: u16,
    /// Each variable's name, with who fills it.
    pub(crate) bindings: Vec<(String, Entity)>,
    pub(crate) closed: Option<Time>,
}

/// Where the rows with `key` are, in `rows` sorted by it. Short lists are quicker to count than to halve.
#[inline]
fn run_of<T, K: Ord>(rows: &[T], key: K, key_of: impl Fn(&T) -> K) -> Range<usize> {
    let start = if rows.len() <= 12 {
        rows.iter().map(|row| usize::from(key_of(row) < key)).sum()
    } else {
        rows.partition_point(|row| key_of(row) < key)
    };
    start..start + rows[start..].iter().take_while(|row| key_of(row) == key).count()
}

impl Mind {
    #[inline]
    pub(crate) fn tie_range(&self, target: Entity) -> Range<usize> {
        run_of(&self.ties, target, |tie| tie.target)
    }

    #[inline]
    pub(crate) fn ties_to(&self, target: Entity) -> &[Tie] {
        &self.ties[self.tie_range(target)]
    }

    pub(crate) fn perceptions_of(&self, target: Entity) -> impl Iterator<Item = &Tie> {
        self.ties_to(target).iter().filter(|tie| tie.form == Form::Perception)
    }

    pub(crate) fn add_tie(&mut self, tie: Tie) -> usize {
        let position = self.tie_range(tie.target).end;
        make_room(&mut self.ties);
        self.ties.insert(position, tie);
        position
    }

    #[inline]
    pub(crate) fn thought_range(&self, event: u32) -> Range<usize> {
        match self.thoughts.last() {
            Some(last) if last.event >= event => run_of(&self.thoughts, event, |thought| thought.event),
            _ => self.thoughts.len()..self.thoughts.len(),
        }
    }

    pub(crate) fn versions(&self, event: u32) -> &[Thought] {
        &self.thoughts[self.thought_range(event)]
    }

    pub(crate) fn versions_mut(&mut self, event: u32) -> &mut [Thought] {
        let range = self.thought_range(event);
        &mut self.thoughts[range]
    }

    pub(crate) fn belief(&self, event: u32) -> Option<&Thought> {
        self.versions(event).iter().find(|thought| thought.is_believed())
    }

    #[inline]
    pub(crate) fn feeling_range(&self, about: About) -> Range<usize> {
        run_of(&self.feelings, about, |feeling| feeling.about)
    }

    #[inline]
    pub(crate) fn add_feeling(&mut self, feeling: Feeling) {
        make_room(&mut self.feelings);
        if self.feelings.last().is_none_or(|last| last.about <= feeling.about) {
            self.feelings.push(feeling);
        } else {
            self.feelings.insert(self.feeling_range(feeling.about).end, feeling);
        }
    }

    #[inline]
    pub(crate) fn share_position(&self, subject: Entity) -> Result<usize, usize> {
        self.shares.binary_search_by_key(&subject, |share| share.subject)
    }

    /// Becomes a copy of what is saved of `other`, in the memory that it already has.
    pub(crate) fn copy_from(&mut self, other: &Mind) {
        self.ties.clone_from(&other.ties);
        self.thoughts.clone_from(&other.thoughts);
        self.feelings.clone_from(&other.feelings);
        self.shares.clone_from(&other.shares);
        self.history.0.clone_from(&other.history.0);
        (self.next_chat, self.choice, self.rare) = (other.next_chat, other.choice.clone(), other.rare.clone());
    }

    /// Starts fetching its rows from memory all at once. In a crowd they are cold, and would be waited for in turn.
    #[inline]
    pub(crate) fn warm_up(&self) {
        let feelings = (self.feelings.first().map(|row| row.emotion), self.feelings.last().map(|row| row.emotion));
        let shares = (self.shares.first().map(|share| share.thought), self.shares.last().map(|share| share.thought));
        let history = (self.history.0.first().map(|span| span.count), self.history.0.last().map(|span| span.count));
        std::hint::black_box((feelings, shares, history));
    }

    /// The same, for the rows that an event reads and adds to.
    #[inline]
    pub(crate) fn warm_up_for_news(&self) {
        let (tie, thought) =
            (self.ties.first().map(|tie| tie.kind), self.thoughts.last().map(|thought| thought.version));
        std::hint::black_box((tie, thought, self.feelings.last().map(|feeling| feeling.emotion)));
    }

    pub(crate) fn rare_mut(&mut self) -> &mut Rare {
        self.rare.get_or_insert_default()
    }

    /// One of the lists that few minds have.
    #[inline]
    pub(crate) fn list<T>(&self, list: impl FnOnce(&Rare) -> &Vec<T>) -> &[T] {
        self.rare.as_deref().map_or(&[], |rare| list(rare))
    }

    pub(crate) fn plans(&self) -> &[Plan] {
        self.list(|rare| &rare.plans)
    }

    pub(crate) fn running(&self) -> Option<usize> {
        self.plans().iter().rposition(|plan| plan.stage == Stage::Running)
    }

    pub(crate) fn index_actors(&mut self) {
        self.actors = Actors::default();
        self.thoughts.iter().for_each(|thought| self.actors.note(thought));
    }

    pub(crate) fn thought_bytes(&self) -> usize {
        allocated(&self.thoughts) + allocated(&self.feelings) + allocated(&self.shares) + allocated(&self.history.0)
    }

    /// All but `thought_bytes`.
    pub(crate) fn other_bytes(&self) -> usize {
        let node = |node: &Node| allocated(&node.reasons) + allocated(&node.setbacks);
        let plan = |plan: &Plan| allocated(&plan.nodes) + plan.nodes.iter().map(node).sum::<usize>();
        let rare = |rare: &Rare| {
            let lists = allocated(&rare.latches) + allocated(&rare.consequences) + allocated(&rare.quests);
            size_of::<Rare>() + lists + allocated(&rare.plans) + rare.plans.iter().map(plan).sum::<usize>()
        };
        allocated(&self.ties)
            + self.choice.as_ref().map_or(0, |choice| size_of::<Choice>() + allocated(&choice.reasons))
            + self.rare.as_deref().map_or(0, rare)
    }
}
