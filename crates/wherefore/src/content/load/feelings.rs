//! Dimensions, emotions, and how they show on a face.

use super::checks::{as_words, says};
use super::{declare, entries, read_former_names};
use crate::content::fields::Fields;
use crate::content::keys::Shape;
use crate::content::rulebook::{Dimension, EmotionKind, Rulebook};
use crate::content::table::Table;
use crate::ground::error::{Error, Result};
use crate::ground::limits;
use crate::ground::names::fold;

pub(super) fn read(root: &Fields<'_>, book: &mut Rulebook) {
    let dimensions = declare(root, "dimension", "dimension", &mut book.dimensions);
    let emotions = entries(root, "emotion");
    if let Some(extra) =
        dimensions.iter().map(|fields| fields.location).max().filter(|_| dimensions.len() > limits::DIMENSIONS)
    {
        root.report.error(extra, format!("there are more than the limit of {} dimensions", limits::DIMENSIONS));
    }

    // Each dimension is also an emotion.
    let mut names: Vec<String> = dimensions.iter().chain(&emotions).map(|fields| fields.name.to_owned()).collect();
    names.sort();
    names.dedup();
    book.emotions = Table::blank("emotion", names);
    read_dimensions(root, &dimensions, book);

    for fields in &emotions {
        let Some(index) = book.emotions.get(fields.name) else { continue };
        read_former_names(fields, index, &mut book.emotions);
        let mut weights = fields.weights("dimensions", |name| book.dimensions.find(name));
        weights.sort_by_key(|(dimension, _)| *dimension);
        let own = book.dimensions.get(fields.name).is_some();
        if fields.node("dimensions").is_none() && !own {
            fields.report.error(fields.location, "an emotion needs `dimensions`, such as { fear = 0.9, sorrow = 0.3 }");
        }
        // Unless it says otherwise, it fades as its strongest dimension does.
        let strongest = weights.iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(dimension, _)| *dimension);
        let pure = strongest.and_then(|dimension| book.emotions.get(book.dimensions.name(dimension)));
        let rate = pure.filter(|_| !own).map(|pure| book.emotions[pure].rate);
        let emotion = &mut book.emotions[index];
        emotion.rate = rate.unwrap_or(emotion.rate);
        if !weights.is_empty() {
            emotion.dimensions = weights;
        }
        read_emotion(fields, emotion, &book.relation_roles);
        fields.finish();
    }
}

fn read_emotion(fields: &Fields<'_>, emotion: &mut EmotionKind, roles: &[String]) {
    emotion.rate = fields.given_half_life().unwrap_or(emotion.rate);
    emotion.needs_subject = fields.given_flag("needs_subject").unwrap_or(emotion.needs_subject);
    match says(fields, "says", roles) {
        Some(says) => emotion.says = says,
        None if emotion.says.is_empty() => emotion.says = format!("{{a}} feel {} about {{b}}", as_words(fields.name)),
        None => {}
    }
}

fn position(what: &str, name: &str, names: &[String]) -> Result<usize> {
    let found = names.iter().position(|known| fold(known) == fold(name));
    found.ok_or_else(|| Error::unknown(what, name, names.iter().map(String::as_str)))
}

fn read_dimensions(root: &Fields<'_>, dimensions: &[Fields<'_>], book: &mut Rulebook) {
    let expression = root.section("expression");
    let listed = |key| expression.texts(key).iter().map(|(name, _)| (*name).to_owned()).collect::<Vec<_>>();
    let (shapes, postures) = (listed("shapes"), listed("postures"));
    expression.finish();
    let units = root.section("action_unit").tables();
    let unit_names: Vec<String> = units.iter().map(|unit| unit.name.to_owned()).collect();
    let units: Vec<_> = units
        .iter()
        .map(|unit| {
            unit.own_weights(Shape::Weights("blend shape", 0.0, 1.0), |name| position("blend shape", name, &shapes))
        })
        .collect();

    for (index, fields) in book.dimensions.ids().zip(dimensions) {
        let face = fields.weights("face", |name| position("action unit", name, &unit_names));
        let moved =
            |(unit, force): (usize, f32)| units[unit].iter().map(move |(shape, weight)| (*shape, weight * force));
        book.dimensions[index] = Dimension {
            like: fields.number("like"),
            peak_says: says(fields, "always", &book.relation_roles)
                .unwrap_or_else(|| format!("{{a}} always feel {} about {{b}}", as_words(fields.name))),
            shapes: face.into_iter().flat_map(moved).collect(),
            posture: fields.weights("posture", |name| position("posture", name, &postures)),
        };
        if let Some(pure) = book.emotions.get(fields.name) {
            read_former_names(fields, pure, &mut book.emotions);
            let emotion = &mut book.emotions[pure];
            (emotion.dimensions, emotion.rate) = (vec![(index, 1.0)], fields.half_life());
            read_emotion(fields, emotion, &book.relation_roles);
        }
        fields.finish();
    }
    (book.expression.shapes, book.expression.postures) = (shapes, postures);
}
