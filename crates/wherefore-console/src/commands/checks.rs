//! Queries, expectations and counts.

use serde_json::{Value, json};
use wherefore::syntax::Statement;
use wherefore::{Condition, Entity, Subject, World};

use super::catalogue::{self, Handler};
use super::{Context, split_verb};
use crate::help::misused;
use crate::json;
use crate::reply::{Error, Reply, Result};

/// The most rows that are shown as text. JSON has them all.
const SHOWN: usize = 200;

pub(super) fn as_character(context: &Context<'_>, _: Option<Entity>, rest: &str) -> Result<Reply> {
    // The name may be in quotes, with spaces in it.
    let ends = rest.match_indices(char::is_whitespace).map(|(end, _)| end).take(200);
    let mut names = ends.filter_map(|end| Some((Statement::parse(&format!("as {}", &rest[..end])).ok()??, end)));
    let (named, end) = names.next().ok_or_else(|| misused("as"))?;
    let viewer = context.entity(named.words.first().ok_or_else(|| misused("as"))?)?;
    let (verb, rest) = split_verb(rest[end..].trim());
    match catalogue::find(&verb).map(|command| command.run) {
        Some(Handler::Text(_)) if rest.is_empty() => Err(misused(&verb)),
        Some(Handler::Text(run)) if verb != "as" => run(context, Some(viewer), rest),
        _ => Err(misused("as")),
    }
}

fn condition(world: &World, source: &str) -> Result<Condition> {
    let condition = world.compile(source)?;
    world.verify(&condition)?;
    Ok(condition)
}

pub(super) fn find(context: &Context<'_>, viewer: Option<Entity>, rest: &str) -> Result<Reply> {
    let world = &*context.world;
    Ok(rows(world, &world.matches(&condition(world, rest)?, viewer, None)?))
}

pub(super) fn value(context: &Context<'_>, viewer: Option<Entity>, rest: &str) -> Result<Reply> {
    let formula = context.world.formula(rest)?;
    context.world.verify_formula(&formula)?;
    let value = context.world.evaluate(&formula, viewer, None)?;
    Ok(Reply::new(value.map_or("unknown".to_owned(), |value| format!("{value:.3}"))).with("value", value))
}

pub(super) fn expect(context: &Context<'_>, viewer: Option<Entity>, rest: &str) -> Result<Reply> {
    match expected_words(rest)? {
        Some((words, wanted)) => expect_words(&context.conversation.last_text, &words, wanted)?,
        None if context.world.holds(&condition(context.world, rest)?, viewer, None)? => {}
        None => return Err(Error::Unmet(format!("the expectation does not hold: {rest}"))),
    }
    Ok(Reply::new("").with("expected", true))
}

/// The text of `says "TEXT"`, and whether it is wanted.
fn expected_words(rest: &str) -> Result<Option<(String, bool)>> {
    let (first, after) = split_verb(rest);
    let (wanted, says) = if first == "not" { (false, after) } else { (true, rest) };
    if split_verb(says).0 != "says" {
        return Ok(None);
    }
    match Statement::parse(says)? {
        Some(Statement { words, options, .. }) if words.len() == 1 && options.is_empty() => {
            Ok(Some((words[0].text(), wanted)))
        }
        _ => Err(Error::refused("write it as: expect says \"TEXT\"")),
    }
}

fn expect_words(text: &str, words: &str, wanted: bool) -> Result<()> {
    // A word processor curls the apostrophes in a scene, but not those in what is said.
    let straight = |text: &str| text.replace(['’', '‘'], "'");
    if straight(text).contains(&straight(words)) == wanted {
        return Ok(());
    }
    Err(Error::Unmet(format!("expected {}\"{words}\" in: {text}", if wanted { "" } else { "no " })))
}

fn rows(world: &World, rows: &[Vec<(String, Subject)>]) -> Reply {
    let named = |row: &Vec<(String, Subject)>| -> Vec<(String, String)> {
        row.iter().map(|(variable, filler)| (variable.clone(), json::subject(world, *filler))).collect()
    };
    let line = |row| match named(row).as_slice() {
        [] => "Yes.".to_owned(),
        row => row.iter().map(|(variable, filler)| format!("{variable} = {filler}")).collect::<Vec<_>>().join(", "),
    };
    let more = (rows.len() > SHOWN).then(|| format!("and {} more", rows.len() - SHOWN));
    Reply::listing(rows.iter().take(SHOWN).map(line).chain(more), "Nothing matches.")
        .with("rows", rows.iter().map(|row| named(row).into_iter().collect::<Value>()).collect::<Value>())
}

pub(super) fn path(context: &Context<'_>, viewer: Option<Entity>, rest: &str) -> Result<Reply> {
    let statement = Statement::parse(&format!("path {rest}"))?.filter(|statement| statement.options.is_empty());
    let Some([from, to]) = statement.as_ref().map(|statement| statement.words.as_slice()) else {
        return Err(misused("path"));
    };
    let world = &*context.world;
    let path = world.path(context.entity(from)?, context.entity(to)?, viewer)?;
    let steps = || path.iter().flatten().map(|edge| (json::id(world, edge.from), &edge.kind, json::id(world, edge.to)));
    let otherwise = if path.is_some() { "They are one and the same." } else { "Nothing connects them." };
    let listed = path
        .as_ref()
        .map(|_| steps().map(|(from, kind, to)| json!({ "from": from, "kind": kind, "to": to })).collect::<Value>());
    Ok(Reply::listing(steps().map(|(from, kind, to)| format!("{from} {kind} {to}")), otherwise).with("path", listed))
}

pub(super) fn hash(world: &World) -> Reply {
    let hash = format!("{:016x}", world.hash());
    Reply::new(&hash).with("hash", hash)
}

pub(super) fn stats(world: &World) -> Reply {
    let stats = json!(world.stats());
    let fields = || stats.as_object().into_iter().flatten();
    let reply = Reply::listing(fields().map(|(name, count)| format!("{name:<15} {count}")), "");
    fields().fold(reply, |reply, (name, count)| reply.with(name, count.clone()))
}
