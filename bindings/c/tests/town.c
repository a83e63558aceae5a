// Makes the calls of checks/src/town.rs, and prints what that does. Usage: town FOLDER
#include <inttypes.h>
#include <string.h>

#include "expect.h"

#define DAY 86400.0

static const char *folder;
static WhereforeWorld *world;

// Each call's reply is kept until the end, so that what has been read from it stays valid.
static WhereforeReply *replies[32];
static size_t reply_count;

static WhereforeReply **reply(void) { return &replies[reply_count++]; }
static const WhereforeReply *last(void) { return replies[reply_count - 1]; }

static long thousandths(double number) { return (long)(number * 1000); }

static WhereforeEntity the(const char *id) {
    WhereforeEntity entity;
    OK(wherefore_entity(world, id, &entity));
    return entity;
}

static const char *id_of(WhereforeEntity entity) {
    WhereforeProfile profile = {.size = sizeof profile};
    OK(wherefore_profile(world, entity, &profile));
    return profile.id;
}

static bool is_same_event(WhereforeNews one, WhereforeNews other) {
    uint32_t numbers[2];
    OK(wherefore_event_number(world, one, &numbers[0]));
    OK(wherefore_event_number(world, other, &numbers[1]));
    return numbers[0] == numbers[1];
}

static bool has_heard(const char *knower, WhereforeNews news) {
    const WhereforeKnowledge *knowledge;
    OK(wherefore_knowledge(world, the(knower), news, reply()));
    OK(wherefore_read_knowledge(last(), &knowledge));
    return knowledge != NULL;
}

static WhereforeValue attribute(const char *entity, const char *key) {
    WhereforeValue value;
    OK(wherefore_attribute(world, the(entity), key, reply()));
    OK(wherefore_read_value(last(), &value));
    return value;
}

static void print_hash(const char *heading) {
    uint64_t hash;
    OK(wherefore_hash(world, &hash));
    printf("%s: %016" PRIx64 "\n", heading, hash);
}

static WhereforeFile read_file(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    EXPECT(file && fseek(file, 0, SEEK_END) == 0);
    size_t length = (size_t)ftell(file);
    uint8_t *bytes = malloc(length);
    rewind(file);
    EXPECT(bytes && fread(bytes, 1, length, file) == length && fclose(file) == 0);
    return (WhereforeFile){name, bytes, length};
}

static double distance(void *context, const WhereforeValue *arguments, size_t count) {
    EXPECT(context == &folder && count == 2);
    return abs((int)strlen(arguments[0].text) - (int)strlen(arguments[1].text));
}

static WhereforeNews report_a_theft(void) {
    WhereforeEntity wat = the("wat");
    WhereforeRole thieving[] = {{"actor", the("rolf")}, {"target", the("oswin")}};
    WhereforeEvent event = {.size = sizeof event, .kind = "steal", .label = "theft", .roles = thieving, .role_count = 2,
                            .seen = &wat, .seen_count = 1};
    WhereforeNews theft, reproach;
    OK(wherefore_report(world, &event, &theft));

    WhereforeRole reproaching[] = {{"actor", wat}, {"target", the("rolf")}};
    WhereforeNewsRole over = {"over", theft};
    event = (WhereforeEvent){.size = sizeof event, .kind = "reproach", .roles = reproaching, .role_count = 2,
                             .because = theft, .news_roles = &over, .news_role_count = 1};
    OK(wherefore_report(world, &event, &reproach));

    const WhereforeRumour *rumour;
    OK(wherefore_rumour(world, reproach, reply()));
    OK(wherefore_read_rumour(last(), &rumour));
    printf("rumour: %s %d\n", rumour->text, rumour->because == theft && is_same_event(rumour->news_roles[0].news, theft));
    return theft;
}

static void fall_in_love(void) {
    WhereforeEntity bess = the("bess");
    WhereforeNamedValue letters = {"letters", {.kind = WHEREFORE_VALUE_NUMBER, .number = 3}};
    WhereforeRelationDefinition relation = {
        .size = sizeof relation, .from = the("ned"), .kind = "loves", .to = the("nan"),
        .origin = "Zoë’s dance 🙂", .seconds_ago = DAY, .has_seconds_ago = true, .pinned = 1,
        .known = &bess, .known_count = 1, .attributes = &letters, .attribute_count = 1};
    WhereforeNews crush;
    OK(wherefore_relate_for_news(world, &relation, &crush));

    const WhereforePerception *const *ties;
    size_t count;
    OK(wherefore_relations(world, the("ned"), the("nan"), reply()));
    OK(wherefore_read_perception_list(last(), &ties, &count));
    for (size_t index = 0; index < count; index++) {
        const WhereforePerception *tie = ties[index];
        if (strcmp(tie->kind, "loves") != 0) continue;
        printf("love: %s %.0f %.0f %d %d\n", tie->origin, tie->since, tie->attributes[0].value.number,
               has_heard("bess", crush), has_heard("wat", crush));
    }
}

static void dealings(void) {
    WhereforeRequestDefinition request = {.size = sizeof request, .giver = the("bess"), .action = "lend_money(player)",
                                          .by = the("player"), .offer = "repay(bess)", .within = 2 * DAY,
                                          .has_within = true};
    const WhereforeWillingness *willingness;
    OK(wherefore_subscribe(world, WHEREFORE_INTEREST_DEALINGS, true));
    OK(wherefore_would(world, &request, reply()));
    OK(wherefore_read_willingness(last(), &willingness));
    printf("would: %ld %s\n", thousandths(willingness->score), willingness->reasons[0]->text);

    const WhereforeRequestResponse *response;
    OK(wherefore_request(world, &request, reply()));
    OK(wherefore_read_request_response(last(), &response));
    printf("request: %s\n", response->text);

    WhereforeChange change = {.size = sizeof change};
    const WhereforeDealing *const *promises;
    size_t count;
    OK(wherefore_drain(world, &change));
    OK(wherefore_promises(world, the("player"), reply()));
    OK(wherefore_read_dealing_list(last(), &promises, &count));
    EXPECT(change.kind == WHEREFORE_CHANGE_DEALING && count > 0 && promises[0]->has_due);
    printf("promise: %s %s %.0f\n", id_of(change.who), promises[0]->action->written, promises[0]->due);
    OK(wherefore_subscribe(world, WHEREFORE_INTEREST_DEALINGS, false));
}

static void speech(WhereforeNews theft) {
    const WhereforeExchange *exchange;
    OK(wherefore_say(world, the("wat"), "Who stole from Oswin?", the("player"), NULL, reply()));
    OK(wherefore_read_exchange(last(), &exchange));
    printf("say: %s / %s\n", exchange->understood, exchange->answer->text);

    const WhereforeAnswer *answer;
    OK(wherefore_hear(world, the("wat"), "about theft", the("player"), reply()));
    OK(wherefore_read_answer(last(), &answer));
    const WhereforeSentence *sentence = answer->sentences[0];
    for (size_t index = 0; index < sentence->argument_count; index++) {
        const WhereforeLineArgument *argument = sentence->arguments[index];
        if (!argument->clause) continue;
        printf("hear: %s %s %s %s / %s\n", sentence->line, sentence->key, argument->name, argument->clause->name,
               sentence->text);
    }

    const WhereforeJournalEntry *const *entries;
    size_t count, index = 0;
    OK(wherefore_journal(world, the("player"), WHEREFORE_NOBODY, reply()));
    OK(wherefore_read_journal_entry_list(last(), &entries, &count));
    while (index < count && !is_same_event(entries[index]->news, theft)) index++;
    EXPECT(index < count);
    printf("journal: %s %s\n", id_of(entries[index]->teller), entries[index]->text);
}

static void queries(WhereforeNews theft) {
    WhereforeFormula *formula;
    double price;
    bool has_price;
    OK(wherefore_formula(world, "10 - distance(me, other)", &formula));
    OK(wherefore_evaluate(world, formula, the("wat"), the("aldous"), &price, &has_price));
    OK(wherefore_formula_free(formula));

    WhereforeCondition *condition;
    const WhereforeFillerList *rows;
    size_t count;
    OK(wherefore_condition_new(world, "knows(wat, steal(actor=?who) as ?e)", &condition));
    OK(wherefore_matches(world, condition, WHEREFORE_NOBODY, WHEREFORE_NOBODY, reply()));
    OK(wherefore_read_filler_list_list(last(), &rows, &count));
    OK(wherefore_condition_free(condition));
    EXPECT(has_price && count > 0 && rows[0].item_count == 2);
    size_t who = strcmp(rows[0].items[0].name, "who") == 0 ? 0 : 1;
    bool flags = is_same_event(rows[0].items[1 - who].subject_news, theft) && attribute("oswin", "greedy").flag &&
                 attribute("oswin", "wings").kind == WHEREFORE_VALUE_UNSET;
    printf("queries: %ld %s %d\n", thousandths(price), id_of(rows[0].items[who].subject), flags);

    WhereforeRefusal refusal;
    EXPECT(wherefore_tell(world, the("aldous"), the("wat"), theft, NULL) != WHEREFORE_OK);
    printf("refused: %d\n", wherefore_last_refusal(&refusal) && refusal == WHEREFORE_REFUSAL_NOT_HEARD);
}

static void crowd(void) {
    const char *actions[] = {"visit(bess)", "visit(nan)"};
    WhereforeEntity tilda = the("tilda"), choosers[] = {tilda, the("perrin")}, targets[] = {the("bess"), the("nan")};
    WhereforeEntity holders[] = {tilda, tilda};
    float amounts[] = {0.25f, -0.5f}, values[2];
    uint32_t choices[2];
    WhereforeActionOptions *options;
    WhereforeBatch *batch;
    OK(wherefore_options(world, actions, 2, &options));
    OK(wherefore_batch(world, &batch));
    OK(wherefore_decide_together(world, batch, choosers, 2, options, choices, 2));
    OK(wherefore_batch_nudge(world, batch, tilda, targets, 2, amounts, 2, NULL));
    OK(wherefore_apply(world, batch));
    OK(wherefore_opinions(world, holders, 2, targets, 2, values, 2));
    printf("crowd: %u %u %ld %ld\n", choices[0], choices[1], thousandths(values[0]), thousandths(values[1]));
    OK(wherefore_batch_free(batch));
    OK(wherefore_action_options_free(options));
}

static void life(void) {
    const WhereforeToldStory *const *stories;
    const WhereforeHappening *const *happenings;
    const WhereforePlan *const *plans;
    size_t count;
    OK(wherefore_advance(world, 15 * DAY, WHEREFORE_UNLIMITED, NULL));
    OK(wherefore_stories(world, WHEREFORE_NOBODY, reply()));
    OK(wherefore_read_told_story_list(last(), &stories, &count));
    OK(wherefore_chronicle(world, WHEREFORE_NOBODY, DAY, true, reply()));
    OK(wherefore_read_happening_list(last(), &happenings, &count));
    printf("story: %s %d %d\n", stories[0]->title, (int)stories[0]->event_count, (int)count);
    OK(wherefore_plans(world, the("bess"), reply()));
    OK(wherefore_read_plan_list(last(), &plans, &count));
    printf("plan: %d %s\n", (int)plans[0]->node_count, plans[0]->nodes[0]->text);
    print_hash("hash");
}

static void replay_and_load(void) {
    const uint8_t *recording;
    size_t length;
    OK(wherefore_recording(world, reply()));
    OK(wherefore_read_bytes(last(), &recording, &length));
    OK(wherefore_world_free(world));
    OK(wherefore_world_new(NULL, 0, 0, &world));
    OK(wherefore_replay(world, recording, length));
    print_hash("replay");

    WhereforeFile save = read_file("town.save");
    OK(wherefore_define(world, "distance", distance, &folder));
    OK(wherefore_load(world, save.bytes, save.length, reply()));
    OK(wherefore_advance(world, 2 * DAY, WHEREFORE_UNLIMITED, NULL));
    print_hash("save");
    free((void *)save.bytes);
}

int main(int count, char **arguments) {
    EXPECT(count == 2);
    folder = arguments[1];
    WhereforeFile files[] = {read_file("cast.toml"), read_file("life.toml"), read_file("town.toml")};
    OK(wherefore_world_new(files, 3, 11, &world));
    for (size_t file = 0; file < 3; file++) free((void *)files[file].bytes);
    OK(wherefore_define(world, "distance", distance, &folder));
    OK(wherefore_start_recording(world));

    WhereforeNews theft = report_a_theft();
    fall_in_love();
    dealings();
    speech(theft);
    queries(theft);
    crowd();
    life();
    replay_and_load();
    while (reply_count > 0) OK(wherefore_reply_free(replies[--reply_count]));
    OK(wherefore_world_free(world));
    return 0;
}
