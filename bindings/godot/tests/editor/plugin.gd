@tool
extends EditorPlugin
## In an empty project with the add-on: makes a talking character from the menu, and then a mistake in her content.

const CAST := "res://society/cast.toml"

var _failed := false


func _ready() -> void:
	if not "--use-the-editor" in OS.get_cmdline_user_args():
		return
	await _wait(1)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _wait(0.5)
	var finished: bool = await _run()
	print("passed" if finished and not _failed else "failed")
	get_tree().quit()


func _expect(holds: bool, claim: String) -> void:
	if not holds:
		_failed = true
		push_error("expected: " + claim)


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
	for frame in 4:
		await get_tree().process_frame


func _all(kind: String) -> Array[Node]:
	return get_tree().root.find_children("", kind, true, false)


func _press(words: String) -> void:
	var found := EditorInterface.get_inspector().find_children("", "Button", true, false)
	found.filter(func(button: Button) -> bool: return words in button.text)[0].pressed.emit()
	await _wait(0.2)


func _hint(node: Node, property: String) -> String:
	return node.get_property_list().filter(func(each: Dictionary) -> bool: return each.name == property)[0].hint_string


## What the scene dock's warning signs say.
func _warnings() -> String:
	var text := ""
	for tree: Tree in _all("Tree"):
		var item := tree.get_root()
		while item != null:
			for button in item.get_button_count(0):
				text += item.get_button_tooltip_text(0, button)
			item = item.get_next_in_tree()
	return text


func _screenshot(stage: String) -> void:
	for folder: String in OS.get_cmdline_user_args().slice(1):
		await _wait(1)
		get_tree().root.get_texture().get_image().save_png(folder.path_join(stage + ".png"))


func _run() -> bool:
	for menu: PopupMenu in _all("PopupMenu"):
		for index in menu.item_count:
			if "New talking character" in menu.get_item_text(index):
				menu.index_pressed.emit(index)
	await _wait(2)
	var scene := EditorInterface.get_edited_scene_root()
	var character: WhereforeCharacter = scene.get_node("Mara/Character")
	_expect(_hint(character, "id") == "mara,tom,bruno,edie,player", "there are ids to pick from")
	_expect(_hint(scene.get_node("DialogueBox"), "first_speaker") == _hint(character, "id"), "in the ready nodes too")
	_expect(not "configuration warning" in _warnings() and character.world == null, "the scene is sound, and untouched")
	character.id = "marra"
	EditorInterface.edit_node(character)
	await _wait(1)
	_expect("Did you mean `mara`?" in _warnings(), "a mistyped id is warned of: " + _warnings())
	await _screenshot("editor-id")
	character.id = "mara"
	return await _mistakes(scene.get_node("World")) and await _help()


func _mistakes(world: WhereforeWorld) -> bool:
	var sound := FileAccess.get_file_as_string(CAST)
	var line := sound.get_slice("hot_tempered", 0).count("\n")
	FileAccess.open(CAST, FileAccess.WRITE).store_string(sound.replace('"he", hot', '"hee", hot').replace("\n", "\r\n"))
	EditorInterface.edit_node(world)
	await _wait(2.5)
	_expect("cast.toml:%d" % (line + 1) in _warnings(), "the world warns of a mistake made elsewhere")
	await _press("cast.toml:%d" % (line + 1))
	var workbench: Node = _all("Node").filter(func(node: Node) -> bool: return node.has_method("inspect"))[0]
	var editor: CodeEdit = workbench.panel.editor
	_expect(editor.is_visible_in_tree() and editor.get_caret_line() == line, "it opens at its line")
	await _screenshot("editor")
	editor.set_line(line, editor.get_line(line).replace("hee", "he"))
	await _wait(2)
	_expect(FileAccess.get_file_as_string(CAST) == sound.replace("\n", "\r\n"), "typing mends the file")
	_expect(
		workbench.panel.problems.get_item_text(0) == "No mistakes." and not "cast.toml" in _warnings(),
		"and the warnings go"
	)

	var page := HTTPRequest.new()
	add_child(page)
	var query := JSON.stringify({query = "run", line = "opinion mara bruno"})
	page.request(
		workbench.inspect(world.content) + "query", ["Content-Type: application/json"], HTTPClient.METHOD_POST, query
	)
	var response: Array = await page.request_completed
	_expect(response[1] == 200 and WhereforeWorld.first_for(world) == world, "the inspector is served")
	return true


func _help() -> bool:
	for topic: Array in [
		["WhereforeWorld", "Reports an event"], ["WhereforeAnswer", "verdict"], ["WhereforeActor", "off stage"]
	]:
		EditorInterface.get_script_editor().goto_help("class_name:" + topic[0])
		EditorInterface.set_main_screen_editor("Script")
		await _wait(1.5)
		var pages := _all("RichTextLabel").filter(
			func(label: RichTextLabel) -> bool: return topic[1] in label.get_parsed_text()
		)
		_expect(not pages.is_empty(), topic[0] + " has help")
		await _screenshot("help-" + topic[0])
	return true
