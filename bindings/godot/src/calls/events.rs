//! Events, whose roles and details come in one dictionary.

use godot::prelude::*;
use wherefore::syntax::suggest;
use wherefore::{EventDefinition, Section, World};

use crate::conversion::{Result, duration, flag, listed, news_in, news_out, number, optional_entity, text};
use crate::generated::types::WhereforeActionCall;
use crate::world::WhereforeWorld;

const DETAILS: [&str; 8] = ["at", "seen", "unaware", "as", "ago", "scale", "pinned", "because"];

/// The engine would call a misspelt detail an unknown role, or a role of the wrong type.
fn vet_role(world: &World, kind: &str, key: &str) -> Result<()> {
    let Ok(roles) = world.roles(Section::Events, kind) else { return Ok(()) };
    let is_known = DETAILS.contains(&key) || roles.iter().any(|role| role.eq_ignore_ascii_case(key));
    match suggest(key, roles.iter().map(String::as_str).chain(DETAILS))
        .filter(|near| !is_known && DETAILS.contains(near))
    {
        Some(near) => Err(format!("`{kind}` has no role `{key}`; did you mean `{near}`?").into()),
        None => Ok(()),
    }
}

/// The keys are those of the console's `event`: any that is not a detail is a role.
fn event(world: &World, kind: &str, mut event: EventDefinition, details: &AnyDictionary) -> Result<EventDefinition> {
    for (key, value) in details.iter_shared() {
        let key = key.to_string();
        vet_role(world, kind, &key)?;
        let is_news = value.get_type() == VariantType::INT;
        event = match key.as_str() {
            "at" => event.at(world.entity(&text(&key, &value)?)?),
            "seen" => event.seen(&listed(world, &key, &value)?),
            "unaware" => event.unaware(&listed(world, &key, &value)?),
            "as" => event.label(&text(&key, &value)?),
            "ago" => event.ago(duration(&key, number(&key, &value)?)?),
            "scale" => event.scale(number(&key, &value)? as f32),
            "pinned" => event.pinned(flag(&key, &value)?),
            "because" if is_news => event.because(news_in(value.to())),
            role if is_news => event.news_role(role, news_in(value.to())),
            role => match value.try_to::<Gd<WhereforeActionCall>>() {
                Ok(action) => event.action_role(role, &world.action(&action.bind().written.to_string())?),
                Err(_) => event.role(role, optional_entity(world, &text(role, &value)?)?),
            },
        };
    }
    Ok(event)
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Reports an event and returns its news. `details` has its roles, and any of `at`, `seen`, `unaware`, `as`, `ago`
    /// (seconds), `scale` (0 to 100), `pinned` and `because` (news). A role holds an id, news, or what `action` gives.
    #[func]
    fn report(&mut self, kind: String, details: AnyDictionary) -> i64 {
        self.attempt(|world| {
            Ok(news_out(world.report(&event(world, &kind, EventDefinition::new(&kind), &details)?)?))
        })
    }

    /// As `report`, without doing the tasks that the budget has held up. It waits behind them as one more.
    #[func]
    fn post_event(&mut self, kind: String, details: AnyDictionary) -> bool {
        self.succeeds(|world| Ok(world.post_event(&event(world, &kind, EventDefinition::new(&kind), &details)?)?))
    }

    /// Tells of an event of the kind `story` that never happened, or if `story` is news, a false version of that.
    #[func]
    fn lie(&mut self, liar: String, listener: String, story: Variant, details: AnyDictionary) -> i64 {
        self.attempt(|world| {
            let (kind, story) = match story.try_to().map(news_in) {
                Ok(news) => (world.rumour(news)?.kind, EventDefinition::version_of(news)),
                Err(_) => (story.to_string(), EventDefinition::new(&story.to_string())),
            };
            Ok(news_out(world.lie(
                world.entity(&liar)?,
                world.entity(&listener)?,
                &event(world, &kind, story, &details)?,
            )?))
        })
    }
}
