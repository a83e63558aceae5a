//! The tree of relation kinds, and the kinds of tally.

use super::checks::{as_words, says, words};
use super::{declare, lineages};
use crate::content::fields::Fields;
use crate::content::keys::NOUN;
use crate::content::rulebook::{RelationKind, Rulebook, Sides, TallyKind};
use crate::content::tree::Data;
use crate::ground::numbers::{ContentId, RelationId};

pub(super) fn read(root: &Fields<'_>, entries: &[Fields<'_>], book: &mut Rulebook) {
    for (index, lineage) in lineages(entries, &book.relations) {
        let fields = &entries[index.index()];
        let mut kind = match lineage.get(1) {
            Some(parent) => book.relations[*parent].clone(),
            None => RelationKind {
                root: index,
                strength: fields.number("strength"),
                care: [fields.number("care"); 2],
                gossip: fields.number("gossip"),
                news: fields.number("news"),
                ..RelationKind::default()
            },
        };
        kind.lineage = lineage;
        if fields.flag("apart") {
            kind.root = index;
        }
        inherit(fields, index, &mut kind, &book.relation_roles);
        book.relations[index] = kind;
        fields.finish();
    }
    let directed = book.relations.iter().filter(|(_, kind)| kind.sides == Sides::Directed);
    for above in directed.flat_map(|(_, kind)| kind.lineage.clone()).collect::<Vec<_>>() {
        book.relations[above].reads_both_ways = book.relations[above].sides == Sides::Mutual;
    }
    let tallies = declare(root, "tally", "tally", &mut book.tallies);
    for (index, fields) in book.tallies.ids().zip(tallies) {
        let either = says(&fields, "says", &book.relation_roles);
        let wording = |key| says(&fields, key, &book.relation_roles).or_else(|| either.clone()).unwrap_or_default();
        let rate = fields.half_life();
        book.tallies[index] = TallyKind { credit: wording("credit"), grudge: wording("grudge"), rate };
        fields.finish();
    }
}

/// Changes what `kind` has from its parent by what `fields` say.
fn inherit(fields: &Fields<'_>, index: RelationId, kind: &mut RelationKind, roles: &[String]) {
    let sides = [Sides::Felt, Sides::Mutual, Sides::Directed];
    let mutual = fields.given_flag("mutual").map(|mutual| if mutual { Sides::Mutual } else { Sides::Directed });
    if mutual.is_some() && fields.node("sides").is_some() {
        fields.report.error(fields.location, "`mutual` and `sides` say the same thing; keep one of them");
    }
    kind.sides = fields.given_choice("sides", &sides).or(mutual).unwrap_or(kind.sides);
    kind.says = says(fields, "says", roles).unwrap_or_else(|| match kind.lineage.len() {
        1 => format!("{{a}} be {{b}}'s {}", as_words(fields.name)),
        _ => std::mem::take(&mut kind.says),
    });
    kind.words = words(fields, roles);
    kind.strength = fields.given_number("strength").unwrap_or(kind.strength);
    for (both, reverse, values) in
        [("polarity", "reverse_polarity", &mut kind.polarity), ("care", "reverse_care", &mut kind.care)]
    {
        *values = fields.given_number(both).map_or(*values, |value| [value; 2]);
        values[1] = fields.given_number(reverse).unwrap_or(values[1]);
    }
    kind.gossip = fields.given_number("gossip").unwrap_or(kind.gossip);
    kind.news = fields.given_number("news").unwrap_or(kind.news);
    kind.rate = fields.given_half_life().unwrap_or(kind.rate);
    kind.exclusive = fields.given_flag("exclusive").map_or(kind.exclusive, |exclusive| exclusive.then_some(index));
    kind.joins = fields.given_flag("joins").unwrap_or(kind.joins);
    kind.possessive = fields.given_flag("possessive").unwrap_or(kind.possessive);
    kind.kin = fields.given_flag("kin").unwrap_or(kind.kin);
    for (key, nouns) in ["noun", "reverse_noun"].into_iter().zip(&mut kind.nouns) {
        *nouns = noun(fields, key).or(nouns.take());
    }
}

/// Reads `"friend"`, or `{ she = "sister", he = "brother", they = "sibling" }`.
fn noun(fields: &Fields<'_>, key: &'static str) -> Option<[String; 3]> {
    if !matches!(fields.node(key)?.data, Data::Table(_)) {
        return fields.given_text(key).map(|noun| [noun; 3].map(str::to_owned));
    }
    let table = fields.open(key, fields.node(key)?, NOUN);
    let [she, he, they] = ["she", "he", "they"].map(|pronouns| table.given_text(pronouns));
    table.finish();
    let any = they.or(she).or(he)?;
    Some([she, he, they].map(|noun| noun.unwrap_or(any).to_owned()))
}
