@tool
extends RefCounted
## Gives a project a scene with a character who talks, and content for her. It replaces nothing.

const FOLDER := "res://addons/wherefore/starter"


static func create() -> void:
	var content := _unused("res://society", "")
	var scene := _unused("res://talking", ".tscn")
	var text := FileAccess.get_file_as_string(FOLDER.path_join("talking.tscn.txt")).replace("res://society", content)
	DirAccess.make_dir_absolute(content)
	var file := FileAccess.open(scene, FileAccess.WRITE)
	if file == null or DirAccess.copy_absolute(FOLDER.path_join("cast.toml"), content.path_join("cast.toml")) != OK:
		push_error("Wherefore: the project's folder cannot be written to")
		return
	file.store_string(text)
	file.close()
	EditorInterface.get_resource_filesystem().scan()
	EditorInterface.open_scene_from_path(scene)
	EditorInterface.set_main_screen_editor("2D")


static func _unused(stem: String, ending: String) -> String:
	var path := stem + ending
	var number := 1
	while FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path):
		number += 1
		path = "%s_%d%s" % [stem, number, ending]
	return path
