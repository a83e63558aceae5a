extends "script.gd"
## Plays the tavern by pressing its keys. With a folder after `--`, it saves a screenshot there at each stage.

var _tavern: Node2D
var _world: WhereforeWorld
var _player: Node2D


func _run() -> bool:
	_tavern = (load("res://tavern/tavern.tscn") as PackedScene).instantiate()
	root.add_child(_tavern)
	_world = _tavern.get_node("World")
	_player = _tavern.get_node("People/Player")
	var mara := _tavern.get_node("People/Mara")
	await _wait(0.3)
	await _screenshot("start")
	_expect(mara.bubble == "", "Mara starts with nothing on her mind")

	var witnesses: Array[String] = []
	_world.learned.connect(func(who: String, _news: int, teller: String) -> void: witnesses.append(who + teller))
	await _walk(KEY_UP, func() -> bool: return _player.position.y < 380)
	await _press(KEY_E)
	await _wait(0.6)
	await _screenshot("smashed")
	_expect(_tavern.get_node("Tables/Table2").broken, "the table is broken")
	_expect(_world.opinion("waitress", "player") < 0 and "stranger" in mara.bubble, "Mara minds")
	_expect("landlord" in witnesses and not "cook" in witnesses, "only those in the bar see it")

	await _press(KEY_M)
	var journal: Label = _tavern.get_node("Screen/Journal")
	var heard := _world.compile("knows(me, kill(target=brother))")
	await _until(func() -> bool: return _world.holds(heard, "waitress"), "gossip reaches Mara")
	_expect("killed Tomas" in journal.text, "the journal shows it")
	await _wait(0.8)
	await _screenshot("gossip")

	await _walk(KEY_LEFT, func() -> bool: return _player.position.x < 385)
	await _walk(KEY_UP, func() -> bool: return _player.position.y < 335)
	await _press(KEY_E)
	var words: Label = _tavern.get_node("Screen/Dialogue/Rows/Words")
	_expect("You smashed the tables" in words.text, "Mara reacts")
	await _choose("think of me")
	await _screenshot("dialogue")
	_expect("smashed" in words.text and not "Get out" in words.text, "Mara says why")
	await _press(KEY_ESCAPE)

	await _press(KEY_R)
	await _press(KEY_TAB)
	for line: String in ["relate cowboy hats patron", "relate cowboy hates patron", "opinion waitress bouncer"]:
		for letter in line:
			await _press(OS.find_keycode_from_string(letter.to_upper()), letter.unicode_at(0))
		await _press(KEY_ENTER)
	await _screenshot("console")
	_expect(_tavern.get_node("Ties").visible and _world.opinion("cowboy", "patron") < 0, "the console edits relations")
	await _press(KEY_TAB)

	await _walk(KEY_DOWN, func() -> bool: return _player.position.y > 355)
	await _walk(KEY_RIGHT, func() -> bool: return _player.position.x > 800)
	await _screenshot("lines")
	_expect(_world.profile("player").place == "square", "the world knows where the player is")
	return true


func _wait(seconds: float) -> void:
	await create_timer(seconds).timeout


## Counts frames, which --fixed-fps makes a fixed length of game time.
func _until(reached: Callable, claim: String) -> void:
	for frame in 1200:
		if reached.call():
			return
		await process_frame
	_expect(false, claim)


func _send(key: Key, pressed: bool, letter := 0) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.unicode = letter
	event.pressed = pressed
	Input.parse_input_event(event)


func _press(key: Key, letter := 0) -> void:
	_send(key, true, letter)
	_send(key, false)
	await process_frame
	if letter == 0:
		await process_frame
		await process_frame


func _walk(key: Key, arrived: Callable) -> void:
	_send(key, true)
	await _until(arrived, "the player can walk " + OS.get_keycode_string(key))
	_send(key, false)
	await _wait(0.1)


func _choose(words: String) -> void:
	for step in 30:
		if words in (root.gui_get_focus_owner() as Button).text:
			await _press(KEY_ENTER)
			return
		await _press(KEY_DOWN)
	_expect(false, "the menu offers: " + words)


func _screenshot(stage: String) -> void:
	for folder in OS.get_cmdline_user_args():
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(folder.path_join(stage + ".png"))
