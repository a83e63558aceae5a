extends "input.gd"
## Reaches the tavern's best answer by keys alone.


func _run() -> bool:
	var tavern: Node2D = (load("res://tavern/tavern.tscn") as PackedScene).instantiate()
	root.add_child(tavern)
	var world: WhereforeWorld = tavern.get_node("World")
	var player: Node2D = tavern.get_node("People/Player")
	await _frames(3)
	await _press(KEY_M)
	var heard := world.compile("knows(me, kill(target=brother))")
	await _until(func() -> bool: return world.holds(heard, "waitress"), "gossip reaches Mara")
	await _press(KEY_C)
	await _walk(KEY_LEFT, func() -> bool: return player.position.x < 360)
	await _walk(KEY_UP, func() -> bool: return player.position.y < 350)
	await _press(KEY_E)
	await _until(
		func() -> bool: return _offers("don't you ask the bouncer"),
		"the menu has it: %s" % [_buttons().map(func(button: Button) -> String: return button.text)],
		2
	)
	while (
		_offers("don't you ask the bouncer")
		and not "don't you ask the bouncer" in (root.gui_get_focus_owner() as Button).text
	):
		await _press(KEY_DOWN)
	await _press(KEY_ENTER)
	await _screenshot("why-not")
	var words: String = (tavern.get_node("Screen/Dialogue/Rows/Words") as Label).text
	_expect("killed my brother" in words, "she gives the chain, not: " + words)
	return true


func _walk(key: Key, arrived: Callable) -> void:
	_send(key, true)
	await _until(arrived, "the player can walk " + OS.get_keycode_string(key))
	_send(key, false)
	await _frames(2)
