//! The tree of relation kinds, and the kinds of tally.

use super::checks::{as_words, says};
use super::{declare, lineages};
use crate::content::fields::Fields;
use crate::content::rulebook::{RelationKind, Rulebook, Sides, TallyKind};
use crate::content::tree::Data;
use crate::ground::fading::Rate;
use crate::ground::time::DAY;

const SIGNED: std::ops::RangeInclusive<f64> = -1.0..=1.0;
const SHARE: std::ops::RangeInclusive<f64> = 0.0..=1.0;

pub(super) fn read(root: &Fields<'_>, entries: &[Fields<'_>], book: &mut Rulebook) {
    for (index, lineage) in lineages(entries, &book.relations) {
        let fields = &entries[usize::from(index)];
        let mut kind = match lineage.get(1) {
            Some(parent) => book.relations[*parent].clone(),
            None => RelationKind {
                root: index,
                strength: 1.0,
                care: [0.3; 2],
                gossip: 0.5,
                news: 0.5,
                ..RelationKind::default()
            },
        };
        kind.lineage = lineage;
        inherit(fields, index, &mut kind, &book.relation_roles);
        book.relations[index] = kind;
        fields.finish();
    }
    let directed = book.relations.iter().filter(|(_, kind)| kind.sides == Sides::Directed);
    for above in directed.flat_map(|(_, kind)| kind.lineage.clone()).collect::<Vec<_>>() {
        book.relations[above].reads_both_ways = book.relations[above].sides == Sides::Mutual;
    }
    for (index, fields) in (0..).zip(declare(root, "tally", "tally", &mut book.tallies)) {
        let either = says(&fields, "says", &book.relation_roles);
        let wording = |key| says(&fields, key, &book.relation_roles).or_else(|| either.clone()).unwrap_or_default();
        let rate = fields.half_life().unwrap_or(Rate::of_half_life(90 * DAY));
        book.tallies[index] = TallyKind { credit: wording("credit"), grudge: wording("grudge"), rate };
        fields.finish();
    }
}

/// Changes what `kind` has from its parent by what `fields` say.
fn inherit(fields: &Fields<'_>, index: u16, kind: &mut RelationKind, roles: &[String]) {
    let sides = [("felt", Sides::Felt), ("mutual", Sides::Mutual), ("directed", Sides::Directed)];
    let mutual = fields.flag("mutual").map(|mutual| if mutual { Sides::Mutual } else { Sides::Directed });
    if mutual.is_some() && fields.node("sides").is_some() {
        fields.report.error(fields.location, "`mutual` and `sides` say the same thing; keep one of them");
    }
    kind.sides = fields.choice("sides", &sides).or(mutual).unwrap_or(kind.sides);
    kind.says = says(fields, "says", roles).unwrap_or_else(|| match kind.lineage.len() {
        1 => format!("{{a}} be {{b}}'s {}", as_words(fields.name)),
        _ => std::mem::take(&mut kind.says),
    });
    kind.strength = fields.number("strength", SHARE).unwrap_or(kind.strength);
    for (both, reverse, values) in
        [("polarity", "reverse_polarity", &mut kind.polarity), ("care", "reverse_care", &mut kind.care)]
    {
        *values = fields.number(both, SIGNED).map_or(*values, |value| [value; 2]);
        values[1] = fields.number(reverse, SIGNED).unwrap_or(values[1]);
    }
    kind.gossip = fields.number("gossip", SHARE).unwrap_or(kind.gossip);
    kind.news = fields.number("news", SHARE).unwrap_or(kind.news);
    kind.rate = fields.half_life().unwrap_or(kind.rate);
    kind.exclusive = fields.flag("exclusive").map_or(kind.exclusive, |exclusive| exclusive.then_some(index));
    kind.joins = fields.flag("joins").unwrap_or(kind.joins);
    kind.possessive = fields.flag("possessive").unwrap_or(kind.possessive);
    for (key, nouns) in ["noun", "reverse_noun"].into_iter().zip(&mut kind.nouns) {
        *nouns = noun(fields, key).or(nouns.take());
    }
}

/// Reads `"friend"`, or `{ she = "sister", he = "brother", they = "sibling" }`.
fn noun(fields: &Fields<'_>, key: &'static str) -> Option<[String; 3]> {
    if !matches!(fields.node(key)?.data, Data::Table(_)) {
        return fields.text(key).map(|noun| [noun; 3].map(str::to_owned));
    }
    let table = fields.table(key);
    let [she, he, they] = ["she", "he", "they"].map(|pronouns| table.text(pronouns));
    table.finish();
    let any = they.or(she).or(he)?;
    Some([she, he, they].map(|noun| noun.unwrap_or(any).to_owned()))
}
