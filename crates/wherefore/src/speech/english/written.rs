//! English that a writer has already put in a tense. Only the words around a role show which case it needs.

use super::auxiliaries::Agreement;
use super::clause::{agreement, role};
use super::template::{Piece, Token, pieces, tokens};
use crate::ground::ids::Entity;
use crate::ground::meaning::Placeholder;
use crate::speech::english_verbs::{among, english_forms, irregular};
use crate::speech::scope::Thing;
use crate::speech::scope::Value;
use crate::speech::scope::{Manner, Scope};
use crate::speech::utterance::Utterance;

const OPENING_A_CLAUSE: &str = "that because if when while unless although though whether why how where what who so";
const REPORTING: &str = "heard hear think thought know knew say says said believe bet hope guess suppose swear wish \
                         and but or since until before after as";
const AUXILIARIES: &str = "is isn't was wasn't are aren't were weren't has hasn't have had does doesn't do don't \
                           did didn't will won't would wouldn't can can't could couldn't must should";
const PREPOSITIONS: &str = "about against at by for from in into near of on past to with without";

impl Utterance<'_> {
    pub(in crate::speech) fn english_sentence(&mut self, template: &str, roles: &[(String, Option<Entity>)]) {
        let mut tokens = tokens(template);
        let mut scope = Scope::of_roles(roles);
        let is_role = |at: usize| matches!(tokens[at], Token::Role(_) | Token::Owner(_));
        let cases: Vec<&str> =
            (0..tokens.len()).map(|at| if is_role(at) { case_at(&tokens, at) } else { "" }).collect();
        // A verb may come before its subject, so agreement is settled while the words can still be changed.
        let mut slots: Vec<(usize, usize)> = Vec::new();
        for at in 0..tokens.len() {
            let has_article = |at: usize| {
                matches!(tokens.get(at), Some(Token::Role(name)) if !name.contains('.'))
                    && among(word_before(&tokens, at), "a an")
            };
            match tokens[at].clone() {
                Token::Word(_) if has_article(at + 2) => {}
                Token::Role(name) if has_article(at) => self.indefinite(role(&scope, &name)),
                Token::Role(ref inside) | Token::Owner(ref inside)
                    if let Placeholder { role: owner, key: Some(key), forms } = Placeholder::read(inside) =>
                {
                    let thing = role(&scope, owner).map_or(Thing::Nothing, |owner| self.quote(owner, key));
                    match forms {
                        Some((one, _)) if matches!(thing, Thing::Number(1.0)) => self.say(one),
                        Some((_, other)) => self.say(other),
                        None => self.value(Value { thing, manner: Manner::in_case(cases[at]) }, &mut scope),
                    }
                    self.say(if matches!(tokens[at], Token::Owner(_)) { "'s" } else { "" });
                }
                Token::Word(word) | Token::Verb(word) => {
                    scope.subject = self.subject_after_word(&word, || opens_clause(&tokens, at), scope.subject);
                    slots.push((at, self.reserve()));
                }
                Token::Gap(gap) => {
                    scope.subject = scope.subject.filter(|_| gap.trim().is_empty());
                    let precedes_role = matches!(tokens.get(at + 1), Some(Token::Role(_) | Token::Owner(_)));
                    self.say(&gap);
                    if precedes_role {
                        self.end_sentence_after(&gap);
                    }
                }
                Token::Owner(name) => self.mention(role(&scope, &name), &Manner::in_case("possessive"), &mut scope),
                Token::Role(name) => {
                    let entity = role(&scope, &name);
                    if let Some(listener) = entity.filter(|_| entity == self.listener && is_vocative(&tokens, at)) {
                        let name = self.name(listener);
                        self.say(name.strip_prefix("the ").unwrap_or(&name));
                        continue;
                    }
                    if cases[at] == "subject" {
                        let features = self.features(entity);
                        agree(&mut tokens, at, agreement(&features, self.next_mention(entity)));
                    }
                    self.mention(entity, &Manner::in_case(cases[at]), &mut scope);
                }
            }
        }
        for (at, slot) in slots {
            self.say_at(slot, tokens[at].word());
        }
    }

    /// Who the subject is after a line's own words, so that "I blame {x}" can end in "myself".
    pub(in crate::speech) fn english_subject_after(&self, text: &str, mut subject: Option<Entity>) -> Option<Entity> {
        // The word before, if only spaces have come since.
        let mut before = None;
        for piece in pieces(text) {
            let opens_clause =
                || before.is_none_or(|before| among(before, OPENING_A_CLAUSE) || among(before, REPORTING));
            match piece {
                Piece::Word(word) => {
                    (subject, before) = (self.subject_after_word(word, opens_clause, subject), Some(word))
                }
                Piece::Gap(gap) if gap.trim().is_empty() => before = before.or(Some("")),
                _ => (subject, before) = (None, None),
            }
        }
        subject
    }

    fn subject_after_word(
        &self,
        word: &str,
        opens_clause: impl Fn() -> bool,
        subject: Option<Entity>,
    ) -> Option<Entity> {
        match word.split(['\'', '’']).next().unwrap_or(word) {
            "I" => self.speaker,
            "You" | "you" if opens_clause() => self.listener,
            _ if subject.is_none() => None,
            word if among(word, "you he she we they it nobody someone") || among(word, OPENING_A_CLAUSE) => None,
            _ => subject,
        }
    }
}

fn word_before(tokens: &[Token], at: usize) -> &str {
    at.checked_sub(2).filter(|_| tokens[at - 1].is_space()).map_or("", |before| tokens[before].word())
}

fn word_after(tokens: &[Token], at: usize) -> &str {
    tokens.get(at + 2).filter(|_| tokens[at + 1].is_space()).map_or("", Token::word)
}

fn opens_clause(tokens: &[Token], at: usize) -> bool {
    let before = word_before(tokens, at);
    at == 0 || !tokens[at - 1].is_space() || among(before, OPENING_A_CLAUSE) || among(before, REPORTING)
}

/// "Good day, {other}." calls the listener by name.
fn is_vocative(tokens: &[Token], at: usize) -> bool {
    let is_pause = |token: &Token| matches!(token, Token::Gap(gap) if gap.contains([',', '.', '!', '?']));
    let greeted = among(&word_before(tokens, at).to_lowercase(), "hello hi hey welcome greetings goodbye farewell");
    (at == 0 || greeted || is_pause(&tokens[at - 1])) && tokens.get(at + 1).is_none_or(is_pause)
}

fn is_inverted(tokens: &[Token], at: usize) -> bool {
    among(word_before(tokens, at), AUXILIARIES) && opens_clause(tokens, at - 2)
}

fn case_at(tokens: &[Token], at: usize) -> &'static str {
    let (before, after) = (word_before(tokens, at), word_after(tokens, at));
    let looks_finite = among(after, AUXILIARIES)
        || among(after, "never always still just stole took saw told gave went came left made ran broke hit lost")
        || ((after.ends_with("ed") || after.ends_with('s')) && !among(after, "as this his us"));
    let is_subject = if among(before, PREPOSITIONS) {
        false
    } else if among(before, REPORTING) {
        looks_finite
    } else {
        is_inverted(tokens, at) || among(after, AUXILIARIES) || (opens_clause(tokens, at) && !after.is_empty())
    };
    if is_subject { "subject" } else { "object" }
}

/// The writer had a name in mind. When the role turns out to be "I", "you" or "they", "is" cannot stay.
fn agree(tokens: &mut [Token], subject: usize, agreement: Agreement) {
    let at = if is_inverted(tokens, subject) {
        subject - 2
    } else if among(word_after(tokens, subject), "never always still just") {
        subject + 4
    } else {
        subject + 2
    };
    let Some(Token::Word(word)) = tokens.get_mut(at).filter(|_| agreement != Agreement::Third) else { return };
    let is_first = agreement == Agreement::First;
    let lower = word.to_lowercase();
    let lemma = lemma_of(&lower);
    let mut agreed = match lower.as_str() {
        "is" if is_first => "am",
        "isn't" if is_first && at > subject => "am not",
        "was" | "wasn't" if is_first => return,
        "is" => "are",
        "isn't" => "aren't",
        "was" => "were",
        "wasn't" => "weren't",
        "has" => "have",
        "hasn't" => "haven't",
        "doesn't" => "don't",
        _ => lemma.as_deref().unwrap_or(word),
    }
    .to_owned();
    if word.starts_with(char::is_uppercase)
        && let Some(first) = agreed.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    *word = agreed;
}

/// "Owes" to "owe", "tries" to "try", "watches" to "watch".
fn lemma_of(third_person: &str) -> Option<String> {
    let short = third_person.strip_suffix("es").filter(|stem| {
        ["ss", "x", "zz", "sh", "ch"].iter().any(|ending| stem.ends_with(ending))
            || (stem.ends_with('o') && irregular(stem).is_some())
    });
    let with_y = third_person.strip_suffix("ies").filter(|stem| stem.len() > 1).map(|stem| format!("{stem}y"));
    let lemma = with_y.or_else(|| short.or(third_person.strip_suffix('s')).map(str::to_owned))?;
    (english_forms(&lemma)[0] == third_person).then_some(lemma)
}
