//! Whether a character would do what it is asked: by the action itself, who asks, what is owed, offered and threatened.

use std::ops::ControlFlow;

use super::choice::{gone, score};
use super::conduct::deed_rate;
use super::discretion::{take_for, thinks_has_heard};
use super::facts::{deciding, of_opinion};
use super::judgement::care;
use super::norms::judging_for;
use super::query::{Solver, Story};
use super::view::View;
use crate::content::condition::{Kind, bind};
use crate::content::rulebook::{DealingKinds, Rulebook, Sides};
use crate::content::vet;
use crate::ground::definitions::{Action, RequestDefinition};
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::numbers::EventKindId;
use crate::ground::standing::{DealingStatus, Source};
use crate::state::State;
use crate::state::dealings::{Act, Dealing};
use crate::state::mind::Mind;
use crate::state::reason::{Belief, ChoiceReason, DealingReason, Fact, Sink, Weighted, keep_weightiest};
use crate::state::thought::Thought;
use crate::state::thoughts::known::Known;

/// A request that has been checked.
#[derive(Clone, Debug)]
pub(crate) struct Proposal {
    pub(crate) giver: Entity,
    pub(crate) asker: Entity,
    pub(crate) act: Act,
    pub(crate) offer: Option<Act>,
    /// The version that the asker would tell.
    pub(crate) threat: Option<Thought>,
    /// In milliseconds.
    pub(crate) within: i64,
}

pub(crate) struct Willingness {
    /// Weightiest first. They add up to the score.
    pub(crate) reasons: Vec<Weighted>,
    /// I know that I cannot do it.
    pub(crate) is_unable: bool,
}

impl Willingness {
    pub(crate) fn score(&self) -> f32 {
        self.reasons.iter().fold(0.0, |sum, reason| sum + reason.amount)
    }

    pub(crate) fn agrees(&self) -> bool {
        self.score() > 0.0
    }

    /// I agree, and would not but for the threat.
    pub(crate) fn is_forced(&self) -> bool {
        let is_threat = |reason: &&Weighted| matches!(reason.cause, ChoiceReason::Dealing(DealingReason::Threat(..)));
        self.agrees() && self.reasons.iter().find(is_threat).is_some_and(|threat| threat.amount >= self.score())
    }
}

pub(crate) fn vet_act(book: &Rulebook, state: &State, action: &Action) -> Result<Act> {
    for role in &action.roles {
        state.cast().vet(*role)?;
    }
    Ok(Act { action: book.find_action(&action.name, action.roles.len())?, roles: action.roles.clone() })
}

pub(crate) fn vet_parties(state: &State, one: Entity, other: Entity) -> Result<()> {
    if state.cast().vet_active(one)? == state.cast().vet_active(other)? {
        return Err(Error::invalid(format!("`{}` needs someone else to deal with", state.cast().record(one).id)));
    }
    Ok(())
}

/// What a mind could tell of some news: its lie, or else its belief.
pub(crate) fn leverage(known: Known<'_>, news: News) -> Option<Thought> {
    let versions = || known.versions(news.event).rev().filter(|held| held.is_of(news));
    versions().find(|held| held.is_lie()).or_else(|| versions().find(|held| held.is_believed()))
}

impl Proposal {
    pub(crate) fn of(book: &Rulebook, state: &State, request: &RequestDefinition) -> Result<Proposal> {
        let RequestDefinition { giver, asker, .. } = *request;
        let within = vet::time_allowed(book, request.within, request.label.as_deref())?;
        vet_parties(state, giver, asker)?;
        let threat = |news: News| {
            state.events().vet(news)?;
            leverage(state.known(asker), news).ok_or_else(|| {
                let id = &state.cast().record(asker).id;
                Error::refused(
                    Refusal::NotHeard,
                    format!("`{id}` does not hold that news, so cannot threaten to tell it"),
                )
            })
        };
        Ok(Proposal {
            giver,
            asker,
            act: vet_act(book, state, &request.action)?,
            offer: request.offer.as_ref().map(|offer| vet_act(book, state, offer)).transpose()?,
            threat: request.threat.map(threat).transpose()?,
            within,
        })
    }

    /// The same thing, already asked or promised between the two, as `mind` has it.
    pub(crate) fn pending<'a>(&self, mind: &'a Mind) -> Option<&'a Dealing> {
        mind.pending_dealings().find(|row| (row.giver, row.taker, &row.act) == (self.giver, self.asker, &self.act))
    }
}

pub(crate) fn weigh(solver: &Solver<'_>, view: &View<'_>, kinds: DealingKinds, proposal: &Proposal) -> Willingness {
    let (book, asker) = (view.book, take_for(view, proposal.asker));
    let mut reasons: Vec<Weighted> = Vec::new();
    score(solver.afresh(), view, proposal.act.action, &proposal.act.roles, &mut reasons);
    for cost in reasons.iter_mut().filter(|reason| reason.cause == ChoiceReason::Weight && reason.amount < 0.0) {
        cost.cause = ChoiceReason::Dealing(DealingReason::Cost);
    }
    if let regard @ ChoiceReason::Opinion { value, .. } = of_opinion(view, asker) {
        match reasons.iter_mut().find(|reason| reason.cause == regard) {
            Some(weighed) => weighed.amount += value,
            None => reasons.note(value, || regard),
        }
    }
    let mut add = |amount: f32, reason: DealingReason| reasons.note(amount, || ChoiceReason::Dealing(reason));
    if let Some((owed, favour)) = favours_owed(view, kinds, asker) {
        add(owed, DealingReason::Favour(view.belief(&favour)));
    }
    if let Some(offer) = &proposal.offer {
        let worth = book.actions[offer.action].worth;
        add(worth, DealingReason::Offer(asker, offer.clone()));
        if let Some((lost, broken)) = unreliability(view, kinds, asker) {
            add(-worth * lost, DealingReason::Unreliable(view.belief(&broken)));
        }
    }
    if let Some(told) = &proposal.threat {
        let own = view.known().held(told).map(|own| view.belief(&own));
        let heard = || Box::new(Belief { source: Source::Told, teller: Some(asker), ..*view.belief(told) });
        add(exposure(solver, view, told, asker), DealingReason::Threat(asker, own.unwrap_or_else(heard)));
    }
    let mut willingness = Willingness { reasons, is_unable: false };
    // Each of these outweighs all the rest by 1, so that the score alone says what the answer is.
    let rest = willingness.score();
    if let Some(promise) = proposal.pending(view.mind).filter(|row| row.status == DealingStatus::Open) {
        let given = DealingReason::Word(promise.taker, false, view.belief_in(promise.answer));
        willingness.reasons.note(1.0 - rest.min(0.0), || ChoiceReason::Dealing(given));
    } else if let Some(obstacle) = obstacle(solver, view, &proposal.act) {
        willingness.reasons.note(-1.0 - rest.max(0.0), || obstacle);
        willingness.is_unable = true;
    }
    keep_weightiest(&mut willingness.reasons, usize::MAX);
    willingness
}

/// My promise, as a reason for keeping it.
pub(crate) fn word(view: &View<'_>, promise: &Dealing) -> ChoiceReason {
    let was_asked = promise.answer != Some(promise.event);
    ChoiceReason::Dealing(DealingReason::Word(promise.taker, was_asked, view.belief_in(promise.answer)))
}

/// Why I cannot do it. What it lacks is no obstacle if it has a workaround to try.
fn obstacle(solver: &Solver<'_>, view: &View<'_>, act: &Act) -> Option<ChoiceReason> {
    let (kind, bindings) = (&view.book.actions[act.action], bind(view.me, &act.roles));
    if let Some(who) = gone(view, kind, &act.roles) {
        return Some(ChoiceReason::Fact(
            who.known().map_or(Fact::Circumstance, |who| Fact::Retired { who, holds: true }),
        ));
    }
    let needs = kind.needs.as_ref().filter(|_| kind.fixes.is_empty() && kind.instead.is_empty())?;
    if solver.afresh().holds(&needs.test, &bindings) {
        return None;
    }
    let first = deciding(solver.afresh(), view, &needs.test, false, &bindings).into_iter().next();
    first.or(Some(ChoiceReason::Fact(Fact::Circumstance)))
}

/// The deeds of one kind that I believe, each with how much of it still counts.
fn remembered<'a>(view: &View<'a>, kind: EventKindId) -> impl Iterator<Item = (Thought, f32)> {
    let (book, now) = (view.book, view.now);
    view.known().all().filter(|held| held.is_believed()).filter_map(move |held| {
        let Kind::Event(own) = held.kind else { return None };
        let left = || held.scale * held.certainty * deed_rate(&held, &book.events[own]).left(held.happened, now);
        book.kind_is(held.kind, Kind::Event(kind)).then(|| (held, left()))
    })
}

/// The worth of what `other` has done at my asking, less what I have done or promised at theirs, if that leaves any.
pub(crate) fn favours_owed<'a>(view: &View<'a>, kinds: DealingKinds, other: Entity) -> Option<(f32, Thought)> {
    let worth = |act: &Act| view.book.actions[act.action].worth;
    let (mut owed, mut greatest) = (0.0, (None, 0.0));
    for (held, left) in remembered(view, kinds.kept) {
        let amount = left * view.action_roles(held.event).first().map_or(0.0, |role| worth(&role.act));
        if (held.actor, held.target) == (other, view.me) {
            owed += amount;
            greatest = if amount >= greatest.1 { (Some(held), amount) } else { greatest };
        } else if (held.actor, held.target) == (view.me, other) {
            owed -= amount;
        }
    }
    let is_repaying = |row: &&Dealing| row.status == DealingStatus::Open && row.taker == other && !row.is_forced;
    owed -= view.mind.dealings().iter().filter(is_repaying).map(|row| worth(&row.act)).sum::<f32>();
    // Two favours that were a fair exchange fade a little apart.
    (owed > 0.05 * greatest.1).then_some((owed, greatest.0?))
}

/// The share of `other`'s offers that I expect to come to nothing, and the broken promise that counts for most.
fn unreliability<'a>(view: &View<'a>, kinds: DealingKinds, other: Entity) -> Option<(f32, Thought)> {
    let (mut trust, mut worst) = (1.0, (None, 0.0));
    for (held, left) in remembered(view, kinds.broken).filter(|(held, _)| held.actor == other) {
        let share = (left * (1.0 - held.forgiven)).min(1.0) * view.book.settings.dealings.broken_word;
        trust *= 1.0 - share;
        worst = if share >= worst.1 { (Some(held), share) } else { worst };
    }
    Some((1.0 - trust, worst.0?))
}

/// Over my ties who have not heard it as far as I know: my care for each × the opinion that I expect to lose.
fn exposure(solver: &Solver<'_>, view: &View<'_>, told: &Thought, asker: Entity) -> f32 {
    let is_mine = told.actor == view.me || (told.target == view.me && matches!(told.kind, Kind::Relation(_)));
    let live = view.mind.perceptions().iter().filter(|held| is_mine && held.is_live(view.now));
    let mut ties: Vec<Entity> = live.map(|held| held.target).collect();
    ties.dedup();
    ties.retain(|tie| {
        *tie != asker
            && view.cast().record(*tie).sort == Sort::Character
            && !view.is_gone(*tie)
            && !thinks_has_heard(view, told.event, *tie)
    });
    ties.into_iter().fold(0.0, |sum, tie| sum + care(view, tie).max(0.0) * expected_loss(solver, view, told, tie))
}

/// From 0 to 1, by what anyone can see of `tie`: whom it is bound to, and the norms that go with its groups.
fn expected_loss(solver: &Solver<'_>, view: &View<'_>, told: &Thought, tie: Entity) -> f32 {
    let (book, least) = (view.book, view.book.settings.dealings.exposure);
    let kind = match told.kind {
        Kind::Event(kind) => &book.events[kind],
        Kind::Relation(kind) => {
            let is_spouse = |other| bonds(solver, tie, other).iter().any(|(_, is_exclusive)| *is_exclusive);
            let is_betrayed = is_spouse(told.actor) || is_spouse(told.target);
            return if is_betrayed { 1.0 } else { least * book.relations[kind].news };
        }
    };
    let care = match told.target {
        target if target == tie || kind.target.is_none() => 1.0,
        target if target == view.me => book.settings.opinion.self_harm * least,
        Entity::NOBODY => least,
        target => bonds(solver, tie, target).iter().map(|(care, _)| *care).fold(least, f32::max),
    };
    let (mut own, mut by_norms) = (kind.impact * care, 0.0);
    for norm in judging_for(view, tie, Story::of(told, &view.copy_roles(told))) {
        (own, by_norms) = (own * (1.0 - book.norms[norm].excuses), by_norms + book.norms[norm].weight);
    }
    (-(own + by_norms) * told.scale * deed_rate(told, kind).left(told.happened, view.now)).clamp(0.0, 1.0)
}

/// The relations that I can see between the two: the care that each gives `one`, and whether it is exclusive.
fn bonds(solver: &Solver<'_>, one: Entity, other: Entity) -> Vec<(f32, bool)> {
    let (kinds, mut found) = (&solver.sight.book.relations, Vec::new());
    for (side, (from, to)) in [(one, other), (other, one)].into_iter().enumerate().filter(|_| other != Entity::NOBODY) {
        let counts = |kind| side == 0 || kinds[kind].sides != Sides::Felt;
        let _: ControlFlow<()> = solver.sight.edges(Some(from), Some(to), counts, |edge| {
            found.extend(edge.map(|edge| (kinds[edge.kind].care[side], kinds[edge.kind].exclusive.is_some())));
            ControlFlow::Continue(())
        });
    }
    found
}
