//! What the inspector remembers between queries, and the routing of each query to its answer.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use wherefore::World;
use wherefore_console::{Console, Error};

use crate::courses::Courses;
use crate::folder::Folder;
use crate::query::{Pace, Query};
use crate::reply::{Refusal, Reply};
use crate::scenes::Scenes;
use crate::transcript::{Author, Form, Transcript};
use crate::views;
use crate::watcher::Watcher;

/// Real time between samples of the opinions in a running game.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(250);
const MOST_COMPLETIONS: usize = 30;

#[derive(Default)]
pub(crate) struct Session {
    pub scenes: Scenes,
    /// `None` if the game cannot be paused.
    pub pace: Option<Pace>,
    pub may_restart: bool,
    console: Console,
    folder: Option<Folder>,
    watcher: Option<Watcher>,
    /// Why the content on disk is not the content in use.
    fault: Option<String>,
    transcript: Transcript,
    courses: Courses,
    /// When opinions were last sampled, and the world's revision then.
    sampled: Option<(Instant, u64)>,
}

impl Session {
    pub fn use_folder(&mut self, source: &Path) {
        let folder = Folder::of(source);
        self.console = Console::new().with_files_within(folder.path()).with_source(source);
        (self.folder, self.watcher) = (Some(folder), Some(Watcher::start(source.to_owned())));
    }

    /// The work that no query asks for.
    pub fn keep_up(&mut self, world: &mut World) {
        if let Some(reading) = self.watcher.as_ref().and_then(Watcher::take) {
            let edition = world.content().chosen_edition();
            let reloaded =
                reading.and_then(|content| world.reload(&content.edition(edition)).map_err(|error| error.to_string()));
            self.fault = reloaded.as_ref().err().cloned();
            if let Ok(warnings) = reloaded {
                self.transcript.announce("The content changed, and was reloaded.", warnings);
                self.sample(world, Some("reload"));
            }
        }
        if self.sampled.is_none_or(|(sampled, _)| sampled.elapsed() >= SAMPLE_INTERVAL) {
            self.sample(world, None);
        }
    }

    fn sample(&mut self, world: &World, cause: Option<&str>) {
        if self.sampled.is_none_or(|(_, revision)| revision != world.revision()) {
            self.courses.sample(world, cause);
        }
        self.sampled = Some((Instant::now(), world.revision()));
    }

    /// Without a console of the game's, it uses the page's, whose files are confined.
    pub fn run(
        &mut self,
        world: &mut World,
        console: Option<&mut Console>,
        line: &str,
        author: Author,
    ) -> Result<Option<wherefore_console::Reply>, Error> {
        // What the game did since the last sample is not this command's doing.
        self.sample(world, None);
        let outcome = console.unwrap_or(&mut self.console).run(world, line);
        self.transcript.add(line, author, &outcome);
        self.sample(world, Some(line));
        outcome
    }

    pub fn answer(&mut self, world: &mut World, query: Query) -> Reply {
        match query {
            Query::Status { after } => Ok(self.status(world, after)),
            Query::Cast { text } => views::cast::search(world, &text),
            Query::Network(lens) => views::network::network(world, &lens),
            Query::Mind { who, of } => views::mind::mind(world, &mut self.courses, &who, of.as_deref()),
            Query::Rumour { news, group } => views::rumour::rumours(world, news, group.as_deref()),
            Query::Plan(interview) => views::plan::plans(world, &interview),
            Query::Run { line } => Ok(json!({ "ok": self.run(world, None, &line, Author::Typed).is_ok() })),
            Query::Complete { line } => {
                let (start, mut words) = self.console.complete(world, &line);
                words.truncate(MOST_COMPLETIONS);
                Ok(json!({ "before": line.get(..start), "words": words }))
            }
            Query::Scenes => Ok(json!({ "names": self.scenes.names(self.folder.as_ref()) })),
            Query::OpenScene { name } => self.scenes.open(&name, self.folder.as_ref()).map(|()| json!({})),
            Query::Step => Ok(self.step(world)),
            Query::Restart => self.restart(world),
            Query::Pace { pace } => {
                *self.pace.as_mut().ok_or(Refusal("this game cannot be paused from here".to_owned()))? = pace;
                Ok(json!({}))
            }
            Query::Draft { form } => Ok(json!({ "text": self.transcript.draft(form)? })),
            Query::Keep { form, name } => self.keep(world, form, &name),
        }
    }

    fn status(&self, world: &World, after: u64) -> Value {
        json!({
            "now": world.now().to_string(),
            "revision": world.revision(),
            "entityCount": world.entities().len(),
            "folder": self.folder.as_ref().map(Folder::name),
            "fault": self.fault,
            "pace": self.pace,
            "mayRestart": self.may_restart,
            "scene": self.scenes.standing(),
            "entries": self.transcript.after(after),
            "latest": self.transcript.latest(),
        })
    }

    /// A command that is refused is passed, so that the rest of the scene can still be tried.
    fn step(&mut self, world: &mut World) -> Value {
        let lines = self.scenes.advance();
        let ok = lines.iter().all(|line| self.run(world, None, line, Author::Scene).is_ok());
        json!({ "ok": ok, "more": self.scenes.has_more() })
    }

    fn restart(&mut self, world: &mut World) -> Reply {
        if !self.may_restart {
            return Err(Refusal("the game owns this world, so it cannot be restarted from here".to_owned()));
        }
        *world = World::new(world.content(), world.seed())?;
        (self.courses, self.sampled) = Default::default();
        self.scenes.rewind();
        self.transcript.begin_again();
        Ok(json!({}))
    }

    fn keep(&mut self, world: &World, form: Form, name: &str) -> Reply {
        let folder = self.folder.as_ref().ok_or(Refusal("this world has no folder; download the file".to_owned()))?;
        let (file, text) = (format!("{name}.{}", form.extension()), self.transcript.draft(form)?);
        if form == Form::Content {
            // It may name an entity that the game added, and then the world would no longer start.
            World::new(&world.content().clone().toml(&file, &text), world.seed())?;
        }
        folder.create(&file, &text)?;
        self.transcript.kept(form, &file);
        Ok(json!({ "file": file }))
    }
}
