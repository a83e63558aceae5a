//! The commands that touch a disk, and the bounds on which files they may.

use std::path::{Path, PathBuf};

use wherefore::syntax::Statement;

use super::Context;
use crate::reply::{Error, Reply, Result};
use crate::settings::{Access, Settings};

/// Saving over one of these would destroy a designer's work.
const AUTHORED: [&str; 3] = ["toml", "ftl", "scene"];

fn resolve(access: &Access, file: &str) -> Result<PathBuf> {
    let folder = match access {
        Access::None => return Err(Error::refused("this console cannot use files")),
        Access::Anywhere => return Ok(file.into()),
        Access::Within(folder) => folder,
    };
    let outside = || Error::refused(format!("`{file}` is not a file in the world's folder"));
    let folder = folder.canonicalize().map_err(|_| outside())?;
    let path = folder.join(file);
    // A file that is yet to be made is judged by its folder. A link is judged by where it leads, and must lead somewhere.
    let real = match (path.symlink_metadata(), path.parent(), path.file_name()) {
        (Ok(_), ..) => path.canonicalize(),
        (Err(_), Some(parent), Some(name)) => parent.canonicalize().map(|parent| parent.join(name)),
        (Err(error), ..) => Err(error),
    };
    real.ok().filter(|real| real.starts_with(&folder)).ok_or_else(outside)
}

/// For a file that is to be read. A scene that names one beside it must run from any directory.
fn find(settings: &Settings, file: &str) -> Result<PathBuf> {
    let path = resolve(&settings.access, file)?;
    if path.exists() || !matches!(settings.access, Access::Anywhere) {
        return Ok(path);
    }
    let world =
        settings.source.as_deref().and_then(|source| if source.is_dir() { Some(source) } else { source.parent() });
    let mut elsewhere = settings.scene_folder.as_deref().into_iter().chain(world).map(|folder| folder.join(file));
    Ok(elsewhere.find(|path| path.exists()).unwrap_or(path))
}

fn holds_something_else(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) && !wherefore_io::is_save(path)
}

fn is_authored(path: &Path) -> bool {
    path.extension().is_some_and(|extension| AUTHORED.iter().any(|authored| extension.eq_ignore_ascii_case(authored)))
}

pub(super) fn transfer(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    let file = &statement.words[0].text();
    let (path, world) = (resolve(&context.settings.access, file)?, &mut *context.world);
    let counted = |done: &str, entities: usize, relations: usize, notes: &[String]| {
        let heading = format!("{done} {entities} entities and {relations} relations.");
        Reply::listing(std::iter::once(heading).chain(notes.iter().cloned()), "")
            .with("entities", entities)
            .with("relations", relations)
    };
    Ok(match statement.verb.as_str() {
        "save" if is_authored(&path) => {
            return Err(Error::refused(format!("`{file}` is named like content or a scene; name the save otherwise")));
        }
        "save" if holds_something_else(&path) => {
            return Err(Error::refused(format!("`{file}` is not a save, and a save replaces only a save")));
        }
        "save" => wherefore_io::save(world, &path).map(|()| warned("Saved.", Vec::new()))?,
        "load" => warned("Loaded.", wherefore_io::load(world, find(context.settings, file)?)?),
        "import" => {
            let paths = statement.words.iter().map(|file| find(context.settings, &file.text()));
            let mut options = wherefore_io::ImportOptions::new();
            for (key, word) in &statement.options {
                // In a list, any part may be in quotes of its own.
                options
                    .set(key, &if word.typed() == word.text() { word.text().replace('"', "") } else { word.text() })?;
            }
            let imported = wherefore_io::import_all(world, &paths.collect::<Result<Vec<_>>>()?, &options)?;
            counted("Imported", imported.entities, imported.relations, &imported.assumptions)
                .with("assumptions", imported.assumptions)
        }
        _ => wherefore_io::export(world, &path)
            .map(|exported| counted("Exported", exported.entities, exported.relations, &[]))?,
    })
}

fn warned(text: &str, warnings: Vec<String>) -> Reply {
    Reply::new(text).with("warnings", warnings)
}

pub(super) fn reload(context: &mut Context<'_>, _: &Statement) -> Result<Reply> {
    let content = match &context.settings.source {
        Some(source) => wherefore_io::read_world(source)?.edition(context.world.content().chosen_edition()),
        None => context.world.content().clone(),
    };
    Ok(warned("Reloaded.", context.world.reload(&content)?))
}
