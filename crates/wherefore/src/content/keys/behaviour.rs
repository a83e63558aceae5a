//! The keys of actions, rules, reactions and quests.

use super::keys;

keys! {
    ACTION {
        /// Who and what it is done with. No role may be `me`.
        roles: List("names");
        /// How it is spoken, without a subject.
        says: Text("phrase"), otherwise "the name, then the roles";
        /// Other ways in which a player may put it: verbs, or whole phrases with its roles.
        words: List("phrases");
        /// Its score before anything else.
        weight: Number(-1000.0, 1000.0), default 0;
        /// What it is worth to the one it is done for, as an offer or a favour owed.
        worth: Number(0.0, 1000.0), otherwise "-`weight`, or 0";
        /// What the feelings in `appeal` are about.
        about: Text("role or id"), otherwise "the first role";
        /// What each dimension of feeling adds to the score at full strength.
        appeal: Weights("dimension", -1000.0, 1000.0);
        /// Formulas that add to the score, each times its `weight` (-1000 to 1000, by default 1).
        consider: Tables(CONSIDERATION);
        /// When a crowd chooses in turn: multiplies the chooser's opinion of each who chose the same.
        company: Number(-1000.0, 1000.0), default 0;
        /// The most that chance adds to the score.
        whim: Number(0.0, 1000.0), default 0;
        /// An attempt fails unless this holds.
        needs: Text("condition");
        /// It is done again until this holds.
        until: Text("condition");
        /// All of these, in order. An action has `steps` or `ways`, not both.
        steps: List("actions");
        /// Any one of these, the best score first. Ties go in this order.
        ways: List("actions");
        /// Tried after a failure, each once. When one succeeds, the action is tried again.
        fixes: List("actions");
        /// Tried when no fix is left. When one succeeds, so does the action.
        instead: List("actions");
        /// Run when it succeeds.
        do: List("commands");
        /// Each drive's level times this is added to the score. Success lowers the drive by this.
satisfies: Weights("drive", -1.0, 1.0);
/// How long it takes off stage.
takes: Interval, default "1h";
/// The chance that it fails off stage.
risk: Number(0.0, 1.0), default 0;
/// Where it is done off stage: a place, or wherever that role is.
at: Text("role or id"), otherwise "where the doer is";
/// Felt while it is under way.
        hopes: Stirs;
        /// Felt when it succeeds.
        success: Stirs;
        /// Felt when it fails.
        failure: Stirs;
        /// True: no question about it, or anything below it, is answered. Left out: once its `do` has reported a
        /// misdeed, it is kept from an asker as the misdeed is.
        secret: Flag;
        /// When a `secret` one is no secret from `other`.
        unless: Text("condition");
        /// Whether, as a goal, it waits for a way to open when it fails.
        standing: Flag, default false;
        /// The roles that a retired entity can fill.
        may_be_retired: List("roles");
    }

    CONSIDERATION {
        /// What is weighed.
        value: Text("formula"), otherwise "required";
        /// What it is multiplied by.
        weight: Number(-1000.0, 1000.0), default 1;
    }

    DRIVE {
        /// How long it takes to rise from 0 to 1.
        rises: Interval, default "1d";
        /// How it is spoken, of `{a}`.
        says: Text("phrase"), otherwise "`{a} need NAME`";
    }
    AIM {
        /// When `me` may take it up. Each match is an option, and the first news that it binds is `it` in the plan.
        when: Text("condition"), otherwise "always";
        /// The action that becomes the goal.
        goal: Text("action"), otherwise "required";
        /// Added to the action's own score.
        weight: Number(-1000.0, 1000.0), default 0;
        /// Formulas that add to the score, as an action's do. They can use the variables.
        consider: Tables(CONSIDERATION);
        /// How long after taking it up a character passes it over.
        cooldown: Duration, otherwise "none";
    }
    STORY {
        /// What must have happened. Its events are the news that it binds, and the causes between them.
        when: Text("condition"), otherwise "required";
        /// Its title. It may name the variables.
        says: Text("line"), otherwise "the name";
    }
    RULE {
        /// The news that sets it off. A rule needs `on`, `when` or both.
        on: Text("pattern");
        /// What must hold. Without `on`, the rule fires when this becomes true.
        when: Text("condition");
        /// The group that runs it as `me`: once, when its first member believes the news. It is undone when none does.
        group: Text("group");
        /// The variables at which it may aim an event though they are known to be gone.
        may_be_retired: List("variables"), otherwise "the targets of news, and any tested with `retired`";
        /// Run in order.
        do: List("commands"), otherwise "required";
        /// How long after firing it is passed over for that character. It does not [end retaliation](dealings.md#retaliation-that-ends).
        cooldown: Duration, otherwise "none";
        /// Of the rules that one change sets off, the higher runs first. Equal ones run in order of name.
        priority: Number(-1000.0, 1000.0), default 0;
    }

    REACTION {
        /// When `me` would say it to `other`.
        when: Text("condition"), otherwise "always";
        /// Whole sentences, used in turn. They may name `{me}`, `{other}`, variables and their attributes.
        says: List("lines"), otherwise "required";
        /// How long after `said` it is passed over.
        cooldown: Duration, otherwise "none";
        /// The higher comes first, whatever the conditions.
        priority: Number(-1000.0, 1000.0), default 0;
    }

        LINE {
        /// What it answers, as the console writes a question. Variables stand for whoever is asked about.
        question: Text("question"), otherwise "required";
        /// When `me` would say it to `other`.
        when: Text("condition"), otherwise "always";
        /// Its wordings, as whole sentences. They may name `{me}`, `{other}`, variables and their attributes.
        says: List("lines"), otherwise "required";
        /// The higher comes first, whatever the conditions.
        priority: Number(-1000.0, 1000.0), default 0;
    }

    QUEST {
        /// When `me` would offer it.
        when: Text("condition"), otherwise "always";
        /// A whole sentence. It may name `{me}`, variables and their attributes.
        says: List("lines"), otherwise "required";
        /// The variables that may stand for someone who is known to be gone.
        may_be_retired: List("variables"), otherwise "the targets of news, and any tested with `retired`";
        /// How long after closing it can be offered again. With none, it is not.
        cooldown: Duration, otherwise "none";
        /// The higher comes first, whatever the conditions.
        priority: Number(-1000.0, 1000.0), default 0;
    }
}
