//! Events, and who knows of them.

use godot::prelude::*;
use wherefore::EventDefinition;

use super::WhereforeWorld;
use crate::conversion::{entities, event, news_in, news_out, optional_entity};

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Reports an event and returns its news. `details` has its roles, and any of `at`, `seen`, `unaware`, `as`,
    /// `ago` (seconds), `scale` (0 to 100) and `pinned`.
    #[func]
    fn report(&mut self, kind: String, details: AnyDictionary) -> i64 {
        self.attempt(|world| Ok(news_out(world.report(&event(world, EventDefinition::new(&kind), &details)?)?)))
    }

    /// Tells of an event of the kind `story` that never happened, or if `story` is news, a false version of that.
    #[func]
    fn lie(&mut self, liar: String, listener: String, story: Variant, details: AnyDictionary) -> i64 {
        self.attempt(|world| {
            let version = |news| EventDefinition::version_of(news_in(news));
            let story = story.try_to().map_or_else(|_| EventDefinition::new(&story.to_string()), version);
            Ok(news_out(world.lie(world.entity(&liar)?, world.entity(&listener)?, &event(world, story, &details)?)?))
        })
    }

    /// The news with this label.
    #[func]
    fn news(&mut self, label: String) -> i64 {
        self.attempt(|world| Ok(news_out(world.news(&label)?)))
    }

    /// One version of some news, in the third person.
    #[func]
    fn describe(&mut self, news: i64) -> String {
        self.attempt(|world| Ok(world.rumour(news_in(news))?.text))
    }

    /// Whether a character believes it.
    #[func]
    fn knows(&mut self, knower: String, news: i64) -> bool {
        self.attempt(|world| Ok(world.knows(world.entity(&knower)?, news_in(news))?))
    }

    /// `teller` gives its own version, even of a secret. Returns whether the listener took it in as new.
    #[func]
    fn tell(&mut self, teller: String, listener: String, news: i64) -> bool {
        self.attempt(|world| Ok(world.tell(world.entity(&teller)?, world.entity(&listener)?, news_in(news))?))
    }

    /// The two swap their best news.
    #[func]
    fn talk(&mut self, one: String, other: String) -> bool {
        self.succeeds(|world| Ok(world.talk(world.entity(&one)?, world.entity(&other)?).map(drop)?))
    }

    /// Those in `to` now disbelieve it, and what it did to them is taken back.
    #[func]
    fn disprove(&mut self, news: i64, to: PackedStringArray, #[opt(default = "")] by: GString) -> bool {
        self.succeeds(|world| {
            Ok(world.disprove(news_in(news), &entities(world, &to)?, optional_entity(world, &by.to_string())?)?)
        })
    }
}
