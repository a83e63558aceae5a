//! What a player types.

use serde::Serialize;

use super::World;
use super::asking::Prompt;
use crate::answers::news::matter::Matter;
use crate::answers::{self, Answer, Focus, Question, Reply, menu};
use crate::ground::asking::Asking;
use crate::ground::definitions::Subject;
use crate::ground::error::Result;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Line};
use crate::reads::discretion::take_for;
use crate::understanding::words::{Word, split};
use crate::understanding::{Meaning, Thread, understand};

/// No more of a text than this is read, in bytes.
const LONGEST: usize = 1000;
const SUGGESTIONS: usize = 3;
/// The most labels that a text is tried against, the latest first.
const LABELS: usize = 500;
/// The most wordings of one question that a text in another language is tried against.
const WORDINGS: u32 = 4;

/// What came of something typed, from [`World::say`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Exchange {
    /// The question that it was taken for. With `None`, the answer is a greeting, or says that it was not followed.
    pub understood: Option<Question>,
    /// What the character says.
    pub answer: Answer,
    /// The nearest questions, if it was not followed.
    pub suggestions: Vec<Prompt>,
    /// To pass to the next call, so that "him", "why?" and "go on" have something to refer to.
    pub context: String,
}

impl World {
    /// Answers what a player typed. It changes nothing, and no text is refused.
    ///
    /// `context` is that of the last [`Exchange`], or `""`. One that no longer makes sense is passed over.
    ///
    /// # Errors
    /// `speaker` is no active character, or `by` does not exist.
    pub fn say(&self, speaker: Entity, text: &str, by: Option<Entity>, context: &str) -> Result<Exchange> {
        let (view, solver) = (self.view(self.state.cast().vet_active(speaker)?)?, self.solver(Some(speaker)));
        let listener = self.vet_viewer(by)?.map(|asker| take_for(&view, asker));
        let (reply, thread) = (Reply::new(&solver, view, listener), self.thread(context, speaker, by));
        let text = if text.len() > LONGEST { "" } else { text };
        let meaning = self.as_offered(&reply, text, by, thread.as_ref()).map_or_else(
            || {
                let labels = self.labels().filter_map(|label| Some((label, self.news(label).ok()?)));
                let mut labels: Vec<_> = labels.collect();
                labels.sort_by_key(|(_, news)| std::cmp::Reverse(news.event));
                understand(&reply, text, thread, labels.into_iter().take(LABELS))
            },
            |question| Meaning::Question(question, true),
        );
        let (id, suggestions) = match meaning {
            Meaning::Question(question, _) => match self.ask(speaker, &question, by) {
                Ok(answer) => {
                    return Ok(Exchange {
                        context: self.context(speaker, &question),
                        understood: Some(question),
                        answer,
                        suggestions: Vec::new(),
                    });
                }
                Err(_) => ("not-followed", self.nearest(speaker, text, by, &[])?),
            },
            Meaning::Remark(id) => (id, Vec::new()),
            Meaning::Missed { names_unknown, named } => {
                (if names_unknown { "no-such-thing" } else { "not-followed" }, self.nearest(speaker, text, by, &named)?)
            }
        };
        // After a question that was missed, "when was that?" must not go back to the one before.
        let is_lost =
            !suggestions.is_empty() && (text.contains('?') || split(text).first().is_some_and(Word::is_small));
        let context = if is_lost { String::new() } else { context.to_owned() };
        let mut answer = answers::remark(&view, id, self.roll(speaker, text));
        answer.text = self.word(&mut answer.lines, speaker, listener.filter(|listener| *listener != speaker));
        Ok(Exchange { understood: None, answer, suggestions, context })
    }

    /// The context for [`World::say`] after a question that was put through [`World::ask`], as from a menu.
    pub fn context(&self, speaker: Entity, question: &Question) -> String {
        format!("{} {}", self.profile(speaker).map_or("", |profile| profile.id), self.write_question(question))
    }

    /// A context holds only a question, which is asked again to find what it led to.
    fn thread(&self, context: &str, speaker: Entity, by: Option<Entity>) -> Option<Thread> {
        let (id, question) = context.split_once(' ').filter(|_| context.len() <= LONGEST)?;
        let (earlier, question) = (self.entity_by_id(id)?, self.question(question).ok()?);
        let answer = self.ask(earlier, &question, by).ok()?;
        let (view, solver) = (self.view(earlier).ok()?, self.solver(Some(earlier)));
        let (mut deed, mut asked) = (None, Vec::new());
        match (&question.focus, Matter::of(&Reply::new(&solver, view, by), &question).ok()?) {
            (Focus::Subject(Subject::Entity(entity)), _) => asked.push(*entity),
            (Focus::Action(action), _) => asked.extend(&action.roles),
            (_, Some(Matter::Like(wanted))) => {
                (asked, deed) = (wanted.roles.to_vec(), Some((wanted.kind, wanted.roles)))
            }
            (_, Some(Matter::Condition(query))) => {
                asked.extend(query.reads.entities.iter().filter_map(|id| self.entity_by_id(id)))
            }
            _ => {}
        }
        let news = answer.revealed.first().copied();
        if let Some(held) = news.and_then(|news| view.known().versions(news.event).find(|held| held.is_of(news))) {
            deed = Some((held.kind, view.roles(&held).into()));
        }
        let mut said: Vec<Entity> = Vec::new();
        for line in &answer.lines {
            line.walk(&mut |argument| match argument {
                Argument::Entity(entity) => said.extend(entity),
                Argument::Clause(clause) => said.extend(clause.roles.iter().filter_map(|(_, filler)| *filler)),
                _ => {}
            });
        }
        let recent = if question.asking == Asking::Who { [said, asked] } else { [asked, said] }
            .concat()
            .into_iter()
            .filter_map(Entity::known)
            .chain([earlier])
            .collect();
        Some(Thread {
            question,
            is_same_speaker: earlier == speaker,
            next: answer.next,
            has_more: answer.more,
            news,
            deed,
            recent,
        })
    }

    /// A question typed as the menu words it. In a language other than English, one typed nearly so.
    fn as_offered(
        &self,
        reply: &Reply<'_>,
        text: &str,
        by: Option<Entity>,
        thread: Option<&Thread>,
    ) -> Option<Question> {
        let (speaker, typed) = (reply.view.me, split(text));
        let is_english = self.language.split('-').next() == Some("en");
        let asker = by.filter(|asker| *asker != speaker);
        let mut offered =
            menu::questions(reply.solver, reply.view, reply.listener, asker.and_then(|asker| self.view(asker).ok()));
        if !is_english {
            offered.extend(menu::unoffered(reply, thread.map(|thread| (&thread.question, thread.next.as_ref()))));
        }
        let mut best: Option<(usize, Question)> = None;
        for (question, mut line) in offered {
            for take in 0..if is_english { 1 } else { WORDINGS } {
                line.delivery.take = take;
                let worded = split(&self.speak(std::slice::from_ref(&line), asker, Some(speaker)));
                if worded.iter().map(|word| &word.text).eq(typed.iter().map(|word| &word.text)) && !typed.is_empty() {
                    return Some(question);
                }
                let lacks = |words: &[Word], word: &Word| {
                    word.text.chars().count() > 2 && !words.iter().any(|other| is_near(word, other))
                };
                let missing = worded.iter().filter(|word| lacks(&typed, word)).count();
                let is_close =
                    !is_english && typed.iter().all(|word| !lacks(&worded, word)) && 2 * missing < typed.len();
                if is_close && best.as_ref().is_none_or(|(fewest, _)| missing < *fewest) {
                    best = Some((missing, question.clone()));
                }
            }
        }
        best.map(|(_, question)| question)
    }

    fn nearest(&self, speaker: Entity, text: &str, by: Option<Entity>, named: &[Entity]) -> Result<Vec<Prompt>> {
        let asker = by.filter(|asker| *asker != speaker);
        let about = |entity: &Entity| {
            let line = Line::new("question-about").with("who", *entity);
            Prompt {
                question: Question::about(*entity),
                text: self.speak(std::slice::from_ref(&line), asker, Some(speaker)),
                line,
            }
        };
        let mut prompts = self.questions(speaker, by)?;
        let unlisted: Vec<Prompt> = named
            .iter()
            .map(about)
            .filter(|prompt| prompts.iter().all(|listed| listed.question != prompt.question))
            .collect();
        prompts.extend(unlisted);
        let typed = split(text);
        prompts.sort_by_cached_key(|prompt| {
            let shared =
                split(&prompt.text).into_iter().filter(|word| typed.iter().any(|other| other.stem == word.stem));
            std::cmp::Reverse(shared.map(|word| if word.is_small() { 1 } else { 5 }).sum::<u32>())
        });
        prompts.dedup_by(|one, other| one.question == other.question);
        prompts.truncate(SUGGESTIONS);
        Ok(prompts)
    }
}

/// The same word but for its ending, or for one slip.
fn is_near(one: &Word, other: &Word) -> bool {
    let shared = one.text.chars().zip(other.text.chars()).take_while(|(one, other)| one == other).count();
    let longest = one.text.chars().count().max(other.text.chars().count());
    one.text == other.text
        || (shared >= 4 && shared + 3 >= longest)
        || (longest >= 6 && strsim::osa_distance(&one.text, &other.text) == 1)
}
