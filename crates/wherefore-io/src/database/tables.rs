//! Fills the tables that a designer queries, through the engine's public calls. The columns are in `tables.sql`.

use rusqlite::types::Null;
use rusqlite::{Connection, params};
use wherefore::{Entity, Sort, World};

use super::Failure;
use super::rows::{Table, cell, real, split, version, word};
use super::threads::read_each;

type Filled = Result<(), Failure>;
/// Each holder with a target that it has some cause to have an opinion of. One may come twice.
type Pairs = Vec<(Entity, Entity)>;

pub(super) fn fill(world: &World, database: &Connection) -> Filled {
    let ids = world.entities().map(|entity| Ok(world.profile(entity)?.id)).collect::<Result<_, Failure>>()?;
    let filler = Filler { world, database, ids };
    let mut pairs = Pairs::new();
    for holder in world.entities() {
        pairs.extend(world.regarded(holder)?.into_iter().map(|target| (holder, target)));
    }
    filler.entities()?;
    filler.relations()?;
    filler.events()?;
    filler.thoughts(&mut pairs)?;
    filler.opinions(pairs)?;
    filler.feelings()?;
    filler.plans()
}

struct Filler<'a> {
    world: &'a World,
    database: &'a Connection,
    /// In order of creation, which is the order of handles.
    ids: Vec<&'a str>,
}

impl<'a> Filler<'a> {
    fn id(&self, entity: impl Into<Option<Entity>>) -> Option<&'a str> {
        self.ids.get(entity.into()?.to_bits() as usize).copied()
    }

    fn table(&self, name: &str) -> rusqlite::Result<Table<'a>> {
        Table::open(self.database, name)
    }

    fn all(&self, sort: Sort) -> impl Iterator<Item = Entity> {
        self.world.entities().filter(move |entity| self.world.profile(*entity).is_ok_and(|found| found.sort == sort))
    }

    fn entities(&self) -> Filled {
        let world = self.world;
        let (now, seed) = (world.now().milliseconds(), world.seed().to_string());
        self.table("world")?.add(params![now, seed, env!("CARGO_PKG_VERSION")])?;
        let (mut entities, mut attributes) = (self.table("entities")?, self.table("attributes")?);
        for entity in world.entities() {
            let profile = world.profile(entity)?;
            entities.add(params![
                profile.id,
                profile.name,
                profile.sort.name(),
                profile.pronouns.name(),
                profile.class,
                profile.handle.map(|handle| handle.to_string()),
                self.id(profile.place),
                self.id(profile.disguise),
                profile.retired,
            ])?;
            for (key, value) in world.attributes(entity)? {
                attributes.add(params![profile.id, key, cell(value)])?;
            }
        }
        Ok(())
    }

    fn relations(&self) -> Filled {
        let mut relations = self.table("relations")?;
        let (mut attributes, mut history) = (self.table("relation_attributes")?, self.table("relation_history")?);
        for holder in self.world.entities() {
            for relation in self.world.relations_of(holder)? {
                let row = relations.add(params![
                    Null,
                    self.id(holder),
                    relation.kind,
                    self.id(relation.target),
                    relation.root,
                    real(relation.strength),
                    real(relation.polarity),
                    relation.reverse,
                    relation.full,
                    relation.valid,
                    relation.secret,
                    relation.pinned,
                    Some(&relation.origin).filter(|origin| !origin.is_empty()),
                    real(relation.regularity),
                    relation.since.milliseconds(),
                ])?;
                for (key, value) in &relation.attributes {
                    attributes.add(params![row, key, cell(value)])?;
                }
                for milestone in &relation.history {
                    history.add(params![row, milestone.time.milliseconds(), milestone.kind, word(milestone.turn)])?;
                }
            }
        }
        Ok(())
    }

    fn events(&self) -> Filled {
        let (mut events, mut versions, mut roles) =
            (self.table("events")?, self.table("versions")?, self.table("roles")?);
        for news in self.world.all_news() {
            let whole = self.world.rumour(news)?;
            let happened = whole.happened.milliseconds();
            events.add(params![news.event(), whole.kind, whole.label, happened, self.id(whole.place)])?;
            for telling in whole.versions {
                let rumour = self.world.rumour(telling)?;
                versions.add(params![news.event(), version(telling), rumour.text, rumour.real])?;
                for (role, entity) in rumour.roles {
                    roles.add(params![news.event(), version(telling), role, self.id(entity)])?;
                }
            }
        }
        Ok(())
    }

    fn thoughts(&self, pairs: &mut Pairs) -> Filled {
        let (mut thoughts, mut tellers) = (self.table("thoughts")?, self.table("tellers")?);
        let (world, characters) = (self.world, Vec::from_iter(self.all(Sort::Character)));
        read_each(
            &characters,
            4,
            |holder| world.thoughts(holder),
            |holder, on_mind| {
                for thought in on_mind? {
                    let ((entity, news), held) = (split(thought.subject), thought.knowledge.as_ref());
                    let news = held.map(|held| held.news).or(news);
                    let row = thoughts.add(params![
                        Null,
                        self.id(holder),
                        thought.text,
                        real(thought.salience),
                        self.id(entity),
                        self.id(thought.group),
                        news.map(wherefore::News::event),
                        news.map(version),
                        held.map(|held| real(held.certainty)),
                        held.map(|held| word(held.source)),
                        held.map(|held| held.learned.milliseconds()),
                        held.map(|held| held.believed),
                        held.map(|held| held.disbelieved),
                        held.map(|held| held.lying),
                        held.map(|held| held.secret),
                    ])?;
                    for (step, teller) in (1_u32..).zip(held.into_iter().flat_map(|held| &held.via)) {
                        tellers.add(params![row, step, self.id(*teller)])?;
                    }
                    let in_roles = held.into_iter().flat_map(|held| &held.roles).filter_map(|(_, entity)| *entity);
                    pairs.extend(in_roles.chain(entity).map(|target| (holder, target)));
                }
                Ok(())
            },
        )
    }

    fn opinions(&self, mut pairs: Pairs) -> Filled {
        let (mut opinions, mut reasons) = (self.table("opinions")?, self.table("reasons")?);
        pairs.sort_unstable();
        pairs.dedup();
        pairs.retain(|(holder, target)| holder != target);
        let world = self.world;
        let read = |(holder, target)| {
            world.explain(holder, target).and_then(|opinion| Ok((opinion, world.care(holder, target)?)))
        };
        read_each(&pairs, 128, read, |(holder, target), read| {
            let (opinion, care) = read?;
            let row = opinions.add(params![Null, self.id(holder), self.id(target), real(opinion.value), real(care)])?;
            for reason in opinion.reasons {
                reasons.add(params![
                    row,
                    real(reason.amount),
                    reason.text,
                    reason.line.id,
                    reason.news.map(wherefore::News::event)
                ])?;
            }
            Ok(())
        })
    }

    fn feelings(&self) -> Filled {
        let (mut feelings, mut shared) = (self.table("feelings")?, self.table("group_thoughts")?);
        for holder in self.all(Sort::Character) {
            for feeling in self.world.mood(holder)?.feelings {
                let (entity, news) = split(feeling.subject);
                feelings.add(params![
                    self.id(holder),
                    feeling.emotion,
                    self.id(entity),
                    news.map(wherefore::News::event),
                    real(feeling.strength),
                    feeling.since.milliseconds(),
                    feeling.ended,
                    feeling.began_by.map(wherefore::News::event),
                    feeling.ended_by.map(wherefore::News::event),
                    self.id(feeling.group),
                ])?;
            }
        }
        for group in self.all(Sort::Group) {
            for trend in self.world.trends(group)? {
                for feeling in &trend.feelings {
                    shared.add(params![
                        self.id(group),
                        self.id(trend.subject),
                        trend.members,
                        self.id(trend.origin),
                        trend.began.milliseconds(),
                        feeling.emotion,
                        real(feeling.strength),
                    ])?;
                }
            }
        }
        Ok(())
    }

    fn plans(&self) -> Filled {
        let (mut plans, mut nodes, mut failures) =
            (self.table("plans")?, self.table("nodes")?, self.table("failures")?);
        for holder in self.all(Sort::Character) {
            for (position, plan) in (0_u32..).zip(self.world.plans(holder)?) {
                let row = plans.add(params![Null, self.id(holder), position, word(plan.terms), word(plan.stage)])?;
                for (number, node) in (0_u32..).zip(&plan.nodes) {
                    nodes.add(params![
                        row,
                        number,
                        node.parent.map(|parent| parent as u32),
                        word(node.link),
                        self.world.write_action(&node.action),
                        word(node.status),
                        real(node.score),
                        node.text,
                    ])?;
                    for (attempt, failure) in (1_u32..).zip(&node.failures) {
                        failures.add(params![row, number, attempt, failure])?;
                    }
                }
            }
        }
        Ok(())
    }
}
