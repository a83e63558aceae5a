//! Finds the world and the scenes that the user named.

use std::io::Read;
use std::path::{Path, PathBuf};

use wherefore::syntax::suggest;
use wherefore::{Content, World};
use wherefore_console::Console;

use crate::arguments::Source;
use crate::failure::Failure;
use crate::samples;

const STORY: &str = "story.scene";

/// A world's content, and where it came from.
pub struct Stage {
    pub content: Content,
    /// The folder or file; `None` for a built-in world.
    pub source: Option<PathBuf>,
    built_in: samples::Files,
}

pub struct Scene {
    pub name: String,
    pub text: String,
    /// `None` for one that is built in or came from standard input.
    pub path: Option<PathBuf>,
}

impl Stage {
    pub fn open(source: &Source) -> Result<Stage, Failure> {
        let stage = Stage::find(&source.path)?;
        Ok(Stage { content: stage.content.edition(source.edition), ..stage })
    }

    /// A folder or file with the name of a built-in world wins, if it holds content.
    fn find(world: &Path) -> Result<Stage, Failure> {
        let name = world.to_string_lossy();
        match (wherefore_io::read_world(world), samples::find(&name)) {
            (Ok(content), _) => Ok(Stage { content, source: Some(world.to_owned()), built_in: &[] }),
            (Err(_), Some(files)) => {
                let add = |content: Content, (file, text): &(&str, &str)| content.file(&format!("{name}/{file}"), text);
                let content = files.iter().filter(|(file, _)| !file.ends_with(".scene")).fold(Content::new(), add);
                Ok(Stage { content, source: None, built_in: files })
            }
            (Err(_), None) if !world.exists() => {
                let hint = suggest(&name, samples::NAMES).map(|near| format!("did you mean `{near}`?"));
                let hint = hint.unwrap_or_else(|| format!("the built-in ones are {}", samples::NAMES.join(", ")));
                Err(Failure::Input(format!("there is no world `{name}`; {hint}")))
            }
            (Err(error), None) => Err(error.into()),
        }
    }

    pub fn world(&self, seed: u64) -> Result<World, Failure> {
        Ok(World::new(&self.content, seed)?)
    }

    /// A console that may use any file.
    pub fn console(&self) -> Console {
        let console = Console::new().with_files();
        match &self.source {
            Some(source) => console.with_source(source),
            None => console,
        }
    }

    /// The folder that holds the content, unless it is built in.
    pub fn folder(&self) -> Option<&Path> {
        let source = self.source.as_deref()?;
        if source.is_dir() {
            Some(source)
        } else {
            source.parent().map(|parent| if parent.as_os_str().is_empty() { Path::new(".") } else { parent })
        }
    }

    pub fn scenes_or_story(&self, source: &Source, paths: &[PathBuf]) -> Result<Vec<Scene>, Failure> {
        if !paths.is_empty() {
            return Scene::read_all(paths);
        }
        let missing = || {
            Failure::Input(format!(
                "`{}` has no story.scene; name a scene file, or - for standard input",
                source.path.display()
            ))
        };
        Ok(vec![self.story()?.ok_or_else(missing)?])
    }

    /// The world's own `story.scene`, if it has one.
    pub fn story(&self) -> Result<Option<Scene>, Failure> {
        self.own_scene(STORY)
    }

    /// What `play` runs before its first prompt.
    pub fn opening(&self) -> Result<Option<Scene>, Failure> {
        self.own_scene("opening.scene")
    }

    fn own_scene(&self, name: &str) -> Result<Option<Scene>, Failure> {
        let built_in = self.built_in.iter().find(|(file, _)| *file == name);
        match self.folder().map(|folder| folder.join(name)) {
            Some(path) => path.exists().then(|| Scene::read(&path)).transpose(),
            None => Ok(built_in.map(|(_, text)| Scene { name: name.to_owned(), text: (*text).to_owned(), path: None })),
        }
    }
}

impl Scene {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Scene, Failure> {
        if path != Path::new("-") {
            let text = wherefore_io::read_text(path)?;
            return Ok(Scene { name: path.display().to_string(), text, path: Some(path.to_owned()) });
        }
        let mut bytes = Vec::new();
        std::io::stdin().take(wherefore_io::TEXT_LIMIT + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > wherefore_io::TEXT_LIMIT {
            return Err(Failure::Input(format!(
                "standard input is longer than the limit of {} bytes",
                wherefore_io::TEXT_LIMIT
            )));
        }
        Ok(Scene { name: "standard input".to_owned(), text: wherefore_io::decode_text(&bytes)?, path: None })
    }

    /// Empty, for the working directory, if it is no file.
    pub fn folder(&self) -> &Path {
        self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Scene>, Failure> {
        paths.iter().map(|path| Scene::read(path)).collect()
    }
}
