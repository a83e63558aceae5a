//! What the rules and the actions read, so that a change is followed up only where it can matter.

use std::collections::BTreeMap;

use super::condition::{Kind, Reads};
use super::rulebook::RelationKind;
use crate::ground::numbers::{ActionId, ContentId, RelationId, RuleId};

/// Each list of rules is in the order in which they run.
#[derive(Debug, Default)]
pub(crate) struct Triggers {
    /// For each event kind and each relation kind.
    pub(crate) by_event: Vec<Vec<RuleId>>,
    pub(crate) by_relation: Vec<Vec<RuleId>>,
    /// Rules with no `on`, which fire when their condition becomes true.
    pub(crate) watching: Vec<RuleId>,
    /// Attributes of others that watching rules read, each with the owners named; `None` is any owner.
    pub(crate) rule_attributes: BTreeMap<String, Vec<Option<String>>>,
    /// The same for the kinds of relation between others.
    rule_relations: Vec<Option<RelationId>>,
    /// A watching rule may match an entity that has only just been added.
    pub(crate) rules_read_cast: bool,
    /// Attributes that `needs` and the queries of ways read, each with the actions that read it of anyone at all.
    pub(crate) plan_attributes: BTreeMap<String, Vec<ActionId>>,
    /// The same for relations, if any action reads those of others.
    pub(crate) plan_relations: Option<Vec<ActionId>>,
    /// Some action has `needs`, or ways that come from a query.
    pub(crate) plans_read: bool,
    /// Something watched depends on values that the game supplies, which change unannounced.
    pub(crate) reads_game: bool,
    /// Something watched depends on the clock.
    pub(crate) reads_clock: bool,
    /// Some rule is run by a group.
    pub(crate) by_groups: bool,
}

impl Triggers {
    #[inline]
    pub(crate) fn on(&self, kind: Kind) -> &[RuleId] {
        match kind {
            Kind::Event(kind) => &self.by_event[kind.index()],
            Kind::Relation(kind) => &self.by_relation[kind.index()],
        }
    }

    /// Whether a watching rule reads this kind of relation between others.
    pub(crate) fn rules_read(&self, kind: &RelationKind) -> bool {
        self.rule_relations.iter().any(|read| read.is_none_or(|read| kind.is(read)))
    }

    pub(super) fn add_watching(&mut self, rule: RuleId, reads: &Reads) {
        self.watching.push(rule);
        self.rules_read_cast |= reads.cast;
        self.reads_game |= reads.game;
        self.reads_clock |= reads.clock;
        for kind in &reads.others_relations {
            add_once(&mut self.rule_relations, *kind);
        }
        for (owner, key) in &reads.attributes {
            self.rule_attributes.entry(key.clone()).or_default().push(owner.clone());
        }
    }

    /// For the `needs` of an action, or for the query of one of its ways.
    pub(super) fn add_planned(&mut self, action: ActionId, reads: &Reads) {
        self.plans_read = true;
        for (_, key) in &reads.attributes {
            let readers = self.plan_attributes.entry(key.clone()).or_default();
            if reads.far_attributes.contains(key) {
                add_once(readers, action);
            }
        }
        if !reads.others_relations.is_empty() || !reads.entities.is_empty() {
            let readers = self.plan_relations.get_or_insert_default();
            if reads.far_relations {
                add_once(readers, action);
            }
        }
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
