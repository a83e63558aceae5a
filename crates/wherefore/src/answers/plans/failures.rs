//! A failure followed down to what really went wrong.

use super::spot::{Spot, setback};
use crate::answers::composing::stories::Sourcing;
use crate::answers::dealings::recalled::excuse_for;
use crate::answers::phrasing::{because, plain};
use crate::answers::reply::Reply;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Line, Tense};
use crate::ground::standing::{Link, Source, Status};
use crate::state::dealings::Act;
use crate::state::plan::Setback;
use crate::state::reason::{ChoiceReason, Fact};
use crate::state::thought::Thought;

/// The most failed ways that are gone through.
const WAYS: usize = 3;

impl<'a> Spot<'a> {
    /// The last attempt to remove its obstacle, if the game gave a cause for its failing or someone let me down.
    pub(super) fn failed_fix(self) -> Option<Spot<'a>> {
        let fixes =
            self.children().filter(|child| child.node().link == Link::Fix && child.node().status == Status::Failed);
        let fix = fixes.max_by_key(|fix| fix.node().order)?.root();
        match fix.node().setbacks.last()? {
            Setback::Reported(text) => (!text.trim().is_empty()).then_some(fix),
            Setback::LetDown(_) => Some(fix),
            _ => None,
        }
    }

    /// The part at which a chain of failed parts began.
    fn root(self) -> Spot<'a> {
        let below = |above: &Spot<'a>| {
            if let Some(Setback::Part(below)) = above.node().setbacks.last() { Some(self.at(*below)) } else { None }
        };
        std::iter::successors(Some(self), below).last().unwrap_or(self)
    }
}

/// A slight that answered something I did for this node: she turned me down, he refused me.
fn rebuff<'a>(reply: &Reply<'a>, spot: Spot<'_>, causes: &[ChoiceReason]) -> Option<Thought> {
    let view = reply.view;
    let mut involved: Vec<Entity> = Vec::new();
    for cause in causes {
        match cause {
            ChoiceReason::Fact(Fact::Unheard { roles, .. }) => involved.extend(roles),
            ChoiceReason::Fact(Fact::Relation { from, to, .. }) => involved.extend([from, to]),
            _ => {}
        }
    }
    let fixes = spot.children().filter(|child| child.node().link == Link::Fix && child.node().order != 0);
    fixes.for_each(|fix| involved.extend(&fix.node().roles));
    let answers_me = |held: &Thought| {
        let mut own = view
            .known()
            .all()
            .filter(|own| (own.actor, own.target, own.happened) == (view.me, held.actor, held.happened));
        own.any(|own| own.event < held.event)
    };
    let is_rebuff = |held: &Thought| {
        let is_slight = held.target == view.me
            && held.source != Source::Told
            && held.is_believed()
            && view.book.impact(held.kind) < 0.0;
        is_slight
            && held.actor != view.me
            && involved.contains(&held.actor)
            && held.happened >= spot.plan.goal().weighed
            && answers_me(held)
    };
    reply.tellable(is_rebuff).into_iter().max_by_key(|held| held.event)
}

/// Why a node that has no failed part could not be done. `None` if that is unknown, or a secret.
pub(super) fn cause(reply: &mut Reply<'_>, spot: Spot<'_>) -> Option<Line> {
    let last = spot.node().setbacks.last()?;
    if let Setback::Unmet(causes) = last
        && let Some(held) = rebuff(reply, spot, causes)
    {
        return Some(reply.story(&[reply.as_told(&held)], Sourcing::IfItMatters));
    }

    reply.grounds_of_setback(spot.plan, last, true).map(|grounds| grounds.main)
}

/// The node that a failure is told by.
fn culprit<'a>(reply: &Reply<'_>, spot: Spot<'a>) -> Spot<'a> {
    let root = Some(spot.root()).filter(|root| !reply.hides(*root)).unwrap_or(spot);
    // The game's words for a failure may lean on the action that failed, so that one is named.
    let is_lack = matches!(root.node().setbacks.last(), Some(Setback::Unmet(_)));
    root.failed_fix().filter(|fix| is_lack && !reply.hides(*fix)).unwrap_or(root)
}

/// What went wrong with the plan that I had for something I promised, or else what still stands in its way.
pub(in crate::answers) fn why_undone(reply: &mut Reply<'_>, act: &Act) -> Option<Line> {
    let obstacle = |reply: &mut Reply<'_>| super::obstacles::obstacle_now(reply, act.action, &act.roles);
    setback_of(reply, act)
        .or_else(|| obstacle(reply).map(|grounds| grounds.main).filter(|line| line.id != "circumstance"))
}

fn setback_of(reply: &mut Reply<'_>, act: &Act) -> Option<Line> {
    let (plan, index) = super::find(reply.view.mind, act.action, &act.roles)?;
    let spot = Some(Spot { plan, position: 0, index }).filter(|spot| !reply.hides(*spot))?;
    let setback = spot.node().setbacks.iter().rfind(|setback| **setback != Setback::Abandoned)?;
    let line = match setback {
        Setback::Part(part) => Some(failure(reply, spot.at(*part), false)),
        _ => reply.grounds_of_setback(plan, setback, true).map(|grounds| grounds.main),
    };
    reply.answer.mentions.clear();
    line
}

/// One sentence for one failure. `is_asked` says that the question has named the node.
pub(super) fn failure(reply: &mut Reply<'_>, spot: Spot<'_>, is_asked: bool) -> Line {
    reply.mention(Some(spot.root()).filter(|root| !reply.hides(*root)).unwrap_or(spot));
    let (phrasing, root) = (reply.phrasing, culprit(reply, spot));
    if let Some(Setback::LetDown(let_down)) = root.node().setbacks.last() {
        return phrasing.let_down(let_down);
    }
    let could_not = root.could_not(&phrasing);
    let reported = root.node().setbacks.iter().rfind(|cause| matches!(cause, Setback::Reported(_)));
    if root.is_abandoned()
        && let Some(grounds) = reported.and_then(|cause| reply.grounds_of_setback(root.plan, cause, true))
    {
        return phrasing
            .line("tried-but")
            .with("action", root.clause_in(&phrasing, Tense::Infinitive))
            .with("cause", grounds.main);
    }
    if root.is_abandoned() {
        return plain(root.clause(&phrasing));
    }
    let was_tried = matches!(root.node().setbacks.last(), Some(Setback::Reported(_)));
    let cause = if matches!(root.node().setbacks.last(), Some(Setback::Part(_))) { None } else { cause(reply, root) };
    match cause {
        Some(cause) if is_asked && (root.index == spot.index || !cause.news.is_empty()) => cause,
        Some(cause)
            if was_tried && reply.names_action && reply.answer.node == Some((root.position, root.index.index())) =>
        {
            phrasing
                .line("tried-in-vain")
                .with("action", root.clause_in(&phrasing, Tense::Infinitive))
                .with("cause", cause)
        }
        Some(cause) if was_tried => {
            phrasing.line("tried-but").with("action", root.clause_in(&phrasing, Tense::Infinitive)).with("cause", cause)
        }
        Some(cause) => because(could_not, cause),
        None if was_tried => phrasing
            .line("tried-but")
            .with("action", root.clause_in(&phrasing, Tense::Infinitive))
            .with("cause", Line::new("setback-unexplained")),
        None => plain(could_not),
    }
}

pub(super) fn say(reply: &mut Reply<'_>, spot: Spot<'_>) {
    let is_asked = reply.names_action
        && reply.answer.node == Some((spot.position, spot.index.index()))
        && reply.answer.lines.is_empty()
        && reply.answer.verdict.is_none();
    let mut ways: Vec<Spot<'_>> = spot
        .children()
        .filter(|way| way.node().link == Link::Way && !way.node().setbacks.is_empty() && !reply.hides(*way))
        .collect();
    ways.sort_by_key(|way| way.node().order);
    match spot.node().setbacks.last() {
        Some(all @ Setback::Part(_)) if ways.len() > 1 => {
            if ways.len() > 2 {
                reply.say(setback(&reply.phrasing, spot.plan, all));
            }
            for way in ways.into_iter().take(WAYS) {
                let line = failure(reply, way, false);
                reply.say(line);
            }
        }
        _ => {
            let (line, last) = (failure(reply, spot, is_asked), culprit(reply, spot));
            let Some(Setback::LetDown(let_down)) = last.node().setbacks.last() else { return reply.say(line) };
            let mut others: Vec<Spot<'_>> =
                last.rivals().filter(|rival| rival.node().link == Link::Fix && !reply.hides(*rival)).collect();
            others.sort_by_key(|rival| rival.node().order);
            for rival in others.into_iter().take(WAYS - 1) {
                if let Some(Setback::LetDown(earlier)) = rival.node().setbacks.last() {
                    reply.say(reply.phrasing.let_down(earlier));
                }
            }
            reply.say(line);
            excuse_for(reply, let_down).into_iter().for_each(|excuse| reply.say(excuse));
        }
    }
}
