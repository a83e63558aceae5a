//! Completes a line from how its command is written.

use wherefore::syntax::quote;
use wherefore::{Section, World};

use crate::commands::catalogue::{self, Command};

const MOST: usize = 200;
const QUESTIONS: &str = "what|why|how|could|could-have|why-not|did|will|about|news|whether|who|when|where|source|why-did|feeling|whereabouts";

pub(crate) fn complete(world: &World, line: &str) -> (usize, Vec<String>) {
    let breaks = |letter: char| letter.is_whitespace() || "(,=".contains(letter);
    let start = line.trim_end_matches(|letter| !breaks(letter)).len();
    let typed = line[start..].to_lowercase();
    let before: Vec<&str> = line[..start].split_whitespace().collect();
    let verb = before.first().map(|verb| verb.to_lowercase()).unwrap_or_default();
    let slot = match catalogue::find(&verb).map(Command::usage) {
        None if before.is_empty() => "COMMAND",
        Some(usage) if line[..start].ends_with(char::is_whitespace) => {
            usage.split(' ').nth(before.len()).unwrap_or("ID")
        }
        _ => "ID",
    };
    let named = |section| world.names(section).into_iter().map(str::to_owned).collect::<Vec<_>>();
    let ids = || world.entities().filter_map(|entity| Some(quote(world.profile(entity).ok()?.id).into_owned()));
    let labels = || world.labels().map(|label| quote(label).into_owned());
    let words: Vec<String> = match slot.trim_matches(['[', ']', '…', ',']) {
        "COMMAND" => catalogue::all().map(|command| command.verb().to_owned()).collect(),
        "KIND" if verb == "event" => named(Section::Events),
        "KIND" => named(Section::Relations),
        "KIND|LABEL" => named(Section::Events).into_iter().chain(labels()).collect(),
        "LABEL" => labels().collect(),
        "EMOTION" => named(Section::Emotions),
        "DIMENSION" => named(Section::Dimensions),
        "REACTION" => named(Section::Reactions),
        "QUEST" => named(Section::Quests),
        "TAG" => world.languages(),
        "QUESTION" => QUESTIONS.split('|').map(str::to_owned).collect(),
        "ACTION"
            if before.last().is_none_or(|last| {
                !QUESTIONS.split('|').skip_while(|word| *word != "about").any(|word| word == *last)
            }) =>
        {
            named(Section::Actions)
        }
        "CONDITION" => named(Section::Relations).into_iter().chain(ids()).collect(),
        _ if verb == "event" && !line[..start].ends_with(['=', ',']) => {
            let roles = before.get(1).and_then(|kind| world.roles(Section::Events, kind).ok()).unwrap_or_default();
            roles
                .iter()
                .map(String::as_str)
                .chain(["at", "seen", "unaware", "as", "because"])
                .map(|key| format!("{key}="))
                .collect()
        }
        choices if choices.starts_with(char::is_lowercase) && !choices.contains('=') => {
            choices.split('|').map(str::to_owned).collect()
        }
        _ => ids().chain(labels()).collect(),
    };
    let mut fitting: Vec<String> = words.into_iter().filter(|word| word.to_lowercase().starts_with(&typed)).collect();
    fitting.sort();
    fitting.dedup();
    fitting.truncate(MOST);
    (start, fitting)
}
