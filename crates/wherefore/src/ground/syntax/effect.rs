//! Reads the commands that change state. Rules, actions and consoles all come through here.

use super::statement::{Statement, Word};
use crate::ground::command::Command;
use crate::ground::definitions::{Action, EntityDefinition, EventDefinition, RelationDefinition, Subject, Terms};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::names::{fold, shorten};
use crate::ground::time::{DAY, parse_duration};
use crate::ground::value::Value;
use crate::ground::vetting::pick;

/// The commands that change state and that rules can run: each verb, with how it is written.
pub const COMMANDS: &[(&str, &str)] = &[
    ("add", "add character|group|object|place ID [KEY=VALUE…]"),
    ("set", "set ID.KEY VALUE"),
    ("increase", "increase ID.KEY AMOUNT"),
    ("retire", "retire ID"),
    ("relate", "relate A KIND B [KEY=VALUE…]"),
    ("nudge", "nudge A B AMOUNT [because=\"…\"]"),
    ("end", "end A KIND B"),
    ("erase", "erase A KIND B"),
    ("event", "event KIND ROLE=ID… [KEY=VALUE…]"),
    ("learn", "learn A LABEL [ROLE=ID|?…]"),
    ("tell", "tell A B LABEL"),
    ("talk", "talk A B"),
    ("secret", "secret A LABEL [unless=\"CONDITION\"]"),
    ("lie", "lie A B KIND|LABEL ROLE=ID… [KEY=VALUE…]"),
    ("disprove", "disprove LABEL to=A,B [by=C]"),
    ("disguise", "disguise A as=ID, or disguise A off"),
    ("unmask", "unmask ID to=A,B"),
    ("feel", "feel A EMOTION ID|LABEL STRENGTH [because=LABEL]"),
    ("stop-trend", "stop-trend GROUP ID"),
    ("goal", "goal A ACTION [standing=true]"),
    ("force", "force A ACTION"),
    ("abandon", "abandon A"),
];

/// The keys of `event` and `lie`, which therefore cannot be roles.
pub(crate) const EVENT_KEYS: [&str; 7] = ["at", "seen", "unaware", "as", "ago", "scale", "pinned"];
pub(crate) const RELATION_KEYS: [&str; 8] =
    ["strength", "polarity", "origin", "regularity", "ago", "pinned", "known", "as"];

/// Says what the words of a command stand for where it is run.
pub(crate) trait Resolver {
    fn entity(&self, word: &Word) -> Result<Entity>;
    fn news(&self, word: &Word) -> Result<News>;
    /// The id of the entity, if the word is a role or a variable.
    fn bound_id(&self, word: &Word) -> Option<String>;
    fn is_kind(&self, name: &str) -> bool;
}

pub(crate) fn interpret(statement: &Statement, resolver: &dyn Resolver) -> Result<Command> {
    let verb = statement.verb.as_str();
    let Some((_, usage)) = COMMANDS.iter().find(|(known, _)| *known == verb) else {
        return Err(Error::unknown("command", verb, COMMANDS.iter().map(|(known, _)| *known)));
    };
    let misused = || Error::syntax(format!("write it as: {usage}"));
    let reader = Reader { statement, resolver };
    let entity = |word| resolver.entity(word);
    let allowed: Option<&[&str]> = match verb {
        "add" | "relate" | "event" | "learn" | "lie" => None,
        "nudge" | "feel" => Some(&["because"]),
        "secret" => Some(&["unless"]),
        "disprove" => Some(&["to", "by"]),
        "disguise" => Some(&["as"]),
        "unmask" => Some(&["to"]),
        "goal" => Some(&["standing"]),
        _ => Some(&[]),
    };
    allowed.map(|keys| statement.allow_only(keys)).transpose()?;
    let audience = || reader.entities(statement.option("to").ok_or_else(misused)?);
    Ok(match (verb, statement.words.as_slice()) {
        ("add", [sort, id]) => Command::Add(reader.entity_definition(sort, id)?),
        ("set", [field, value]) => {
            let (owner, key) = field.field()?;
            Command::Set { entity: resolver.entity(&owner)?, value: reader.value(&key, value), key }
        }
        ("increase", [field, amount]) => {
            let (owner, key) = field.field()?;
            Command::Increase { entity: resolver.entity(&owner)?, key, amount: amount.number("the amount")? }
        }
        ("retire", [id]) => Command::Retire(entity(id)?),
        ("relate", [from, kind, to]) => Command::Relate(reader.relation(entity(from)?, kind, entity(to)?)?),
        ("nudge", [holder, target, amount]) => Command::Nudge {
            holder: entity(holder)?,
            target: entity(target)?,
            amount: amount.number("the amount")? as f32,
            because: statement.option("because").map(Word::text).unwrap_or_default(),
        },
        ("end", [from, kind, to]) => Command::End { from: entity(from)?, kind: kind.text(), to: entity(to)? },
        ("erase", [from, kind, to]) => Command::Erase { from: entity(from)?, kind: kind.text(), to: entity(to)? },
        ("event", [kind]) => Command::Report(reader.event(EventDefinition::new(&kind.text()))?),
        ("learn", [learner, news]) => {
            let roles = statement.options.iter().map(|(role, word)| Ok((role.clone(), reader.role(word)?)));
            let roles = roles.collect::<Result<_>>()?;
            Command::Learn { learner: entity(learner)?, news: resolver.news(news)?, roles }
        }
        ("tell", [teller, listener, news]) => {
            Command::Tell { teller: entity(teller)?, listener: entity(listener)?, news: resolver.news(news)? }
        }
        ("talk", [one, other]) => Command::Talk(entity(one)?, entity(other)?),
        ("secret", [keeper, news]) => {
            let unless = statement.option("unless").map(Word::text);
            Command::Secret { keeper: entity(keeper)?, news: resolver.news(news)?, unless }
        }
        ("lie", [liar, listener, what]) => {
            let story = match resolver.news(what) {
                Ok(news) => EventDefinition::version_of(news),
                Err(_) if resolver.is_kind(&what.text()) => EventDefinition::new(&what.text()),
                Err(error) => return Err(Error::new(error.kind(), format!("no such kind of event, and {error}"))),
            };
            Command::Lie { liar: entity(liar)?, listener: entity(listener)?, story: reader.event(story)? }
        }
        ("disprove", [news]) => {
            let by = statement.option("by").map(entity).transpose()?;
            Command::Disprove { news: resolver.news(news)?, to: audience()?, by }
        }
        ("disguise", [wearer]) => {
            let mask = Some(entity(statement.option("as").ok_or_else(misused)?)?);
            Command::Disguise { wearer: entity(wearer)?, mask }
        }
        ("disguise", [wearer, off]) if fold(off.typed()) == "off" && statement.options.is_empty() => {
            Command::Disguise { wearer: entity(wearer)?, mask: None }
        }
        ("unmask", [mask]) => Command::Unmask { mask: entity(mask)?, to: audience()? },
        ("feel", [feeler, emotion, subject, strength]) => Command::Feel {
            feeler: entity(feeler)?,
            emotion: emotion.text(),
            subject: entity(subject)
                .map(Subject::Entity)
                .or_else(|error| resolver.news(subject).map(Subject::News).map_err(|_| error))?,
            strength: strength.number("the strength")? as f32,
            because: statement.option("because").map(|word| resolver.news(word)).transpose()?,
        },
        ("stop-trend", [group, subject]) => Command::StopTrend { group: entity(group)?, subject: entity(subject)? },
        ("goal" | "force", [planner, action]) => {
            let (name, roles) = action.call()?;
            let roles = roles.iter().map(|word| resolver.entity(word)).collect::<Result<_>>()?;
            let terms = match statement.option("standing").map(|word| word.flag("standing")).transpose()? {
                _ if verb == "force" => Terms::Forced,
                Some(true) => Terms::Standing,
                _ => Terms::Once,
            };
            Command::Goal { planner: entity(planner)?, action: Action { name, roles }, terms }
        }
        ("abandon", [planner]) => Command::Abandon(entity(planner)?),
        _ => return Err(misused()),
    })
}

struct Reader<'a> {
    statement: &'a Statement,
    resolver: &'a dyn Resolver,
}

impl Reader<'_> {
    fn entities(&self, list: &Word) -> Result<Vec<Entity>> {
        list.list()?.iter().map(|word| self.resolver.entity(word)).collect()
    }

    fn role(&self, word: &Word) -> Result<Option<Entity>> {
        if word.typed() == "?" { Ok(None) } else { self.resolver.entity(word).map(Some) }
    }

    fn value(&self, key: &str, word: &Word) -> Value {
        match self.resolver.bound_id(word) {
            Some(id) => Value::Text(id),
            // Names stay as typed, even "007" or "Nan".
            None if matches!(&*fold(key), "name" | "at" | "class") => Value::Text(word.text()),
            None => word.value(),
        }
    }

    fn entity_definition(&self, sort: &Word, id: &Word) -> Result<EntityDefinition> {
        if !id.is_quoted() && super::quote(id.typed()) != id.typed() {
            let id = shorten(id.typed());
            return Err(Error::syntax(format!("an id is letters, digits and `_`; put `{id}` in double quotes")));
        }
        let mut definition = EntityDefinition::new(pick("the sort", &sort.text(), &Sort::NAMES)?, &id.text());
        for (key, word) in &self.statement.options {
            definition = if key == "handle" {
                let unreadable = |_| Error::syntax("`handle` must be a whole number that fits in 64 bits");
                definition.handle(word.text().parse().map_err(unreadable)?)
            } else {
                definition.attribute(key, self.value(key, word))
            };
        }
        Ok(definition)
    }

    fn relation(&self, from: Entity, kind: &Word, to: Entity) -> Result<RelationDefinition> {
        let mut definition = RelationDefinition::new(from, &kind.text(), to);
        for (key, word) in &self.statement.options {
            definition = match key.as_str() {
                "strength" => definition.strength(word.number(key)? as f32),
                "polarity" => definition.polarity(word.number(key)? as f32),
                "origin" => definition.origin(&word.text()),
                "regularity" => definition.regularity(regularity(word)?),
                "ago" => definition.ago(parse_duration(&word.text())?),
                "pinned" => definition.pinned(word.flag(key)?),
                "known" => definition.known(&self.entities(word)?),
                "as" => definition.label(&word.text()),
                _ => definition.attribute(key, self.value(key, word)),
            };
        }
        Ok(definition)
    }

    fn event(&self, mut definition: EventDefinition) -> Result<EventDefinition> {
        for (key, word) in &self.statement.options {
            definition = match key.as_str() {
                "at" => definition.at(self.resolver.entity(word)?),
                "seen" => definition.seen(&self.entities(word)?),
                "unaware" => definition.unaware(&self.entities(word)?),
                "as" => definition.label(&word.text()),
                "ago" => definition.ago(parse_duration(&word.text())?),
                "scale" => definition.scale(word.number(key)? as f32),
                "pinned" => definition.pinned(word.flag(key)?),
                _ => definition.role(key, self.role(word).map_err(|error| in_key(key, &error))?),
            };
        }
        Ok(definition)
    }
}

fn in_key(key: &str, error: &Error) -> Error {
    Error::new(error.kind(), format!("in `{}=`: {error}", shorten(key)))
}

/// The share of days with contact, from a number, a word, or the time between meetings.
fn regularity(word: &Word) -> Result<f32> {
    const WORDS: [(&str, f32); 7] = [
        ("hourly", 1.0),
        ("daily", 1.0),
        ("weekly", 1.0 / 7.0),
        ("monthly", 1.0 / 30.0),
        ("yearly", 1.0 / 365.0),
        ("rarely", 1.0 / 365.0),
        ("never", 0.0),
    ];
    if let Ok(number) = word.number("") {
        return Ok(number as f32);
    }
    if let Ok(gap) = parse_duration(&word.text()) {
        return Ok((DAY as f32 / gap.as_millis().max(1) as f32).min(1.0));
    }
    pick("regularity, unless it is a number from 0 to 1 or a duration,", &word.text(), &WORDS)
}
