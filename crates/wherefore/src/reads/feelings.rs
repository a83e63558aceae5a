//! What feelings come to now: for one subject, as a mood, and on the face.

use super::view::View;
use crate::content::rulebook::{Rulebook, Vector};
use crate::ground::ids::Entity;
use crate::ground::limits;
use crate::ground::numbers::{ContentId, DimensionId, EmotionId};
use crate::state::feeling::{About, Feeling};

pub(crate) const CALM: Vector = [0.0; limits::DIMENSIONS];

#[inline]
pub(crate) fn strength(view: &View<'_>, feeling: &Feeling) -> f32 {
    feeling.strength * view.book.emotions[feeling.emotion].rate.left(feeling.since, view.now)
}

/// How strongly it is felt by one of my temperament.
pub(crate) fn tempered_strength(view: &View<'_>, feeling: &Feeling) -> f32 {
    let Some(factors) = view.temperament() else { return strength(view, feeling) };
    let dimensions = || view.book.emotions[feeling.emotion].dimensions.iter();
    let whole: f32 = dimensions().map(|(_, weight)| weight).sum();
    let felt: f32 = dimensions().map(|(dimension, weight)| weight * factors[dimension.index()]).sum();
    if whole > 0.0 { strength(view, feeling) * felt / whole } else { 0.0 }
}

/// Where an emotion lies on the scale from dislike to like, -1 to 1.
pub(crate) fn liking(book: &Rulebook, emotion: EmotionId) -> f32 {
    let mut vector = CALM;
    accumulate(book, &mut vector, emotion, 1.0);
    like(book, &vector)
}

#[inline]
pub(crate) fn accumulate(book: &Rulebook, vector: &mut Vector, emotion: EmotionId, strength: f32) {
    for (dimension, weight) in &book.emotions[emotion].dimensions {
        vector[dimension.index() % limits::DIMENSIONS] += weight * strength;
    }
}

/// Scales a sum of feelings by my temperament, and keeps each dimension within 1.
#[inline]
pub(crate) fn temper(view: &View<'_>, mut vector: Vector) -> Vector {
    if let Some(factors) = view.temperament() {
        vector.iter_mut().zip(factors).for_each(|(value, factor)| *value *= factor);
    }
    vector.map(|value| if value < 1.0 { value } else { 1.0 })
}

/// Visits my live feelings about `about`. For an event, those that it stirred count too.
pub(crate) fn each_about<'a>(view: &View<'a>, about: About, mut visit: impl FnMut(&'a Feeling)) {
    let Some(event) = about.as_event() else { return view.feelings(about, |feeling, _| visit(feeling)) };
    for feeling in view.mind.feelings().iter().filter(|feeling| !feeling.has_ended() && feeling.concerns(event)) {
        visit(feeling);
    }
}

pub(crate) fn vector(view: &View<'_>, about: About) -> Vector {
    let mut sum = CALM;
    each_about(view, about, |feeling| accumulate(view.book, &mut sum, feeling.emotion, strength(view, feeling)));
    temper(view, sum)
}

/// How strongly one emotion is felt about `subject`, before temperament.
pub(crate) fn of_emotion(view: &View<'_>, subject: Entity, emotion: EmotionId) -> f32 {
    let mut sum = 0.0;
    view.feelings(About::entity(subject), |held, _| {
        sum += if held.emotion == emotion { strength(view, held) } else { 0.0 }
    });
    sum
}

/// One dimension of [`vector`].
pub(crate) fn felt(view: &View<'_>, about: About, dimension: DimensionId) -> f32 {
    let mut sum = 0.0;
    each_about(view, about, |feeling| {
        sum += view.book.emotions[feeling.emotion].weight(dimension) * strength(view, feeling)
    });
    (sum * view.temperament().map_or(1.0, |factors| factors[dimension.index()])).min(1.0)
}

/// The projection on the scale from dislike to like, -1 to 1.
pub(crate) fn like(book: &Rulebook, vector: &Vector) -> f32 {
    book.dimensions
        .iter()
        .zip(vector)
        .fold(0.0, |sum, ((_, dimension), value)| sum + dimension.like * value)
        .clamp(-1.0, 1.0)
}

/// What all my feelings come to. Each fills part of what the others leave, so many small ones never pass one great one's 1.
pub(crate) fn mood(view: &View<'_>) -> Vector {
    let mut room = [1.0; limits::DIMENSIONS];
    for (feeling, _) in view.all_feelings().filter(|(feeling, _)| !feeling.has_ended()) {
        let mut one = CALM;
        accumulate(view.book, &mut one, feeling.emotion, strength(view, feeling));
        room.iter_mut().zip(temper(view, one)).for_each(|(room, value)| *room *= 1.0 - value);
    }
    room.map(|room| 1.0 - room)
}

/// Fills `shapes` with weights from 0 to 1, and `posture` with values from -1 to 1.
pub(crate) fn express(book: &Rulebook, mood: &Vector, shapes: &mut [f32], posture: &mut [f32]) {
    shapes.fill(0.0);
    posture.fill(0.0);
    for ((_, dimension), value) in book.dimensions.iter().zip(mood) {
        // A muscle that two feelings use moves as far as the stronger wants, not twice as far.
        dimension.shapes.iter().for_each(|(shape, weight)| shapes[*shape] = shapes[*shape].max(weight * value));
        dimension.posture.iter().for_each(|(part, weight)| posture[*part] += weight * value);
    }
    posture.iter_mut().for_each(|value| *value = value.clamp(-1.0, 1.0));
}
