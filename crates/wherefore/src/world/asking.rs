//! Questions, and their answers in words.

use serde::Serialize;

use super::World;
use crate::answers::{self, Answer, Asking, Focus, Phrasing, Question, menu, plans};
use crate::ground::definitions::{Action, Subject};
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::Line;
use crate::ground::syntax::{Statement, Word, quote};
use crate::ground::vetting::pick;
use crate::reads::discretion::take_for;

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
            Focus::Current | Focus::Node { .. } => {}
        }
        let listener = self.vet_viewer(by)?.map(|asker| take_for(&view, asker));
        let mut answer = answers::answer(&self.solver(Some(speaker)), view, question, listener)?;
        answer.text = self.speak(&answer.lines, Some(speaker), listener.filter(|listener| *listener != speaker));
        Ok(answer)
    }

    /// What is worth asking now, for a dialogue menu. It hints at no secret, and at no news that `by` has not heard.
    pub fn questions(&self, speaker: Entity, by: Option<Entity>) -> Result<Vec<Prompt>> {
        let view = self.view(self.state.cast().vet_active(speaker)?)?;
        let asker = by.map(|asker| self.view(asker)).transpose()?.filter(|asker| asker.me != speaker);
        let listener = by.map(|asker| take_for(&view, asker));
        let prompts =
            menu::questions(&self.solver(Some(speaker)), view, listener, asker).into_iter().map(|(question, line)| {
                let text = self.speak(std::slice::from_ref(&line), asker.map(|asker| asker.me), Some(speaker));
                Prompt { question, text, line }
            });
        Ok(prompts.collect())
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
    /// `about LABEL` or `about @NUMBER`.
    ///
    /// # Errors
    /// It is none of these, or names something unknown.
    pub fn question(&self, text: &str) -> Result<Question> {
        let statement = Statement::parse(text)?.ok_or_else(|| Error::syntax("a question is missing, such as `why`"))?;
        let asking = pick("the question", &statement.verb.replace('_', "-"), &Asking::NAMES)?;
        statement.allow_only(if asking == Asking::About { &[] } else { &["node", "plan"] })?;
        let whole = |key| {
            let read = |word: &Word| {
                word.text().parse::<u64>().map_err(|_| Error::syntax(format!("`{key}` must be a whole number")))
            };
            statement.option(key).map(read).transpose()
        };
        let position = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        match (asking, statement.words.as_slice(), whole("node")?) {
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
        let focus = match &question.focus {
            Focus::Current => return question.asking.name().to_owned(),
            Focus::Action(action) => self.write_action(action),
            Focus::Node { plan, node } => format!("node={node} plan={plan}"),
            Focus::Subject(Subject::Entity(entity)) => {
                self.profile(*entity).map_or("?".into(), |profile| quote(profile.id)).into_owned()
            }
            Focus::Subject(Subject::News(news)) => {
                let label =
                    self.state.events().get(news.event).and_then(|event| event.labels.first()).map(|(label, _)| label);
                let label = label.filter(|label| self.entity_by_id(label).is_none());
                label.map_or_else(|| format!("@{}", news.to_bits()), |label| quote(label).into_owned())
            }
        };
        format!("{} {focus}", question.asking.name())
    }
}
