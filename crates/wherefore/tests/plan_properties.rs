//! Over random actions and outcomes: planning ends, statuses stay consistent, and every answer is true of the tree.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wherefore::{
    Action, Argument, Asking, Clause, Content, Entity, Line, Link, Plan, Question, Stage, Status, Tense, Terms, Topic,
    World,
};

const VERBS: [&str; 8] = ["climb", "swim", "dig", "sing", "hide", "run", "pray", "bargain"];
const ASKED: [Asking; 8] = [
    Asking::What,
    Asking::Why,
    Asking::How,
    Asking::Could,
    Asking::CouldHave,
    Asking::WhyNot,
    Asking::Did,
    Asking::Will,
];

fn action() -> impl Strategy<Value = String> {
    let names = |most| prop::collection::vec(prop::sample::select(&VERBS[..]), 0..=most);
    let parts = (0..5_usize, names(3), names(1), names(1), 0..6_usize, 0..8_usize, -2..3);
    parts.prop_map(|(shape, children, fixes, instead, needs, sets, weight)| {
        let mut text = format!("weight = {weight}\nfixes = {fixes:?}\ninstead = {instead:?}\n");
        text += &["steps", "ways"].get(shape).map_or(String::new(), |key| format!("{key} = {children:?}\n"));
        text += ["needs = \"me.ready\"\n", "needs = \"me.rested\"\n"].get(needs).unwrap_or(&"");
        text + ["do = [\"set me.ready true\"]\n", "do = [\"set me.rested true\"]\n", "do = [\"set me.ready false\"]\n"]
            .get(sets)
            .unwrap_or(&"")
    })
}

fn check_statuses(plan: &Plan, wanted: Option<&str>) {
    let children = |parent: usize| plan.nodes.iter().filter(move |node| node.parent == Some(parent));
    for (id, node) in plan.nodes.iter().enumerate() {
        let with = |status| children(id).filter(move |child| child.status == status);
        let succeeded = |link| with(Status::Successful).any(|child| child.link == link);
        match node.status {
            Status::InProgress => {
                assert!(node.parent.is_none_or(|parent| plan.nodes[parent].status == Status::InProgress));
                assert!(with(Status::InProgress).count() <= 1);
                assert!(
                    plan.stage != Stage::Running
                        || with(Status::InProgress).count() == 1
                        || wanted == Some(node.action.name())
                );
            }
            Status::Successful if !succeeded(Link::Instead) => {
                assert!(children(id).all(|child| child.link != Link::Step || child.status == Status::Successful));
                assert!(succeeded(Link::Way) || children(id).all(|child| child.link != Link::Way));
            }
            Status::Failed => assert!(!node.failures.is_empty() && !succeeded(Link::Instead)),
            Status::Moot => assert!(node.failures.is_empty()),
            _ => {}
        }
        let is_open = |status| matches!(status, Status::Untried | Status::InProgress);
        assert!(
            is_open(node.status) || children(id).all(|child| !is_open(child.status)),
            "node {id} ended above an open one"
        );
    }
    assert_eq!(
        matches!(plan.stage, Stage::Over | Stage::Waiting),
        matches!(plan.nodes[0].status, Status::Failed | Status::Successful)
    );
}

fn clauses<'a>(argument: &'a Argument, found: &mut Vec<&'a Clause>) {
    match argument {
        Argument::Clause(clause) if clause.topic == Topic::Action => found.push(clause),
        Argument::Line(Line { arguments, .. }) => arguments.iter().for_each(|(_, inner)| clauses(inner, found)),
        Argument::All(items) | Argument::Any(items) => items.iter().for_each(|item| clauses(item, found)),
        _ => {}
    }
}

fn check_answers(world: &World, hero: Entity, position: usize, plan: &Plan) {
    for (id, node) in plan.nodes.iter().enumerate().take(25) {
        let is_replaced = plan
            .nodes
            .iter()
            .any(|child| (child.parent, child.link, child.status) == (Some(id), Link::Instead, Status::Successful));
        for asking in ASKED {
            let answer = world.ask(hero, &Question::of_node(asking, position, id), None).unwrap();
            let context = format!("{asking:?} of node {id}: {}", answer.text);
            assert!(answer.text.ends_with('.') && answer.node == Some((position, id)), "{context}");
            match asking {
                Asking::Did => {
                    assert_eq!(answer.verdict, Some(node.status == Status::Successful && !is_replaced), "{context}")
                }
                Asking::Why => assert_eq!(answer.mentions.first().copied(), node.parent, "{context}"),
                Asking::How if node.status != Status::Failed => {
                    assert!(answer.mentions.iter().all(|child| plan.nodes[*child].parent == Some(id)), "{context}")
                }
                _ => {}
            }
            let mut said = Vec::new();
            answer.lines.iter().flat_map(|line| &line.arguments).for_each(|(_, argument)| clauses(argument, &mut said));
            for clause in said {
                let mut nodes = plan.nodes.iter().filter(|node| node.action.name() == clause.name);
                let is_true = match (clause.tense, clause.negated) {
                    (Tense::Past, false) => nodes.any(|node| node.status == Status::Successful),
                    (Tense::Progressive, false) => {
                        plan.stage == Stage::Running && nodes.any(|node| node.status == Status::InProgress)
                    }
                    (Tense::WasAble, true) | (Tense::Stopped, false) => nodes.any(|node| !node.failures.is_empty()),
                    (Tense::Future, false) => plan.stage != Stage::Over,
                    _ => true,
                };
                assert!(is_true, "{clause:?} in {context}");
            }
        }
    }
}

fn config() -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(150, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(2011), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn plans_end_and_answers_are_true(actions in prop::array::uniform8(action()), moves in prop::collection::vec(0..14_usize, 0..14), standing: bool) {
        let content = VERBS.iter().zip(&actions).fold("planning.nodes = 80\ncharacter.hero = {}\n".to_owned(), |text, (verb, keys)| format!("{text}[action.{verb}]\n{keys}"));
        let mut world = World::new(&Content::new().toml("random.toml", &content), 0).unwrap();
        let hero = world.entity("hero").unwrap();
        world.goal(hero, &Action::new(VERBS[0], &[]), if standing { Terms::Standing } else { Terms::Once }).unwrap();
        for step in &moves {
            // A report with nothing wanted is refused, which is as it should be.
            let _ = match step {
                0..5 => world.done(hero, None),
                5..10 => world.fail(hero, None, "it rained"),
                10 => world.abandon(hero),
                11 => world.goal(hero, &Action::new(VERBS[1], &[]), Terms::Forced),
                _ => world.set(hero, "ready", *step == 12),
            };
            for (position, plan) in world.plans(hero).unwrap().iter().enumerate() {
                check_statuses(plan, world.next(hero).unwrap().map(|want| want.name));
                check_answers(&world, hero, position, plan);
            }
        }
        let ends = (0..5000).any(|step| if moves.len() % 3 > step % 3 { world.done(hero, None) } else { world.fail(hero, None, "") }.is_err());
        prop_assert!(ends);
        prop_assert!(world.plans(hero).unwrap().iter().all(|plan| matches!(plan.stage, Stage::Over | Stage::Waiting)));
    }
}
