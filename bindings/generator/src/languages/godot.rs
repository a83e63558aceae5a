//! The Godot add-on's classes of results and its calls, which go straight to the engine.

use crate::settings::Omitted;
use anyhow::Result;
use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::rust::{copied, formatted, module, receiver};
use crate::model::{Api, Call, Field, Id, Number, Record, Shape, Type};
use crate::names::{Case, Names};
use crate::source::Source;

pub fn write(api: &Api) -> Result<Vec<(&'static str, String)>> {
    let names = Names::new(api, &api.settings.godot, Case::Snake, Case::Snake, "nothing");
    let writer = Writer { api, names: Names { type_prefix: "Wherefore", ..names } };
    Ok(vec![
        ("godot/src/generated/types.rs", formatted(writer.types())?),
        ("godot/src/generated/calls.rs", formatted(writer.calls())?),
    ])
}

fn table(name: &str) -> String {
    format!("{}_WORDS", name.to_shouty_snake_case())
}

struct Writer<'a> {
    api: &'a Api,
    names: Names<'a>,
}

impl Writer<'_> {
    fn docs(&self, source: &mut Source, docs: &str) {
        source.comment("/// ", &self.names.prose(docs));
    }

    fn kind(&self, kind: &Type, goes_in: bool) -> String {
        let dictionary = if goes_in { "AnyDictionary" } else { "VarDictionary" };
        match kind {
            Type::Flag => "bool",
            Type::Number(Number::Single | Number::Double) => "f64",
            Type::Number(_) | Type::Id(Id::News | Id::Ticket) => "i64",
            Type::Id(Id::Entity) | Type::Text | Type::Name | Type::Enum(_) => "GString",
            Type::Bytes => "PackedByteArray",
            Type::Subject | Type::Value => "Variant",
            Type::Files | Type::Pair(..) => dictionary,
            Type::Record(name) | Type::Handle(name) => return format!("Option<Gd<{}>>", self.names.kind(name)),
            Type::List(item) => match item.present() {
                Type::Pair(..) => dictionary,
                Type::List(_) => "Array<VarDictionary>",
                Type::Record(name) => return format!("Array<Gd<{}>>", self.names.kind(name)),
                Type::Id(Id::Entity) | Type::Text => "PackedStringArray",
                Type::Number(Number::Single) => "PackedFloat32Array",
                _ => "PackedInt64Array",
            },
            // A number that is left out goes in as NAN, and comes back as null.
            Type::Optional(inner) if !goes_in && matches!(**inner, Type::Flag | Type::Number(_)) => "Variant",
            Type::Optional(inner) | Type::Converted(_, inner) => return self.kind(inner, goes_in),
            Type::Buffer(_) => unreachable!("a script cannot lend a packed array, so such a call is written by hand"),
        }
        .to_owned()
    }

    /// Godot's value for the engine's. `value` is a reference.
    fn lower(&self, kind: &Type, value: &str) -> String {
        let of = receiver(value);
        match kind {
            Type::Flag => copied(value),
            Type::Number(Number::Single | Number::Double) => format!("f64::from({})", copied(value)),
            Type::Number(_) => format!("{} as i64", copied(value)),
            Type::Id(Id::Entity) => format!("conversion::id(world, {})", copied(value)),
            Type::Id(_) => format!("{of}.to_bits().cast_signed()"),
            Type::Text | Type::Name => format!("string({value})"),
            Type::Bytes => format!("PackedByteArray::from({of}.as_slice())"),
            Type::Subject => format!("subject_out(world, {value})"),
            Type::Value => format!("value_out({value})"),
            Type::Enum(words) => format!("word_out({value}, {})", table(words)),
            Type::Record(name) => format!("Some({}::of(world, {value}))", self.names.kind(name)),
            Type::Handle(name) => format!("Some(Gd::from_object({} {{ held: {of} }}))", self.names.kind(name)),
            Type::Converted(function, inner) => self.lower(inner, &format!("&{function}(world, {value})")),
            Type::Pair(_, inner) => {
                format!("({of}.0.to_variant(), ({}).to_variant())", self.lower(inner, &format!("&{of}.1")))
            }
            Type::List(item) => {
                let method = if matches!(item.plain(), Type::Record(_)) { "filter_map" } else { "map" };
                let own = self.kind(&kind.plain(), false);
                format!("{of}.iter().{method}(|item| {}).collect::<{own}>()", self.lower(item, "item"))
            }
            Type::Optional(inner) => {
                let as_variant =
                    if matches!(inner.plain(), Type::Flag | Type::Number(_)) { ".to_variant()" } else { "" };
                format!("{of}.as_ref().map(|item| ({}){as_variant}).unwrap_or_default()", self.lower(inner, "item"))
            }
            Type::Files | Type::Buffer(_) => unreachable!("no result holds a {kind:?}"),
        }
    }

    /// The engine's value for Godot's, which is in a variable. Text is by now a `String`.
    fn lift(&self, kind: &Type, name: &str, value: &str) -> String {
        match kind {
            Type::Flag | Type::Number(Number::Double) => value.to_owned(),
            Type::Number(Number::Single) => format!("{value} as f32"),
            Type::Number(Number::Wide) => format!("{value}.cast_unsigned()"),
            Type::Number(_) => format!("whole({name:?}, {value})?"),
            Type::Id(Id::Entity) => format!("world.entity(&{value})?"),
            Type::Id(id) => format!("wherefore::{id:?}::from_bits({value}.cast_unsigned())"),
            Type::Text => format!("{value}.as_str()"),
            Type::Bytes => format!("{value}.as_slice()"),
            Type::Files => format!("content::from_dictionary(&{value})?"),
            Type::Subject => format!("subject_in(world, {name:?}, &{value})?"),
            Type::Enum(words) => format!("word_in({name:?}, &{value}, {})?", table(words)),
            Type::Handle(_) => format!("given({name:?}, {value})?"),
            Type::Converted(function, inner) => {
                format!("{function}(world, {name:?}, {})?", self.lift(inner, name, value))
            }
            Type::List(item) => match &**item {
                Type::Pair(..) => format!("roles_in(world, &{value})?"),
                Type::Number(Number::Single) => format!("{value}.to_vec()"),
                Type::Number(_) => format!("each({value}.as_slice(), |item| whole({name:?}, *item))?"),
                _ => format!(
                    "each({value}.as_slice(), |item| {{ let item = item.to_string(); Ok({}) }})?",
                    self.lift(item, name, "item")
                ),
            },
            Type::Optional(inner) => {
                let missing = match inner.plain() {
                    Type::Text | Type::Id(Id::Entity) => format!("{value}.is_empty()"),
                    Type::Id(_) => format!("{value} == 0"),
                    _ => format!("{value}.is_nan()"),
                };
                format!("if {missing} {{ None }} else {{ Some({}) }}", self.lift(inner, name, value))
            }
            _ => unreachable!("a call that takes a {kind:?} is written by hand"),
        }
    }

    fn types(&self) -> Source {
        let mut source = module("The classes that calls give back.");
        source.line(
            "use godot::prelude::*;\nuse wherefore::World;\nuse wherefore_api as api;\n\nuse crate::conversion::{self, *};\n",
        );
        for words in &self.api.enums {
            let path = &words.rust_path;
            let all: Vec<_> =
                words.words.iter().map(|(word, _)| format!("({path}::{word}, {:?})", word.to_snake_case())).collect();
            source.line(format!(
                "pub(crate) static {}: &[({path}, &str)] = &[{}];",
                table(&words.name),
                all.join(", ")
            ));
        }
        for handle in &self.api.handles {
            source.gap();
            self.docs(&mut source, &handle.docs);
            source.line("#[derive(GodotClass)]\n#[class(no_init)]");
            source.line(format!(
                "pub(crate) struct {} {{ pub(crate) held: {} }}",
                self.names.kind(&handle.name),
                handle.rust_path
            ));
        }
        // Changes are signals here, and the console's replies are dictionaries.
        let is_class = |record: &&Record| !["Change", "ConsoleReply"].contains(&record.name.as_str());
        for record in self.api.all_records_of(&[Shape::Plain, Shape::Filled]).into_iter().filter(is_class) {
            self.class(&mut source, record);
        }
        source
    }

    fn field_docs(&self, field: &Field) -> String {
        let Type::Enum(name) = field.kind.present() else { return field.docs.clone() };
        let words = self.api.enums.iter().filter(|words| words.name == *name).flat_map(|words| &words.words);
        let words: Vec<_> = words.map(|(word, _)| format!("`{}`", word.to_snake_case())).collect();
        format!("{} One of {}.", field.docs, words.join(", "))
    }

    fn class(&self, source: &mut Source, record: &Record) {
        let name = self.names.kind(&record.name);
        source.gap();
        self.docs(source, &record.docs);
        source.open(format!("#[derive(GodotClass)]\n#[class(no_init)]\npub(crate) struct {name} {{"));
        for field in &record.fields {
            self.docs(source, &self.field_docs(field));
            source.line(format!("#[var(no_set)]\npub(crate) {}: {},", field.name, self.kind(&field.kind, false)));
        }
        source.close("}\n");
        source.line(format!(
            "impl {name} {{ pub(crate) fn of(world: &World, value: &{}) -> Gd<Self> {{",
            record.rust_path
        ));
        source.line("Gd::from_object(Self {");
        for field in &record.fields {
            source.line(format!(
                "{}: {},",
                field.name,
                self.lower(&field.rust, &format!("&value.{}", field.rust_name))
            ));
        }
        source.line("}) } }");
    }

    fn calls(&self) -> Source {
        let mut source = module("The calls of the world node.");
        source.line("use godot::prelude::*;\nuse wherefore_api as api;\n\nuse super::types::*;\nuse crate::content;");
        source.line("use crate::conversion::{self, *};\nuse crate::world::WhereforeWorld;\n");
        source.open("#[godot_api(secondary)]\nimpl WhereforeWorld {");
        for call in self.names.calls() {
            self.call(&mut source, call);
        }
        source.close("}");
        source
    }

    fn parameter(&self, field: &Field) -> String {
        let kind = self.kind(&field.kind, true);
        let default = match (field.kind.present(), kind.as_str()) {
            _ if field.omitted.is_none() => None,
            (Type::Enum(words), _) => Some(format!("{:?}", self.api.first_word(words).to_snake_case())),
            (_, "GString") => Some("\"\"".to_owned()),
            (_, "bool") => Some((field.omitted == Some(Omitted::True)).to_string()),
            (_, "i64") => Some("0".to_owned()),
            (_, "f64") => Some("f64::NAN".to_owned()),
            // godot-rust gives no default to a dictionary or a packed array.
            _ => None,
        };
        format!(
            "{}{}: {kind}",
            default.map(|value| format!("#[opt(default = {value})] ")).unwrap_or_default(),
            field.name
        )
    }

    fn call(&self, source: &mut Source, call: &Call) {
        let (mut parameters, mut docs) = (vec!["&mut self".to_owned()], call.docs.clone());
        let (mut texts, mut steps) = (Vec::new(), Vec::new());
        let mut take = |field: &Field| {
            let name = &field.name;
            parameters.push(self.parameter(field));
            if self.kind(&field.kind, true) == "GString" {
                texts.push(format!("let {name} = {name}.to_string();"));
            }
            self.lift(&field.rust, name, name)
        };
        for field in &call.parameters {
            let name = &field.name;
            if let Some(record) = self.api.shaped(&field.kind, Shape::Definition) {
                let values: Vec<_> = record.fields.iter().map(|own| format!("{}: {}", own.name, take(own))).collect();
                steps.push(format!("let {name} = {} {{ {} }};", record.rust_path, values.join(", ")));
                docs.extend(record.fields.iter().map(|own| format!("\n\n`{}`: {}", own.name, own.docs)));
                continue;
            }
            let value = take(field);
            steps.push(match (&field.kind, field.borrow) {
                (Type::Handle(_), "&") => format!("let {name} = {value};\nlet {name} = &{name}.bind().held;"),
                (Type::Handle(_), _) => {
                    format!("let mut {name} = {value};\nlet mut {name} = &mut {name}.bind_mut().held;")
                }
                (Type::List(item), _) if matches!(**item, Type::Pair(..)) => {
                    format!("let {name} = {value};\nlet {name} = borrowed(&{name});")
                }
                _ if value == *name => continue,
                _ => format!("let {name} = {value};"),
            });
        }

        let returned = call.result.as_ref().map_or("bool".to_owned(), |kind| self.kind(kind, false));
        source.gap();
        self.docs(source, &docs);
        source.line(format!(
            "#[func]\npub(crate) fn {}({}) -> {returned} {{",
            self.names.call(&call.name),
            parameters.join(", ")
        ));
        source.line(texts.concat() + "self.attempt(|world| {");
        source.line(steps.concat());
        source.line(match &call.rust_result {
            Some(result) => format!("let value = {};\nOk({})", call.invocation(), self.lower(result, "&value")),
            None => format!("{};\nOk(true)", call.invocation()),
        });
        source.line("}) }");
    }
}
