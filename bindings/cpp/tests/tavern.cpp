// Plays the tavern's story and the epilogue through the wrapper, and prints the hash after each.
// Usage: tavern FILE.toml...
#include <algorithm>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

// Unreal defines these as macros, so the wrapper must not use the words.
#define check(...) #__VA_ARGS__ 0
#define verify(...) #__VA_ARGS__ 0
#define ensure(...) #__VA_ARGS__ 0
#define TEXT(...) #__VA_ARGS__ 0
#include <wherefore.hpp>

using namespace wherefore;

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

static World world;

static void expect(bool holds, const char *claim, int line) {
    if (holds) return;
    std::fprintf(stderr, "tavern.cpp:%d: expected %s\nlast error: %s\n", line, claim, wherefore_last_error());
    std::exit(1);
}

static Entity the(Text id) { return *world.entity(id); }

static bool contains(std::string_view text, std::string_view words) { return text.find(words) != text.npos; }

static void story() {
    Entity waitress = the("waitress"), mercenaries = the("mercenaries"), bar = the("bar"), square = the("square");
    EXPECT(world.report({"heroics", {{"actor", the("player")}}, Entity::nobody, "heroics", {waitress}}));
    EXPECT(world.report({"damage", {{"actor", the("patron")}, {"target", the("tables")}}, bar, "smashing"}));
    std::vector<Role> roles{{"actor", the("ex_husband")}, {"troublemaker", the("patron")}, {"target", waitress}};
    EXPECT(world.report({"throw_out", roles, bar, "throwing_out"}));
    EXPECT(world.report({"terrorise", {{"actor", mercenaries}, {"target", the("town")}}, square, "terror"}));
    News killing = *world.report({"kill", {{"actor", mercenaries}, {"target", the("brother")}}, square, "killing"});
    EXPECT(world.retire(the("brother")));

    EXPECT(world.subscribe(Interest::knowledge));
    EXPECT(!*world.knows(waitress, killing) && *world.tell(the("cook"), waitress, killing));
    std::optional<Change> change = world.drain();
    EXPECT(change && change->kind == Change::Kind::learned && change->who == waitress && change->other == the("cook"));
    EXPECT(contains(*world.describe(change->news), "killed Tomas") && !world.drain());

    EXPECT(world.goal(waitress, "get_home"));
    std::optional<Want> want = *world.next(waitress);
    EXPECT(want && want->action == "ask_help" && want->role_count == 1 && want->roles[0] == the("ex_husband"));
    EXPECT(world.done(waitress, want->ticket) && !*world.next(waitress));
}

static void reads() {
    Entity waitress = the("waitress"), bouncer = the("bouncer"), player = the("player");
    Answer answer = *world.ask(waitress, "why-not ask_help(bouncer)", player);
    EXPECT(contains(answer.text, "killed my brother") && !answer.lines.empty() && !answer.revealed.empty());
    EXPECT(world.ask(waitress, "did ask_help(bouncer)")->verdict == false);
    std::vector<Prompt> menu = *world.questions(waitress, player);
    EXPECT(!menu.empty() && !world.ask(waitress, menu[0].question, player)->text.empty());

    float sum = 0;
    for (const Reason &reason : *world.explain(waitress, bouncer)) sum += reason.amount;
    EXPECT(sum != 0 && std::abs(sum - *world.opinion(waitress, bouncer)) < 1e-5f);

    Condition smitten = *world.compile("loves(me, other)");
    EXPECT(*world.holds(smitten, bouncer, waitress) && !*world.holds(smitten, waitress, bouncer));
    auto rows = *world.find(*world.compile("loves(bouncer, ?who)"));
    EXPECT(rows.size() == 1 && rows[0][0].name == "who" && rows[0][0].entity == waitress);

    std::vector<float> shapes(world.names(Section::blend_shapes)->size());
    float posture[8];
    EXPECT(world.express(waitress, shapes, posture) && *std::max_element(shapes.begin(), shapes.end()) > 0);
    EXPECT(!world.bubble(waitress)->empty() && *world.felt(waitress, "anger", the("mercenaries")) > 0);
    EXPECT(contains(world.run("opinion waitress bouncer")->json, "\"reasons\""));
}

static void epilogue() {
    Entity waitress = the("waitress"), bouncer = the("bouncer"), cook = the("cook"), player = the("player");
    Entity minstrel = *world.add({"minstrel", Sort::character, "Zoë the minstrel", "she", "", 9007199254740993u});
    EXPECT(world.set_text(minstrel, "at", "bar"));
    EXPECT(world.set_number(minstrel, "coins", 2.5) && world.set_flag(minstrel, "strong", true));
    EXPECT(world.relate({minstrel, "friend", waitress, 0.75f, 0.5f}));
    EXPECT(world.nudge(minstrel, cook, -0.25f, "the soup is cold"));
    EXPECT(world.feel(waitress, "fear", the("mercenaries"), 0.5f, *world.news("killing")));

    Entity hood = *world.add({"hood"});
    std::vector<Role> roles{{"actor", player}, {"target", cook}};
    EXPECT(world.disguise(player, hood));
    EXPECT(world.report({"steal", roles, the("bar"), "theft", {the("guard")}, {the("patron")}, 90, 2.0f, true}));
    EXPECT(world.disguise(player, Entity::nobody) && world.unmask(hood, {waitress, the("guard")}));

    Event slander{"insult", {{"actor", bouncer}, {"target", minstrel}}, Entity::nobody, "slander"};
    Event frame{"", {{"actor", bouncer}}};
    frame.version_of = *world.news("smashing");
    EXPECT(world.lie(the("cowboy"), minstrel, slander) && world.lie(the("cowboy"), the("landlord"), frame));
    EXPECT(world.disprove(*world.news("slander"), {minstrel}, bouncer) && world.talk(waitress, the("landlord")));

    EXPECT(world.said(waitress, (*world.react(waitress, minstrel)).value_or(Offer{}).name));
    std::vector<Offer> quests = *world.quests(waitress);
    EXPECT(quests.size() == 1 && world.accept_quest(waitress, quests[0].name, quests[0].bindings));
    EXPECT(world.accepted_quests(waitress)->size() == 1 && world.close_quest(waitress, "avenge"));

    EXPECT(world.goal(waitress, "ask_help", {minstrel}, Terms::standing));
    EXPECT(world.fail(waitress, Ticket::current, "the door is barred"));
    EXPECT(world.goal(cook, "ask_help", {bouncer}) && world.abandon(cook));
    EXPECT(*world.advance(2 * 86400) && *world.now() == 2 * 86400 && world.take_warnings()->empty());
}

static void handles_and_refusals(const std::vector<File> &files) {
    Entity minstrel = *world.entity_by_handle(9007199254740993u);
    EXPECT(world.profile(minstrel)->name == "Zoë the minstrel" && world.profile(minstrel)->place == the("bar"));
    EXPECT(world.set_handle(minstrel, std::nullopt) && !world.profile(minstrel)->handle);
    Entity crate = *world.entity_for_handle(5, Sort::object);
    EXPECT(crate == Entity{*world.entity_count()} && world.profile(crate)->handle == 5u);
    EXPECT(world.reload(files)->empty() && world.set_language("es"));

    Result<Entity> missing = world.entity("waitres");
    EXPECT(!missing && missing.code() == WHEREFORE_ERROR_UNKNOWN && *missing == Entity::nobody);
    EXPECT(!world.profile(*missing) && !world.ask(*missing, "why") && contains(missing.message(), "`waitress`"));
    EXPECT(contains(World::create({{"bad.toml", "[nonsense]"}}, 1).message(), "bad.toml:1"));

    Result<Inspector> inspector = Inspector::create();
    EXPECT(inspector && *inspector->port() != 0 && inspector->poll(world));

    World moved = std::move(world);
    EXPECT(moved.hash() && world.hash().code() == WHEREFORE_ERROR_HANDLE);
}

int main(int count, char **arguments) {
    std::vector<File> files;
    for (int index = 1; index < count; index++) {
        std::ostringstream text;
        text << std::ifstream(arguments[index]).rdbuf();
        files.push_back({arguments[index], text.str()});
    }
    world = *World::create(files, 7);
    story();
    reads();
    std::printf("%016" PRIx64 " ", *world.hash());

    std::vector<std::uint8_t> save = *world.save();
    world = *World::create(files, 0);
    EXPECT(world.load(save.data(), save.size()));
    epilogue();
    std::printf("%016" PRIx64 "\n", *world.hash());
    handles_and_refusals(files);
}
