//! The secrets that one character may tell after all, and the masks that it has seen through.

use super::{Mind, allocated};
use crate::ground::ids::Entity;
use crate::ground::numbers::EventId;

pub(super) static EMPTY: Secrets = Secrets { confidences: Vec::new(), unmasked: Vec::new() };

#[derive(Clone, Debug, Default)]
pub(crate) struct Secrets {
    confidences: Vec<(EventId, String)>,
    unmasked: Vec<(Entity, Entity)>,
}

impl Secrets {
    /// Secret events, each with the condition on which it is told after all.
    pub(crate) fn confidences(&self) -> &[(EventId, String)] {
        &self.confidences
    }

    /// Each mask with a wearer that it has been shown, the latest last.
    #[inline]
    pub(crate) fn unmasked(&self) -> &[(Entity, Entity)] {
        &self.unmasked
    }

    pub(super) fn forget(&mut self, event: EventId) {
        self.confidences.retain(|(secret, _)| *secret != event);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Secrets>() + allocated(&self.confidences) + allocated(&self.unmasked)
    }
}

impl Mind {
    /// Sets the condition on which a secret that it holds is told. With `None`, it never is.
    pub(crate) fn set_confidence(&mut self, event: EventId, unless: Option<&str>) {
        if let Some(secrets) = &mut self.secrets {
            secrets.forget(event);
        }
        if let Some(unless) = unless
            && self.has_heard_of(event)
        {
            self.secrets.get_or_insert_default().confidences.push((event, unless.to_owned()));
        }
    }

    pub(crate) fn note_unmasking(&mut self, mask: Entity, wearer: Entity) {
        let unmasked = &mut self.secrets.get_or_insert_default().unmasked;
        unmasked.retain(|known| *known != (mask, wearer));
        unmasked.push((mask, wearer));
    }
}
