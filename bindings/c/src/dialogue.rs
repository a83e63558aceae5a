//! What characters say: answers, reactions and quests.

use std::ffi::c_char;

use wherefore::{Entity, Offer, World};

use crate::arguments::{Output, text};
use crate::cast::{WhereforeEntity, entity_in, optional_entity};
use crate::events::{WhereforeRole, roles_in};
use crate::reply::{Item, WhereforeReply};
use crate::status::{Result, WhereforeStatus, guard};
use crate::world::{WhereforeWorld, read, write};

fn offers(offers: impl IntoIterator<Item = Offer>) -> WhereforeReply {
    let item = |offer: Offer| Item::new(&offer.name, &offer.text).with_line(&offer.line).with_bindings(&offer.bindings);
    WhereforeReply::of_items(offers.into_iter().map(item).collect())
}

/// Asks a character a question as the console writes it: "what", "why-not bribe(guard)", "about guard". `by` asks it,
/// and may be nobody. The reply has the words as its text, an item with the `line` of each sentence, and an answer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_ask(
    world: *const WhereforeWorld,
    speaker: WhereforeEntity,
    question: *const c_char,
    by: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("reply", reply)?;
        let (speaker, question) = (entity_in("speaker", speaker)?, text("question", question)?);
        let ask = |world: &World| {
            let answer = world.ask(speaker, &world.question(question)?, optional_entity(by))?;
            Ok(WhereforeReply::of_answer(world, &answer))
        };
        read(world, ask)?.give(&output)
    })
}

/// What is worth asking now, for a menu. Each item has `text` to show, its `line`, and a `key` for `wherefore_ask`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_questions(
    world: *const WhereforeWorld,
    speaker: WhereforeEntity,
    by: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, speaker) = (Output::handle("reply", reply)?, entity_in("speaker", speaker)?);
        let menu = |world: &World| {
            let items = world.questions(speaker, optional_entity(by))?.into_iter().map(|prompt| {
                Item::new(&world.write_question(&prompt.question), &prompt.text).with_line(prompt.line.id)
            });
            Ok(WhereforeReply::of_items(items.collect()))
        };
        read(world, menu)?.give(&output)
    })
}

/// The best-fitting reaction to `other`, as one item or none, with its name as `key`, `text`, `line` and `bindings`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_react(
    world: *const WhereforeWorld,
    speaker: WhereforeEntity,
    other: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let output = Output::handle("reply", reply)?;
        let (speaker, other) = (entity_in("speaker", speaker)?, entity_in("other", other)?);
        offers(read(world, |world| world.react(speaker, other))?).give(&output)
    })
}

/// The game has used the reaction with this name. Its cooldown starts, and its next variant comes up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_said(
    world: *mut WhereforeWorld,
    speaker: WhereforeEntity,
    reaction: *const c_char,
) -> WhereforeStatus {
    guard(|| {
        let (speaker, reaction) = (entity_in("speaker", speaker)?, unsafe { text("reaction", reaction) }?);
        write(world, |world| world.said(speaker, reaction))
    })
}

/// The quests that `giver` could offer now, best first, as items like those of `wherefore_react`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_quests(
    world: *const WhereforeWorld,
    giver: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, giver) = (Output::handle("reply", reply)?, entity_in("giver", giver)?);
        offers(read(world, |world| world.quests(giver))?).give(&output)
    })
}

/// The quests of `giver` that are accepted and not yet closed, as for `wherefore_quests`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_accepted_quests(
    world: *const WhereforeWorld,
    giver: WhereforeEntity,
    reply: *mut *mut WhereforeReply,
) -> WhereforeStatus {
    guard(|| unsafe {
        let (output, giver) = (Output::handle("reply", reply)?, entity_in("giver", giver)?);
        offers(read(world, |world| world.accepted_quests(giver))?).give(&output)
    })
}

unsafe fn bindings_in(bindings: *const WhereforeRole, count: usize) -> Result<Vec<(String, Entity)>> {
    let roles = unsafe { roles_in(bindings, count) }?.into_iter();
    Ok(roles.filter_map(|(name, entity)| Some((name.to_owned(), entity?))).collect())
}

/// Accepts the first match of a quest that agrees with `bindings`, of which there may be none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_accept_quest(
    world: *mut WhereforeWorld,
    giver: WhereforeEntity,
    quest: *const c_char,
    bindings: *const WhereforeRole,
    binding_count: usize,
) -> WhereforeStatus {
    guard(|| {
        let (quest, bindings) = unsafe { (text("quest", quest)?, bindings_in(bindings, binding_count)?) };
        let giver = entity_in("giver", giver)?;
        write(world, |world| world.accept_quest(giver, quest, &bindings))
    })
}

/// Closes a quest that is accepted or on offer. It comes back only if it has a cooldown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_close_quest(
    world: *mut WhereforeWorld,
    giver: WhereforeEntity,
    quest: *const c_char,
    bindings: *const WhereforeRole,
    binding_count: usize,
) -> WhereforeStatus {
    guard(|| {
        let (quest, bindings) = unsafe { (text("quest", quest)?, bindings_in(bindings, binding_count)?) };
        let giver = entity_in("giver", giver)?;
        write(world, |world| world.close_quest(giver, quest, &bindings))
    })
}
