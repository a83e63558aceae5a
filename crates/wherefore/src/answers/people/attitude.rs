//! What an opinion comes to, in words that follow its strength and its kind.

use super::regard::{GRAVE, Regard, SLIGHT};
use crate::answers::composing::feelings::{Felt, KEEN};
use crate::answers::phrasing::NOTABLE;
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::ids::Sort;
use crate::ground::meaning::Line;
use crate::ground::standing::Source;
use crate::ground::time::DAY;
use crate::reads::judgement::care;
use crate::state::reason::{Basis, Belief, Circumstance};

/// An opinion beyond these is a firm one, and a strong one.
const FIRM: f32 = 0.4;
const STRONG: f32 = 0.75;
/// What happens to someone I care this much about is as good as done to me.
const DEAR: f32 = 0.6;
/// From this impact down, mere disapproval would sound callous.
const SERIOUS: f32 = -0.6;

/// What I make of one deed, which added `amount` to my opinion of its doer.
pub(in crate::answers) fn remark_on(reply: &Reply<'_>, deed: &Belief, amount: f32) -> Option<Line> {
    let (book, impact) = (reply.view.book, reply.view.book.impact(deed.kind));
    let (doer, target) = book.parties(deed.kind, &deed.roles);
    let id = match (amount > 0.0, target == reply.view.me) {
        _ if impact * amount <= 0.0 || amount.abs() < SLIGHT || reply.is_gone(doer) => return None,
        _ if impact <= GRAVE || (impact <= SERIOUS && target != reply.view.me) => "appalled",
        (true, true) if impact >= 0.3 => "grateful",
        (true, _) => "approving",
        (false, _) if impact <= -FIRM && care(&reply.view, target) >= DEAR => "aggrieved",
        (false, _) => "disapproving",
    };
    Some(reply.phrasing.line(id).with("who", doer))
}

impl Regard<'_> {
    fn line(&self, id: &'static str) -> Line {
        self.phrasing.line(id).with("who", self.subject)
    }

    /// The opinion by its strength alone.
    pub(super) fn verdict(&self, reply: &Reply<'_>) -> Line {
        let is_person = matches!(reply.view.cast().record(self.subject).sort, Sort::Character | Sort::Group);
        self.line(match self.value {
            value if value <= -NOTABLE && !is_person => "opinion-dislike",
            NOTABLE.. if !is_person => "opinion-fond",
            value if value <= -STRONG => "opinion-loathing",
            value if value <= -FIRM => "opinion-distrust",
            value if value <= -NOTABLE => "opinion-dislike",
            STRONG.. => "opinion-high",
            FIRM.. => "opinion-good",
            NOTABLE.. => "all-right",
            _ if self.most >= 2.0 * NOTABLE => "opinion-mixed",
            ..-0.02 => "opinion-wary",
            _ if self.hides_grievance => "unfamiliar",
            _ if is_person => "nothing-against",
            _ => "opinion-neutral",
        })
    }

    /// What a circumstance calls for after its deed, if that is not the usual. `Some(None)` is nothing at all.
    fn after_circumstance(&mut self, basis: &Basis, is_harm: bool, amount: f32) -> Option<Option<Line>> {
        let line = match basis.circumstance()? {
            Circumstance::Enemy(group) => {
                self.line(if is_harm { "good-riddance" } else { "helped-enemy" }).with("group", *group)
            }
            Circumstance::Desert(_) if is_harm && amount >= NOTABLE => self.line("thankful"),
            Circumstance::Provocation(_) | Circumstance::Amends(_) | Circumstance::Forgiven(_) => return Some(None),
            _ => return None,
        };
        self.take_feeling(|felt| felt.liking * amount > 0.0 && felt.because.as_ref() == basis.deed());
        Some(Some(line))
    }

    /// What to say straight after telling of a ground, which added `amount` to the opinion. Mostly a deed says it all.
    pub(super) fn attitude(&mut self, reply: &Reply<'_>, basis: &Basis, amount: f32) -> Option<Line> {
        let (view, value, deed) = (&reply.view, self.value, basis.belief());
        let harm = deed.map_or(0.0, |deed| view.book.impact(deed.kind));
        let (actor, target) = deed.map(|deed| view.book.parties(deed.kind, &deed.roles)).unzip();
        let is_personal = target.is_some_and(|target| care(view, target) >= DEAR);
        // Harm to an enemy may please, but the deed alone would not say so.
        let speaks_for_itself = actor == Some(self.subject) && harm * amount > 0.0;
        // A lie is about a deed, and brings no feelings with it.
        let is_lie = deed.is_some_and(|deed| reply.account(deed.news.event).is_some_and(|told| told.is_lie()));
        if is_lie || reply.is_gone(self.subject) {
            return None;
        }
        // A circumstance has already said what I make of it.
        let remark = || remark_on(reply, deed.filter(|_| speaks_for_itself && basis.circumstance().is_none())?, amount);
        if speaks_for_itself && value * amount <= 0.0 {
            return remark();
        }
        if let Some(line) = self.after_circumstance(basis, harm < 0.0, amount) {
            return line;
        }
        if speaks_for_itself && is_personal && harm <= GRAVE && value <= -STRONG {
            self.take_sentiment(-1.0);
            return Some(self.line("unforgiving"));
        }
        if let Some(sentiment) = self
            .take_sentiment(amount)
            .filter(|sentiment| !speaks_for_itself || (!sentiment.has_cause && sentiment.amount.abs() >= 0.25))
        {
            return Some(sentiment.line);
        }
        // Anger follows from a blow, so only what does not follow is worth naming beside it.
        let stirs = match deed.map(|deed| deed.kind) {
            Some(Kind::Event(kind)) if speaks_for_itself => view.book.events[kind].stirs.as_slice(),
            _ => &[],
        };
        let follows = |felt: &Felt| {
            let chief =
                view.book.emotions[felt.emotion].dimensions.iter().max_by(|one, other| one.1.total_cmp(&other.1));
            stirs.iter().any(|stir| stir.emotion == felt.emotion)
                && chief
                    .is_none_or(|(dimension, _)| !(-STRONG..=-FIRM).contains(&view.book.dimensions[*dimension].like))
        };
        if let Some(feeling) =
            self.take_feeling(|felt| !follows(felt) && felt.liking * amount > 0.0 && felt.strength >= 0.8 * KEEN)
        {
            return Some(feeling);
        }
        let is_old =
            deed.and_then(|deed| reply.moment(deed).0).is_some_and(|happened| view.now.0 - happened.0 >= 7 * DAY);
        let is_first_hand = deed.is_some_and(|deed| deed.source != Source::Told);
        match (speaks_for_itself, amount > 0.0) {
            _ if value.abs() < NOTABLE => remark(),
            (false, _) => Some(self.verdict(reply)),
            _ if value.abs() >= STRONG => Some(self.verdict(reply)),
            (true, true) if is_personal && is_first_hand && harm >= 0.3 => Some(self.line("grateful")),
            (true, false) if target == Some(view.me) && is_old && harm <= -0.4 => Some(self.line("resentful")),
            (true, false) if target == Some(view.me) && harm <= -0.4 => Some(self.line("aggrieved")),
            _ if (value.abs() >= FIRM && harm > -0.7) || (is_first_hand && harm.abs() < 0.4 && is_personal) => {
                Some(self.verdict(reply))
            }
            _ => remark(),
        }
    }
}
