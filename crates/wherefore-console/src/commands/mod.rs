//! Sends each line to its command. The commands that rules can run too are read by the engine.

mod answers;
mod changes;
mod checks;
mod feelings;
#[cfg(feature = "files")]
mod files;
mod knowledge;
mod plans;
mod relations;

use wherefore::syntax::{COMMANDS, Statement, Word};
use wherefore::{Entity, News, Subject, World};

use crate::help::{self, misused};
use crate::plain_questions::called;
use crate::reply::{Reply, Result};
use crate::settings::{Conversation, Settings};

pub(crate) struct Context<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) settings: &'a Settings,
    pub(crate) conversation: &'a mut Conversation,
}

impl Context<'_> {
    fn entity(&self, word: &Word) -> Result<Entity> {
        Ok(self.world.entity(&word.text())?)
    }

    fn news(&self, word: &Word) -> Result<News> {
        Ok(self.world.news(&word.text())?)
    }

    fn subject(&self, word: &Word) -> Result<Subject> {
        self.entity(word).map(Subject::Entity).or_else(|error| self.news(word).map(Subject::News).map_err(|_| error))
    }
}

/// The first word in lower case, and the rest.
fn split_verb(line: &str) -> (String, &str) {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (verb.to_lowercase(), rest.trim())
}

/// `line` has no comment, and is not blank.
pub(crate) fn run(context: &mut Context<'_>, line: &str) -> Result<Reply> {
    // Conditions and plain questions are not made of words and keys, so they are taken whole.
    let (verb, rest) = split_verb(line);
    let reply = match verb.as_str() {
        "find" | "value" | "expect" | "path" => checks::through_eyes(context, None, &verb, rest)?,
        "as" => checks::as_character(context, rest)?,
        _ if help::usage(&verb).is_none() => answers::plain(context, line).ok_or_else(|| misused(&verb))??,
        _ => statement(context, &Statement::parse(line)?.ok_or_else(|| misused(&verb))?)?,
    };
    if reply.json().get("expected").is_none() {
        reply.text().clone_into(&mut context.conversation.last_text);
    }
    Ok(reply)
}

fn statement(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let verb = statement.verb.as_str();
    if COMMANDS.iter().any(|(known, _)| *known == verb) {
        return changes::perform(context, statement);
    }
    match verb {
        "quest" => {}
        "ask" => statement.allow_only(&["by", "node", "plan"])?,
        "questions" => statement.allow_only(&["by"])?,
        "fail" => statement.allow_only(&["because"])?,
        "import" => statement.allow_only(&["kind"])?,
        "recall" => statement.allow_only(&["ago"])?,
        _ => statement.allow_only(&[])?,
    }
    let by = statement.option("by").map(|word| context.entity(word)).transpose()?;
    match (verb, statement.words.as_slice()) {
        ("show", []) => Ok(relations::cast(context.world)),
        ("show", [id]) => relations::show(context.world, context.entity(id)?),
        ("relation", [holder, target]) => {
            relations::relation(context.world, context.entity(holder)?, context.entity(target)?)
        }
        ("opinion", [holder, target]) => {
            relations::opinion(context.world, context.entity(holder)?, context.entity(target)?)
        }
        ("react", [speaker, other]) => answers::react(context.world, context.entity(speaker)?, context.entity(other)?),
        ("said", [speaker, reaction]) => {
            Ok(context.world.said(context.entity(speaker)?, &reaction.text()).map(|()| Reply::new(""))?)
        }
        ("quests", [giver]) => answers::quests(context.world, context.entity(giver)?),
        ("quest", [turn, giver, quest]) => answers::quest(context, turn, giver, quest, &statement.options),
        ("knows", [knower, label]) => knowledge::knows(context.world, context.entity(knower)?, context.news(label)?),
        ("rumour", [label]) => knowledge::rumour(context.world, context.news(label)?),
        ("wait", [_, ..]) => changes::wait(context, &statement.words),
        ("thoughts", [thinker]) => knowledge::thoughts(context.world, context.entity(thinker)?),
        ("feelings", [feeler, subject]) => Ok(feelings::summed(
            context.world,
            &context.world.feelings(context.entity(feeler)?, context.subject(subject)?)?,
        )),
        ("mood", [feeler]) => Ok(feelings::summed(context.world, &context.world.mood(context.entity(feeler)?)?)),
        ("recall", [feeler, dimension, subject, filter, span @ ..]) if span.len() < 2 => {
            let (feeler, subject) = (context.entity(feeler)?, context.subject(subject)?);
            feelings::recall(
                context.world,
                feeler,
                &dimension.text(),
                subject,
                filter,
                [span.first(), statement.option("ago")],
            )
        }
        ("face", [feeler]) => feelings::face(context.world, context.entity(feeler)?),
        ("trends", [group]) => feelings::trends(context.world, context.entity(group)?),
        ("choose", [chooser, options @ ..]) if !options.is_empty() => {
            plans::choose(context.world, context.entity(chooser)?, options)
        }
        ("next", [planner]) => plans::next(context, context.entity(planner)?),
        ("done" | "fail", [planner, ticket @ ..]) if ticket.len() < 2 => {
            let failure = (verb == "fail").then(|| statement.option("because").map(Word::text).unwrap_or_default());
            plans::report(context, context.entity(planner)?, ticket.first(), failure)
        }
        ("plan", [planner]) => plans::plan(context.world, context.entity(planner)?),
        ("narrate", [planner, action]) => {
            Ok(Reply::new(context.world.narrate(context.entity(planner)?, &context.world.action(action.typed())?)?))
        }
        ("ask", [speaker, _, ..]) => {
            let speaker =
                context.entity(speaker).or_else(|error| called(context.world, &speaker.text()).ok_or(error))?;
            answers::ask(context, speaker, statement, by)
        }
        ("questions", [speaker]) => answers::questions(context, context.entity(speaker)?, by),
        ("lang", tag) if tag.len() < 2 => answers::language(context.world, tag.first()),
        #[cfg(feature = "files")]
        ("save" | "load" | "import" | "export", [file]) => files::transfer(context, statement, &file.text()),
        #[cfg(feature = "files")]
        ("reload", []) => files::reload(context),
        #[cfg(not(feature = "files"))]
        ("save" | "load" | "import" | "export" | "reload", _) => {
            Err(crate::Error::refused("this console cannot use files"))
        }
        ("hash", []) => Ok(checks::hash(context.world)),
        ("stats", []) => Ok(checks::stats(context.world)),
        ("help", topic) if topic.len() < 2 => {
            help::help(topic.first().map(|word| word.text().to_lowercase()).as_deref())
        }
        _ => Err(misused(verb)),
    }
}
