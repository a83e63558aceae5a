//! Relations, opinions, feelings, faces and conditions.

use godot::prelude::*;
use wherefore::{Entity, RelationDefinition, World};

use super::WhereforeWorld;
use crate::condition::WhereforeCondition;
use crate::conversion::{Result, id, news_in, news_out, number, optional_entity, row_out};

const NO_CONDITION: &str = "the condition is null; it may have failed to compile";

fn weights(weights: &[(String, f32)]) -> VarDictionary {
    weights.iter().map(|(name, weight)| (name.to_variant(), weight.to_variant())).collect()
}

fn viewers(world: &World, me: &GString, other: &GString) -> Result<(Option<Entity>, Option<Entity>)> {
    Ok((optional_entity(world, &me.to_string())?, optional_entity(world, &other.to_string())?))
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Sets a relation. `keys` may have `strength` (0 to 1) and `polarity` (-1 to 1); the console's `relate` has more.
    #[func]
    fn relate(&mut self, from: String, kind: String, to: String, keys: AnyDictionary) -> bool {
        self.succeeds(|world| {
            let mut relation = RelationDefinition::new(world.entity(&from)?, &kind, world.entity(&to)?);
            for (key, value) in keys.iter_shared() {
                relation = match key.to_string().as_str() {
                    "strength" => relation.strength(number("strength", &value)? as f32),
                    "polarity" => relation.polarity(number("polarity", &value)? as f32),
                    other => return Err(format!("the keys are `strength` and `polarity`, not `{other}`").into()),
                };
            }
            Ok(world.relate(&relation).map(drop)?)
        })
    }

    /// The valid relations that `holder` is aware of, each with `target`, `kind`, `strength`, `polarity` and `reverse`.
    #[func]
    fn relations(&mut self, holder: String) -> Array<VarDictionary> {
        self.attempt(|world| {
            let relations = world.relations_of(world.entity(&holder)?)?;
            let valid = relations.iter().filter(|relation| relation.valid).map(|relation| {
                vdict! {
                    "target" => &id(world, relation.target),
                    "kind" => relation.kind.as_str(),
                    "strength" => relation.strength,
                    "polarity" => relation.polarity,
                    "reverse" => relation.reverse,
                }
            });
            Ok(valid.collect())
        })
    }

    /// Adds `amount`, from -2 to 2, to a tally in an opinion. `because` is a tally from content, or a clause to say.
    #[func]
    fn nudge(&mut self, holder: String, target: String, amount: f32, #[opt(default = "")] because: GString) -> bool {
        self.succeeds(|world| {
            Ok(world.nudge(world.entity(&holder)?, world.entity(&target)?, amount, &because.to_string())?)
        })
    }

    /// How `holder` regards `target`, from -1 to 1.
    #[func]
    pub(crate) fn opinion(&mut self, holder: String, target: String) -> f32 {
        self.attempt(|world| Ok(world.opinion(world.entity(&holder)?, world.entity(&target)?)?))
    }

    /// The reasons for an opinion, weightiest first, each with `amount`, `text` and `news`. They keep no secrets.
    #[func]
    fn explain(&mut self, holder: String, target: String) -> Array<VarDictionary> {
        self.attempt(|world| {
            let reasons = world.explain(world.entity(&holder)?, world.entity(&target)?)?.reasons;
            let reasons = reasons.iter().map(|reason| {
                vdict! { "amount" => reason.amount, "text" => reason.text.as_str(), "news" => news_out(reason.news) }
            });
            Ok(reasons.collect())
        })
    }

    /// Sets one feeling about an entity, with a `strength` from 0 to 1; 0 ends it. `because` is news.
    #[func]
    fn feel(
        &mut self,
        feeler: String,
        emotion: String,
        subject: String,
        strength: f32,
        #[opt(default = 0)] because: i64,
    ) -> bool {
        self.succeeds(|world| {
            let because = (because != 0).then(|| news_in(because));
            Ok(world.feel(world.entity(&feeler)?, &emotion, world.entity(&subject)?, strength, because)?)
        })
    }

    /// One dimension of what `feeler` feels about an entity, from 0 to 1.
    #[func]
    fn felt(&mut self, feeler: String, dimension: String, subject: String) -> f32 {
        self.attempt(|world| Ok(world.felt(world.entity(&feeler)?, &dimension, world.entity(&subject)?)?))
    }

    /// Gives `bubble`, `blendshapes` (by name, 0 to 1) and `posture` (by name, -1 to 1).
    #[func]
    pub(crate) fn face(&mut self, feeler: String) -> VarDictionary {
        self.attempt(|world| {
            let face = world.face(world.entity(&feeler)?)?;
            Ok(vdict! {
                "bubble" => face.bubble.as_str(),
                "blendshapes" => &weights(&face.blendshapes),
                "posture" => &weights(&face.posture),
            })
        })
    }

    /// Compiles a condition, such as `opinion(me, other) < 0`.
    #[func]
    fn compile(&mut self, source: String) -> Option<Gd<WhereforeCondition>> {
        self.attempt(|world| Ok(Some(Gd::from_object(WhereforeCondition { compiled: world.compile(&source)? }))))
    }

    /// Whether it holds, from what `me` may know. Without `me` it is all-seeing.
    #[func]
    fn holds(
        &mut self,
        condition: Option<Gd<WhereforeCondition>>,
        #[opt(default = "")] me: GString,
        #[opt(default = "")] other: GString,
    ) -> bool {
        self.attempt(|world| {
            let (me, other) = viewers(world, &me, &other)?;
            Ok(world.holds(&condition.ok_or(NO_CONDITION)?.bind().compiled, me, other)?)
        })
    }

    /// As `holds`, but gives each distinct match, as a dictionary from variable to id.
    #[func]
    fn find(
        &mut self,
        condition: Option<Gd<WhereforeCondition>>,
        #[opt(default = "")] me: GString,
        #[opt(default = "")] other: GString,
    ) -> Array<VarDictionary> {
        self.attempt(|world| {
            let (me, other) = viewers(world, &me, &other)?;
            let rows = world.find(&condition.ok_or(NO_CONDITION)?.bind().compiled, me, other)?;
            Ok(rows.iter().map(|row| row_out(world, row)).collect())
        })
    }
}
