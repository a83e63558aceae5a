//! The keys of the world, its entities and their attributes.

use super::keys;
use crate::ground::limits;

keys! {
    WORLD {
        /// The [edition](editions.md) that the content is written for.
        edition: Whole(1, 2), default 1;
        /// Whether the standard library is loaded. Without it, the keys below that name its entries have no default.
        standard: Flag, default true;
        /// Libraries to add, in edition 2. There is one: [`society`](life.md#the-society-library).
include: List("libraries");
/// What strangers become on meeting. `""` for nothing.
        meeting: Text("relation kind"), default "acquaintance";
        /// What a liar who is found out has done. `""` for nothing.
        found_out: Text("event kind"), default "deceive";
        /// What that liar has done to someone whom the lie blamed for a harm. `""` for nothing.
        slandering: Text("event kind"), otherwise "none; `slandered` in edition 2";
        /// Felt at 0.3 when a goal with no `success` succeeds. `""` for nothing.
        triumph: Text("emotion"), default "joy";
        /// Felt at 0.3 when a goal with no `failure` fails. `""` for nothing.
        defeat: Text("emotion"), default "sorrow";
        /// Felt about the doer of a harm that one is glad of. `""` for nothing.
        approval: Text("emotion"), otherwise "none; `joy` in edition 2";
        /// Felt about someone who does good to an enemy. `""` for nothing.
        resentment: Text("emotion"), otherwise "none; `anger` in edition 2";
        /// Felt on breaking a norm of one's own. `""` for nothing.
        guilt: Text("emotion"), otherwise "none; `guilt` in edition 2";
        /// Reported for a request. It and the next five are needed for [dealings](dealings.md).
        asking: Text("event kind"), otherwise "`requested` in edition 2";
        /// Reported for a refusal.
        refusing: Text("event kind"), otherwise "`refused` in edition 2";
        /// Reported for a promise.
        promising: Text("event kind"), otherwise "`promised_to` in edition 2";
        /// Reported when a promise is kept.
        keeping: Text("event kind"), otherwise "`kept_word` in edition 2";
        /// Reported when a promise is broken.
        breaking: Text("event kind"), otherwise "`broke_word` in edition 2";
        /// Reported for a threat.
        threatening: Text("event kind"), otherwise "`threatened` in edition 2";
        /// Reported when someone agrees to a part in a secret action. `""` for nothing.
        conspiring: Text("event kind"), otherwise "`conspired` in edition 2";
        /// Felt about someone to whose threat one has given in. `""` for nothing.
        coercion: Text("emotion"), otherwise "`hate` in edition 2";
        /// Run in order in a new world, once every entity has its relations.
        start: List("commands");
    }

    ENTITY {
        /// What it is called in speech. The character `old_tom` is "Old Tom", and the object `iron_key` "the iron key".
        name: Text("text"), otherwise "from the id";
        /// What a character says that it is, after its name: `"the purser"`. A player may use it as a name too.
        title: Text("text");
        /// Other names that a player may use for it: `["the old man"]`.
        aliases: List("names");
        /// The English word for being at it: "on" the deck, "in" the hold.
        preposition: Text("text"), otherwise "from its name";
        /// How it is referred to.
        pronouns: Choice(&["she", "he", "they", "it"]), otherwise "`they`; `it` for objects and places";
        /// Where it is. A character sees the events reported there.
        at: Place;
        /// The class that supplies its defaults.
        class: Text("class");
        /// Its starting relations, each as the rest of a `relate` command: `"friend bo strength=0.8"`.
        relations: List("list");
        /// Whether it tells and hears background gossip.
        gossip: Flag, default true;
        /// Multiplies what it feels in each dimension.
        temperament: Weights("dimension", 0.0, 10.0), otherwise "1 each";
        /// Whether it chooses by present feelings, or by their remembered mean or max. The last two join no group
        /// thoughts.
        recall: Choice(&["now", "mean", "max"]), default "now";
        /// On a group: its members' alike feelings become group thoughts.
        merge: Flag, default false;
        /// It neither joins group thoughts nor is the subject of one.
        protected: Flag, default false;
        /// The voice in which its lines are worded: `plain`, `blunt`, `formal`, `warm`, or one of the game's own.
        voice: Text("text"), otherwise "its id";
        /// In edition 2, [who decides for it](life.md#who-is-in-control).
        control: Choice(&["game", "free", "offstage", "player"]), default "game";
        /// Attributes. They can also be written directly, as any other key.
        attributes: Attributes;
    }

    ATTRIBUTE {
        /// Values of another type are refused.
        type: Choice(&["flag", "number", "text"]), otherwise "any";
        /// The lowest number allowed.
        least: Number(-1e15, 1e15);
        /// The highest number allowed.
        most: Number(-1e15, 1e15);
        /// Its value where it is not set.
        default: Value;
        /// On an entity, only that entity sees it. On a relation, each side has its own.
        private: Flag, default false;
        /// How it is spoken, of `{a}`. `has_hair` is "have hair", and `asleep` is "be asleep".
        says: Text("phrase"), otherwise "from the name";
        /// Other ways in which a player may put it: words, or whole phrases with `{a}`.
        words: List("phrases");
    }

    PREDICATE {
        /// How many arguments it takes.
        arguments: Whole(0, limits::ROLES as u32), default 1;
        /// How it is spoken as a reason, of `{a}` and `{b}`, its first two arguments: "{a} be worn out".
        says: Text("phrase"), otherwise "it is never given as one";
    }

    AMENDMENT {
        /// Run in order in a new world.
        do: List("commands"), otherwise "required";
    }

    VERB {
        /// As in "she dives".
        third_person: Text("text"), otherwise "built in";
        /// As in "she is diving".
        present_participle: Text("text"), otherwise "built in";
        /// As in "she dived".
        past: Text("text"), otherwise "built in";
        /// As in "she has dived".
        past_participle: Text("text"), otherwise "built in";
    }
}
