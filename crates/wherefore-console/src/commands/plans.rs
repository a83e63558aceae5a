//! Choices, wanted actions and plan trees.

use serde_json::{Value, json};
use wherefore::syntax::Word;
use wherefore::{Action, Entity, Node, Plan, Status, Ticket, World};

use super::Context;
use super::relations::reason_lines;
use crate::json::{self, number};
use crate::reply::{Error, Reply, Result};

pub(super) fn choose(world: &World, chooser: Entity, options: &[Word]) -> Result<Reply> {
    let actions = options.iter().map(|word| world.action(word.typed())).collect::<wherefore::Result<Vec<_>>>()?;
    let ranking = world.choose(chooser, &actions)?;
    let (mut lines, mut scores) = (Vec::new(), Vec::new());
    for (position, score) in ranking.scores.iter().enumerate() {
        let action = world.write_action(&score.action);
        let mark = if position == ranking.choice { " (chosen)" } else { "" };
        lines.push(format!(
            "{action}: {:+.3}{mark}{}",
            score.score,
            if score.possible { "" } else { " (not possible)" }
        ));
        lines.extend(reason_lines(&score.reasons));
        scores.push(json!({ "action": action, "score": number(score.score), "possible": score.possible, "reasons": json::reasons(world, &score.reasons) }));
    }
    Ok(Reply::listing(lines, "").with("choice", world.write_action(&actions[ranking.choice])).with("scores", scores))
}

/// Says what is wanted now or, if nothing is, how the latest plan ended.
pub(super) fn next(context: &mut Context<'_>, planner: Entity) -> Result<Reply> {
    let world = &*context.world;
    let wanted = world.next(planner)?.map(|want| (Action::new(want.name, want.roles), want.ticket));
    context.conversation.addressee = Some(planner);
    let text = match &wanted {
        Some((action, _)) => world.narrate(planner, action)?,
        None => {
            let awaited = |node: &&Node| node.by.is_some() && node.status == Status::InProgress;
            let told = |plan: Plan| Some(plan.nodes.iter().find(awaited).or(plan.nodes.first())?.text.clone());
            world.plan(planner)?.and_then(told).unwrap_or("Nothing is wanted.".to_owned())
        }
    };
    Ok(Reply::new(text)
        .with("action", wanted.as_ref().map(|(action, _)| world.write_action(action)))
        .with("ticket", wanted.map(|(_, ticket)| ticket.to_bits())))
}

/// `failure` is its cause, which may be empty.
pub(super) fn report(
    context: &mut Context<'_>,
    planner: Entity,
    ticket: Option<&Word>,
    failure: Option<String>,
) -> Result<Reply> {
    let unreadable =
        |_| Error::refused("the ticket must be the whole number that `next` gave; write a cause as because=\"…\"");
    let ticket = ticket.map(|word| word.text().parse().map(Ticket::from_bits).map_err(unreadable)).transpose()?;
    match failure {
        Some(because) => context.world.fail(planner, ticket, &because)?,
        None => context.world.done(planner, ticket)?,
    }
    next(context, planner)
}

pub(super) fn plan(world: &World, planner: Entity, which: Option<&Word>) -> Result<Reply> {
    let plans = world.plans(planner)?;
    let position = which.map_or(Some(0), |word| word.text().parse().ok().filter(|position| *position < plans.len()));
    let Some(position) = position else {
        let (id, count) = (json::id(world, planner), plans.len());
        return Err(Error::refused(format!(
            "`plan` must be a whole number below {count}, which is how many plans `{id}` keeps"
        )));
    };
    let Some(plan) = plans.get(position) else {
        return Ok(Reply::new("There is no plan.").with("nodes", json!([])).with("plans", 0));
    };
    let nodes = plan.nodes.iter().enumerate().map(|(id, node)| {
        let mut row = json!({
            "id": id,
            "parent": node.parent,
            "action": world.write_action(&node.action),
            "status": node.status,
            "link": node.link,
            "score": number(node.score),
            "text": node.text,
            "failures": node.failures,
        });
        if let Some(doer) = node.by {
            row["by"] = json::id(world, doer).into();
        }
        row
    });
    Ok(Reply::listing(outline(world, plan), "")
        .with("nodes", nodes.collect::<Value>())
        .with("stage", json::word(plan.stage))
        .with("plans", plans.len()))
}

fn outline(world: &World, plan: &Plan) -> Vec<String> {
    let mut children = vec![Vec::new(); plan.nodes.len()];
    for (id, node) in plan.nodes.iter().enumerate() {
        if let Some(parent) = node.parent {
            children[parent].push(id);
        }
    }
    let (mut lines, mut open) = (Vec::new(), vec![(0, 0)]);
    while let Some((id, depth)) = open.pop() {
        let node = &plan.nodes[id];
        let failure = node.failures.last().map(|cause| format!("  {cause}")).unwrap_or_default();
        let status = json::word(node.status).replace('_', " ");
        let by = node.by.map(|doer| format!(" by {}", json::id(world, doer))).unwrap_or_default();
        lines.push(format!(
            "{}{} {}{by} [{status}]{failure}",
            "  ".repeat(depth),
            json::word(node.link),
            world.write_action(&node.action)
        ));
        open.extend(children[id].iter().rev().map(|child| (*child, depth + 1)));
    }
    lines
}
