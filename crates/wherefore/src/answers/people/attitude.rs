//! What an opinion comes to, in words that follow its strength and its kind.

use super::regard::Regard;
use crate::answers::composing::both;
use crate::answers::composing::feelings::KEEN;
use crate::answers::composing::stories::{DOUBTFUL, impact};
use crate::answers::phrasing::NOTABLE;
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::ids::Sort;
use crate::ground::meaning::Line;
use crate::reads::opinion::care;
use crate::state::reason::Belief;

/// An opinion beyond these is a firm one, and a strong one.
const FIRM: f32 = 0.4;
const STRONG: f32 = 0.75;
/// What happens to someone I care this much about is as good as done to me.
const DEAR: f32 = 0.6;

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
            _ if is_person => "nothing-against",
            _ => "opinion-neutral",
        })
    }

    /// What to say straight after telling of `deed`, which added `amount` to the opinion.
    pub(super) fn attitude(&mut self, reply: &Reply<'_>, deed: Option<&Belief>, amount: f32) -> Line {
        let (view, value) = (&reply.view, self.value);
        let harm = deed.map_or(0.0, |deed| impact(view.book, deed.kind));
        let (actor, target) = deed.map(|deed| view.book.parties(deed.kind, &deed.roles)).unzip();
        let is_personal = target.is_some_and(|target| care(view, target) >= DEAR);
        // Harm to an enemy may please, but it is no kindness.
        let is_own_deed =
            actor == Some(self.subject) && harm * amount > 0.0 && (value * amount > 0.0 || value.abs() < NOTABLE);
        if is_own_deed && is_personal && harm <= -0.8 && value <= -STRONG && !reply.is_gone(self.subject) {
            self.take_sentiment(-1.0);
            return self.line("unforgiving");
        }
        if let Some(sentiment) = self.take_sentiment(amount) {
            return sentiment.line;
        }
        // Anger follows from a blow, so only what does not follow is worth naming beside it.
        let stirs = match deed.map(|deed| deed.kind) {
            Some(Kind::Event(kind)) if is_own_deed => view.book.events[kind].stirs.as_slice(),
            _ => &[],
        };
        let follows = |emotion| {
            stirs
                .iter()
                .any(|stir| stir.emotion == emotion && stirs.iter().all(|other| other.strength <= stir.strength))
        };
        if let Some(feeling) = self
            .take_feeling(|felt| !follows(felt.emotion) && felt.liking * amount > 0.0 && felt.strength >= 0.7 * KEEN)
        {
            return if value <= -STRONG { both(self.verdict(reply), feeling) } else { feeling };
        }
        let is_sure = deed.is_some_and(|deed| deed.certainty >= DOUBTFUL);
        if (!is_own_deed || !is_sure) && value.abs() < NOTABLE {
            return self.line(if amount < 0.0 { "opinion-wary" } else { "nothing-against" });
        }
        if value.abs() >= STRONG || !is_own_deed || !is_sure || reply.is_gone(self.subject) {
            return self.verdict(reply);
        }
        if amount < 0.0
            && let Some(feeling) = self.take_feeling(|felt| felt.liking < 0.0 && felt.strength >= KEEN)
        {
            return feeling;
        }
        match (amount > 0.0, is_personal) {
            (true, true) if harm >= 0.3 => self.line("grateful"),
            (true, _) => self.line("approving"),
            (false, true) => self.line("resentful"),
            (false, false) if harm <= -0.7 => self.line("appalled"),
            (false, false) => self.line("disapproving"),
        }
    }
}
