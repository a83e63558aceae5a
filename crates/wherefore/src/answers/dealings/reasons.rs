//! The reasons that only dealings give, each as one line.

use crate::answers::phrasing::{Phrasing, because};
use crate::content::phrases::ERRAND;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Clause, Line, Tense, Topic};
use crate::ground::standing::DealingStatus;
use crate::state::dealings::Act;
use crate::state::plan::LetDown;
use crate::state::reason::DealingReason;

impl Phrasing<'_> {
    /// "Lend me the key", with `doer` as its unspoken subject.
    pub(crate) fn deed(&self, doer: Entity, act: &Act) -> Clause {
        Clause { subject: Some(doer), ..self.action(act.action, &act.roles, Tense::Infinitive) }
    }

    /// "Get him to lend me the key".
    pub(in crate::answers) fn errand(&self, doer: Entity, act: &Act, tense: Tense) -> Clause {
        Clause {
            topic: Topic::Action,
            name: ERRAND.to_owned(),
            subject: Some(self.view.me),
            roles: vec![("who".to_owned(), doer.known())],
            tense,
            negated: false,
            news: vec![("deed".to_owned(), self.deed(doer, act).into())],
        }
    }

    pub(in crate::answers) fn let_down(&self, let_down: &LetDown) -> Line {
        let id = match let_down.status {
            DealingStatus::Refused => "would-not",
            DealingStatus::Broken => "never-did",
            _ => "no-answer",
        };
        let line = self.line(id).with("who", let_down.doer).with("action", self.deed(let_down.doer, &let_down.act));
        let_down.news.into_iter().fold(line, Line::telling)
    }

    pub(in crate::answers) fn dealing(&self, reason: &DealingReason) -> Line {
        let doer =
            || reason.belief().map_or(Entity::NOBODY, |belief| self.view.book.parties(belief.kind, &belief.roles).0);
        match reason {
            DealingReason::Cost => self.line(if self.first_person { "too-much-trouble" } else { "too-much-to-ask" }),
            DealingReason::Favour(kept) => because(self.line("favour-owed").with("who", doer()), self.belief(kept)),
            DealingReason::Offer(who, act) => {
                self.line("offered").with("who", *who).with("action", self.deed(*who, act))
            }
            DealingReason::Unreliable(broken) => {
                self.line("unreliable").with("who", doer()).with("reason", self.belief(broken))
            }
            DealingReason::Threat(who, told) => {
                self.line("would-tell").with("who", *who).with("event", self.event(told)).telling(told.news)
            }
            DealingReason::Word(to, was_asked, promise) => {
                let line = self.line(if *was_asked { "was-asked" } else { "gave-word" }).with("who", *to);
                promise.iter().fold(line, |line, promise| line.telling(promise.news))
            }
        }
    }
}
