//! The reactions that one character has used, and the quests that have been taken from it.

use super::allocated;
use crate::ground::ids::Entity;
use crate::ground::numbers::{QuestId, ReactionId};
use crate::ground::time::Time;

/// How many closed quests a character remembers, so as not to offer them again.
const KEPT_CLOSED: usize = 256;

pub(super) static EMPTY: Offers = Offers { said: Vec::new(), quests: Vec::new() };

#[derive(Clone, Debug, Default)]
pub(crate) struct Offers {
    said: Vec<Said>,
    quests: Vec<TakenQuest>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Said {
    pub(crate) reaction: ReactionId,
    pub(crate) time: Time,
    pub(crate) count: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct TakenQuest {
    pub(crate) quest: QuestId,
    /// Each variable's name, with who fills it.
    pub(crate) bindings: Vec<(String, Entity)>,
    pub(crate) closed: Option<Time>,
}

impl Offers {
    pub(crate) fn all_said(&self) -> &[Said] {
        &self.said
    }

    pub(crate) fn said(&self, reaction: ReactionId) -> Option<&Said> {
        self.said.iter().find(|said| said.reaction == reaction)
    }

    pub(crate) fn set_said(&mut self, said: Said) {
        match self.said.iter_mut().find(|old| old.reaction == said.reaction) {
            Some(old) => *old = said,
            None => self.said.push(said),
        }
    }

    /// Those accepted or closed, the last to change at the end.
    pub(crate) fn quests(&self) -> &[TakenQuest] {
        &self.quests
    }

    pub(crate) fn set_quest(&mut self, quest: TakenQuest) {
        self.quests.retain(|old| old.quest != quest.quest || old.bindings != quest.bindings);
        self.quests.push(quest);
        let is_closed = |taken: &TakenQuest| taken.closed.is_some();
        if self.quests.iter().filter(|taken| is_closed(taken)).count() > KEPT_CLOSED
            && let Some(oldest) = self.quests.iter().position(is_closed)
        {
            self.quests.remove(oldest);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Offers>() + allocated(&self.said) + allocated(&self.quests)
    }
}
