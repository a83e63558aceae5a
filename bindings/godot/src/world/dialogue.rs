//! What characters say: answers, reactions and quests.

use godot::prelude::*;

use super::WhereforeWorld;
use crate::conversion::{id, news_out, offer, optional_entity, row_in};

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Asks a question as the console writes it: `what`, `why-not bribe(guard)`, `about guard`. Gives `text`, `lines`
    /// (their ids), `verdict` (true, false or null), `withheld`, `next` (the next why), `teller` and `revealed` (news).
    #[func]
    pub(crate) fn ask(&mut self, speaker: String, question: String, #[opt(default = "")] by: GString) -> VarDictionary {
        self.attempt(|world| {
            let by = optional_entity(world, &by.to_string())?;
            let answer = world.ask(world.entity(&speaker)?, &world.question(&question)?, by)?;
            Ok(vdict! {
                "text" => answer.text.as_str(),
                "lines" => &answer.lines.iter().map(|line| GString::from(line.id)).collect::<PackedStringArray>(),
                "verdict" => &answer.verdict.map(Variant::from).unwrap_or_default(),
                "withheld" => answer.withheld,
                "next" => answer.next.map(|next| world.write_question(&next)).unwrap_or_default().as_str(),
                "teller" => &id(world, answer.teller),
                "revealed" => &answer.revealed.into_iter().map(news_out).collect::<PackedInt64Array>(),
            })
        })
    }

    /// What is worth asking now, for a menu. Each has `text` to show, its `line`, and the `question` to pass to `ask`.
    #[func]
    pub(crate) fn questions(&mut self, speaker: String, #[opt(default = "")] by: GString) -> Array<VarDictionary> {
        self.attempt(|world| {
            let prompts = world.questions(world.entity(&speaker)?, optional_entity(world, &by.to_string())?)?;
            let menu = prompts.iter().map(|prompt| {
                let question = world.write_question(&prompt.question);
                vdict! { "question" => question.as_str(), "text" => prompt.text.as_str(), "line" => prompt.line.id }
            });
            Ok(menu.collect())
        })
    }

    /// The best-fitting reaction to `other`, with `name`, `text`, `line` and `bindings`, or an empty dictionary.
    #[func]
    fn react(&mut self, speaker: String, other: String) -> VarDictionary {
        self.attempt(|world| {
            let reaction = world.react(world.entity(&speaker)?, world.entity(&other)?)?;
            Ok(reaction.map(|reaction| offer(world, &reaction)).unwrap_or_default())
        })
    }

    /// The game has used the reaction with this name. Its cooldown starts, and its next variant comes up.
    #[func]
    fn said(&mut self, speaker: String, reaction: String) -> bool {
        self.succeeds(|world| Ok(world.said(world.entity(&speaker)?, &reaction)?))
    }

    /// The quests that `giver` could offer now, best first, each shaped like a reaction.
    #[func]
    fn quests(&mut self, giver: String) -> Array<VarDictionary> {
        self.attempt(|world| Ok(world.quests(world.entity(&giver)?)?.iter().map(|quest| offer(world, quest)).collect()))
    }

    /// The quests of `giver` that are accepted and not yet closed.
    #[func]
    fn accepted_quests(&mut self, giver: String) -> Array<VarDictionary> {
        self.attempt(|world| {
            Ok(world.accepted_quests(world.entity(&giver)?)?.iter().map(|quest| offer(world, quest)).collect())
        })
    }

    /// Accepts the first match of a quest that agrees with `bindings`, which may be empty.
    #[func]
    fn accept_quest(&mut self, giver: String, quest: String, bindings: AnyDictionary) -> bool {
        self.succeeds(|world| Ok(world.accept_quest(world.entity(&giver)?, &quest, &row_in(world, &bindings)?)?))
    }

    /// Closes a quest that is accepted or on offer.
    #[func]
    fn close_quest(&mut self, giver: String, quest: String, bindings: AnyDictionary) -> bool {
        self.succeeds(|world| Ok(world.close_quest(world.entity(&giver)?, &quest, &row_in(world, &bindings)?)?))
    }
}
