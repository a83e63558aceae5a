//! The console at a prompt.

use std::io::IsTerminal;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};
use wherefore::World;
use wherefore_console::Console;

use crate::arguments::Play;
use crate::failure::Failure;
use crate::output::{self, complain, print};
use crate::run::{Manner, perform};
use crate::stage::{Scene, Stage};

/// The editor owns these, so that it can complete from the world as it stands.
struct Table {
    world: World,
    console: Console,
}

impl Completer for Table {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        position: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.console.complete(&self.world, &line[..position]))
    }
}

impl rustyline::hint::Hinter for Table {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Table {}
impl rustyline::validate::Validator for Table {}
impl rustyline::Helper for Table {}

pub fn play(arguments: &Play) -> Result<(), Failure> {
    arguments.common.start_threads();
    let (stage, json) = (Stage::open(&arguments.world)?, arguments.common.json);
    let mut table = Table { world: stage.world(arguments.common.seed)?, console: stage.console() };
    let opening = if arguments.scenes.is_empty() { stage.opening()? } else { None };
    let story = if opening.is_none() { stage.story()? } else { None };
    let manner = Manner { json, keep_going: false, hides_set_up: opening.is_some() };
    let scenes: Vec<Scene> = opening.into_iter().chain(Scene::read_all(&arguments.scenes)?).collect();
    perform(&mut table.world, &mut table.console, &scenes, manner)?;
    if !json {
        // The opening comment of the story sets the scene.
        let story = story.map(|story| story.text).unwrap_or_default();
        story.lines().map_while(|line| line.strip_prefix('#')).try_for_each(|line| print(line.trim()))?;
        print("Type a command or a question. `help` lists the commands, `show` the cast, and `quit` ends.")?;
    }

    let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
    let mut editor: Editor<Table, DefaultHistory> = Editor::with_config(config)?;
    editor.set_helper(Some(table));
    let prompt = if std::io::stdin().is_terminal() && !json { "> " } else { "" };
    loop {
        let line = match editor.readline(prompt) {
            Ok(line) => line,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(error) => return Err(error.into()),
        };
        let Some(table) =
            editor.helper_mut().filter(|_| !matches!(line.trim().to_lowercase().as_str(), "quit" | "exit"))
        else {
            return Ok(());
        };
        match table.console.run(&mut table.world, &line) {
            Ok(Some(reply)) => output::reply(&reply, json, "")?,
            Ok(None) => {}
            Err(error) if json => print(error.json().to_string())?,
            Err(error) => complain(&error.to_string()),
        }
    }
}
