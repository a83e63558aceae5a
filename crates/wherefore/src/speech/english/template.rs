//! Reads a `says` template into its subject, verb and the rest.

use crate::ground::names::fold;
use crate::speech::english_verbs::{among, irregular, is_irregular_participle};

const ADVERBS: &str =
    "almost already also always even ever just never now often once quite rather seldom sometimes still";
const VERBS_IN_LY: &str = "ally apply belly bully comply dally fly imply multiply outfly ply rally rely reply \
                           resupply sally sully supply tally";
const DETERMINERS: &str = "a an the my his her its their our your some every each no this that all";
const MODALS: &str = "can could may might must should will would";
/// After these, "and" more likely joins two infinitives: "try to grab it and run".
const TAKE_INFINITIVES: &str = "agree ask beg begin decide fail force help learn let need offer order persuade \
                                plan pretend promise refuse start teach tell threaten try want";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Word(String),
    /// A word that is conjugated: one marked `*`, or a second verb after "and".
    Verb(String),
    Role(String),
    /// `{who}'s`.
    Owner(String),
    /// Spaces and punctuation.
    Gap(String),
}

impl Token {
    /// Empty for anything but a word.
    pub(crate) fn word(&self) -> &str {
        if let Token::Word(word) | Token::Verb(word) = self { word } else { "" }
    }

    pub(super) fn is_space(&self) -> bool {
        matches!(self, Token::Gap(gap) if gap.trim().is_empty())
    }
}

fn role_at(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('{')?;
    let end = inside.find(['{', '}'])?;
    Some((inside[..end].trim(), inside[end..].strip_prefix('}')?))
}

/// A token that is still a part of its text.
pub(super) enum Piece<'t> {
    Word(&'t str),
    Role(&'t str),
    Owner(&'t str),
    Gap(&'t str),
}

/// Stray braces are kept as they are.
pub(super) fn pieces(template: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = template.trim();
    std::iter::from_fn(move || {
        if let Some((role, after)) = role_at(rest) {
            let owned = after.strip_prefix("'s").or_else(|| after.strip_prefix("’s"));
            rest = owned.unwrap_or(after);
            return Some(if owned.is_some() { Piece::Owner(role) } else { Piece::Role(role) });
        }
        let is_word = rest.chars().next()?.is_alphanumeric();
        let ends = |&(at, letter): &(usize, char)| {
            if is_word {
                !letter.is_alphanumeric() && !matches!(letter, '-' | '\'' | '’')
            } else {
                letter.is_alphanumeric() || role_at(&rest[at..]).is_some()
            }
        };
        let text;
        (text, rest) = rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
        Some(if is_word { Piece::Word(text) } else { Piece::Gap(text) })
    })
}

pub(super) fn tokens(template: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(16);
    tokens.extend(pieces(template).map(|piece| match piece {
        Piece::Word(word) => Token::Word(word.to_owned()),
        Piece::Role(role) => Token::Role(role.to_owned()),
        Piece::Owner(role) => Token::Owner(role.to_owned()),
        Piece::Gap(gap) => Token::Gap(gap.to_owned()),
    }));
    tokens
}

/// A template taken apart.
#[derive(Debug, Default)]
pub(crate) struct Predicate {
    /// Empty for an action, whose subject is whoever acts.
    pub(crate) subject: Vec<Token>,
    pub(super) modal: Option<String>,
    /// The template says "not".
    pub(crate) negated: bool,
    pub(super) adverbs: Vec<String>,
    pub(crate) verb: String,
    pub(crate) rest: Vec<Token>,
}

impl Predicate {
    pub(crate) fn parse(template: &str, is_action: bool) -> Predicate {
        let mut tokens = tokens(template.trim().trim_end_matches('.'));
        mark_starred_verbs(&mut tokens);
        let has_subject = !is_action || matches!(tokens.first(), Some(Token::Role(_)));
        let start = if has_subject { subject_length(&tokens) } else { 0 };
        let mut predicate = Predicate { subject: tokens[..start].to_vec(), ..Predicate::default() };
        predicate.subject.pop_if(|last| last.is_space());
        let mut rest = &tokens[start..];
        while let [token, after @ ..] = rest {
            let next = after.get(1).map_or("", Token::word);
            if !token.is_space() && !predicate.take(token.word(), next) {
                break;
            }
            rest = after;
        }
        if let [token @ (Token::Word(_) | Token::Verb(_)), after @ ..] = rest {
            predicate.verb = match token.word() {
                "is" | "are" | "am" => "be",
                "has" => "have",
                verb => verb,
            }
            .to_owned();
            rest = after;
        }
        // "Be always late" needs its adverb before "be" in "will always be late".
        while predicate.verb == "be"
            && let [_, Token::Word(word), after @ ..] = rest
            && !after.is_empty()
            && (word == "not" || among(word, "always never often sometimes still"))
        {
            predicate.take(word, "");
            rest = after;
        }
        predicate.rest = rest.to_vec();
        predicate.mark_joined_verbs();
        predicate
    }

    /// Takes in a word that comes before the verb. False if it is the verb.
    fn take(&mut self, word: &str, next: &str) -> bool {
        let is_adverb = among(word, ADVERBS) || (word.ends_with("ly") && !among(word, VERBS_IN_LY) && !next.is_empty());
        match word {
            "not" | "don't" | "doesn't" => self.negated = true,
            "do" | "does" if next == "not" => {}
            "cannot" | "can't" => (self.modal, self.negated) = (Some("can".to_owned()), true),
            "no" if next == "longer" => self.adverbs.push(word.to_owned()),
            "longer" => self.adverbs.push(word.to_owned()),
            _ if is_adverb => self.adverbs.push(word.to_owned()),
            _ if among(word, MODALS) && !next.is_empty() && !among(next, DETERMINERS) => {
                self.modal = Some(word.to_owned());
            }
            _ => return false,
        }
        true
    }

    /// Finds the second verb of "grab {it} and run", but leaves "buy bread and wine" alone.
    fn mark_joined_verbs(&mut self) {
        if among(&self.verb, TAKE_INFINITIVES) || self.verb == "be" {
            return;
        }
        for at in 2..self.rest.len() {
            let back = |steps: usize| at.checked_sub(steps).and_then(|index| self.rest.get(index));
            let Token::Word(word) = &self.rest[at] else { continue };
            if !among(self.rest[at - 2].word(), "and or then")
                || among(word, DETERMINERS)
                || among(word, "then me myself not back away down up out")
                || word.ends_with("ly")
                || (word.ends_with('s') && !word.ends_with("ss"))
                || word.starts_with(char::is_uppercase)
            {
                continue;
            }
            let follows_whole_phrase = match back(4) {
                None | Some(Token::Role(_)) => true,
                Some(token) => among(token.word(), "and in up down out away off back"),
            };
            let has_object = self.rest.get(at + 2).is_some_and(|token| {
                matches!(token, Token::Role(_) | Token::Owner(_))
                    || among(token.word(), DETERMINERS)
                    || among(token.word(), "it them away")
            });
            if follows_whole_phrase || has_object || among(word, "run flee leave hide escape wait") {
                self.rest[at] = Token::Verb(word.clone());
            }
        }
    }

    /// The role that is the whole subject.
    pub(in crate::speech) fn subject_role(&self) -> Option<&str> {
        if let [Token::Role(role)] = &self.subject[..] { Some(role) } else { None }
    }

    /// Whether several can fill this role: it comes once, and is nobody's owner or subject.
    pub(in crate::speech) fn has_as_object(&self, role: &str) -> bool {
        let is_it = |token: &&Token| matches!(token, Token::Role(name) | Token::Owner(name) if fold(name) == role);
        let mut uses = self.subject.iter().chain(&self.rest).filter(is_it);
        matches!((uses.next(), uses.next()), (Some(Token::Role(_)), None))
            && !self.rest.iter().any(|token| matches!(token, Token::Verb(_)))
    }

    /// "{a} have forgiven {b}", but not "{a} have stolen goods" or "{a} have the banns read".
    pub(super) fn is_perfect(&self) -> bool {
        let mut after =
            self.rest.iter().filter(|token| !token.is_space()).skip_while(|token| among(token.word(), ADVERBS));
        let is_participle = after.next().is_some_and(|token| {
            (token.word().ends_with("ed") && !token.word().ends_with("eed")) || is_irregular_participle(token.word())
        });
        let is_no_noun = after.next().is_none_or(|next| {
            next.word().is_empty()
                || among(next.word(), DETERMINERS)
                || among(next.word(), "to for with from in on at of about up")
        });
        self.verb == "have" && is_participle && is_no_noun
    }

    /// Whether it is just a subject and a verb phrase, so that it can share them in a list.
    pub(in crate::speech) fn is_plain(&self) -> bool {
        (self.subject.is_empty() || self.subject_role().is_some())
            && self.modal.is_none()
            && !self.negated
            && !self.adverbs.iter().any(|adverb| among(adverb, "never no"))
    }
}

fn mark_starred_verbs(tokens: &mut Vec<Token>) {
    for at in 1..tokens.len() {
        if let [Token::Gap(gap), next] = &mut tokens[at - 1..=at]
            && matches!(next, Token::Word(_))
            && gap.ends_with('*')
        {
            gap.pop();
            *next = Token::Verb(next.word().to_owned());
        }
    }
    tokens.retain(|token| !matches!(token, Token::Gap(gap) if gap.is_empty()));
}

/// How many tokens come before the verb and its adverbs.
fn subject_length(tokens: &[Token]) -> usize {
    let noun = match tokens {
        [Token::Role(_), _, Token::Word(and), _, Token::Role(_), ..] if and == "and" => return 5,
        [Token::Role(_), ..] => return 1,
        [Token::Owner(_), ..] => 2,
        [first, ..] if among(first.word(), DETERMINERS) => 2,
        _ => 0,
    };
    // Without a mark, the verb is the first word known to be one, or else the word after the first noun.
    let marked = tokens.iter().position(|token| matches!(token, Token::Verb(_)));
    let mut nearby = tokens.iter().enumerate().skip(noun + 1).take(4);
    let known = nearby.find(|(at, token)| {
        irregular(token.word()).is_some() && !among(tokens[at.saturating_sub(2)].word(), "a an the to")
    });
    marked.or(known.map(|(at, _)| at)).unwrap_or(noun + 1).min(tokens.len())
}
