//! The causes of tallies, each stored once however many tallies name it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::State;
use super::tally::Tallied;

/// Below this many, unused texts are not worth looking for.
const FEW: usize = 4096;

/// It means nothing outside one run, and holds only until the next [`State::collect_texts`] unless a tally names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TextId(pub(super) u32);

#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    texts: Vec<Arc<str>>,
    ids: FxHashMap<Arc<str>, TextId>,
    free: Vec<TextId>,
    kept_last_time: usize,
}

impl Texts {
    pub(crate) fn get(&self, id: TextId) -> &Arc<str> {
        &self.texts[id.0 as usize]
    }

    pub(super) fn holds(&self, id: TextId) -> bool {
        self.texts.get(id.0 as usize).is_some_and(|text| self.ids.get(text) == Some(&id))
    }
}

impl State {
    pub(crate) fn intern(&mut self, text: &str) -> TextId {
        let Texts { texts, ids, free, .. } = &mut self.texts;
        if let Some(id) = ids.get(text) {
            return *id;
        }
        let text: Arc<str> = text.into();
        let id = free.pop().unwrap_or(TextId(texts.len() as u32));
        match texts.get_mut(id.0 as usize) {
            Some(slot) => *slot = text.clone(),
            None => texts.push(text.clone()),
        }
        ids.insert(text, id);
        id
    }

    /// Frees the texts that no tally names, each time that their number has doubled.
    pub(crate) fn collect_texts(&mut self) {
        let Texts { texts, ids, free, kept_last_time } = &mut self.texts;
        if ids.len() < FEW.max(2 * *kept_last_time) {
            return;
        }
        let mut used = vec![false; texts.len()];
        for tally in self.minds.iter().flat_map(|mind| mind.tallies().iter()) {
            if let Tallied::Nudges(text) = tally.cause.unpacked() {
                used[text.0 as usize] = true;
            }
        }
        ids.retain(|_, id| used[id.0 as usize]);
        *free = (0..).map(TextId).zip(used).filter(|(_, is_used)| !is_used).map(|(id, _)| id).collect();
        *kept_last_time = ids.len();
    }
}
