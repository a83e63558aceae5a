extends "script.gd"
## Presses keys as a player would. With a folder after `--`, `_screenshot` saves pictures there.


## Counts frames, which --fixed-fps makes a fixed length of game time.
func _until(reached: Callable, claim: String, frames := 3000) -> void:
	for frame in frames:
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
	await _frames(1 if letter else 3)


func _type(text: String) -> void:
	for letter in text:
		await _press(
			KEY_SPACE if letter == " " else OS.find_keycode_from_string(letter.to_upper()), letter.unicode_at(0)
		)
	await _press(KEY_ENTER)


func _buttons() -> Array:
	return root.find_children("", "Button", true, false).filter(
		func(button: Button) -> bool: return button.is_visible_in_tree()
	)


func _offers(words: String) -> bool:
	return _buttons().any(func(button: Button) -> bool: return words in button.text)


## Tabs to the button, and presses it.
func _choose(words: String) -> void:
	for step in 60:
		var button := root.gui_get_focus_owner() as Button
		if button != null and words in button.text:
			await _press(KEY_ENTER)
			return
		_send(KEY_TAB, true)
		_send(KEY_TAB, false)
		Input.flush_buffered_events()
	_expect(
		false,
		(
			"there is a button for `%s`, among %s"
			% [words, _buttons().map(func(button: Button) -> String: return button.text)]
		)
	)


func _screenshot(stage: String) -> void:
	for folder in OS.get_cmdline_user_args():
		await _frames(12)
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(folder.path_join(stage + ".png"))
