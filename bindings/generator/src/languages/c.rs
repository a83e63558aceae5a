//! The C library's own functions and structs, in Rust. cbindgen makes the header from them.

use anyhow::Result;
use heck::{ToShoutySnakeCase, ToSnakeCase};

use super::rust::{copied, formatted, module, receiver};
use crate::model::{Api, Call, Field, Id, Number, Record, Shape, Type, row_name};
use crate::names::Names;
use crate::settings::Omitted;
use crate::slots::{self, Native, Slot, Way, needs_flag};
use crate::source::Source;

pub fn write(api: &Api) -> Result<Vec<(&'static str, String)>> {
    let writer = Writer { api, names: Names::of_c(api) };
    Ok(vec![
        ("c/src/generated/types.rs", formatted(writer.types())?),
        ("c/src/generated/conversions.rs", formatted(writer.conversions())?),
        ("c/src/generated/calls.rs", formatted(writer.calls())?),
    ])
}

/// `ChangeKind` keeps its own name as a type, and lends the short one to its constants.
pub fn enum_name(name: &str) -> String {
    format!("Wherefore{name}")
}

pub fn constant(names: &Names<'_>, kind: &str, word: &str) -> String {
    format!("{}_{}", names.kind(kind).to_shouty_snake_case(), word.to_shouty_snake_case())
}

fn table(name: &str) -> String {
    format!("{}_WORDS", name.to_shouty_snake_case())
}

fn registry(handle: &str) -> String {
    format!("{}_HANDLES", handle.to_shouty_snake_case())
}

fn number(number: Number) -> &'static str {
    match number {
        Number::Single => "f32",
        Number::Double => "f64",
        Number::Whole => "u32",
        Number::Wide => "u64",
        Number::Size => "usize",
    }
}

struct Writer<'a> {
    api: &'a Api,
    names: Names<'a>,
}

impl Writer<'_> {
    fn native(&self, native: &Native) -> String {
        match native {
            Native::Flag => "bool".to_owned(),
            Native::Verdict => "i32".to_owned(),
            Native::Byte => "u8".to_owned(),
            Native::Number(kind) => number(*kind).to_owned(),
            Native::Id(id) => format!("Wherefore{id:?}"),
            Native::Enum(name) => enum_name(name),
            Native::Text => "*const c_char".to_owned(),
            Native::Struct(name) => self.names.kind(name),
            Native::Handle(name) => format!("*mut Wherefore{name}"),
            Native::Pointer(to) => format!("*const {}", self.native(to)),
            Native::Buffer(kind) => format!("*mut {}", number(*kind)),
        }
    }

    fn docs(&self, source: &mut Source, docs: &str) {
        source.comment("/// ", &self.names.prose(docs));
    }

    fn types(&self) -> Source {
        let mut source = module("The enums, structs and handles of the header.");
        source.line("use std::ffi::c_char;\nuse std::mem::offset_of;\nuse std::sync::RwLock;\n");
        source.line("use wherefore_api as api;\n\nuse crate::arguments::Growing;\nuse crate::handles::Registry;");
        source.line("use crate::values::*;");
        for words in &self.api.enums {
            let kind = enum_name(&words.name);
            source.gap();
            self.docs(&mut source, &format!("{} One of `{}*`.", words.docs, constant(&self.names, &words.name, "")));
            source.line(format!("pub type {kind} = u32;"));
            for (position, (word, docs)) in words.words.iter().enumerate() {
                self.docs(&mut source, docs);
                source.line(format!("pub const {}: {kind} = {position};", constant(&self.names, &words.name, word)));
            }
            let all: Vec<_> = words.words.iter().map(|(word, _)| format!("{}::{word}", words.rust_path)).collect();
            let (table, path) = (table(&words.name), &words.rust_path);
            source.line(format!("pub(crate) static {table}: &[{path}] = &[{}];", all.join(", ")));
        }
        for handle in &self.api.handles {
            let (name, noun) = (&handle.name, handle.name.to_snake_case().replace('_', " "));
            source.gap();
            self.docs(&mut source, &handle.docs);
            source.line(format!("pub struct Wherefore{name}(pub(crate) RwLock<{}>);", handle.rust_path));
            source.line(format!(
                "pub(crate) static {}: Registry<Wherefore{name}> = Registry::new({noun:?});",
                registry(name)
            ));
        }
        for record in &self.api.records {
            self.declare(&mut source, record);
        }
        source
    }

    fn declare(&self, source: &mut Source, record: &Record) {
        let (name, slots) = (self.names.kind(&record.name), slots::of_record(self.api, record));
        source.gap();
        self.docs(source, &record.docs);
        source.open(format!("#[repr(C)]\npub struct {name} {{"));
        for slot in &slots {
            self.docs(source, &slot.docs);
            source.line(format!("pub {}: {},", slot.name, self.native(&slot.native)));
        }
        source.close("}\n");
        let released = self.api.settings.c.first_fields.get(&record.name).map_or(slots.len(), |first| first.len() + 1);
        if slots::is_sized(self.api, record) {
            let last = &slots[released - 1];
            let end = format!("offset_of!(Self, {}) + size_of::<{}>()", last.name, self.native(&last.native));
            source.line(format!("unsafe impl Growing for {name} {{ const FIRST_SIZE: usize = {end}; }}"));
        }
        if let Some(later) = slots.get(released) {
            // A program built with the released header may have left anything in its padding.
            let first = format!("{name}::FIRST_SIZE.next_multiple_of(align_of::<{name}>())");
            source.line(format!("const _: () = assert!(offset_of!({name}, {}) >= {first});", later.name));
        }
        // JavaScript reads each struct by offsets that are worked out in the same way as this size.
        let (_, size, _) = slots::layout(self.api, &slots);
        source.line(format!("#[cfg(target_family = \"wasm\")]\nconst _: () = assert!(size_of::<{name}>() == {size});"));
    }

    /// An expression for the engine's value. `slots` are expressions too.
    fn lift(&self, kind: &Type, name: &str, slots: &[String]) -> String {
        let first = &slots[0];
        match kind {
            Type::Flag | Type::Number(_) => first.clone(),
            Type::Id(Id::Entity) => format!("entity_in({name:?}, {first})?"),
            Type::Id(id) => format!("wherefore::{id:?}::from_bits(bits({first}))"),
            Type::Text | Type::Name => format!("arguments::text({name:?}, {first})?"),
            Type::Bytes => format!("array({name:?}, {first}, {})?", slots[1]),
            Type::Files => format!("content({first}, {})?", slots[1]),
            Type::Buffer(_) => format!("room({name:?}, {first}, {})?", slots[1]),
            Type::Subject => format!("subject_in({name:?}, {first}, bits({}))?", slots[1]),
            Type::Value => format!("value_in({name:?}, &{first})?"),
            Type::Enum(words) => format!("constant({name:?}, {first}, {})?", table(words)),
            Type::Record(record) => format!("{}_in({name:?}, {first})?", record.to_snake_case()),
            Type::Handle(handle) => format!("{}.get({first})?", registry(handle)),
            Type::Converted(function, inner) => {
                format!("{function}(world, {name:?}, {})?", self.lift(inner, name, slots))
            }
            Type::Pair(pair, value) => {
                let (record, noun) = (self.api.record(pair), pair.to_snake_case());
                let slots = self.members(first, record, &record.fields[1]);
                format!("(arguments::text(\"{noun}.name\", {first}.name)?, {})", self.lift(value, name, &slots))
            }
            Type::List(item) => {
                let own = if matches!(**item, Type::Pair(..)) { "item" } else { "*item" };
                format!(
                    "each({name:?}, {first}, {}, |item| Ok({}))?",
                    slots[1],
                    self.lift(item, name, &[own.to_owned()])
                )
            }
            Type::Optional(inner) => match inner.plain() {
                Type::Flag => format!("({first} != 0).then_some({first} > 0)"),
                Type::Number(Number::Single) => format!("{first}.given.then_some({first}.value)"),
                plain => {
                    let given = match plain {
                        Type::Text => format!("!{first}.is_null()"),
                        Type::Id(Id::Entity) => format!("{first} != 0"),
                        Type::Id(_) => format!("bits({first}) != 0"),
                        _ => slots[1].clone(),
                    };
                    format!("if {given} {{ Some({}) }} else {{ None }}", self.lift(inner, name, slots))
                }
            },
        }
    }

    fn members(&self, of: &str, record: &Record, field: &Field) -> Vec<String> {
        slots::of_field(self.api, record, field).iter().map(|slot| format!("{of}.{}", slot.name)).collect()
    }

    /// An expression for each slot. `value` is a reference.
    fn lower(&self, kind: &Type, value: &str) -> Vec<String> {
        let of = receiver(value);
        vec![match kind {
            Type::Flag | Type::Number(_) => copied(value),
            Type::Id(Id::Entity) => format!("entity_out({})", copied(value)),
            Type::Id(_) => format!("{of}.to_bits()"),
            Type::Text => format!("store.text({value})"),
            Type::Name => format!("store.name({value})"),
            Type::Value => format!("store.value({value})"),
            Type::Enum(words) => format!("position({value}, {})", table(words)),
            Type::Record(record) => format!("store.place({}_out(store, world, {value}))", record.to_snake_case()),
            Type::Converted(function, inner) => return self.lower(inner, &format!("&{function}(world, {value})")),
            Type::Bytes => return vec![format!("store.bytes({value})"), format!("{of}.len()")],
            Type::Subject => return vec![format!("subject_entity({value})"), format!("subject_news({value})")],
            Type::Pair(pair, inner) => {
                let record = self.api.record(pair);
                let named = self.assigned(record, &record.fields[1], inner, &format!("&{of}.1"));
                format!("{} {{ name: store.text(&{of}.0), {named} }}", self.names.kind(pair))
            }
            Type::List(item) => {
                let mut each = self.lower(item, "item").join(", item_count: ");
                if let Type::List(inner) = &**item
                    && let Type::Pair(pair, _) = &**inner
                {
                    each = format!("{} {{ items: {each} }}", self.names.kind(&row_name(pair)));
                }
                return vec![format!("store.list({value}, |item| {each})"), format!("{of}.len()")];
            }
            Type::Optional(inner) => return self.lower_optional(inner, of),
            Type::Files | Type::Handle(_) | Type::Buffer(_) => unreachable!("no result holds a {kind:?}"),
        }]
    }

    fn lower_optional(&self, inner: &Type, of: &str) -> Vec<String> {
        let missing = match inner.plain() {
            Type::Flag => return vec![format!("{of}.map_or(0, |flag| if flag {{ 1 }} else {{ -1 }})")],
            Type::Number(Number::Single) => return vec![format!("WhereforeOptional::of({of})")],
            Type::Text => "c\"\".as_ptr()",
            Type::Record(_) => "std::ptr::null()",
            Type::Value => "WhereforeValue::UNSET",
            Type::Number(Number::Double) => "0.0",
            _ => "0",
        };
        let present = self.lower(inner, "item");
        let mut slots: Vec<_> =
            present.iter().map(|slot| format!("{of}.as_ref().map_or({missing}, |item| {slot})")).collect();
        if needs_flag(&inner.plain()) {
            slots.push(format!("{of}.is_some()"));
        }
        slots
    }

    /// `slot: value` for each slot of a field.
    fn assigned(&self, record: &Record, field: &Field, kind: &Type, value: &str) -> String {
        let slots = slots::of_field(self.api, record, field).into_iter().zip(self.lower(kind, value));
        slots.map(|(slot, value)| format!("{}: {value}", slot.name)).collect::<Vec<_>>().join(", ")
    }

    fn conversions(&self) -> Source {
        let mut source = module("Between the structs of the header and the engine's.");
        source
            .line("use wherefore::World;\nuse wherefore_api as api;\n\nuse super::types::*;\nuse crate::arguments::{self, *};");
        source.line("use crate::status::Result;\nuse crate::store::Store;\nuse crate::values::*;");
        for record in self.api.records_of(&[Shape::Plain, Shape::Filled, Shape::Definition]) {
            let (name, snake, path) = (self.names.kind(&record.name), record.name.to_snake_case(), &record.rust_path);
            source.gap();
            if record.shape == Shape::Definition {
                source.line(format!(
                    "pub(crate) unsafe fn {snake}_in<'a>(name: &str, given: *const {name}) -> Result<{path}<'a>> {{"
                ));
                source.line(format!("unsafe {{ let given = growing(name, given)?; Ok({path} {{"));
                for field in &record.fields {
                    let slots = self.members("given", record, field);
                    let value = self.lift(&field.rust, &self.names.field(&record.name, field), &slots);
                    source.line(format!("{}: {value},", field.rust_name));
                }
                source.line("}) } }");
                continue;
            }
            source.line(format!(
                "pub(crate) fn {snake}_out(store: &Store, world: &World, value: &{path}) -> {name} {{ {name} {{"
            ));
            if slots::is_sized(self.api, record) {
                source.line(format!("size: size_of::<{name}>(),"));
            }
            for field in &record.fields {
                source.line(self.assigned(record, field, &field.rust, &format!("&value.{}", field.rust_name)) + ",");
            }
            source.line("} }");
        }
        source
    }

    fn calls(&self) -> Source {
        let mut source = module("Each call, the functions that read their replies, and those that free their handles.");
        source.line(
            "use std::ffi::c_char;\n\nuse wherefore_api as api;\n\nuse super::conversions::*;\nuse super::types::*;",
        );
        source.line(
            "use crate::arguments::{self, *};\nuse crate::host::{WORLDS, WhereforeWorld, locked, unlocked};\nuse crate::items;",
        );
        source
            .line("use crate::reply::{self as replies, WhereforeReply};\nuse crate::status::{WhereforeStatus, guard};");
        source.line("use crate::store::Store;\nuse crate::values::*;");
        for call in self.names.calls() {
            self.call(&mut source, call);
        }
        for reader in slots::readers(self.api) {
            let noun = reader.name.trim_start_matches("wherefore_read_").replace('_', " ");
            let outputs: Vec<_> = reader.outputs.iter().map(|slot| self.output(slot)).collect();
            let kinds: Vec<_> = reader.outputs.iter().map(|slot| self.native(&slot.native) + ",").collect();
            source
                .line(format!("\n/// The {noun} in a reply. It lasts until the reply is freed.\n#[unsafe(no_mangle)]"));
            let head = format!("pub unsafe extern \"C\" fn {}(reply: *const WhereforeReply", reader.name);
            source.line(format!("{head}, {}) -> WhereforeStatus {{ guard(|| unsafe {{", outputs.join(", ")));
            source.line(format!("let held: ({}) = replies::held(reply, {noun:?})?;", kinds.concat()));
            for (index, slot) in reader.outputs.iter().enumerate() {
                source.line(format!("Output::required({0:?}, {0})?.put(held.{index});", slot.name));
            }
            source.line("Ok(()) }) }");
        }
        for handle in &self.api.handles {
            let (name, snake) = (&handle.name, handle.name.to_snake_case());
            source.line(format!("\n/// Frees a `Wherefore{name}`.\n#[unsafe(no_mangle)]"));
            source.line(format!(
                "pub extern \"C\" fn {}({snake}: *mut Wherefore{name}) -> WhereforeStatus {{",
                slots::freeing(name)
            ));
            source.line(format!("guard(|| {}.remove({snake})) }}", registry(name)));
        }
        source
    }

    fn output(&self, slot: &Slot) -> String {
        format!("{}: *mut {}", slot.name, self.native(&slot.native))
    }

    fn signature(&self, call: &Call, function: &slots::Function) -> String {
        let mut parameters = vec![format!("world: *{} WhereforeWorld", if call.changes { "mut" } else { "const" })];
        for slot in &function.inputs {
            let is_changed = |field: &Field| field.name == slot.name && field.borrow == "&mut ";
            let kind = match &slot.native {
                Native::Id(id @ (Id::News | Id::Ticket)) => format!("{id:?}Argument"),
                Native::Handle(name) if !call.parameters.iter().any(is_changed) => format!("*const Wherefore{name}"),
                other => self.native(other),
            };
            parameters.push(format!("{}: {kind}", slot.name));
        }
        parameters.extend(function.outputs.iter().map(|slot| self.output(slot)));
        format!("pub unsafe extern \"C\" fn {}({}) -> WhereforeStatus {{", function.name, parameters.join(", "))
    }

    fn call(&self, source: &mut Source, call: &Call) {
        let (function, way) = (slots::function(self.api, call), slots::way(self.api, call, "result"));
        let is_optional = call.changes && !self.names.language.needs_result.contains(&call.name);
        let note = match (&way, function.outputs.first()) {
            (Way::Reply(reader, _), Some(slot)) => format!("\n\nRead `{}` with `{reader}`, and free it.", slot.name),
            (Way::Direct(_), Some(slot)) if is_optional => format!("\n\n`{}` may be NULL.", slot.name),
            _ => String::new(),
        };
        source.gap();
        self.docs(source, &format!("{}{note}", call.docs));
        source.line(format!("#[unsafe(no_mangle)]\n{}\nguard(|| unsafe {{", self.signature(call, &function)));
        for (index, Slot { name, .. }) in function.outputs.iter().enumerate() {
            source.line(match way {
                Way::Filled(_) => format!("let output_{index} = Output::growing({name:?}, {name})?;"),
                Way::Direct(_) if is_optional => format!("let output_{index} = Output::optional({name});"),
                Way::Direct(_) => format!("let output_{index} = Output::required({name:?}, {name})?;"),
                _ => format!("let output_{index} = Output::handle({name:?}, {name})?;"),
            });
        }
        source.line("let host = WORLDS.get(world)?;");
        source.line(if call.changes { "let world = &mut *host.write()?;" } else { "let world = &*host.read()?;" });
        if call.uses_console {
            source.line("let console = &mut *host.console()?;");
        }
        for field in &call.parameters {
            self.argument(source, call, field);
        }
        self.finish(source, call, &way);
        source.line("Ok(()) }) }");
    }

    fn argument(&self, source: &mut Source, call: &Call, field: &Field) {
        let (name, spelt) = (&field.name, self.names.parameter(&call.name, field));
        let slots: Vec<_> = slots::slots(&field.kind, &spelt, "").into_iter().map(|slot| slot.name).collect();
        let value = self.lift(&field.rust, &spelt, &slots);
        source.line(match (&field.kind, field.borrow) {
            (Type::Flag | Type::Number(_), _) if value == *name => return,
            (Type::Text, _) if field.omitted == Some(Omitted::Empty) => {
                format!("let {name} = optional_text({name:?}, {name})?.unwrap_or_default();")
            }
            (Type::Handle(_), "&") => format!("let {name} = {value};\nlet {name} = unlocked(&{name}.0)?;"),
            (Type::Handle(_), _) => format!("let {name} = {value};\nlet mut {name} = locked(&{name}.0)?;"),
            (Type::Buffer(_), _) => format!("let mut {name} = {value};"),
            _ => format!("let {name} = {value};"),
        });
    }

    fn finish(&self, source: &mut Source, call: &Call, way: &Way<'_>) {
        let Some(result) = &call.rust_result else { return source.line(call.invocation() + ";") };
        source.line(format!("let value = {};", call.invocation()));
        match way {
            Way::Handle(name) => {
                source.line(format!("output_0.put({}.insert(Wherefore{name}(value.into())));", registry(name)))
            }
            Way::Filled(record) => {
                let snake = record.name.to_snake_case();
                source.line(format!("output_0.put({snake}_out(&Store::new(&host.names), world, &value));"));
            }
            Way::Reply(..) => {
                source.line("let owner = Store::new(&host.names);\nlet store = &owner;");
                source.line(format!("let held = ({},);", self.lower(result, "&value").join(", ")));
                let items = match self.names.language.items.get(&call.name) {
                    Some(function) => format!("items::{function}(store, world, &value)"),
                    None => "Default::default()".to_owned(),
                };
                source.line(format!("let items = {items};\noutput_0.put(replies::give(owner, held, items));"));
            }
            _ => {
                for (index, slot) in self.lower(result, "&value").iter().enumerate() {
                    source.line(format!("output_{index}.put({slot});"));
                }
            }
        }
    }
}
