//! The reasons of an opinion, a reputation or a score, with what each rests on.

use serde_json::{Value, json};
use wherefore::{Argument, Clause, Entity, Line, News, Reason, Topic, World};

use super::rounded;

/// The rest are summed in one.
const MOST_LISTED: usize = 100;

/// `holder` is whose reasons they are, if they are one character's.
pub(super) fn listed(world: &World, holder: Option<Entity>, reasons: &[Reason]) -> Vec<Value> {
    let (named, rest) = reasons.split_at(reasons.len().min(MOST_LISTED));
    let row = |reason: &Reason| {
        let held = holder.zip(reason.news).and_then(|(holder, news)| world.knowledge(holder, news).ok()?);
        let norm = clauses(&reason.line).into_iter().find(|clause| clause.topic == Topic::Norm);
        json!({
            "amount": rounded(reason.amount), "text": reason.text, "news": reason.news.map(News::event),
            "norm": norm.map(|clause| &clause.name), "forgiven": held.map_or(0.0, |held| rounded(held.forgiven)),
        })
    };
    let mut rows: Vec<Value> = named.iter().map(row).collect();
    if !rest.is_empty() {
        let amount = rounded(rest.iter().map(|reason| reason.amount).sum());
        rows.push(json!({ "amount": amount, "text": format!("{} smaller reasons", rest.len()) }));
    }
    rows
}

/// Every argument of a line, and of the lines, lists and clauses within it.
pub(super) fn arguments(line: &Line) -> Vec<&Argument> {
    let mut all: Vec<&Argument> = line.arguments.iter().map(|(_, argument)| argument).collect();
    let mut next = 0;
    while let Some(&argument) = all.get(next) {
        match argument {
            Argument::Line(inner) => all.extend(inner.arguments.iter().map(|(_, argument)| argument)),
            Argument::All(items) | Argument::Any(items) => all.extend(items),
            Argument::Clause(clause) => all.extend(clause.news.iter().map(|(_, argument)| argument)),
            _ => {}
        }
        next += 1;
    }
    all
}

pub(super) fn clauses(line: &Line) -> Vec<&Clause> {
    let mut clauses = Vec::new();
    for argument in arguments(line) {
        if let Argument::Clause(clause) = argument {
            clauses.push(clause);
        }
    }
    clauses
}
