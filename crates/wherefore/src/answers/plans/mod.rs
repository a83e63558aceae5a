//! Answers about what the speaker does and means to do.

mod choices;
mod failures;
mod motives;
mod obstacles;
mod progress;
mod purposes;
mod spot;

use super::dealings::recalled;
use super::question::{Answer, Focus, Question};
use super::reply::Reply;
use crate::ground::asking::Asking;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::meaning::Line;
use crate::ground::standing::Stage;
use crate::state::dealings::Act;
use crate::state::plan::{NodeId, Plan};

pub(super) use choices::in_favour;
pub(super) use failures::why_undone;

pub(super) use purposes::motive_of_deed;
pub(crate) use spot::Spot;
pub(crate) use spot::{find, setback, standing};

pub(super) fn answer(reply: &mut Reply<'_>, question: &Question) -> Result<()> {
    let (view, asking) = (reply.view, question.asking);
    let choice = view.mind.choice();
    let (kept, decision) = (view.mind.plans(), choice.as_ref());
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
            if let Some(row) = recalled::latest(reply, &Act { action: index, roles: action.roles.clone() })
                .filter(|row| asking != Asking::Could || recalled::is_unwilling(reply, row))
            {
                recalled::of_action(reply, row, asking);
                return Ok(());
            }
            let found = find(view.mind, index, &action.roles);
            let decision = decision.filter(|decision| decision.action == index);
            match decision
                .filter(|decision| found.is_none() || (decision.roles == action.roles && view.mind.running().is_none()))
            {
                Some(decision) => motives::of_decision(reply, decision, asking, &action.roles),
                None if found.is_none()
                    && asking == Asking::WhyNot
                    && choices::not_shortlisted(reply, index, &action.roles) => {}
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
                (Some(plan), _) if asking == Asking::What && plan.stage == Stage::Over => {
                    reply.say(Line::new("idle"));
                    reply.pause();
                }
                _ => {}
            }
            plan.map(|plan| {
                (plan, if matches!(plan.stage, Stage::Running | Stage::Awaiting) { plan.current } else { NodeId::GOAL })
            })
        }
    };
    let Some((plan, index)) = found else { return Ok(()) };
    let spot =
        Spot { plan, position: kept.iter().rev().position(|other| std::ptr::eq(other, plan)).unwrap_or(0), index };
    reply.answer.node = Some((spot.position, index.index()));
    let in_general = question.focus == Focus::Current;
    reply.names_action = !in_general;
    if reply.feigns() && reply.hides(spot) && !matches!(question.focus, Focus::Node { .. }) {
        reply.answer = Answer { withheld: true, ..Answer::default() };
        if in_general {
            reply.say(Line::new("idle"))
        } else {
            progress::never_considered(reply, asking, spot.node().action, &spot.node().roles)
        }
        return Ok(());
    }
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
        reply.pauses.clear();
        reply.answer = Answer { lines: vec![Line::new("nothing-to-say")], withheld: true, ..Answer::default() };
    }
    Ok(())
}
