//! Each command: how it is written, and what it does.

use wherefore::syntax::suggest;

use crate::reply::{Error, Reply, Result};

pub(crate) const SECTIONS: [(&str, &[(&str, &str)]); 5] = [
    (
        "Cast and relations",
        &[
            (
                "add character|group|object|place ID [KEY=VALUE…]",
                "Adds an entity. Keys: name, pronouns, at, class, gossip, any attribute.",
            ),
            ("set ID.KEY VALUE", "Sets a key or an attribute."),
            ("increase ID.KEY AMOUNT", "Adds to a number."),
            ("retire ID", "Takes it out of play. Others can still speak of it."),
            ("show [ID]", "An entity's keys and relations, or everyone."),
            (
                "relate A KIND B [KEY=VALUE…]",
                "Sets a relation. Keys: strength, polarity, origin, regularity, ago, pinned, known, as.",
            ),
            ("nudge A B AMOUNT [because=\"…\"]", "Adds to a tally in A's opinion of B."),
            ("end A KIND B", "Marks a relation invalid."),
            ("erase A KIND B", "Deletes a relation with its history."),
            ("relation A B", "The shared facts, and A's perceptions."),
            ("opinion A B", "How A regards B, with the reasons."),
            ("path A B", "The shortest chain of relations."),
            ("find CONDITION", "Every match."),
            ("value FORMULA", "A number, such as 10 - 5 * opinion(a, b)."),
            ("as A find|value|path|expect …", "The same, from what A may know."),
            ("react A B", "A's best-fitting reaction to B."),
            ("said A REACTION", "The game used it, so its cooldown starts."),
            ("quests A", "The quests that A could offer now."),
            ("quest accept|close A QUEST [VARIABLE=ID…]", "Takes a quest, or ends it."),
        ],
    ),
    (
        "Events and knowledge",
        &[
            ("event KIND ROLE=ID… [KEY=VALUE…]", "Reports an event. Keys: at, seen, unaware, as, ago, scale, pinned."),
            ("learn A LABEL [ROLE=ID|?…]", "A finds out, perhaps with a role wrong or unknown."),
            ("tell A B LABEL", "A tells B its version."),
            ("talk A B", "The two swap their best news."),
            ("secret A LABEL [unless=\"CONDITION\"]", "A keeps it out of gossip and answers."),
            (
                "lie A B KIND|LABEL ROLE=ID… [KEY=VALUE…]",
                "A tells B of an event that never happened, or a false version.",
            ),
            ("disprove LABEL to=A,B [by=C]", "They now disbelieve it, and pass the correction on."),
            ("disguise A as=ID|off", "Witnesses see ID, not A."),
            ("unmask ID to=A,B", "They move ID's deeds onto its wearer."),
            ("knows A LABEL", "Whether A believes it, how surely, and from whom."),
            ("rumour LABEL", "Who holds which version."),
            ("wait DURATION", "Time passes: 30s, 15m, 3h, 2d, 1y."),
        ],
    ),
    (
        "Feelings",
        &[
            ("feel A EMOTION ID|LABEL STRENGTH [because=LABEL]", "Sets a feeling, from 0 to 1. 0 ends it."),
            ("feelings A ID|LABEL", "What A feels about it."),
            ("mood A", "What all A's feelings come to."),
            (
                "recall A DIMENSION ID mean|max [DURATION] [ago=DURATION]",
                "The past, over a span that ends now or `ago`.",
            ),
            ("thoughts A", "What is on A's mind, most salient first."),
            ("face A", "A thought bubble, blend shapes and posture."),
            ("trends GROUP", "The thoughts that its members share, and where each began."),
            ("stop-trend GROUP ID", "Dissolves the shared thoughts about ID, for good."),
        ],
    ),
    (
        "Plans and answers",
        &[
            ("choose A ACTION…", "Scores the options, and commits to nothing."),
            ("goal A ACTION [standing=true]", "Starts a plan, setting any other aside."),
            ("force A ACTION", "The same, but A obeys and claims no motive."),
            ("abandon A", "Gives the plan up."),
            ("next A", "What A wants performed now."),
            ("done A [TICKET]", "It worked."),
            ("fail A [TICKET] [because=\"…\"]", "It did not."),
            ("plan A", "The latest plan's tree."),
            (
                "ask A QUESTION [ACTION] [by=B]",
                "what, why, how, could, could-have, why-not, did, will, news, about ID; or plain words.",
            ),
            ("questions A [by=B]", "What can be asked now."),
            ("narrate A ACTION", "That node in the third person."),
            ("lang [TAG]", "Sets the language."),
        ],
    ),
    (
        "Files and checks",
        &[
            ("save FILE", "A .sqlite or .db is a database, anything else a flat file."),
            ("load FILE", "Opens a save under the present content."),
            ("reload", "Rereads the content."),
            ("import FILE [kind=KIND]", "A table of ties or cast, GraphML or GEXF."),
            ("export FILE", "A .csv, .tsv, .graphml or .dot."),
            ("hash", "The hash of the state."),
            ("stats", "Counts and bytes."),
            ("expect CONDITION", "Stops a scene unless it holds. Also: expect [not] says \"TEXT\"."),
            ("help [COMMAND]", "This list."),
        ],
    ),
];

fn entries() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let all = SECTIONS.iter().flat_map(|(_, commands)| *commands);
    all.map(|(usage, does)| (usage.split(' ').next().unwrap_or_default(), *usage, *does))
}

pub(crate) fn verbs() -> impl Iterator<Item = &'static str> {
    entries().map(|(verb, ..)| verb)
}

pub(crate) fn usage(verb: &str) -> Option<&'static str> {
    entries().find(|(known, ..)| *known == verb).map(|(_, usage, _)| usage)
}

pub(crate) fn misused(verb: &str) -> Error {
    Error::refused(match usage(verb) {
        Some(usage) => format!("write it as: {usage}"),
        None => {
            let hint =
                suggest(verb, verbs()).map_or("`help` lists them".to_owned(), |near| format!("did you mean `{near}`?"));
            format!("unknown command `{}`; {hint}", verb.chars().take(80).collect::<String>())
        }
    })
}

pub(crate) fn help(verb: Option<&str>) -> Result<Reply> {
    if let Some(verb) = verb {
        let (_, usage, does) = entries().find(|(known, ..)| *known == verb).ok_or_else(|| misused(verb))?;
        return Ok(Reply::new(format!("{usage}\n{does}")));
    }
    let section = |(title, commands): &(&str, &[(&str, &str)])| {
        commands.iter().fold((*title).to_owned(), |text, (usage, does)| format!("{text}\n  {usage:<50} {does}"))
    };
    Ok(Reply::listing(SECTIONS.iter().map(section), ""))
}
