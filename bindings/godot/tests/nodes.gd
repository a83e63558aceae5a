extends "script.gd"
## The two nodes in a scene tree: signals, links, refusals and the inspector.


func _run() -> bool:
	var results: Array[bool] = [
		await _signals(), await _handlers_that_upset_the_frame(), _links(), _refusals(), await _inspector()
	]
	return not results.has(false)


func _character(world: WhereforeWorld, id: String) -> WhereforeCharacter:
	var character := WhereforeCharacter.new()
	character.id = id
	character.world = world
	root.add_child(character)
	return character


func _signals() -> bool:
	var world := _tavern_world()
	var mara := _character(world, "WAITRESS")
	var heard: Array[String] = []
	mara.learned.connect(func(news: int, teller: String) -> void: heard.append(teller + ": " + world.describe(news)))
	mara.disbelieved.connect(func(_news: int) -> void: heard.append("disbelieved"))
	mara.related.connect(func(target: String) -> void: heard.append("related " + target))
	mara.quest_offered.connect(func(quest: String) -> void: heard.append(quest))
	mara.wants.connect(func(_action: String, _roles: PackedStringArray, ticket: int) -> void: mara.done(ticket))
	world.plan_ended.connect(func(who: String, successful: bool) -> void: heard.append("%s %s" % [who, successful]))

	var killing := world.report("kill", {actor = "guard", target = "brother", at = "square"})
	world.tell("cook", "waitress", killing)
	world.relate("waitress", "fears", "guard", {})
	world.goal("waitress", "get_home", [])
	await _frames(3)
	world.disprove(killing, ["waitress"])
	await _frames(2)
	var expected := ["cook: The guard killed Tomas.", "avenge", "related guard", "waitress true", "disbelieved"]
	_expect(expected.all(heard.has), "each signal, not %s" % [heard])

	world.pace = 60
	await _frames(3)
	_expect(world.now() > 0, "frames move game time on")
	return true


func _handlers_that_upset_the_frame() -> bool:
	var world := _tavern_world()
	var save := world.save_state()
	var calls: Array[String] = []
	var go_back := func(who: String, _news: int, _teller: String) -> void:
		calls.append(who)
		world.load_state(save)
	world.learned.connect(go_back)
	world.report("damage", {actor = "patron", target = "tables", at = "bar"})
	await _frames(2)
	_expect(calls.size() == 1, "a load drops the signals that it has made stale")
	world.learned.disconnect(go_back)

	var mara := _character(world, "waitress")
	world.related.connect(func(_who: String, _target: String) -> void: mara.free(), CONNECT_ONE_SHOT)
	world.relate("waitress", "fears", "guard", {})
	await _frames(2)
	_expect(world.character("waitress") == null, "a handler can free a character")

	_character(world, "patron").learned.connect(func(_news: int, _teller: String) -> void: world.free())
	world.report("damage", {actor = "patron", target = "tables", at = "bar"})
	await _frames(2)
	_expect(not is_instance_valid(world), "or the world")
	return true


func _links() -> bool:
	var world := _tavern_world()
	var save := world.save_state()
	var newcomer := _character(world, "newcomer")
	_expect(world.has_entity("newcomer") and world.character("Newcomer") == newcomer, "a new id is added")
	_expect(world.load_state(save) and world.entities().has("newcomer"), "and is there after an older save is loaded")
	root.remove_child(newcomer)
	_expect(world.character("newcomer") == null and not world.profile("newcomer").retired, "leaving retires nobody")
	root.add_child(newcomer)
	_expect(world.character("newcomer") == newcomer and world.reload(), "it links again")
	world.start_from({"a.toml": "character.ana = {}".to_utf8_buffer(), "b.toml": "character.bo = {}"})
	_expect(world.entities() == PackedStringArray(["ana", "bo", "newcomer"]), "a fresh start")
	return true


func _refusals() -> bool:
	var world := _tavern_world()
	var before := world.state_hash()
	var mistakes := {
		"did you mean `waitress`": world.opinion.bind("waitres", "cook"),
		"`seen` must be an array": world.report.bind("insult", {actor = "cook", seen = "guard"}),
		"`scale` must be a number": world.report.bind("insult", {actor = "cook", scale = "big"}),
		"`coins` must be a bool": world.set_key.bind("cook", "coins", Vector2.ONE),
		"not `strenght`": world.relate.bind("cook", "likes", "guard", {strenght = 1}),
		"`seconds`": world.advance.bind(-1),
		"stale": world.describe.bind(-5),
		"condition is null": world.holds.bind(null),
		"save": world.load_state.bind(PackedByteArray([1, 2, 3])),
		"bad.toml:1": world.start_from.bind({"bad.toml": "[nonsense]"}),
		"not UTF-8": world.start_from.bind({"bad.toml": PackedByteArray([255])}),
		"`port`": world.open_inspector.bind(70000),
	}
	Engine.print_error_messages = false
	var errors: Array[String] = []
	for mistake: Callable in mistakes.values():
		errors.append("" if mistake.call() else world.last_error)
	world.content = ["res://nowhere"]
	var missing := not world.start() and "res://nowhere" in world.last_error
	Engine.print_error_messages = true

	for index in errors.size():
		_expect(mistakes.keys()[index] in errors[index], "%s, not: %s" % [mistakes.keys()[index], errors[index]])
	_expect(missing, "missing content is named")
	_expect(world.state_hash() == before and world.last_error == "", "nothing has changed")
	return true


func _inspector() -> bool:
	var world := _tavern_world()
	var page := HTTPRequest.new()
	root.add_child(page)
	var query := JSON.stringify({query = "run", line = "add character visitor"})
	page.request(world.open_inspector() + "query", ["Content-Type: application/json"], HTTPClient.METHOD_POST, query)
	var response: Array = await page.request_completed
	_expect(response[1] == 200 and world.has_entity("visitor"), "the inspector reaches the world")
	world.close_inspector()
	return true
