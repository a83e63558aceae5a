//! Lists what is spoken in some scenes, for a recording studio.

use std::collections::BTreeSet;

use serde_json::Value;
use wherefore_console::Error;

use crate::arguments::Script;
use crate::failure::Failure;
use crate::output::{complain, print};
use crate::stage::Stage;

const COLUMNS: [&str; 6] = ["key", "speaker", "language", "line", "text", "cue"];

/// Each line is listed once, with the command that first brought it out. Nothing is written unless every scene runs.
pub fn script(arguments: &Script) -> Result<(), Failure> {
    let stage = Stage::open(&arguments.world)?;
    let (mut world, mut console) = (stage.world(arguments.seed)?, stage.console());
    let (mut rows, mut listed) = (vec![COLUMNS.map(str::to_owned).to_vec()], BTreeSet::new());
    for scene in stage.scenes_or_story(&arguments.world, &arguments.scenes)? {
        console.set_scene_folder(scene.folder());
        for (command, number) in scene.text.lines().map(str::trim).zip(1..) {
            let reply = console.run(&mut world, command).map_err(|error| {
                complain(&format!("{}:{number}: {error}", scene.name));
                Failure::Reported(if matches!(error, Error::Unmet(_)) { 1 } else { 2 })
            })?;
            for [key, speaker, line, text] in reply.iter().flat_map(|reply| spoken(reply.json())) {
                if listed.insert(key.to_owned()) {
                    rows.push([key, speaker, world.language(), line, text, command].map(str::to_owned).to_vec());
                }
            }
        }
    }
    print(wherefore_io::write_csv(&rows)?.trim_end())
}

/// The key, speaker, line id and words of each line in an answer, a reaction or a list of quests.
fn spoken(reply: &Value) -> Vec<[&str; 4]> {
    let each = |list| Value::as_array(list).into_iter().flatten();
    let answered = each(&reply["answer"]["lines"])
        .map(|line| [&line["key"], &reply["answer"]["speaker"], &line["id"], &line["text"]]);
    let offered = each(&reply["quests"])
        .chain([reply])
        .map(|offer| [&offer["key"], &offer["speaker"], &offer["line"], &offer["text"]]);
    answered
        .chain(offered)
        .filter_map(|[key, speaker, line, text]| {
            Some([key.as_str()?, speaker.as_str()?, line.as_str()?, text.as_str()?])
        })
        .collect()
}
