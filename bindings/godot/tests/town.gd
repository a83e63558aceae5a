extends "script.gd"
## Makes the calls of checks/src/town.rs, and prints what that does.

const DAY := 86400.0

var _world: WhereforeWorld


func _run() -> bool:
	_world = _town_world()
	_world.start_recording()
	var theft := _events()
	await _dealings()
	_speech(theft)
	_queries(theft)
	_crowd()
	_life()

	var other := _town_world()
	other.replay(_world.recording())
	print("replay: ", other.state_hash())
	other.load_state(FileAccess.get_file_as_bytes("res://town/town.save"))
	other.advance(2 * DAY)
	print("save: ", other.state_hash())
	return true


func _town_world() -> WhereforeWorld:
	var world := WhereforeWorld.new()
	world.content = ["res://town"]
	world.seed = 11
	world.pace = 0
	world.budget = 1000000
	root.add_child(world)
	world.define("distance", func(one: String, other: String) -> int: return absi(one.length() - other.length()))
	return world


func _print(parts: Array) -> void:
	print(" ".join(parts.map(func(part: Variant) -> String: return str(int(part) if part is bool else part))))


func _is_same_event(one: int, other: int) -> bool:
	return _world.event_number(one) == _world.event_number(other)


func _events() -> int:
	var theft := _world.report("steal", {actor = "rolf", target = "oswin", seen = ["wat"], "as" = "theft"})
	var rumour := _world.rumour(_world.report("reproach", {actor = "wat", target = "rolf", over = theft, because = theft}))
	_print(["rumour:", rumour.text, rumour.because == theft and _is_same_event(rumour.news_roles.over, theft)])

	var keys := {origin = "Zoë’s dance 🙂", ago = DAY, pinned = true, known = ["bess"], attributes = {letters = 3}}
	var crush := _world.relate_for_news("ned", "loves", "nan", keys)
	var known := [_world.knowledge("bess", crush) != null, _world.knowledge("wat", crush) != null]
	for tie in _world.relations_between("ned", "nan"):
		if tie.kind == "loves":
			_print(["love:", tie.origin, int(tie.since), int(tie.attributes.letters)] + known)
	return theft


func _dealings() -> void:
	var willingness := _world.would("bess", "lend_money(player)", "player", "repay(bess)", 0, 2 * DAY)
	_print(["would:", int(willingness.score * 1000), willingness.reasons[0].text])
	_print(["request:", _world.request("bess", "lend_money(player)", "player", "repay(bess)", 0, 2 * DAY).text])
	var change: Array = await _world.dealing_changed
	var promise := _world.promises("player")[0]
	_print(["promise:", change[0], promise.action.written, int(promise.due)])


func _speech(theft: int) -> void:
	var exchange := _world.say("wat", "Who stole from Oswin?", "player")
	_print(["say:", exchange.understood, "/", exchange.answer.text])
	var sentence := _world.hear("wat", "about theft", "player").sentences[0]
	for argument in sentence.arguments:
		if argument.clause:
			_print(["hear:", sentence.line, sentence.key, argument.name, argument.clause.name, "/", sentence.text])
	for entry in _world.journal("player"):
		if _is_same_event(entry.news, theft):
			_print(["journal:", entry.teller, entry.text])


func _queries(theft: int) -> void:
	var price: float = _world.evaluate(_world.formula("10 - distance(me, other)"), "wat", "aldous")
	var row := _world.matches(_world.compile("knows(wat, steal(actor=?who) as ?e)"))[0]
	var is_as_set: bool = _world.attribute("oswin", "greedy") and _world.attribute("oswin", "wings") == null
	_print(["queries:", int(price * 1000), row.who, _is_same_event(row.e, theft) and is_as_set])
	Engine.print_error_messages = false
	var was_told := _world.tell("aldous", "wat", theft)
	Engine.print_error_messages = true
	_print(["refused:", not was_told and _world.last_refusal == "not_heard"])


func _crowd() -> void:
	var batch := _world.batch()
	var choices := _world.decide_together(batch, ["tilda", "perrin"], _world.options(["visit(bess)", "visit(nan)"]))
	_world.batch_nudge(batch, "tilda", ["bess", "nan"], [0.25, -0.5])
	_world.apply(batch)
	var values := _world.opinions(["tilda", "tilda"], ["bess", "nan"])
	_print(["crowd:", choices[0], choices[1], int(values[0] * 1000), int(values[1] * 1000)])


func _life() -> void:
	_world.advance(15 * DAY)
	var story := _world.stories()[0]
	_print(["story:", story.title, story.events.size(), _world.chronicle("", DAY).size()])
	var nodes := _world.plans("bess")[0].nodes
	_print(["plan:", nodes.size(), nodes[0].text])
	_print(["hash:", _world.state_hash()])
