//! What one spoken sentence rests on in the speaker's mind.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use wherefore::syntax::Statement;
use wherefore::{Answer, Argument, Clause, Entity, Knowledge, Line, News, Result, Topic, World};

use super::mind::{belief, feeling};
use super::{mention, reasons, rounded};

/// Opinions shown for one sentence.
const MOST_OPINIONS: usize = 2;

/// The entity that a question, as the console writes it, asks about.
pub(super) fn subject_of(world: &World, question: &str) -> Option<Entity> {
    let statement = Statement::parse(question).ok()?.filter(|statement| statement.verb == "about")?;
    world.entity_by_id(&statement.words.first()?.text())
}

/// `subject` is whom the question was about.
pub(super) fn of(
    world: &World,
    speaker: Entity,
    line: &Line,
    answer: &Answer,
    subject: Option<Entity>,
) -> Result<Vec<Value>> {
    let (clauses, mut grounds) = (reasons::clauses(line), Vec::new());
    for held in beliefs(world, speaker, line, answer)? {
        let told = world.rumour(held.news)?;
        grounds.push(json!({
            "kind": "belief", "text": told.text, "real": told.real, "happened": told.happened.to_string(),
            "belief": belief(world, &held),
        }));
    }
    for clause in &clauses {
        grounds.extend(of_clause(world, speaker, clause, answer)?);
    }
    let mut named = BTreeSet::new();
    for argument in reasons::arguments(line) {
        if let Argument::Entity(Some(entity)) = argument {
            named.insert(*entity);
        }
    }
    // A sentence that cites nothing gives an attitude, and that rests on an opinion.
    let regarded: Vec<Entity> = match subject {
        Some(subject) => vec![subject],
        None if grounds.is_empty() => named.into_iter().collect(),
        None => Vec::new(),
    };
    for target in regarded.into_iter().filter(|target| *target != speaker).take(MOST_OPINIONS) {
        let opinion = world.explain(speaker, target)?;
        grounds.push(json!({
            "kind": "opinion", "target": mention(world, target), "value": rounded(opinion.value),
            "reasons": reasons::listed(world, Some(speaker), &opinion.reasons),
        }));
    }
    let mut seen = BTreeSet::new();
    grounds.retain(|ground| seen.insert(ground.to_string()));
    Ok(grounds)
}

/// The news that the line names as its own, and any that the answer gives away and a clause of the line states.
fn beliefs(world: &World, speaker: Entity, line: &Line, answer: &Answer) -> Result<Vec<Knowledge>> {
    let (own, clauses) = (line.all_news(), reasons::clauses(line));
    let is_stated =
        |held: &Knowledge| clauses.iter().any(|clause| clause.name == held.kind && clause.roles == held.roles);
    // An answer of one sentence gives nothing away but through that sentence.
    let is_all = answer.lines.len() == 1;
    let mut beliefs = Vec::new();
    for news in own.iter().chain(&answer.revealed).collect::<BTreeSet<&News>>() {
        let held = world.knowledge(speaker, *news)?;
        beliefs.extend(held.filter(|held| is_all || own.contains(news) || is_stated(held)));
    }
    Ok(beliefs)
}

fn of_clause(world: &World, speaker: Entity, clause: &Clause, answer: &Answer) -> Result<Vec<Value>> {
    let parties = || clause.roles.iter().filter_map(|(_, filler)| *filler);
    let other = parties().find(|party| *party != speaker);
    let is_own = parties().any(|party| party == speaker);
    let entry = |section: &str| vec![json!({ "kind": "entry", "section": section, "name": clause.name })];
    Ok(match (clause.topic, other) {
        (Topic::Emotion | Topic::Peak, _) => {
            let felt = other.map_or_else(|| world.mood(speaker), |other| world.feelings(speaker, other))?;
            let alike = felt.feelings.iter().filter(|held| held.emotion == clause.name && !held.ended);
            let ground = |held: &wherefore::Feeling| {
                let cause = held.began_by.and_then(|news| world.rumour(news).ok()).map(|told| told.text);
                json!({ "kind": "feeling", "feeling": feeling(world, held), "cause": cause })
            };
            let grounds: Vec<Value> = alike.take(3).map(ground).collect();
            if grounds.is_empty() { entry("emotion") } else { grounds }
        }
        (Topic::Relation, Some(other)) if is_own => {
            let relations = world.relations(speaker, other)?.into_iter().filter(|held| held.kind == clause.name);
            let grounds = relations.map(|held| {
                json!({
                    "kind": "relation", "name": held.kind, "target": mention(world, other), "ended": !held.valid,
                    "strength": rounded(held.strength), "polarity": rounded(held.polarity),
                })
            });
            grounds.collect()
        }
        (Topic::Relation, _) => entry("relation"),
        (Topic::Action, _) => {
            planned(world, speaker, clause, answer)?.map_or_else(|| entry("action"), |node| vec![node])
        }
        (Topic::Norm, _) => entry("norm"),
        (Topic::Drive, _) => entry("drive"),
        (Topic::Predicate, _) => entry("predicate"),
        (Topic::Attribute, _) => entry("attribute"),
        (Topic::Credit | Topic::Grudge, _) => entry("tally"),
        (Topic::Line, _) => {
            let name = clause.name.rsplit_once('-').map_or(&*clause.name, |(name, _)| name);
            vec![json!({ "kind": "entry", "section": "line", "name": name })]
        }
        _ => Vec::new(),
    })
}

/// The node of the answer's plan that the clause speaks of, with how its action scores now.
fn planned(world: &World, speaker: Entity, clause: &Clause, answer: &Answer) -> Result<Option<Value>> {
    let (position, plans) = (answer.node.map_or(0, |(plan, _)| plan), world.plans(speaker)?);
    let Some(plan) = plans.get(position) else { return Ok(None) };
    let roles: Vec<Entity> = clause.roles.iter().filter_map(|(_, filler)| *filler).collect();
    let written = world.write_action(&wherefore::Action::new(&clause.name, &roles));
    let Some(index) = plan.nodes.iter().rposition(|node| world.write_action(&node.action) == written) else {
        return Ok(None);
    };
    let node = &plan.nodes[index];
    let score = world
        .choose(speaker, std::slice::from_ref(&node.action))
        .ok()
        .and_then(|ranking| ranking.scores.into_iter().next());
    Ok(Some(json!({
        "kind": "plan", "plan": position, "node": index, "action": written, "status": node.status, "text": node.text,
        "failures": node.failures, "value": score.as_ref().map_or(0.0, |score| rounded(score.score)),
        "reasons": score.map(|score| reasons::listed(world, Some(speaker), &score.reasons)).unwrap_or_default(),
    })))
}
