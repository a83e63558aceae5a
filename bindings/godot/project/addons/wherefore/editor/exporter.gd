@tool
extends EditorExportPlugin
## Puts content in an exported game. Godot leaves out files that are not resources, unless a filter names them.


func _get_name() -> String:
	return "Wherefore"


func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	_add_folder("res://")


func _add_folder(folder: String) -> void:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if not file.begins_with(".") and WhereforeContent.is_content(path) and not _is_excluded(path):
			add_file(path, FileAccess.get_file_as_bytes(path), false)
	for below in DirAccess.get_directories_at(folder):
		if not below.begins_with(".") and folder.path_join(below) != "res://addons/wherefore":
			_add_folder(folder.path_join(below))


## Godot gives the preset only from 4.4.
func _is_excluded(path: String) -> bool:
	if has_method(&"get_export_preset"):
		for pattern: String in call(&"get_export_preset").get_exclude_filter().split(",", false):
			if path.matchn(pattern.strip_edges()) or path.trim_prefix("res://").matchn(pattern.strip_edges()):
				return true
	return false
