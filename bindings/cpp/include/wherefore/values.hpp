// What goes into the calls of wherefore.hpp and comes out. Each field is documented in wherefore.h.
#ifndef WHEREFORE_VALUES_HPP
#define WHEREFORE_VALUES_HPP

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "../wherefore.h"

namespace wherefore {

enum class Entity : WhereforeEntity { nobody = WHEREFORE_NOBODY };
enum class News : WhereforeNews { none = 0 };
enum class Ticket : WhereforeTicket { current = 0 };

enum class Sort : WhereforeSort {
    character = WHEREFORE_SORT_CHARACTER,
    group = WHEREFORE_SORT_GROUP,
    object = WHEREFORE_SORT_OBJECT,
    place = WHEREFORE_SORT_PLACE,
};

enum class Terms : WhereforeTerms {
    once = WHEREFORE_TERMS_ONCE,
    standing = WHEREFORE_TERMS_STANDING,
    forced = WHEREFORE_TERMS_FORCED,
};

enum class Interest : WhereforeInterest {
    knowledge = WHEREFORE_INTEREST_KNOWLEDGE,
    relations = WHEREFORE_INTEREST_RELATIONS,
    plans = WHEREFORE_INTEREST_PLANS,
    quests = WHEREFORE_INTEREST_QUESTS,
};

enum class Section : WhereforeSection {
    blend_shapes = WHEREFORE_SECTION_BLEND_SHAPES,
    postures = WHEREFORE_SECTION_POSTURES,
    dimensions = WHEREFORE_SECTION_DIMENSIONS,
    actions = WHEREFORE_SECTION_ACTIONS,
};

// How a call went. It is true if the call succeeded.
class [[nodiscard]] Status {
public:
    // Takes the message from the last refusal on this thread.
    Status(WhereforeStatus code) : code_(code), message_(code == WHEREFORE_OK ? "" : wherefore_last_error()) {}

    bool ok() const { return code_ == WHEREFORE_OK; }
    explicit operator bool() const { return ok(); }
    WhereforeStatus code() const { return code_; }
    const std::string &message() const { return message_; }

private:
    WhereforeStatus code_;
    std::string message_;
};

// A status with a value. After a refusal the value is zero, nobody or empty, so reading it is always safe.
template <class Value> class [[nodiscard]] Result : public Status {
public:
    Result(Status status, Value value) : Status(std::move(status)), value_(std::move(value)) {}

    // A Result<bool> as a condition would read as its value and mean its status. Use `*`, or `ok()`.
    explicit operator bool() const {
        static_assert(!std::is_same_v<Value, bool>, "write *result for the value, or result.ok() for the status");
        return ok();
    }

    Value &operator*() & { return value_; }
    const Value &operator*() const & { return value_; }
    Value operator*() && { return std::move(value_); }
    Value *operator->() { return &value_; }
    const Value *operator->() const { return &value_; }

private:
    Value value_;
};

// UTF-8 that is borrowed for the length of one call.
class Text {
public:
    Text(const char *text = nullptr) : text_(text) {}
    Text(const std::string &text) : text_(text.c_str()) {}
    operator const char *() const { return text_; }

private:
    const char *text_;
};

struct File {
    std::string name;
    std::string text;
};

struct Role {
    std::string name;
    Entity entity = Entity::nobody;
};

// In these three definitions, empty text and an empty optional leave a field to its default.
struct EntityDefinition {
    std::string id{};
    Sort sort = Sort::character;
    std::string name{};
    std::string pronouns{};
    std::string class_name{};
    std::optional<std::uint64_t> handle{};
};

struct Relation {
    Entity from = Entity::nobody;
    std::string kind{};
    Entity to = Entity::nobody;
    std::optional<float> strength{};  // 0 to 1
    std::optional<float> polarity{};  // -1 to 1
};

struct Event {
    std::string kind{};
    std::vector<Role> roles{};
    Entity place = Entity::nobody;
    std::string label{};
    std::vector<Entity> seen{};
    std::vector<Entity> unaware{};
    double seconds_ago = 0;
    std::optional<float> scale{};  // 0 to 100
    bool pinned = false;
    News version_of = News::none;
};

// The views in Profile, Change and Want last as long as their world.
struct Profile {
    std::string_view id;
    std::string_view name;
    Sort sort{};
    std::optional<std::uint64_t> handle;
    Entity place{};
    bool retired{};
};

struct Change {
    enum class Kind : WhereforeChangeKind {
        learned = WHEREFORE_CHANGE_LEARNED,
        disbelieved = WHEREFORE_CHANGE_DISBELIEVED,
        related = WHEREFORE_CHANGE_RELATED,
        wants = WHEREFORE_CHANGE_WANTS,
        plan_ended = WHEREFORE_CHANGE_PLAN_ENDED,
        quest = WHEREFORE_CHANGE_QUEST,
    };

    Kind kind{};
    Entity who{};
    Entity other{};
    News news{};
    Ticket ticket{};
    bool successful{};
    std::string_view quest;
};

struct Want {
    std::string_view action;
    Ticket ticket{};
    std::array<Entity, WHEREFORE_MAX_ROLES> roles{};
    std::size_t role_count{};
};

struct Reason {
    float amount{};
    std::string text;
    std::string line;
    News news{};
};

// A reaction or a quest.
struct Offer {
    std::string name;
    std::string text;
    std::string line;
    std::vector<Role> bindings;
};

// One entry of a dialogue menu: show `text`, and ask `question`.
struct Prompt {
    std::string question;
    std::string text;
    std::string line;
};

struct Answer {
    std::string text;
    std::vector<std::string> lines;
    std::optional<bool> verdict;
    bool withheld{};
    std::string next;
    Entity teller{};
    std::vector<News> revealed;
};

// What the console said.
struct Reply {
    std::string text;
    std::string json;
    std::vector<std::string> warnings;
};

}  // namespace wherefore

#endif
