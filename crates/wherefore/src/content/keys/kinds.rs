//! The keys of the kinds of relation, tally, event and feeling.

use super::keys;

keys! {
    RELATION {
        /// Its parent kind.
        is: Text("relation kind");
        /// Whether it and the kinds below it are held beside its parent's other kinds, as a top-level kind would be.
        apart: Flag, default false;
        /// Who perceives it: one side in private, both alike, or each from its own end.
        sides: Choice(&["felt", "mutual", "directed"]), default "directed";
        /// Short for `sides`: true is `mutual`, and false is `directed`.
        mutual: Flag;
        /// How it is spoken: `{a}` has it to `{b}`.
        says: Text("phrase"), otherwise "`{a} be {b}'s NAME`";
        /// Other ways in which a player may put it: verbs, or whole phrases with `{a}` and `{b}`.
        words: List("phrases");
        /// Its strength when `relate` gives none.
        strength: Number(0.0, 1.0), default 1;
        /// What it adds to an opinion at full strength.
        polarity: Number(-1.0, 1.0), default 0;
        /// How much what happens to `{b}` matters to `{a}`.
        care: Number(-1.0, 1.0), default 0.3;
        /// The polarity for `{b}` in a directed relation.
        reverse_polarity: Number(-1.0, 1.0), otherwise "`polarity`";
        /// The care for `{b}` in a directed relation.
        reverse_care: Number(-1.0, 1.0), otherwise "`care`";
        /// The chance that a chat along it takes place.
        gossip: Number(0.0, 1.0), default 0.5;
        /// The chance that someone who hears of a secret one finds it worth telling.
        news: Number(0.0, 1.0), default 0.5;
        /// How long its strength takes to halve.
        half_life: HalfLife, default "never";
        /// Whether a new one ends the holder's others of this kind.
        exclusive: Flag, default false;
        /// Whether it makes `{a}` a member of `{b}`.
        joins: Flag, default false;
        /// Whether `{a}` calls `{b}` "my": "my donkey".
        possessive: Flag, default false;
    /// Whether it is family, so that a composed answer says "my sister" where it could say a name.
    kin: Flag, default false;
        /// What `{a}` calls `{b}`, by `{b}`'s pronouns: "my sister".
        noun: Noun;
        /// What `{b}` calls `{a}` in a directed relation.
        reverse_noun: Noun;
    }

    NOUN {
        /// The noun for someone whose pronoun is "she".
        she: Text("text");
        /// The noun for someone whose pronoun is "he".
        he: Text("text");
        /// The noun for someone whose pronoun is "they".
        they: Text("text");
    }

    TALLY {
        /// How it is spoken: `{a}` holds it about `{b}`.
        says: Text("phrase"), otherwise "good or bad memories";
        /// The phrase while it is above 0.
        credit: Text("phrase"), otherwise "`says`";
        /// The phrase while it is below 0.
        grudge: Text("phrase"), otherwise "`says`";
        /// How long it takes to halve.
        half_life: HalfLife, default "90d";
    }

    EVENT {
        /// Its parent kind. It inherits every key but `words` and `grows_into`, and matches patterns on the parent.
        is: Text("event kind");
        /// Who and what takes part. No role may be `me`, or a key of the `event` command.
        roles: List("names"), otherwise "`actor`, `target`";
        /// The roles that hold other news in place of an entity.
        news: List("roles");
        /// The role that is blamed or thanked. `""` is none, as for a storm.
        actor: Text("role"), otherwise "`actor`, or the first free role";
        /// The role that it is done to. `""` is none, as for a bargain.
        target: Text("role"), otherwise "`target`, or the next free role";
        /// How it is spoken.
        says: Text("phrase"), otherwise "`{actor} NAME {target}`";
        /// Other ways in which a player may put it: verbs, or whole phrases with its roles.
        words: List("phrases");
        /// Whether the doer does not hide it, however much harm it does.
        open: Flag, default false;
        /// How good or bad it is for the target.
        impact: Number(-1.0, 1.0), default 0;
        /// How strongly it stirs feelings and stays in mind.
        intensity: Number(0.0, 1.0), otherwise "the size of `impact`, or 0.5 if that is 0";
        /// The feelings that it begins in those who believe it.
        stirs: Stirs;
        /// What each repeat counts for, as a share of the last.
        repeat: Number(0.0, 1.0), default 0.7;
        /// How long its weight takes to halve.
        half_life: HalfLife, default "90d";
        /// The chance that someone who hears of it finds it worth telling.
        gossip: Number(0.0, 1.0), otherwise "1.6 × `intensity`², at most 1";
        /// Its target cannot have missed it, and so rejects a story of one that never happened.
        obvious: Flag, default false;
        /// The kind that it can become as a rumour drifts.
        grows_into: Text("event kind");
        /// An event with a smaller scale is ignored.
        least_scale: Number(0.0, 100.0), default 0;
        /// An event for which this fails is ignored.
        filter: Text("condition");
        /// Earlier occasions of the first emotion about the actor are recalled as the second.
        recolours: Pairs("emotion");
    }

    NORM {
        /// The deeds that it judges.
        on: Text("pattern"), otherwise "required";
        /// Who holds it, and when. It is checked from the judge's view, each time that the deed is weighed.
        when: Text("condition"), otherwise "everyone, always";
        /// Added to the opinion of the doer, whoever was harmed.
        weight: Number(-1.0, 1.0), default 0;
        /// The share of the deed's own impact that it cancels.
        excuses: Number(0.0, 1.0), default 0;
        /// The feelings that the deed begins in those who hold it.
        stirs: Stirs;
        /// A whole clause, spoken as it is: "drink is a sin".
        says: Text("clause"), otherwise "that it is wrong, or right";
    }

    STIR {
        /// The role that it is felt about.
        about: Text("role");
        /// How strongly.
        strength: Number(0.0, 1.0), otherwise "1 for an event, 0.5 for an action";
    }

    DIMENSION {
        /// Its place on the scale from dislike to like.
        like: Number(-1.0, 1.0), default 0;
        /// How long the feeling takes to halve.
        half_life: HalfLife, default "7d";
        /// How it is spoken: `{a}` feels it about `{b}`.
        says: Text("phrase"), otherwise "`{a} feel NAME about {b}`";
        /// How its remembered max is spoken.
        always: Text("phrase"), otherwise "`{a} always feel NAME about {b}`";
        /// Whether the feeling ends when its subject is retired.
        needs_subject: Flag, default false;
        /// How far it moves each action unit at full strength.
        face: Weights("action unit", 0.0, 1.0);
        /// What it adds to each posture value at full strength.
        posture: Weights("posture", -1.0, 1.0);
    }

    EMOTION {
        /// How much of each dimension it holds.
        dimensions: Weights("dimension", 0.0, 1.0), otherwise "required";
        /// How long the feeling takes to halve.
        half_life: HalfLife, otherwise "its strongest dimension's";
        /// How it is spoken: `{a}` feels it about `{b}`.
        says: Text("phrase"), otherwise "`{a} feel NAME about {b}`";
        /// Whether the feeling ends when its subject is retired.
        needs_subject: Flag, default false;
    }

    EXPRESSION {
        /// The blend shapes of a face.
        shapes: List("names"), otherwise "the 52 ARKit shapes";
        /// The values of a posture.
        postures: List("names"), otherwise "`openness`, `approach`, `tension`, `energy`, `uprightness`";
    }
}
