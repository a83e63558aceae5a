//! What the editor needs to know of content, and the plug-in that starts `addons/wherefore/editor`.

use std::cell::RefCell;

use godot::classes::{EditorPlugin, FileAccess, GDScript, IEditorPlugin};
use godot::prelude::*;
use wherefore::syntax::suggest;
use wherefore::{CONTENT_SCHEMA, Content, Problem, World};

use crate::content;
use crate::conversion::{string, strings};
use crate::generated::types::WhereforeContentProblem;
use crate::world::{WhereforeWorld, first_world};

/// Where content is looked for while a scene with no world is edited.
const USUAL_FOLDER: &str = "res://society";

/// What was found in some content.
#[derive(Clone, Default)]
struct Survey {
    problems: Vec<Problem>,
    /// Each id with the name of its sort.
    cast: Vec<(String, &'static str)>,
}

thread_local! {
    /// Every node of a scene asks about the same content.
    static LAST: RefCell<Option<(Content, Survey)>> = const { RefCell::new(None) };
}

fn survey(paths: &PackedStringArray) -> Result<Survey, String> {
    let content = content::read(paths).map_err(|error| error.to_string())?;
    let last = LAST.take().filter(|(last, _)| last.files().eq(content.files()));
    let survey = last.map(|(_, survey)| survey).unwrap_or_else(|| {
        let cast = World::new(&content, 0).map(|world| {
            let profiles = world.entities().filter_map(|entity| world.profile(entity).ok());
            profiles.map(|profile| (profile.id.to_owned(), profile.sort.name())).collect()
        });
        Survey { problems: World::check(&content), cast: cast.unwrap_or_default() }
    });
    LAST.set(Some((content, survey.clone())));
    Ok(survey)
}

/// Questions about content files, which need no running world. The editor asks them.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub(crate) struct WhereforeContent;

#[godot_api]
impl WhereforeContent {
    /// The files that a world with this `content` would read, in order. It is empty if one of the paths is missing.
    #[func]
    fn files(paths: PackedStringArray) -> PackedStringArray {
        strings(&content::files(&paths).unwrap_or_default())
    }

    /// Each mistake in that content, with warnings of what looks like one. One that is in no file has no `file`.
    #[func]
    pub(crate) fn problems(paths: PackedStringArray) -> Array<Gd<WhereforeContentProblem>> {
        let problem = |file: &str, line: u32, message: &str, warning| {
            let (file, message) = (string(file), string(message));
            Gd::from_object(WhereforeContentProblem { file, line: line.into(), message, warning })
        };
        match survey(&paths) {
            Ok(survey) => {
                survey.problems.iter().map(|each| problem(&each.file, each.line, &each.message, each.warning)).collect()
            }
            Err(message) => [problem("", 0, &message, false)].into_iter().collect(),
        }
    }

    /// The ids of one sort, such as `character`, in the content of the world that `node` would live in.
    #[func]
    fn ids_for(node: Gd<Node>, sort: String) -> PackedStringArray {
        strings(&Self::ids_in(node.get("world").try_to().ok(), &node, &sort))
    }

    /// A warning if `id` is not among `ids_for`. There is none while the content cannot be read.
    #[func]
    fn warnings_for(node: Gd<Node>, sort: String, id: String) -> PackedStringArray {
        Self::unless_among(&Self::ids_in(node.get("world").try_to().ok(), &node, &sort), &sort, &id)
    }

    /// Whether a file is Fluent, or TOML with no section but Wherefore's. Those are exported with a game.
    #[func]
    fn is_content(path: GString) -> bool {
        let ending = path.get_extension().to_lower();
        if ending != "toml" {
            return ending == "ftl";
        }
        let schema: serde_json::Value = serde_json::from_str(CONTENT_SCHEMA).unwrap_or_default();
        let table = FileAccess::get_file_as_string(&path).to_string().parse::<toml::Table>();
        table.is_ok_and(|table| table.keys().all(|section| schema["properties"].get(section).is_some()))
    }
}

impl WhereforeContent {
    pub(crate) fn ids_in(world: Option<Gd<WhereforeWorld>>, node: &Gd<Node>, sort: &str) -> Vec<String> {
        let world = world.filter(Gd::is_instance_valid).or_else(|| first_world(node));
        let paths = world.map_or_else(|| [string(USUAL_FOLDER)].into(), |world| world.bind().content.clone());
        let cast = survey(&paths).unwrap_or_default().cast;
        cast.into_iter().filter(|(_, own)| *own == sort).map(|(id, _)| id).collect()
    }

    pub(crate) fn unless_among(ids: &[String], sort: &str, id: &str) -> PackedStringArray {
        if ids.is_empty() || ids.iter().any(|known| known.to_lowercase() == id.to_lowercase()) {
            return PackedStringArray::new();
        }
        let hint = suggest(id, ids.iter().map(String::as_str)).map(|near| format!(" Did you mean `{near}`?"));
        strings(&[format!("The content has no {sort} `{id}`.{}", hint.unwrap_or_default())])
    }
}

/// Godot starts an extension's plug-in by itself, so nobody has to switch it on. The work is in GDScript.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct WhereforeEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for WhereforeEditorPlugin {
    #[func(gd_self)]
    fn ready(this: Gd<Self>) {
        let script = try_load::<GDScript>("res://addons/wherefore/editor/workbench.gd");
        match script.ok().and_then(|mut script| script.instantiate(&[]).try_to::<Gd<Node>>().ok()) {
            Some(workbench) => this.upcast::<Node>().add_child(&workbench),
            None => godot_warn!("Wherefore: addons/wherefore/editor is missing, so content will not be exported"),
        }
    }
}
