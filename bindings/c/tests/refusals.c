// The header's rules: each mistake is an error with a message, and changes nothing.
#include <math.h>
#include <pthread.h>
#include <string.h>

#include "expect.h"

#define REFUSED(call, status, words)                                                                                   \
    EXPECT((call) == WHEREFORE_ERROR_##status && strstr(wherefore_last_error(), words))

enum { ANA = 1, BO = 2 };

static WhereforeStatus make(const char *toml, WhereforeWorld **world) {
    WhereforeFile file = {"cast.toml", (const uint8_t *)toml, strlen(toml)};
    return wherefore_world_new(&file, 1, 1, world);
}

static WhereforeWorld *pair(void) {
    WhereforeWorld *world;
    OK(make("character.ana = {}\ncharacter.bo = {}", &world));
    return world;
}

static void handles_are_checked(WhereforeWorld *world) {
    uint64_t hash;
    WhereforeWorld *freed = pair();
    OK(wherefore_world_free(freed));
    WhereforeWorld *later = pair();
    REFUSED(wherefore_hash(freed, &hash), HANDLE, "freed");
    REFUSED(wherefore_world_free(freed), HANDLE, "freed");
    REFUSED(wherefore_hash(NULL, &hash), HANDLE, "null");
    REFUSED(wherefore_world_free(NULL), HANDLE, "null");
    REFUSED(wherefore_hash((WhereforeWorld *)&hash, &hash), HANDLE, "never was one");
    REFUSED(wherefore_reply_free((WhereforeReply *)world), HANDLE, "reply");

    bool holds;
    WhereforeCondition *condition;
    WhereforeReply *reply;
    OK(wherefore_condition_new(later, "likes(ana, bo)", &condition));
    OK(wherefore_run(later, "opinion ana bo", &reply));
    OK(wherefore_world_free(later));
    WhereforeContents contents = {.size = sizeof contents};
    OK(wherefore_reply_contents(reply, &contents));
    EXPECT(strstr(contents.json, "\"value\""));
    REFUSED(wherefore_reply_item(reply, 0, &(WhereforeItem){.size = sizeof(WhereforeItem)}), ARGUMENT, "no item 0");
    REFUSED(wherefore_reply_answer(reply, &(WhereforeAnswer){.size = sizeof(WhereforeAnswer)}), ARGUMENT, "answer");
    OK(wherefore_reply_free(reply));
    REFUSED(wherefore_reply_contents(reply, &contents), HANDLE, "freed");
    OK(wherefore_condition_free(condition));
    REFUSED(wherefore_holds(world, condition, ANA, BO, &holds), HANDLE, "condition");
    REFUSED(wherefore_condition_free(condition), HANDLE, "freed");
}

static void arguments_are_checked(WhereforeWorld *world) {
    WhereforeEntity entity;
    float value;
    REFUSED(wherefore_entity(world, NULL, &entity), ARGUMENT, "`id` is null");
    REFUSED(wherefore_entity(world, "an\xff", &entity), ARGUMENT, "not UTF-8 at byte 2");
    REFUSED(wherefore_entity(world, "anna", &entity), UNKNOWN, "did you mean `ana`");
    REFUSED(wherefore_opinion(world, ANA, BO, NULL), ARGUMENT, "`opinion` is null");
    REFUSED(wherefore_opinion(world, ANA, WHEREFORE_NOBODY, &value), UNKNOWN, "`target` is nobody");
    EXPECT(wherefore_opinion(world, ANA, UINT32_MAX, &value) == WHEREFORE_ERROR_UNKNOWN);
    REFUSED(wherefore_entity_for_handle(world, 5, WHEREFORE_SORT_GROUP, NULL), ARGUMENT, "`entity` is null");
    REFUSED(wherefore_entity_for_handle(world, 5, 99, &entity), ARGUMENT, "`sort`");
    REFUSED(wherefore_unmask(world, ANA, NULL, 2), ARGUMENT, "`to` is null");
    REFUSED(wherefore_unmask(world, ANA, &entity, SIZE_MAX), ARGUMENT, "not an array");
    REFUSED(wherefore_advance(world, -1, 1, NULL), INVALID, "`seconds`");
    REFUSED(wherefore_advance(world, NAN, 1, NULL), INVALID, "`seconds`");
    REFUSED(wherefore_advance(world, 1e18, 1, NULL), LIMIT, "years");
    REFUSED(wherefore_nudge(world, ANA, BO, NAN, NULL), INVALID, "NaN");
    REFUSED(wherefore_tell(world, ANA, BO, 0, NULL), UNKNOWN, "stale");
    REFUSED(wherefore_express(world, ANA, &value, 1, NULL, 0), INVALID, "room");
    REFUSED(wherefore_run(world, "relate ana likes bo", NULL), ARGUMENT, "`reply` is null");
}

static void a_refused_call_gives_no_handle(WhereforeWorld *world) {
    WhereforeWorld *other = world;
    REFUSED(make("\n[charcter.ana]", &other), CONTENT, "cast.toml:2");
    EXPECT(other == NULL);
    REFUSED(make("\xc3", &other), ARGUMENT, "`cast.toml` is not UTF-8");

    WhereforeReply *reply = (WhereforeReply *)world;
    EXPECT(wherefore_load(world, (const uint8_t *)"junk", 4, &reply) == WHEREFORE_ERROR_SAVE && reply == NULL);
    REFUSED(wherefore_run(world, "relate ana lieks bo", &reply), COMMAND, "likes");
    WhereforeCondition *condition;
    EXPECT(wherefore_condition_new(world, "likes(", &condition) == WHEREFORE_ERROR_SYNTAX);
}

// What a game built against a later header would pass.
static void structs_can_grow(WhereforeWorld *world) {
    struct {
        WhereforeProfile known;
        uint64_t later;
    } profile = {{.size = sizeof profile}, 42};
    OK(wherefore_profile(world, BO, &profile.known));
    EXPECT(strcmp(profile.known.id, "bo") == 0 && profile.known.size == sizeof profile && profile.later == 42);
    profile.known.size = 0;
    REFUSED(wherefore_profile(world, BO, &profile.known), ARGUMENT, "`profile.size` is 0");

    struct {
        WhereforeRelation known;
        uint64_t later;
    } relation = {{.size = sizeof relation, .kind = "likes", .from = ANA, .to = BO}, 1};
    REFUSED(wherefore_relate(world, &relation.known), ARGUMENT, "later release");
    WhereforeWorld *other = pair();
    relation.later = 0;
    OK(wherefore_relate(other, &relation.known));
    OK(wherefore_world_free(other));
    REFUSED(wherefore_relate(world, NULL), ARGUMENT, "null");
    REFUSED(wherefore_report(world, &(WhereforeEvent){.size = sizeof(WhereforeEvent)}, NULL), ARGUMENT, "`kind`");
}

static void *nudge_until_freed(void *world) {
    WhereforeStatus status = WHEREFORE_OK;
    for (int call = 0; call < 200 && status == WHEREFORE_OK; call++) {
        status = wherefore_nudge(world, ANA, BO, 0.01f, NULL);
    }
    EXPECT(status == WHEREFORE_OK || status == WHEREFORE_ERROR_HANDLE);
    REFUSED(wherefore_reply_free(NULL), HANDLE, "reply");
    return NULL;
}

static void threads_share_a_world_but_not_an_error(void) {
    WhereforeWorld *world = pair();
    pthread_t threads[3];
    REFUSED(wherefore_condition_free(NULL), HANDLE, "condition");
    for (int thread = 0; thread < 3; thread++) {
        EXPECT(!pthread_create(&threads[thread], NULL, nudge_until_freed, world));
    }
    EXPECT(!pthread_join(threads[0], NULL));
    OK(wherefore_world_free(world));
    for (int thread = 1; thread < 3; thread++) EXPECT(!pthread_join(threads[thread], NULL));
    EXPECT(strstr(wherefore_last_error(), "condition"));
}

int main(void) {
    EXPECT(*wherefore_last_error() == '\0' && strchr(wherefore_version(), '.'));
    WhereforeWorld *world = pair();
    uint64_t before, after;
    OK(wherefore_hash(world, &before));
    handles_are_checked(world);
    arguments_are_checked(world);
    a_refused_call_gives_no_handle(world);
    structs_can_grow(world);
    threads_share_a_world_but_not_an_error();
    OK(wherefore_hash(world, &after));
    EXPECT(before == after);
    OK(wherefore_world_free(world));
    return 0;
}
