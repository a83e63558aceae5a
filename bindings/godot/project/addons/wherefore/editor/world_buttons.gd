@tool
extends EditorInspectorPlugin
## Puts a world's mistakes, and buttons for its content and for the web inspector, above its properties.

signal content_wanted(world: WhereforeWorld, file: String, line: int)
signal inspector_wanted(content: PackedStringArray)

## The panel lists the rest.
const MOST_MISTAKES := 5


func _can_handle(object: Object) -> bool:
	return object is WhereforeWorld


func _parse_begin(object: Object) -> void:
	var world := object as WhereforeWorld
	if world.content.is_empty():
		return
	_add("Edit the content", &"Edit", content_wanted.emit.bind(world, "", 0))
	_add("Open Wherefore's inspector", &"ExternalLink", inspector_wanted.emit.bind(world.content))
	for problem: WhereforeContentProblem in WhereforeContent.problems(world.content).slice(0, MOST_MISTAKES):
		var place := "" if problem.file.is_empty() else "%s:%d: " % [problem.file.get_file(), problem.line]
		var icon := &"StatusWarning" if problem.warning else &"StatusError"
		_add(place + problem.message, icon, content_wanted.emit.bind(world, problem.file, problem.line))


func _add(text: String, icon: StringName, pressed: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.icon = EditorInterface.get_editor_theme().get_icon(icon, &"EditorIcons")
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	button.pressed.connect(pressed, CONNECT_DEFERRED)
	add_custom_control(button)
