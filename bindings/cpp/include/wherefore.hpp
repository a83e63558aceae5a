// Wherefore for C++17: header-only, with no exceptions and no RTTI. The calls are in wherefore/generated/calls.hpp.
#ifndef WHEREFORE_HPP
#define WHEREFORE_HPP

// Xlib makes this word a macro. Where it does, name the class CallStatus.
#pragma push_macro("Status")
#undef Status

#include <functional>
#include <map>

#include "wherefore/generated/calls.hpp"
#include "wherefore/values.hpp"

namespace wherefore {

// The arguments of a predicate. They last until it returns.
class Operands {
public:
    Operands(const WhereforeValue *values, std::size_t count) : values_(values), count_(count) {}

    std::size_t size() const { return count_; }
    // One past the end is unset.
    AnyValue operator[](std::size_t index) const { return index < count_ ? detail::read(values_[index]) : AnyValue(); }

private:
    const WhereforeValue *values_;
    std::size_t count_;
};

// The game's value for some arguments. 0 is false, and NaN is not known.
using GamePredicate = std::function<double(const Operands &)>;

// A society. It frees itself. One that is empty or has been moved from refuses every call.
class World : public detail::Calls {
public:
    using Warnings = std::vector<std::string>;

    // From the standard library and `files`, in order. `seed` decides every roll of chance.
    static Result<World> create(const std::vector<File> &files, std::uint64_t seed) {
        detail::Scratch scratch;
        WhereforeWorld *made = nullptr;
        Result<World> result{wherefore_world_new(scratch.list<WhereforeFile>(files), files.size(), seed, &made), World()};
        result->handle_.reset(made);
        return result;
    }

    using Calls::load;
    using Calls::replay;
    Result<Warnings> load(const std::vector<std::uint8_t> &bytes) { return load(bytes.data(), bytes.size()); }
    Status replay(const std::vector<std::uint8_t> &bytes) { return replay(bytes.data(), bytes.size()); }

    // The oldest queued change: `while (auto change = world.drain())`.
    std::optional<Change> drain() {
        Result<Change> change = take_change();
        return change->kind == ChangeKind::none ? std::nullopt : std::optional<Change>(*change);
    }

    // What a character wants performed now, if anything.
    Result<std::optional<Want>> next(Entity planner) const {
        auto read = detail::sized<WhereforeWant>();
        Result<std::optional<Want>> result{wherefore_next(get(), detail::raw(planner), &read), std::nullopt};
        if (read.ticket != 0) {
            Want &want = result->emplace(Want{read.action, Ticket{read.ticket}, {}, read.role_count});
            for (std::size_t role = 0; role < read.role_count; role++) want.roles[role] = Entity{read.roles[role]};
        }
        return result;
    }

    // Lets conditions call the game's own code, as `distance(me, ?x) < 5`. It runs on whichever thread calls the world,
    // and cannot call a world itself. An exception that leaves it ends the program.
    Status define(Text name, GamePredicate predicate) {
        auto kept = std::make_unique<GamePredicate>(std::move(predicate));
        Status status = wherefore_define(get(), name, *kept ? call : nullptr, kept.get());
        if (status) predicates_[static_cast<const char *>(name)] = std::move(kept);
        return status;
    }

private:
    static double call(void *predicate, const WhereforeValue *arguments, std::size_t count) noexcept {
        return (*static_cast<GamePredicate *>(predicate))(Operands(arguments, count));
    }

    std::map<std::string, std::unique_ptr<GamePredicate>> predicates_;
};

// A server on loopback that shows a world in a browser. It stops when it is destroyed.
class Inspector {
public:
    static Result<Inspector> create(std::uint16_t port = 0) {
        WhereforeInspector *made = nullptr;
        Result<Inspector> result{wherefore_inspector_new(port, &made), Inspector()};
        result->handle_.reset(made);
        return result;
    }

    Result<std::uint16_t> port() const {
        std::uint16_t number = 0;
        Status status = wherefore_inspector_port(handle_.get(), &number);
        return {std::move(status), number};
    }

    // Answers the requests that are waiting, from this world. Call it each frame.
    Status poll(World &world) { return wherefore_inspector_poll(handle_.get(), world.get()); }

private:
    detail::Owned<WhereforeInspector, wherefore_inspector_free> handle_;
};

}  // namespace wherefore

#pragma pop_macro("Status")

#endif
