//! State into bytes and back. A save names the content that it uses, so it opens under patched content.
//!
//! The body is postcard: the content's stamp, the legend of names, then the state with the legend's numbers in it.

pub(crate) mod envelope;
mod legend;
mod plans;
mod reading;
mod translate;

pub use envelope::SAVE_FORMAT;
pub(crate) use reading::read;

use xxhash_rust::xxh3::Xxh3;

use crate::content::rulebook::Rulebook;
use crate::ground::error::Result;
use crate::state::State;
use crate::state::mind::Mind;
use crate::state::plan::Choice;
use envelope::put;
use legend::{Legend, Outgoing, Unchanged};
use translate::Translator;

pub(crate) fn write(book: &Rulebook, state: &State) -> Vec<u8> {
    let mut body = Vec::new();
    let legend = encode(book, state, &mut body, |_| {});
    envelope::seal(envelope::SAVE, |bytes| {
        put(bytes, &(book.stamp, legend));
        bytes.reserve_exact(body.len());
        bytes.extend_from_slice(&body);
    })
}

/// Names are numbered in order of first use, so content that the state does not use leaves no trace.
pub(crate) fn hash(book: &Rulebook, state: &State) -> u64 {
    let (mut hasher, mut bytes) = (Xxh3::new(), Vec::new());
    let legend = encode(book, state, &mut bytes, |bytes| {
        hasher.update(bytes);
        bytes.clear();
    });
    put(&mut bytes, &legend);
    hasher.update(&bytes);
    hasher.digest()
}

/// Refuses a choice from a recording that names what the world does not have.
pub(crate) fn vet_choice(book: &Rulebook, state: &State, choice: &Choice) -> Result<()> {
    let mut translator = Translator::new(Unchanged(book), state.cast.len());
    let fits = translator.choice(&mut choice.clone()).is_some()
        && book.actions[choice.action].roles.len() == choice.roles.len();
    translator.require(fits);
    translator.finish().map(drop)
}

/// Appends the state to `bytes`, calling `flush` after each mind so that a hash need not hold it all.
fn encode(book: &Rulebook, state: &State, bytes: &mut Vec<u8>, mut flush: impl FnMut(&mut Vec<u8>)) -> Legend {
    let mut translator = Translator::new(Outgoing::new(book, &state.texts), state.cast.len());
    let counts =
        [state.cast.len(), state.events.by_number.len(), state.relations.descriptions.len()].map(|count| count as u64);
    put(bytes, &(&state.clock, counts, state.events.last_number));
    for entity in state.cast.entities() {
        let mut record = state.cast.record(entity).clone();
        translator.record(&mut record);
        put(bytes, &record);
    }
    for (number, event) in &state.events.by_number {
        let mut event = event.clone();
        translator.event(&mut event);
        put(bytes, &(number, event));
    }
    for (key, description) in &state.relations.descriptions {
        let (mut key, mut description) = (*key, description.clone());
        translator.description(&mut key, &mut description);
        put(bytes, &(key, description));
    }
    let mut shared = state.shared.clone();
    translator.shared(&mut shared);
    put(bytes, &shared);
    let mut copy = Mind::default();
    for mind in &state.minds {
        copy.copy_from(mind);
        translator.mind(&mut copy);
        put(bytes, &copy);
        flush(bytes);
    }
    translator.names.legend
}
