//! What an amendment would do to the scenes in the world's folder.

use wherefore::World;
use wherefore_console::Console;

use super::amendment::Amendment;
use super::rehearsal::{Trial, deadline, try_lines};
use crate::folder::Folder;

#[derive(Default)]
pub(crate) struct Fallout {
    pub mendings: Vec<Mending>,
    /// Of the scenes that ran before, those that will fail or could not be tried.
    pub warnings: Vec<String>,
}

/// A scene that goes on as it did if the commands that have become content are made comments.
pub(crate) struct Mending {
    pub file: String,
    pub text: String,
    pub repeated: Vec<String>,
}

impl Fallout {
    /// `starts` are a new world without the amendment, and one with it.
    pub fn of(amendment: &Amendment, folder: &Folder, starts: &[World; 2], console: &Console) -> Fallout {
        let (mut fallout, mut untried, deadline) = (Fallout::default(), Vec::new(), deadline());
        let run = |text: &str, start: &World| try_lines(text.lines(), &mut start.clone(), console.clone(), deadline);
        for file in folder.scenes() {
            let Ok(text) = folder.text(&file) else { continue };
            let is_no_worse =
                |trial: &Trial| !matches!(trial, Trial::Fails(_)) || matches!(run(&text, &starts[0]), Trial::Fails(_));
            let mended = amendment.without_repeats(&text).filter(|(mended, _)| is_no_worse(&run(mended, &starts[1])));
            if let Some((text, repeated)) = mended {
                fallout.mendings.push(Mending { file, text, repeated });
                continue;
            }
            match run(&text, &starts[1]) {
                Trial::Unfinished => untried.push(file),
                trial if is_no_worse(&trial) => {}
                Trial::Fails(cause) => fallout.warnings.push(format!("{file} will stop working: {cause}")),
                Trial::Passes => {}
            }
        }
        if !untried.is_empty() {
            fallout.warnings.push(format!("These scenes take too long to try with it: {}", untried.join(", ")));
        }
        fallout
    }
}
