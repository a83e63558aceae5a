//! The meaning of replies, read off a character's own view. Wording is a later step.

mod about;
mod choices;
pub(crate) mod menu;
mod motives;
mod obstacles;
mod phrasing;
pub(crate) mod plans;
mod progress;
mod question;
mod reply;
pub(crate) mod thoughts;

pub(crate) use phrasing::{Phrasing, news_clause};
use plans::Spot;
pub(crate) use question::Focus;
pub use question::{Answer, Asking, Question};
use reply::Reply;

use crate::ground::definitions::Subject;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::standing::Stage;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::plan::{NodeId, Plan};

/// The question's entities and action have been checked. The answer has no words yet.
pub(crate) fn answer(
    solver: &Solver<'_>,
    view: View<'_>,
    question: &Question,
    listener: Option<Entity>,
) -> Result<Answer> {
    let mut reply = Reply::new(solver, view, listener);
    let subject = match (&question.focus, question.asking) {
        (Focus::Subject(subject), _) => Some(*subject),
        (_, Asking::About) => Some(Subject::Entity(view.me)),
        _ => None,
    };
    if reply.is_guarded() && !subject.is_some_and(|subject| reply.concerns_listener(subject)) {
        reply.say(Line::new("guarded"));
        reply.answer.withheld = true;
        return Ok(reply.answer);
    }
    match subject {
        Some(Subject::Entity(entity)) => about::entity(&mut reply, entity),
        Some(Subject::News(news)) => about::news(&mut reply, news),
        None if question.asking == Asking::News => about::latest(&mut reply),
        None => of_plans(&mut reply, question)?,
    }
    Ok(reply.answer)
}

fn of_plans(reply: &mut Reply<'_>, question: &Question) -> Result<()> {
    let (view, asking) = (reply.view, question.asking);
    let (kept, decision) = (view.mind.plans(), view.mind.choice());
    let found: Option<(&Plan, NodeId)> = match &question.focus {
        Focus::Node { plan, node } => {
            let found = kept.iter().rev().nth(*plan).filter(|plan| *node < plan.nodes().len());
            Some((
                found.ok_or_else(|| {
                    Error::refused(Refusal::NoSuchPlan, format!("there is no node {node} in plan {plan}"))
                })?,
                NodeId(*node as u16),
            ))
        }
        Focus::Action(action) => {
            let index = view.book.find_action(&action.name, action.roles.len())?;
            let found = plans::find(view.mind, index, &action.roles);
            let decision = decision.filter(|decision| decision.action == index);
            match decision
                .filter(|decision| found.is_none() || (decision.roles == action.roles && view.mind.running().is_none()))
            {
                Some(decision) => motives::of_decision(reply, decision, asking, &action.roles),
                None if found.is_none() => progress::never_considered(reply, asking, index, &action.roles),
                None => {}
            }
            found.filter(|_| reply.answer.lines.is_empty())
        }
        _ => {
            let unfinished = kept.iter().rfind(|plan| plan.stage != Stage::Over);
            let plan = unfinished
                .or(kept.last().filter(|plan| decision.is_none_or(|decision| decision.time < plan.goal().weighed)));
            match (plan, decision) {
                (None, Some(decision)) => motives::of_decision(reply, decision, asking, &decision.roles),
                (None, None) => reply.say(Line::new("idle")),
                (Some(plan), _) if asking == Asking::What && plan.stage == Stage::Over => reply.say(Line::new("idle")),
                _ => {}
            }
            plan.map(|plan| (plan, if plan.stage == Stage::Running { plan.current } else { NodeId::GOAL }))
        }
    };
    let Some((plan, index)) = found else { return Ok(()) };
    let spot =
        Spot { plan, position: kept.iter().rev().position(|other| std::ptr::eq(other, plan)).unwrap_or(0), index };
    reply.answer.node = Some((spot.position, index.index()));
    let in_general = question.focus == Focus::Current;
    match asking {
        Asking::Why => motives::why(reply, spot),
        Asking::WhyNot => motives::why_not(reply, spot),
        Asking::How => progress::how(reply, spot),
        Asking::Could => progress::could(reply, spot, in_general),
        Asking::CouldHave => progress::could_have(reply, spot, in_general),
        Asking::Did => progress::did(reply, spot),
        Asking::Will => progress::will(reply, spot),
        _ => progress::what(reply, spot),
    }
    let mut spoken_of = reply.answer.mentions.iter().map(|node| spot.at(NodeId(*node as u16))).chain([spot]);
    if spoken_of.any(|spot| reply.hides(spot)) {
        reply.answer = Answer { lines: vec![Line::new("nothing-to-say")], withheld: true, ..Answer::default() };
    }
    Ok(())
}
