"""Makes the calls of checks/src/town.rs, and prints what that does. Usage: town.py FOLDER"""

import sys
from pathlib import Path

from wherefore import WhereforeError, World, read_folder

DAY = 86_400


def distance(one, other):
    return abs(len(one) - len(other))


def events(world):
    theft = world.report("steal", {"actor": "rolf", "target": "oswin"}, seen=["wat"], label="theft")
    reproach = world.report("reproach", {"actor": "wat", "target": "rolf"}, news_roles={"over": theft}, because=theft)
    rumour = world.rumour(reproach)
    is_over_it = world.event_number(rumour.news_roles["over"]) == world.event_number(theft)
    print("rumour:", rumour.text, int(rumour.because == theft and is_over_it))

    details = {"origin": "Zoë’s dance 🙂", "seconds_ago": DAY, "pinned": True, "attributes": {"letters": 3}}
    crush = world.relate_for_news("ned", "loves", "nan", known=["bess"], **details)
    love = next(tie for tie in world.relations("ned", "nan") if tie.kind == "loves")
    known = [int(world.knowledge(knower, crush) is not None) for knower in ("bess", "wat")]
    print("love:", love.origin, int(love.since), int(love.attributes["letters"]), *known)
    return theft


def dealings(world):
    world.subscribe("dealings")
    terms = {"offer": "repay(bess)", "within": 2 * DAY}
    willingness = world.would("bess", "lend_money(player)", "player", **terms)
    print("would:", int(willingness.score * 1000), willingness.reasons[0].text)
    print("request:", world.request("bess", "lend_money(player)", "player", **terms).text)
    promise = world.promises("player")[0]
    print("promise:", next(world.drain()).who, promise.action.written, int(promise.due))
    world.subscribe("dealings", False)


def speech(world, theft):
    exchange = world.say("wat", "Who stole from Oswin?", "player")
    print("say:", exchange.understood, "/", exchange.answer.text)
    sentence = world.hear("wat", "about theft", "player").sentences[0]
    argument = next(argument for argument in sentence.arguments if argument.clause)
    print("hear:", sentence.line, sentence.key, argument.name, argument.clause.name, "/", sentence.text)
    for entry in world.journal("player"):
        if world.event_number(entry.news) == world.event_number(theft):
            print("journal:", entry.teller, entry.text)


def queries(world, theft):
    price = world.evaluate(world.formula("10 - distance(me, other)"), "wat", "aldous")
    row = world.matches(world.compile("knows(wat, steal(actor=?who) as ?e)"))[0]
    is_as_set = world.attribute("oswin", "greedy") is True and world.attribute("oswin", "wings") is None
    is_the_theft = world.event_number(row["e"]) == world.event_number(theft)
    print("queries:", int(price * 1000), row["who"], int(is_the_theft and is_as_set))
    try:
        world.tell("aldous", "wat", theft)
    except WhereforeError as error:
        print("refused:", int(error.refusal == "not_heard"))


def crowd(world):
    batch, choices, values = world.batch(), [0, 0], [0.0, 0.0]
    world.decide_together(batch, ["tilda", "perrin"], world.options(["visit(bess)", "visit(nan)"]), choices)
    world.batch_nudge(batch, "tilda", ["bess", "nan"], [0.25, -0.5])
    world.apply(batch)
    world.opinions(["tilda", "tilda"], ["bess", "nan"], values)
    print("crowd:", *choices, *(int(value * 1000) for value in values))


def life(world):
    world.advance(15 * DAY)
    story = world.stories()[0]
    print("story:", story.title, len(story.events), len(world.chronicle(within=DAY)))
    nodes = world.plans("bess")[0].nodes
    print("plan:", len(nodes), nodes[0].text)
    print(f"hash: {world.hash():016x}")


def main(folder):
    world = World(read_folder(folder), seed=11)
    world.define("distance", distance)
    world.start_recording()
    theft = events(world)
    dealings(world)
    speech(world, theft)
    queries(world, theft)
    crowd(world)
    life(world)

    other = World()
    other.replay(world.recording())
    print(f"replay: {other.hash():016x}")
    other.define("distance", distance)
    other.load((folder / "town.save").read_bytes())
    other.advance(2 * DAY)
    print(f"save: {other.hash():016x}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
