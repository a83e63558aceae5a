//! Questions as the console writes them, read and written.

use super::World;
use crate::answers::{Focus, Question};
use crate::ground::asking::Asking;
use crate::ground::definitions::Subject;
use crate::ground::error::{Error, Result};
use crate::ground::names::is_id_letter;
use crate::ground::syntax::{Statement, Word, quote};
use crate::ground::vetting::pick;

impl World {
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

    pub(super) fn write_focus(&self, question: &Question) -> String {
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
