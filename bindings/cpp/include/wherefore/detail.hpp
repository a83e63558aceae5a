// Converts between the values of basics.hpp and those of wherefore.h. None of this is for games to call.
#ifndef WHEREFORE_DETAIL_HPP
#define WHEREFORE_DETAIL_HPP

#include <cstddef>
#include <new>

#include "basics.hpp"

namespace wherefore::detail {

template <class Struct> Struct sized() {
    Struct value{};
    value.size = sizeof value;
    return value;
}

struct OwnedReply {
    OwnedReply() = default;
    OwnedReply(const OwnedReply &) = delete;
    OwnedReply &operator=(const OwnedReply &) = delete;
    ~OwnedReply() {
        if (handle) wherefore_reply_free(handle);
    }

    WhereforeReply *handle = nullptr;
};

// Room for one call's arguments as C lays them out. It is on the stack unless they are many.
class Scratch {
public:
    template <class Native, class Value> const Native *list(const std::vector<Value> &values) {
        Native *items = room<Native>(values.size());
        for (std::size_t index = 0; index < values.size(); index++) new (items + index) Native(raw(*this, values[index]));
        return items;
    }

    template <class Native> const Native *one(const Native &value) { return new (room<Native>(1)) Native(value); }

private:
    template <class Native> Native *room(std::size_t count) {
        std::size_t words = (count * sizeof(Native) + sizeof(Word) - 1) / sizeof(Word);
        if (words > std::size(near_) - used_) {
            return reinterpret_cast<Native *>(spilled_.emplace_back(std::make_unique<Word[]>(words)).get());
        }
        used_ += words;
        return reinterpret_cast<Native *>(near_ + used_ - words);
    }

    struct alignas(std::uint64_t) Word {
        unsigned char bytes[sizeof(std::uint64_t)];
    };

    Word near_[128];
    std::size_t used_ = 0;
    std::vector<std::unique_ptr<Word[]>> spilled_;
};

template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0> std::underlying_type_t<Enum> raw(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

inline const char *raw(const std::string &text) { return text.empty() ? nullptr : text.c_str(); }

inline WhereforeOptional raw(std::optional<float> number) { return {number.has_value(), number.value_or(0.0f)}; }

inline std::int32_t raw(std::optional<bool> flag) { return !flag ? 0 : *flag ? 1 : -1; }

inline WhereforeValue raw(const AnyValue &value) {
    return {raw(value.kind), raw(value.entity), value.number, 0, value.text.c_str(), false, value.flag};
}

inline WhereforeEntity raw(Scratch &, Entity entity) { return raw(entity); }

inline const char *raw(Scratch &, const std::string &text) { return text.c_str(); }

inline WhereforeFile raw(Scratch &, const File &file) {
    return {file.name.c_str(), reinterpret_cast<const std::uint8_t *>(file.text.data()), file.text.size()};
}

inline AnyValue read(const WhereforeValue &native) {
    AnyValue value;
    value.kind = AnyValue::Kind{native.kind};
    value.flag = native.flag;
    value.number = native.number;
    value.text = native.text;
    value.entity = Entity{native.entity};
    if (native.has_handle) value.handle = native.handle;
    return value;
}

}  // namespace wherefore::detail

#endif
