extends "script.gd"
## Godot's log must then have one warning, of `marra`.


func _run() -> bool:
	var world := _tavern_world()
	world.add("character", "mara", {})
	for id: String in ["marra", "maria", "someone_else"]:
		var character := WhereforeCharacter.new()
		character.id = id
		character.is_new = id == "maria"
		root.add_child(character)
	return world.has_entity("marra")
