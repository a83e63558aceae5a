//! The JavaScript package's types and calls, which read and write WebAssembly's memory by offset.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use crate::model::{Api, Call, Field, Id, Number, Record, Shape, Type, row_name};
use crate::names::{Case, Names};
use crate::settings::Omitted;
use crate::slots::{self, Native, Slot, Way, needs_flag};
use crate::source::Source;

pub fn write(api: &Api) -> Vec<(&'static str, String)> {
    let writer = Writer { api, names: Names::new(api, &api.settings.javascript, Case::Camel, Case::Camel, "null") };
    vec![
        ("javascript/src/generated/types.js", writer.types().text),
        ("javascript/src/generated/words.js", writer.words().text),
        ("javascript/src/generated/conversions.js", writer.conversions().text),
        ("javascript/src/generated/calls.js", writer.calls().text),
    ]
}

/// The method of `Memory` that reads a slot, and with `set` before it, writes one.
fn accessor(native: &Native) -> &'static str {
    match native {
        Native::Flag | Native::Byte => "Byte",
        Native::Verdict => "Signed",
        Native::Number(Number::Single) => "Single",
        Native::Number(Number::Double) => "Double",
        Native::Number(Number::Wide) => "Wide",
        Native::Id(Id::News | Id::Ticket) => "Id",
        Native::Struct(name) if name == "Optional" => "Optional",
        Native::Struct(name) if name == "Value" => "Value",
        _ => "Whole",
    }
}

fn offset(base: &str, offset: usize) -> String {
    if offset == 0 { base.to_owned() } else { format!("{base} + {offset}") }
}

fn table(name: &str) -> String {
    format!("words.{}", name.to_shouty_snake_case())
}

struct Writer<'a> {
    api: &'a Api,
    names: Names<'a>,
}

impl Writer<'_> {
    /// `space` comes before the name of each type of ours.
    fn kind(&self, kind: &Type, space: &str, goes_in: bool) -> String {
        let own = |kind| self.kind(kind, space, goes_in);
        match kind {
            Type::Flag => "boolean".to_owned(),
            Type::Number(Number::Wide) => if goes_in { "number | bigint" } else { "bigint" }.to_owned(),
            Type::Number(_) | Type::Id(Id::Ticket) => "number".to_owned(),
            Type::Id(Id::News) => format!("{space}News"),
            Type::Id(Id::Entity) | Type::Text | Type::Name => "string".to_owned(),
            Type::Bytes => "Uint8Array".to_owned(),
            Type::Files => format!("{space}Files"),
            Type::Subject => format!("{space}Subject"),
            Type::Value => format!("{space}AnyValue"),
            Type::Enum(name) | Type::Record(name) | Type::Handle(name) => format!("{space}{}", self.names.kind(name)),
            Type::Pair(_, value) => format!("Record<string, {}>", own(value)),
            Type::Buffer(Number::Single) => "Float32Array | number[]".to_owned(),
            Type::Buffer(_) => "Uint32Array | number[]".to_owned(),
            Type::List(item) => match &**item {
                Type::Pair(..) => own(item),
                Type::Number(_) if goes_in => "ArrayLike<number>".to_owned(),
                Type::Optional(_) => format!("({})[]", own(item)),
                _ => format!("{}{}[]", if goes_in { "readonly " } else { "" }, own(item)),
            },
            Type::Optional(inner) => format!("{} | null", own(inner)),
            Type::Converted(_, inner) => own(inner),
        }
    }

    fn types(&self) -> Source {
        let mut source = Source::new("//", 2);
        source.line("\n/** @import { AnyValue, News, Subject } from \"../values.js\" */");
        let mut define = |name: &str, kind: &str, docs: &str, members: &[String]| {
            source.line("\n/**");
            source.comment(" * ", &self.names.prose(docs));
            source.comment(" * ", &format!("@typedef {{{kind}}} {name}"));
            for member in members {
                source.comment(" * ", &self.names.prose(member));
            }
            source.line(" */");
        };
        for words in &self.api.enums {
            let quoted: Vec<_> = words.words.iter().map(|(word, _)| format!("{:?}", self.names.word(word))).collect();
            let each = quoted.iter().zip(&words.words).map(|(word, (_, docs))| format!("\n\n{word}: {docs}"));
            define(&words.name, &quoted.join(" | "), &(words.docs.clone() + &each.collect::<String>()), &[]);
        }
        for handle in &self.api.handles {
            let field = if self.has_source(&handle.name) {
                "source: string".to_owned()
            } else {
                format!("kind: {:?}", handle.name.to_snake_case())
            };
            define(
                &handle.name,
                &format!("Readonly<{{ {field} }}>"),
                &format!("{} It is for its own world only.", handle.docs),
                &[],
            );
        }
        for record in self.api.all_records_of(&[Shape::Plain, Shape::Filled, Shape::Definition]) {
            let goes_in = record.shape == Shape::Definition;
            let mut members = Vec::new();
            for field in record.fields.iter().filter(|field| !goes_in || field.omitted.is_some()) {
                let name = self.names.field(&record.name, field);
                let name = if goes_in { format!("[{name}]") } else { name };
                members.push(format!("@property {{{}}} {name} {}", self.kind(&field.kind, "", goes_in), field.docs));
            }
            define(&self.names.kind(&record.name), "object", &record.docs, &members);
        }
        source.line("\nexport {};");
        source
    }

    /// Whether a handle is compiled from text, which it then shows.
    fn has_source(&self, handle: &str) -> bool {
        let makes = |call: &&Call| call.result == Some(Type::Handle(handle.to_owned()));
        self.api.calls.iter().filter(makes).any(|call| call.parameters.iter().any(|field| field.name == "source"))
    }

    fn words(&self) -> Source {
        let mut source = Source::new("//", 2);
        source.line("// The words of each enum, in the order of their numbers.\n");
        for words in &self.api.enums {
            let quoted: Vec<_> = words.words.iter().map(|(word, _)| format!("{:?}", self.names.word(word))).collect();
            let head = format!("export const {} = /** @type {{const}} */ ([", words.name.to_shouty_snake_case());
            source.list(&head, &quoted, "]);");
        }
        source
    }

    /// An expression that reads each slot of a field, in a struct at `address`.
    fn members(&self, record: &Record, field: &Field) -> Vec<(Slot, String)> {
        let all = slots::of_record(self.api, record);
        let (offsets, ..) = slots::layout(self.api, &all);
        let place = |slot: &Slot| offsets[all.iter().position(|known| known.name == slot.name).unwrap_or_default()];
        slots::of_field(self.api, record, field)
            .into_iter()
            .map(|slot| (slot.clone(), offset("address", place(&slot))))
            .collect()
    }

    fn lift(&self, kind: &Type, places: &[(Slot, String)], space: &str) -> String {
        let read = |(slot, place): &(Slot, String)| format!("link.{}({place})", accessor(&slot.native).to_lowercase());
        let slots: Vec<_> = places.iter().map(read).collect();
        let first = &slots[0];
        match kind {
            Type::Flag => format!("{first} !== 0"),
            Type::Id(Id::Entity) => format!("link.idOf({first})"),
            Type::Text => format!("link.text({first})"),
            Type::Name => format!("link.name({first})"),
            Type::Bytes => format!("link.bytes({first}, {})", slots[1]),
            Type::Subject => format!("{} || link.idOf({first})", slots[1]),
            Type::Value => format!("/** @type {{types.AnyValue}} */ ({first})"),
            Type::Enum(name) => format!("{}[{first}]", table(name)),
            Type::Record(name) => format!("{space}read{name}(link, {first})"),
            Type::List(item) => {
                let element = slots::element(item);
                let (size, _) = slots::measure(self.api, &element);
                let (method, each) = match &**item {
                    Type::Pair(pair, value) => {
                        let record = self.api.record(pair);
                        ("dictionary", self.lift(value, &self.members(record, &record.fields[1]), space))
                    }
                    Type::List(inner) => {
                        let Type::Pair(pair, _) = &**inner else { unreachable!("only pairs are in a row") };
                        let record = self.api.record(&row_name(pair));
                        ("list", self.lift(item, &self.members(record, &record.fields[0]), space))
                    }
                    _ => (
                        "list",
                        self.lift(item, &[(slots::slots(item, "", "").remove(0), "address".to_owned())], space),
                    ),
                };
                format!("link.{method}({first}, {}, {size}, (address) => {each})", slots[1])
            }
            Type::Optional(inner) => match &**inner {
                Type::Flag => format!("{first} === 0 ? null : {first} > 0"),
                Type::Number(Number::Single) | Type::Value => first.clone(),
                Type::Id(Id::Entity) => format!("link.optionalIdOf({first})"),
                Type::Id(_) | Type::Text => format!("{} || null", self.lift(inner, places, space)),
                Type::Subject => format!("{} || link.optionalIdOf({first})", slots[1]),
                _ => format!("{} === 0 ? null : {}", slots[slots.len() - 1], self.lift(inner, places, space)),
            },
            _ => first.clone(),
        }
    }

    /// `name` is what an error calls it.
    fn lower(&self, kind: &Type, name: &str, value: &str, space: &str) -> Vec<String> {
        let checked = |check: &str| format!("check.{check}({name:?}, {value})");
        let listed = |pointer: String| vec![pointer, format!("{value}.length")];
        vec![match kind {
            Type::Flag => checked("flag"),
            Type::Number(Number::Single | Number::Double) => checked("number"),
            Type::Number(Number::Wide) => checked("wide"),
            Type::Number(_) => checked("whole"),
            Type::Id(Id::Entity) => format!("link.entity({value})"),
            Type::Id(_) => checked("id"),
            Type::Text => format!("link.putText({})", checked("text")),
            Type::Value => checked("value"),
            Type::Enum(words) => format!("check.constant({name:?}, {value}, {})", table(words)),
            Type::Handle(handle) => format!("link.handle({:?}, {value})", handle.to_snake_case()),
            Type::Subject => {
                return vec![format!("link.subject({value})"), format!("check.subjectNews({name:?}, {value})")];
            }
            Type::Bytes => return listed(format!("link.putBytes({})", checked("bytes"))),
            Type::Files => return vec![format!("link.putFiles({value})"), checked("count")],
            Type::Buffer(_) => return listed(format!("{value}Room")),
            Type::List(item) => {
                let (size, _) = slots::measure(self.api, &slots::element(item));
                let Type::Pair(pair, _) = &**item else {
                    let method = match **item {
                        Type::Id(_) => "putEntities",
                        Type::Text => "putTexts",
                        Type::Number(Number::Single) => "putSingles",
                        _ => "putWholes",
                    };
                    return listed(format!("link.{method}({name:?}, {value})"));
                };
                return vec![format!("link.putPairs({name:?}, {value}, {size}, {space}write{pair})"), checked("count")];
            }
            Type::Optional(inner) => {
                let present = self.lower(inner, name, value, space).remove(0);
                match &**inner {
                    Type::Flag => format!("{value} == null ? 0 : {present} ? 1 : -1"),
                    Type::Number(Number::Single) => format!("{value} == null ? null : {present}"),
                    other if needs_flag(other) => {
                        let zero = if *other == Type::Number(Number::Wide) { "0n" } else { "0" };
                        return vec![format!("{value} == null ? {zero} : {present}"), format!("{value} != null")];
                    }
                    _ => format!("{value} == null ? 0 : {present}"),
                }
            }
            _ => unreachable!("no call takes a {kind:?}"),
        }]
    }

    fn conversions(&self) -> Source {
        let mut source = Source::new("//", 2);
        source.line("\nimport * as check from \"../arguments.js\";\nimport * as words from \"./words.js\";\n");
        source.line("/** @import { Link } from \"../link.js\" */\n/** @import * as types from \"../types.js\" */");
        for record in &self.api.records {
            match record.shape {
                Shape::Plain | Shape::Filled => self.reader(&mut source, record),
                Shape::Definition => self.definition(&mut source, record),
                Shape::Pair if self.goes_in(&record.name) => {
                    let field = &record.fields[1];
                    source.line("\n/** @type {(link: Link, address: number, name: string, value: any) => void} */");
                    source.open(format!("export function write{}(link, address, name, value) {{", record.name));
                    // Null is one who is unknown, and `undefined` is most likely a slip.
                    let values = match field.kind.present() {
                        Type::Id(Id::Entity) => vec!["value === null ? 0 : link.entity(value)".to_owned()],
                        kind => self
                            .lower(kind, "", "value", "")
                            .iter()
                            .map(|value| value.replace("\"\"", "name"))
                            .collect(),
                    };
                    source.line("link.setWhole(address, link.putText(name));");
                    self.assign(&mut source, record, field, &values);
                    source.close("}");
                }
                _ => {}
            }
        }
        source
    }

    fn goes_in(&self, pair: &str) -> bool {
        let fields = self.api.records_of(&[Shape::Definition]).into_iter().flat_map(|record| &record.fields);
        let mut given = self.api.calls.iter().flat_map(|call| &call.parameters).chain(fields);
        given.any(
            |field| matches!(&field.kind, Type::List(item) if matches!(&**item, Type::Pair(name, _) if name == pair)),
        )
    }

    fn assign(&self, source: &mut Source, record: &Record, field: &Field, values: &[String]) {
        for ((slot, place), value) in self.members(record, field).iter().zip(values) {
            source.line(format!("link.set{}({place}, {value});", accessor(&slot.native)));
        }
    }

    fn reader(&self, source: &mut Source, record: &Record) {
        let (name, own) = (&record.name, self.names.kind(&record.name));
        let is_filled = record.shape == Shape::Filled;
        let (kind, into) = if is_filled { (", into: any", ", into") } else { ("", "") };
        source.line(format!("\n/** @type {{(link: Link, address: number{kind}) => types.{own}}} */"));
        source.open(format!("export function read{name}(link, address{into}) {{"));
        if !is_filled {
            source.open("return {");
        }
        for field in &record.fields {
            let (key, value) =
                (self.names.field(name, field), self.lift(&field.kind, &self.members(record, field), ""));
            source.line(if is_filled { format!("into.{key} = {value};") } else { format!("{key}: {value},") });
        }
        if is_filled {
            source.line("return into;")
        } else {
            source.close("};")
        }
        source.close("}");
    }

    fn definition(&self, source: &mut Source, record: &Record) {
        let name = &record.name;
        let (required, optional): (Vec<_>, Vec<_>) = record.fields.iter().partition(|field| field.omitted.is_none());
        let keys: Vec<_> = optional.iter().map(|field| format!("{:?}", self.names.field(name, field))).collect();
        let known = format!("{}_KEYS", name.to_shouty_snake_case());
        source.gap();
        source.list(&format!("const {known} = ["), &keys, "];");
        source.line("\n/**\n * @param {Link} link");
        for field in &required {
            source.line(format!(" * @param {{{}}} {}", self.kind(&field.kind, "types.", true), field.name));
        }
        source.line(format!(" * @param {{types.{}}} given\n */", self.names.kind(name)));
        let parameters: Vec<_> = required.iter().map(|field| field.name.clone()).collect();
        source.open(format!("export function put{name}(link, {}, given) {{", parameters.join(", ")));
        let (size, _) = slots::measure(self.api, &Native::Struct(name.clone()));
        source.line(format!("check.options(given, {known});\nconst address = link.reserveSized({size});"));
        for field in &record.fields {
            let key = self.names.field(name, field);
            if field.omitted.is_none() {
                self.assign(source, record, field, &self.lower(&field.kind, &key, &key, ""));
                continue;
            }
            // What is left out stays zero.
            source.open(format!("if (given.{key} != null) {{"));
            let mut values = self.lower(field.kind.present(), &key, &format!("given.{key}"), "");
            match &field.kind {
                Type::Optional(inner) if **inner == Type::Flag => values[0] += " ? 1 : -1",
                Type::Optional(inner) if needs_flag(inner) => values.push("true".to_owned()),
                _ => {}
            }
            self.assign(source, record, field, &values);
            source.close("}");
        }
        source.line("return address;");
        source.close("}");
    }

    fn calls(&self) -> Source {
        let mut source = Source::new("//", 2);
        source.line("\nimport * as check from \"../arguments.js\";\nimport { linkOf } from \"../link.js\";");
        source.line("import * as convert from \"./conversions.js\";\nimport * as words from \"./words.js\";\n");
        source.line("/** @import * as types from \"../types.js\" */\n");
        source.open("/** The calls of a `World`. */\nexport class Calls {");
        for call in self.names.calls() {
            self.call(&mut source, call);
        }
        source.close("}");
        source
    }

    /// Writes its comment, and gives its parameters and what is passed for them.
    fn parameters(&self, source: &mut Source, call: &Call) -> (Vec<String>, Vec<String>) {
        let (mut parameters, mut arguments) = (Vec::new(), vec!["link.world".to_owned()]);
        for field in &call.parameters {
            if let Some(record) = self.api.shaped(&field.kind, Shape::Definition) {
                let mut passed = vec!["link".to_owned()];
                for own in record.fields.iter().filter(|own| own.omitted.is_none()) {
                    let tag = format!("@param {{{}}} {} {}", self.kind(&own.kind, "types.", true), own.name, own.docs);
                    source.comment(" * ", &self.names.prose(&tag));
                    parameters.push(own.name.clone());
                    passed.push(own.name.clone());
                }
                source.line(format!(" * @param {{types.{}}} [given]", self.names.kind(&record.name)));
                parameters.push("given = check.NO_KEYS".to_owned());
                arguments.push(format!("convert.put{}({}, given)", record.name, passed.join(", ")));
                continue;
            }
            let name = self.names.parameter(&call.name, field);
            let default = match (field.omitted, &field.kind) {
                (None, _) | (_, Type::Optional(_)) => String::new(),
                (Some(Omitted::True), _) => " = true".to_owned(),
                (Some(Omitted::Unlimited), _) => " = Infinity".to_owned(),
                (_, Type::Enum(words)) => format!(" = {:?}", self.names.word(self.api.first_word(words))),
                (_, Type::List(item)) if matches!(**item, Type::Pair(..)) => " = check.NO_KEYS".to_owned(),
                (_, Type::List(_)) => " = check.NO_ITEMS".to_owned(),
                _ => " = \"\"".to_owned(),
            };
            let shown = if field.omitted.is_some() { format!("[{name}]") } else { name.clone() };
            source.line(format!(" * @param {{{}}} {shown}", self.kind(&field.kind, "types.", true)));
            parameters.push(format!("{name}{default}"));
            arguments.extend(self.lower(&field.kind, &name, &name, "convert."));
        }
        (parameters, arguments)
    }

    fn call(&self, source: &mut Source, call: &Call) {
        let way = slots::way(self.api, call, "result");
        source.gap();
        source.line("/**");
        source.comment(" * ", &self.names.prose(&call.docs));
        let (mut parameters, arguments) = self.parameters(source, call);
        if let Way::Filled(_) = way {
            source.line(" * @param {object} [into] An object to fill and return, so that the call makes no garbage.");
            parameters.push("into".to_owned());
        }
        if let Some(result) = &call.result {
            source.line(format!(" * @returns {{{}}}", self.kind(result, "types.", false)));
        }
        source.line(" */");
        source.list(&format!("{}(", self.names.call(&call.name)), &parameters, ") {");
        source.indent();
        source.line("const link = linkOf(this);\nconst mark = link.begin();");
        source.open("try {");
        self.body(source, call, &way, arguments);
        source.close("} catch (error) {\n  throw link.failure(error);\n} finally {\n  link.end(mark);\n}");
        source.close("}");
    }

    fn body(&self, source: &mut Source, call: &Call, way: &Way<'_>, mut arguments: Vec<String>) {
        let mut buffers = Vec::new();
        for field in &call.parameters {
            if let Type::Buffer(number) = field.kind {
                let name = self.names.parameter(&call.name, field);
                source.line(format!("const {name}Room = link.reserve(check.numbers({name:?}, {name}).length * 4);"));
                buffers.push(format!("link.fill{number:?}s({name}, {name}Room);"));
            }
        }
        let mut places = Vec::new();
        match way {
            Way::Nothing => {}
            Way::Filled(record) => {
                let (size, _) = slots::measure(self.api, &Native::Struct(record.name.clone()));
                source.line(format!("const result = link.reserveSized({size});"));
            }
            Way::Handle(_) => source.line("const result = link.reserve(4);"),
            Way::Direct(slots) | Way::Reply(_, slots) => {
                let (offsets, size, _) = slots::layout(self.api, slots);
                source.line(format!("const result = link.reserve({size});"));
                places = slots.iter().cloned().zip(offsets.iter().map(|place| offset("result", *place))).collect();
            }
        }
        let pointers: Vec<_> = places.iter().map(|(_, place)| place.clone()).collect();
        match way {
            Way::Nothing => {}
            Way::Direct(_) => arguments.extend(pointers.clone()),
            Way::Reply(..) => arguments.push("link.reply(mark)".to_owned()),
            _ => arguments.push("result".to_owned()),
        }
        if self.api.settings.renumbering.contains(&call.name) {
            source.line("link.forgetEntities();");
        }
        source.list(&format!("link.vet(link.calls.{}(", slots::function(self.api, call).name), &arguments, "));");
        for line in buffers {
            source.line(line);
        }
        if let Way::Reply(reader, _) = way {
            source
                .line(format!("link.vet(link.calls.{reader}(link.whole(link.reply(mark)), {}));", pointers.join(", ")));
        }
        match (way, &call.result) {
            (Way::Filled(record), _) => {
                source.line(format!("return convert.read{}(link, result, check.reused(into));", record.name))
            }
            (Way::Handle(handle), _) => {
                let kind = handle.to_snake_case();
                let shown =
                    if self.has_source(handle) { "{ source }".to_owned() } else { format!("{{ kind: {kind:?} }}") };
                source.line(format!("return link.hold({kind:?}, link.whole(result), {shown});"));
            }
            (_, Some(result)) => source.line(format!("return {};", self.lift(result, &places, "convert."))),
            (_, None) => {}
        }
    }
}
