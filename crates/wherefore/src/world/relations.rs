//! Setting and reading relations.

use serde::Serialize;

use super::World;
use crate::changes::relations;
pub use crate::content::rulebook::Sides;
use crate::ground::command::Command;
use crate::ground::definitions::RelationDefinition;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::RelationId;
use crate::ground::standing::Turn;
use crate::ground::time::Time;
use crate::ground::value::{Attributes, Value};
use crate::reads::network;
use crate::snapshot::format2::recording::Call;
use crate::state::perception::{Perception, PerceptionFlags};
use crate::state::relations::Description;

/// One side's perception of a relation, with the facts that both sides share.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Relation {
    /// Whose perception it is.
    pub holder: Entity,
    /// Of whom.
    pub target: Entity,
    /// The kind as the holder sees it. It is the top-level kind if only the target is aware of the relation.
    pub kind: String,
    /// The top-level kind.
    pub root: String,
    /// Whether the holder is aware of it. If not, strength and polarity are 0.
    pub aware: bool,
    /// The holder is the far side of a directed fact, as the child is of `parent`.
    pub reverse: bool,
    /// Both sides are aware of it.
    pub full: bool,
    /// It has not been ended.
    pub valid: bool,
    /// It is known only to some.
    pub secret: bool,
    /// It never fades.
    pub pinned: bool,
    /// Now, from 0 to 1.
    pub strength: f32,
    /// From -1 to 1.
    pub polarity: f32,
    /// How it came about, or empty.
    pub origin: String,
    /// The share of days on which the two meet, 0 to 1.
    pub regularity: f32,
    /// When it began.
    pub since: Time,
    /// Oldest first. What only the target felt is left out.
    pub history: Vec<Milestone>,
    /// The shared attributes, and the holder's private ones.
    pub attributes: Vec<(String, Value)>,
}

/// One entry in a relation's history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Milestone {
    /// When.
    pub time: Time,
    /// The kind that it then took, or that ended.
    pub kind: String,
    /// What happened.
    pub turn: Turn,
}

/// A relation as it reads: `from` is `kind` to `to`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Edge {
    /// The first side.
    pub from: Entity,
    /// The second side.
    pub to: Entity,
    /// Its name in content.
    pub kind: String,
}

impl World {
    /// Sets a relation, replacing any of the same top-level kind. Returns the news that it is, if secret or labelled.
    ///
    /// # Errors
    /// The kind is unknown, a number is out of range, the label is taken, or both sides are one entity.
    pub fn relate(&mut self, definition: &RelationDefinition) -> Result<Option<News>> {
        self.change(
            || Call::Command(Command::Relate(definition.clone())),
            |update| relations::relate(update, definition),
        )
    }

    /// Marks a relation of `kind`, or of a kind below it, invalid. Its history is kept.
    ///
    /// # Errors
    /// There is no such relation.
    pub fn end(&mut self, from: Entity, kind: &str, to: Entity) -> Result<()> {
        self.command(&Command::End { from, kind: kind.to_owned(), to }).map(drop)
    }

    /// Deletes a relation with its history.
    ///
    /// # Errors
    /// There is no such relation.
    pub fn erase(&mut self, from: Entity, kind: &str, to: Entity) -> Result<()> {
        self.command(&Command::Erase { from, kind: kind.to_owned(), to }).map(drop)
    }

    /// Who holds a relation of this kind.
    ///
    /// # Errors
    /// The kind is unknown.
    pub fn sides(&self, kind: &str) -> Result<Sides> {
        Ok(self.book.relations[self.book.relations.find(kind)?].sides)
    }

    /// The relations between two, with `holder`'s perceptions and never `target`'s. Ended ones too.
    pub fn relations(&self, holder: Entity, target: Entity) -> Result<Vec<Relation>> {
        let (view, target) = (self.view(holder)?, self.state.cast().vet(target)?);
        let described = self.state.relations().between(holder, target).map(|(root, description)| {
            let perception = view
                .mind
                .perceptions_of(target)
                .iter()
                .find(|perception| self.book.relations[perception.kind].root == root);
            self.relation(holder, target, root, perception, description)
        });
        let mut relations: Vec<Relation> = described.collect();
        relations.sort_by_key(|relation| !relation.aware);
        Ok(relations)
    }

    /// Every relation that `holder` is aware of, ended ones too, in order of target.
    pub fn relations_of(&self, holder: Entity) -> Result<Vec<Relation>> {
        let perceptions = self.view(holder)?.mind.perceptions().iter();
        let undescribed = Description::default();
        let relation = |perception: &Perception| {
            let root = self.book.relations[perception.kind].root;
            let description = self.state.relations().description(holder, perception.target, root);
            self.relation(holder, perception.target, root, Some(perception), description.unwrap_or(&undescribed))
        };
        Ok(perceptions.map(relation).collect())
    }

    /// Those who hold a perception of `target`, ended or not, in order of creation.
    pub fn holders(&self, target: Entity) -> Result<&[Entity]> {
        Ok(self.state.relations().holders(self.state.cast().vet(target)?))
    }

    /// The valid relations from and to `entity`: those that `viewer` may know of, or with `None`, all.
    pub fn edges(&self, entity: Entity, viewer: Option<Entity>) -> Result<Vec<Edge>> {
        let mut edges = Vec::new();
        self.sight(self.vet_viewer(viewer)?).around(self.state.cast().vet(entity)?, |edge| edges.push(self.edge(edge)));
        edges.sort();
        edges.dedup();
        Ok(edges)
    }

    /// The shortest chain of relations between two, followed in either direction, as `viewer` may know them.
    pub fn path(&self, from: Entity, to: Entity, viewer: Option<Entity>) -> Result<Option<Vec<Edge>>> {
        let (path, _) =
            self.sight(self.vet_viewer(viewer)?).path(self.state.cast().vet(from)?, self.state.cast().vet(to)?);
        Ok(path.map(|path| path.into_iter().map(|edge| self.edge(edge)).collect()))
    }

    fn edge(&self, edge: network::Edge) -> Edge {
        Edge { from: edge.from, to: edge.to, kind: self.book.relations.name(edge.kind).to_owned() }
    }

    fn relation(
        &self,
        holder: Entity,
        target: Entity,
        root: RelationId,
        perception: Option<&Perception>,
        description: &Description,
    ) -> Relation {
        let kinds = &self.book.relations;
        let theirs = self
            .state
            .mind(target)
            .perceptions_of(holder)
            .iter()
            .find(|perception| kinds[perception.kind].root == root);
        let has = |flag| perception.is_some_and(|perception| perception.flags.contains(flag));
        let history =
            description.history.iter().filter(|past| past.by == holder || kinds[past.kind].sides != Sides::Felt);
        let mut attributes: Attributes = description.more.attributes.clone();
        attributes.extend(description.more.private[usize::from(holder > target)].clone());
        let shared_kind = theirs.map(|theirs| theirs.kind).filter(|kind| kinds[*kind].sides != Sides::Felt);
        Relation {
            holder,
            target,
            kind: kinds.name(perception.map(|perception| perception.kind).or(shared_kind).unwrap_or(root)).to_owned(),
            root: kinds.name(root).to_owned(),
            aware: perception.is_some(),
            reverse: perception.map_or(shared_kind.is_some(), |perception| perception.is_reverse()),
            full: perception.is_some() && theirs.is_some(),
            valid: perception.or(theirs).is_some_and(Perception::is_valid),
            secret: has(PerceptionFlags::SECRET),
            pinned: has(PerceptionFlags::PINNED),
            strength: perception.map_or(0.0, |perception| perception.strength_at(self.now())),
            polarity: perception.map_or(0.0, |perception| perception.polarity),
            origin: description.more.origin.clone(),
            regularity: description.regularity,
            since: description.since,
            history: history
                .map(|past| Milestone { time: past.time, kind: kinds.name(past.kind).to_owned(), turn: past.turn })
                .collect(),
            attributes: attributes.into_iter().collect(),
        }
    }
}
