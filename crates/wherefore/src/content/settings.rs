//! The numbers that tune a whole world. Durations are held in milliseconds.

use super::fields::Fields;
use super::keys::{Layout, Section, key};

/// Makes the structs, their descriptions and their reader from one list.
macro_rules! settings {
    ($(
        #[doc = $purpose:literal]
        $section:ident: $holder:ident {
            $($(#[doc = $about:literal])+ $name:ident: $type:ty = $shape:expr, default $default:literal;)*
        }
    )*) => {
        #[derive(Debug, Default)]
        pub(crate) struct Settings {
            $(pub(crate) $section: $holder,)*
        }

        $(
            #[doc = $purpose]
            #[derive(Debug, Default)]
            pub(crate) struct $holder {
                $($(#[doc = $about])+ pub(crate) $name: $type,)*
            }
        )*

        pub(super) const SECTIONS: &[Section] = &[$(
            Section::new(
                stringify!($section),
                Layout::Table,
                &[$(key!($($about)+; $name: $shape, default $default)),*],
                $purpose,
            ),
        )*];

        impl Settings {
            pub(super) fn read(root: &Fields<'_>) -> Settings {
                Settings {$(
                    $section: {
                        let fields = root.section(stringify!($section));
                        fields.finish();
                        $holder { $($name: Setting::read(&fields, stringify!($name)),)* }
                    },
                )*}
            }
        }
    };
}

settings! {
    /// How opinions are summed.
    opinion: OpinionSettings {
        /// The share of what is held for or against a group that falls on each member.
        association: f32 = Number(0.0, 1.0), default 0.5;
        /// Care for someone with whom one has no relation.
        stranger_care: f32 = Number(0.0, 1.0), default 0.1;
        /// The share of care for one's own group that goes to its other members.
        fellow_care: f32 = Number(0.0, 1.0), default 0.5;
        /// How many times longer a half-life is with daily contact.
        regularity: f32 = Number(1.0, 1000.0), default 10;
        /// The share of a perception's time spent fading that one contact undoes.
        contact: f32 = Number(0.0, 1.0), default 0.5;
        /// At or below this opinion of an asker, a character holds back.
        guarded: f32 = Number(-1.0, 1.0), default -0.4;
        /// The share of what a deed's target meant when the deed was learned that still counts, whatever has changed since.
        kept_care: f32 = Number(0.0, 1.0), default 0;
        /// The share of care that comes from the stance of one's groups, and from one's relations to the target's groups.
        stance_care: f32 = Number(0.0, 1.0), default 0;
        /// The share of care for an owner that goes to its objects and places.
        property_care: f32 = Number(0.0, 1.0), default 0;
        /// How far what someone is believed to have done moves the care for them.
        desert: f32 = Number(0.0, 10.0), default 0;
        /// The share of the blame for a harm that is excused when it answers one as great.
        provocation: f32 = Number(0.0, 1.0), default 0;
        /// How long after a harm one with the roles reversed counts as its answer.
        answer_within: i64 = Duration, default "1d";
        /// The share of blame or credit for what someone does to itself, or to its own things.
        self_harm: f32 = Number(0.0, 1.0), default 1;
        /// The weight at which a wrong is wholly grave, or 0 for none to be. It begins to be at half of this.
        grave: f32 = Number(0.0, 1.0), default 0;
        /// The share of a grave wrong that small favours, all together, can make up for.
        favours: f32 = Number(0.0, 10.0), default 0.2;
        /// How much of a wrong is put right by a good deed as great that names it, as its cause or in a role.
        amends: f32 = Number(0.0, 10.0), default 0;
        /// What owning up to anything costs, against the certainty of whoever confronts one.
        denial: f32 = Number(0.0, 10.0), default 0.3;
        /// Whether an exclusive relation to someone known to be gone still counts once a new one has ended it.
        widowed: bool = Flag, default false;
        /// Whether rules aim events, and quests are offered, at those whom the character knows to be gone.
        pursues_retired: bool = Flag, default true;
    }

    /// How characters speak.
    speech: SpeechSettings {
        /// The most sentences in one part of an answer, or 0 for any number. A bare yes or no, an echoed name and an
        /// exclamation do not count.
        sentences: usize = Whole(0, 100), default 0;
        /// Whether a line is said in any of its wordings, and not always in the first.
        varied: bool = Flag, default false;
        /// Whether an answer is composed: the weightiest reason first, alike facts joined, and what follows from them
        /// left out. Otherwise each reason has a sentence.
        joined: bool = Flag, default false;
        /// Whether one who hides something sounds like one who has not heard of it.
        feigns: bool = Flag, default false;
        /// Whether `questions` names plans and people that the asker could not know of.
        spoilers: bool = Flag, default true;
        /// A doer owns up to a deed that does no more harm than this, as `impact` × scale.
        shame: f32 = Number(0.0, 100.0), default 0;
        /// A doer does not hide what this many onlookers saw, or with 0, hides it however many did.
        crowd: usize = Whole(0, 1_000_000), default 0;
    }

    /// How news travels.
    gossip: GossipSettings {
        /// Whether news travels by itself as time passes.
        enabled: bool = Flag, default true;
        /// The time between one teller's chats, at least 1s.
        interval: i64 = Interval, default "3h";
        /// Whether each teller has its own moment in the interval. Otherwise all chat at once.
        stagger: bool = Flag, default true;
        /// Pieces of news that a teller offers in one chat, `talk` or answer.
        topics: usize = Whole(1, 100), default 3;
        /// The chance of dropping a piece of news when a listener does not take it in.
        lose_interest: f32 = Number(0.0, 1.0), default 0.15;
        /// How long after learning news a teller drops it anyway.
        fresh_for: i64 = Duration, default "14d";
        /// The share of certainty that survives one telling.
        retention: f32 = Number(0.0, 1.0), default 0.9;
        /// Trust in a teller of whom one has no opinion.
        trust: f32 = Number(0.0, 1.0), default 0.85;
        /// Hearsay less certain than this is not taken in.
        least_certainty: f32 = Number(0.0, 1.0), default 0.05;
        /// The share of certainty that a harmful story loses when one's opinion of its doer is 1.
        loyalty: f32 = Number(0.0, 1.0), default 0;
        /// The share of certainty that a story loses when its teller has just been caught lying.
        distrust: f32 = Number(0.0, 1.0), default 0;
        /// Whether a teller goes by whom it thinks to know already. Otherwise `talk` sees what the listener has heard.
        tracked: bool = Flag, default false;
        /// The chance that a telling in background gossip changes the story. Pinned news never drifts.
        drift: f32 = Number(0.0, 1.0), default 0;
    }

    /// How free characters choose what to do.
life: LifeSettings {
    /// How often a free character thinks again, if nothing has prompted it to.
    idle: i64 = Interval, default "1h";
    /// How much more another aim must score before the one in hand is set aside for it.
    stick: f32 = Number(0.0, 1000.0), default 0.5;
    /// What having promised adds to an action's score, beside the opinion of whom it was promised to.
    word: f32 = Number(0.0, 1000.0), default 0.5;
    /// The most matches of one aim that are weighed at a time. Chance picks them.
    candidates: usize = Whole(1, 10_000), default 16;
    /// News of at least this intensity prompts a free character to think again.
    notice: f32 = Number(0.0, 1.0), default 0.3;
}
/// How requests are weighed.
    dealings: DealingSettings {
        /// The time allowed for an answer, and again for a promised deed.
        within: i64 = Interval, default "7d";
        /// The share of an offer's `worth` that each freshly broken promise of the asker's takes away.
        broken_word: f32 = Number(0.0, 1.0), default 0.6;
        /// The least care that someone who is threatened expects each of its ties to have for the one that it wronged.
        exposure: f32 = Number(0.0, 1.0), default 0.5;
    }
    /// How group thoughts form.
    merging: MergingSettings {
        /// How much two members' feelings must overlap to merge, in eighths of each dimension.
        threshold: f32 = Number(0.0, 1.0), default 0.6;
        /// The most that one merge may move anyone in any dimension.
        largest_shift: f32 = Number(0.0, 1.0), default 0.25;
    }

    /// Caps on what is remembered.
    memory: MemorySettings {
        /// Unpinned thoughts about news, in one mind.
        thoughts: usize = Whole(1, 100_000), default 128;
        /// Feelings in one mind.
        feelings: usize = Whole(1, 100_000), default 256;
        /// Spans of feeling history in one mind.
        history: usize = Whole(1, 100_000), default 128;
        /// Tallies in one mind.
        tallies: usize = Whole(1, 1_000_000), default 256;
        /// Relations that came of merely meeting, in one mind.
        acquaintances: usize = Whole(1, 1_000_000), default 64;
        /// Notes in one mind of whom it has told what, or heard it from.
        exchanges: usize = Whole(1, 1_000_000), default 256;
        /// Earlier states of thoughts that one mind keeps for its journal.
        revisions: usize = Whole(1, 100_000), default 64;
        /// Deaths that one mind still knows of after it has forgotten the news.
        deaths: usize = Whole(1, 1_000_000), default 256;
        /// Commands that wait for their time, in the whole world, and as many again that are posted.
        delayed: usize = Whole(1, 10_000_000), default 100000;
        /// Requests and promises that are open in one mind, and as many again that have ended.
        dealings: usize = Whole(1, 10_000), default 32;
        /// Events in the history of the whole world. In edition 2 the default is 4096.
chronicle: usize = Whole(0, 10_000_000), default 0;
/// Finished plans in one mind, and as many again set aside.
        plans: usize = Whole(1, 1000), default 8;
        /// Entries in one relation's history.
        relation_history: usize = Whole(1, 10_000), default 16;
        /// How long an event that nobody knows of is kept.
        unknown_events: i64 = Duration, default "30d";
    }

    /// Caps on one plan.
    planning: PlanningSettings {
        /// Levels in one plan.
        depth: usize = Whole(1, 200), default 48;
        /// Nodes in one plan.
        nodes: usize = Whole(1, 60_000), default 2048;
        /// The most matches of one `for` that become ways or workarounds at a time, the best first.
ways: usize = Whole(1, 60_000), default 16;
/// Times that an action with `until` is done in one attempt.
        repeats: usize = Whole(1, 60_000), default 100;
        /// How long a standing goal waits before it tries again what the game failed.
        retry: i64 = Interval, default "1h";
    }
}

impl OpinionSettings {
    /// Whether one deed can bear on how another is judged.
    #[inline]
    pub(crate) fn has_circumstances(&self) -> bool {
        self.desert > 0.0 || self.provocation > 0.0 || self.amends > 0.0
    }

    /// Whether thoughts keep the care for their targets.
    #[inline]
    pub(crate) fn keeps_care(&self) -> bool {
        self.kept_care > 0.0 || self.desert > 0.0
    }
}

trait Setting {
    fn read(fields: &Fields<'_>, key: &'static str) -> Self;
}

impl Setting for bool {
    fn read(fields: &Fields<'_>, key: &'static str) -> bool {
        fields.flag(key)
    }
}

impl Setting for f32 {
    fn read(fields: &Fields<'_>, key: &'static str) -> f32 {
        fields.number(key)
    }
}

impl Setting for usize {
    fn read(fields: &Fields<'_>, key: &'static str) -> usize {
        fields.count(key)
    }
}

impl Setting for i64 {
    fn read(fields: &Fields<'_>, key: &'static str) -> i64 {
        fields.duration(key)
    }
}
