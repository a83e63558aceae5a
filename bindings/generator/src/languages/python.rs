//! The Python package's types, declarations and calls, over `ctypes`.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use crate::model::{Api, Call, Field, Id, Number, Record, Shape, Type};
use crate::names::{Case, Names};
use crate::settings::Omitted;
use crate::slots::{self, Function, Native, Way, needs_flag};
use crate::source::Source;

pub fn write(api: &Api) -> Vec<(&'static str, String)> {
    let names = Names::new(api, &api.settings.python, Case::Snake, Case::Snake, "None");
    let writer = Writer { api, names: Names { keywords: &["from", "as", "class", "in", "is"], ..names } };
    vec![
        ("python/wherefore/_generated/types.py", writer.types().text),
        ("python/wherefore/_generated/native.py", writer.declarations().text),
        ("python/wherefore/_generated/conversions.py", writer.conversions().text),
        ("python/wherefore/_generated/calls.py", writer.calls().text),
    ]
}

const DOCSTRING: [&str; 3] = ["\"\"\"", "", "\"\"\""];

/// `space` comes before the name of each struct.
fn native(kind: &Native, space: &str) -> String {
    match kind {
        Native::Flag => "c.c_bool".to_owned(),
        Native::Verdict => "c.c_int32".to_owned(),
        Native::Number(Number::Single) => "c.c_float".to_owned(),
        Native::Number(Number::Double) => "c.c_double".to_owned(),
        Native::Number(Number::Size) => "c.c_size_t".to_owned(),
        Native::Number(Number::Whole) | Native::Id(Id::Entity) | Native::Enum(_) => "c.c_uint32".to_owned(),
        Native::Number(Number::Wide) | Native::Id(_) => "c.c_uint64".to_owned(),
        Native::Text => "c.c_char_p".to_owned(),
        Native::Struct(name) => format!("{space}{name}Struct"),
        Native::Byte | Native::Handle(_) => "c.c_void_p".to_owned(),
        Native::Pointer(to) if **to == Native::Byte => "c.c_void_p".to_owned(),
        Native::Pointer(to) => format!("c.POINTER({})", native(to, space)),
        Native::Buffer(number) => format!("c.POINTER({})", native(&Native::Number(*number), space)),
    }
}

fn module(about: &str, imports: &str) -> Source {
    let mut source = Source::new("#", 4);
    source.line(format!("\"\"\"{about}\"\"\"\n\nfrom __future__ import annotations\n\n{imports}"));
    source
}

fn table(name: &str) -> String {
    format!("native.{}", name.to_shouty_snake_case())
}

struct Writer<'a> {
    api: &'a Api,
    names: Names<'a>,
}

impl Writer<'_> {
    fn docs(&self, source: &mut Source, docs: &str) {
        source.enclosed(DOCSTRING, &self.names.prose(docs));
    }

    fn kind(&self, kind: &Type, space: &str, goes_in: bool) -> String {
        let own = |kind| self.kind(kind, space, goes_in);
        match kind {
            Type::Flag => "bool".to_owned(),
            Type::Number(Number::Single | Number::Double) => "float".to_owned(),
            Type::Number(_) => "int".to_owned(),
            Type::Id(Id::Entity) | Type::Text | Type::Name => "str".to_owned(),
            Type::Id(id) => format!("{id:?}"),
            Type::Bytes => "bytes".to_owned(),
            Type::Files => "Files".to_owned(),
            Type::Subject => "Subject".to_owned(),
            Type::Value => "AnyValue".to_owned(),
            Type::Enum(name) | Type::Record(name) | Type::Handle(name) => format!("{space}{name}"),
            Type::Pair(_, value) => format!("{}[str, {}]", if goes_in { "Mapping" } else { "dict" }, own(value)),
            Type::Buffer(number) => format!("MutableSequence[{}]", self.kind(&Type::Number(*number), space, goes_in)),
            Type::List(item) if matches!(**item, Type::Pair(..)) => own(item),
            Type::List(item) => format!("{}[{}]", if goes_in { "Sequence" } else { "list" }, own(item)),
            Type::Optional(inner) => format!("{} | None", own(inner)),
            Type::Converted(_, inner) => own(inner),
        }
    }

    fn quoted(&self, words: &[(String, String)]) -> Vec<String> {
        words.iter().map(|(word, _)| format!("{:?}", self.names.word(word))).collect()
    }

    fn types(&self) -> Source {
        let imports = "from dataclasses import dataclass\nfrom typing import Literal\n\nfrom .._values import AnyValue, Handle, News, Subject, Ticket";
        let mut source = module("What the calls give back.", imports);
        let records = self.api.all_records_of(&[Shape::Plain, Shape::Filled]);
        let (enums, handles) =
            (self.api.enums.iter().map(|words| &words.name), self.api.handles.iter().map(|handle| &handle.name));
        let mut all: Vec<_> = enums
            .chain(handles)
            .chain(records.iter().map(|record| &record.name))
            .map(|name| format!("{name:?}"))
            .collect();
        all.sort();
        source.gap();
        source.list("__all__ = [", &all, "]");
        for words in &self.api.enums {
            let quoted = self.quoted(&words.words);
            let each = quoted.iter().zip(&words.words).map(|(word, (_, docs))| format!("\n\n{word}: {docs}"));
            source.gap();
            source.list(&format!("{} = Literal[", words.name), &quoted, "]");
            self.docs(&mut source, &(words.docs.clone() + &each.collect::<String>()));
        }
        for handle in &self.api.handles {
            source.open(format!("\n\nclass {}(Handle):", handle.name));
            self.docs(&mut source, &handle.docs);
            source.dedent();
        }
        for record in records {
            source.open(format!("\n\n@dataclass(frozen=True)\nclass {}:", record.name));
            self.docs(&mut source, &record.docs);
            source.line("");
            for field in &record.fields {
                source.line(format!(
                    "{}: {}",
                    self.names.field(&record.name, field),
                    self.kind(&field.kind, "", false)
                ));
                self.docs(&mut source, &field.docs);
            }
            source.dedent();
        }
        source
    }

    fn declarations(&self) -> Source {
        let imports = "import ctypes as c\n\nfrom .._library import FileStruct, OptionalStruct, declare\nfrom .._library import ValueStruct as ValueStruct\nfrom . import types\n";
        let mut source = module("The enums, structs and functions of wherefore.h.", imports);
        for words in &self.api.enums {
            let head = format!("{}: list[types.{}] = [", words.name.to_shouty_snake_case(), words.name);
            source.list(&head, &self.quoted(&words.words), "]");
        }
        // The fields come afterwards, since structs point to one another.
        for record in &self.api.records {
            source.line(format!("\n\nclass {}Struct(c.Structure):\n    pass", record.name));
        }
        source.line("\n");
        for record in &self.api.records {
            let slots = slots::of_record(self.api, record);
            let fields: Vec<_> =
                slots.iter().map(|slot| format!("({:?}, {})", member(&slot.name), native(&slot.native, ""))).collect();
            source.list(&format!("{}Struct._fields_ = [", record.name), &fields, "]");
        }
        source.gap();
        let calls = self.names.calls().map(|call| slots::function(self.api, call));
        let frees = self.api.handles.iter().map(|handle| Function {
            name: slots::freeing(&handle.name),
            inputs: vec![],
            outputs: vec![],
        });
        for function in calls.chain(slots::readers(self.api)).chain(frees) {
            let mut parts = vec![format!("{:?}", function.name), "c.c_void_p".to_owned()];
            parts.extend(function.inputs.iter().map(|slot| native(&slot.native, "")));
            parts.extend(function.outputs.iter().map(|slot| format!("c.POINTER({})", native(&slot.native, ""))));
            source.list(&format!("{} = declare(", function.name), &parts, ")");
        }
        source
    }

    fn members(&self, of: &str, record: &Record, field: &Field) -> Vec<String> {
        slots::of_field(self.api, record, field).iter().map(|slot| format!("{of}{}", member(&slot.name))).collect()
    }

    fn lift(&self, kind: &Type, slots: &[String], space: &str) -> String {
        let first = &slots[0];
        match kind {
            Type::Id(Id::Entity) => format!("link.id_of({first})"),
            Type::Id(id) => format!("{id:?}({first})"),
            Type::Text | Type::Name => format!("decoded({first})"),
            Type::Bytes => format!("c.string_at({first} or 0, {})", slots[1]),
            Type::Subject => format!("News({}) or link.id_of({first})", slots[1]),
            Type::Value => format!("given_value({first})"),
            Type::Enum(name) => format!("{}[{first}]", table(name)),
            Type::Record(name) => format!("{space}read_{}(link, {first}[0])", name.to_snake_case()),
            Type::List(item) => {
                let all = format!("{first}[: {}]", slots[1]);
                match &**item {
                    Type::Pair(pair, value) => {
                        let record = self.api.record(pair);
                        let value = self.lift(value, &self.members("pair.", record, &record.fields[1]), space);
                        format!("{{decoded(pair.name): {value} for pair in {all}}}")
                    }
                    Type::List(_) => format!(
                        "[{} for row in {all}]",
                        self.lift(item, &["row.items".into(), "row.item_count".into()], space)
                    ),
                    Type::Number(_) => all,
                    _ => format!("[{} for item in {all}]", self.lift(item, &["item".to_owned()], space)),
                }
            }
            Type::Optional(inner) => match &**inner {
                Type::Flag => format!("{first} > 0 if {first} else None"),
                Type::Number(Number::Single) => format!("{first}.value if {first}.given else None"),
                Type::Value => format!("optional_value({first})"),
                Type::Subject => format!("{} if {} else None", self.lift(inner, slots, space), slots.join(" or ")),
                _ => format!("{} if {} else None", self.lift(inner, slots, space), slots[slots.len() - 1]),
            },
            _ => first.clone(),
        }
    }

    fn lower(&self, kind: &Type, name: &str, value: &str) -> Vec<String> {
        let checked = |check: &str| format!("check.{check}({name}, {value})");
        let listed = |pointer: String| vec![pointer, format!("len({value})")];
        vec![match kind {
            Type::Flag => checked("flag"),
            Type::Number(Number::Single | Number::Double) => checked("number"),
            Type::Number(Number::Whole) => checked("whole"),
            Type::Id(Id::Entity) => format!("link.entity({name}, {value})"),
            Type::Id(Id::News) => checked("news"),
            Type::Number(_) | Type::Id(_) => checked("wide"),
            Type::Text => checked("text"),
            Type::Value => checked("value"),
            Type::Enum(words) => format!("check.constant({name}, {value}, {})", table(words)),
            Type::Handle(handle) => format!("link.handle({name}, {value}, types.{handle})"),
            Type::Subject => return vec![format!("link.subject({name}, {value})"), checked("subject_news")],
            Type::Bytes => return listed(checked("blob")),
            Type::Files => return listed(checked("files")),
            Type::Buffer(_) => return listed(format!("{value}_room")),
            Type::List(item) => {
                let each = match &**item {
                    Type::Pair(pair, inner) => {
                        let second = self.lower(inner, "key", "item").remove(0);
                        format!(
                            "native.{pair}Struct(check.text({name}, key), {second}) for key, item in {}",
                            checked("pairs")
                        )
                    }
                    _ => format!("{} for item in {}", self.lower(item, name, "item").remove(0), checked("items")),
                };
                return listed(format!("check.array({}, [{each}])", native(&slots::element(item), "native.")));
            }
            Type::Optional(inner) => {
                let present = self.lower(inner, name, value).remove(0);
                match &**inner {
                    Type::Flag => format!("0 if {value} is None else 1 if {present} else -1"),
                    Type::Number(Number::Single) => checked("optional"),
                    Type::Text => format!("None if {value} is None else {present}"),
                    other if needs_flag(other) => {
                        return vec![format!("0 if {value} is None else {present}"), format!("{value} is not None")];
                    }
                    _ => format!("0 if {value} is None else {present}"),
                }
            }
            _ => unreachable!("no call takes a {kind:?}"),
        }]
    }

    fn conversions(&self) -> Source {
        let imports = "from .._library import decoded, given_value\nfrom .._link import Link\nfrom .._values import News, Ticket\nfrom . import native, types";

        let mut source = module("From the structs of wherefore.h to the package's own types.", imports);
        for record in self.api.records_of(&[Shape::Plain, Shape::Filled]) {
            let (name, snake) = (&record.name, record.name.to_snake_case());

            source.open(format!("\n\ndef read_{snake}(link: Link, struct: native.{name}Struct) -> types.{name}:"));
            source.open(format!("return types.{name}("));
            for field in &record.fields {
                let value = self.lift(&field.kind, &self.members("struct.", record, field), "");
                source.line(format!("{}={value},", self.names.field(name, field)));
            }
            source.close(")");
            source.dedent();
        }
        source
    }

    fn calls(&self) -> Source {
        let imports = "import ctypes as c\nfrom collections.abc import Mapping, MutableSequence, Sequence\n\n\
            from .. import _arguments as check\nfrom .._library import decoded, given_value, optional_value\nfrom .._link import Link\n\
            from .._values import NO_KEYS, AnyValue, Files, News, Subject, Ticket\nfrom . import conversions, native, types";
        let mut source = module("The calls of a `World`.", imports);
        source.open("\n\nclass Calls:");
        source.line("_link: Link");
        for call in self.names.calls() {
            self.call(&mut source, call);
        }
        source
    }

    fn parameter(&self, name: &str, field: &Field) -> String {
        let default = match (field.omitted, &field.kind) {
            (None, _) => String::new(),
            (Some(Omitted::True), _) => " = True".to_owned(),
            (Some(Omitted::Unlimited), _) => " = check.UNLIMITED".to_owned(),
            (_, Type::Optional(_)) => " = None".to_owned(),
            (_, Type::Flag) => " = False".to_owned(),
            (_, Type::Number(_)) => " = 0".to_owned(),
            (_, Type::Enum(words)) => format!(" = {:?}", self.names.word(self.api.first_word(words))),
            (_, Type::List(item)) if matches!(**item, Type::Pair(..)) => " = NO_KEYS".to_owned(),
            (_, Type::List(_)) => " = ()".to_owned(),
            _ => " = \"\"".to_owned(),
        };
        format!("{name}: {}{default}", self.kind(&field.kind, "types.", true))
    }

    fn call(&self, source: &mut Source, call: &Call) {
        let (mut parameters, mut docs) = (vec!["self".to_owned()], call.docs.clone());
        let (mut arguments, mut definition, mut buffers) = (vec!["link.world".to_owned()], None, Vec::new());
        for field in &call.parameters {
            let Some(record) = self.api.shaped(&field.kind, Shape::Definition) else {
                let name = self.names.parameter(&call.name, field);
                parameters.push(self.parameter(&name, field));
                arguments.extend(self.lower(&field.kind, &format!("{name:?}"), &name));
                buffers.extend(if let Type::Buffer(number) = field.kind { Some((name, number)) } else { None });
                continue;
            };
            // A definition is flattened. What has a default goes by keyword.
            let mut values = vec![format!("size=c.sizeof(native.{}Struct)", record.name)];
            for own in &record.fields {
                let name = self.names.parameter(&record.name, own);
                if own.omitted.is_some() && !parameters.iter().any(|known| known == "*") {
                    parameters.push("*".to_owned());
                }
                parameters.push(self.parameter(&name, own));
                docs += &format!("\n\n`{name}`: {}", own.docs);
                let lowered =
                    self.members("", record, own).into_iter().zip(self.lower(&own.kind, &format!("{name:?}"), &name));
                values.extend(lowered.map(|(slot, value)| format!("{slot}={value}")));
            }
            arguments.push("definition".to_owned());
            definition = Some((format!("definition = native.{}Struct(", record.name), values));
        }

        let returned = call.result.as_ref().map_or("None".to_owned(), |kind| self.kind(kind, "types.", false));
        source.gap();
        source.list(&format!("def {}(", self.names.call(&call.name)), &parameters, &format!(") -> {returned}:"));
        source.indent();
        self.docs(source, &docs);
        source.line("link = self._link");
        if let Some((head, values)) = definition {
            source.list(&head, &values, ")");
        }
        for (name, number) in &buffers {
            source
                .line(format!("{name}_room = check.room({name:?}, {name}, {})", native(&Native::Number(*number), "")));
        }
        self.finish(source, call, arguments);
        for (name, _) in &buffers {
            source.line(format!("check.fill({name}, {name}_room)"));
        }
        source.dedent();
    }

    fn finish(&self, source: &mut Source, call: &Call, mut arguments: Vec<String>) {
        let (way, function) = (slots::way(self.api, call, "result"), slots::function(self.api, call).name);
        let (mut names, mut values) = (Vec::new(), Vec::new());
        match &way {
            Way::Nothing => {}
            Way::Handle(_) => source.line("result = c.c_void_p()"),
            Way::Filled(Record { name, .. }) => {
                source.line(format!("result = native.{name}Struct(c.sizeof(native.{name}Struct))"))
            }
            Way::Direct(slots) | Way::Reply(_, slots) => {
                for slot in slots {
                    let kind = native(&slot.native, "native.");
                    source.line(format!("{} = {kind}()", slot.name));
                    let is_simple = kind.starts_with("c.c_");
                    values.push(if is_simple { format!("{}.value", slot.name) } else { slot.name.clone() });
                    names.push(format!("c.byref({})", slot.name));
                }
            }
        }
        match &way {
            Way::Direct(_) => arguments.extend(names.clone()),
            Way::Handle(_) | Way::Filled(_) => arguments.push("c.byref(result)".to_owned()),
            _ => {}
        }
        if let (Way::Reply(reader, _), Some(result)) = (&way, &call.result) {
            arguments.push("c.byref(reply)".to_owned());
            source.open("with link.reply() as reply:");
            source.list(&format!("link.vet(native.{function}("), &arguments, "))");
            source.line(format!("link.vet(native.{reader}(reply, {}))", names.join(", ")));
            source.line(format!("return {}", self.lift(result, &values, "conversions.")));
            return source.dedent();
        }
        source.list(&format!("link.vet(native.{function}("), &arguments, "))");
        match (&way, &call.result) {
            (Way::Filled(record), _) => {
                source.line(format!("return conversions.read_{}(link, result)", record.name.to_snake_case()))
            }
            (Way::Handle(handle), _) => {
                source.line(format!("return types.{handle}(result, native.{})", slots::freeing(handle)))
            }
            (_, Some(result)) => source.line(format!("return {}", self.lift(result, &values, "conversions."))),
            (_, None) => {}
        }
    }
}

fn member(slot: &str) -> String {
    if slot == "from" { "from_".to_owned() } else { slot.to_owned() }
}
