// Converts between the values of wherefore.hpp and those of wherefore.h. None of this is for games to call.
#ifndef WHEREFORE_DETAIL_HPP
#define WHEREFORE_DETAIL_HPP

#include <memory>
#include <type_traits>

#include "values.hpp"

namespace wherefore::detail {

struct Free {
    void operator()(WhereforeWorld *world) const { wherefore_world_free(world); }
    void operator()(WhereforeCondition *condition) const { wherefore_condition_free(condition); }
    void operator()(WhereforeReply *reply) const { wherefore_reply_free(reply); }
    void operator()(WhereforeInspector *inspector) const { wherefore_inspector_free(inspector); }
};

template <class Handle> using Owned = std::unique_ptr<Handle, Free>;

template <class Struct> Struct sized() {
    Struct value{};
    value.size = sizeof value;
    return value;
}

template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0> std::underlying_type_t<Enum> raw(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

inline const WhereforeEntity *raw(const std::vector<Entity> &entities) {
    return reinterpret_cast<const WhereforeEntity *>(entities.data());
}

inline const char *raw(const std::string &text) { return text.empty() ? nullptr : text.c_str(); }

inline WhereforeOptional raw(std::optional<float> number) { return {number.has_value(), number.value_or(0.0f)}; }

inline std::vector<WhereforeRole> raw(const std::vector<Role> &roles) {
    std::vector<WhereforeRole> converted;
    for (const Role &role : roles) converted.push_back({role.name.c_str(), raw(role.entity)});
    return converted;
}

inline std::vector<WhereforeFile> raw(const std::vector<File> &files) {
    std::vector<WhereforeFile> converted;
    for (const File &file : files) {
        const auto *bytes = reinterpret_cast<const std::uint8_t *>(file.text.data());
        converted.push_back({file.name.c_str(), bytes, file.text.size()});
    }
    return converted;
}

// It points into both arguments.
inline WhereforeEvent raw(const Event &event, const std::vector<WhereforeRole> &roles) {
    auto converted = sized<WhereforeEvent>();
    converted.kind = raw(event.kind);
    converted.label = raw(event.label);
    converted.roles = roles.data();
    converted.role_count = roles.size();
    converted.seen = raw(event.seen);
    converted.seen_count = event.seen.size();
    converted.unaware = raw(event.unaware);
    converted.unaware_count = event.unaware.size();
    converted.place = raw(event.place);
    converted.version_of = raw(event.version_of);
    converted.seconds_ago = event.seconds_ago;
    converted.scale = raw(event.scale);
    converted.pinned = event.pinned;
    return converted;
}

template <class Type> struct Last { using type = Type; };

// Calls a C function whose last parameter is where a number goes.
template <class Value, class... Parameters, class... Arguments>
Result<Value> fetch(WhereforeStatus (*function)(Parameters...), Arguments... arguments) {
    std::remove_pointer_t<typename decltype((void(), ..., Last<Parameters>{}))::type> number{};
    Status status = function(arguments..., &number);
    return {std::move(status), static_cast<Value>(number)};
}

// Calls a C function whose last parameter is where a reply goes, reads the reply, and frees it.
template <class Read, class Function, class... Arguments>
auto fetch_reply(Read read, Function function, Arguments... arguments) -> Result<decltype(read(nullptr))> {
    WhereforeReply *reply = nullptr;
    Status status = function(arguments..., &reply);
    Owned<WhereforeReply> owned(reply);
    return {std::move(status), reply ? read(reply) : decltype(read(nullptr)){}};
}

inline WhereforeContents contents(const WhereforeReply *reply) {
    auto read = sized<WhereforeContents>();
    wherefore_reply_contents(reply, &read);
    return read;
}

template <auto read> auto each(const WhereforeReply *reply) {
    auto item = sized<WhereforeItem>();
    std::vector<decltype(read(item))> values;
    for (std::size_t index = 0, count = contents(reply).item_count; index < count; index++) {
        wherefore_reply_item(reply, index, &item);
        values.push_back(read(item));
    }
    return values;
}

inline std::string key_of(const WhereforeItem &item) { return item.key; }
inline std::string text_of(const WhereforeItem &item) { return item.text; }
inline std::string line_of(const WhereforeItem &item) { return item.line; }
inline Prompt prompt_of(const WhereforeItem &item) { return {item.key, item.text, item.line}; }
inline Reason reason_of(const WhereforeItem &item) { return {item.amount, item.text, item.line, News{item.news}}; }

inline std::vector<Role> bindings_of(const WhereforeItem &item) {
    std::vector<Role> bindings;
    for (std::size_t index = 0; index < item.binding_count; index++) {
        bindings.push_back({item.bindings[index].name, Entity{item.bindings[index].entity}});
    }
    return bindings;
}

inline Offer offer_of(const WhereforeItem &item) { return {item.key, item.text, item.line, bindings_of(item)}; }

inline std::string text(const WhereforeReply *reply) { return contents(reply).text; }

inline std::vector<std::uint8_t> bytes(const WhereforeReply *reply) {
    WhereforeContents read = contents(reply);
    const auto *start = reinterpret_cast<const std::uint8_t *>(read.text);
    return {start, start + read.length};
}

inline std::optional<Offer> reaction(const WhereforeReply *reply) {
    std::vector<Offer> offers = each<offer_of>(reply);
    return offers.empty() ? std::nullopt : std::optional<Offer>(std::move(offers.front()));
}

inline Reply command(const WhereforeReply *reply) { return {text(reply), contents(reply).json, each<text_of>(reply)}; }

inline Answer answer(const WhereforeReply *reply) {
    auto read = sized<WhereforeAnswer>();
    wherefore_reply_answer(reply, &read);
    Answer converted{text(reply), each<line_of>(reply), {}, read.withheld, read.next, Entity{read.teller}, {}};
    if (read.verdict != 0) converted.verdict = read.verdict > 0;
    for (std::size_t index = 0; index < read.revealed_count; index++) {
        converted.revealed.push_back(News{read.revealed[index]});
    }
    return converted;
}

}  // namespace wherefore::detail

#endif
