//! Questions, and their answers in words.

use serde::Serialize;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{Call, World};
use crate::answers::{self, Answer, Focus, Phrasing, Question, Reply, brief, menu, plans};
use crate::changes::knowledge::telling;
use crate::ground::definitions::{Action, Subject};
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::meaning::Line;
use crate::ground::standing::Source;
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
}
