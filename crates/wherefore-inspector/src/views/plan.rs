//! One character's plans, and its answers about them.

use serde::Deserialize;
use serde_json::{Value, json};
use wherefore::{Dealing, Entity, Plan, Result, Sort, Status, World};

use super::{MOST_SCANNED, is, mention, rounded};
use crate::reply::{Refusal, Reply};

/// Whys that follow from the first answer.
const MOST_FOLLOWING: usize = 8;
/// Requests, and again promises.
const MOST_DEALINGS: usize = 30;

#[derive(Deserialize)]
pub(crate) struct Interview {
    who: String,
    /// Its position in [`World::plans`]. Without one, the latest.
    plan: Option<usize>,
    /// Without one, the node under way, or else the goal.
    node: Option<usize>,
    /// The console's word for the question, such as `could-have`; or `else`, for what else could be done now.
    asking: String,
}

pub(crate) fn plans(world: &World, interview: &Interview) -> Reply {
    let me = world.entity(&interview.who)?;
    if !is(world, me, Sort::Character) {
        return Err(Refusal(format!("Only characters have plans, and `{}` is not one.", interview.who)));
    }
    let plans = world.plans(me)?;
    let position = interview.plan.filter(|position| *position < plans.len()).unwrap_or(0);
    let title = |plan: &Plan| {
        let goal = plan.nodes.first();
        json!({ "goal": goal.map(|goal| world.write_action(&goal.action)), "stage": plan.stage, "terms": plan.terms })
    };
    let want = world.next(me)?;
    Ok(json!({
        "who": mention(world, me),
        "plans": plans.iter().map(title).collect::<Vec<_>>(),
        "opened": plans.get(position).map(|plan| opened(world, me, plan, position, interview)),
        "wants": want.map(|want| world.write_action(&wherefore::Action::new(want.name, want.roles))),
        "ticket": want.map(|want| want.ticket.to_bits().to_string()),
        "requests": dealings(world, &world.requests(me).unwrap_or_default()),
        "promises": dealings(world, &world.promises(me).unwrap_or_default()),
        "others": if plans.is_empty() { planners(world) } else { Vec::new() },
    }))
}

/// The latest first.
fn dealings(world: &World, all: &[Dealing]) -> Vec<Value> {
    let row = |dealing: &Dealing| {
        json!({
            "news": dealing.news.event(), "giver": mention(world, dealing.giver), "taker": mention(world, dealing.taker),
            "action": world.write_action(&dealing.action), "status": dealing.status, "text": dealing.text,
            "due": dealing.due.map(|due| due.to_string()),
            "offer": dealing.offer.as_ref().map(|offer| world.write_action(offer)),
            "threat": dealing.threat.and_then(|threat| world.rumour(threat).ok()).map(|told| told.text),
        })
    };
    all.iter().rev().take(MOST_DEALINGS).map(row).collect()
}

/// Some who do have plans, to offer in place of an empty view.
fn planners(world: &World) -> Vec<Value> {
    let has_plan = |entity: &Entity| world.plan(*entity).is_ok_and(|plan| plan.is_some());
    world.entities().take(MOST_SCANNED).filter(has_plan).take(12).map(|entity| mention(world, entity)).collect()
}

fn opened(world: &World, me: Entity, plan: &Plan, position: usize, interview: &Interview) -> Value {
    let under_way = || plan.nodes.iter().rposition(|node| node.status == Status::InProgress);
    let chosen = interview.node.filter(|node| *node < plan.nodes.len()).or_else(under_way).unwrap_or(0);
    let nodes = plan.nodes.iter().map(|node| {
        json!({
            "parent": node.parent, "link": node.link, "action": world.write_action(&node.action), "status": node.status,
            "score": rounded(node.score), "text": node.text, "failures": node.failures, "by": mention(world, node.by),
        })
    });
    let question = match interview.asking.as_str() {
        "else" => "could".to_owned(),
        asking => format!("{asking} node={chosen} plan={position}"),
    };
    let answers = answers(world, me, &question);
    json!({
        "plan": position, "node": chosen, "nodes": nodes.collect::<Vec<_>>(),
        "refusal": answers.as_ref().err().map(ToString::to_string), "answers": answers.unwrap_or_default(),
    })
}

/// The answer, and then the answer to each next why.
fn answers(world: &World, me: Entity, question: &str) -> Result<Vec<Value>> {
    let (mut next, mut answers) = (Some(world.question(question)?), Vec::new());
    while let Some(question) = next.filter(|_| answers.len() <= MOST_FOLLOWING) {
        let answer = world.ask(me, &question, None)?;
        answers.push(json!({ "text": answer.text, "withheld": answer.withheld, "mentions": answer.mentions }));
        next = answer.next;
    }
    Ok(answers)
}
