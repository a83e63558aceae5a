//! The network: everyone, or the neighbourhood of one entity, as it is or as one character knows it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};
use wherefore::{Entity, Relation, Result, Sides, Sort, World};

use super::{MOST_SCANNED, is, mention, mention_to, rounded};
use crate::reply::Reply;

pub(crate) const MOST_NODES: usize = 200;
/// Past this the weakest are left out, though never those of the focus.
const MOST_LINKS: usize = 1500;
/// Ties of one entity that are weighed for the neighbourhood, so that a group of thousands costs no more than this.
const MOST_NEIGHBOURS: usize = 1000;

/// Opinions drawn for each holder: its best, and its worst.
const MOST_LIKED: usize = 3;
const MOST_DISLIKED: usize = 1;
/// An opinion nearer to 0, on its scale of -1 to 1, is not drawn.
const FAINTEST: f32 = 0.01;

#[derive(Deserialize)]
pub(crate) struct Lens {
    focus: Option<String>,
    /// The character whose knowledge is shown. Without one, the truth.
    viewer: Option<String>,
    /// Whether ended relations are shown.
    #[serde(default)]
    ended: bool,
    /// Whether the links are the strongest opinions, in place of relations.
    #[serde(default)]
    opinions: bool,
    /// Kinds of relation to leave out.
    #[serde(default)]
    hidden: BTreeSet<String>,
    /// Entities to draw at most, from 1 to [`MOST_NODES`].
    size: usize,
}

struct Survey<'a> {
    world: &'a World,
    lens: &'a Lens,
    viewer: Option<Entity>,
}

/// One description, with the sides of it that can be seen.
struct Link {
    ends: [Entity; 2],
    weight: f32,
    drawn: Value,
}

pub(crate) fn network(world: &World, lens: &Lens) -> Reply {
    let find = |id: &Option<String>| id.as_deref().map(|id| world.entity(id)).transpose();
    let (focus, viewer) = (find(&lens.focus)?, find(&lens.viewer)?);
    let (survey, size) = (Survey { world, lens, viewer }, lens.size.clamp(1, MOST_NODES));
    let centre = if world.entities().len() > size { focus.or(viewer).or_else(|| best_connected(world)) } else { None };
    let mut shown = match centre {
        Some(centre) => survey.neighbourhood(centre, size)?,
        None => world.entities().collect(),
    };
    survey.leave_out_strangers(&mut shown)?;
    let mut links = if lens.opinions { survey.opinions(&shown)? } else { survey.links(&shown)? };
    let link_count = links.len();
    let rank = |link: &Link| link.weight + f32::from(focus.is_some_and(|focus| link.ends.contains(&focus))) * 2.0;
    links.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
    links.truncate(MOST_LINKS);

    let mut nodes = Vec::new();
    for &entity in &shown {
        let mut node = survey.mention(entity)?;
        let regard = viewer.filter(|viewer| *viewer != entity).map(|viewer| world.opinion(viewer, entity));
        node["opinion"] = json!(regard.transpose()?.map(rounded));
        nodes.push(node);
    }
    Ok(json!({
        "nodes": nodes,
        "links": links.into_iter().map(|link| link.drawn).collect::<Vec<_>>(),
        "linkCount": link_count,
        "entityCount": world.entities().len(),
        "centre": centre.map(|centre| survey.mention(centre)).transpose()?,
        "viewer": mention(world, viewer),
        "focus": focus.map(|focus| survey.profile(focus)).transpose()?,
    }))
}

fn best_connected(world: &World) -> Option<Entity> {
    world.entities().take(MOST_SCANNED).max_by_key(|entity| world.holders(*entity).map_or(0, <[_]>::len))
}

impl Survey<'_> {
    fn mention(&self, entity: Entity) -> Result<Value> {
        mention_to(self.world, self.viewer, entity)
    }

    /// Attributes are all-seeing, so they are left out of a character's view.
    fn profile(&self, entity: Entity) -> Result<Value> {
        let (world, profile, mut entry) = (self.world, self.world.profile(entity)?, self.mention(entity)?);
        let name = |other: Option<Entity>| other.and_then(|other| Some(world.profile(other).ok()?.name));
        let fixed = [("class", profile.class), ("at", name(profile.place)), ("disguised as", name(profile.disguise))];
        let fixed = fixed.into_iter().filter_map(|(key, value)| Some((key, value?.to_owned())));
        let own = world.attributes(entity)?.map(|(key, value)| (key, value.to_string()));
        entry["facts"] = json!(fixed.chain(own).filter(|_| self.viewer.is_none()).take(100).collect::<Vec<_>>());
        Ok(entry)
    }

    /// Those in no relation or news that the viewer knows of, and of whom it has no opinion.
    fn leave_out_strangers(&self, shown: &mut BTreeSet<Entity>) -> Result<()> {
        let (world, Some(viewer)) = (self.world, self.viewer) else { return Ok(()) };
        let mut known: BTreeSet<Entity> = world.regarded(viewer)?.into_iter().chain([viewer]).collect();
        for held in world.thoughts(viewer)?.into_iter().filter_map(|thought| thought.knowledge) {
            known.extend(held.roles.iter().filter_map(|(_, filler)| *filler).chain(held.via));
        }
        for &entity in shown.iter() {
            if world.opinion(viewer, entity)? != 0.0 || !world.edges(entity, Some(viewer))?.is_empty() {
                known.insert(entity);
            }
        }
        shown.retain(|entity| known.contains(entity));
        Ok(())
    }
    fn shows(&self, relation: &Relation) -> bool {
        relation.aware && (relation.valid || self.lens.ended) && !self.lens.hidden.contains(&relation.kind)
    }

    /// Breadth first, and among those equally far, the strongest ties first.
    fn neighbourhood(&self, centre: Entity, size: usize) -> Result<BTreeSet<Entity>> {
        let (mut shown, mut ring) = (BTreeSet::from([centre]), vec![centre]);
        while shown.len() < size && !ring.is_empty() {
            let mut candidates = Vec::new();
            // Many more candidates than places would only be thrown away.
            for entity in std::mem::take(&mut ring) {
                if candidates.len() > 4 * MOST_NEIGHBOURS {
                    break;
                }
                candidates.extend(self.neighbours(entity)?);
            }
            candidates.sort_by(|one, other| other.1.total_cmp(&one.1));
            for (entity, _) in candidates {
                if shown.len() < size && shown.insert(entity) {
                    ring.push(entity);
                }
            }
        }
        Ok(shown)
    }

    /// Each with the strength of the tie, where that may be seen.
    fn neighbours(&self, entity: Entity) -> Result<Vec<(Entity, f32)>> {
        let (world, mut found) = (self.world, Vec::new());
        if self.lens.opinions && self.viewer.is_none_or(|viewer| viewer == entity) {
            for target in world.regarded(entity)?.into_iter().take(MOST_NEIGHBOURS) {
                found.push((target, world.opinion(entity, target)?.abs()));
            }
        }
        if self.viewer.is_none_or(|viewer| viewer == entity) {
            let own = world.relations_of(entity)?.into_iter().filter(|relation| self.shows(relation));
            found.extend(own.map(|relation| (relation.target, relation.strength)));
        }
        if self.viewer.is_some() {
            let known = world.edges(entity, self.viewer)?.into_iter();
            let known = known.filter(|edge| !self.lens.hidden.contains(&edge.kind)).take(MOST_NEIGHBOURS);
            found.extend(known.map(|edge| (if edge.from == entity { edge.to } else { edge.from }, 0.0)));
        } else {
            for &holder in world.holders(entity)?.iter().take(MOST_NEIGHBOURS) {
                let theirs = world.relations(holder, entity)?.into_iter().filter(|relation| self.shows(relation));
                found.extend(theirs.map(|relation| (holder, relation.strength)));
            }
        }
        Ok(found)
    }

    fn links(&self, shown: &BTreeSet<Entity>) -> Result<Vec<Link>> {
        let world = self.world;
        let mut described: BTreeMap<_, Vec<Relation>> = BTreeMap::new();
        for &target in shown {
            let holders = world.holders(target)?;
            let visible = |holder: &&Entity| self.viewer.is_none_or(|viewer| viewer == **holder);
            for &holder in shown.iter().filter(visible).filter(|holder| holders.binary_search(holder).is_ok()) {
                for relation in world.relations(holder, target)?.into_iter().filter(|relation| self.shows(relation)) {
                    let key = (holder.min(target), holder.max(target), relation.root.clone());
                    described.entry(key).or_default().push(relation);
                }
            }
        }
        let mut links = self.heard_of(shown, &described.values().flatten().collect::<Vec<_>>())?;
        for mut sides in described.into_values() {
            sides.sort_by_key(|side| side.reverse);
            links.push(self.perceived(&sides)?);
        }
        Ok(links)
    }

    /// Between characters. Tallies and deeds make no relation, so friendships that grow in play show only here.
    fn opinions(&self, shown: &BTreeSet<Entity>) -> Result<Vec<Link>> {
        let (world, mut pairs) = (self.world, BTreeMap::<_, Vec<_>>::new());
        let people: Vec<Entity> = shown.iter().copied().filter(|entity| is(world, *entity, Sort::Character)).collect();
        for &holder in people.iter().filter(|holder| self.viewer.is_none_or(|viewer| viewer == **holder)) {
            let mut held = Vec::new();
            for &target in people.iter().filter(|target| **target != holder) {
                held.push((holder, target, world.opinion(holder, target)?));
            }
            held.sort_by(|one, other| other.2.total_cmp(&one.2));
            let most = |usual| if self.viewer.is_some() { MOST_NODES } else { usual };
            let liked = held.iter().take(most(MOST_LIKED)).filter(|(.., value)| *value >= FAINTEST);
            let disliked = held.iter().rev().take(most(MOST_DISLIKED)).filter(|(.., value)| *value <= -FAINTEST);
            for &(holder, target, value) in liked.chain(disliked) {
                pairs.entry((holder.min(target), holder.max(target))).or_default().push((holder, target, value));
            }
        }
        let id = |entity| world.profile(entity).ok().map(|profile| profile.id);
        let side = |&(holder, _, value): &(Entity, Entity, f32)| {
            json!({
                "holder": id(holder), "kind": "opinion", "reverse": false, "valid": true,
                "strength": rounded(value.abs()), "polarity": value.signum(),
            })
        };
        let links = pairs.into_values().map(|sides| {
            let ((from, to, value), sides) = (sides[0], sides.iter().map(side).collect::<Vec<_>>());
            let drawn = json!({ "from": id(from), "to": id(to), "kind": "opinion", "mutual": false, "sides": sides });
            Link { ends: [from, to], weight: value.abs(), drawn }
        });
        Ok(links.collect())
    }

    /// `sides` holds one perception or two.
    fn perceived(&self, sides: &[Relation]) -> Result<Link> {
        let (world, first) = (self.world, &sides[0]);
        let side = |side: &Relation| {
            json!({
                "holder": mention(world, side.holder)["id"], "kind": side.kind, "reverse": side.reverse,
                "strength": rounded(side.strength), "polarity": rounded(side.polarity), "valid": side.valid,
            })
        };
        let ends = if first.reverse { [first.target, first.holder] } else { [first.holder, first.target] };
        let mut drawn = self.bare(ends, &first.kind)?;
        drawn["sides"] = sides.iter().map(side).collect();
        drawn["secret"] = sides.iter().any(|side| side.secret).into();
        drawn["origin"] = first.origin.as_str().into();

        Ok(Link { ends, weight: sides.iter().map(|side| side.strength).fold(0.0, f32::max), drawn })
    }

    /// The relations that the viewer knows of but does not hold. What either side feels is not known to it.
    fn heard_of(&self, shown: &BTreeSet<Entity>, own: &[&Relation]) -> Result<Vec<Link>> {
        let Some(viewer) = self.viewer else { return Ok(Vec::new()) };
        let mut known = BTreeSet::new();
        for &entity in shown {
            for edge in self.world.edges(entity, Some(viewer))? {
                let (mut ends, sides) = ([edge.from, edge.to], self.world.sides(&edge.kind)?);
                let holds = |mine: &&Relation| mine.kind == edge.kind && ends.contains(&mine.target);
                let is_own =
                    (edge.from == viewer || edge.to == viewer && sides != Sides::Felt) && own.iter().any(holds);
                if sides == Sides::Mutual {
                    ends.sort();
                }
                if !is_own && ends.iter().all(|end| shown.contains(end)) && !self.lens.hidden.contains(&edge.kind) {
                    known.insert((ends, edge.kind));
                }
            }
        }
        known.into_iter().map(|(ends, kind)| Ok(Link { ends, weight: 0.0, drawn: self.bare(ends, &kind)? })).collect()
    }

    fn bare(&self, [from, to]: [Entity; 2], kind: &str) -> Result<Value> {
        let (world, mutual) = (self.world, self.world.sides(kind)? == Sides::Mutual);
        Ok(
            json!({ "from": world.profile(from)?.id, "to": world.profile(to)?.id, "kind": kind, "mutual": mutual, "sides": [] }),
        )
    }
}
