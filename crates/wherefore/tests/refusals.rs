//! A game can tell apart the refusals that it meets in play.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use wherefore::{
    Action, Content, Entity, EntityDefinition, ErrorKind, EventDefinition, News, Refusal, RequestDefinition, Terms,
    Ticket, World,
};

#[test]
fn each_has_a_cause_of_its_own_beside_the_broad_one() {
    let content = "character = { ann = {}, bob = {}, cat = {} }\nobject.key = {}\naction.nap = {}\nquest.none = { when = \"me.poor\", says = \"Help.\" }";
    let mut world = World::new(&Content::new().toml("world.toml", content), 0).unwrap();
    let [ann, bob, cat, key] = ["ann", "bob", "cat", "key"].map(|id| world.entity(id).unwrap());
    let news = world.report(&EventDefinition::new("insult").role("actor", cat)).unwrap().unwrap();
    world.retire(cat).unwrap();
    world.goal(bob, &world.action("nap").unwrap(), Terms::Once).unwrap();
    let refused = [
        (world.opinion(ann, Entity::from_bits(9)).map(drop), Refusal::NoSuchEntity, ErrorKind::Unknown),
        (world.entity("dan").map(drop), Refusal::NoSuchEntity, ErrorKind::Unknown),
        (world.knows(ann, News::from_bits(9)).map(drop), Refusal::NoSuchNews, ErrorKind::Unknown),
        (world.end(ann, "friend", bob), Refusal::NoSuchRelation, ErrorKind::Invalid),
        (world.accept_quest(ann, "none", &[]), Refusal::NoSuchQuest, ErrorKind::Invalid),
        (world.abandon(ann), Refusal::NoSuchPlan, ErrorKind::Invalid),
        (world.talk(ann, cat).map(drop), Refusal::Retired, ErrorKind::Invalid),
        (world.talk(ann, key).map(drop), Refusal::WrongSort, ErrorKind::Invalid),
        (world.add(&EntityDefinition::character("Ann")).map(drop), Refusal::Taken, ErrorKind::Invalid),
        (world.tell(ann, bob, news).map(drop), Refusal::NotHeard, ErrorKind::Invalid),
        (world.done(ann, None), Refusal::NothingWanted, ErrorKind::Invalid),
        (world.done(bob, Some(Ticket::from_bits(9))), Refusal::StaleTicket, ErrorKind::Invalid),
        (world.nudge(ann, bob, 3.0, ""), Refusal::OutOfRange, ErrorKind::Invalid),
    ];
    for (result, refusal, kind) in refused {
        let error = result.unwrap_err();
        assert_eq!((error.refusal(), error.kind()), (Some(refusal), kind), "{error}");
    }
}

#[test]
fn a_favour_is_refused_until_its_open_roles_are_filled() {
    let content = "world.edition = 2\ncharacter = { ann = {}, bob = {} }\nobject.key = {}\naction.lend = { roles = [\"who\", \"what\"], worth = 0.2 }";
    let world = World::new(&Content::new().toml("world.toml", content), 0).unwrap();
    let [ann, bob, key] = ["ann", "bob", "key"].map(|id| world.entity(id).unwrap());
    let favour = world.favours(bob, ann).unwrap().remove(0);
    assert_eq!((favour.action.roles()[0], &*favour.open), (ann, &[1][..]));
    let would = |action: &Action| world.would(&RequestDefinition::new(bob, action, ann));
    assert_eq!(would(&favour.action).unwrap_err().refusal(), Some(Refusal::NoSuchEntity));
    assert!(would(&Action::new("lend", &[ann, key])).is_ok());
}
