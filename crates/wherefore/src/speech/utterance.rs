//! Everything said in one turn of speech, built from left to right.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::catalogue::{Catalogue, Language};
use super::english_verbs::Verbs;
use super::scope::{Features, Scope};
use super::sentence::Polish;
use super::setting::{Names, Setting};
use crate::ground::ids::Entity;
use crate::ground::meaning::Delivery;

// Messages may refer to one another in circles, or double at each step. These limits end that.
const MAX_DEPTH: u32 = 64;
const MAX_STEPS: u32 = 100_000;
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug)]
enum Piece {
    /// Where they are in the utterance's `text`.
    Words(Range<usize>),
    SentenceEnd,
    /// A writer's own words are not contracted, nor written out in full.
    LineEnd {
        is_written: bool,
    },
}

/// Someone who has come up already.
#[derive(Debug)]
pub(super) struct Mentioned {
    pub(super) entity: Entity,
    pub(super) name: String,
    /// Two who share a pronoun are told apart by name.
    pub(super) pronoun: String,
    pub(super) plural: bool,
    /// The last sentence that it came up in.
    pub(super) sentence: u32,
    /// How many mentions there had been by its latest, and by its latest as a subject.
    pub(super) turn: u32,
    pub(super) turn_as_subject: u32,
    /// Its latest mention was by name or description.
    pub(super) was_named: bool,
}

pub(super) struct Utterance<'a> {
    pub(super) language: Language<'a>,
    /// Set unless that is English.
    english: Option<Language<'a>>,
    pub(super) verbs: &'a Verbs,
    pub(super) names: &'a dyn Names,
    pub(super) speaker: Option<Entity>,
    pub(super) listener: Option<Entity>,
    pub(super) mentioned: Vec<Mentioned>,
    /// Those looked up so far: whether in English, for what, and the word.
    pub(super) pronouns: Vec<(bool, Features, String)>,
    pub(super) sentence: u32,
    /// The speaker's own group, which is "we" until the sentence ends.
    pub(super) we: Option<Entity>,
    pub(super) delivery: Delivery,

    /// How many mentions there have been.
    pub(super) turn: u32,
    /// What stands for someone unknown in the clause being worded, if not "someone".
    pub(super) unknown: Option<String>,
    /// How strongly the phrase being worded is put.
    pub(super) shade: Option<String>,
    /// The clause being worded fills a role of another, and has no subject of its own: "for striking her".
    pub(super) is_nested: bool,
    pieces: Vec<Piece>,
    /// All words in the order in which they were settled, which is not always that in which they are said.
    text: String,
    depth: u32,
    steps: u32,
}

impl<'a> Utterance<'a> {
    pub(super) fn new(catalogue: &'a Catalogue, verbs: &'a Verbs, setting: &Setting, names: &'a dyn Names) -> Self {
        let language = catalogue.language(setting.language, setting.voice);
        Utterance {
            english: (!language.is_english).then(|| catalogue.language("en", setting.voice)),
            language,
            verbs,
            names,
            speaker: setting.speaker,
            listener: setting.listener,
            mentioned: Vec::new(),
            pronouns: Vec::new(),
            sentence: 0,
            we: None,
            delivery: Delivery::default(),
            turn: 0,
            unknown: None,
            shade: None,
            is_nested: false,
            pieces: Vec::with_capacity(32),
            text: String::with_capacity(256),
            depth: 0,
            steps: 0,
        }
    }

    /// Does nothing once a limit is reached. All recursion passes through here.
    pub(super) fn bounded<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.depth >= MAX_DEPTH || self.steps >= MAX_STEPS || self.text.len() >= MAX_BYTES {
            return T::default();
        }
        self.steps += 1;
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Words what the language lacks. The whole part is English, so that it is at least grammatical.
    pub(super) fn in_english(&mut self, work: impl FnOnce(&mut Self)) {
        let Some(english) = self.english.take() else { return work(self) };
        let language = std::mem::replace(&mut self.language, english);
        work(self);
        self.english = Some(std::mem::replace(&mut self.language, language));
    }

    pub(super) fn say(&mut self, words: &str) {
        let slot = self.reserve();
        self.say_at(slot, words);
    }

    /// Keeps a place for words that depend on what follows.
    pub(super) fn reserve(&mut self) -> usize {
        self.pieces.push(Piece::Words(0..0));
        self.pieces.len() - 1
    }

    pub(super) fn say_at(&mut self, slot: usize, words: &str) {
        if self.text.len() < MAX_BYTES
            && let Some(Piece::Words(place)) = self.pieces.get_mut(slot)
        {
            let start = self.text.len();
            self.text.extend_from_within(place.clone());
            self.text.push_str(words);
            *place = start..self.text.len();
        }
    }

    pub(super) fn end_sentence(&mut self) {
        (self.sentence, self.we) = (self.sentence + 1, None);
        self.pieces.push(Piece::SentenceEnd);
    }

    pub(super) fn end_line(&mut self, is_written: bool) {
        self.end_sentence();
        self.pieces.push(Piece::LineEnd { is_written });
    }

    /// One of the wordings of a message. The same roll and take always give the same one.
    pub(super) fn pick<T: Copy>(&self, id: &str, wordings: &[T]) -> Option<T> {
        let start = self.delivery.roll.map_or(0, |roll| xxh3_64_with_seed(id.as_bytes(), roll) >> 1);
        let position = (start + u64::from(self.delivery.take)).checked_rem(wordings.len() as u64)?;
        wordings.get(position as usize).copied()
    }

    /// Whether the words so far end a sentence, as a game's own text may.
    pub(super) fn has_stopped(&self) -> bool {
        let last = self.pieces.iter().rev().find_map(|piece| match piece {
            Piece::Words(words) => self.text[words.clone()].chars().last(),
            _ => Some('.'),
        });
        matches!(last, Some('.' | '!' | '?'))
    }

    /// Returns what `work` says, instead of saying it.
    pub(super) fn capture(&mut self, work: impl FnOnce(&mut Self)) -> String {
        let start = self.pieces.len();
        work(self);
        let mut captured = String::new();
        for piece in self.pieces.drain(start..) {
            if let Piece::Words(words) = piece {
                captured.push_str(&self.text[words]);
            }
        }
        if captured.trim().len() == captured.len() { captured } else { captured.trim().to_owned() }
    }

    /// The text of a message or attribute, if the language has it.
    pub(super) fn look_up(&mut self, id: &str, attribute: Option<&str>, scope: &mut Scope<'a>) -> Option<String> {
        let pattern = self.language.pattern(id, attribute)?;
        Some(self.capture(|utterance| utterance.pattern(pattern, scope)))
    }

    /// The text of a message that takes no arguments.
    pub(super) fn constant(&mut self, id: &str, attribute: Option<&str>) -> Option<String> {
        self.look_up(id, attribute, &mut Scope::default())
    }

    pub(super) fn polish(&mut self) -> Polish {
        Polish {
            replacements: self.constant("grammar-replacements", None).unwrap_or_default(),
            full_stop: self.constant("grammar-full-stop", None).unwrap_or_else(|| ".".to_owned()),
        }
    }

    /// The words of each line.
    pub(super) fn finish(mut self) -> Vec<String> {
        let polish = self.polish();
        let register = self.constant("grammar-register", None).unwrap_or_default();
        let (mut lines, mut sentences) = (Vec::new(), vec![String::new()]);
        for piece in &self.pieces {
            match piece {
                Piece::Words(words) => {
                    sentences.last_mut().into_iter().for_each(|last| last.push_str(&self.text[words.clone()]))
                }
                Piece::SentenceEnd => sentences.push(String::new()),
                Piece::LineEnd { is_written } => {
                    let register = if *is_written { "" } else { &register };
                    // A bare "yes" has no clause after its comma.
                    let dangling: &[char] = if *is_written { &[] } else { &[',', ' '] };
                    let finished: Vec<String> = sentences
                        .drain(..)
                        .map(|words| polish.sentence(words.trim_end_matches(dangling), register))
                        .collect();
                    lines.push(super::join(&finished));
                    sentences.push(String::new());
                }
            }
        }
        lines
    }
}
