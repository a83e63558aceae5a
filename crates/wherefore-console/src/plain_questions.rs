//! Turns a plainly typed question into one that the engine takes, by its opening and the words that it shares.
//!
//! English openings are known. In any other language, a question is matched against the character's menu.

use wherefore::{Action, Argument, Asking, Entity, Prompt, Question, Section, Sort, Status, Tense, World};

use crate::settings::Thread;

const OPENINGS: &str =
    "what why how could couldn can did didn will won would do does who where when is are was have has tell any";
const SMALL_WORDS: &str = "a about again an and any anything are be been by can could couldn d did didn do does doing \
    don done feel for going had has have he hear heard her him his how i in instead is it really still ever actually just know ll me my not now of \
    on opinion please re s she so t tell that the their them then there they think this to told true try trying up us \
    ve was we were what when where who why will with won would you your yourself";
/// Candidates beyond this are not tried, so that a crowd cannot make a question slow.
const MOST: usize = 5000;

fn among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|other| other == word)
}

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(100)
        .map(str::to_lowercase)
        .collect()
}

/// "Cutting" and "cut" meet, as do "bribed" and "bribe".
fn stem(word: &str) -> String {
    let bare =
        ["ing", "ed", "es", "s", "e"].iter().find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() > 2));
    let mut letters: Vec<char> = bare.unwrap_or(word).chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

fn content_words(text: &str) -> Vec<String> {
    words(text).iter().filter(|word| !among(word, SMALL_WORDS)).map(|word| stem(word)).collect()
}

fn shared(typed: &[String], text: &str) -> usize {
    let theirs = content_words(text);
    typed.iter().filter(|word| theirs.contains(word)).count()
}

/// The first of those with the highest score, if that is above 0.
fn best<T>(scored: impl Iterator<Item = (usize, T)>) -> Option<(usize, T)> {
    scored.filter(|(score, _)| *score > 0).reduce(|best, other| if other.0 > best.0 { other } else { best })
}

pub(crate) fn is_question(text: &str) -> bool {
    text.ends_with('?') || words(text).first().is_some_and(|first| among(first, OPENINGS))
}

/// Splits "Mara, why…" or "Mara: why…" into whom it is put to and the rest.
pub(crate) fn address<'t>(world: &World, line: &'t str) -> (Option<Entity>, &'t str) {
    let Some((name, rest)) = line.split_once([',', ':']) else { return (None, line) };
    called(world, name.trim()).map_or((None, line), |found| (Some(found), rest.trim()))
}

/// The character with this id, or the only one with these words in its name.
pub(crate) fn called(world: &World, name: &str) -> Option<Entity> {
    let wanted = words(name);
    let is_called = |entity: &Entity| {
        let profile = world.profile(*entity).ok().filter(|found| found.sort == Sort::Character);
        profile.is_some_and(|found| !wanted.is_empty() && wanted.iter().all(|word| words(found.name).contains(word)))
    };
    world.entity_by_id(name).or_else(|| {
        let mut fitting = world.entities().take(MOST).filter(is_called);
        fitting.next().filter(|_| fitting.next().is_none())
    })
}

/// A question that names nothing, and so goes on from the last answer.
pub(crate) fn follow_up(thread: &Thread, text: &str) -> Option<Question> {
    match words(text).join(" ").trim_start_matches("and ").trim_start_matches("but ") {
        "why" | "why is that" | "why s that" | "what for" | "how come" | "por qué" => {
            thread.next.clone().or(thread.news.map(Question::about))
        }
        "who told you" | "who told you that" | "says who" | "how do you know" | "how do you know that" => {
            thread.news.map(Question::about)
        }
        _ => None,
    }
}

fn asking(words: &[String]) -> Option<Asking> {
    let has = |wanted: &str| words.iter().any(|word| among(word, wanted));
    let opening = words.iter().position(|word| among(word, OPENINGS)).filter(|position| *position < 3)?;
    Some(match words[opening].as_str() {
        "why" if has("not t stop stopped fail failed") => Asking::WhyNot,
        "why" => Asking::Why,
        _ if has("about think know opinion true") => Asking::About,
        _ if has("news heard hear rumours gossip happened") => Asking::News,
        "how" if has("feel feeling") || words[opening..] == ["how", "are", "you"] => Asking::About,
        "how" => Asking::How,
        "where" if has("going") => Asking::What,
        "what" if has("could can else") => Asking::Could,
        "what" if words.last().is_some_and(|last| last == "for") => Asking::Why,
        "what" => Asking::What,
        "could" | "couldn" | "would" if has("have ve") => Asking::CouldHave,
        "could" | "couldn" | "can" | "would" => Asking::Could,
        "did" | "didn" | "have" | "has" => Asking::Did,
        "will" | "won" => Asking::Will,
        "are" if has("going") => Asking::Will,
        "are" => Asking::What,
        _ => Asking::About,
    })
}

pub(crate) fn understand(world: &World, speaker: Entity, by: Option<Entity>, text: &str) -> Option<Question> {
    let (all, typed) = (words(text), content_words(text));
    let menu = world.questions(speaker, by).ok()?;
    if let Some(prompt) = menu.iter().find(|prompt| words(&prompt.text) == all) {
        return Some(prompt.question.clone());
    }
    let Some(asking) = asking(&all) else {
        let closeness = |text: &str| {
            (100 + 10 * shared(&typed, text)).saturating_sub(content_words(text).len())
                * usize::from(2 * shared(&typed, text) > typed.len())
        };
        return best(menu.into_iter().map(|prompt| (closeness(&prompt.text), prompt.question)))
            .map(|(_, question)| question);
    };
    let about_asker = by.filter(|_| all.last().is_some_and(|last| last == "me")).map(Question::about);
    match asking {
        Asking::About | Asking::News => subject(world, speaker, &typed)
            .or(about_asker)
            .or((typed.is_empty() || asking == Asking::News).then(|| Question::new(asking))),
        _ if typed.is_empty() && about_asker.is_none() => Some(Question::new(asking)),
        // "Why don't you like him?" is about no action.
        _ => action(world, speaker, &typed, &menu).map(|action| Question::of_action(asking, action)).or_else(|| {
            about_asker
                .or_else(|| subject(world, speaker, &typed))
                .filter(|_| matches!(asking, Asking::Why | Asking::WhyNot))
        }),
    }
}

/// Each entity, with how many of the typed words are in its id or name.
fn named<'w>(world: &'w World, typed: &'w [String]) -> impl Iterator<Item = (usize, Entity)> + 'w {
    let score =
        |entity| world.profile(entity).map_or(0, |found| shared(typed, &format!("{} {}", found.id, found.name)));
    world.entities().take(MOST).map(move |entity| (score(entity), entity))
}

fn subject(world: &World, speaker: Entity, typed: &[String]) -> Option<Question> {
    let entity = best(named(world, typed)).map(|(score, entity)| (score, Question::about(entity)));
    let labels = world
        .labels()
        .take(MOST)
        .filter_map(|label| Some((shared(typed, label), Question::about(world.news(label).ok()?))));
    let held = world.thoughts(speaker).ok()?.into_iter().filter(|thought| thought.knowledge.is_some());
    best(
        entity
            .into_iter()
            .chain(labels)
            .chain(held.map(|thought| (shared(typed, &thought.text), Question::about(thought.subject)))),
    )
    .map(|(_, question)| question)
}

/// The menu's actions in the past tenses, so that "fought" finds "fight".
fn past_forms(world: &World, menu: &[Prompt], name: &str) -> String {
    let mut lines = Vec::new();
    for (prompt, tense) in menu.iter().flat_map(|prompt| [(prompt, Tense::Past), (prompt, Tense::CouldHave)]) {
        let mut line = prompt.line.clone();
        if let Some((_, Argument::Clause(clause))) = line
            .arguments
            .first_mut()
            .filter(|(_, argument)| matches!(argument, Argument::Clause(clause) if clause.name == name))
        {
            (clause.tense, clause.negated, line.id) = (tense, false, "clause");
            line.arguments[0].0 = "clause";
            lines.push(line);
        }
    }
    world.speak(&lines, None, None)
}

fn action(world: &World, speaker: Entity, typed: &[String], menu: &[Prompt]) -> Option<Action> {
    let names: Vec<String> = named(world, typed)
        .filter(|(score, _)| *score > 0)
        .filter_map(|(_, entity)| world.profile(entity).ok())
        .flat_map(|found| content_words(found.name))
        .collect();
    // A name alone picks no action, or every question about the guard would be about getting past him.
    let doing: Vec<String> = typed.iter().filter(|word| !names.contains(word)).cloned().collect();
    let mut candidates = Vec::new();
    for node in world.plans(speaker).ok()?.into_iter().flat_map(|plan| plan.nodes).take(MOST) {
        let text = format!("{} {} {}", node.text, node.action.name(), past_forms(world, menu, node.action.name()));
        // The verb must fit: "did you steal the key?" is not about borrowing it.
        let verb_fits = shared(&doing[..doing.len().min(1)], &text) > 0;
        let (fit, by_name) = (shared(&doing, &text), shared(&doing, node.action.name()));
        let score = 8 * fit + 4 * shared(typed, &text) + 2 * by_name + usize::from(node.status == Status::InProgress);
        candidates.push((if verb_fits { score } else { 0 }, (node.action, text)));
    }
    let unplanned = || {
        let (_, name) = best(world.names(Section::Actions).into_iter().map(|name| (shared(&doing, name), name)))?;
        let roles: Vec<Entity> =
            named(world, typed).filter(|(score, _)| *score > 0).map(|(_, entity)| entity).collect();
        Some(Action::new(name, roles.get(..world.roles(Section::Actions, name).ok()?.len())?))
    };
    let Some((_, (planned, text))) = best(candidates.into_iter()) else { return unplanned() };
    // "Can you bribe the baron?" is not about bribing the guard.
    let is_other =
        |entity: &Entity| *entity != speaker && world.profile(*entity).is_ok_and(|found| !text.contains(found.name));
    let other = named(world, typed).filter(|(score, _)| *score > 0).map(|(_, entity)| entity).find(is_other);
    let is_named = |role: &Entity| named(world, typed).any(|(score, entity)| score > 0 && entity == *role);
    Some(match (other, planned.roles()) {
        (Some(other), [role]) if !is_named(role) => Action::new(planned.name(), &[other]),
        _ => planned,
    })
}
