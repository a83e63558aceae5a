//! Sends each line to its command. The commands that rules can run too are read by the engine.

mod answers;
mod asking;
pub(crate) mod catalogue;
mod changes;
mod checks;
mod dealings;
mod feelings;
#[cfg_attr(not(feature = "files"), path = "no_files.rs")]
mod files;
mod history;
mod knowledge;
mod plans;
mod relations;

use wherefore::syntax::{Statement, Word};
use wherefore::{Entity, News, Subject, World};

use crate::help::misused;
use crate::reply::{Error, Reply, Result};
use crate::settings::{Conversation, Settings};
use catalogue::Handler;

pub(crate) struct Context<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) settings: &'a Settings,
    pub(crate) conversation: &'a mut Conversation,
}

impl Context<'_> {
    fn entity(&self, word: &Word) -> Result<Entity> {
        Ok(self.world.entity(&word.text())?)
    }

    /// The entity that a command names first.
    fn first(&self, statement: &Statement) -> Result<Entity> {
        self.entity(&statement.words[0])
    }

    fn second(&self, statement: &Statement) -> Result<Entity> {
        self.entity(&statement.words[1])
    }

    fn asker(&self, statement: &Statement) -> Result<Option<Entity>> {
        statement.option("by").map(|word| self.entity(word)).transpose()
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
    let reply = match command(context, line) {
        // `learn ann theft actor=?` ends so too, and is no question.
        Err(Error::Refused(message))
            if (line.ends_with('?') || line.to_lowercase().starts_with("tell me "))
                && !line.contains(['=', '('])
                && !["ask", "say"].contains(&split_verb(line).0.as_str()) =>
        {
            asking::plain(context, line).and_then(Result::ok).ok_or(Error::Refused(message))?
        }
        reply => reply?,
    };
    if reply.json().get("expected").is_none() {
        reply.text().clone_into(&mut context.conversation.last_text);
    }
    Ok(reply)
}

fn command(context: &mut Context<'_>, line: &str) -> Result<Reply> {
    let (verb, rest) = split_verb(line);
    let Some(command) = catalogue::find(&verb) else {
        return asking::plain(context, line).ok_or_else(|| misused(&verb))?;
    };
    let statement = || Statement::parse(line)?.ok_or_else(|| misused(&verb));
    match command.run {
        Handler::Engine => changes::perform(context, &statement()?),
        Handler::Words(run) => {
            let statement = statement()?;
            statement.follow(command.usage())?;
            run(context, &statement)
        }
        Handler::Line(run) => run(context, line, command.usage()),
        Handler::Text(_) if rest.is_empty() => Err(misused(&verb)),
        Handler::Text(run) => run(context, None, rest),
    }
}
