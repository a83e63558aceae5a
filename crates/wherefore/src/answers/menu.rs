//! The questions that are worth asking now, each as the asker would put it.

use super::plans::Spot;
use super::question::Question;
use super::reply::Reply;
use crate::News;
use crate::content::condition::Kind;
use crate::ground::asking::Asking;
use crate::ground::definitions::Action;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Clause, Line, Tense};
use crate::ground::standing::{Stage, Status};
use crate::reads::opinion::opinion;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::plan::NodeId;
use crate::state::reason::{OpinionReason, Weighted};
use crate::state::thought::Thought;

const NODES: usize = 12;
const SUBJECTS: usize = 8;
const NEWS: usize = 5;
const UNOFFERED: usize = 100;

/// `asker` is the asker's own view, and `listener` whom the speaker takes it for.
pub(crate) fn questions(
    solver: &Solver<'_>,
    view: View<'_>,
    listener: Option<Entity>,
    asker: Option<View<'_>>,
) -> Vec<(Question, Line)> {
    let reply = Reply::new(solver, view, listener);
    let mut menu = vec![(Question::new(Asking::What), Line::new("question-what"))];
    if reply.is_guarded() {
        let about_me = listener
            .zip(asker)
            .map(|(listener, asker)| (Question::about(listener), Line::new("question-about").with("who", asker.me)));
        menu.extend(about_me.into_iter().chain([(Question::new(Asking::News), Line::new("question-news"))]));
        return menu;
    }
    if let Some(asker) = asker.filter(|_| !view.book.settings.speech.spoilers) {
        known_to_asker(&reply, &Reply::new(solver, asker, Some(view.me)), &mut menu);
        return menu;
    }
    if let Some(plan) = view.mind.plans().last() {
        of_plan(&reply, Spot { plan, position: 0, index: NodeId::GOAL }, &mut menu);
    }
    if let Some(decision) = view.mind.choice() {
        let action = Action::new(view.book.actions.name(decision.action), &decision.roles);
        let line = Line::new("question-why")
            .with("action", reply.phrasing.action(decision.action, &decision.roles, Tense::Past));
        menu.push((Question::of_action(Asking::Why, action), line));
    }
    let open = reply.tellable(|_| true);
    menu.extend(subjects(&reply, &open).into_iter().map(|subject| {
        let subject_to_asker = asker.filter(|_| Some(subject) == listener).map_or(subject, |asker| asker.me);
        (Question::about(subject), Line::new("question-about").with("who", subject_to_asker))
    }));
    menu.push((Question::new(Asking::News), Line::new("question-news")));
    // An asker can only ask about what it has heard of, and puts it as it has heard it.
    let heard = match &asker {
        Some(asker) => Reply::new(solver, *asker, Some(view.me)).tellable(|held| held.is_believed()),
        None => open,
    };
    for held in heard.into_iter().take(NEWS) {
        let event = reply.phrasing.event(&asker.unwrap_or(view).belief(&held));
        menu.push((Question::about(held.news()), Line::new("question-about-news").with("event", event)));
    }
    menu
}

/// Only what the asker could know to ask. So nothing in it depends on what the speaker knows or hides.
fn known_to_asker(reply: &Reply<'_>, asker: &Reply<'_>, menu: &mut Vec<(Question, Line)>) {
    let (speaker, view) = (reply.view.me, asker.view);
    let heard = asker.tellable(|held| held.is_believed());
    if reply.view.mind.running().is_some_and(|plan| !reply.hides(Spot { plan, position: 0, index: plan.current })) {
        menu.push((Question::new(Asking::Why), Line::new("question-why-doing")));
    }
    menu.push((Question::about(speaker), Line::new("question-self").with("who", speaker)));
    menu.push((Question::new(Asking::Feeling), Line::new("question-feeling").with("who", speaker)));
    let mut known = subjects(asker, &heard);
    known.retain(|subject| *subject != speaker);
    menu.extend(
        reply.listener.map(|listener| (Question::about(listener), Line::new("question-about").with("who", view.me))),
    );
    menu.extend(
        known.iter().map(|subject| (Question::about(*subject), Line::new("question-about").with("who", *subject))),
    );
    menu.push((Question::new(Asking::News), Line::new("question-news")));
    for (rank, held) in heard.into_iter().take(NEWS).enumerate() {
        let (news, event) = (News::whole(held.event), asker.phrasing.event(&view.belief(&held)));
        let mut offer =
            |asking, id| menu.push((Question::of_subject(asking, news), Line::new(id).with("event", event.clone())));
        let is_deed = matches!(held.kind, Kind::Event(_)) && view.book.has_actor(held.kind);
        if is_deed && held.actor == Entity::NOBODY {
            offer(Asking::Who, "question-who");
        } else if !view.saw_together(held.event, speaker) && view.tellers(&held).next() != Some(speaker) {
            offer(Asking::About, "question-about-news");
        }
        if is_deed && held.actor == speaker {
            offer(Asking::WhyDid, "question-why-did");
        }
        // Of the weightiest thing that the speaker has told me, I may want the particulars.
        if rank == 0 && is_deed && held.actor != Entity::NOBODY && view.tellers(&held).next() == Some(speaker) {
            if !view.copy_roles(&held).contains(&speaker) {
                offer(Asking::Source, "question-source");
            }
            offer(Asking::When, "question-when");
            offer(Asking::Where, "question-where");
        }
    }
}

/// What else could be typed, for a language whose questions are known only by the engine's own wording of them.
///
/// `last` is the question before, and the one that its answer leads to.
pub(crate) fn unoffered(reply: &Reply<'_>, last: Option<(&Question, Option<&Question>)>) -> Vec<(Question, Line)> {
    let (view, me) = (&reply.view, reply.view.me);
    let mut all = vec![
        (Question::about(me), Line::new("question-self").with("who", me)),
        (Question::new(Asking::Feeling), Line::new("question-feeling").with("who", me)),
    ];
    let why = last.and_then(|(_, next)| next.cloned()).unwrap_or(Question::new(Asking::Why));
    all.push((why, Line::new("question-why-so")));
    all.extend(last.map(|(last, _)| (last.clone().more(last.part.saturating_add(1)), Line::new("question-more"))));
    for subject in view.cast().entities().filter(|entity| *entity != me).take(UNOFFERED) {
        all.push((Question::about(subject), Line::new("question-about").with("who", subject)));
        all.push((
            Question::of_subject(Asking::Whereabouts, subject),
            Line::new("question-whereabouts").with("who", subject),
        ));
    }
    for held in reply.tellable(|_| true).into_iter().take(UNOFFERED / 4) {
        let (news, event) = (News::whole(held.event), reply.phrasing.event(&view.belief(&held)));
        let details = [
            (Asking::When, "question-when"),
            (Asking::Where, "question-where"),
            (Asking::Source, "question-source"),
            (Asking::WhyDid, "question-why-did"),
            (Asking::About, "question-about-news"),
        ];
        all.extend(
            details
                .map(|(asking, id)| (Question::of_subject(asking, news), Line::new(id).with("event", event.clone()))),
        );
        all.push((
            Question::of_subject(Asking::Whether, news),
            Line::new("question-whether").with("action", event.clone()),
        ));
        let mut nameless = event;
        nameless
            .roles
            .iter_mut()
            .filter(|(_, filler)| *filler == Some(held.actor))
            .for_each(|(_, filler)| *filler = None);
        all.push((Question::of_subject(Asking::Who, news), Line::new("question-who").with("event", nameless)));
    }
    for (position, plan) in view.mind.plans().iter().rev().enumerate().take(1) {
        of_plan(reply, Spot { plan, position, index: NodeId::GOAL }, &mut all);
    }
    all
}

fn of_plan(reply: &Reply<'_>, goal: Spot<'_>, menu: &mut Vec<(Question, Line)>) {
    let mut spots: Vec<Spot<'_>> =
        goal.plan.ids().map(|index| goal.at(index)).filter(|spot| !reply.hides(*spot)).collect();
    // What is under way comes first, the deepest at its head, and then the most recent.
    spots.sort_by_key(|spot| {
        std::cmp::Reverse((spot.node().status == Status::InProgress, spot.node().order.max(spot.parent().node().order)))
    });
    for spot in spots.into_iter().take(NODES) {
        let has_children = spot.children().next().is_some();
        let asked: &[(Asking, &'static str, Tense, bool)] = match spot.tense() {
            Tense::Progressive if has_children => &[
                (Asking::Why, "question-why", Tense::Progressive, false),
                (Asking::How, "question-how", Tense::Future, false),
            ],
            Tense::Progressive => &[(Asking::Why, "question-why", Tense::Progressive, false)],
            Tense::Past if spot.stand_in().is_some() => &[(Asking::WhyNot, "question-why", Tense::WasAble, true)],
            Tense::Past if has_children => {
                &[(Asking::Why, "question-why", Tense::Past, false), (Asking::How, "question-how", Tense::Past, false)]
            }
            Tense::Past => &[(Asking::Why, "question-why", Tense::Past, false)],
            Tense::Future => &[(Asking::Will, "question-whether", Tense::Future, false)],
            Tense::Could => &[
                (Asking::Could, "question-whether", Tense::Could, false),
                (Asking::WhyNot, "question-why", Tense::Present, true),
            ],
            Tense::CouldHave => &[
                (Asking::CouldHave, "question-whether", Tense::CouldHave, false),
                (Asking::WhyNot, "question-why", Tense::Past, true),
            ],
            Tense::WasAble => &[(Asking::WhyNot, "question-why", Tense::WasAble, true)],
            Tense::Stopped => &[(Asking::WhyNot, "question-why", Tense::Stopped, false)],
            _ => &[(Asking::WhyNot, "question-why", Tense::Past, true)],
        };
        let did = (spot.index == NodeId::GOAL && goal.plan.stage == Stage::Over).then_some((
            Asking::Did,
            "question-whether",
            Tense::Past,
            false,
        ));
        for (asking, id, tense, negated) in did.into_iter().chain(asked.iter().copied()) {
            let line = Line::new(id).with("action", Clause { negated, ..spot.clause_in(&reply.phrasing, tense) });
            if menu.iter().all(|(_, other)| *other != line) {
                menu.push((spot.question(&reply.view, asking), line));
            }
        }
    }
}

/// Those of whom the speaker has most that it may say.
fn subjects(reply: &Reply<'_>, news: &[Thought]) -> Vec<Entity> {
    let view = &reply.view;
    let felt = view
        .all_feelings()
        .filter(|(feeling, _)| !feeling.has_ended() && feeling.cause.is_none())
        .filter_map(|(feeling, _)| feeling.about.as_entity());
    let mut noted: Vec<Entity> = news
        .iter()
        .flat_map(|held| view.roles(held))
        .filter_map(|role| role.known())
        .chain(felt)
        .chain(reply.listener)
        .collect();
    noted.sort_unstable();
    let mut known: Vec<Entity> = view
        .mind
        .perceptions()
        .iter()
        .map(|perception| perception.target)
        .chain(view.mind.tallies().iter().map(|tally| tally.target))
        .chain(noted.iter().copied())
        .filter(|other| *other != view.me)
        .collect();
    known.sort_unstable();
    known.dedup();
    let weight = |subject: Entity| {
        let mut entries: Vec<Weighted<OpinionReason>> = Vec::new();
        opinion(view, subject, &mut entries);
        let open: f32 =
            entries.iter().filter(|entry| reply.may_say(&entry.cause)).map(|entry| entry.amount.abs()).sum();
        (open + if noted.binary_search(&subject).is_ok() { 0.5 } else { 0.0 }, subject)
    };
    let mut ranked: Vec<(f32, Entity)> = known.into_iter().map(weight).filter(|(weight, _)| *weight > 0.0).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked.into_iter().take(SUBJECTS).map(|(_, subject)| subject).collect()
}
