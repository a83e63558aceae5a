//! Takes off a sentence whatever only leads up to the question, or trails after it.

use super::words::{QUESTION_WORDS, Word};

/// Each may open any question. `|` parts alternatives for one word.
const OPENINGS: &str = "so|but|well|ok|okay|hey|hi|hello|now|then|please|listen|look|um|oh|right|alright|honestly|sorry|also|anyway|seriously, \
    excuse|pardon me, by the way, just curious|wondering, quick question, one more thing|question, out of curiosity|interest, \
    good morning|afternoon|evening|day, be honest, come on, tell me honestly|truthfully|straight, tell me the truth, answer me";
/// Each wraps a question that opens with a question word, or with "if".
const WRAPPINGS: &str = "can|could|would|will you please tell me, can|could|would|will you tell me, can|could|would you explain|say, \
    would you mind telling me, mind telling me, care to explain, tell me, explain, do|would you happen to know, \
    do|did|would you know|remember|recall|see|hear|notice, have you heard|seen, you know, do you have any idea|clue, \
    have you any idea|clue, got any idea|clue, any idea|clue|ideas, i want|need to know, i would|did like to know, \
    i am|was wondering|curious, i wonder, can|may|could i ask you, can|may|could i ask, let me ask you, let me ask";
/// Each turns a statement into a question of whether it is so.
const PUTTINGS: &str = "is|was it true that, is it true, is it the case that, did|do you know|hear|notice|realise|realize that, have you heard that, \
    are you aware|saying that, do you think|believe|reckon|admit|deny that, i hear|heard|know that, i hear|heard, they|people say that, they|people say, \
    do you still|really think|believe|reckon that, do you still|really think|believe|reckon, \
    rumour|rumor has it, word is, do you think|believe|reckon|suppose, would you say, are you saying, \
    did you see|hear|witness|notice|watch|catch|know, have you seen|heard, was|is it";
const ENDINGS: &str = "or not, right, is that true|right|so, do you know, do you think, at all, by any chance, for me, if i may ask, \
    did|do|are|were|have|was|is not you|he|she|they|it, last night|week|month|year, this morning|evening|afternoon|week, the other day|night, that day|night|evening|morning, on the day|night, at the time, \
    these days, right now, at the moment, at present, in the end, in the first place, around|round here, so much|badly, instead, after all";
/// Each may come after a question word: "who do you think did it?"
const ASIDES: &str = "do you think|suppose|reckon|believe|suspect, would you say, on earth, the hell|heck|devil, in the world, is|was it that|who, else";

const FINDING: &str = "find anything|something in|inside";

/// How many words the first of `phrases` that opens `words` takes.
fn opening(words: &[Word], phrases: &str, is_followed_well: impl Fn(&[Word]) -> bool) -> Option<usize> {
    phrases.split(", ").find_map(|phrase| {
        let count = phrase.split_ascii_whitespace().count();
        let fits = phrase
            .split_ascii_whitespace()
            .zip(words)
            .all(|(wanted, word)| wanted.split('|').any(|one| one == word.text));
        (fits && words.len() >= count && is_followed_well(&words[count..])).then_some(count)
    })
}

pub(super) fn vocabulary() -> impl Iterator<Item = &'static str> {
    [OPENINGS, WRAPPINGS, PUTTINGS, ENDINGS, ASIDES]
        .into_iter()
        .flat_map(|list| list.split([' ', ',', '|']))
        .filter(|word| !word.is_empty())
}

pub(super) fn trim(mut words: Vec<Word>) -> Vec<Word> {
    let opens_question =
        |rest: &[Word]| rest.first().is_some_and(|next| next.is(QUESTION_WORDS) || next.is("if whether"));
    let is_question = |rest: &[Word]| {
        opens_question(rest)
            || rest.first().is_some_and(|next| next.is("did do is are was were have has will can could"))
    };
    while let Some(count) = opening(&words, OPENINGS, |rest| !rest.is_empty() && !rest[0].is("about for there again"))
        .or_else(|| opening(&words, WRAPPINGS, opens_question))
        .or_else(|| opening(&words, "and, tell me", is_question))
        .or_else(|| opening(&words, "if|whether", |rest| rest.len() > 1))
    {
        words.drain(..count);
    }
    while let Some(start) = (2..words.len()).find(|start| {
        !words[start - 1].is("all what") && opening(&words[*start..], ENDINGS, <[Word]>::is_empty).is_some()
    }) {
        words.truncate(start);
    }
    // To ask what was found in a place is to ask how the search of it went.
    if let Some(start) =
        (0..words.len()).find(|start| opening(&words[*start..], FINDING, |rest| !rest.is_empty()).is_some())
    {
        words.splice(start..start + 3, [Word::new("search")]);
    }
    // "What else?" and "what do you think of him?" are questions as they stand.
    let is_aside =
        |rest: &[Word]| rest.first().is_some_and(|next| !next.is("of about to that so can could do did have"));
    if words.first().is_some_and(|first| first.is(QUESTION_WORDS))
        && let Some(count) = opening(&words[1..], ASIDES, is_aside)
    {
        words.drain(1..=count);
    }
    words
}

/// The statement within "is it true that…" or "did you see…".
pub(super) fn statement(words: &[Word]) -> Option<Vec<Word>> {
    opening(words, PUTTINGS, |rest| rest.len() > 1).map(|count| words[count..].to_vec())
}
