//! Finds who and what a sentence names.

use super::words::{ARTICLES, QUESTION_WORDS, Word, expand, split};
use crate::answers::Reply;
use crate::content::vet::keys;
use crate::ground::ids::{Entity, Pronouns, Sort};
use crate::ground::value::Value;
use crate::reads::view::View;

/// Before a name, these say nothing of which one is meant.
pub(super) const HARMLESS: &str =
    "missing stolen lost broken old young poor dead late little whole dear own new good that this those these";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Referent {
    Is(Entity),
    Anyone,
    /// What is asked for.
    Gap,
    /// "It" or "that": a thing that has come up, or the news that has.
    It(Option<Entity>),
    /// "He", with nobody to stand for. It means whoever the speaker knows to fit.
    Unnamed,
    /// It could be several.
    Unclear,
}

/// A word, or the words of one mention.
#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) words: Vec<Word>,
    pub(super) referent: Option<Referent>,
    /// "Ann's", or "her".
    pub(super) is_owner: bool,
    /// The proper name of a thing, whichever of its aliases was typed.
    pub(super) name: Vec<Word>,
}

impl Piece {
    pub(super) fn word(&self) -> &Word {
        &self.words[self.words.len() - 1]
    }

    pub(super) fn is(&self, list: &str) -> bool {
        self.words.len() == 1 && self.word().is(list)
    }

    pub(super) fn entity(&self) -> Option<Entity> {
        if let Some(Referent::Is(entity)) = self.referent { Some(entity) } else { None }
    }
}

/// What one entity is called: its name, its id and its aliases, each without its article.
pub(super) struct Called {
    pub(super) entity: Entity,
    pub(super) is_person: bool,
    pub(super) forms: Vec<Vec<Word>>,
}

/// Those whose names could be among `words`, slips and all. In a crowd that is few.
pub(super) fn candidates(view: &View<'_>, words: &[Word]) -> Vec<Called> {
    let opening = |text: &str| text.chars().next().map(|first| first.to_ascii_lowercase());
    let initials: Vec<char> = words
        .iter()
        .filter(|word| !word.is_small() || word.is_capital)
        .flat_map(|word| word.text.chars().take(2))
        .collect();
    let called = |entity: Entity| {
        let record = view.cast().record(entity);
        let text =
            |key| if let Some(Value::Text(text)) = record.attribute(key, view.book) { text.as_str() } else { "" };
        let (title, aliases) = (text(keys::TITLE), text(keys::ALIASES));
        let texts = || [record.name.as_str(), record.id.as_str(), title].into_iter().chain(aliases.split(','));
        let mut firsts = texts().flat_map(|text| text.split([' ', '_', '-'])).filter_map(opening);
        firsts.any(|first| !first.is_ascii() || initials.contains(&first)).then(|| {
            let form = |text: &str| {
                expand(split(text), |word| !["dr", "mr", "capt"].contains(&word), |_| false)
                    .into_iter()
                    .skip_while(|word| word.is(ARTICLES))
                    .collect()
            };
            Called {
                entity,
                is_person: record.sort == Sort::Character,
                forms: texts().map(form).filter(|form: &Vec<Word>| !form.is_empty()).collect(),
            }
        })
    };
    view.cast().entities().filter_map(called).collect()
}

/// "Pruit" and "Pruitt" meet.
fn undoubled(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.dedup();
    letters
}

impl Called {
    /// How many of the first words name it, and whether they are a whole name.
    fn opens(&self, words: &[Word]) -> Option<(usize, bool)> {
        let is_same = |(own, typed): &(&Word, &Word)| {
            own.text == typed.text
                || (own.text.len() > 3 && undoubled(&own.text) == undoubled(&typed.text))
                || (!self.is_person
                    && own.stem == typed.stem
                    && !typed.text.ends_with("ed")
                    && !typed.text.ends_with("ing"))
        };
        let runs = self.forms.iter().flat_map(|form| (0..form.len()).map(move |start| (form, start)));
        let fitting = runs.filter_map(|(form, start)| {
            let mut count = form[start..].iter().zip(words).take_while(is_same).count();
            while count > 0 && words[count - 1].is_small() && !(words[count - 1].is_capital && count == form.len()) {
                count -= 1;
            }
            // A thing goes by its noun: "the stores" for "the ship's stores", but not "the ship".
            let noun = form.iter().position(|word| word.is("of")).unwrap_or(form.len()).saturating_sub(1);
            let is_telling = (start..start + count).contains(&noun)
                || start + count == form.len()
                || (count > 0
                    && (words[0].is_capital || self.is_person)
                    && form.get(start + count).is_none_or(|next| !next.is("'s")));
            (count > 0 && is_telling && (!words[0].is_small() || words[0].is_capital))
                .then_some((count, count == form.len()))
        });
        fitting.max()
    }
}

pub(super) struct Finder<'r, 'a> {
    pub(super) reply: &'r Reply<'a>,
    pub(super) called: &'r [Called],
    /// Who has come up, the likeliest to be meant first.
    pub(super) recent: &'r [Entity],
}

impl Finder<'_, '_> {
    pub(super) fn pieces(&self, words: &[Word]) -> Vec<Piece> {
        let (mut pieces, mut rest): (Vec<Piece>, _) = (Vec::new(), words);
        while let [word, after @ ..] = rest {
            let (count, referent) = self.named(rest).unwrap_or_else(|| (1, self.pronoun(word, after.first(), &pieces)));
            let is_marked = referent.is_some() && rest.get(count).is_some_and(|next| next.is("'s"));
            let is_owner = is_marked
                || word.is("my your his their its whose")
                || (word.is("her") && after.first().is_some_and(|next| !next.is_small()));
            let is_name = referent.is_some() && !word.is_small();
            // "Captain Vane" may be two of one person's names, and "which officer" is one gap.
            let joins = pieces.last().is_some_and(|last| {
                (is_name && last.referent == referent && !last.is_owner) || (last.is("which") && !word.is_small())
            });
            if is_name {
                while pieces.last().is_some_and(|last| last.is(HARMLESS) && last.entity().is_none())
                    && pieces.len() > 1
                    && !(pieces[pieces.len() - 1].is("that")
                        && pieces[pieces.len() - 2].referent.is_none()
                        && !pieces[pieces.len() - 2].word().is_small())
                {
                    pieces.pop();
                }
            }
            match pieces.last_mut().filter(|_| joins) {
                Some(last) => last.is_owner = is_owner,
                None => {
                    let thing = self
                        .called
                        .iter()
                        .find(|called| is_name && !called.is_person && referent == Some(Referent::Is(called.entity)));
                    let name = thing.and_then(|thing| thing.forms.first().cloned()).unwrap_or_default();
                    pieces.push(Piece { words: rest[..count].to_vec(), referent, is_owner, name });
                }
            }
            rest = &rest[count + usize::from(is_marked)..];
        }
        pieces
    }

    pub(super) fn named(&self, words: &[Word]) -> Option<(usize, Option<Referent>)> {
        let view = &self.reply.view;
        let rank = |called: &Called| {
            let (count, is_whole) = called.opens(words)?;
            let (entity, is_known) = (called.entity, !view.mind.perceptions_of(called.entity).is_empty());
            Some(((count, is_whole, entity != view.me, self.recent.contains(&entity), is_known), entity))
        };
        let mut ranked: Vec<_> = self.called.iter().filter_map(rank).collect();
        ranked.sort_unstable_by(|one, other| other.cmp(one));
        let (best, entity) = *ranked.first()?;
        Some((
            best.0,
            Some(if ranked.get(1).is_some_and(|(second, _)| *second == best) {
                Referent::Unclear
            } else {
                Referent::Is(entity)
            }),
        ))
    }

    fn pronoun(&self, word: &Word, next: Option<&Word>, before: &[Piece]) -> Option<Referent> {
        let (view, listener) = (&self.reply.view, self.reply.listener);
        let stands_for = |pronouns: Pronouns| {
            let here: Vec<Entity> = before.iter().filter_map(Piece::entity).collect();
            // "Why did he hit his brother?" goes back within the sentence, and "did he hit him?" beyond it.
            let goes_back = word.text.ends_with("self")
                || word.is("themselves his their")
                || (word.is("her") && next.is_some_and(|next| !next.is_small()));
            let mut known = here
                .iter()
                .filter(|_| goes_back)
                .chain(self.recent.iter().filter(|entity| !here.contains(entity)))
                .chain(&here);
            known
                .find(|entity| {
                    **entity != view.me
                        && Some(**entity) != listener
                        && view.cast().record(**entity).pronouns(view.book) == pronouns
                })
                .copied()
        };
        let or_unclear = |entity: Option<Entity>| entity.map_or(Referent::Unclear, Referent::Is);
        Some(match word.text.as_str() {
            "you" | "your" | "yours" | "yourself" => Referent::Is(view.me),
            "i" | "me" | "my" | "mine" | "myself" => or_unclear(listener),
            "he" | "him" | "his" | "himself" => stands_for(Pronouns::He).map_or(Referent::Unnamed, Referent::Is),
            "she" | "her" | "hers" | "herself" => stands_for(Pronouns::She).map_or(Referent::Unnamed, Referent::Is),
            "they" | "them" | "their" | "themselves" => {
                stands_for(Pronouns::They).map_or(Referent::Unnamed, Referent::Is)
            }
            "we" | "us" | "our" => or_unclear(view.groups(view.me).first().map(|own| own.group)),
            "it" | "that" | "this" => Referent::It(stands_for(Pronouns::It)),
            "someone" | "somebody" | "anyone" | "anybody" | "something" | "anything" | "people" => Referent::Anyone,
            _ if word.is(QUESTION_WORDS)
                && !word.is("when where why how")
                && before.iter().all(|piece| piece.referent != Some(Referent::Gap))
                && before.iter().all(|piece| piece.referent.is_none()) =>
            {
                Referent::Gap
            }
            _ => return None,
        })
    }
}
