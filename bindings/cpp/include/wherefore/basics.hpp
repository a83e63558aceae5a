// The values that the generated types are made of.
#ifndef WHEREFORE_BASICS_HPP
#define WHEREFORE_BASICS_HPP

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// The C header lies beside this folder in the package, and elsewhere on the include path in a checkout.
#if __has_include("../wherefore.h")
#include "../wherefore.h"
#else
#include <wherefore.h>
#endif

namespace wherefore {

// A character, group, object or place. It stays valid for the life of the world and of its saves.
enum class Entity : WhereforeEntity { nobody = WHEREFORE_NOBODY };
// An event or one version of it. It goes stale once nobody knows of it, unless it is labelled or pinned.
enum class News : WhereforeNews { none = 0 };
// Names one request to perform an action, so that a late report cannot complete a different one.
enum class Ticket : WhereforeTicket { current = 0 };

enum class Refusal : WhereforeRefusal;

// How a call went. It is true if the call succeeded.
class [[nodiscard]] Status {
public:
    // Takes the message from the last refusal on this thread.
    Status(WhereforeStatus code) : code_(code), message_(code == WHEREFORE_OK ? "" : wherefore_last_error()) {
        WhereforeRefusal cause = 0;
        if (code != WHEREFORE_OK && wherefore_last_refusal(&cause)) refusal_ = static_cast<Refusal>(cause);
    }

    bool ok() const { return code_ == WHEREFORE_OK; }
    explicit operator bool() const { return ok(); }
    WhereforeStatus code() const { return code_; }
    const std::string &message() const { return message_; }
    // The exact cause, where it is one that a game may want to handle.
    std::optional<Refusal> refusal() const { return refusal_; }

private:
    WhereforeStatus code_;
    std::string message_;
    std::optional<Refusal> refusal_;
};

using CallStatus = Status;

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

// An array or a vector of numbers for a call to fill.
template <class Number> class Span {
public:
    template <class List, class = decltype(std::data(std::declval<List &>()))>
    Span(List &list) : data_(std::data(list)), size_(std::size(list)) {}
    Span(Number *start, std::size_t count) : data_(start), size_(count) {}

    Number *data() const { return data_; }
    std::size_t size() const { return size_; }

private:
    Number *data_;
    std::size_t size_;
};

// One file of content. A name that ends in `.ftl` is Fluent, and any other is TOML.
struct File {
    std::string name;
    std::string text;
};

// What a feeling or a thought is about: an entity or a piece of news.
struct Subject {
    Subject() = default;
    Subject(Entity who, News what = News::none) : entity(who), news(what) {}
    Subject(News what) : news(what) {}

    Entity entity{};
    News news{};
};

// An attribute, or an argument of a predicate.
struct AnyValue {
    enum class Kind : WhereforeValueKind {
        // An attribute that was never set.
        unset = WHEREFORE_VALUE_UNSET,
        // Something that the character cannot know, or an id that names nothing.
        unknown = WHEREFORE_VALUE_UNKNOWN,
        flag = WHEREFORE_VALUE_FLAG,
        number = WHEREFORE_VALUE_NUMBER,
        text = WHEREFORE_VALUE_TEXT,
        // Only a predicate gets these. `text` is its id.
        entity = WHEREFORE_VALUE_ENTITY,
    };

    AnyValue() = default;
    AnyValue(bool value) : kind(Kind::flag), flag(value) {}
    AnyValue(int value) : kind(Kind::number), number(value) {}
    AnyValue(double value) : kind(Kind::number), number(value) {}
    AnyValue(const char *value) : kind(Kind::text), text(value) {}
    AnyValue(std::string value) : kind(Kind::text), text(std::move(value)) {}

    // Which of the other fields counts.
    Kind kind{};
    bool flag{};
    double number{};
    std::string text;
    Entity entity{};
    // The game's own handle for the entity.
    std::optional<std::uint64_t> handle;
};

namespace detail {

class Calls;

template <class Handle, auto release> struct Free {
    void operator()(Handle *handle) const { release(handle); }
};

template <class Handle, auto release> using Owned = std::unique_ptr<Handle, Free<Handle, release>>;

}  // namespace detail
}  // namespace wherefore

#endif
