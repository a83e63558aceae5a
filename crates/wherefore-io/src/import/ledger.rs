//! What an import has done, so that it can be written as content.

use std::collections::HashMap;

use wherefore::{Entity, RelationDefinition, Value};

use super::kinds::Declarations;

#[derive(Default)]
pub(super) struct Ledger {
    pub kinds: Declarations,
    /// In order of first mention, with the keys that the files gave each.
    pub cast: Vec<(Entity, Vec<(String, Value)>)>,
    positions: HashMap<Entity, usize>,
    /// `None` where nobody will read them, since they take as much room as the files.
    pub steps: Option<Vec<Step>>,
    pub retired: Vec<Entity>,
}

/// One `relate`, or one `end`.
pub(super) struct Step {
    pub from: Entity,
    pub kind: String,
    pub to: Entity,
    /// `None` ends it.
    pub terms: Option<Terms>,
    /// It only brings the other side of a mutual relation into line.
    pub is_far_side: bool,
}

#[derive(Clone, Default)]
pub(super) struct Terms {
    pub strength: Option<f32>,
    pub polarity: Option<f32>,
    pub origin: Option<String>,
    pub regularity: Option<f32>,
    pub pinned: bool,
    pub known: Vec<Entity>,
    pub attributes: Vec<(String, Value)>,
}

impl Ledger {
    pub fn has(&self, entity: Entity) -> bool {
        self.positions.contains_key(&entity)
    }

    pub fn enter(&mut self, entity: Entity) {
        if !self.has(entity) {
            self.positions.insert(entity, self.cast.len());
            self.cast.push((entity, Vec::new()));
        }
    }

    pub fn set(&mut self, entity: Entity, key: &str, value: Value) {
        if let Some(position) = self.positions.get(&entity).filter(|_| self.steps.is_some()) {
            let keys = &mut self.cast[*position].1;
            keys.retain(|(other, _)| other != key);
            keys.push((key.to_owned(), value));
        }
    }

    pub fn step(&mut self, step: Step) {
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
    }
}

impl Terms {
    /// What belongs to the relation, and not to one side's perception of it.
    pub fn facts(&self) -> Vec<(String, Value)> {
        let origin = self.origin.iter().map(|origin| ("origin".to_owned(), origin.as_str().into()));
        origin.chain(self.attributes.iter().cloned()).collect()
    }

    pub fn definition(&self, from: Entity, kind: &str, to: Entity) -> RelationDefinition {
        let mut definition = RelationDefinition::new(from, kind, to).pinned(self.pinned);
        if let Some(strength) = self.strength {
            definition = definition.strength(strength);
        }
        if let Some(polarity) = self.polarity {
            definition = definition.polarity(polarity);
        }
        if let Some(origin) = &self.origin {
            definition = definition.origin(origin);
        }
        if let Some(regularity) = self.regularity {
            definition = definition.regularity(regularity);
        }
        if !self.known.is_empty() {
            definition = definition.known(&self.known);
        }
        self.attributes.iter().fold(definition, |definition, (key, value)| definition.attribute(key, value.clone()))
    }
}
