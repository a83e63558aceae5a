// Wherefore for C++17: header-only, with no exceptions and no RTTI.
// Each call here is the `wherefore_` call of the same name, which wherefore.h documents.
#ifndef WHEREFORE_HPP
#define WHEREFORE_HPP

#include "wherefore/detail.hpp"
#include "wherefore/values.hpp"

namespace wherefore {

// From World::compile. It frees itself.
class Condition {
    friend class World;
    detail::Owned<WhereforeCondition> handle_;
};

// A society. It frees itself. One that is empty or has been moved from refuses every call.
class World {
    template <class Value> static auto raw(const Value &value) { return detail::raw(value); }

public:
    using Warnings = std::vector<std::string>;

    static Result<World> create(const std::vector<File> &files, std::uint64_t seed) {
        WhereforeWorld *made = nullptr;
        Result<World> result{wherefore_world_new(raw(files).data(), files.size(), seed, &made), World()};
        result->handle_.reset(made);
        return result;
    }

    // For calls to wherefore.h. The world still owns it.
    WhereforeWorld *get() const { return handle_.get(); }

    // Saves, content and the console

    Result<std::vector<std::uint8_t>> save() const { return detail::fetch_reply(detail::bytes, wherefore_save, get()); }
    Result<Warnings> load(const std::uint8_t *bytes, std::size_t length) {
        return detail::fetch_reply(detail::each<detail::text_of>, wherefore_load, get(), bytes, length);
    }
    Result<Warnings> reload(const std::vector<File> &files) {
        auto converted = raw(files);
        return detail::fetch_reply(detail::each<detail::text_of>, wherefore_reload, get(), converted.data(),
                                   converted.size());
    }
    Result<std::uint64_t> hash() const { return detail::fetch<std::uint64_t>(wherefore_hash, get()); }
    Status set_language(Text tag) { return wherefore_set_language(get(), tag); }
    Result<std::vector<std::string>> names(Section section) const {
        return detail::fetch_reply(detail::each<detail::key_of>, wherefore_names, get(), raw(section));
    }
    Result<Reply> run(Text line) { return detail::fetch_reply(detail::command, wherefore_run, get(), line); }

    // Each frame

    // The value is whether all waiting work is done.
    Result<bool> advance(double seconds, std::uint32_t budget = WHEREFORE_UNLIMITED) {
        return detail::fetch<bool>(wherefore_advance, get(), seconds, budget);
    }
    Result<double> now() const { return detail::fetch<double>(wherefore_now, get()); }
    Status subscribe(Interest interest, bool on = true) { return wherefore_subscribe(get(), raw(interest), on); }
    // The oldest queued change: `while (auto change = world.drain())`.
    std::optional<Change> drain() {
        auto read = detail::sized<WhereforeChange>();
        if (wherefore_drain(get(), &read) != WHEREFORE_OK || read.kind == WHEREFORE_CHANGE_NONE) return std::nullopt;
        return Change{Change::Kind{read.kind}, Entity{read.who}, Entity{read.other}, News{read.news},
                      Ticket{read.ticket},     read.successful,  read.quest};
    }
    Result<Warnings> take_warnings() {
        return detail::fetch_reply(detail::each<detail::text_of>, wherefore_take_warnings, get());
    }

    // Entities

    Result<Entity> add(const EntityDefinition &definition) {
        auto converted = detail::sized<WhereforeEntityDefinition>();
        converted.id = definition.id.c_str();
        converted.name = raw(definition.name);
        converted.pronouns = raw(definition.pronouns);
        converted.class_name = raw(definition.class_name);
        converted.sort = raw(definition.sort);
        converted.handle = definition.handle.value_or(0);
        converted.has_handle = definition.handle.has_value();
        return detail::fetch<Entity>(wherefore_add, get(), &converted);
    }
    Result<Entity> entity(Text id) const { return detail::fetch<Entity>(wherefore_entity, get(), id); }
    Result<Entity> entity_by_handle(std::uint64_t handle) const {
        return detail::fetch<Entity>(wherefore_entity_by_handle, get(), handle);
    }
    Result<Entity> entity_for_handle(std::uint64_t handle, Sort sort = Sort::character) {
        return detail::fetch<Entity>(wherefore_entity_for_handle, get(), handle, raw(sort));
    }
    Status set_handle(Entity who, std::optional<std::uint64_t> handle) {
        return wherefore_set_handle(get(), raw(who), handle ? &*handle : nullptr);
    }
    Result<std::uint32_t> entity_count() const { return detail::fetch<std::uint32_t>(wherefore_entity_count, get()); }
    Result<Profile> profile(Entity who) const {
        auto read = detail::sized<WhereforeProfile>();
        Result<Profile> result{wherefore_profile(get(), raw(who), &read), {}};
        if (result) *result = {read.id, read.name, Sort{read.sort}, {}, Entity{read.place}, read.retired};
        if (read.has_handle) result->handle = read.handle;
        return result;
    }
    Status set_text(Entity who, Text key, Text value) { return wherefore_set_text(get(), raw(who), key, value); }
    Status set_number(Entity who, Text key, double value) { return wherefore_set_number(get(), raw(who), key, value); }
    Status set_flag(Entity who, Text key, bool value) { return wherefore_set_flag(get(), raw(who), key, value); }
    Status retire(Entity who) { return wherefore_retire(get(), raw(who)); }
    Status disguise(Entity wearer, Entity mask) { return wherefore_disguise(get(), raw(wearer), raw(mask)); }
    Status unmask(Entity mask, const std::vector<Entity> &to) {
        return wherefore_unmask(get(), raw(mask), raw(to), to.size());
    }

    // Events

    Result<News> report(const Event &event) {
        auto roles = raw(event.roles);
        WhereforeEvent converted = detail::raw(event, roles);
        return detail::fetch<News>(wherefore_report, get(), &converted);
    }
    Result<News> lie(Entity liar, Entity listener, const Event &story) {
        auto roles = raw(story.roles);
        WhereforeEvent converted = detail::raw(story, roles);
        return detail::fetch<News>(wherefore_lie, get(), raw(liar), raw(listener), &converted);
    }
    Result<News> news(Text label) const { return detail::fetch<News>(wherefore_news, get(), label); }
    Result<std::string> describe(News what) const {
        return detail::fetch_reply(detail::text, wherefore_describe, get(), raw(what));
    }
    Result<bool> knows(Entity knower, News what) const {
        return detail::fetch<bool>(wherefore_knows, get(), raw(knower), raw(what));
    }
    Result<bool> tell(Entity teller, Entity listener, News what) {
        return detail::fetch<bool>(wherefore_tell, get(), raw(teller), raw(listener), raw(what));
    }
    Status talk(Entity one, Entity other) { return wherefore_talk(get(), raw(one), raw(other)); }
    Status disprove(News what, const std::vector<Entity> &to, Entity by = Entity::nobody) {
        return wherefore_disprove(get(), raw(what), raw(to), to.size(), raw(by));
    }

    // Opinions and feelings

    Status relate(const Relation &relation) {
        auto converted = detail::sized<WhereforeRelation>();
        converted.kind = relation.kind.c_str();
        converted.from = raw(relation.from);
        converted.to = raw(relation.to);
        converted.strength = raw(relation.strength);
        converted.polarity = raw(relation.polarity);
        return wherefore_relate(get(), &converted);
    }
    Status nudge(Entity holder, Entity target, float amount, Text because = {}) {
        return wherefore_nudge(get(), raw(holder), raw(target), amount, because);
    }
    Result<float> opinion(Entity holder, Entity target) const {
        return detail::fetch<float>(wherefore_opinion, get(), raw(holder), raw(target));
    }
    Result<std::vector<Reason>> explain(Entity holder, Entity target) const {
        return detail::fetch_reply(detail::each<detail::reason_of>, wherefore_explain, get(), raw(holder), raw(target));
    }
    Status feel(Entity feeler, Text emotion, Entity subject, float strength, News because = News::none) {
        return wherefore_feel(get(), raw(feeler), emotion, raw(subject), strength, raw(because));
    }
    Result<float> felt(Entity feeler, Text dimension, Entity subject) const {
        return detail::fetch<float>(wherefore_felt, get(), raw(feeler), dimension, raw(subject));
    }
    // Each of the two is an array or a vector of floats, as long as its list of names.
    template <class Shapes, class Posture> Status express(Entity feeler, Shapes &blend_shapes, Posture &posture) const {
        return wherefore_express(get(), raw(feeler), std::data(blend_shapes), std::size(blend_shapes),
                                 std::data(posture), std::size(posture));
    }
    Result<std::string> bubble(Entity feeler) const {
        return detail::fetch_reply(detail::text, wherefore_bubble, get(), raw(feeler));
    }

    // Conditions

    Result<Condition> compile(Text source) const {
        WhereforeCondition *made = nullptr;
        Result<Condition> result{wherefore_condition_new(get(), source, &made), Condition()};
        result->handle_.reset(made);
        return result;
    }
    Result<bool> holds(const Condition &condition, Entity me = Entity::nobody, Entity other = Entity::nobody) const {
        return detail::fetch<bool>(wherefore_holds, get(), condition.handle_.get(), raw(me), raw(other));
    }
    Result<std::vector<std::vector<Role>>> find(const Condition &condition, Entity me = Entity::nobody,
                                                Entity other = Entity::nobody) const {
        return detail::fetch_reply(detail::each<detail::bindings_of>, wherefore_find, get(), condition.handle_.get(),
                                   raw(me), raw(other));
    }

    // Plans

    Status goal(Entity planner, Text action, const std::vector<Entity> &roles = {}, Terms terms = Terms::once) {
        return wherefore_goal(get(), raw(planner), action, raw(roles), roles.size(), raw(terms));
    }
    Status abandon(Entity planner) { return wherefore_abandon(get(), raw(planner)); }
    Result<std::optional<Want>> next(Entity planner) const {
        auto read = detail::sized<WhereforeWant>();
        Result<std::optional<Want>> result{wherefore_next(get(), raw(planner), &read), std::nullopt};
        if (read.ticket != 0) {
            Want &want = result->emplace(Want{read.action, Ticket{read.ticket}, {}, read.role_count});
            for (std::size_t role = 0; role < read.role_count; role++) want.roles[role] = Entity{read.roles[role]};
        }
        return result;
    }
    Status done(Entity planner, Ticket ticket) { return wherefore_done(get(), raw(planner), raw(ticket)); }
    Status fail(Entity planner, Ticket ticket, Text because = {}) {
        return wherefore_fail(get(), raw(planner), raw(ticket), because);
    }

    // Dialogue

    Result<Answer> ask(Entity speaker, Text question, Entity by = Entity::nobody) const {
        return detail::fetch_reply(detail::answer, wherefore_ask, get(), raw(speaker), question, raw(by));
    }
    Result<std::vector<Prompt>> questions(Entity speaker, Entity by = Entity::nobody) const {
        return detail::fetch_reply(detail::each<detail::prompt_of>, wherefore_questions, get(), raw(speaker), raw(by));
    }
    Result<std::optional<Offer>> react(Entity speaker, Entity other) const {
        return detail::fetch_reply(detail::reaction, wherefore_react, get(), raw(speaker), raw(other));
    }
    Status said(Entity speaker, Text reaction) { return wherefore_said(get(), raw(speaker), reaction); }
    Result<std::vector<Offer>> quests(Entity giver) const {
        return detail::fetch_reply(detail::each<detail::offer_of>, wherefore_quests, get(), raw(giver));
    }
    Result<std::vector<Offer>> accepted_quests(Entity giver) const {
        return detail::fetch_reply(detail::each<detail::offer_of>, wherefore_accepted_quests, get(), raw(giver));
    }
    Status accept_quest(Entity giver, Text quest, const std::vector<Role> &bindings = {}) {
        return wherefore_accept_quest(get(), raw(giver), quest, raw(bindings).data(), bindings.size());
    }
    Status close_quest(Entity giver, Text quest, const std::vector<Role> &bindings = {}) {
        return wherefore_close_quest(get(), raw(giver), quest, raw(bindings).data(), bindings.size());
    }

private:
    detail::Owned<WhereforeWorld> handle_;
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

    Result<std::uint16_t> port() const { return detail::fetch<std::uint16_t>(wherefore_inspector_port, handle_.get()); }
    Status poll(World &world) { return wherefore_inspector_poll(handle_.get(), world.get()); }

private:
    detail::Owned<WhereforeInspector> handle_;
};

}  // namespace wherefore

#endif
