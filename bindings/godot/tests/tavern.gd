extends "script.gd"
## Plays the tavern's story and the epilogue through typed calls, and prints the hash after each.


func _run() -> bool:
	var first := _tavern_world()
	var second := _tavern_world()
	_story(first)
	_reads(first)
	second.load_state(first.save_state())
	_epilogue(second)
	print(first.state_hash(), " ", second.state_hash())
	return true


func _story(world: WhereforeWorld) -> void:
	world.report("heroics", {actor = "player", seen = ["waitress"], "as" = "heroics"})
	world.report("damage", {actor = "patron", target = "tables", at = "bar", "as" = "smashing"})
	var throwing := {actor = "ex_husband", troublemaker = "patron", target = "waitress", at = "bar", "as" = "throwing_out"}
	world.report("throw_out", throwing)
	world.report("terrorise", {actor = "mercenaries", target = "town", at = "square", "as" = "terror"})
	var killing := world.report("kill", {actor = "mercenaries", target = "brother", at = "square", "as" = "killing"})
	world.retire("brother")
	_expect(not world.knows("waitress", killing) and world.tell("cook", "waitress", killing), "it is news to Mara")
	world.goal("waitress", "get_home", [])
	var want := world.next("waitress")
	_expect(want.action == "ask_help" and want.roles == PackedStringArray(["ex_husband"]), "she asks Garrick")
	world.done("waitress", want.ticket)


func _reads(world: WhereforeWorld) -> void:
	var answer := world.ask("waitress", "why-not ask_help(bouncer)", "player")
	_expect("killed my brother" in answer.text and answer.revealed.size() > 0 and answer.next != "", "an answer")
	_expect(world.ask("waitress", "did ask_help(bouncer)").verdict == false, "a verdict")
	_expect(world.ask("waitress", "about killing").teller == "cook", "a teller")

	var sum := 0.0
	for reason in world.explain("waitress", "bouncer"):
		sum += reason.amount
	_expect(sum != 0 and absf(sum - world.opinion("waitress", "bouncer")) < 1e-5, "the reasons add up")
	_expect(absf(sum - world.run("opinion waitress bouncer").data.value) < 1e-5, "the console agrees")
	_expect(world.relations("bouncer").any(func(tie: Dictionary) -> bool: return tie.kind == "loves"), "relations")

	var smitten := world.compile("loves(me, other)")
	_expect(world.holds(smitten, "bouncer", "waitress") and not world.holds(smitten, "waitress", "bouncer"), "holds")
	_expect(world.find(world.compile("loves(bouncer, ?who)")) == [{"who": "waitress"}], "find")
	var face := world.face("waitress")
	_expect(face.blendshapes.browDownLeft > 0 and world.felt("waitress", "anger", "mercenaries") > 0, "anger shows")
	_expect(world.set_language("es") and world.face("waitress").bubble != face.bubble, "another language")


func _epilogue(world: WhereforeWorld) -> void:
	world.add("character", "minstrel", {name = "Zoë the minstrel", pronouns = "she"})
	world.set_handle("minstrel", 9007199254740993)
	world.set_key(world.entity_by_handle(9007199254740993), "at", "bar")
	world.set_key("minstrel", "coins", 2.5)
	world.set_key("minstrel", "strong", true)
	world.relate("minstrel", "friend", "waitress", {strength = 0.75, polarity = 0.5})
	world.nudge("minstrel", "cook", -0.25, "the soup is cold")
	world.feel("waitress", "fear", "mercenaries", 0.5, world.news("killing"))

	world.add("character", "hood", {})
	world.disguise("player", "hood")
	var theft := {actor = "player", target = "cook", at = "bar", seen = ["guard"], unaware = ["patron"]}
	theft.merge({ago = 90, scale = 2, pinned = true, "as" = "theft"})
	world.report("steal", theft)
	world.disguise("player", "")
	world.unmask("hood", ["waitress", "guard"])

	var slander := world.lie("cowboy", "minstrel", "insult", {actor = "bouncer", target = "minstrel", "as" = "slander"})
	world.lie("cowboy", "landlord", world.news("smashing"), {actor = "bouncer"})
	world.disprove(slander, ["minstrel"], "bouncer")
	world.talk("waitress", "landlord")

	world.said("waitress", world.react("waitress", "minstrel").name)
	var quest := world.quests("waitress")[0]
	world.accept_quest("waitress", quest.name, quest.bindings)
	world.close_quest("waitress", world.accepted_quests("waitress")[0].name, {})

	world.goal("waitress", "ask_help", ["minstrel"], WhereforeWorld.TERMS_STANDING)
	world.fail("waitress", 0, "the door is barred")
	world.goal("cook", "ask_help", ["bouncer"])
	world.abandon("cook")
	world.advance(2 * 86400)
