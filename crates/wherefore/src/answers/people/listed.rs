//! What the speaker thinks of someone, with a sentence for each reason.

use crate::answers::composing::feelings::FELT;
use crate::answers::composing::still;
use crate::answers::news::say_account;
use crate::answers::phrasing::{NOTABLE, plain};
use crate::answers::reply::{Reply, WORTH_SAYING};
use crate::content::condition::Kind;
use crate::content::rulebook::Sides;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::reads::feelings::{liking, tempered_strength};
use crate::reads::recall::{ALL_TIME, recall};
use crate::state::cast::Marks;
use crate::state::feeling::About;
use crate::state::reason::{Basis, ChoiceReason, OpinionReason, Weighted, keep_weightiest};
use crate::state::thought::Thought;

/// An event of this intensity is worth telling of anyone in it.
const MOMENTOUS: f32 = 0.5;

/// The good is said on one side of "still", and the bad on the other.
#[derive(Default)]
struct Contrast {
    /// The sign of what comes first, or 0 while that is open.
    leaning: f32,
    contrary: Vec<Line>,
}

impl Contrast {
    fn add(&mut self, reply: &mut Reply<'_>, sign: f32, line: Line) {
        if sign * self.leaning < 0.0 {
            return self.contrary.push(line);
        }
        if self.leaning == 0.0 {
            self.leaning = sign;
        }
        reply.say(line);
    }

    fn close(self, reply: &mut Reply<'_>) {
        let before = reply.answer.lines.len();
        for line in self.contrary {
            reply.say(if reply.answer.lines.len() == before { still(line) } else { line });
        }
    }
}

pub(super) fn list(reply: &mut Reply<'_>, subject: Entity) {
    let (view, mut contrast) = (reply.view, Contrast::default());
    let mut entries = reply.entries_of(subject);
    keep_weightiest(&mut entries, usize::MAX);
    say_opinion(reply, subject, &entries, &mut contrast);
    if reply.answer.lines.is_empty() {
        say_relations(reply, subject);
    }
    say_feelings(reply, subject, &mut contrast);
    // What was merely done to them is no part of an opinion, so it comes up only if it is grave or there is no other.
    let has_spoken = !reply.answer.lines.is_empty();
    let is_momentous =
        |held: &Thought| !matches!(held.kind, Kind::Event(kind) if view.book.events[kind].intensity < MOMENTOUS);
    let involves = |held: &Thought| {
        let is_new = !reply.answer.revealed.iter().any(|said| said.event == held.event);
        is_new
            && view.copy_roles(held).contains(&subject)
            && (held.actor == subject || !has_spoken || is_momentous(held))
    };
    let most = if reply.answer.lines.len() + contrast.contrary.len() > 2 { 1 } else { 2 };
    let agrees = |held: &Thought| {
        held.actor == subject && view.book.impact(held.kind) * contrast.leaning > 0.0 && !contrast.contrary.is_empty()
    };
    let (before, after): (Vec<Thought>, Vec<_>) = reply.tellable(involves).into_iter().take(most).partition(agrees);
    before.iter().for_each(|held| say_account(reply, held));
    contrast.close(reply);
    after.iter().for_each(|held| say_account(reply, held));
    if reply.answer.lines.is_empty() {
        let is_known = (reply.answer.withheld && !reply.feigns())
            || view.mind.perceptions_of(subject).iter().any(|perception| perception.is_valid());
        reply.say(reply.phrasing.line(if is_known { "opinion-neutral" } else { "stranger" }).with("who", subject));
    }
}

/// Relations that count for nothing in an opinion are still something to say.
fn say_relations(reply: &mut Reply<'_>, subject: Entity) {
    let view = reply.view;
    for perception in view.mind.perceptions_of(subject).iter().filter(|perception| !perception.is_casual()) {
        let (reverse, secret) = (perception.is_reverse(), perception.is_secret());
        let regard = OpinionReason::from(Basis::Perception {
            kind: perception.kind,
            target: subject,
            reverse,
            secret,
            because: None,
        });
        let has_ended = !perception.is_valid() && view.book.relations[perception.kind].sides != Sides::Felt;
        if perception.cause.is_some() || !reply.may_say(&regard) {
            continue;
        }
        if perception.is_live(view.now) {
            reply.say(reply.phrasing.in_past(reply.is_gone(subject)).basis(&regard.basis, 0.0));
        } else if has_ended {
            let (from, to) = if reverse { (subject, view.me) } else { (view.me, subject) };
            reply.say(plain(reply.phrasing.in_past(true).relation(perception.kind, from, to)));
        }
    }
}

fn say_opinion(reply: &mut Reply<'_>, subject: Entity, entries: &[Weighted<OpinionReason>], contrast: &mut Contrast) {
    // What is said adds up from what may be said, or the verdict alone would give a secret away.
    let open: Vec<Weighted<OpinionReason>> =
        entries.iter().filter(|entry| reply.may_say(&entry.cause)).cloned().collect();
    reply.answer.withheld |=
        entries.iter().any(|entry| entry.cause.basis != Basis::Limit && !reply.may_say(&entry.cause));
    let (phrasing, value) = (
        reply.phrasing.in_past(reply.is_gone(subject)),
        open.iter().map(|entry| entry.amount).sum::<f32>().clamp(-1.0, 1.0),
    );
    let Some(weightiest) = open.first().filter(|entry| entry.amount.abs() >= 0.01) else { return };
    let leaning = if value.abs() >= NOTABLE {
        value
    } else {
        open.iter().find(|entry| entry.cause.basis.belief().is_some()).unwrap_or(weightiest).amount
    };
    let is_bond =
        |entry: &&Weighted<OpinionReason>| entry.cause.through.is_none() && phrasing.is_bond(&entry.cause.basis);
    if let Some(bond) = open.iter().find(is_bond) {
        reply.say(phrasing.line("bond").with("who", subject));
        bond.cause.basis.belief().iter().for_each(|belief| reply.reveal(belief));
    }
    let mut chosen = reply.sayable(&open, leaning, 3);
    if !chosen.first().is_some_and(|entry| reply.speaks_for_itself(entry)) {
        reply.say(phrasing.verdict(subject, value, &open, leaning));
    }
    let agreeing = chosen.len();
    let weighs =
        |entry: &&Weighted<OpinionReason>| entry.cause.basis.belief().is_some() || entry.amount.abs() >= 2.0 * NOTABLE;
    chosen.extend(reply.sayable(&open, -leaning, 1).into_iter().filter(weighs));
    let contrary = chosen.split_off(agreeing);
    contrast.leaning = leaning;
    for (entries, sign) in [(chosen, leaning), (contrary, -leaning)] {
        let entries: Vec<_> = entries.into_iter().filter(|entry| !is_bond(entry)).collect();
        for line in reply.regards(&phrasing, subject, &entries) {
            contrast.add(reply, sign, line);
        }
    }
}

fn say_feelings(reply: &mut Reply<'_>, subject: Entity, contrast: &mut Contrast) {
    let view = reply.view;
    let mut felt: Vec<Weighted> = Vec::new();
    if view.marks().intersects(Marks::RECALLS_MAX) {
        let peaks = view.book.dimensions.ids().zip(recall(&view, About::entity(subject), ALL_TIME).max);
        felt.extend(peaks.map(|(dimension, amount)| Weighted {
            amount,
            cause: ChoiceReason::Recalled { dimension, subject, peak: true },
        }));
    } else {
        view.feelings(About::entity(subject), |feeling, shared_in| {
            let because = view.belief_in(feeling.cause);
            if because.as_ref().is_none_or(|belief| reply.may_tell(belief.news.event)) {
                let because = because.filter(|belief| !reply.answer.revealed.contains(&belief.news));
                felt.push(Weighted {
                    amount: tempered_strength(&view, feeling),
                    cause: ChoiceReason::Feeling { emotion: feeling.emotion, subject, because, shared_in },
                });
            }
        });
    }
    keep_weightiest(&mut felt, if view.marks().intersects(Marks::RECALLS_MAX) { 1 } else { 2 });
    let least = felt.first().map_or(0.0, |entry| entry.amount * WORTH_SAYING).max(FELT);

    for entry in felt.iter().filter(|entry| entry.amount >= least) {
        entry.cause.beliefs().iter().for_each(|belief| reply.reveal(belief));
        let sign =
            if let ChoiceReason::Feeling { emotion, .. } = entry.cause { liking(view.book, emotion) } else { 0.0 };
        // Sorrow is neither for nor against anyone.
        contrast.add(reply, if sign.abs() < 0.3 { 0.0 } else { sign }, reply.phrasing.cause(entry));
    }
}
