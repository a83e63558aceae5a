//! The numbers that tune a whole world.

use super::fields::Fields;
use crate::ground::error::Error;
use crate::ground::time::{DAY, HOUR, SECOND, parse_duration};

#[derive(Debug, Default)]
pub(crate) struct Settings {
    pub(crate) opinion: OpinionSettings,
    pub(crate) gossip: GossipSettings,
    pub(crate) memory: MemorySettings,
    pub(crate) planning: PlanningSettings,
    pub(crate) merging: MergingSettings,
}

#[derive(Debug, Default)]
pub(crate) struct OpinionSettings {
    /// The share of what is held for or against a group that falls on each member, 0 to 1.
    pub(crate) association: f32,
    /// Care for anyone at all, 0 to 1.
    pub(crate) stranger_care: f32,
    /// The share of care for one's own group that goes to its other members, 0 to 1.
    pub(crate) fellow_care: f32,
    /// How many times longer a half-life is with daily contact, 1 to 1000.
    pub(crate) regularity: f32,
    /// The share of the fading so far that one contact undoes, 0 to 1.
    pub(crate) contact: f32,
    /// At or below this opinion of an asker, a character holds back, -1 to 1.
    pub(crate) guarded: f32,
}

#[derive(Debug, Default)]
pub(crate) struct GossipSettings {
    /// Whether news travels by itself.
    pub(crate) enabled: bool,
    /// Milliseconds between a teller's chats, from 1 second.
    pub(crate) interval: i64,
    /// Whether each teller has a time of their own within the interval, or all chat at once in rounds.
    pub(crate) stagger: bool,
    /// The chance that a teller drops a piece of news on meeting someone who has heard it, 0 to 1.
    pub(crate) lose_interest: f32,
    /// Milliseconds after learning news until a teller drops it anyway.
    pub(crate) fresh_for: i64,
    /// The share of certainty that survives one telling, 0 to 1.
    pub(crate) retention: f32,
    /// Trust in a teller of whom one has no opinion, 0 to 1.
    pub(crate) trust: f32,
    /// Hearsay less certain than this is not taken in, 0 to 1.
    pub(crate) least_certainty: f32,
    /// Pieces of news that each side offers in one chat or talk, 1 to 100.
    pub(crate) topics: usize,
}

#[derive(Debug, Default)]
pub(crate) struct MemorySettings {
    /// Unpinned thoughts about events in one mind.
    pub(crate) thoughts: usize,
    /// Feelings in one mind.
    pub(crate) feelings: usize,
    /// Spans of feeling history in one mind.
    pub(crate) history: usize,
    /// Tallies in one mind.
    pub(crate) tallies: usize,
    /// Relations in one mind that came of merely meeting.
    pub(crate) acquaintances: usize,
    /// Finished plans, and also plans set aside, in one mind.
    pub(crate) plans: usize,
    /// Entries in one relation's history.
    pub(crate) relation_history: usize,
    /// Milliseconds for which an event that nobody knows of is kept.
    pub(crate) unknown_events: i64,
}

#[derive(Debug, Default)]
pub(crate) struct PlanningSettings {
    /// Levels in one plan, 1 to 200.
    pub(crate) depth: usize,
    /// Nodes in one plan, 1 to 60,000.
    pub(crate) nodes: usize,
}

#[derive(Debug, Default)]
pub(crate) struct MergingSettings {
    /// The share of signature bits that two thoughts must have in common, 0 to 1.
    pub(crate) threshold: f32,
    /// The most that one merge may move anyone in any dimension, 0 to 1.
    pub(crate) largest_shift: f32,
}

const SHARE: std::ops::RangeInclusive<f64> = 0.0..=1.0;

impl Settings {
    pub(super) fn read(root: &Fields<'_>) -> Settings {
        let sections = ["opinion", "gossip", "memory", "planning", "merging"].map(|name| root.table(name));
        let [opinion, gossip, memory, planning, merging] = &sections;
        let interval = gossip.parsed("interval", |text| {
            let length = parse_duration(text)?.as_millis() as i64;
            if length < SECOND { Err(Error::invalid("`interval` must be at least 1s")) } else { Ok(length) }
        });
        let settings = Settings {
            opinion: OpinionSettings {
                association: opinion.number("association", SHARE).unwrap_or(0.5),
                stranger_care: opinion.number("stranger_care", SHARE).unwrap_or(0.1),
                fellow_care: opinion.number("fellow_care", SHARE).unwrap_or(0.5),
                regularity: opinion.number("regularity", 1.0..=1000.0).unwrap_or(10.0),
                contact: opinion.number("contact", SHARE).unwrap_or(0.5),
                guarded: opinion.number("guarded", -1.0..=1.0).unwrap_or(-0.4),
            },
            gossip: GossipSettings {
                enabled: gossip.flag("enabled").unwrap_or(true),
                interval: interval.unwrap_or(3 * HOUR),
                stagger: gossip.flag("stagger").unwrap_or(true),
                lose_interest: gossip.number("lose_interest", SHARE).unwrap_or(0.15),
                fresh_for: gossip.duration("fresh_for").unwrap_or(14 * DAY),
                retention: gossip.number("retention", SHARE).unwrap_or(0.9),
                trust: gossip.number("trust", SHARE).unwrap_or(0.85),
                least_certainty: gossip.number("least_certainty", SHARE).unwrap_or(0.05),
                topics: gossip.count("topics", 1..=100).unwrap_or(3),
            },
            memory: MemorySettings {
                thoughts: memory.count("thoughts", 1..=100_000).unwrap_or(128),
                feelings: memory.count("feelings", 1..=100_000).unwrap_or(256),
                history: memory.count("history", 1..=100_000).unwrap_or(128),
                tallies: memory.count("tallies", 1..=1_000_000).unwrap_or(256),
                acquaintances: memory.count("acquaintances", 1..=1_000_000).unwrap_or(64),
                plans: memory.count("plans", 1..=1000).unwrap_or(8),
                relation_history: memory.count("relation_history", 1..=10_000).unwrap_or(16),
                unknown_events: memory.duration("unknown_events").unwrap_or(30 * DAY),
            },
            planning: PlanningSettings {
                depth: planning.count("depth", 1..=200).unwrap_or(48),
                nodes: planning.count("nodes", 1..=60_000).unwrap_or(2048),
            },
            merging: MergingSettings {
                threshold: merging.number("threshold", SHARE).unwrap_or(0.6),
                largest_shift: merging.number("largest_shift", SHARE).unwrap_or(0.25),
            },
        };
        sections.iter().for_each(Fields::finish);
        settings
    }
}
