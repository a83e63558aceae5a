class_name ValleyTest
extends "input.gd"
## Plays the valley from its title to its end. It acts only by keys, and looks into the world only to check.
##
## An exported game takes no `--script`, so there this is named as the project's main loop.

var _game: Node2D
var _world: WhereforeWorld
var _box: WhereforeDialogueBox
var _card: Control
var _case: Node
var _crowd: Node2D
var _shown: Array[String] = []


func _run() -> bool:
	seed(1)
	if current_scene == null:
		change_scene_to_file("res://valley/valley.tscn")
		await _frames(2)
	_game = current_scene
	_world = _game.get_node("%World")
	_box = _game.get_node("%DialogueBox")
	_card = _game.get_node("%Card")
	_case = _game.get_node("%Case")
	_crowd = _game.get_node("%Crowd")
	_game.get_node("%Pages").story = 1
	_game.get_node("%Chatter").shown.connect(func(kind: String) -> void: _shown.append(kind))
	_box.spoke.connect(func(words: String) -> void: print_verbose("%s: %s" % [_box.speaker, words]))
	await _frames(3)
	await _screenshot("title")
	await _choose("Begin")
	await _until(func() -> bool: return _offers("Cross the bridge"), "a case opens")
	await _screenshot("case")
	await _choose("Cross the bridge")
	return await _questions() and await _favours() and await _saves() and await _life() and await _ending()


func _visit(id: String) -> void:
	if _box.visible:
		await _press(KEY_ESCAPE)
	await _press(KEY_M)
	await _choose(_world.title(id) + "\n")
	await _until(func() -> bool: return _box.speaker == id, "the player reaches " + id)
	if _offers("Ask me later"):
		await _choose("Ask me later")


func _questions() -> bool:
	var start: Vector2 = _crowd.player.position
	_send(KEY_RIGHT, true)
	await _frames(8)
	_send(KEY_RIGHT, false)
	_expect(_crowd.player.position.x > start.x + 50, "the keys walk")
	await _screenshot("arrival")
	await _press(KEY_M)
	await _screenshot("people")
	await _press(KEY_ESCAPE)
	await _visit("marian")
	var before := _world.journal("player").size()
	await _type("who did it")
	await _screenshot("dialogue")
	await _type("any news")
	_expect(_world.journal("player").size() > before, "what she says goes in the journal")
	await _choose("lend you a hand")
	return true


## Someone who could give the culprit away.
func _witness() -> String:
	var wrong: WhereforeHappening = _case.wrong()
	var knowing := "knows(?who, prowl(actor=%s, target=%s)) and ?who != %s and ?who != marian"
	return _world.find(_world.compile(knowing % [wrong.doer, wrong.roles.target, wrong.doer]))[0].who


func _favours() -> bool:
	var witness := _witness()
	await _visit(witness)
	await _choose("favour")
	await _choose("whole truth")
	_expect(not _case.suspects().has(_case.wrong().doer), "a stranger is told nothing: " + _box.words)
	await _choose("lend you a hand")
	await _visit(witness)
	await _choose("keep my promise")
	await _until(func() -> bool: return _world.now() >= _case.busy_until, "the work ends")
	await _visit(witness)
	await _choose("favour")
	await _choose("whole truth")
	await _screenshot("favour")
	_expect(_world.title(_case.wrong().doer) in _box.words, "one who is owed is told: " + _box.words)
	await _press(KEY_ESCAPE)
	await _press(KEY_J)
	await _screenshot("journal")
	_expect(_world.title(_case.wrong().doer) in _card.words(), "the journal has it")
	await _press(KEY_ESCAPE)
	return true


func _saves() -> bool:
	await _press(KEY_F5)
	var saved_at := _world.now()
	var stood: Vector2 = _crowd.player.position
	await _visit("aldous")
	await _press(KEY_ESCAPE)
	await _press(KEY_F9)
	_expect(absf(_world.now() - saved_at) < 120 and _crowd.player.position == stood, "a load goes back to the save")
	_expect(_case.suspects().has(_case.wrong().doer), "with what was known")
	return true


func _life() -> bool:
	await _visit("dunstan")
	await _press(KEY_ESCAPE)
	var stood: Array = _crowd.villagers().map(func(villager: Node2D) -> Vector2: return villager.position)
	var regard := _world.opinion("marian", "player")
	var is_broken := func(promise: WhereforeDealing) -> bool:
		return promise.status == "broken" and promise.taker == "marian"
	var pictured := _shown.size()
	var stages := {}
	_send(KEY_SPACE, true)
	for frame in 3000:
		await process_frame
		for villager: Node2D in _crowd.villagers():
			stages[villager.actor.is_on_stage] = true
		if _world.promises("player").any(is_broken):
			break
		if _shown.size() > pictured + 9:
			pictured = _shown.size()
			await _screenshot("life-%d" % pictured)
	_send(KEY_SPACE, false)
	_expect(
		_world.promises("player").any(is_broken) and _world.opinion("marian", "player") < regard,
		"Marian minds a broken promise"
	)
	var moved: Array = _crowd.villagers().filter(
		func(villager: Node2D) -> bool: return not stood.has(villager.position)
	)
	_expect(moved.size() > 15 and stages.size() == 2, "people walk about, on stage and off")
	print_verbose(_shown)
	_expect(_shown.has("gossip") and _shown.has("chat"), "they meet and gossip in sight, not just %s" % [_shown])
	await _press(KEY_P)
	await _screenshot("promises")
	_expect("(Broken)" in _card.words() and "(Kept)" in _card.words(), "both promises are listed")
	await _press(KEY_ESCAPE)
	return true


func _ending() -> bool:
	var culprit: String = _case.wrong().doer
	await _visit(culprit)
	await _choose("it was you")
	await _screenshot("confrontation")
	await _press(KEY_ESCAPE)
	await _press(KEY_J)
	_expect(
		"I came to suspect" in _card.words() and "I found out that someone" in _card.words(),
		"a suspicion is noted as one"
	)
	await _press(KEY_ESCAPE)
	await _press(KEY_C)
	await _screenshot("accusation")
	await _choose(_world.title(culprit) + " (suspected)")
	await _choose("I am sure")
	await _screenshot("ending")
	_expect(
		"You were right" in _card.words() and _world.story(_case.wrong().news).text in _card.words(),
		"the true story is told"
	)
	return true
