extends "input.gd"
## The dialogue box, the bubble, the face driver, the witness areas and the actor, in two dimensions and three.

const CONTENT := """
world = { edition = 2, include = ["society"] }
gossip = { enabled = false }
life = { idle = "100d" }
place = { hall = {}, nook = {} }
quest.errand = { when = "sibling(me, ?who)", says = "Find {who}." }
action.fetch = { roles = ["who"], says = "fetch {who}", takes = "1h", do = ["event gift actor=me target=who"] }

[character]
player = { control = "player" }
mara = { pronouns = "she", kindly = true, relations = ["sibling tom", "friend player"] }
tom = { pronouns = "he" }
bruno = { pronouns = "he" }
"""

var _world: WhereforeWorld


class Performer:
	extends Node3D
	signal finished(outcome: Variant)
	var calls: Array[String] = []

	func do_visit() -> void:
		pass

	func do_fetch(who: String) -> Variant:
		calls.append(who)
		return await finished


func _run() -> bool:
	var results: Array[bool] = []
	for test: Callable in [_dialogue, _dealings, _bubble_and_face, _witnesses.bind(2), _witnesses.bind(3), _actor]:
		_world = WhereforeWorld.new()
		_world.pace = 0
		root.add_child(_world)
		_world.start_from({"cast.toml": CONTENT})
		results.append(await test.call())
		_world.free()
	return not results.has(false)


func _body(body: Node, id: String, character := WhereforeCharacter.new()) -> Node:
	character.id = id
	body.add_child(character)
	_world.add_child(body)
	return body


func _box() -> WhereforeDialogueBox:
	var box := WhereforeDialogueBox.new()
	box.first_speaker = "Mara"
	_world.add_child(box)
	await _frames(3)
	return box


func _dialogue() -> bool:
	var fight := _world.report("attack", {actor = "bruno", target = "tom", seen = ["mara"]})
	var box := await _box()
	await _type("who attacked tom")
	_expect(
		"Bruno" in box.words and _world.knows("player", fight), "a typed question is answered and learned: " + box.words
	)
	await _choose("think of Bruno")
	_expect("my brother" in box.words, "so is one from the menu: " + box.words)
	await _choose("anything I can do")
	await _choose("Yes, I will")
	_expect(_world.get_accepted_quests("mara").size() == 1, "a quest is accepted")
	TranslationServer.set_locale("es")
	box.open("mara")
	await _choose("Adiós")
	TranslationServer.set_locale("en")
	_expect(not box.visible and box.speaker == "", "it closes")
	box.player = ""
	box.open("mara")
	await _type("who attacked tom")
	_expect("Bruno" in box.words, "it needs no player")
	paused = true
	await _press(KEY_ESCAPE)
	paused = false
	_expect(not box.visible, "it works while the game is paused")
	box.open("mara")
	_world.retire("mara")
	await _type("why")
	_expect(not box.visible, "it closes on one who has gone")
	return true


func _dealings() -> bool:
	_world.request("player", "fetch(tom)", "mara")
	var box := await _box()
	_expect("fetch" in box.words, "a request comes first: " + box.words)
	await _choose("Yes, I will")
	await _choose("a favour")
	await _choose("lend me a hand")
	var givers := _world.promises("player").map(func(promise: WhereforeDealing) -> String: return promise.giver)
	_expect(givers == ["player", "mara"], "each has promised the other, not %s" % [givers])
	return true


func _bubble_and_face() -> bool:
	var mesh := ArrayMesh.new()
	var arrays := BoxMesh.new().get_mesh_arrays()
	var moved := arrays.duplicate()
	for part: int in [Mesh.ARRAY_TEX_UV, Mesh.ARRAY_INDEX]:
		moved[part] = null
	for shape: String in ["Head.Brow_Down_Left", "Scowl", "wings"]:
		mesh.add_blend_shape(shape)
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [moved, moved, moved])
	var head := MeshInstance3D.new()
	head.mesh = mesh
	head.position.z = -5
	head.set_blend_shape_value(2, 0.5)
	var driver := WhereforeFaceDriver.new()
	driver.mesh = head
	driver.renames = {browDownRight = "Scowl"}
	var bubble := WhereforeBubble.new()
	head.add_child(driver)
	head.add_child(bubble)
	_world.add_child(Camera3D.new())
	_body(head, "mara")
	_world.feel("mara", "anger", "bruno", 0.9)
	await _frames(30)
	var wanted: float = _world.get_face("mara").blendshapes.browDownLeft
	var shown := [head.get_blend_shape_value(0), head.get_blend_shape_value(1), driver.weight("browDownLeft")]
	_expect(wanted > 0 and shown.all(is_equal_approx.bind(wanted)), "the mesh shows her anger, not %s" % [shown])
	_expect(head.get_blend_shape_value(2) == 0.5, "and its other shapes are left")
	var middle := root.get_visible_rect().get_center()
	_expect(
		"Bruno" in bubble.text and is_equal_approx(bubble.position.x, middle.x) and bubble.position.y < middle.y,
		"her thought is over her head"
	)
	bubble.say("Ho!", 0.2)
	_expect(bubble.text == "Ho!", "words replace it")
	await _frames(10)
	_expect("Bruno" in bubble.text, "for a while")
	return true


## With a round shape of this radius.
func _solid(solid: Variant, radius: float) -> Variant:
	var outline: Variant = CollisionShape2D.new() as Node if solid is Node2D else CollisionShape3D.new()
	outline.shape = CircleShape2D.new() as Resource if solid is Node2D else SphereShape3D.new()
	outline.shape.radius = radius
	solid.add_child(outline)
	return solid


func _witnesses(dimensions: int) -> bool:
	var areas := {}
	for place: String in ["hall", "nook"]:
		areas[place] = _solid(
			WhereforeWitnessArea2D.new() as Node if dimensions == 2 else WhereforeWitnessArea3D.new(),
			50 if place == "hall" else 10
		)
		areas[place].place = place
		_world.add_child(areas[place])
	var mara: Variant = _body(_solid(ClassDB.instantiate("CharacterBody%dD" % dimensions), 1), "mara")
	var places: Array[String] = []
	for east: float in [30, 0, 30, 100, 30]:
		mara.position.x = east
		await _frames(10)
		places.append(_world.get_profile("mara").place)
	_expect(places == ["hall", "nook", "hall", "", "hall"], "she is where she stands, not %s" % [places])
	var unseen: int = areas.nook.report("insult", {actor = "bruno", target = "tom"})
	var seen: int = areas.hall.report("attack", {actor = "bruno", target = "tom"})
	var missed: int = areas.hall.report("steal", {actor = "bruno", target = "tom", unaware = ["mara"]})
	_expect(
		[unseen, seen, missed].map(func(news: int) -> bool: return _world.knows("mara", news)) == [false, true, false],
		"and sees what happens there"
	)

	var character: WhereforeCharacter = mara.get_child(1)
	var player := _body(_solid(ClassDB.instantiate("Area%dD" % dimensions), 1), "player")
	_world.move_to("tom", "nook")
	character.id = "tom"
	await _frames(10)
	var where := func(id: String) -> String: return _world.get_profile(id).place
	_expect(where.call("tom") == "hall" and where.call("player") != "", "a pooled body brings its new character")
	for node: Node in [mara, player] + areas.values():
		node.free()
	_expect(["tom", "player"].map(where) == ["hall", ""], "only the player leaves with the scene")
	return true


func _actor() -> bool:
	var camera := Camera3D.new()
	_world.add_child(camera)
	var actor := WhereforeActor.new()
	actor.stage_range = 10
	actor.chooses_goals = false
	var body: Performer = _body(Performer.new(), "mara", actor)
	var gifts := func() -> int:
		return _world.chronicle().filter(func(event: WhereforeHappening) -> bool: return event.kind == "gift").size()
	for outcome: Variant in ["the door was locked", true]:
		_world.goal("mara", "fetch", ["tom"])
		await _frames(3)
		body.finished.emit(outcome)
	_expect(body.calls == ["tom", "tom"] and gifts.call() == 1, "a method performs it: %s" % [body.calls])
	var failures := _world.plans("mara")[1].nodes[0].failures
	_expect("door was locked" in "".join(failures), "or says why it failed, not %s" % failures)

	_world.goal("mara", "fetch", ["bruno"])
	await _frames(3)
	body.position.x = 20
	await _frames(3)
	body.finished.emit(true)
	_expect(not actor.is_on_stage and gifts.call() == 1, "out of range, the method is ignored")
	_world.advance(3600)
	_expect(gifts.call() == 2, "and the world does it")

	body.position.x = 0
	_world.goal("mara", "help", ["tom"])
	await _frames(3)
	_world.advance(3 * 3600 - 1)
	await _frames(2)
	_expect(actor.is_on_stage and _world.ticket("mara") != 0, "with no method, it takes its time")
	_world.advance(1)
	await _frames(2)
	_expect(_world.ticket("mara") == 0, "and then succeeds")
	Engine.print_error_messages = false
	_world.goal("mara", "visit", ["tom"])
	await _frames(3)
	Engine.print_error_messages = true
	_expect(_world.plan("mara").nodes[0].status == "failed", "a method with the wrong parameters is no success")
	actor.id = "player"
	await _frames(3)
	_expect(_world.holds(_world.compile("player.control == player")), "the player stays the player's")
	actor.id = "mara"
	await _frames(3)
	body.free()
	_expect(_world.holds(_world.compile("mara.control == offstage")), "without its node it lives off stage")
	return true
