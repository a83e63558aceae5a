//! Questions, and their answers in words.

use crate::News;
use crate::Source;
use crate::ground::names::is_id_letter;
use crate::world::Call;
use serde::Serialize;

use super::World;
use crate::answers::{self, Answer, Focus, Phrasing, Question, Reply, brief, menu, plans};
use crate::changes::knowledge::telling;
use crate::ground::asking::Asking;
use crate::ground::definitions::{Action, Subject};
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::Line;
use crate::ground::syntax::{Statement, Word, quote};
use crate::ground::vetting::pick;
use crate::reads::discretion::take_for;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// One entry of a dialogue menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prompt {
    /// To pass to [`World::ask`].
    pub question: Question,
    /// As the asker would put it.
    pub text: String,
    /// The meaning of `text`.
    pub line: Line,
}

/// One thing that a character would tell, from [`World::brief`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Testimony {
    /// `news`, `relation`, `opinion`, `feeling` or `plan`.
    pub kind: &'static str,
    /// One plain sentence, in the first person.
    pub text: String,
    /// The meaning of `text`.
    pub line: Line,
    /// Whom or what it is about. `None` for a plan.
    pub subject: Option<Subject>,
    /// The news that it tells, or that it comes of.
    pub news: Option<News>,
    /// How the character says that it knows that news. A liar claims to have seen it.
    pub source: Option<Source>,
    /// Who told it.
    pub teller: Option<Entity>,
    /// How sure it is of that news, from 0 to 1.
    pub certainty: Option<f32>,
}

impl World {
    /// Asks a character. `by` is "you" in the answer, and one whom the character distrusts is told little.
    ///
    /// Secrets are kept, unless their `unless` holds for `by`, or `by` is the character itself.
    ///
    /// # Errors
    /// The question names an action, node or subject that does not exist. One never considered gets an honest answer.
    pub fn ask(&self, speaker: Entity, question: &Question, by: Option<Entity>) -> Result<Answer> {
        let view = self.view(self.state.cast().vet_active(speaker)?)?;
        match &question.focus {
            Focus::Action(action) => drop(self.vet_action(action)?),
            Focus::Subject(Subject::Entity(entity)) => drop(self.state.cast().vet(*entity)?),
            Focus::Subject(Subject::News(news)) => drop(self.state.events().vet(*news)?),
            Focus::Current | Focus::Node { .. } | Focus::Matter(_) => {}
        }
        let listener = self.vet_viewer(by)?.map(|asker| take_for(&view, asker));
        let roll = self.roll(speaker, &self.write_focus(question));
        let mut answer = answers::answer(&self.solver(Some(speaker)), view, question, listener, roll)?;
        answer.text = self.word(&mut answer.lines, speaker, listener.filter(|listener| *listener != speaker));
        Ok(answer)
    }

    /// Picks among wordings. It leaves out the seed and the time, so that a recorded line serves every playthrough.
    pub(super) fn roll(&self, speaker: Entity, asked: &str) -> u64 {
        xxh3_64_with_seed(asked.as_bytes(), xxh3_64(self.state.cast().record(speaker).id.as_bytes()))
    }

    /// As [`World::ask`], and `by` takes in the news that the answer gives away, lies too.
    ///
    /// # Errors
    /// As for [`World::ask`], or the two are not two characters.
    pub fn hear(&mut self, speaker: Entity, question: &Question, by: Entity) -> Result<Answer> {
        let answer = self.ask(speaker, question, Some(by))?;
        self.take_in(speaker, by, &answer.revealed)?;
        Ok(answer)
    }

    pub(super) fn take_in(&mut self, teller: Entity, listener: Entity, news: &[News]) -> Result<()> {
        self.change(
            || Call::Heard(teller, listener, news.to_vec()),
            |update| telling::relay(update, teller, listener, news),
        )
    }

    /// All that `speaker` would tell `by`, as plain facts with their sources, for a game that words replies itself.
    ///
    /// It keeps the same secrets and tells the same lies as [`World::ask`].
    pub fn brief(&self, speaker: Entity, by: Option<Entity>) -> Result<Vec<Testimony>> {
        let (view, solver) = (self.view(self.state.cast().vet_active(speaker)?)?, self.solver(Some(speaker)));
        let listener = self.vet_viewer(by)?.map(|asker| take_for(&view, asker));
        let testimony = |brief::Item { kind, mut line, subject, belief }| {
            let text =
                self.word(std::slice::from_mut(&mut line), speaker, listener.filter(|listener| *listener != speaker));
            let belief = belief.as_ref();
            Testimony {
                kind,
                text,
                line,
                subject,
                news: belief.map(|belief| belief.news),
                source: belief.map(|belief| belief.source),
                teller: belief.and_then(|belief| belief.teller),
                certainty: belief.map(|belief| belief.certainty),
            }
        };
        Ok(brief::items(&Reply::new(&solver, view, listener)).into_iter().map(testimony).collect())
    }

    /// What is worth asking now, for a dialogue menu. It hints at no secret, and at no news that `by` has not heard.
    pub fn questions(&self, speaker: Entity, by: Option<Entity>) -> Result<Vec<Prompt>> {
        let view = self.view(self.state.cast().vet_active(speaker)?)?;
        let asker = by.map(|asker| self.view(asker)).transpose()?.filter(|asker| asker.me != speaker);
        let listener = by.map(|asker| take_for(&view, asker));
        let mut prompts: Vec<Prompt> = Vec::new();
        for (question, line) in menu::questions(&self.solver(Some(speaker)), view, listener, asker) {
            let text = self.speak(std::slice::from_ref(&line), asker.map(|asker| asker.me), Some(speaker));
            // A language that lacks some of the questions words several alike.
            if self.book.settings.speech.spoilers || prompts.iter().all(|other| other.text != text) {
                prompts.push(Prompt { question, text, line });
            }
        }
        Ok(prompts)
    }

    /// Says in the third person how the active, or else the latest, node for an action stands.
    ///
    /// # Errors
    /// No plan that is kept has such a node.
    pub fn narrate(&self, planner: Entity, action: &Action) -> Result<String> {
        let view = self.view(self.state.cast().vet_sort(planner, Sort::Character)?)?;
        let Some((plan, node)) = plans::find(view.mind, self.vet_action(action)?, &action.roles) else {
            let (id, action) = (self.profile(planner)?.id, self.write_action(action));
            return Err(Error::refused(Refusal::NoSuchPlan, format!("`{id}` has no plan with `{action}` in it")));
        };
        Ok(self.narration(&plans::standing(&Phrasing::narrated(view), plan, node)))
    }

    /// Reads a question as the console writes it: `what`, `why bribe(guard)`, `how node=3 plan=1`, `about guard`,
    /// `about LABEL`, `when @NUMBER`, `who steal(actor=?)` or `whether friend(me, guard)`. `more=N` and `take=N` may follow.
    ///
    /// # Errors
    /// It is none of these, or names something unknown.
    pub fn question(&self, text: &str) -> Result<Question> {
        let (mut rest, mut numbers) = (text.trim(), [0; 2]);
        while let Some((before, (key, number))) =
            rest.rsplit_once(' ').and_then(|(before, last)| Some((before, last.split_once('=')?)))
            && let Some(position) = ["more", "take"].iter().position(|known| key.eq_ignore_ascii_case(known))
        {
            numbers[position] = number.parse().map_err(|_| Error::syntax(format!("`{key}` must be a whole number")))?;
            rest = before.trim_end();
        }
        Ok(self.bare_question(rest)?.more(numbers[0]).take(numbers[1]))
    }

    /// A label, or else a pattern or a condition.
    fn question_of_matter(&self, asking: Asking, text: &str) -> Result<Question> {
        let word = Word::new(text);
        let is_one_word = word.is_quoted() || text.chars().all(|letter| is_id_letter(letter) || letter == '@');
        let text = if word.is_quoted() { word.text() } else { text.to_owned() };
        match self.news(&text) {
            _ if text.is_empty() => Err(Error::syntax(format!("write it as: {} LABEL|PATTERN", asking.name()))),
            Ok(news) => Ok(Question::of_subject(asking, news)),
            Err(error) if is_one_word && !text.contains(['(', ' ', '.']) && self.book.find_kind(&text).is_err() => {
                Err(error)
            }
            Err(_) => Ok(Question::of_matter(asking, &text)),
        }
    }

    fn bare_question(&self, text: &str) -> Result<Question> {
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if let Ok(asking) = pick("the question", &verb.replace('_', "-"), &Asking::NAMES)
            && asking.is_of_news()
        {
            return self.question_of_matter(asking, rest.trim());
        }
        let statement = Statement::parse(text)?.ok_or_else(|| Error::syntax("a question is missing, such as `why`"))?;
        let asking = pick("the question", &statement.verb.replace('_', "-"), &Asking::NAMES)?;
        statement.allow_only(if asking == Asking::About {
            &["more", "take"]
        } else {
            &["node", "plan", "more", "take"]
        })?;
        let whole = |key| {
            let read = |word: &Word| {
                word.text().parse::<u64>().map_err(|_| Error::syntax(format!("`{key}` must be a whole number")))
            };
            statement.option(key).map(read).transpose()
        };
        let position = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        match (asking, statement.words.as_slice(), whole("node")?) {
            (Asking::Whereabouts, [word], None) => Ok(Question::of_subject(asking, self.entity(&word.text())?)),
            (Asking::Whereabouts, ..) => Err(Error::syntax("write it as: whereabouts ID")),
            (Asking::Feeling, [_, ..], _) => Err(Error::syntax("write it as: feeling")),
            (Asking::About, [word], None) if !word.is_quoted() && word.typed().contains('(') => {
                Ok(Question::of_matter(asking, word.typed()))
            }
            (Asking::About, [word], None) => {
                let name = word.text();
                self.entity(&name)
                    .map(Question::about)
                    .or_else(|error| self.news(&name).map(Question::about).map_err(|_| error))
            }
            (Asking::About, ..) => Err(Error::syntax("write it as: about ID|LABEL")),
            (_, [], Some(node)) => Ok(Question::of_node(asking, position(whole("plan")?.unwrap_or(0)), position(node))),
            (_, [], None) => Ok(Question::new(asking)),
            (_, [word], None) => Ok(Question::of_action(asking, self.action(word.typed())?)),
            _ => Err(Error::syntax(format!("write it as: {} [ACTION]", asking.name()))),
        }
    }

    /// The reverse of [`World::question`].
    pub fn write_question(&self, question: &Question) -> String {
        let numbers = [("more", question.part), ("take", question.take)].into_iter().filter(|(_, number)| *number > 0);
        numbers.fold(self.write_focus(question), |written, (key, number)| format!("{written} {key}={number}"))
    }

    fn write_focus(&self, question: &Question) -> String {
        let focus = match &question.focus {
            Focus::Current => return question.asking.name().to_owned(),
            Focus::Action(action) => self.write_action(action),
            Focus::Matter(text) => text.clone(),
            Focus::Node { plan, node } => format!("node={node} plan={plan}"),
            Focus::Subject(Subject::Entity(entity)) => {
                self.profile(*entity).map_or("?".into(), |profile| quote(profile.id)).into_owned()
            }
            Focus::Subject(Subject::News(news)) => {
                let label = self
                    .state
                    .events()
                    .get(news.event)
                    .and_then(|event| event.more.labels.first())
                    .map(|(label, _)| label);
                let label = label.filter(|label| self.entity_by_id(label).is_none());
                label.map_or_else(|| format!("@{}", news.to_bits()), |label| quote(label).into_owned())
            }
        };
        format!("{} {focus}", question.asking.name())
    }
}
