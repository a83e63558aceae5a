@tool
extends Node
## Wherefore's part of the editor. The extension's own plug-in makes this its child.

const ContentPanel := preload("content_panel.gd")
const Exporter := preload("exporter.gd")
const Starter := preload("starter.gd")
const WorldButtons := preload("world_buttons.gd")

const NEW_CHARACTER := "Wherefore: New talking character"

var panel := ContentPanel.new()

var _exporter := Exporter.new()
var _buttons := WorldButtons.new()
## The world that the inspector shows. It is in no scene.
var _inspected: WhereforeWorld

@onready var _plugin: EditorPlugin = get_parent()


func _ready() -> void:
	_plugin.add_export_plugin(_exporter)
	_plugin.add_inspector_plugin(_buttons)
	_plugin.add_control_to_bottom_panel(panel, "Wherefore")
	_plugin.add_tool_menu_item(NEW_CHARACTER, Starter.create)
	_plugin.scene_changed.connect(func(_root: Node) -> void: panel.follow(null))
	_buttons.content_wanted.connect(_show_content)
	_buttons.inspector_wanted.connect(_browse)
	panel.inspector_wanted.connect(_browse)
	panel.content_changed.connect(func() -> void: _refresh(EditorInterface.get_edited_scene_root()))


func _exit_tree() -> void:
	_plugin.remove_export_plugin(_exporter)
	_plugin.remove_inspector_plugin(_buttons)
	_plugin.remove_control_from_bottom_panel(panel)
	_plugin.remove_tool_menu_item(NEW_CHARACTER)
	panel.free()


## Serves the inspector on a new world of this content, and returns its address, or nothing if there are mistakes.
func inspect(content: PackedStringArray) -> String:
	if _inspected != null:
		_inspected.free()
	_inspected = WhereforeWorld.new()
	_inspected.content = content
	add_child(_inspected)
	for group in _inspected.get_groups():
		_inspected.remove_from_group(group)
	if _inspected.start():
		return _inspected.open_inspector(0, true)
	_plugin.make_bottom_panel_item_visible(panel)
	return ""


func _browse(content: PackedStringArray) -> void:
	var address := inspect(content)
	if not address.is_empty():
		OS.shell_open(address)


func _show_content(world: WhereforeWorld, file: String, line: int) -> void:
	_plugin.make_bottom_panel_item_visible(panel)
	panel.follow(world)
	if not file.is_empty():
		panel.open(file, line)


## Warnings and lists of ids come from the content, which Godot does not know to watch.
func _refresh(node: Node) -> void:
	if node == null:
		return
	node.update_configuration_warnings()
	if node is WhereforeWorld or node is WhereforeCharacter:
		node.notify_property_list_changed()
	for child in node.get_children():
		_refresh(child)
