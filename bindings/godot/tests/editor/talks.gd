extends "res://tests/input.gd"
## Plays the scene that the editor's menu made.


func _run() -> bool:
	var scene: Node = (load("res://talking.tscn") as PackedScene).instantiate()
	root.add_child(scene)
	await _frames(20)
	var box: WhereforeDialogueBox = scene.get_node("DialogueBox")
	await _choose("heard anything")
	await _choose("think of Bruno")
	await _screenshot("talking")
	_expect("my brother" in box.words, box.words)
	await _press(KEY_ESCAPE)
	scene.get_node("Talk").grab_focus()
	await _press(KEY_ENTER)
	_expect(
		box.visible and "Bruno" in scene.get_node("Mara/Bubble").text,
		"she can be spoken to again, and is thinking of it"
	)
	return true
