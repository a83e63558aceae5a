extends PanelContainer
## Wherefore's console inside the game. What it changes shows at once in the faces and the lines.

@onready var _world: WhereforeWorld = %World
@onready var _transcript: RichTextLabel = $Rows/Transcript
@onready var _prompt: LineEdit = $Rows/Prompt


func _ready() -> void:
	_prompt.text_submitted.connect(_run)
	# From Godot 4.4 on, Enter would otherwise stop the editing.
	_prompt.set("keep_editing_on_text_submit", true)
	visibility_changed.connect(_on_visibility_changed)


func _on_visibility_changed() -> void:
	if visible:
		_prompt.grab_focus()


func _run(line: String) -> void:
	_prompt.clear()
	var reply := _world.run(line)
	_write("\n> " + line, Color("e9c46a"))
	_write(reply.text, Color.WHITE if reply.ok else Color("ff8a80"))
	for warning: String in reply.data.get("warnings", []):
		_write(warning, Color("ff8a80"))


func _write(text: String, colour: Color) -> void:
	if not text.is_empty():
		_transcript.push_color(colour)
		_transcript.add_text(text + "\n")
		_transcript.pop()
