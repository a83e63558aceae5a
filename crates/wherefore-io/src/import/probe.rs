//! Learns what the world makes of a kind or a word by trying it on a scratch world, so no rule is written twice.

use std::collections::HashMap;

use wherefore::syntax::{Statement, quote};
use wherefore::{Entity, EntityDefinition, Relation, Result, World};

pub(super) struct Probe {
    scratch: World,
    /// By the words of `relate` that gave them.
    tried: HashMap<(String, Option<String>), Relation>,
}

impl Probe {
    pub fn new(world: &World) -> Result<Self> {
        Ok(Self { scratch: World::new(world.content(), 0)?, tried: HashMap::new() })
    }

    /// The relation that two strangers get from this kind and regularity, if content lets it stand.
    pub fn relation(&mut self, kind: &str, regularity: Option<&str>) -> Result<Option<&Relation>> {
        let key = (kind.to_owned(), regularity.map(str::to_owned));
        if !self.tried.contains_key(&key) {
            let ((from, from_id), (to, to_id)) = (self.stranger()?, self.stranger()?);
            let option = regularity.map(|word| format!("regularity={}", quote(word))).unwrap_or_default();
            if let Some(statement) = Statement::parse(&format!("relate {from_id} {} {to_id} {option}", quote(kind)))? {
                self.scratch.perform(&statement)?;
            }
            let mut relations = self.scratch.relations(from, to)?;
            // Rules may have added others.
            relations.sort_by_key(|relation| !relation.kind.eq_ignore_ascii_case(kind));
            self.tried.extend(relations.into_iter().next().map(|relation| (key.clone(), relation)));
        }
        Ok(self.tried.get(&key))
    }

    fn stranger(&mut self) -> Result<(Entity, String)> {
        let mut id = format!("stranger_{}", self.scratch.entities().len());
        while self.scratch.entity_by_id(&id).is_some() {
            id.push('_');
        }
        Ok((self.scratch.add(&EntityDefinition::character(&id))?, id))
    }
}
