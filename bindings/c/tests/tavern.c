// Plays the tavern's story and the epilogue through typed calls, and prints the hash after each.
// Usage: tavern FILE.toml...
#include <inttypes.h>
#include <string.h>

#include "expect.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static WhereforeWorld *world;

static WhereforeEntity the(const char *id) {
    WhereforeEntity entity;
    OK(wherefore_entity(world, id, &entity));
    return entity;
}

static WhereforeNews labelled(const char *label) {
    WhereforeNews news;
    OK(wherefore_news(world, label, &news));
    return news;
}

static uint64_t hash(void) {
    uint64_t value;
    OK(wherefore_hash(world, &value));
    return value;
}

static float opinion(const char *holder, const char *target) {
    float value;
    OK(wherefore_opinion(world, the(holder), the(target), &value));
    return value;
}

static WhereforeContents contents(const WhereforeReply *reply) {
    WhereforeContents read = {.size = sizeof read};
    OK(wherefore_reply_contents(reply, &read));
    return read;
}

static WhereforeItem item(const WhereforeReply *reply, size_t index) {
    WhereforeItem read = {.size = sizeof read};
    OK(wherefore_reply_item(reply, index, &read));
    return read;
}

static WhereforeEvent event(const char *kind, const char *label, const WhereforeRole *roles, size_t role_count) {
    return (WhereforeEvent){
        .size = sizeof(WhereforeEvent), .kind = kind, .label = label, .roles = roles, .role_count = role_count};
}

static void report_at(const char *place, WhereforeEvent what) {
    what.place = the(place);
    OK(wherefore_report(world, &what, NULL));
}

static WhereforeFile read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    EXPECT(file && fseek(file, 0, SEEK_END) == 0);
    size_t length = (size_t)ftell(file);
    uint8_t *bytes = malloc(length);
    rewind(file);
    EXPECT(fread(bytes, 1, length, file) == length);
    fclose(file);
    return (WhereforeFile){path, bytes, length};
}

static void story(void) {
    WhereforeEntity waitress = the("waitress");
    WhereforeEvent heroics = event("heroics", "heroics", &(WhereforeRole){"actor", the("player")}, 1);
    heroics.seen = &waitress;
    heroics.seen_count = 1;
    OK(wherefore_report(world, &heroics, NULL));

    WhereforeRole smashing[] = {{"actor", the("patron")}, {"target", the("tables")}};
    report_at("bar", event("damage", "smashing", smashing, COUNT(smashing)));
    WhereforeRole throwing[] = {{"actor", the("ex_husband")}, {"troublemaker", the("patron")}, {"target", waitress}};
    report_at("bar", event("throw_out", "throwing_out", throwing, COUNT(throwing)));
    WhereforeRole terror[] = {{"actor", the("mercenaries")}, {"target", the("town")}};
    report_at("square", event("terrorise", "terror", terror, COUNT(terror)));
    WhereforeRole killing[] = {{"actor", the("mercenaries")}, {"target", the("brother")}};
    report_at("square", event("kill", "killing", killing, COUNT(killing)));
    OK(wherefore_retire(world, the("brother")));

    float before = opinion("waitress", "bouncer");
    WhereforeChange change = {.size = sizeof change};
    OK(wherefore_subscribe(world, WHEREFORE_INTEREST_KNOWLEDGE, true));
    OK(wherefore_tell(world, the("cook"), waitress, labelled("killing"), NULL));
    OK(wherefore_drain(world, &change));
    EXPECT(change.kind == WHEREFORE_CHANGE_LEARNED && change.who == waitress && change.other == the("cook"));
    EXPECT(opinion("waitress", "bouncer") < before);

    WhereforeWant want = {.size = sizeof want};
    OK(wherefore_goal(world, waitress, "get_home", NULL, 0, WHEREFORE_TERMS_ONCE));
    OK(wherefore_next(world, waitress, &want));
    EXPECT(strcmp(want.action, "ask_help") == 0 && want.role_count == 1 && want.roles[0] == the("ex_husband"));
    OK(wherefore_done(world, waitress, want.ticket));

    WhereforeReply *reply;
    OK(wherefore_ask(world, waitress, "why-not ask_help(bouncer)", the("player"), &reply));
    EXPECT(strstr(contents(reply).text, "killed my brother") && *item(reply, 0).line);
    OK(wherefore_reply_free(reply));
}

static void add_the_minstrel(void) {
    WhereforeEntityDefinition definition = {.size = sizeof definition,
                                            .id = "minstrel",
                                            .name = "Zoë the minstrel",
                                            .pronouns = "she",
                                            .handle = 9007199254740993u,
                                            .has_handle = true};
    WhereforeEntity minstrel;
    OK(wherefore_add(world, &definition, &minstrel));
    OK(wherefore_set_text(world, minstrel, "at", "bar"));
    OK(wherefore_set_number(world, minstrel, "coins", 2.5));
    OK(wherefore_set_flag(world, minstrel, "strong", true));
    WhereforeRelation bond = {sizeof bond, "friend", minstrel, the("waitress"), {true, 0.75f}, {true, 0.5f}};
    OK(wherefore_relate(world, &bond));
    OK(wherefore_nudge(world, minstrel, the("cook"), -0.25f, "the soup is cold"));
    OK(wherefore_feel(world, the("waitress"), "fear", the("mercenaries"), 0.5f, labelled("killing")));
}

static void steal_and_lie(void) {
    WhereforeEntity guard = the("guard"), patron = the("patron"), minstrel = the("minstrel");
    WhereforeEntityDefinition hood = {.size = sizeof hood, .id = "hood"};
    OK(wherefore_add(world, &hood, NULL));
    OK(wherefore_disguise(world, the("player"), the("hood")));
    WhereforeRole roles[] = {{"actor", the("player")}, {"target", the("cook")}};
    WhereforeEvent theft = event("steal", "theft", roles, COUNT(roles));
    theft.seen = &guard;
    theft.unaware = &patron;
    theft.seen_count = theft.unaware_count = 1;
    theft.seconds_ago = 90;
    theft.scale = (WhereforeOptional){true, 2};
    theft.pinned = true;
    report_at("bar", theft);
    OK(wherefore_disguise(world, the("player"), WHEREFORE_NOBODY));
    OK(wherefore_unmask(world, the("hood"), (WhereforeEntity[]){the("waitress"), guard}, 2));

    WhereforeRole blamed[] = {{"actor", the("bouncer")}, {"target", minstrel}};
    WhereforeEvent slander = event("insult", "slander", blamed, 2), frame = event(NULL, NULL, blamed, 1);
    frame.version_of = labelled("smashing");
    OK(wherefore_lie(world, the("cowboy"), minstrel, &slander, NULL));
    OK(wherefore_lie(world, the("cowboy"), the("landlord"), &frame, NULL));
    OK(wherefore_disprove(world, labelled("slander"), &minstrel, 1, the("bouncer")));
    OK(wherefore_talk(world, the("waitress"), the("landlord")));
}

static void offer_plan_and_wait(void) {
    WhereforeEntity waitress = the("waitress"), minstrel = the("minstrel"), bouncer = the("bouncer");
    WhereforeReply *reply;
    OK(wherefore_react(world, waitress, minstrel, &reply));
    OK(wherefore_said(world, waitress, item(reply, 0).key));
    OK(wherefore_reply_free(reply));

    OK(wherefore_quests(world, waitress, &reply));
    WhereforeItem quest = item(reply, 0);
    OK(wherefore_accept_quest(world, waitress, quest.key, quest.bindings, quest.binding_count));
    OK(wherefore_close_quest(world, waitress, quest.key, NULL, 0));
    OK(wherefore_reply_free(reply));

    OK(wherefore_goal(world, waitress, "ask_help", &minstrel, 1, WHEREFORE_TERMS_STANDING));
    OK(wherefore_fail(world, waitress, 0, "the door is barred"));
    OK(wherefore_goal(world, the("cook"), "ask_help", &bouncer, 1, WHEREFORE_TERMS_ONCE));
    OK(wherefore_abandon(world, the("cook")));

    bool finished;
    OK(wherefore_advance(world, 2 * 86400, 1, &finished));
    EXPECT(!finished);
    while (!finished) OK(wherefore_advance(world, 0, 3, &finished));
}

int main(int count, char **arguments) {
    WhereforeFile files[8];
    size_t file_count = (size_t)count - 1;
    EXPECT(file_count <= COUNT(files));
    for (size_t file = 0; file < file_count; file++) files[file] = read_file(arguments[file + 1]);
    OK(wherefore_world_new(files, file_count, 7, &world));

    story();
    printf("%016" PRIx64 " ", hash());

    // The epilogue is played in another world, from a save.
    WhereforeReply *save, *warnings;
    OK(wherefore_save(world, &save));
    OK(wherefore_world_free(world));
    OK(wherefore_world_new(files, file_count, 0, &world));
    OK(wherefore_load(world, (const uint8_t *)contents(save).text, contents(save).length, &warnings));
    EXPECT(contents(warnings).item_count == 0);
    OK(wherefore_reply_free(save));
    OK(wherefore_reply_free(warnings));
    for (size_t file = 0; file < file_count; file++) free((void *)files[file].bytes);

    add_the_minstrel();
    steal_and_lie();
    offer_plan_and_wait();
    printf("%016" PRIx64 "\n", hash());
    OK(wherefore_world_free(world));
    return 0;
}
