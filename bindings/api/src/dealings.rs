//! Requests and promises.

use wherefore::{Entity, News, Response, Willingness, World};

use crate::arguments::duration;
use crate::error::Result;

/// One character asks another to do something.
pub struct RequestDefinition<'a> {
    /// Who is to do it.
    pub giver: Entity,
    /// What, as the console writes it: `lend_key(player)`.
    pub action: &'a str,
    /// Who asks.
    pub by: Entity,
    /// An action that the asker promises to do afterwards.
    pub offer: Option<&'a str>,
    /// News that the asker holds, and threatens to tell.
    pub threat: Option<News>,
    /// Game seconds allowed for the answer, and again for each deed, from 1 up. By default `[dealings] within`.
    pub within: Option<f64>,
    /// A new label by which commands and conditions name the request.
    pub label: Option<&'a str>,
}

impl RequestDefinition<'_> {
    fn made(&self, world: &World) -> Result<wherefore::RequestDefinition> {
        let mut request = wherefore::RequestDefinition::new(self.giver, &world.action(self.action)?, self.by);
        if let Some(offer) = self.offer {
            request = request.offer(&world.action(offer)?);
        }
        if let Some(threat) = self.threat {
            request = request.threat(threat);
        }
        if let Some(seconds) = self.within {
            request = request.within(duration(world, "within", seconds)?);
        }
        if let Some(label) = self.label {
            request = request.label(label);
        }
        Ok(request)
    }
}

/// Whether a request would be agreed to, with every reason. It changes nothing.
///
/// # Errors
/// As for [`World::request`].
pub fn would(world: &World, definition: &RequestDefinition<'_>) -> Result<Willingness> {
    Ok(world.would(&definition.made(world)?)?)
}

/// Asks. One who agrees has promised, and takes the action up as a goal. To ask again for what is open changes nothing.
///
/// # Errors
/// The two are the same, or one is retired; an action is unknown; the asker does not hold the news that it threatens
/// to tell; or one of them has as many open dealings as `[memory] dealings` allows.
pub fn request(world: &mut World, definition: &RequestDefinition<'_>) -> Result<Response> {
    let request = definition.made(world)?;
    Ok(world.request(&request)?)
}

/// One character gives another its word.
pub struct PromiseDefinition<'a> {
    /// Who is to do it.
    pub giver: Entity,
    /// What, as the console writes it: `pay(miller)`.
    pub action: &'a str,
    /// To whom it is promised.
    pub to: Entity,
    /// Game seconds allowed, from 1 up. By default `[dealings] within`.
    pub within: Option<f64>,
    /// A new label by which commands and conditions name the promise.
    pub label: Option<&'a str>,
}

/// Gives a character's word. It is kept when the action succeeds, and broken when its time runs out. It starts no goal.
///
/// # Errors
/// As for [`World::request`].
pub fn promise(world: &mut World, definition: &PromiseDefinition<'_>) -> Result<News> {
    let action = world.action(definition.action)?;
    let mut promise = wherefore::PromiseDefinition::new(definition.giver, &action, definition.to);
    if let Some(seconds) = definition.within {
        promise = promise.within(duration(world, "within", seconds)?);
    }
    if let Some(label) = definition.label {
        promise = promise.label(label);
    }
    Ok(world.promise(&promise)?)
}
