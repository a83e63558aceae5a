// Makes the calls of checks/src/town.rs, and prints what that does. Usage: town FOLDER
#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <wherefore.hpp>

using namespace wherefore;

constexpr double day = 86400;

static World world;

static void ok(const Status &status) {
    if (status) return;
    std::cerr << status.message() << '\n';
    std::exit(1);
}

template <class Value> static Value ok(Result<Value> result) {
    ok(static_cast<const Status &>(result));
    return *std::move(result);
}

template <class... Parts> static void print(const Parts &...parts) {
    const char *gap = "";
    ((std::cout << gap << parts, gap = " "), ...);
    std::cout << '\n';
}

template <class Item, class Test> static Item first(const std::vector<Item> &items, Test test) {
    return items.at(static_cast<std::size_t>(std::find_if(items.begin(), items.end(), test) - items.begin()));
}

static long thousandths(double number) { return static_cast<long>(number * 1000); }
static Entity the(Text id) { return ok(world.entity(id)); }
static std::string id_of(Entity entity) { return std::string(ok(world.profile(entity)).id); }
static bool is_same_event(News one, News other) { return ok(world.event_number(one)) == ok(world.event_number(other)); }

static std::string hash() {
    std::ostringstream text;
    text << std::hex << std::setw(16) << std::setfill('0') << ok(world.hash());
    return text.str();
}

static double distance(const Operands &operands) {
    return std::abs(static_cast<int>(operands[0].text.size()) - static_cast<int>(operands[1].text.size()));
}

static News events() {
    Entity rolf = the("rolf"), wat = the("wat"), ned = the("ned"), nan = the("nan"), bess = the("bess");
    News theft = ok(world.report({"steal", {{"actor", rolf}, {"target", the("oswin")}}, {}, "theft", {wat}}));
    Event reproach{"reproach", {{"actor", wat}, {"target", rolf}}};
    reproach.because = theft;
    reproach.news_roles = {{"over", theft}};
    Rumour rumour = ok(world.rumour(ok(world.report(reproach))));
    print("rumour:", rumour.text, rumour.because == theft && is_same_event(rumour.news_roles.at(0).news, theft));

    Relation relation{ned, "loves", nan};
    relation.origin = "Zoë’s dance 🙂";
    relation.seconds_ago = day;
    relation.pinned = true;
    relation.known = {bess};
    relation.attributes = {{"letters", 3}};
    News crush = ok(world.relate_for_news(relation));
    Perception love = first(ok(world.relations(ned, nan)), [](const Perception &tie) { return tie.kind == "loves"; });
    print("love:", love.origin, love.since, love.attributes.at(0).value.number,
          ok(world.knowledge(bess, crush)).has_value(), ok(world.knowledge(wat, crush)).has_value());
    return theft;
}

static void dealings() {
    ok(world.subscribe(Interest::dealings));
    RequestDefinition request{the("bess"), "lend_money(player)", the("player"), "repay(bess)", News::none, 2 * day};
    Willingness willingness = ok(world.would(request));
    print("would:", thousandths(willingness.score), willingness.reasons.at(0).text);
    print("request:", ok(world.request(request)).text);
    Dealing promise = ok(world.promises(the("player"))).at(0);
    print("promise:", id_of(world.drain().value().who), promise.action.written, promise.due.value());
    ok(world.subscribe(Interest::dealings, false));
}

static void speech(News theft) {
    Entity wat = the("wat"), player = the("player");
    Exchange exchange = ok(world.say(wat, "Who stole from Oswin?", player));
    print("say:", exchange.understood, "/", exchange.answer.text);
    Sentence sentence = ok(world.hear(wat, "about theft", player)).sentences.at(0);
    LineArgument argument = first(sentence.arguments, [](const LineArgument &each) { return each.clause.has_value(); });
    print("hear:", sentence.line, sentence.key, argument.name, argument.clause.value().name, "/", sentence.text);
    auto is_of_the_theft = [theft](const JournalEntry &entry) { return is_same_event(entry.news, theft); };
    JournalEntry entry = first(ok(world.journal(player)), is_of_the_theft);
    print("journal:", id_of(entry.teller), entry.text);
}

static void queries(News theft) {
    Entity wat = the("wat"), oswin = the("oswin"), aldous = the("aldous");
    double price = ok(world.evaluate(ok(world.formula("10 - distance(me, other)")), wat, aldous)).value();
    auto row = ok(world.matches(ok(world.compile("knows(wat, steal(actor=?who) as ?e)")))).at(0);
    auto filler = [&row](const char *name) {
        return first(row, [name](const Filler &each) { return each.name == name; }).subject;
    };
    bool flags = is_same_event(filler("e").news, theft) && ok(world.attribute(oswin, "greedy")).flag &&
                 ok(world.attribute(oswin, "wings")).kind == AnyValue::Kind::unset;
    print("queries:", thousandths(price), id_of(filler("who").entity), flags);
    print("refused:", world.tell(aldous, wat, theft).refusal() == Refusal::not_heard);
}

static void crowd() {
    Entity tilda = the("tilda"), bess = the("bess"), nan = the("nan");
    Batch batch = ok(world.batch());
    std::array<std::uint32_t, 2> choices{};
    std::array<float, 2> values{};
    ok(world.decide_together(batch, {tilda, the("perrin")}, ok(world.options({"visit(bess)", "visit(nan)"})), choices));
    ok(world.batch_nudge(batch, tilda, {bess, nan}, {0.25f, -0.5f}));
    ok(world.apply(batch));
    ok(world.opinions({tilda, tilda}, {bess, nan}, values));
    print("crowd:", choices[0], choices[1], thousandths(values[0]), thousandths(values[1]));
}

static void life() {
    ok(world.advance(15 * day));
    ToldStory story = ok(world.stories()).at(0);
    print("story:", story.title, story.events.size(), ok(world.chronicle(Entity::nobody, day)).size());
    Plan plan = ok(world.plans(the("bess"))).at(0);
    print("plan:", plan.nodes.size(), plan.nodes.at(0).text);
    print("hash:", hash());
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    auto read = [folder = std::string(arguments[1])](const std::string &name) {
        std::ostringstream text;
        text << std::ifstream(folder + "/" + name, std::ios::binary).rdbuf();
        return File{name, text.str()};
    };
    world = ok(World::create({read("cast.toml"), read("life.toml"), read("town.toml")}, 11));
    ok(world.define("distance", distance));
    ok(world.start_recording());
    News theft = events();
    dealings();
    speech(theft);
    queries(theft);
    crowd();
    life();

    std::vector<std::uint8_t> recording = ok(world.recording());
    world = ok(World::create({}, 0));
    ok(world.replay(recording));
    print("replay:", hash());
    std::string save = read("town.save").text;
    ok(world.define("distance", distance));
    ok(world.load(reinterpret_cast<const std::uint8_t *>(save.data()), save.size()));
    ok(world.advance(2 * day));
    print("save:", hash());
}
