@tool
extends CodeEdit
## Edits one file of content, and saves it at each pause in typing. Godot cannot be asked to open a text file at a line.

signal saved

## Seconds without typing after which it saves.
const PAUSE := 0.6

var path := ""

## The file as it was last read or written.
var _on_disk := PackedByteArray()
## The text as it was then.
var _unchanged := ""
var _pause := Timer.new()


func _init() -> void:
	editable = false
	gutters_draw_line_numbers = true
	highlight_current_line = true
	wrap_mode = LINE_WRAPPING_BOUNDARY
	_pause.one_shot = true
	_pause.timeout.connect(save)
	add_child(_pause)
	text_changed.connect(_pause.start.bind(PAUSE))
	focus_exited.connect(save)
	tree_exiting.connect(save)

	var colours := CodeHighlighter.new()
	var colour := func(what: String) -> Color:
		return EditorInterface.get_editor_settings().get_setting("text_editor/theme/highlighting/%s_color" % what)
	colours.add_color_region("#", "", colour.call("comment"), true)
	colours.add_color_region('"', '"', colour.call("string"), true)
	colours.number_color = colour.call("number")
	colours.symbol_color = colour.call("symbol")
	colours.function_color = colour.call("text")
	colours.member_variable_color = colour.call("member_variable")
	syntax_highlighter = colours


## Returns false if the file that is open has changes that could not be saved. [param line] counts from 1.
func open(file: String, line: int) -> bool:
	if file != path:
		if not save():
			return false
		path = file
		editable = not file.is_empty()
		_read()
		clear_undo_history()
	set_caret_line(clampi(line - 1, 0, get_line_count() - 1))
	set_caret_column(0)
	center_viewport_to_caret.call_deferred()
	return true


## Another program's change wins over what has just been typed, which Undo brings back.
func take_outside_changes() -> void:
	if FileAccess.file_exists(path) and FileAccess.get_file_as_bytes(path) != _on_disk:
		var line := get_caret_line()
		_read()
		set_caret_line(mini(line, get_line_count() - 1))


func save() -> bool:
	take_outside_changes()
	if path.is_empty() or text == _unchanged:
		return true
	var has_returns := "\r\n" in _on_disk.get_string_from_utf8()
	var bytes := (text.replace("\n", "\r\n") if has_returns else text).to_utf8_buffer()
	# Written beside it first, so that a full disk cannot cut the file short.
	var draft := path.get_base_dir().path_join("." + path.get_file() + ".draft")
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file != null:
		file.store_buffer(bytes)
		file.close()
	if file == null or FileAccess.get_file_as_bytes(draft) != bytes or DirAccess.rename_absolute(draft, path) != OK:
		push_error("Wherefore: `%s` could not be saved" % path)
		return false
	_on_disk = bytes
	_unchanged = text
	saved.emit()
	return true


func _read() -> void:
	_on_disk = PackedByteArray() if path.is_empty() else FileAccess.get_file_as_bytes(path)
	text = _on_disk.get_string_from_utf8()
	_unchanged = text
