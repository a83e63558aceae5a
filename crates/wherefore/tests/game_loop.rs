//! What only a game's own code can do: handles, changes, predicates, batches and recordings.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use wherefore::{
    Action, Asking, Batch, Change, Content, Entity, ErrorKind, EventDefinition, Interest, News, Question,
    RelationDefinition, Sort, Terms, World,
};

const CONTENT: &str = r#"
    character = { ana = { relations = ["friend bo", "member guild"] }, bo = {}, cy = { relations = ["member guild"] } }
    group.guild = {}
    place = { lake = {}, wood = {} }
    predicate.distance = { arguments = 2 }
    rule.flinch = { on = "attack(actor=?x)", when = "distance(me, ?x) < 5", do = ["relate me fears ?x"] }
    quest.avenge = { when = "knows(me, attack(actor=?x, target=me))", says = "Punish {x}." }
    action.visit = { roles = ["where"], says = "go to {where}", appeal = { joy = 1.0 }, company = 1.0 }
"#;

fn world() -> (World, [Entity; 5]) {
    let world = World::new(&Content::new().toml("world.toml", CONTENT), 0).unwrap();
    let cast = ["ana", "bo", "cy", "lake", "wood"].map(|id| world.entity(id).unwrap());
    (world, cast)
}

fn attack(actor: Entity, target: Entity) -> EventDefinition {
    EventDefinition::new("attack").role("actor", actor).role("target", target)
}

#[test]
fn a_world_can_be_shared_between_threads() {
    let (world, [ana, bo, ..]) = world();
    let opinion = std::thread::scope(|scope| scope.spawn(|| world.opinion(ana, bo)).join().unwrap());
    assert_eq!(std::thread::spawn(move || world.opinion(ana, bo)).join().unwrap(), opinion);
}

#[test]
fn an_entity_is_made_when_its_handle_is_first_reported() {
    let (mut world, [ana, ..]) = world();
    let stranger = world.entity_for_handle(u64::MAX, Sort::Character).unwrap();
    assert_eq!(world.entity_for_handle(u64::MAX, Sort::Character), Ok(stranger));
    world.report(&attack(stranger, ana)).unwrap();
    assert_eq!(world.explain(ana, stranger).unwrap().reasons[0].text, "A stranger attacked Ana.");
    assert_eq!(world.set_handle(ana, Some(u64::MAX)).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn only_the_changes_subscribed_to_are_queued() {
    let (mut world, [ana, _, cy, lake, _]) = world();
    world.report(&attack(ana, cy)).unwrap();
    assert_eq!(world.drain().count(), 0);
    [Interest::Knowledge, Interest::Plans, Interest::Quests]
        .into_iter()
        .for_each(|interest| world.subscribe(interest, true));
    world.report(&attack(cy, ana).unaware(&[cy])).unwrap();
    world.goal(ana, &Action::new("visit", &[lake]), Terms::Once).unwrap();
    let changes: Vec<Change> = world.drain().collect();
    let [Change::Learned { who, teller: None, .. }, Change::Quest { .. }, Change::Wants { ticket, .. }] = changes[..]
    else {
        panic!("{changes:?}")
    };
    assert_eq!(who, ana);
    world.done(ana, Some(ticket)).unwrap();
    assert!(matches!(world.drain().next(), Some(Change::PlanEnded { successful: true, .. })));
    world.goal(ana, &Action::new("visit", &[lake]), Terms::Once).unwrap();
    assert!(world.done(ana, Some(ticket)).unwrap_err().to_string().contains("stale"));
}

#[test]
fn an_errand_says_where_to_go_and_how_long_to_take() {
    let content = r#"
        world.edition = 2
        character = { ana = { at = "wood" }, bo = { at = "lake" } }
        place = { lake = {}, wood = {} }
        action.find = { roles = ["what"], at = "what", takes = "2m", risk = 0.5 }
        action.rest = {}
    "#;
    let mut world = World::new(&Content::new().toml("world.toml", content), 0).unwrap();
    let [ana, bo, lake, wood] = ["ana", "bo", "lake", "wood"].map(|id| world.entity(id).unwrap());
    assert_eq!(world.errand(ana).unwrap(), None);
    let mut errand = |action: &str| {
        world.goal(ana, &world.action(action).unwrap(), Terms::Once).unwrap();
        world.errand(ana).unwrap().map(|errand| (errand.place, errand.sought, errand.seconds, errand.risk)).unwrap()
    };
    assert_eq!(errand("find(bo)"), (Some(lake), Some(bo), 120.0, 0.5));
    assert_eq!(errand("find(lake)"), (Some(lake), None, 120.0, 0.5));
    assert_eq!(errand("rest"), (Some(wood), None, 3600.0, 0.0));
}

#[test]
fn a_player_hears_gossip_and_spreads_none() {
    let cast = r#"
        world.edition = 2
        character = { hero = { control = "player", relations = ["friend ana"] }, ana = {}, bo = {}, cy = {} }
    "#;
    let mut world = World::new(&Content::new().toml("world.toml", cast), 0).unwrap();
    let [player, ana, bo, cy] = ["hero", "ana", "bo", "cy"].map(|id| world.entity(id).unwrap());
    let [mine, hers] = [attack(bo, cy).seen(&[player]), attack(cy, bo).seen(&[ana])]
        .map(|event| world.report(&event).unwrap().unwrap());
    world.advance(Duration::from_secs(5 * 86_400)).unwrap();
    assert_eq!((world.knows(player, hers).unwrap(), world.knows(ana, mine).unwrap()), (true, false));
}

#[test]
fn a_predicate_that_is_nearly_a_declared_one_is_warned_of() {
    let (mut world, _) = world();
    for name in ["distance", "weather", "distnace"] {
        world.define(name, |_| 1.0).unwrap();
    }
    assert_eq!(world.take_warnings(), ["no content declares the predicate `distnace`; did you mean `distance`?"]);
}

#[test]
fn a_predicate_can_read_ids_and_handles() {
    let (mut world, [ana, bo, ..]) = world();
    world.set_handle(bo, Some(40)).unwrap();
    let distance = world.define_with("distance", |operands, roster| {
        let (one, other) = (operands[0].entity().unwrap(), operands[1].entity().unwrap());
        roster.id(one).unwrap().len() as f64 + roster.handle(other).map_or(f64::NAN, |handle| handle as f64)
    });
    distance.unwrap();
    let formula = world.formula("distance(me, other)").unwrap();
    assert_eq!(world.evaluate(&formula, Some(ana), Some(bo)).unwrap(), Some(43.0));
    assert_eq!(world.evaluate(&formula, Some(bo), Some(ana)).unwrap(), None);
    assert_eq!(world.content().files().collect::<Vec<_>>(), [("world.toml", CONTENT)]);
}

#[test]
fn a_recording_replays_without_the_games_own_code() {
    let (mut world, [ana, bo, cy, ..]) = world();
    let distance = Arc::new(AtomicU32::new(9));
    let seen = distance.clone();
    world.define("distance", move |_| seen.load(Ordering::Relaxed).into()).unwrap();
    world.start_recording();
    world.report(&attack(cy, bo)).unwrap();
    distance.store(1, Ordering::Relaxed);
    world.report(&attack(cy, ana)).unwrap();
    world.advance(Duration::from_secs(99_999)).unwrap();

    let replayed = World::replay(&world.recording().unwrap()).unwrap();
    let afraid = replayed.find(&replayed.compile("fears(?who, cy)").unwrap(), None, None).unwrap();
    assert_eq!((afraid, replayed.hash()), (vec![vec![("who".to_owned(), ana)]], world.hash()));
    assert!(World::replay(&world.save()).unwrap_err().to_string().contains("a save, not a recording"));
}

#[test]
fn a_batch_does_what_single_calls_do_or_nothing() {
    let (mut single, [ana, bo, cy, lake, _]) = world();
    let mut batched = single.clone();
    single.feel(ana, "joy", lake, 0.5, None).unwrap();
    [cy, bo, cy].into_iter().try_for_each(|target| single.nudge(ana, target, 0.2, "chatting")).unwrap();
    let mut batch = Batch::new();
    batch.feel(ana, "joy", lake, 0.5);
    batch.nudge(ana, "chatting", [cy, bo, cy].map(|target| (target, 0.2)));
    batched.apply(std::slice::from_ref(&batch)).unwrap();
    assert_eq!(batched.hash(), single.hash());
    batch.feel(bo, "joy", lake, f32::NAN);
    assert!(batched.apply(&[batch]).is_err() && batched.hash() == single.hash());
}

#[test]
fn a_decision_gives_the_reasons_that_made_it() {
    let (mut world, [ana, bo, cy, lake, wood]) = world();
    world.feel(ana, "joy", lake, 0.5, None).unwrap();
    let options = world.options(&[lake, wood].map(|place| Action::new("visit", &[place]))).unwrap();
    for (company, reason) in [
        (cy, "I chose to go to the lake, because I'm pleased with it."),
        (bo, "I chose to go to the wood, because I wanted to be with Bo."),
    ] {
        let mut batch = Batch::new();
        batch.commit(world.decide(ana, &options, &[(company, 1)]).unwrap());
        world.apply(&[batch]).unwrap();
        assert_eq!(world.ask(ana, &Question::new(Asking::Why), None).unwrap().text, reason);
    }
}

#[test]
fn what_a_game_reads_each_frame_allocates_nothing() {
    let (mut world, [ana, _, cy, lake, _]) = world();
    let news = world.report(&attack(cy, ana)).unwrap().unwrap();
    world.goal(ana, &Action::new("visit", &[lake]), Terms::Once).unwrap();
    let condition =
        world.compile("knows(me, attack(actor=other)) and member(other, ?group) and opinion(me, other) < 0").unwrap();
    let (mut shapes, mut posture) = ([0.0; 52], [0.0; 5]);
    let allocated = allocation_counter::measure(|| {
        assert!(world.opinion(ana, cy).unwrap() < 0.0 && world.holds(&condition, Some(ana), Some(cy)).unwrap());
        assert!(
            world.knows(ana, news).unwrap()
                && world.felt(ana, "anger", cy).unwrap() > 0.0
                && world.next(ana).unwrap().is_some()
        );
        world.express(ana, &mut shapes, &mut posture).unwrap();
        world.advance(Duration::from_millis(16)).unwrap();
    });
    assert_eq!(allocated.count_total, 0);
}

#[test]
fn bad_numbers_stale_handles_and_the_end_of_time_are_errors() {
    let (mut world, [ana, bo, ..]) = world();
    let (hash, stale) = (world.hash(), Entity::from_bits(999));
    for number in [f32::NAN, f32::INFINITY, -200.0] {
        assert!(world.nudge(ana, bo, number, "").is_err() && world.feel(ana, "joy", bo, number, None).is_err());
        assert!(world.relate(&RelationDefinition::new(ana, "likes", bo).strength(number)).is_err());
        assert!(world.report(&attack(ana, bo).scale(number)).is_err());
    }
    assert!(world.set(ana, "gold", f64::NAN).is_err());
    assert!(
        world.opinion(ana, stale).is_err()
            && world.report(&attack(stale, bo)).is_err()
            && world.thoughts(stale).is_err()
    );
    assert!(
        world.ask(ana, &Question::about(stale), None).is_err() && world.tell(ana, bo, News::from_bits(77)).is_err()
    );
    assert_eq!(world.advance(Duration::MAX).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(world.hash(), hash);
    let most = Duration::from_secs(wherefore::limits::YEARS as u64 * 365 * 86_400);
    world.advance(most).unwrap();
    assert_eq!(world.advance(Duration::from_secs(1)).unwrap_err().kind(), ErrorKind::Limit);
}
