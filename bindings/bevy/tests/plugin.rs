//! The plugin in a running app.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use wherefore_bevy::wherefore::{self, Action, EventDefinition, RelationDefinition, Sort, Terms};
use wherefore_bevy::*;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn tavern() -> Result<Society, Box<dyn std::error::Error>> {
    Ok(Society::new(wherefore::World::new(&wherefore_checks::tavern()?, wherefore_checks::SEED)?))
}

fn app_with(society: Society) -> App {
    let mut app = App::new();
    app.add_plugins(WhereforePlugin).insert_resource(society);
    app
}

fn society(app: &mut App) -> Mut<'_, Society> {
    app.world_mut().resource_mut()
}

fn take<M: Message>(app: &mut App) -> Vec<M> {
    app.world_mut().resource_mut::<Messages<M>>().drain().collect()
}

fn event(society: &Society, kind: &str, roles: &[(&str, &str)]) -> wherefore::Result<EventDefinition> {
    roles.iter().try_fold(EventDefinition::new(kind), |event, (role, id)| Ok(event.role(role, society.entity(id)?)))
}

fn report_the_story(society: &mut Society) -> wherefore::Result<()> {
    let (waitress, bar, square) = (society.entity("waitress")?, society.entity("bar")?, society.entity("square")?);
    let throwing = [("actor", "ex_husband"), ("troublemaker", "patron"), ("target", "waitress")];
    let events = [
        event(society, "heroics", &[("actor", "player")])?.seen(&[waitress]).label("heroics"),
        event(society, "damage", &[("actor", "patron"), ("target", "tables")])?.at(bar).label("smashing"),
        event(society, "throw_out", &throwing)?.at(bar).label("throwing_out"),
        event(society, "terrorise", &[("actor", "mercenaries"), ("target", "town")])?.at(square).label("terror"),
        event(society, "kill", &[("actor", "mercenaries"), ("target", "brother")])?.at(square).label("killing"),
    ];
    events.iter().try_for_each(|event| society.report(event).map(drop))
}

#[test]
fn the_tavern_reaches_the_hash_of_native_rust() -> Outcome {
    let mut app = app_with(tavern()?);
    let [mara, cook, tomas, garrick] =
        ["waitress", "cook", "brother", "ex_husband"].map(|id| app.world_mut().spawn(Link::new(id)).id());
    report_the_story(&mut society(&mut app))?;
    app.update();
    take::<Learned>(&mut app);
    app.world_mut().despawn(tomas);

    let mut world = society(&mut app);
    let (waitress, teller) = (world.linked(mara).ok_or("no link")?, world.linked(cook).ok_or("no link")?);
    let killing = world.news("killing")?;
    world.tell(teller, waitress, killing)?;
    world.goal(waitress, &Action::new("get_home", &[]), Terms::Once)?;
    app.update();
    let (learned, wants) = (take::<Learned>(&mut app).remove(0), take::<Wants>(&mut app).remove(0));
    assert_eq!((learned.who.body, learned.teller.and_then(|teller| teller.body)), (Some(mara), Some(cook)));
    assert_eq!(take::<QuestOffered>(&mut app)[0].quest, "avenge");
    assert_eq!((wants.action.as_str(), wants.roles[0].body), ("ask_help", Some(garrick)));

    society(&mut app).done(wants.who.entity, Some(wants.ticket))?;
    app.update();
    assert!(take::<PlanEnded>(&mut app)[0].successful);
    assert_eq!(society(&mut app).hash(), wherefore_checks::hashes()?[0]);
    Ok(())
}

#[test]
fn relations_and_disproof_become_messages_but_an_outdated_want_does_not() -> Outcome {
    let mut app = app_with(tavern()?);
    let mut world = society(&mut app);
    let (waitress, guard) = (world.entity("waitress")?, world.entity("guard")?);
    world.relate(&RelationDefinition::new(waitress, "fears", guard))?;
    for line in ["lie cook guard insult actor=patron as=tale", "disprove tale to=guard", "goal waitress get_home"] {
        world.run(line)?;
    }
    world.abandon(waitress)?;
    app.update();
    assert_eq!(take::<Related>(&mut app)[0].target.entity, guard);
    assert_eq!(take::<Disbelieved>(&mut app)[0].who.entity, guard);
    assert_eq!(take::<Wants>(&mut app), []);
    Ok(())
}

#[test]
fn links_are_made_late_refused_clearly_and_undone_without_retiring() -> Outcome {
    let mut app = App::new();
    app.add_plugins(WhereforePlugin);
    let minstrel = Link::new("minstrel").or_add(Sort::Character, |definition| definition.name("Zoë"));
    let body = app.world_mut().spawn(minstrel).id();
    app.world_mut().spawn_batch([Link::new("waitres"), Link::new("cook"), Link::new("COOK")]);
    app.update();

    for _ in 0..2 {
        app.insert_resource(tavern()?);
        app.update();
        let warnings = take::<Warning>(&mut app);
        assert!(warnings[0].0.contains("already has the body") && warnings[1].0.contains("did you mean `waitress`"));
    }
    let minstrel = society(&mut app).linked(body).ok_or("no link")?;
    assert_eq!(society(&mut app).profile(minstrel)?.name, "Zoë");

    app.world_mut().entity_mut(body).remove::<Link>();
    app.world_mut().despawn(body);
    assert!(society(&mut app).body(minstrel).is_none() && !society(&mut app).profile(minstrel)?.retired);
    Ok(())
}

#[test]
fn frames_move_time_on_at_the_pace_within_the_budget() -> Outcome {
    let mut unhurried = tavern()?;
    report_the_story(&mut unhurried)?;
    let mut app = app_with(Society::new(unhurried.clone()));
    app.add_plugins(TimePlugin).insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(125)));
    (society(&mut app).pace, society(&mut app).budget) = (8.0 * 86_400.0, 1);
    // The first frame has no length.
    app.update();
    app.update();
    assert!(society(&mut app).now().milliseconds() < 86_400_000);

    society(&mut app).pace = 0.0;
    (0..1000).for_each(|_| app.update());
    unhurried.advance(Duration::from_secs(86_400))?;
    assert_eq!(society(&mut app).hash(), unhurried.hash());

    society(&mut app).pace = -1.0;
    app.update();
    assert!(take::<Warning>(&mut app)[0].0.contains("`pace`"));
    Ok(())
}

#[test]
fn dealings_and_happenings_become_messages() -> Outcome {
    let cast = "world = { edition = 2, include = ['society'] }\ncharacter = { ann = {}, bo = {} }";
    let mut app = app_with(Society::new(wherefore::World::new(&wherefore::Content::new().toml("cast", cast), 1)?));
    app.update();
    let mut society_now = society(&mut app);
    let (ann, bo) = (society_now.entity("ann")?, society_now.entity("bo")?);
    let gift = event(&society_now, "gift", &[("actor", "ann"), ("target", "bo")])?;
    let gift = society_now.report(&gift)?.ok_or("filtered")?;
    let promise = wherefore::PromiseDefinition::new(ann, &society_now.action("visit(bo)")?, bo);
    let promise = society_now.promise(&promise)?;
    app.update();

    assert_eq!(take::<Happened>(&mut app).first().map(|message| message.news), Some(gift));
    let dealings = take::<DealingChanged>(&mut app);
    assert_eq!(dealings.iter().map(|message| message.news).collect::<Vec<_>>(), [promise]);
    Ok(())
}

#[cfg(feature = "inspector")]
#[test]
fn the_inspector_reaches_the_society() -> Outcome {
    use std::io::{Read, Write};

    let mut app = app_with(tavern()?);
    let inspector = Inspector::bind(0)?;
    let mut page = std::net::TcpStream::connect(inspector.address())?;
    app.insert_resource(inspector);
    let body = r#"{"query": "run", "line": "add character visitor"}"#;
    let head = "POST /query HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json";
    write!(page, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
    let response = std::thread::spawn(move || page.read_exact(&mut [0]));
    while !response.is_finished() {
        app.update();
    }
    society(&mut app).entity("visitor")?;
    Ok(())
}
