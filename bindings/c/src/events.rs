//! Events, and who knows of them.

use std::ffi::c_char;

use wherefore::{Entity, EventDefinition, News};

use crate::arguments::{Growing, Output, array, duration, growing, optional_text, text};
use crate::cast::{WhereforeEntity, entities_in, entity_in, optional_entity};
use crate::reply::WhereforeReply;
use crate::status::{Refusal, Result, WhereforeStatus, guard};
use crate::world::{WhereforeWorld, read, write};

/// An event, a secret relation or one false version of either; 0 is none. It goes stale once nobody knows of it any
/// more, unless it has a label or is pinned.
pub type WhereforeNews = u64;

/// Who fills a role of an event, or a variable of a condition.
#[repr(C)]
pub struct WhereforeRole {
    /// Such as "actor".
    pub name: *const c_char,
    /// Nobody is one who is unknown.
    pub entity: WhereforeEntity,
}

/// A number that may be left to its default: `{true, 0.5f}`, or all zero.
#[repr(C)]
pub struct WhereforeOptional {
    /// Whether `value` counts.
    pub given: bool,
    /// The number.
    pub value: f32,
}

/// An event to report, or the story in a lie.
#[repr(C)]
pub struct WhereforeEvent {
    /// The sizeof this struct.
    pub size: usize,
    /// Its kind in content. NULL if `version_of` is given.
    pub kind: *const c_char,
    /// A new label by which commands and conditions name it, or NULL.
    pub label: *const c_char,
    /// A role that is left out is unknown.
    pub roles: *const WhereforeRole,
    /// How many `roles`.
    pub role_count: usize,
    /// Witnesses, besides those in its roles and at its place.
    pub seen: *const WhereforeEntity,
    /// How many are in `seen`.
    pub seen_count: usize,
    /// Those who do not notice, even in a role.
    pub unaware: *const WhereforeEntity,
    /// How many are in `unaware`.
    pub unaware_count: usize,
    /// Where it happens, or nobody. The characters there see it.
    pub place: WhereforeEntity,
    /// For a lie: the news that this retells with some roles changed.
    pub version_of: WhereforeNews,
    /// How long ago it happened, in seconds from 0 up.
    pub seconds_ago: f64,
    /// How big it is of its kind, 0 to 100. By default 1.
    pub scale: WhereforeOptional,
    /// A pinned event never fades and is never forgotten.
    pub pinned: bool,
}

unsafe impl Growing for WhereforeEvent {}

pub(crate) fn optional_news(news: WhereforeNews) -> Option<News> {
    (news != 0).then(|| News::from_bits(news))
}

pub(crate) unsafe fn roles_in<'a>(roles: *const WhereforeRole, count: usize) -> Result<Vec<(&'a str, Option<Entity>)>> {
    unsafe {
        let roles = array("roles", roles, count)?.iter();
        roles.map(|role| Ok((text("role.name", role.name)?, optional_entity(role.entity)))).collect()
    }
}

unsafe fn definition(event: *const WhereforeEvent) -> Result<EventDefinition> {
    unsafe {
        let given = growing("event", event)?;
        let mut event = match (optional_text("kind", given.kind)?, optional_news(given.version_of)) {
            (Some(kind), None) => EventDefinition::new(kind),
            (None, Some(news)) => EventDefinition::version_of(news),
            _ => return Err(Refusal::argument("an event needs a `kind` or a `version_of`, not both".to_owned())),
        };
        for (role, entity) in roles_in(given.roles, given.role_count)? {
            event = event.role(role, entity);
        }
        if let Some(place) = optional_entity(given.place) {
            event = event.at(place);
        }
        if let Some(label) = optional_text("label", given.label)? {
            event = event.label(label);
        }
        if given.scale.given {
            event = event.scale(given.scale.value);
        }
        Ok(event
            .seen(&entities_in("seen", given.seen, given.seen_count)?)
            .unaware(&entities_in("unaware", given.unaware, given.unaware_count)?)
            .ago(duration("seconds_ago", given.seconds_ago)?)
            .pinned(given.pinned))
    }
}

/// Reports an event to those in its roles and its witnesses. `news`, which may be NULL, is 0 if content filters it out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_report(
    world: *mut WhereforeWorld,
    event: *const WhereforeEvent,
    news: *mut WhereforeNews,
) -> WhereforeStatus {
    guard(|| unsafe {
        let event = definition(event)?;
        Output::optional(news).put(write(world, |world| world.report(&event))?.map_or(0, News::to_bits))
    })
}

/// Tells of an event that never happened, or a false version of one that did. `news` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_lie(
    world: *mut WhereforeWorld,
    liar: WhereforeEntity,
    listener: WhereforeEntity,
    story: *const WhereforeEvent,
    news: *mut WhereforeNews,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (liar, listener, story) = (entity_in("liar", liar)?, entity_in("listener", listener)?, definition(story)?);
        Output::optional(news).put(write(world, |world| world.lie(liar, listener, &story))?.to_bits())
    })
}

/// The news with this label.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_news(
    world: *const WhereforeWorld,
    label: *const c_char,
    news: *mut WhereforeNews,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, label) = (Output::required("news", news)?, text("label", label)?);
        output.put(read(world, |world| world.news(label))?.to_bits())
    })
}

/// One version of some news in the third person, as the reply's text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_describe(
    world: *const WhereforeWorld,
    news: WhereforeNews,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("reply", reply)?;
        WhereforeReply::of_text(&read(world, |world| world.rumour(News::from_bits(news)))?.text).give(&output)
    })
}

/// Whether a character believes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_knows(
    world: *const WhereforeWorld,
    knower: WhereforeEntity,
    news: WhereforeNews,
    knows: *mut bool,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, knower) = (Output::required("knows", knows)?, entity_in("knower", knower)?);
        output.put(read(world, |world| world.knows(knower, News::from_bits(news)))?)
    })
}

/// `teller` gives its own version, even of a secret. `was_new`, which may be NULL, is whether the listener took it in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_tell(
    world: *mut WhereforeWorld,
    teller: WhereforeEntity,
    listener: WhereforeEntity,
    news: WhereforeNews,
    was_new: *mut bool,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (teller, listener) = (entity_in("teller", teller)?, entity_in("listener", listener)?);
        Output::optional(was_new).put(write(world, |world| world.tell(teller, listener, News::from_bits(news)))?)
    })
}

/// The two swap their best news.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_talk(
    world: *mut WhereforeWorld,
    one: WhereforeEntity,
    other: WhereforeEntity,
) -> WhereforeStatus {
    guard(|| {
        let (one, other) = (entity_in("one", one)?, entity_in("other", other)?);
        write(world, |world| world.talk(one, other).map(drop))
    })
}

/// Those in `to` now disbelieve it, and what it did to them is taken back. `by` showed them, and may be nobody.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_disprove(
    world: *mut WhereforeWorld,
    news: WhereforeNews,
    to: *const WhereforeEntity,
    to_count: usize,
    by: WhereforeEntity,
) -> WhereforeStatus {
    guard(|| {
        let to = unsafe { entities_in("to", to, to_count) }?;
        write(world, |world| world.disprove(News::from_bits(news), &to, optional_entity(by)))
    })
}
