//! The C++ wrapper's types and calls.

use heck::ToSnakeCase;

use super::c::{constant, enum_name};
use crate::model::{Api, Call, Field, Id, Number, Record, Shape, Type};
use crate::names::{Case, Names};
use crate::settings::Omitted;
use crate::slots::{self, Native, Way, needs_flag};
use crate::source::Source;

pub fn write(api: &Api) -> Vec<(&'static str, String)> {
    let names = Names::new(api, &api.settings.cpp, Case::Snake, Case::Snake, "none");
    let writer = Writer { api, names, c: Names::of_c(api) };
    vec![
        ("cpp/include/wherefore/generated/types.hpp", writer.types().text),
        ("cpp/include/wherefore/generated/conversions.hpp", writer.conversions().text),
        ("cpp/include/wherefore/generated/calls.hpp", writer.calls().text),
    ]
}

fn number(number: Number) -> &'static str {
    match number {
        Number::Single => "float",
        Number::Double => "double",
        Number::Whole => "std::uint32_t",
        Number::Wide => "std::uint64_t",
        Number::Size => "std::size_t",
    }
}

fn header(name: &str, includes: &[&str], space: &str) -> Source {
    let mut source = Source::new("//", 4);
    source.line(format!("#ifndef WHEREFORE_{name}_HPP\n#define WHEREFORE_{name}_HPP\n"));
    for include in includes {
        source.line(format!("#include \"{include}\""));
    }
    source.line(format!("\nnamespace {space} {{\n"));
    source
}

fn ended(mut source: Source, space: &str) -> Source {
    source.gap();
    source.line(format!("}}  // namespace {space}\n\n#endif"));
    source
}

struct Writer<'a> {
    api: &'a Api,
    names: Names<'a>,
    c: Names<'a>,
}

impl Writer<'_> {
    fn native(&self, native: &Native) -> String {
        match native {
            Native::Flag => "bool".to_owned(),
            Native::Verdict => "std::int32_t".to_owned(),
            Native::Byte => "std::uint8_t".to_owned(),
            Native::Number(kind) => number(*kind).to_owned(),
            Native::Id(id) => format!("Wherefore{id:?}"),
            Native::Enum(name) => enum_name(name),
            Native::Text => "char const *".to_owned(),
            Native::Struct(name) => self.c.kind(name),
            Native::Handle(name) => format!("Wherefore{name} *"),
            Native::Pointer(to) => format!("{} const *", self.native(to)),
            Native::Buffer(kind) => format!("{} *", number(*kind)),
        }
    }

    fn kind(&self, kind: &Type) -> String {
        match kind {
            Type::Flag => "bool".to_owned(),
            Type::Number(kind) => number(*kind).to_owned(),
            Type::Id(id) => format!("{id:?}"),
            Type::Text => "std::string".to_owned(),
            Type::Name => "std::string_view".to_owned(),
            Type::Bytes => "std::vector<std::uint8_t>".to_owned(),
            Type::Files => "std::vector<File>".to_owned(),
            Type::Subject => "Subject".to_owned(),
            Type::Value => "AnyValue".to_owned(),
            Type::Enum(name) | Type::Record(name) | Type::Handle(name) | Type::Pair(name, _) => self.names.kind(name),
            Type::List(item) => format!("std::vector<{}>", self.kind(item)),
            Type::Buffer(kind) => format!("Span<{}>", number(*kind)),
            // These have an empty value of their own.
            Type::Optional(inner) if matches!(**inner, Type::Id(_) | Type::Text | Type::Subject | Type::Value) => {
                self.kind(inner)
            }
            Type::Optional(inner) => format!("std::optional<{}>", self.kind(inner)),
            Type::Converted(_, inner) => self.kind(inner),
        }
    }

    fn types(&self) -> Source {
        let mut source = header("TYPES", &["../basics.hpp"], "wherefore");
        for words in &self.api.enums {
            source.gap();
            source.comment("// ", &self.names.prose(&words.docs));
            source.open(format!("enum class {} : {} {{", words.name, enum_name(&words.name)));
            for (word, docs) in &words.words {
                source.comment("// ", &self.names.prose(docs));
                source.line(format!("{} = {},", self.names.word(word), constant(&self.c, &words.name, word)));
            }
            source.close("};");
        }
        for handle in &self.api.handles {
            source.gap();
            source.comment("// ", &self.names.prose(&format!("{} It frees itself.", handle.docs)));
            source.open(format!("class {} {{", handle.name));
            source.line("friend class detail::Calls;");
            source.line(format!("detail::Owned<Wherefore{}, {}> handle_;", handle.name, slots::freeing(&handle.name)));
            source.close("};");
        }
        let records = self.api.records_of(&[Shape::Pair, Shape::Plain, Shape::Filled, Shape::Definition]);
        source.gap();
        for record in &records {
            source.line(format!("struct {};", self.names.kind(&record.name)));
        }
        for record in records {
            self.declare(&mut source, record);
        }
        ended(source, "wherefore")
    }

    fn declare(&self, source: &mut Source, record: &Record) {
        let note = if record.shape == Shape::Filled { " Its views last as long as its world." } else { "" };
        source.gap();
        source.comment("// ", &self.names.prose(&format!("{}{note}", record.docs)));
        source.open(format!("struct {} {{", self.names.kind(&record.name)));
        for field in &record.fields {
            if let (Type::Enum(name), "kind") = (&field.kind, field.name.as_str()) {
                source.line(format!("using Kind = {name};"));
            }
            // Braces would need the type of a list's items, which may come later.
            let zero = if record.shape == Shape::Plain && matches!(field.kind, Type::List(_)) { "" } else { "{}" };
            source.comment("// ", &self.names.prose(&field.docs));
            source.line(format!("{} {}{zero};", self.kind(&field.kind), self.names.field(&record.name, field)));
        }
        source.close("};");
    }

    fn members(&self, of: &str, record: &Record, field: &Field) -> Vec<String> {
        slots::of_field(self.api, record, field).iter().map(|slot| format!("{of}.{}", slot.name)).collect()
    }

    fn lift(&self, kind: &Type, slots: &[String]) -> String {
        let (first, own) = (&slots[0], self.kind(kind));
        match kind {
            Type::Flag | Type::Number(_) | Type::Text | Type::Name => first.clone(),
            Type::Id(_) | Type::Enum(_) => format!("{own}{{{first}}}"),
            Type::Bytes => format!("{own}({first}, {first} + {})", slots[1]),
            Type::Subject => format!("Subject{{Entity{{{first}}}, News{{{}}}}}", slots[1]),
            Type::Record(_) => format!("read(*{first})"),
            Type::List(item) => format!("list<{}>({first}, {})", self.kind(item), slots[1]),
            Type::Optional(inner) => match &**inner {
                Type::Flag => format!("{first} == 0 ? std::nullopt : {own}({first} > 0)"),
                Type::Number(Number::Single) => format!("{first}.given ? {own}({first}.value) : std::nullopt"),
                Type::Record(_) => format!("{first} ? {own}(read(*{first})) : std::nullopt"),
                present if needs_flag(present) => {
                    format!("{} ? {own}({}) : std::nullopt", slots[1], self.lift(present, slots))
                }
                present => self.lift(present, slots),
            },
            _ => format!("read({first})"),
        }
    }

    /// Text in a definition is a string, which is left out if it is empty.
    fn lower(&self, kind: &Type, value: &str, in_record: bool) -> Vec<String> {
        let listed = |pointer: String| vec![pointer, format!("{value}.size()")];
        vec![match kind {
            Type::Text if in_record => format!("{value}.c_str()"),
            Type::Flag | Type::Number(_) | Type::Text => value.to_owned(),
            Type::Bytes => return vec![value.to_owned(), "length".to_owned()],
            Type::Subject => return vec![format!("raw({value}.entity)"), format!("raw({value}.news)")],
            Type::Handle(_) => format!("{value}.handle_.get()"),
            Type::Record(_) => format!("scratch.one(raw(scratch, {value}))"),
            Type::Buffer(_) => return listed(format!("{value}.data()")),
            Type::Files => return listed(format!("scratch.list<WhereforeFile>({value})")),
            Type::List(item) if matches!(**item, Type::Number(_)) => return listed(format!("{value}.data()")),
            Type::List(item) => {
                return listed(format!("scratch.list<{}>({value})", self.native(&slots::element(item))));
            }
            Type::Optional(inner) if needs_flag(inner) => {
                return vec![format!("{value}.value_or(0)"), format!("{value}.has_value()")];
            }
            Type::Optional(inner) if **inner == Type::Text && !in_record => value.to_owned(),
            _ => format!("raw({value})"),
        }]
    }

    fn conversions(&self) -> Source {
        let mut source = header("CONVERSIONS", &["../detail.hpp", "types.hpp"], "wherefore::detail");
        let read = self.api.records_of(&[Shape::Pair, Shape::Row, Shape::Plain, Shape::Filled]);
        let own = |record: &Record| match record.shape {
            Shape::Row => self.kind(&record.fields[0].kind),
            _ => self.names.kind(&record.name),
        };
        for record in &read {
            source.line(format!("inline {} read(const {} &native);", own(record), self.c.kind(&record.name)));
        }
        source.line(LIST);
        for record in read {
            let lift = |field: &Field| self.lift(&field.kind, &self.members("native", record, field));
            let fields: Vec<_> = record.fields.iter().map(lift).collect();
            source.gap();
            source.open(format!("inline {} read(const {} &native) {{", own(record), self.c.kind(&record.name)));
            let (head, tail) = if record.shape == Shape::Row { ("return ", ";") } else { ("return {", "};") };
            source.list(head, &fields, tail);
            source.close("}");
        }
        for record in self.api.records_of(&[Shape::Pair, Shape::Definition]) {
            let (native, own) = (self.c.kind(&record.name), self.names.kind(&record.name));
            let scratch = if record.shape == Shape::Pair { "" } else { "scratch" };
            source.gap();
            source.open(format!("inline {native} raw([[maybe_unused]] Scratch &{scratch}, const {own} &given) {{"));
            source.line(if record.shape == Shape::Pair {
                format!("{native} native{{}};")
            } else {
                format!("auto native = sized<{native}>();")
            });
            for field in &record.fields {
                let values = self.lower(&field.kind, &format!("given.{}", self.names.field(&record.name, field)), true);
                for (slot, value) in self.members("native", record, field).iter().zip(values) {
                    source.line(format!("{slot} = {value};"));
                }
            }
            source.line("return native;");
            source.close("}");
        }
        ended(source, "wherefore::detail")
    }

    fn calls(&self) -> Source {
        let mut source = header("CALLS", &["conversions.hpp"], "wherefore::detail");
        source.line("// The calls of a wherefore::World.\nclass Calls {");
        source.open("public:");
        source.line("// For calls to wherefore.h. The world still owns it.");
        source.line("WhereforeWorld *get() const { return handle_.get(); }");
        for call in self.names.calls() {
            self.call(&mut source, call);
        }
        source.close("\nprotected:\n    Owned<WhereforeWorld, wherefore_world_free> handle_;\n};");
        ended(source, "wherefore::detail")
    }

    fn parameter(&self, call: &Call, field: &Field) -> String {
        let (name, own) = (self.names.parameter(&call.name, field), self.kind(&field.kind));
        let default = match (field.omitted, field.kind.present()) {
            (None, _) => String::new(),
            (Some(Omitted::True), _) => " = true".to_owned(),
            (Some(Omitted::Unlimited), _) => " = WHEREFORE_UNLIMITED".to_owned(),
            (_, Type::Enum(words)) => format!(" = {own}::{}", self.names.word(self.api.first_word(words))),
            (_, Type::Id(Id::Entity)) => " = Entity::nobody".to_owned(),
            _ => " = {}".to_owned(),
        };
        match field.kind.present() {
            Type::Text => format!("Text {name}{default}"),
            Type::Bytes => format!("const std::uint8_t *{name}, std::size_t length"),
            Type::Handle(_) if field.borrow == "&mut " => format!("{own} &{name}"),
            Type::List(_) | Type::Files | Type::Record(_) | Type::Handle(_) => format!("const {own} &{name}{default}"),
            _ => format!("{own} {name}{default}"),
        }
    }

    fn call(&self, source: &mut Source, call: &Call) {
        let returned = call.result.as_ref().map_or("Status".to_owned(), |kind| format!("Result<{}>", self.kind(kind)));
        let parameters: Vec<_> = call.parameters.iter().map(|field| self.parameter(call, field)).collect();
        source.gap();
        source.comment("// ", &self.names.prose(&call.docs));
        let tail = if call.changes { ") {" } else { ") const {" };
        source.list(&format!("{returned} {}(", self.names.call(&call.name)), &parameters, tail);
        source.indent();

        let mut arguments = vec!["get()".to_owned()];
        for field in &call.parameters {
            arguments.extend(self.lower(&field.kind, &self.names.parameter(&call.name, field), false));
        }
        if arguments.iter().any(|argument| argument.contains("scratch")) {
            source.line("Scratch scratch;");
        }
        let function = slots::function(self.api, call).name;
        let Some(result) = &call.result else {
            source.list(&format!("return {function}("), &arguments, ");");
            return source.close("}");
        };
        let way = slots::way(self.api, call, "result");
        let outputs: Vec<_> = match &way {
            Way::Direct(slots) | Way::Reply(_, slots) => {
                slots.iter().map(|slot| (slot.name.clone(), self.native(&slot.native))).collect()
            }
            _ => Vec::new(),
        };
        let (names, pointers): (Vec<_>, Vec<_>) =
            outputs.iter().map(|(name, _)| (name.clone(), format!("&{name}"))).unzip();
        for (name, native) in &outputs {
            source.line(format!("{native} {name}{{}};").replace("* ", "*").replace("*const", "* const"));
        }
        match &way {
            Way::Filled(record) => source.line(format!("auto result = sized<{}>();", self.c.kind(&record.name))),
            Way::Handle(handle) => source.line(format!("Wherefore{handle} *result = nullptr;")),
            Way::Reply(..) => source.line("OwnedReply reply;"),
            _ => {}
        }
        match &way {
            Way::Direct(_) => arguments.extend(pointers.clone()),
            Way::Reply(..) => arguments.push("&reply.handle".to_owned()),
            _ => arguments.push("&result".to_owned()),
        }
        source.list(&format!("Status status = {function}("), &arguments, ");");
        if let Way::Reply(reader, _) = &way {
            source.line(format!("if (status) status = {reader}(reply.handle, {});", pointers.join(", ")));
        }
        source.line("if (!status) return {std::move(status), {}};");
        let value = match &way {
            Way::Filled(_) => "read(result)".to_owned(),
            Way::Handle(handle) => {
                let made = handle.to_snake_case();
                source.line(format!("{handle} made_{made};\nmade_{made}.handle_.reset(result);"));
                format!("std::move(made_{made})")
            }
            _ => self.lift(result, &names),
        };
        source.line(format!("return {{std::move(status), {value}}};"));
        source.close("}");
    }
}

/// It comes after the declarations, which it could not find from detail.hpp.
const LIST: &str = "
template <class Value, class Item> std::vector<Value> list(const Item *items, std::size_t count) {
    std::vector<Value> values;
    values.reserve(count);
    for (std::size_t index = 0; index < count; index++) {
        if constexpr (std::is_class_v<Item>) values.push_back(read(items[index]));
        else if constexpr (std::is_class_v<std::remove_pointer_t<Item>>) values.push_back(read(*items[index]));
        else values.push_back(Value(items[index]));
    }
    return values;
}";
