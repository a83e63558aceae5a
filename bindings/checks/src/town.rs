//! Fifteen days in the valley through Rust's own calls. Each binding makes the same calls, and must print the same.
//!
//! Between them the lines have each shape that crosses: definitions, records within records, lists of lists, pairs,
//! missing values, handles, lists to fill, a predicate and a refusal. Numbers are printed in thousandths.

use std::error::Error;
use std::time::Duration;

use wherefore::{
    Argument, Batch, Change, Content, Entity, EventDefinition, Interest, News, RelationDefinition, RequestDefinition,
    Subject, Value, World,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const DAY: Duration = Duration::from_secs(86_400);

struct Town {
    world: World,
    lines: Vec<String>,
}

fn thousandths(number: impl Into<f64>) -> i64 {
    (number.into() * 1000.0) as i64
}

fn define_distance(world: &mut World) -> Outcome {
    Ok(world.define_with("distance", |operands, roster| {
        let length = |index: usize| operands[index].entity().and_then(|entity| roster.id(entity)).map_or(0, str::len);
        length(0).abs_diff(length(1)) as f64
    })?)
}

impl Town {
    fn the<const COUNT: usize>(&self, ids: [&str; COUNT]) -> Outcome<[Entity; COUNT]> {
        let found: Vec<_> = ids.iter().map(|id| self.world.entity(id)).collect::<Result<_, _>>()?;
        Ok(found.as_slice().try_into()?)
    }

    fn id(&self, entity: Option<Entity>) -> Outcome<String> {
        Ok(self.world.profile(entity.ok_or("nobody")?)?.id.to_owned())
    }

    fn events(&mut self) -> Outcome<News> {
        let [rolf, oswin, wat, ned, nan, bess] = self.the(["rolf", "oswin", "wat", "ned", "nan", "bess"])?;
        let theft = EventDefinition::new("steal").role("actor", rolf).role("target", oswin).seen(&[wat]).label("theft");
        let theft = self.world.report(&theft)?.ok_or("filtered")?;
        let reproach = EventDefinition::new("reproach").role("actor", wat).role("target", rolf);
        let reproach = self.world.report(&reproach.news_role("over", theft).because(theft))?.ok_or("filtered")?;
        let crush =
            RelationDefinition::new(ned, "loves", nan).origin("Zoë’s dance 🙂").ago(DAY).pinned(true).known(&[bess]);
        let crush = self.world.relate(&crush.attribute("letters", 3.0))?.ok_or("no news")?;

        let rumour = self.world.rumour(reproach)?;
        let is_over_it = rumour.because == Some(theft) && rumour.news_roles[0].1.event() == theft.event();
        self.lines.push(format!("rumour: {} {}", rumour.text, u8::from(is_over_it)));
        let love = self.world.relations(ned, nan)?.into_iter().find(|tie| tie.kind == "loves").ok_or("no love")?;
        let Value::Number(letters) = love.attributes[0].1 else { return Err("no number".into()) };
        let known =
            [bess, wat].map(|knower| u8::from(self.world.knowledge(knower, crush).is_ok_and(|held| held.is_some())));
        let since = love.since.milliseconds() / 1000;
        self.lines.push(format!("love: {} {since} {letters} {} {}", love.origin, known[0], known[1]));
        Ok(theft)
    }

    fn dealings(&mut self) -> Outcome {
        let [bess, player] = self.the(["bess", "player"])?;
        self.world.subscribe(Interest::Dealings, true);
        let request = RequestDefinition::new(bess, &self.world.action("lend_money(player)")?, player);
        let request = request.offer(&self.world.action("repay(bess)")?).within(2 * DAY);
        let willingness = self.world.would(&request)?;
        self.lines.push(format!("would: {} {}", thousandths(willingness.score), willingness.reasons[0].text));
        let response = self.world.request(&request)?;
        self.lines.push(format!("request: {}", response.text));
        let Some(Change::Dealing { giver, .. }) = self.world.drain().next() else { return Err("no change".into()) };
        let promise = self.world.promises(player)?.remove(0);
        let (action, due) = (self.world.write_action(&promise.action), promise.due.ok_or("not due")?.milliseconds());
        self.lines.push(format!("promise: {} {action} {}", self.id(Some(giver))?, due / 1000));
        self.world.subscribe(Interest::Dealings, false);
        Ok(())
    }

    fn speech(&mut self, theft: News) -> Outcome {
        let [wat, player] = self.the(["wat", "player"])?;
        let exchange = self.world.say(wat, "Who stole from Oswin?", Some(player), "")?;
        let understood = self.world.write_question(&exchange.understood.ok_or("not understood")?);
        self.lines.push(format!("say: {understood} / {}", exchange.answer.text));
        let answer = self.world.hear(wat, &self.world.question("about theft")?, player)?;
        let line = &answer.lines[0];
        let clause = line.arguments.iter().find_map(|(name, argument)| match argument {
            Argument::Clause(clause) => Some((name, &clause.name)),
            _ => None,
        });
        let (name, clause) = clause.ok_or("no clause")?;
        self.lines.push(format!("hear: {} {} {name} {clause} / {}", line.id, line.key, line.text));
        let entry = self.world.journal(player, None)?.into_iter().find(|entry| entry.news.event() == theft.event());
        let entry = entry.ok_or("no entry")?;
        self.lines.push(format!("journal: {} {}", self.id(entry.teller)?, entry.text));
        Ok(())
    }

    fn queries(&mut self, theft: News) -> Outcome {
        let [wat, oswin, aldous] = self.the(["wat", "oswin", "aldous"])?;
        let price = self.world.evaluate(&self.world.formula("10 - distance(me, other)")?, Some(wat), Some(aldous))?;
        let row =
            self.world.matches(&self.world.compile("knows(wat, steal(actor=?who) as ?e)")?, None, None)?.remove(0);
        let filler = |name: &str| row.iter().find(|(known, _)| known == name).map(|(_, subject)| *subject);
        let (Some(Subject::Entity(who)), Some(Subject::News(news))) = (filler("who"), filler("e")) else {
            return Err("no match".into());
        };
        let is_greedy = self.world.attribute(oswin, "greedy")? == Some(&Value::Flag(true));
        let flags =
            u8::from(news.event() == theft.event() && is_greedy && self.world.attribute(oswin, "wings")?.is_none());
        self.lines.push(format!("queries: {} {} {flags}", thousandths(price.ok_or("no price")?), self.id(Some(who))?));
        let refusal = self.world.tell(aldous, wat, theft).err().and_then(|error| error.refusal());
        self.lines.push(format!("refused: {}", u8::from(refusal == Some(wherefore::Refusal::NotHeard))));
        Ok(())
    }

    fn crowd(&mut self) -> Outcome {
        let [tilda, perrin, bess, nan] = self.the(["tilda", "perrin", "bess", "nan"])?;
        let options = self.world.options(&[self.world.action("visit(bess)")?, self.world.action("visit(nan)")?])?;
        let (mut batch, mut line) = (Batch::new(), "crowd:".to_owned());
        for decision in self.world.decide_together(&[tilda, perrin], &options)? {
            line += &format!(" {}", decision.option());
            batch.commit(decision);
        }
        batch.nudge(tilda, "", [(bess, 0.25), (nan, -0.5)]);
        self.world.apply(&[batch])?;
        let mut values = [0.0; 2];
        self.world.opinions(&[(tilda, bess), (tilda, nan)], &mut values)?;
        self.lines.push(format!("{line} {} {}", thousandths(values[0]), thousandths(values[1])));
        Ok(())
    }

    fn life(&mut self) -> Outcome {
        self.world.advance(15 * DAY)?;
        let story = self.world.stories(None)?.remove(0);
        let happenings = self.world.chronicle(None, Some(DAY))?.len();
        self.lines.push(format!("story: {} {} {happenings}", story.title, story.events.len()));
        let plan = self.world.plans(self.world.entity("bess")?)?.remove(0);
        self.lines.push(format!("plan: {} {}", plan.nodes.len(), plan.nodes[0].text));
        self.lines.push(format!("hash: {:016x}", self.world.hash()));
        Ok(())
    }
}

/// What each binding must print, and the save that it is to open for its last line.
pub fn play(content: &Content) -> Outcome<(String, Vec<u8>)> {
    let mut town = Town { world: World::new(content, 11)?, lines: Vec::new() };
    define_distance(&mut town.world)?;
    town.world.start_recording();
    let theft = town.events()?;
    town.dealings()?;
    town.speech(theft)?;
    town.queries(theft)?;
    town.crowd()?;
    town.life()?;

    let save = town.world.save();
    let mut other = World::replay(&town.world.recording().ok_or("not recording")?)?;
    town.lines.push(format!("replay: {:016x}", other.hash()));
    define_distance(&mut other)?;
    other.load(&save)?;
    other.advance(2 * DAY)?;
    town.lines.push(format!("save: {:016x}", other.hash()));
    Ok((town.lines.join("\n") + "\n", save))
}
