//! The commands that change state, each described once. Rules, actions and consoles all come through here.

use super::reader::{Reader, Resolver};
use super::statement::{Statement, Word};
use crate::ground::command::Command;
use crate::ground::definitions::{EventDefinition, Terms};
use crate::ground::error::{Error, Result};
use crate::ground::names::fold;

/// The share that `forgive` takes off a wrong when it is given none.
const FORGIVEN: f32 = 0.9;

struct Verb {
    /// It starts with the verb, and decides which words and keys `read` can count on. See [`Statement::follow`].
    usage: &'static str,
    purpose: &'static str,
    read: fn(&Reader<'_>) -> Result<Command>,
}

const VERBS: [Verb; 30] = [
    Verb {
        usage: "add character|group|object|place ID [KEY=VALUE…]",
        purpose: "Adds an entity, with the keys that content gives one and the game's own 64-bit `handle`.",
        read: |line| line.entity_definition().map(Command::Add),
    },
    Verb {
        usage: "set ID.KEY VALUE",
        purpose: "Sets a key or attribute. `set ID.at nowhere` clears the place.",
        read: |line| {
            let (entity, key) = line.field(0)?;
            Ok(Command::Set { entity, value: line.value(&key, line.word(1))?, key })
        },
    },
    Verb {
        usage: "increase ID.KEY AMOUNT",
        purpose: "Adds to a number, within its declared bounds.",
        read: |line| {
            let (entity, key) = line.field(0)?;
            Ok(Command::Increase { entity, key, amount: line.number(line.word(1), "the amount")? })
        },
    },
    Verb {
        usage: "retire ID [because=LABEL]",
        purpose: "Takes it out of play, as a `kill` event does not: it no longer learns, tells or plans. With `because`, only those who believe that news know.",
        read: |line| Ok(Command::Retire(line.entity(0)?, line.news_of("because")?)),
    },
    Verb {
        usage: "revive ID",
        purpose: "Brings it back into play, with the mind that it had.",
        read: |line| line.entity(0).map(Command::Revive),
    },
    Verb {
        usage: "relate A KIND B [KEY=VALUE…]",
        purpose: "Sets a relation. Keys: strength, polarity, origin, regularity, ago, pinned, known, as.",
        read: |line| line.relation().map(Command::Relate),
    },
    Verb {
        usage: "nudge A B AMOUNT [because=\"…\"]",
        purpose: "Adds -2 to 2 to A's tally on B. The cause is a clause, or the name of a tally in content.",
        read: |line| {
            let (holder, target) = (line.entity(0)?, line.entity(1)?);
            let amount = line.number(line.word(2), "the amount")? as f32;
            Ok(Command::Nudge { holder, target, amount, because: line.text_of("because").unwrap_or_default() })
        },
    },
    Verb {
        usage: "end A KIND B",
        purpose: "Ends a relation, and keeps its history.",
        read: |line| Ok(Command::End { from: line.entity(0)?, kind: line.word(1).text(), to: line.entity(2)? }),
    },
    Verb {
        usage: "erase A KIND B",
        purpose: "Deletes a relation with its history.",
        read: |line| Ok(Command::Erase { from: line.entity(0)?, kind: line.word(1).text(), to: line.entity(2)? }),
    },
    Verb {
        usage: "event KIND ROLE=ID… [KEY=VALUE…]",
        purpose: "Reports an event. Keys: at, seen, unaware, as, ago, scale, pinned, because, motive. A role left out is unknown.",
        read: |line| line.event(EventDefinition::new(&line.word(0).text())).map(Command::Report),
    },
    Verb {
        usage: "learn A LABEL [ROLE=ID|?…] [certainty=N]",
        purpose: "A finds out for itself, perhaps with a role wrong or unknown.",
        read: |line| line.learning(),
    },
    Verb {
        usage: "tell A B LABEL [certainty=N]",
        purpose: "A tells B its version, even a secret one. `certainty` is how sure that makes B, whatever B thinks of A.",
        read: |line| {
            Ok(Command::Tell {
                teller: line.entity(0)?,
                listener: line.entity(1)?,
                news: line.news(2)?,
                certainty: line.number_of("certainty")?,
            })
        },
    },
    Verb {
        usage: "talk A B",
        purpose: "Each tells the other its most salient news.",
        read: |line| Ok(Command::Talk(line.entity(0)?, line.entity(1)?)),
    },
    Verb {
        usage: "secret A LABEL [unless=\"CONDITION\"]",
        purpose: "A keeps it out of gossip and answers.",
        read: |line| {
            Ok(Command::Secret { keeper: line.entity(0)?, news: line.news(1)?, unless: line.text_of("unless") })
        },
    },
    Verb {
        usage: "lie A B KIND|LABEL ROLE=ID… [KEY=VALUE…]",
        purpose: "A tells B, and any in `seen=`, an invented event, or a false version that changes only roles.",
        read: |line| {
            let story = line.story(2)?;
            Ok(Command::Lie { liar: line.entity(0)?, listener: line.entity(1)?, story: line.event(story)? })
        },
    },
    Verb {
        usage: "disprove LABEL to=A,B [by=C] [certainty=N]",
        purpose: "They disbelieve it from now on, and pass the correction on. With `certainty`, not those who are surer of it.",
        read: |line| {
            Ok(Command::Disprove {
                by: line.entity_of("by")?,
                news: line.news(0)?,
                to: line.entities_of("to")?,
                certainty: line.number_of("certainty")?,
            })
        },
    },
    Verb {
        usage: "confront A LABEL by=B",
        purpose: "B puts its own version to A, who owns up or denies it. A lie that is owned up to is disproved to B.",
        read: |line| {
            let by = line.entity_of("by")?.ok_or_else(|| line.misused())?;
            Ok(Command::Confront { accused: line.entity(0)?, news: line.news(1)?, by })
        },
    },
    Verb {
        usage: "forgive A LABEL [share=N]",
        purpose: "A, or each member of the group A, remembers it and holds that share less against the doer: 0.9 by default.",
        read: |line| {
            let share = line.number_of("share")?.unwrap_or(FORGIVEN);
            Ok(Command::Forgive { forgiver: line.entity(0)?, news: line.news(1)?, share })
        },
    },
    Verb {
        usage: "disguise A as=ID, or disguise A off",
        purpose: "Others take A for ID, or no longer do.",
        read: |line| {
            if line.option("as").is_none() && fold(line.word(1).typed()) != "off" {
                return Err(line.misused());
            }
            Ok(Command::Disguise { mask: line.entity_of("as")?, wearer: line.entity(0)? })
        },
    },
    Verb {
        usage: "unmask ID to=A,B",
        purpose: "They learn who wore it last, and move what that wearer did in it onto them.",
        read: |line| Ok(Command::Unmask { mask: line.entity(0)?, to: line.entities_of("to")? }),
    },
    Verb {
        usage: "feel A EMOTION ID|LABEL STRENGTH [because=LABEL]",
        purpose: "Sets a feeling, from 0 to 1. 0 ends it.",
        read: |line| {
            Ok(Command::Feel {
                feeler: line.entity(0)?,
                emotion: line.word(1).text(),
                subject: line.subject(2)?,
                strength: line.number(line.word(3), "the strength")? as f32,
                because: line.news_of("because")?,
            })
        },
    },
    Verb {
        usage: "stop-trend GROUP ID",
        purpose: "Members keep their own copies of their thought about ID, and never merge on it again.",
        read: |line| Ok(Command::StopTrend { group: line.entity(0)?, subject: line.entity(1)? }),
    },
    Verb {
        usage: "goal A ACTION [standing=true]",
        purpose: "Starts a plan, and sets any other aside.",
        read: |line| {
            let is_standing = line.option("standing").map(|word: &Word| word.flag("standing")).transpose()?;
            let terms = if is_standing == Some(true) { Terms::Standing } else { Terms::Once };
            Ok(Command::Goal { action: line.action(1)?, planner: line.entity(0)?, terms })
        },
    },
    Verb {
        usage: "force A ACTION",
        purpose: "As `goal`, but A ignores that action's `needs` and claims no motive.",
        read: |line| Ok(Command::Goal { action: line.action(1)?, planner: line.entity(0)?, terms: Terms::Forced }),
    },
    Verb { usage: "abandon A", purpose: "Gives the plan up.", read: |line| line.entity(0).map(Command::Abandon) },
    Verb {
        usage: "request A ACTION by=B [offer=ACTION] [threat=LABEL] [within=DURATION] [as=LABEL]",
        purpose: "B asks. A agrees and takes it as a goal, or refuses. A player answers later.",
        read: |line| line.request().map(Command::Request),
    },
    Verb {
        usage: "agree A [by=B]",
        purpose: "A player agrees to the oldest request that waits, or to B's.",
        read: |line| {
            let (giver, by) = (line.entity(0)?, line.entity_of("by")?);
            Ok(Command::Answer { giver, by, agrees: true, because: String::new() })
        },
    },
    Verb {
        usage: "refuse A [by=B] [because=\"…\"]",
        purpose: "A player refuses it. The asker can repeat the words.",
        read: |line| {
            let (giver, by) = (line.entity(0)?, line.entity_of("by")?);
            Ok(Command::Answer { giver, by, agrees: false, because: line.text_of("because").unwrap_or_default() })
        },
    },
    Verb {
        usage: "promise A ACTION to=B [within=DURATION] [as=LABEL]",
        purpose: "A gives its word. It is kept when A's action succeeds, and broken when its time runs out.",
        read: |line| line.promise().map(Command::Promise),
    },
    Verb {
        usage: "after DURATION COMMAND… [KEY=VALUE…]",
        purpose: "Runs one of the commands that rules can run, that much later.",
        read: |line| line.deferral(),
    },
];

/// The commands that change state and that rules can run: each verb, with how it is written.
pub const COMMANDS: &[(&str, &str)] = &{
    let mut commands = [("", ""); VERBS.len()];
    let mut position = 0;
    while position < VERBS.len() {
        commands[position] = (first_word(VERBS[position].usage), VERBS[position].usage);
        position += 1;
    }
    commands
};

const fn first_word(text: &str) -> &str {
    let mut end = 0;
    while text.as_bytes()[end] != b' ' {
        end += 1;
    }
    text.split_at(end).0
}

fn find(verb: &str) -> Option<&'static Verb> {
    COMMANDS.iter().position(|(known, _)| *known == verb).map(|position| &VERBS[position])
}

/// What one of the [`COMMANDS`] does, in a sentence or two for a console's help. `None` for any other verb.
pub fn purpose(verb: &str) -> Option<&'static str> {
    find(verb).map(|found| found.purpose)
}

pub(crate) fn interpret(statement: &Statement, resolver: &dyn Resolver) -> Result<Command> {
    let Some(verb) = find(&statement.verb) else {
        return Err(Error::unknown("command", &statement.verb, COMMANDS.iter().map(|(known, _)| *known)));
    };
    let reader = Reader::new(statement, verb.usage, resolver)?;
    (verb.read)(&reader)
}
