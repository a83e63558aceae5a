/* Wherefore: game characters with relationships, feelings and plans, who can say why.
 *
 * Generated from bindings/c/src by `cargo run --bin write-header`. Do not edit.
 *
 * Errors     Every call returns a WhereforeStatus, and wherefore_last_error() gives the message. A refused call
 *            changes nothing.
 * Handles    Worlds, conditions, replies and inspectors are yours to free, once. They are numbers, never addresses:
 *            one that is NULL, freed or of another type is refused. A call that fails to make one writes NULL.
 * Arguments  Text is UTF-8 and ends in NUL. Nothing that you pass is kept after the call. A pointer may be NULL only
 *            where that is said, or where its count is 0. Any other pointer must be valid for its type and count.
 * Results    Text that comes back belongs to the world or reply that gave it, and lasts until that is freed.
 * Structs    Zero a struct that has a `size`, and set `size` to its sizeof, whether you fill it or the library does.
 *            Later releases add fields at the end, for which zero is the default. Other structs never change.
 * Constants  Later releases may add statuses and kinds of change.
 * Threads    Any call may be made from any thread. Calls that only read a world run side by side. */

#ifndef WHEREFORE_H
#define WHEREFORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A budget that never runs out.
#define WHEREFORE_UNLIMITED 4294967295

// The room for roles in a `WhereforeWant`.
#define WHEREFORE_MAX_ROLES 16

// A compiled condition.
typedef struct WhereforeCondition WhereforeCondition;

// A server on loopback that shows a world in a browser.
typedef struct WhereforeInspector WhereforeInspector;

// Text, bytes or a list of items. Each call that makes one says which. It does not change when the world does.
typedef struct WhereforeReply WhereforeReply;

// A society: its content, and everything that its characters know, feel and plan.
typedef struct WhereforeWorld WhereforeWorld;

// How a call went: one of `WHEREFORE_OK` and `WHEREFORE_ERROR_*`.
typedef int32_t WhereforeStatus;

// One file of content, from wherever the game keeps its assets.
typedef struct WhereforeFile {
    // It appears in error messages. A name that ends in `.ftl` is Fluent, and any other is TOML.
    const char *name;
    // UTF-8, which need not end in NUL.
    const uint8_t *bytes;
    // In bytes.
    size_t length;
} WhereforeFile;

// A list of names in content: one of `WHEREFORE_SECTION_*`.
typedef uint32_t WhereforeSection;

// What a game can subscribe to: one of `WHEREFORE_INTEREST_*`.
typedef uint32_t WhereforeInterest;

// An event, a secret relation or one false version of either; 0 is none. It goes stale once nobody knows of it any
// more, unless it has a label or is pinned.
typedef uint64_t WhereforeNews;

// Names one request to perform an action, so that a late report cannot complete a different one. 0 is none.
typedef uint64_t WhereforeTicket;

// What has changed: one of `WHEREFORE_CHANGE_*`.
typedef uint32_t WhereforeChangeKind;

// A character, group, object or place. It stays valid for the life of the world and of its saves.
typedef uint32_t WhereforeEntity;

// Something that has changed. Fields that its kind does not name are zero or empty.
typedef struct WhereforeChange {
    // The sizeof this struct.
    size_t size;
    // The quest's name in content.
    const char *quest;
    // The version that is believed or disbelieved.
    WhereforeNews news;
    // To report back with.
    WhereforeTicket ticket;
    // What has changed.
    WhereforeChangeKind kind;
    // For whom.
    WhereforeEntity who;
    // The teller, or the far side of the relation.
    WhereforeEntity other;
    // Whether the goal was reached.
    bool successful;
} WhereforeChange;

// What an entity is: one of `WHEREFORE_SORT_*`.
typedef uint32_t WhereforeSort;

// A new entity.
typedef struct WhereforeEntityDefinition {
    // The sizeof this struct.
    size_t size;
    // How commands and conditions name it. It must be new, whatever its letter case.
    const char *id;
    // What it is called in speech. NULL is its id made readable.
    const char *name;
    // "she", "he", "they" or "it". NULL is the default for its class or sort.
    const char *pronouns;
    // A class from content, which supplies defaults, or NULL.
    const char *class_name;
    // What it is.
    WhereforeSort sort;
    // The game's own handle for it, if `has_handle`. It must be new.
    uint64_t handle;
    // Whether `handle` is given.
    bool has_handle;
} WhereforeEntityDefinition;

// The plain facts of an entity.
typedef struct WhereforeProfile {
    // The sizeof this struct.
    size_t size;
    // How commands and conditions name it.
    const char *id;
    // What it is called in English speech.
    const char *name;
    // What it is.
    WhereforeSort sort;
    // The game's own handle for it, if `has_handle`.
    uint64_t handle;
    // Where it is, or nobody.
    WhereforeEntity place;
    // Whether it has a `handle`.
    bool has_handle;
    // It no longer tells, learns or acts, but can still be talked about.
    bool retired;
} WhereforeProfile;

// Who fills a role of an event, or a variable of a condition.
typedef struct WhereforeRole {
    // Such as "actor".
    const char *name;
    // Nobody is one who is unknown.
    WhereforeEntity entity;
} WhereforeRole;

// A number that may be left to its default: `{true, 0.5f}`, or all zero.
typedef struct WhereforeOptional {
    // Whether `value` counts.
    bool given;
    // The number.
    float value;
} WhereforeOptional;

// An event to report, or the story in a lie.
typedef struct WhereforeEvent {
    // The sizeof this struct.
    size_t size;
    // Its kind in content. NULL if `version_of` is given.
    const char *kind;
    // A new label by which commands and conditions name it, or NULL.
    const char *label;
    // A role that is left out is unknown.
    const struct WhereforeRole *roles;
    // How many `roles`.
    size_t role_count;
    // Witnesses, besides those in its roles and at its place.
    const WhereforeEntity *seen;
    // How many are in `seen`.
    size_t seen_count;
    // Those who do not notice, even in a role.
    const WhereforeEntity *unaware;
    // How many are in `unaware`.
    size_t unaware_count;
    // Where it happens, or nobody. The characters there see it.
    WhereforeEntity place;
    // For a lie: the news that this retells with some roles changed.
    WhereforeNews version_of;
    // How long ago it happened, in seconds from 0 up.
    double seconds_ago;
    // How big it is of its kind, 0 to 100. By default 1.
    struct WhereforeOptional scale;
    // A pinned event never fades and is never forgotten.
    bool pinned;
} WhereforeEvent;

// A relation, which reads as a sentence: `from` loves `to`. The console's `relate` has further keys.
typedef struct WhereforeRelation {
    // The sizeof this struct.
    size_t size;
    // Its kind in content.
    const char *kind;
    // Who holds it.
    WhereforeEntity from;
    // To whom.
    WhereforeEntity to;
    // 0 to 1. By default, the kind's.
    struct WhereforeOptional strength;
    // -1 to 1. By default, the kind's.
    struct WhereforeOptional polarity;
} WhereforeRelation;

// On what terms a character takes up a goal: one of `WHEREFORE_TERMS_*`.
typedef uint32_t WhereforeTerms;

// An action that a character wants the game to perform.
typedef struct WhereforeWant {
    // The sizeof this struct.
    size_t size;
    // The action's name in content, or empty.
    const char *action;
    // To report back with. 0 if nothing is wanted.
    WhereforeTicket ticket;
    // Who fills each role, in the order that content gives them.
    WhereforeEntity roles[WHEREFORE_MAX_ROLES];
    // How many `roles`.
    size_t role_count;
} WhereforeWant;

// What a reply holds. Parts that it lacks are empty, never NULL.
typedef struct WhereforeContents {
    // The sizeof this struct.
    size_t size;
    // Its text, or the bytes of a save.
    const char *text;
    // The length of `text` in bytes, without the NUL that follows it.
    size_t length;
    // A console command's reply as one JSON object.
    const char *json;
    // How many items it has.
    size_t item_count;
} WhereforeContents;

// One entry in a reply's list. Fields that the call does not name are zero or empty.
typedef struct WhereforeItem {
    // The sizeof this struct.
    size_t size;
    // What to pass back to the library: a name in content, or a question.
    const char *key;
    // What to show, in the world's language.
    const char *text;
    // The id of its line, which is the same in every language and release, for voice-over.
    const char *line;
    // Who fills each variable of its condition.
    const struct WhereforeRole *bindings;
    // How many `bindings`.
    size_t binding_count;
    // The thought that a reason rests on, or 0.
    WhereforeNews news;
    // What a reason adds to an opinion.
    float amount;
} WhereforeItem;

// What an answer means, besides its words.
typedef struct WhereforeAnswer {
    // The sizeof this struct.
    size_t size;
    // The next why, for `wherefore_ask`, or empty.
    const char *next;
    // The thoughts that it gave away. `wherefore_tell` makes the asker learn them.
    const WhereforeNews *revealed;
    // How many are in `revealed`.
    size_t revealed_count;
    // Whom it names as its source, or nobody.
    WhereforeEntity teller;
    // 1 for yes, -1 for no, and 0 for maybe or where the question is not one of yes or no.
    int32_t verdict;
    // It holds back, from distrust or to keep a secret.
    bool withheld;
} WhereforeAnswer;

// The call did what it says.
#define WHEREFORE_OK 0

// A name, entity or piece of news stands for nothing in this world.
#define WHEREFORE_ERROR_UNKNOWN 1

// A value is out of range, or the call makes no sense as things stand.
#define WHEREFORE_ERROR_INVALID 2

// A command, condition, action or question cannot be read.
#define WHEREFORE_ERROR_SYNTAX 3

// The content has mistakes. The message lists them, one to a line.
#define WHEREFORE_ERROR_CONTENT 4

// A save is damaged, foreign or too new.
#define WHEREFORE_ERROR_SAVE 5

// One of the engine's fixed limits was passed.
#define WHEREFORE_ERROR_LIMIT 6

// A pointer is NULL, text is not UTF-8, a constant is unknown, or a struct's `size` is wrong.
#define WHEREFORE_ERROR_ARGUMENT 7

// A handle is NULL, freed or of another type.
#define WHEREFORE_ERROR_HANDLE 8

// The console refused a command.
#define WHEREFORE_ERROR_COMMAND 9

// The operating system refused, as when a port is taken.
#define WHEREFORE_ERROR_SYSTEM 10

// A bug in Wherefore. A world that it struck in mid-change refuses all further calls but `wherefore_world_free`.
#define WHEREFORE_ERROR_INTERNAL 11

// Blend shapes, in the order of `wherefore_express`.
#define WHEREFORE_SECTION_BLEND_SHAPES 0

// Posture values, in the order of `wherefore_express`.
#define WHEREFORE_SECTION_POSTURES 1

// Feeling dimensions.
#define WHEREFORE_SECTION_DIMENSIONS 2

// Actions.
#define WHEREFORE_SECTION_ACTIONS 3

// `WHEREFORE_CHANGE_LEARNED` and `WHEREFORE_CHANGE_DISBELIEVED`.
#define WHEREFORE_INTEREST_KNOWLEDGE 0

// `WHEREFORE_CHANGE_RELATED`.
#define WHEREFORE_INTEREST_RELATIONS 1

// `WHEREFORE_CHANGE_WANTS` and `WHEREFORE_CHANGE_PLAN_ENDED`.
#define WHEREFORE_INTEREST_PLANS 2

// `WHEREFORE_CHANGE_QUEST`.
#define WHEREFORE_INTEREST_QUESTS 3

// The queue is empty.
#define WHEREFORE_CHANGE_NONE 0

// `who` has come to believe `news`. `other` told it, or is nobody for what it knows first-hand.
#define WHEREFORE_CHANGE_LEARNED 1

// `who` has come to disbelieve `news`.
#define WHEREFORE_CHANGE_DISBELIEVED 2

// A relation that `who` has to `other` has begun, changed or ended.
#define WHEREFORE_CHANGE_RELATED 3

// `who` wants an action performed, under `ticket`. `wherefore_next` says which.
#define WHEREFORE_CHANGE_WANTS 4

// A plan of `who` has ended, `successful` or not, or a standing goal has begun to wait.
#define WHEREFORE_CHANGE_PLAN_ENDED 5

// `who` has `quest` to offer, and did not before.
#define WHEREFORE_CHANGE_QUEST 6

// No entity.
#define WHEREFORE_NOBODY 0

// Knows, feels, plans and speaks.
#define WHEREFORE_SORT_CHARACTER 0

// Has members, and a stance that they share.
#define WHEREFORE_SORT_GROUP 1

// Can be owned, stolen and cared about.
#define WHEREFORE_SORT_OBJECT 2

// Where characters are and events happen.
#define WHEREFORE_SORT_PLACE 3

// It tries until it succeeds or runs out of ways.
#define WHEREFORE_TERMS_ONCE 0

// When every way is shut it waits, and takes the goal up again when one opens.
#define WHEREFORE_TERMS_STANDING 1

// It obeys whatever the goal's own `needs` say, and claims no motive.
#define WHEREFORE_TERMS_FORCED 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the last refused call on this thread was refused. Never NULL. It lasts until the next refusal on this thread.
const char *wherefore_last_error(void);

// The library's version, such as "0.1.0".
const char *wherefore_version(void);

// Makes a world from the standard library and `files`, in order. `seed` decides every roll of chance.
WhereforeStatus wherefore_world_new(const struct WhereforeFile *files,
                                    size_t file_count,
                                    uint64_t seed,
                                    struct WhereforeWorld **world);

// Frees a world. Its conditions and replies are freed on their own, before or after.
WhereforeStatus wherefore_world_free(struct WhereforeWorld *world);

// The whole state, as the reply's bytes.
WhereforeStatus wherefore_save(const struct WhereforeWorld *world, struct WhereforeReply **reply);

// Replaces the state with a save's. Each item of `warnings` has the `text` of something that could not be kept.
WhereforeStatus wherefore_load(struct WhereforeWorld *world,
                               const uint8_t *bytes,
                               size_t length,
                               struct WhereforeReply **warnings);

// Carries the running state over to patched content. `warnings` is as for `wherefore_load`.
WhereforeStatus wherefore_reload(struct WhereforeWorld *world,
                                 const struct WhereforeFile *files,
                                 size_t file_count,
                                 struct WhereforeReply **warnings);

// A hash of the logical state. The same content, seed and calls give the same hash through every binding.
WhereforeStatus wherefore_hash(const struct WhereforeWorld *world, uint64_t *hash);

// Sets the language of all text from now on, by a tag such as "es" or "en-AU".
WhereforeStatus wherefore_set_language(struct WhereforeWorld *world, const char *tag);

// The names in one list of content, each as the `key` of an item.
WhereforeStatus wherefore_names(const struct WhereforeWorld *world,
                                WhereforeSection section,
                                struct WhereforeReply **reply);

// Runs one line of the console, which has no access to files. The reply has text and JSON, both empty for a comment,
// and an item with the `text` of each warning.
WhereforeStatus wherefore_run(struct WhereforeWorld *world, const char *line, struct WhereforeReply **reply);

// Lets `seconds` of game time pass, doing at most `budget` tasks, each one character's chat or check. The rest wait
// for the next call, so the budget never alters a result. `finished`, which may be NULL, is whether none wait.
WhereforeStatus wherefore_advance(struct WhereforeWorld *world, double seconds, uint32_t budget, bool *finished);

// The game time up to which all work is done, in seconds since the world began.
WhereforeStatus wherefore_now(const struct WhereforeWorld *world, double *seconds);

// Starts or stops queueing one kind of change for `wherefore_drain`. None is queued at first.
WhereforeStatus wherefore_subscribe(struct WhereforeWorld *world, WhereforeInterest interest, bool on);

// Takes the oldest queued change. Call it until `kind` is `WHEREFORE_CHANGE_NONE`.
WhereforeStatus wherefore_drain(struct WhereforeWorld *world, struct WhereforeChange *change);

// Takes the warnings so far, such as commands in rules that were refused, each as the `text` of an item.
WhereforeStatus wherefore_take_warnings(struct WhereforeWorld *world, struct WhereforeReply **warnings);

// Adds an entity. `entity` may be NULL.
WhereforeStatus wherefore_add(struct WhereforeWorld *world,
                              const struct WhereforeEntityDefinition *definition,
                              WhereforeEntity *entity);

// The entity with this id, in any letter case. If there is none, the message suggests the closest.
WhereforeStatus wherefore_entity(const struct WhereforeWorld *world, const char *id, WhereforeEntity *entity);

// The entity with this handle of the game's own, or nobody.
WhereforeStatus wherefore_entity_by_handle(const struct WhereforeWorld *world,
                                           uint64_t handle,
                                           WhereforeEntity *entity);

// The entity with this handle of the game's own. On first use it is created, as a nameless stranger or thing.
WhereforeStatus wherefore_entity_for_handle(struct WhereforeWorld *world,
                                            uint64_t handle,
                                            WhereforeSort sort,
                                            WhereforeEntity *entity);

// Gives an entity a handle of the game's own, which saves keep. NULL takes its handle away.
WhereforeStatus wherefore_set_handle(struct WhereforeWorld *world, WhereforeEntity entity, const uint64_t *handle);

// How many entities there are, the retired included. They are numbered from 1 to `count` in order of creation.
WhereforeStatus wherefore_entity_count(const struct WhereforeWorld *world, uint32_t *count);

// The plain facts of an entity.
WhereforeStatus wherefore_profile(const struct WhereforeWorld *world,
                                  WhereforeEntity entity,
                                  struct WhereforeProfile *profile);

// Sets `name`, `pronouns`, `at` (the id of a place), `class`, `voice` or any attribute to text.
WhereforeStatus wherefore_set_text(struct WhereforeWorld *world,
                                   WhereforeEntity entity,
                                   const char *key,
                                   const char *value);

// Sets `temperament.DIMENSION` or any attribute to a finite number.
WhereforeStatus wherefore_set_number(struct WhereforeWorld *world,
                                     WhereforeEntity entity,
                                     const char *key,
                                     double value);

// Sets `gossip`, `protected` or any attribute to true or false.
WhereforeStatus wherefore_set_flag(struct WhereforeWorld *world, WhereforeEntity entity, const char *key, bool value);

// Takes an entity out of play. Plans that need it adapt, and others can still name it.
WhereforeStatus wherefore_retire(struct WhereforeWorld *world, WhereforeEntity entity);

// From now on witnesses take `wearer` for `mask`. Nobody as the mask takes the disguise off.
WhereforeStatus wherefore_disguise(struct WhereforeWorld *world, WhereforeEntity wearer, WhereforeEntity mask);

// Shows who was behind `mask`. Those shown move what was done in it onto the wearer.
WhereforeStatus wherefore_unmask(struct WhereforeWorld *world,
                                 WhereforeEntity mask,
                                 const WhereforeEntity *to,
                                 size_t to_count);

// Reports an event to those in its roles and its witnesses. `news`, which may be NULL, is 0 if content filters it out.
WhereforeStatus wherefore_report(struct WhereforeWorld *world, const struct WhereforeEvent *event, WhereforeNews *news);

// Tells of an event that never happened, or a false version of one that did. `news` may be NULL.
WhereforeStatus wherefore_lie(struct WhereforeWorld *world,
                              WhereforeEntity liar,
                              WhereforeEntity listener,
                              const struct WhereforeEvent *story,
                              WhereforeNews *news);

// The news with this label.
WhereforeStatus wherefore_news(const struct WhereforeWorld *world, const char *label, WhereforeNews *news);

// One version of some news in the third person, as the reply's text.
WhereforeStatus wherefore_describe(const struct WhereforeWorld *world,
                                   WhereforeNews news,
                                   struct WhereforeReply **reply);

// Whether a character believes it.
WhereforeStatus wherefore_knows(const struct WhereforeWorld *world,
                                WhereforeEntity knower,
                                WhereforeNews news,
                                bool *knows);

// `teller` gives its own version, even of a secret. `was_new`, which may be NULL, is whether the listener took it in.
WhereforeStatus wherefore_tell(struct WhereforeWorld *world,
                               WhereforeEntity teller,
                               WhereforeEntity listener,
                               WhereforeNews news,
                               bool *was_new);

// The two swap their best news.
WhereforeStatus wherefore_talk(struct WhereforeWorld *world, WhereforeEntity one, WhereforeEntity other);

// Those in `to` now disbelieve it, and what it did to them is taken back. `by` showed them, and may be nobody.
WhereforeStatus wherefore_disprove(struct WhereforeWorld *world,
                                   WhereforeNews news,
                                   const WhereforeEntity *to,
                                   size_t to_count,
                                   WhereforeEntity by);

// Sets a relation, replacing any of the same top-level kind.
WhereforeStatus wherefore_relate(struct WhereforeWorld *world, const struct WhereforeRelation *relation);

// Adds `amount`, from -2 to 2, to a tally in an opinion. `because` is a tally from content, a clause to say, or NULL.
WhereforeStatus wherefore_nudge(struct WhereforeWorld *world,
                                WhereforeEntity holder,
                                WhereforeEntity target,
                                float amount,
                                const char *because);

// How `holder` regards `target`, from -1 to 1.
WhereforeStatus wherefore_opinion(const struct WhereforeWorld *world,
                                  WhereforeEntity holder,
                                  WhereforeEntity target,
                                  float *opinion);

// The reasons for an opinion, weightiest first, as items with `text`, `line`, `amount` and `news`. The amounts add up
// to the opinion. They are for a designer, and keep no secrets.
WhereforeStatus wherefore_explain(const struct WhereforeWorld *world,
                                  WhereforeEntity holder,
                                  WhereforeEntity target,
                                  struct WhereforeReply **reply);

// Sets one feeling about an entity, with a `strength` from 0 to 1; 0 ends it. `because` may be 0.
WhereforeStatus wherefore_feel(struct WhereforeWorld *world,
                               WhereforeEntity feeler,
                               const char *emotion,
                               WhereforeEntity subject,
                               float strength,
                               WhereforeNews because);

// One dimension of what `feeler` feels about an entity, from 0 to 1.
WhereforeStatus wherefore_felt(const struct WhereforeWorld *world,
                               WhereforeEntity feeler,
                               const char *dimension,
                               WhereforeEntity subject,
                               float *strength);

// A character's mood as blend shapes, from 0 to 1, and posture values, from -1 to 1. `wherefore_names` gives the
// order and number of each. The two arrays must not overlap.
WhereforeStatus wherefore_express(const struct WhereforeWorld *world,
                                  WhereforeEntity feeler,
                                  float *blend_shapes,
                                  size_t blend_shape_count,
                                  float *posture,
                                  size_t posture_count);

// What a character feels most, in the first person, as the reply's text. It keeps secrets, and may be empty.
WhereforeStatus wherefore_bubble(const struct WhereforeWorld *world,
                                 WhereforeEntity feeler,
                                 struct WhereforeReply **reply);

// Compiles a condition, such as "opinion(me, other) < 0". It may name entities and labels that do not exist yet.
WhereforeStatus wherefore_condition_new(const struct WhereforeWorld *world,
                                        const char *source,
                                        struct WhereforeCondition **condition);

// Frees a condition.
WhereforeStatus wherefore_condition_free(struct WhereforeCondition *condition);

// Whether it holds, from what `me` may know. With nobody as `me` it is all-seeing. `other` may be nobody too.
WhereforeStatus wherefore_holds(const struct WhereforeWorld *world,
                                const struct WhereforeCondition *condition,
                                WhereforeEntity me,
                                WhereforeEntity other,
                                bool *holds);

// As `wherefore_holds`, but gives each distinct match as an item with `bindings`.
WhereforeStatus wherefore_find(const struct WhereforeWorld *world,
                               const struct WhereforeCondition *condition,
                               WhereforeEntity me,
                               WhereforeEntity other,
                               struct WhereforeReply **reply);

// Starts a plan for the action with this name in content. Any other plan is set aside until this one ends.
WhereforeStatus wherefore_goal(struct WhereforeWorld *world,
                               WhereforeEntity planner,
                               const char *action,
                               const WhereforeEntity *roles,
                               size_t role_count,
                               WhereforeTerms terms);

// Gives up the plan under way.
WhereforeStatus wherefore_abandon(struct WhereforeWorld *world, WhereforeEntity planner);

// What a character wants performed now.
WhereforeStatus wherefore_next(const struct WhereforeWorld *world, WhereforeEntity planner, struct WhereforeWant *want);

// The wanted action has succeeded, and the plan grows on. A `ticket` of 0 is whichever is wanted now.
WhereforeStatus wherefore_done(struct WhereforeWorld *world, WhereforeEntity planner, WhereforeTicket ticket);

// The wanted action has failed. `because` is a clause to say, such as "the door is barred", or NULL.
WhereforeStatus wherefore_fail(struct WhereforeWorld *world,
                               WhereforeEntity planner,
                               WhereforeTicket ticket,
                               const char *because);

// Asks a character a question as the console writes it: "what", "why-not bribe(guard)", "about guard". `by` asks it,
// and may be nobody. The reply has the words as its text, an item with the `line` of each sentence, and an answer.
WhereforeStatus wherefore_ask(const struct WhereforeWorld *world,
                              WhereforeEntity speaker,
                              const char *question,
                              WhereforeEntity by,
                              struct WhereforeReply **reply);

// What is worth asking now, for a menu. Each item has `text` to show, its `line`, and a `key` for `wherefore_ask`.
WhereforeStatus wherefore_questions(const struct WhereforeWorld *world,
                                    WhereforeEntity speaker,
                                    WhereforeEntity by,
                                    struct WhereforeReply **reply);

// The best-fitting reaction to `other`, as one item or none, with its name as `key`, `text`, `line` and `bindings`.
WhereforeStatus wherefore_react(const struct WhereforeWorld *world,
                                WhereforeEntity speaker,
                                WhereforeEntity other,
                                struct WhereforeReply **reply);

// The game has used the reaction with this name. Its cooldown starts, and its next variant comes up.
WhereforeStatus wherefore_said(struct WhereforeWorld *world, WhereforeEntity speaker, const char *reaction);

// The quests that `giver` could offer now, best first, as items like those of `wherefore_react`.
WhereforeStatus wherefore_quests(const struct WhereforeWorld *world,
                                 WhereforeEntity giver,
                                 struct WhereforeReply **reply);

// The quests of `giver` that are accepted and not yet closed, as for `wherefore_quests`.
WhereforeStatus wherefore_accepted_quests(const struct WhereforeWorld *world,
                                          WhereforeEntity giver,
                                          struct WhereforeReply **reply);

// Accepts the first match of a quest that agrees with `bindings`, of which there may be none.
WhereforeStatus wherefore_accept_quest(struct WhereforeWorld *world,
                                       WhereforeEntity giver,
                                       const char *quest,
                                       const struct WhereforeRole *bindings,
                                       size_t binding_count);

// Closes a quest that is accepted or on offer. It comes back only if it has a cooldown.
WhereforeStatus wherefore_close_quest(struct WhereforeWorld *world,
                                      WhereforeEntity giver,
                                      const char *quest,
                                      const struct WhereforeRole *bindings,
                                      size_t binding_count);

// What a reply holds.
WhereforeStatus wherefore_reply_contents(const struct WhereforeReply *reply, struct WhereforeContents *contents);

// One of a reply's items, counted from 0.
WhereforeStatus wherefore_reply_item(const struct WhereforeReply *reply, size_t index, struct WhereforeItem *item);

// What a reply from `wherefore_ask` means.
WhereforeStatus wherefore_reply_answer(const struct WhereforeReply *reply, struct WhereforeAnswer *answer);

// Frees a reply, with all that was read from it.
WhereforeStatus wherefore_reply_free(struct WhereforeReply *reply);

// Starts listening at http://127.0.0.1:PORT/. A `port` of 0 is any that is free.
WhereforeStatus wherefore_inspector_new(uint16_t port, struct WhereforeInspector **inspector);

// The port that it listens at.
WhereforeStatus wherefore_inspector_port(const struct WhereforeInspector *inspector, uint16_t *port);

// Answers the requests that are waiting, from this world. Call it each frame.
WhereforeStatus wherefore_inspector_poll(struct WhereforeInspector *inspector, struct WhereforeWorld *world);

// Stops listening, and frees the inspector.
WhereforeStatus wherefore_inspector_free(struct WhereforeInspector *inspector);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* WHEREFORE_H */
