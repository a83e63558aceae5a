//! Relations, and the opinions that come of them.

use std::ffi::c_char;

use wherefore::{News, RelationDefinition};

use crate::arguments::{Growing, Output, growing, optional_text, text};
use crate::cast::{WhereforeEntity, entity_in};
use crate::events::WhereforeOptional;
use crate::reply::{Item, WhereforeReply};
use crate::status::{WhereforeStatus, guard};
use crate::world::{WhereforeWorld, read, write};

/// A relation, which reads as a sentence: `from` loves `to`. The console's `relate` has further keys.
#[repr(C)]
pub struct WhereforeRelation {
    /// The sizeof this struct.
    pub size: usize,
    /// Its kind in content.
    pub kind: *const c_char,
    /// Who holds it.
    pub from: WhereforeEntity,
    /// To whom.
    pub to: WhereforeEntity,
    /// 0 to 1. By default, the kind's.
    pub strength: WhereforeOptional,
    /// -1 to 1. By default, the kind's.
    pub polarity: WhereforeOptional,
}

unsafe impl Growing for WhereforeRelation {}

/// Sets a relation, replacing any of the same top-level kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_relate(
    world: *mut WhereforeWorld,
    relation: *const WhereforeRelation,
) -> WhereforeStatus {
    guard(|| unsafe {
        let given = growing("relation", relation)?;
        let (from, to) = (entity_in("from", given.from)?, entity_in("to", given.to)?);
        let mut relation = RelationDefinition::new(from, text("kind", given.kind)?, to);
        if given.strength.given {
            relation = relation.strength(given.strength.value);
        }
        if given.polarity.given {
            relation = relation.polarity(given.polarity.value);
        }
        write(world, |world| world.relate(&relation).map(drop))
    })
}

/// Adds `amount`, from -2 to 2, to a tally in an opinion. `because` is a tally from content, a clause to say, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_nudge(
    world: *mut WhereforeWorld,
    holder: WhereforeEntity,
    target: WhereforeEntity,
    amount: f32,
    because: *const c_char,
) -> WhereforeStatus {
    guard(|| {
        let (holder, target) = (entity_in("holder", holder)?, entity_in("target", target)?);
        let because = unsafe { optional_text("because", because) }?.unwrap_or_default();
        write(world, |world| world.nudge(holder, target, amount, because))
    })
}

/// How `holder` regards `target`, from -1 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_opinion(
    world: *const WhereforeWorld,
    holder: WhereforeEntity,
    target: WhereforeEntity,
    opinion: *mut f32,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (holder, target) = (entity_in("holder", holder)?, entity_in("target", target)?);
        Output::required("opinion", opinion)?.put(read(world, |world| world.opinion(holder, target))?)
    })
}

/// The reasons for an opinion, weightiest first, as items with `text`, `line`, `amount` and `news`. The amounts add up
/// to the opinion. They are for a designer, and keep no secrets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_explain(
    world: *const WhereforeWorld,
    holder: WhereforeEntity,
    target: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("reply", reply)?;
        let (holder, target) = (entity_in("holder", holder)?, entity_in("target", target)?);
        let reasons = read(world, |world| world.explain(holder, target))?.reasons.into_iter().map(|reason| {
            let item = Item::new("", &reason.text).with_line(reason.line.id);
            item.with_weight(reason.amount, reason.news.map_or(0, News::to_bits))
        });
        WhereforeReply::of_items(reasons.collect()).give(&output)
    })
}
