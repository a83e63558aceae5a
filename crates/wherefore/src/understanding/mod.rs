//! What a player typed, as a question. A wrong answer is worse than none, so every word that matters must be
//! accounted for.

mod cues;
mod general;
mod kin;
mod mentions;
mod phrases;
mod reading;
mod roles;
mod spelling;
mod trimming;
pub(crate) mod words;

use crate::Asking;
use crate::answers::{Question, Reply};
use crate::content::condition::Kind;
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::speech::among;
use general::General;
use mentions::{Finder, Piece, Referent};
use phrases::{Meant, Phrase};
use spelling::Vocabulary;
use words::Word;

/// A sentence of more words than this is not followed.
const LONGEST: usize = 40;

/// The last thing that was asked and answered.
#[derive(Clone)]
pub(crate) struct Thread {
    pub(crate) question: Question,
    pub(crate) is_same_speaker: bool,
    pub(crate) next: Option<Question>,
    pub(crate) has_more: bool,
    pub(crate) news: Option<News>,
    /// The kind and roles of that news, or of the pattern that was asked after.
    pub(crate) deed: Option<(Kind, Roles)>,
    /// Who came up, the likeliest to be meant by a pronoun first.
    pub(crate) recent: Vec<Entity>,
}

pub(crate) enum Meaning {
    /// With whether the speaker has something to say to it.
    Question(Question, bool),
    /// No question, but something with a reply of its own: the id of that line.
    Remark(&'static str),
    Missed {
        /// It names a thing that the world lacks.
        names_unknown: bool,
        named: Vec<Entity>,
    },
}

pub(crate) fn understand<'l>(
    reply: &Reply<'_>,
    text: &str,
    thread: Option<Thread>,
    labels: impl Iterator<Item = (&'l str, News)>,
) -> Meaning {
    let (phrases, mut thread) = (phrases::all(reply.view.book, labels), thread);
    let sentences = sentences(text);
    let asked =
        sentences.iter().rposition(|sentence| sentence.ends_with('?')).unwrap_or(sentences.len().saturating_sub(1));
    // "Wat was flogged. Who did it?"
    if let Some(before) = asked.checked_sub(1).map(|before| sentences[before]) {
        let (meaning, mut recent) = of_sentence(reply, &phrases, before, thread.as_ref());
        recent.extend(thread.iter().flat_map(|thread| &thread.recent));
        match (meaning, &mut thread) {
            (Meaning::Question(question, _), _) if !question.asking.is_of_plans() && !recent.is_empty() => {
                thread = Some(Thread {
                    question,
                    is_same_speaker: true,
                    next: None,
                    has_more: false,
                    news: None,
                    deed: None,
                    recent,
                })
            }
            (_, Some(thread)) => thread.recent = recent,
            _ => {}
        }
    }
    let sentence = sentences.get(asked).copied().unwrap_or_default();
    let (meaning, mut recent) = of_sentence(reply, &phrases, sentence, thread.as_ref());
    // "You look upset, what's wrong?" and "any news, old friend?"
    let Some((first, last)) = sentence.rsplit_once(',').filter(|_| matches!(meaning, Meaning::Missed { .. })) else {
        return meaning;
    };
    let opens_question = |clause: &str| {
        words::split(clause)
            .first()
            .is_some_and(|word| word.is(words::QUESTION_WORDS) || word.is(words::AUXILIARIES) || word.is("any"))
    };
    let clause = match (opens_question(first), opens_question(last)) {
        (false, true) if words::split(last).len() > 1 => last,
        (true, false) if words::split(last).len() <= 2 => first,
        _ => return meaning,
    };
    if let Some(thread) = &mut thread {
        recent.append(&mut thread.recent);
        thread.recent = recent;
    }
    match of_sentence(reply, &phrases, clause, thread.as_ref()).0 {
        Meaning::Missed { .. } => meaning,
        found => found,
    }
}

/// The stop after "Dr." ends no sentence.
fn sentences(text: &str) -> Vec<&str> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, mark) in text.char_indices().filter(|(_, letter)| ".!?".contains(*letter)) {
        let last = text[start..at].rsplit(' ').next().unwrap_or_default();
        if mark != '.' || !(last.len() == 1 || among(last, "dr mr mrs ms st lt sgt capt col gen prof rev")) {
            found.push(text[start..=at].trim());
            start = at + 1;
        }
    }
    found.push(text[start..].trim());
    found.retain(|sentence| sentence.contains(char::is_alphanumeric));
    found
}

/// The meaning, and whom it names.
fn of_sentence(reply: &Reply<'_>, phrases: &[Phrase], text: &str, thread: Option<&Thread>) -> (Meaning, Vec<Entity>) {
    let typed = words::split(text);
    if typed.len() > LONGEST {
        return (Meaning::Missed { names_unknown: false, named: Vec::new() }, Vec::new());
    }
    let called = mentions::candidates(
        &reply.view,
        &words::expand(typed.clone(), |_| false, |_| false).into_iter().chain(typed.clone()).collect::<Vec<_>>(),
    );
    let names = || called.iter().flat_map(|called| called.forms.iter().flatten());
    let vocabulary = Vocabulary::new(phrases.iter().flat_map(Phrase::words).chain(names()));
    let is_person = |word: &str| {
        let mut people = called.iter().filter(|called| called.is_person);
        people.any(|called| {
            reply
                .view
                .cast()
                .record(called.entity)
                .name
                .split(' ')
                .any(|part| part.starts_with(char::is_uppercase) && part.to_lowercase() == word)
        })
    };
    let expanded = words::expand(typed, |word| names().any(|name| name.text == word), is_person);
    let mended: Vec<Word> = expanded.into_iter().map(|word| vocabulary.mend(word)).collect();
    let finder = Finder { reply, called: &called, recent: thread.map_or(&[], |thread| &thread.recent) };
    let is_addressed = text.rsplit_once(',').is_some_and(|(_, last)| words::split(last).len() <= 2);
    let words = trimming::trim(without_address(&finder, trimming::trim(mended), is_addressed));
    let pieces = kin::unname(phrases, finder.pieces(&words));
    let named: Vec<Entity> = kin::resolve(reply, phrases, &pieces)
        .iter()
        .filter_map(Piece::entity)
        .filter(|entity| *entity != reply.view.me)
        .collect();
    let within =
        || of_pieces(reply, phrases, &finder.pieces(&without_cleft(trimming::statement(&words)?)), thread, false);
    let mut meaning = of_pieces(reply, phrases, &pieces, thread, true).or_else(within);
    // "Him" may be either of two who have just come up. It is the one of whom the question makes sense.
    if matches!(meaning, Some(Meaning::Question(_, false)))
        && let Some(first) =
            pieces.iter().find(|piece| piece.is("he him his she her they them their")).and_then(Piece::entity)
    {
        let others: Vec<Entity> =
            finder.recent.iter().copied().filter(|other| *other != first).chain([first]).collect();
        let second = of_pieces(reply, phrases, &Finder { recent: &others, ..finder }.pieces(&words), thread, true);
        meaning = second
            .filter(|second| matches!(second, Meaning::Question(question, true) if question.asking != Asking::Whether))
            .or(meaning);
    }
    // With nobody else to stand for, it is whoever has just been killed.
    if meaning.is_none() && pieces.iter().any(|piece| piece.referent == Some(Referent::Unnamed)) {
        let losses = reply.tellable(|held| reply.view.is_gone(held.target));
        let victim = Vec::from_iter(losses.first().map(|held| held.target));
        meaning = of_pieces(reply, phrases, &Finder { recent: &victim, ..finder }.pieces(&words), thread, true);
    }
    let meaning = meaning.unwrap_or_else(|| {
        let is_unknown_thing = |pair: &[Word]| pair[0].is("the") && !vocabulary.knows(&pair[1]);
        Meaning::Missed {
            names_unknown: words.windows(2).any(is_unknown_thing)
                || words.iter().any(|word| word.is_capital && !vocabulary.knows(word)),
            named: named.clone(),
        }
    });
    (meaning, named)
}

/// "Was it Kade who broke it?" has become "Kade who broke it".
fn without_cleft(mut words: Vec<Word>) -> Vec<Word> {
    if let Some(at) = words.iter().position(|word| word.is("who that")).filter(|at| (1..words.len() - 1).contains(at)) {
        words.remove(at);
    }
    words
}

/// "Moll, who did it?" and "who did it, Moll?"
fn without_address(finder: &Finder<'_, '_>, mut words: Vec<Word>, is_addressed: bool) -> Vec<Word> {
    let own: Vec<_> = finder
        .called
        .iter()
        .filter(|called| called.entity == finder.reply.view.me)
        .flat_map(|called| called.forms.iter().flatten())
        .collect();
    let is_own = |word: &&Word| !word.is_small() && own.iter().any(|own| own.text == word.text);
    let opening = words.iter().take_while(is_own).count();
    if words.get(opening).is_some_and(|next| !next.is("'s")) {
        words.drain(..opening);
    }
    let start = words.len() - words.iter().rev().take_while(is_own).count();
    let follows_whole = start > 0
        && !words[start - 1].is("the of about is to with for from")
        && words[..start].iter().any(|word| word.is("you your") || start > 2 || word.is("hello hi thanks why"));
    if (follows_whole || (is_addressed && start > 0))
        && finder.named(&words[start - 1..]).is_none_or(|(count, _)| count == 1)
    {
        words.truncate(start);
    }
    words
}

fn of_pieces(
    reply: &Reply<'_>,
    phrases: &[Phrase],
    pieces: &[Piece],
    thread: Option<&Thread>,
    has_cues: bool,
) -> Option<Meaning> {
    // In "who is your brother?" the noun is what is asked, and in "who killed your brother?" it only names him.
    let is_bare = pieces
        .iter()
        .filter(|piece| {
            piece.referent.is_none()
                && !piece.word().is_small()
                && !piece.is("got best biggest greatest worst main good close many")
        })
        .count()
        == 1
        && pieces.iter().filter(|piece| piece.is("do does did")).count() < 2;
    let nouns = phrases.iter().filter(|phrase| is_bare && phrase.is_noun_of_tie() && phrase.nouns[0].text != "enemy");
    if let Some((question, is_known)) = reading::best(reply, pieces, nouns, None) {
        // "Who is the informant?" may rather be about a deed that is known.
        let other = reading::best(reply, pieces, phrases.iter(), None)
            .filter(|(_, is_other_known)| *is_other_known && !is_known);
        let (question, is_known) = other.unwrap_or((question, is_known));
        return Some(Meaning::Question(question, is_known));
    }
    let pieces = kin::resolve(reply, phrases, pieces);
    let is_past = pieces.iter().any(|piece| piece.referent.is_none() && piece.is("did was were had have told"));
    let general = General { reply, phrases, thread, is_past };
    let is_unclear =
        pieces.iter().any(|piece| piece.referent == Some(Referent::Unclear) && !piece.is("i me my he she they we us"));
    let mut cues = cues::find(&pieces).filter(|cue| (has_cues || cue.name == "whether") && !is_unclear).peekable();
    // Content may have its own meaning for "who do you suspect?"
    let yields = cues.peek().is_some_and(|cue| ["who", "liked", "disliked", "whether", "employer"].contains(&cue.name));
    // So may "abbot", though it is part of someone's name.
    let is_common_noun = |piece: &Piece| {
        piece.entity().is_some()
            && !piece.word().is_capital
            && !piece.word().is_small()
            && phrases.iter().any(|phrase| {
                matches!(phrase.meant, Meant::Attribute(_) | Meant::Action(_))
                    && phrase.verb.text == "be"
                    && phrase.nouns.iter().any(|noun| noun.text == piece.word().text)
            })
    };
    let yields =
        yields || (pieces.first().is_some_and(|first| first.is("who why")) && pieces.iter().any(is_common_noun));
    let read = || {
        reading::best(reply, &pieces, phrases.iter(), None)
            .map(|(question, is_known)| Meaning::Question(question, is_known))
    };
    let own = yields.then(read).flatten().filter(|own| matches!(own, Meaning::Question(_, true)));
    // "How did you find out?", with nothing to refer to, is still not about a plan to find something.
    let is_follow_up =
        cues.peek().is_some_and(|cue| ["source", "when", "where", "more"].contains(&cue.name) && cue.rest.is_empty());
    own.or_else(|| cues.find_map(|cue| general.meaning(&cue))).or_else(|| read().filter(|_| !is_follow_up))
}
