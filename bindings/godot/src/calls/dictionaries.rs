//! Calls that give dictionaries. Each has a twin whose name starts with `get_`, and which gives typed classes.

use godot::prelude::*;
use wherefore::{Offer, World};

use crate::conversion::{id, ids, news_out, optional_entity};
use crate::world::WhereforeWorld;

fn weights(weights: &[(String, f32)]) -> VarDictionary {
    weights.iter().map(|(name, weight)| (name.to_variant(), weight.to_variant())).collect()
}

fn offer(world: &World, offer: &Offer) -> VarDictionary {
    let bindings = offer.bindings.iter().map(|(name, entity)| (name.to_variant(), id(world, *entity).to_variant()));
    vdict! {
        "name" => offer.name.as_str(),
        "text" => offer.text.as_str(),
        "line" => offer.line.as_str(),
        "bindings" => &bindings.collect::<VarDictionary>(),
    }
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Gives `id`, `name`, `sort`, `place`, `disguise` and `retired`.
    #[func]
    fn profile(&mut self, entity: String) -> VarDictionary {
        self.attempt(|world| {
            let profile = world.profile(world.entity(&entity)?)?;
            Ok(vdict! {
                "id" => profile.id,
                "name" => profile.name,
                "sort" => profile.sort.name(),
                "place" => &id(world, profile.place),
                "disguise" => &id(world, profile.disguise),
                "retired" => profile.retired,
            })
        })
    }

    /// The valid relations that `holder` is aware of, each with `target`, `kind`, `strength`, `polarity` and `reverse`.
    #[func]
    fn relations(&mut self, holder: String) -> Array<VarDictionary> {
        self.attempt(|world| {
            let relations = world.relations_of(world.entity(&holder)?)?;
            let valid = relations.iter().filter(|relation| relation.valid).map(|relation| {
                vdict! {
                    "target" => &id(world, relation.target),
                    "kind" => relation.kind.as_str(),
                    "strength" => relation.strength,
                    "polarity" => relation.polarity,
                    "reverse" => relation.reverse,
                }
            });
            Ok(valid.collect())
        })
    }

    /// The reasons for an opinion, weightiest first, each with `amount`, `text` and `news`. They keep no secrets.
    #[func]
    fn explain(&mut self, holder: String, target: String) -> Array<VarDictionary> {
        self.attempt(|world| {
            let reasons = world.explain(world.entity(&holder)?, world.entity(&target)?)?.reasons;
            let reasons = reasons.iter().map(|reason| {
                vdict! { "amount" => reason.amount, "text" => reason.text.as_str(), "news" => news_out(reason.news) }
            });
            Ok(reasons.collect())
        })
    }

    /// Gives `bubble`, `blendshapes` (by name, 0 to 1) and `posture` (by name, -1 to 1).
    #[func]
    pub(crate) fn face(&mut self, feeler: GString) -> VarDictionary {
        self.attempt(|world| {
            let face = world.face(world.entity(&feeler.to_string())?)?;
            Ok(vdict! {
                "bubble" => face.bubble.as_str(),
                "blendshapes" => &weights(&face.blendshapes),
                "posture" => &weights(&face.posture),
            })
        })
    }

    /// What a character wants performed now, with `action`, `roles` and `ticket`, or an empty dictionary.
    #[func]
    fn next(&mut self, planner: String) -> VarDictionary {
        self.attempt(|world| {
            let Some(want) = world.next(world.entity(&planner)?)? else { return Ok(VarDictionary::new()) };
            let ticket = want.ticket.to_bits().cast_signed();
            Ok(vdict! { "action" => want.name, "roles" => &ids(world, want.roles), "ticket" => ticket })
        })
    }

    /// Asks a question as the console writes it: `what`, `why-not bribe(guard)`, `about guard`. Gives `text`, `lines`
    /// (their ids), `verdict` (true, false or null), `withheld`, `next` (the next why), `teller` and `revealed` (news).
    #[func]
    pub(crate) fn ask(
        &mut self,
        speaker: GString,
        question: GString,
        #[opt(default = "")] by: GString,
    ) -> VarDictionary {
        self.attempt(|world| {
            let by = optional_entity(world, &by.to_string())?;
            let answer = world.ask(world.entity(&speaker.to_string())?, &world.question(&question.to_string())?, by)?;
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
    pub(crate) fn questions(&mut self, speaker: GString, #[opt(default = "")] by: GString) -> Array<VarDictionary> {
        self.attempt(|world| {
            let prompts =
                world.questions(world.entity(&speaker.to_string())?, optional_entity(world, &by.to_string())?)?;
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
}
