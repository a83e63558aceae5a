//! Every command, described once: how it is written, what it does, what it adds to the JSON, and what runs it.
//!
//! Help, completion, the checking of words and keys, and the tables in the manual all come from here.

use wherefore::Entity;
use wherefore::syntax::{self, Statement, Word};

use super::{
    Context, answers, asking, changes, checks, dealings, feelings, files, history, knowledge, plans, relations,
};
use crate::help;
use crate::reply::{Reply, Result};

pub(crate) struct Command {
    /// For one of the engine's own, only its verb.
    usage: &'static str,
    purpose: &'static str,
    #[cfg_attr(not(test), allow(dead_code, reason = "only the manual lists them"))]
    pub(crate) fields: &'static str,
    pub(crate) run: Handler,
}

#[derive(Clone, Copy)]
pub(crate) enum Handler {
    /// The engine reads it, since rules can run it too.
    Engine,
    /// It is given the words and keys that its usage shows.
    Words(fn(&mut Context<'_>, &Statement) -> Result<Reply>),
    /// It is given the whole line, and its own usage.
    Line(fn(&mut Context<'_>, &str, &str) -> Result<Reply>),
    /// It is given the rest of the line whole, and the character through whose eyes it looks, if any.
    Text(fn(&Context<'_>, Option<Entity>, &str) -> Result<Reply>),
}

impl Command {
    pub(crate) fn verb(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    pub(crate) fn usage(&self) -> &'static str {
        syntax::COMMANDS.iter().find(|(verb, _)| *verb == self.usage).map_or(self.usage, |(_, usage)| usage)
    }

    pub(crate) fn purpose(&self) -> &'static str {
        syntax::purpose(self.usage).unwrap_or(self.purpose)
    }
}

const fn engine(verb: &'static str, fields: &'static str) -> Command {
    Command { usage: verb, purpose: "", fields, run: Handler::Engine }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Command> {
    SECTIONS.iter().flat_map(|(_, commands)| *commands)
}

pub(crate) fn find(verb: &str) -> Option<&'static Command> {
    all().find(|command| command.verb() == verb)
}

pub(crate) const SECTIONS: [(&str, &[Command]); 7] = [
    ("Cast and relations", CAST),
    ("Events and knowledge", KNOWLEDGE),
    ("Feelings", FEELINGS),
    ("Plans and questions", PLANS),
    ("Dealings", DEALINGS),
    ("History", HISTORY),
    ("Files and checks", FILES),
];

const CAST: &[Command] = &[
    engine("add", "`entity`"),
    engine("set", ""),
    engine("increase", ""),
    engine("retire", ""),
    engine("revive", ""),
    Command {
        usage: "show [ID]",
        purpose: "Lists the cast, or one entity's keys and relations.",
        fields: "`entities`; or `id`, `name`, `sort`, `pronouns`, `class`, `at`, `retired`, `attributes`, `relations`",
        run: Handler::Words(|context, line| match line.words.first() {
            Some(id) => relations::show(context.world, context.entity(id)?),
            None => Ok(relations::cast(context.world)),
        }),
    },
    engine("relate", "`news`, if it is secret or labelled"),
    engine("nudge", ""),
    engine("end", ""),
    engine("erase", ""),
    Command {
        usage: "relation A B",
        purpose: "The shared facts and A's perceptions, ended ones too.",
        fields: "`relations`; `unaware`, those that only B perceives",
        run: Handler::Words(|context, line| {
            relations::relation(context.world, context.first(line)?, context.second(line)?)
        }),
    },
    Command {
        usage: "opinion A B",
        purpose: "How A regards B, with reasons that add up to it.",
        fields: "`value`, `reasons`",
        run: Handler::Words(|context, line| {
            relations::opinion(context.world, context.first(line)?, context.second(line)?)
        }),
    },
    Command {
        usage: "reputation ID GROUP",
        purpose: "The mean opinion of the group's members, with reasons that add up to it.",
        fields: "`value`, `reasons`",
        run: Handler::Words(|context, line| {
            relations::reputation(context.world, context.first(line)?, context.second(line)?)
        }),
    },
    Command {
        usage: "path A B",
        purpose: "The shortest chain of relations.",
        fields: "`path`: `from`, `kind`, `to`; or null",
        run: Handler::Text(checks::path),
    },
    Command {
        usage: "find CONDITION",
        purpose: "Every match.",
        fields: "`rows`, keyed by variable without `?`",
        run: Handler::Text(checks::find),
    },
    Command {
        usage: "value FORMULA",
        purpose: "A number, such as `10 - 5 * opinion(a, b)`.",
        fields: "`value`, null if unknown",
        run: Handler::Text(checks::value),
    },
    Command {
        usage: "as A find|value|path|expect …",
        purpose: "The same, from what A may know.",
        fields: "The same",
        run: Handler::Text(checks::as_character),
    },
    Command {
        usage: "react A B",
        purpose: "A's best-fitting reaction to B.",
        fields: "`reaction` or null, `line`, `bindings`",
        run: Handler::Words(|context, line| answers::react(context.world, context.first(line)?, context.second(line)?)),
    },
    Command {
        usage: "said A REACTION",
        purpose: "Notes that the game used it, so that its cooldown starts.",
        fields: "",
        run: Handler::Words(|context, line| {
            context.world.said(context.first(line)?, &line.words[1].text())?;
            Ok(Reply::new(""))
        }),
    },
    Command {
        usage: "quests A",
        purpose: "What A could offer, and what has been accepted.",
        fields: "`quests`, `accepted`: `quest`, `text`, `bindings`",
        run: Handler::Words(|context, line| answers::quests(context.world, context.first(line)?)),
    },
    Command {
        usage: "quest accept|close A QUEST [VARIABLE=ID…]",
        purpose: "Accepts or closes the first match that agrees.",
        fields: "",
        run: Handler::Words(answers::quest),
    },
];

const KNOWLEDGE: &[Command] = &[
    engine("event", "`news`, or `filtered`"),
    engine("learn", ""),
    engine("tell", "`told`: `teller`, `news`"),
    engine("talk", "`told`"),
    engine("secret", ""),
    engine("lie", "`news`"),
    engine("disprove", ""),
    engine("confront", "`admits`, `score`, `reasons`, `lines`"),
    engine("forgive", ""),
    engine("disguise", ""),
    engine("unmask", ""),
    Command {
        usage: "knows A LABEL",
        purpose: "What A holds of it, how surely, and from whom.",
        fields: "`knows`, `certainty`, `via` (from A's teller back to the first), `roles`, `disbelieves`; if A has heard of it, `source`, `lying`, `secret`",
        run: Handler::Words(|context, line| {
            knowledge::knows(context.world, context.first(line)?, context.news(&line.words[1])?)
        }),
    },
    Command {
        usage: "rumour LABEL",
        purpose: "Whether it is true, and who holds which version.",
        fields: "`real`; `holders`: `holder`, `news`, `kind`, `scale`, `changed_by`, `change`, and the fields of `knows`",
        run: Handler::Words(|context, line| knowledge::rumour(context.world, context.news(&line.words[0])?)),
    },
    Command {
        usage: "journal A [about=ID]",
        purpose: "What A has learned, in order and as it stood then, with later corrections.",
        fields: "`entries`: `time`, `text`, `source`, `teller`, `news`, `certainty`, `correction`, `stands`",
        run: Handler::Words(|context, line| {
            let about = line.option("about").map(|word| context.entity(word)).transpose()?;
            knowledge::journal(context.world, context.first(line)?, about)
        }),
    },
    engine("after", ""),
    Command {
        usage: "wait DURATION…",
        purpose: "Passes game time: 30s, 15m, 3h, 2d, 1y.",
        fields: "`time`",
        run: Handler::Words(changes::wait),
    },
];

const FEELINGS: &[Command] = &[
    engine("feel", ""),
    Command {
        usage: "feelings A ID|LABEL",
        purpose: "What A feels about it.",
        fields: "`dimensions`, `like`, `feelings`",
        run: Handler::Words(|context, line| {
            let felt = context.world.feelings(context.first(line)?, context.subject(&line.words[1])?)?;
            Ok(feelings::summed(context.world, &felt))
        }),
    },
    Command {
        usage: "mood A",
        purpose: "What all A's feelings come to.",
        fields: "The same",
        run: Handler::Words(|context, line| {
            Ok(feelings::summed(context.world, &context.world.mood(context.first(line)?)?))
        }),
    },
    Command {
        usage: "recall A DIMENSION ID|LABEL mean|max [DURATION] [ago=DURATION]",
        purpose: "Filters all the past, or a span that ends now or `ago`.",
        fields: "`value`, `occasions`",
        run: Handler::Words(|context, line| {
            let (feeler, subject) = (context.first(line)?, context.subject(&line.words[2])?);
            let span = [line.words.get(4), line.option("ago")];
            feelings::recall(context.world, feeler, &line.words[1].text(), subject, &line.words[3], span)
        }),
    },
    Command {
        usage: "thoughts A",
        purpose: "What is on A's mind, most salient first.",
        fields: "`thoughts`: `about`, `text`, `salience`, `group`, and for news the fields of `knows`",
        run: Handler::Words(|context, line| knowledge::thoughts(context.world, context.first(line)?)),
    },
    Command {
        usage: "face A",
        purpose: "A thought bubble, blend shapes and posture.",
        fields: "`bubble`, `blendshapes`, `posture`",
        run: Handler::Words(|context, line| feelings::face(context.world, context.first(line)?)),
    },
    Command {
        usage: "trends GROUP",
        purpose: "The thoughts that its members share, and where each began.",
        fields: "`trends`: `subject`, `members`, `origin`, `began`, `feelings`",
        run: Handler::Words(|context, line| feelings::trends(context.world, context.first(line)?)),
    },
    engine("stop-trend", ""),
];

const PLANS: &[Command] = &[
    Command {
        usage: "choose A ACTION…",
        purpose: "Scores the options, and starts none.",
        fields: "`choice`; `scores`: `action`, `score`, `possible`, `reasons`",
        run: Handler::Words(|context, line| plans::choose(context.world, context.first(line)?, &line.words[1..])),
    },
    engine("goal", "As `next`"),
    engine("force", "As `next`"),
    engine("abandon", "As `next`"),
    Command {
        usage: "next A",
        purpose: "What A wants performed.",
        fields: "`action`, `ticket`; both null if nothing",
        run: Handler::Words(|context, line| plans::next(context, context.first(line)?)),
    },
    Command {
        usage: "done A [TICKET]",
        purpose: "Reports that it worked. A stale ticket is refused.",
        fields: "As `next`",
        run: Handler::Words(|context, line| plans::report(context, context.first(line)?, line.words.get(1), None)),
    },
    Command {
        usage: "fail A [TICKET] [because=\"…\"]",
        purpose: "Reports that it did not.",
        fields: "As `next`",
        run: Handler::Words(|context, line| {
            let because = line.option("because").map(Word::text).unwrap_or_default();
            plans::report(context, context.first(line)?, line.words.get(1), Some(because))
        }),
    },
    Command {
        usage: "plan A [plan=N]",
        purpose: "The running plan, or else the latest. `plan=1` is the one before it.",
        fields: "`stage`; `nodes`: `id`, `parent`, `action`, `status`, `link`, `score`, `text`, `failures`; `plans`, how many are kept",
        run: Handler::Words(|context, line| plans::plan(context.world, context.first(line)?, line.option("plan"))),
    },
    Command {
        usage: "ask A QUESTION [ACTION…] [by=B] [node=N] [plan=N] [more=N] [take=N]",
        purpose: "Asks A: what, why, how, could, could-have, why-not, did, will; news, feeling; about or whereabouts ID; whether, who, when, where, source or why-did NEWS.",
        fields: "`answer`",
        run: Handler::Line(asking::ask),
    },
    Command {
        usage: "hear A QUESTION [ACTION…] by=B [node=N] [plan=N] [more=N] [take=N]",
        purpose: "As `ask`, and B takes in what A said, lies too.",
        fields: "`answer`",
        run: Handler::Line(asking::hear),
    },
    Command {
        usage: "say A TEXT… [by=B] [context=TEXT]",
        purpose: "What a player typed. It changes nothing, and no text is refused.",
        fields: "`understood`, `answer`, `suggestions`, `context`",
        run: Handler::Words(asking::say),
    },
    Command {
        usage: "brief A [by=B]",
        purpose: "All that A would tell B, as plain facts with their sources.",
        fields: "`facts`: `kind`, `text`, `line`, `subject`, `news`, `source`, `teller`, `certainty`",
        run: Handler::Words(|context, line| answers::brief(context.world, context.first(line)?, context.asker(line)?)),
    },
    Command {
        usage: "questions A [by=B]",
        purpose: "What can be asked now.",
        fields: "`questions`: `question`, `text`, `line`",
        run: Handler::Words(|context, line| answers::questions(context, context.first(line)?, context.asker(line)?)),
    },
    Command {
        usage: "narrate A ACTION",
        purpose: "One node, in the third person.",
        fields: "",
        run: Handler::Words(|context, line| {
            let (planner, action) = (context.first(line)?, context.world.action(line.words[1].typed())?);
            Ok(Reply::new(context.world.narrate(planner, &action)?))
        }),
    },
    Command {
        usage: "lang [TAG]",
        purpose: "Shows or sets the language.",
        fields: "`language`, `languages`",
        run: Handler::Words(|context, line| answers::language(context.world, line.words.first())),
    },
];

const DEALINGS: &[Command] = &[
    Command {
        usage: "would A ACTION by=B [offer=ACTION] [threat=LABEL]",
        purpose: "Whether A would agree, with reasons that add up. It changes nothing.",
        fields: "`agrees`, `score`, `reasons`",
        run: Handler::Words(dealings::would),
    },
    engine("request", "`agrees` (null until a player answers), `news`, `lines`, `score`, `reasons`"),
    engine("agree", "`news`"),
    engine("refuse", "`news`"),
    engine("promise", "`news`"),
    Command {
        usage: "promises A",
        purpose: "The promises that A has given or been given, as A knows them.",
        fields: "`promises`: `by`, `to`, `action`, `due`, `status`, `offer`, `threat`, `news`, `text`",
        run: Handler::Words(|context, line| dealings::promises(context.world, context.first(line)?)),
    },
    Command {
        usage: "requests A",
        purpose: "The requests to or by A that wait for an answer, in the asker's words.",
        fields: "`requests`, with the same fields",
        run: Handler::Words(|context, line| dealings::requests(context.world, context.first(line)?)),
    },
    Command {
        usage: "favours A by=B",
        purpose: "What B could ask of A, by what B knows.",
        fields: "`favours`: `action`, `text`",
        run: Handler::Words(dealings::favours),
    },
];

const HISTORY: &[Command] = &[
    Command {
        usage: "history [ID] [DURATION]",
        purpose: "What really happened, oldest first, whether or not anyone remembers.",
        fields: "`events`: `news`, `kind`, `roles`, `time`, `place`, `because`, `text`",
        run: Handler::Words(history::history),
    },
    Command {
        usage: "trace LABEL",
        purpose: "Its causes, back through every mind: who chose it, what they believed, who told them.",
        fields: "`steps`: `text`, `depth`, and `news` where the step is an event",
        run: Handler::Words(|context, line| history::trace(context.world, context.news(&line.words[0])?)),
    },
    Command {
        usage: "stories [ID] [limit=N]",
        purpose: "The best matches of each `[story]`, and the weightiest chains of cause, as prose.",
        fields: "`stories`: `name` or null, `title`, `text`, `events`, `weight`",
        run: Handler::Words(history::stories),
    },
    Command {
        usage: "mystery A",
        purpose: "A hears of the gravest wrong in the history, but not who did it. It gets the label `mystery`, and stays the case from then on.",
        fields: "`news`",
        run: Handler::Words(history::mystery),
    },
    Command {
        usage: "accuse ID",
        purpose: "Names the culprit of that mystery, and tells the true story.",
        fields: "`right`, `culprit`, `story`",
        run: Handler::Words(history::accuse),
    },
];

const FILES: &[Command] = &[
    Command {
        usage: "save FILE",
        purpose: "Writes a save, or a database if the name ends in `.sqlite` or `.db`. It replaces only a save.",
        fields: "`warnings`",
        run: Handler::Words(files::transfer),
    },
    Command {
        usage: "load FILE",
        purpose: "Opens either under the present content.",
        fields: "`warnings`",
        run: Handler::Words(files::transfer),
    },
    Command {
        usage: "reload",
        purpose: "Rereads the content, and keeps the state.",
        fields: "`warnings`",
        run: Handler::Words(files::reload),
    },
    Command {
        usage: "import FILE… [kind=KIND] [map=WORD:KIND,…] [sort=SORT] [table=ties|cast|matrix] [sheet=NAME,…] [scale=linear|log|rank] [repeats=last|count] [directed=true|false] [links=id|index]",
        purpose: "Reads tables of ties or cast, matrices, workbooks, GraphML, GEXF or node-link JSON.",
        fields: "`entities`, `relations`, `assumptions`",
        run: Handler::Words(files::transfer),
    },
    Command {
        usage: "export FILE",
        purpose: "Writes a `.csv`, `.tsv`, `.graphml` or `.dot`.",
        fields: "`entities`, `relations`",
        run: Handler::Words(files::transfer),
    },
    Command {
        usage: "hash",
        purpose: "A hash of the state, the same in every language.",
        fields: "`hash`",
        run: Handler::Words(|context, _| Ok(checks::hash(context.world))),
    },
    Command {
        usage: "stats",
        purpose: "Counts and bytes.",
        fields: "`entities`, `relations`, `events`, `thoughts`, `group_thoughts`, `thought_bytes`, `bytes`",
        run: Handler::Words(|context, _| Ok(checks::stats(context.world))),
    },
    Command {
        usage: "expect CONDITION, or expect [not] says \"TEXT\"",
        purpose: "Fails unless it holds, or unless the last other command's text has those words, or lacks them.",
        fields: "`expected`",
        run: Handler::Text(checks::expect),
    },
    Command {
        usage: "help [COMMAND]",
        purpose: "Lists the commands, or explains one.",
        fields: "",
        run: Handler::Words(|_, line| help::help(line.words.first().map(|word| word.text().to_lowercase()).as_deref())),
    },
];

#[cfg(test)]
mod tests {
    use super::{Command, Handler, SECTIONS, find};

    fn row(command: &Command) -> String {
        let mark = if matches!(command.run, Handler::Engine) { "• " } else { "" };
        let forms: Vec<String> =
            command.usage().split(", or ").map(|form| format!("`{}`", form.replace('|', "\\|"))).collect();
        format!("| {mark}{} | {} | {} |\n", forms.join(", "), command.purpose(), command.fields).replace("|  |", "| |")
    }

    #[test]
    fn every_command_of_the_engine_is_listed() {
        for (verb, usage) in wherefore::syntax::COMMANDS {
            assert_eq!(find(verb).map(Command::usage), Some(*usage));
        }
    }

    /// `WHEREFORE_UPDATE=1` writes the tables anew.
    #[test]
    fn the_manual_has_the_tables_that_these_give() {
        const HEAD: &str = "| Command | Does | JSON fields |\n|---|---|---|\n";
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/console.md");
        let written = std::fs::read_to_string(path).expect("the manual can be read");
        let mut page = written.clone();
        for (title, commands) in SECTIONS {
            let section = page.find(&format!("### {title}\n")).expect("the manual has the section");
            let start = section + page[section..].find(HEAD).expect("the section has a table") + HEAD.len();
            assert!(!page[section..start].contains("\n#"), "{title} has no table of its own");
            let length: usize =
                page[start..].split_inclusive('\n').take_while(|line| line.starts_with('|')).map(str::len).sum();
            page.replace_range(start..start + length, &commands.iter().map(row).collect::<String>());
        }
        if std::env::var_os("WHEREFORE_UPDATE").is_some() {
            std::fs::write(path, page).expect("the manual can be written");
        } else {
            assert!(page == written, "docs/console.md is out of date; run the tests with WHEREFORE_UPDATE=1");
        }
    }
}
