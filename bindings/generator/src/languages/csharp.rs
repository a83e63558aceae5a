//! The C# wrapper's types, declarations and calls.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::model::{Api, Call, Field, Id, Number, Record, Shape, Type};
use crate::names::{Case, Names};
use crate::settings::Omitted;
use crate::slots::{self, Function, Native, Way, needs_flag};
use crate::source::Source;

pub fn write(api: &Api) -> Vec<(&'static str, String)> {
    let writer = Writer { api, names: Names::new(api, &api.settings.csharp, Case::Pascal, Case::Camel, "null") };
    vec![
        ("csharp/dev.wherefore.engine/Runtime/Generated/Types.cs", writer.types().text),
        ("csharp/dev.wherefore.engine/Runtime/Generated/Native.cs", writer.declarations().text),
        ("csharp/dev.wherefore.engine/Runtime/Generated/Conversions.cs", writer.conversions().text),
        ("csharp/dev.wherefore.engine/Runtime/Generated/Calls.cs", writer.calls().text),
    ]
}

fn number(number: Number) -> &'static str {
    match number {
        Number::Single => "float",
        Number::Double => "double",
        Number::Whole => "uint",
        Number::Wide => "ulong",
        Number::Size => "int",
    }
}

/// Every pointer is an `IntPtr`, and a `bool` is a byte, so that nothing needs marshalling.
fn native(native: &Native) -> String {
    match native {
        Native::Flag | Native::Byte => "byte".to_owned(),
        Native::Verdict => "int".to_owned(),
        Native::Number(Number::Size) => "UIntPtr".to_owned(),
        Native::Number(kind) => number(*kind).to_owned(),
        Native::Id(id) => format!("{id:?}"),
        Native::Enum(name) => name.clone(),
        Native::Struct(name) => format!("Native{name}"),
        Native::Handle(name) if name != "Reply" => format!("{name}Handle"),
        _ => "IntPtr".to_owned(),
    }
}

fn file(usings: &[&str], space: &str) -> Source {
    let mut source = Source::new("//", 4);
    for using in usings {
        source.line(format!("using {using};"));
    }
    source.open(format!("\nnamespace {space}\n{{"));
    source
}

struct Writer<'a> {
    api: &'a Api,
    names: Names<'a>,
}

impl Writer<'_> {
    fn docs(&self, source: &mut Source, docs: &str) {
        let escaped = self.names.prose(docs).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let pieces = escaped.split('`').enumerate();
        let marked: String = pieces
            .map(|(index, piece)| if index % 2 == 1 { format!("<c>{piece}</c>") } else { piece.to_owned() })
            .collect();
        let whole = format!("/// <summary>{marked}</summary>");
        if source.fits(&whole) {
            return source.line(whole);
        }
        source.line("/// <summary>");
        source.comment("/// ", &marked);
        source.line("/// </summary>");
    }

    /// As a result.
    fn kind(&self, kind: &Type) -> String {
        match kind {
            Type::Flag => "bool".to_owned(),
            Type::Number(kind) => number(*kind).to_owned(),
            Type::Id(id) => format!("{id:?}"),
            Type::Text | Type::Name => "string".to_owned(),
            Type::Bytes => "byte[]".to_owned(),
            Type::Files => "ContentFile[]".to_owned(),
            Type::Subject => "Subject".to_owned(),
            Type::Value => "AnyValue".to_owned(),
            Type::Enum(name) | Type::Record(name) | Type::Handle(name) | Type::Pair(name, _) => self.names.kind(name),
            Type::List(item) => format!("{}[]", self.kind(item)),
            Type::Buffer(kind) => format!("Span<{}>", number(*kind)),
            Type::Optional(inner) if matches!(**inner, Type::Flag | Type::Number(_) | Type::Enum(_)) => {
                self.kind(inner) + "?"
            }
            Type::Optional(inner) | Type::Converted(_, inner) => self.kind(inner),
        }
    }

    /// As something that goes in.
    fn given(&self, kind: &Type) -> String {
        let own = self.kind(kind);
        own.strip_suffix("[]").map_or(own.clone(), |item| format!("ReadOnlySpan<{item}>"))
    }

    fn types(&self) -> Source {
        let mut source = file(&["System", "System.Collections.Generic", "Wherefore.Interop"], "Wherefore");
        for words in &self.api.enums {
            source.gap();
            self.docs(&mut source, &words.docs);
            source.open(format!("public enum {} : uint\n{{", words.name));
            for (word, docs) in &words.words {
                self.docs(&mut source, docs);
                source.line(format!("{word},"));
            }
            source.close("}");
        }
        for handle in &self.api.handles {
            let name = &handle.name;
            source.gap();
            self.docs(&mut source, &handle.docs);
            source.open(format!("public sealed class {name} : IDisposable\n{{"));
            source.line(format!(
                "internal readonly {name}Handle Handle;\n\ninternal {name}({name}Handle handle) => Handle = handle;"
            ));
            source.line("\n/// <summary>Frees it.</summary>\npublic void Dispose() => Handle.Dispose();");
            source.close("}");
        }
        for record in self.api.records_of(&[Shape::Pair, Shape::Plain, Shape::Filled, Shape::Definition]) {
            self.declare(&mut source, record);
        }
        source.close("}");
        source
    }

    fn declare(&self, source: &mut Source, record: &Record) {
        let name = self.names.kind(&record.name);
        let keyword = match record.shape {
            Shape::Plain => "sealed class",
            Shape::Definition => "ref struct",
            Shape::Filled => "struct",
            _ => "readonly struct",
        };
        source.gap();
        self.docs(source, &record.docs);
        source.open(format!("public {keyword} {name}\n{{"));
        if record.shape == Shape::Plain {
            source.line(format!("internal {name}() {{ }}\n"));
        } else if let (Shape::Pair, [_, value]) = (record.shape, record.fields.as_slice()) {
            let (kind, own, property) = (self.kind(&value.kind), &value.name, value.name.to_upper_camel_case());
            self.docs(source, "From its two parts.");
            source.line(format!("public {name}(string name, {kind} {own}) => (Name, {property}) = (name, {own});\n"));
        }
        for field in &record.fields {
            let member = self.names.field(&record.name, field);
            self.docs(source, &field.docs);
            source.line(match (record.shape, &field.kind) {
                (Shape::Definition, kind) => format!("public {} {member};", self.given(kind)),
                (Shape::Pair, kind) => format!("public {} {member} {{ get; }}", self.kind(kind)),
                (_, Type::List(item)) if !matches!(**item, Type::Pair(..)) => {
                    format!("public IReadOnlyList<{}> {member} {{ get; internal set; }}", self.kind(item))
                }
                (_, kind) => format!("public {} {member} {{ get; internal set; }}", self.kind(kind)),
            });
        }
        source.close("}");
    }

    fn declarations(&self) -> Source {
        let mut source =
            file(&["System", "System.Runtime.InteropServices", "Microsoft.Win32.SafeHandles"], "Wherefore.Interop");
        source.line("#pragma warning disable CS0649 // The library fills most of these fields.");
        for record in &self.api.records {
            source.gap();
            source.open(format!("[StructLayout(LayoutKind.Sequential)]\ninternal struct Native{}\n{{", record.name));
            for slot in slots::of_record(self.api, record) {
                source.line(format!("public {} {};", native(&slot.native), slot.name.to_upper_camel_case()));
            }
            source.close("}");
        }
        for handle in &self.api.handles {
            let name = &handle.name;
            source.open(format!("\ninternal sealed class {name}Handle : SafeHandleZeroOrMinusOneIsInvalid\n{{"));
            source.line(format!("public {name}Handle() : base(true) {{ }}\n"));
            source.line(format!(
                "protected override bool ReleaseHandle() => Native.{}(handle) == 0;",
                slots::freeing(name)
            ));
            source.close("}");
        }
        source.open("\ninternal static unsafe partial class Native\n{");
        for call in Names::of_c(self.api).calls() {
            import(&mut source, "WorldHandle world", &slots::function(self.api, call));
        }
        for reader in slots::readers(self.api) {
            import(&mut source, "IntPtr reply", &reader);
        }
        for handle in &self.api.handles {
            let function = Function { name: slots::freeing(&handle.name), inputs: Vec::new(), outputs: Vec::new() };
            import(&mut source, "IntPtr handle", &function);
        }
        source.close("}");
        source.close("}");
        source
    }

    fn members(&self, of: &str, record: &Record, field: &Field) -> Vec<String> {
        let slots = slots::of_field(self.api, record, field);
        slots.iter().map(|slot| format!("{of}{}", slot.name.to_upper_camel_case())).collect()
    }

    fn lift(&self, kind: &Type, slots: &[String]) -> String {
        let first = &slots[0];
        match kind {
            Type::Flag => format!("{first} != 0"),
            Type::Number(Number::Size) => format!("Results.Count({first})"),
            Type::Text => format!("Results.Text({first})"),
            Type::Name => format!("world.Name({first})"),
            Type::Bytes => format!("Results.Copy<byte>({first}, {})", slots[1]),
            Type::Subject => format!("new Subject({first}, {})", slots[1]),
            Type::Value => format!("Results.Value({first})"),
            Type::Record(name) => format!("Conversions.Read(*(Native{name}*){first})"),
            Type::Pair(..) => format!("Conversions.Read({first})"),
            Type::List(item) => {
                let (element, own) = (native(&slots::element(item)), self.kind(item));
                if element == own {
                    return format!("Results.Copy<{own}>({first}, {})", slots[1]);
                }
                let each = match **item {
                    Type::List(_) => "Conversions.Read(item)".to_owned(),
                    _ => self.lift(item, &["item".to_owned()]),
                };
                format!("Results.List<{element}, {own}>({first}, {}, item => {each})", slots[1])
            }
            Type::Optional(inner) => {
                let none = format!("({})null", self.kind(kind));
                match &**inner {
                    Type::Flag => format!("{first} == 0 ? {none} : {first} > 0"),
                    Type::Number(Number::Single) => format!("{first}.Given != 0 ? {first}.Value : {none}"),
                    Type::Text => format!("Results.OptionalText({first})"),
                    Type::Record(_) => format!("{first} == IntPtr.Zero ? null : {}", self.lift(inner, slots)),
                    present if needs_flag(present) => {
                        format!("{} != 0 ? {} : {none}", slots[1], self.lift(present, slots))
                    }
                    present => self.lift(present, slots),
                }
            }
            _ => first.clone(),
        }
    }

    fn lower(&self, kind: &Type, value: &str) -> Vec<String> {
        let listed = |pointer: String| vec![pointer, format!("(UIntPtr){value}.Length")];
        vec![match kind {
            Type::Flag => format!("Call.Flag({value})"),
            Type::Text => format!("call.Text({value})"),
            Type::Value => format!("call.Value({value})"),
            Type::Subject => return vec![format!("{value}.Entity"), format!("{value}.News")],
            Type::Handle(_) => format!("({value} ?? throw new ArgumentNullException(nameof({value}))).Handle"),
            Type::Record(_) => format!("call.One(Conversions.Write(call, {value}))"),
            Type::Buffer(_) => return listed(format!("{value}Room")),
            Type::Files => return listed(format!("call.Files({value})")),
            Type::List(item) if matches!(**item, Type::Pair(..)) => {
                return listed(format!("call.List({value}, (own, item) => Conversions.Write(own, item))"));
            }
            Type::List(item) if **item == Type::Text => {
                return listed(format!("call.List({value}, (own, item) => own.Text(item))"));
            }
            Type::List(_) | Type::Bytes => return listed(format!("call.Copy({value})")),
            Type::Optional(inner) => match &**inner {
                Type::Flag => format!("Call.Verdict({value})"),
                present if needs_flag(present) => {
                    return vec![format!("{value} ?? 0"), format!("Call.Flag({value}.HasValue)")];
                }
                present => return self.lower(present, value),
            },
            _ => value.to_owned(),
        }]
    }

    fn conversions(&self) -> Source {
        let mut source = file(&["System"], "Wherefore.Interop");
        source.open("internal static unsafe class Conversions\n{");
        for record in &self.api.records {
            let (name, own) = (&record.name, self.names.kind(&record.name));
            let lift = |field: &Field| self.lift(&field.kind, &self.members("native.", record, field));
            let values: Vec<_> = record.fields.iter().map(lift).collect();
            let world = if record.shape == Shape::Filled { "World world, " } else { "" };
            let head = |own: &str| format!("internal static {own} Read({world}in Native{name} native) =>");
            source.gap();
            match record.shape {
                Shape::Row => source.line(format!("{}\n    {};", head(&self.kind(&record.fields[0].kind)), values[0])),
                Shape::Pair => source.list(&format!("{} new {own}(", head(&own)), &values, ");"),
                Shape::Plain | Shape::Filled => {
                    source.open(format!("{} new {own}\n{{", head(&own)));
                    for (field, value) in record.fields.iter().zip(values) {
                        source.line(format!("{} = {value},", self.names.field(name, field)));
                    }
                    source.close("};");
                }
                Shape::Definition => {}
            }
            if matches!(record.shape, Shape::Pair | Shape::Definition) {
                self.writer(&mut source, record);
            }
        }
        source.close("}");
        source.close("}");
        source
    }

    fn writer(&self, source: &mut Source, record: &Record) {
        let (name, own) = (&record.name, self.names.kind(&record.name));
        source.gap();
        source.open(format!("internal static Native{name} Write(Call call, in {own} given) => new Native{name}\n{{"));
        if record.shape == Shape::Definition {
            source.line(format!("Size = (UIntPtr)sizeof(Native{name}),"));
        }
        for field in &record.fields {
            let values = self.lower(&field.kind, &format!("given.{}", self.names.field(name, field)));
            for (slot, value) in self.members("", record, field).iter().zip(values) {
                source.line(format!("{slot} = {value},"));
            }
        }
        source.close("};");
    }

    fn calls(&self) -> Source {
        let mut source = file(&["System", "Wherefore.Interop", "static Wherefore.Interop.Native"], "Wherefore");
        source.open("public sealed unsafe partial class World\n{");
        for call in self.names.calls() {
            self.call(&mut source, call);
        }
        source.close("}");
        source.close("}");
        source
    }

    fn parameter(&self, call: &Call, field: &Field) -> String {
        let (name, own) = (self.names.parameter(&call.name, field), self.given(&field.kind));
        let default = match (field.omitted, field.kind.present()) {
            (None, Type::Record(_)) => return format!("in {own} {name}"),
            (None, _) => return format!("{own} {name}"),
            (Some(Omitted::True), _) => "true".to_owned(),
            (Some(Omitted::Unlimited), _) => "uint.MaxValue".to_owned(),
            (_, Type::Enum(words)) => format!("{own}.{}", self.api.first_word(words)),
            (_, Type::Id(Id::Entity)) => "Entity.Nobody".to_owned(),
            (_, Type::Text | Type::Number(_)) => "null".to_owned(),
            _ => "default".to_owned(),
        };
        format!("{own} {name} = {default}")
    }

    fn call(&self, source: &mut Source, call: &Call) {
        let returned = call.result.as_ref().map_or("void".to_owned(), |kind| self.kind(kind));
        let parameters: Vec<_> = call.parameters.iter().map(|field| self.parameter(call, field)).collect();
        source.gap();
        self.docs(source, &call.docs);
        source.list(&format!("public {returned} {}(", self.names.call(&call.name)), &parameters, ")");
        source.open("{");
        source.line("using var call = Call.Begin();");

        let (mut arguments, mut buffers) = (vec!["Handle".to_owned()], Vec::new());
        for field in &call.parameters {
            let name = self.names.parameter(&call.name, field);
            arguments.extend(self.lower(&field.kind, &name));
            if let Type::Buffer(kind) = field.kind {
                source.line(format!("IntPtr {name}Room = call.Room<{}>({name}.Length);", number(kind)));
                buffers.push(name);
            }
        }
        let way = slots::way(self.api, call, "result");
        let mut names = Vec::new();
        if let Way::Direct(slots) | Way::Reply(_, slots) = &way {
            for slot in slots {
                names.push(slot.name.to_lower_camel_case());
                source.line(format!("{} {} = default;", native(&slot.native), slot.name.to_lower_camel_case()));
            }
        }
        let pointers: Vec<_> = names.iter().map(|name| format!("&{name}")).collect();
        match &way {
            Way::Nothing => {}
            Way::Direct(_) => arguments.extend(pointers.clone()),
            Way::Handle(handle) => arguments.push(format!("out {handle}Handle result")),
            Way::Reply(..) => arguments.push("call.Reply".to_owned()),
            Way::Filled(Record { name, .. }) => {
                source.line(format!("var result = new Native{name} {{ Size = (UIntPtr)sizeof(Native{name}) }};"));
                arguments.push("&result".to_owned());
            }
        }
        source.list(&format!("Check({}(", slots::function(self.api, call).name), &arguments, "));");
        for name in buffers {
            source.line(format!("Call.Fill({name}, {name}Room);"));
        }
        if let Way::Reply(reader, _) = &way {
            source.line(format!("Check({reader}(*call.Reply, {}));", pointers.join(", ")));
        }
        match (&way, &call.result) {
            (Way::Filled(_), _) => source.line("return Conversions.Read(this, result);"),
            (Way::Handle(handle), _) => source.line(format!("return new {handle}(result);")),
            (_, Some(result)) => source.line(format!("return {};", self.lift(result, &names))),
            (_, None) => {}
        }
        source.close("}");
    }
}

fn import(source: &mut Source, first: &str, function: &Function) {
    let mut parameters = vec![first.to_owned()];
    for slot in &function.inputs {
        parameters.push(format!("{} @{}", native(&slot.native), slot.name.to_lower_camel_case()));
    }
    for slot in &function.outputs {
        let (kind, name) = (native(&slot.native), slot.name.to_lower_camel_case());
        parameters.push(if kind.ends_with("Handle") {
            format!("out {kind} {name}")
        } else {
            format!("{kind}* {name}")
        });
    }
    source.line("[DllImport(Library, CallingConvention = C)]");
    source.list(&format!("internal static extern int {}(", function.name), &parameters, ");");
}
