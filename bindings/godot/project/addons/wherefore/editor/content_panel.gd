@tool
extends HSplitContainer
## The bottom panel: the content of the scene's world, with its mistakes, each of which opens at its line.

signal content_changed
signal inspector_wanted(content: PackedStringArray)

const FileEditor := preload("file_editor.gd")
## Seconds between looks for changes, which other programs make too.
const GLANCE := 1.0

var editor := FileEditor.new()
var problems := ItemList.new()

var _files := ItemList.new()
var _world: WhereforeWorld
## The paths, and each file's checksum, when they were last checked.
var _checked := {}


func _init() -> void:
	var zoom := EditorInterface.get_editor_scale()
	custom_minimum_size.y = 280 * zoom
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	var inspect := Button.new()
	inspect.text = "Open Wherefore's inspector"
	inspect.pressed.connect(_on_inspect)
	_files.size_flags_vertical = SIZE_EXPAND_FILL
	_files.item_selected.connect(func(index: int) -> void: open(_files.get_item_metadata(index), 1))
	_files.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	editor.size_flags_vertical = SIZE_EXPAND_FILL
	editor.saved.connect(_glance)
	problems.custom_minimum_size.y = 72 * zoom
	problems.allow_reselect = true
	problems.item_selected.connect(_on_problem_selected)
	for column: Array in [[VBoxContainer.new(), _files, inspect], [VSplitContainer.new(), editor, problems]]:
		column[0].add_child(column[1])
		column[0].add_child(column[2])
		add_child(column[0])

	var timer := Timer.new()
	timer.wait_time = GLANCE
	timer.autostart = true
	timer.timeout.connect(_glance)
	add_child(timer)


## Shows a world's content. With null, it is the first world in the scene.
func follow(world: WhereforeWorld) -> void:
	_world = world
	_glance()


## [param line] counts from 1.
func open(file: String, line: int) -> void:
	if editor.open(file, line):
		for index in _files.item_count:
			if _files.get_item_metadata(index) == file:
				_files.select(index)


func _content() -> PackedStringArray:
	var world := _world if is_instance_valid(_world) and _world.is_inside_tree() else WhereforeWorld.first_for(self)
	if world != null:
		return world.content
	return PackedStringArray(["res://society"] if DirAccess.dir_exists_absolute("res://society") else [])


func _glance() -> void:
	editor.take_outside_changes()
	var content := _content()
	var texts := {"": content}
	for file in WhereforeContent.files(content):
		texts[file] = FileAccess.get_md5(file)
	if texts != _checked:
		_checked = texts
		_list(content)
		content_changed.emit()


func _list(content: PackedStringArray) -> void:
	var files := WhereforeContent.files(content)
	_files.clear()
	for file in files:
		var index := _files.add_item(file.trim_prefix("res://"))
		_files.set_item_metadata(index, file)
		if file == editor.path:
			_files.select(index)
	if not files.has(editor.path):
		open("" if files.is_empty() else files[0], 1)

	problems.clear()
	for problem in WhereforeContent.problems(content):
		var place := "" if problem.file.is_empty() else "%s:%d: " % [problem.file.get_file(), problem.line]
		var icon := get_theme_icon(&"StatusWarning" if problem.warning else &"StatusError", &"EditorIcons")
		problems.set_item_metadata(problems.add_item(place + problem.message, icon), problem)
	if content.is_empty():
		problems.add_item(
			"There is no content yet. Try Project > Tools > Wherefore: New talking character.", null, false
		)
	elif problems.item_count == 0:
		problems.add_item("No mistakes.", get_theme_icon(&"StatusSuccess", &"EditorIcons"), false)


func _on_problem_selected(index: int) -> void:
	var problem: WhereforeContentProblem = problems.get_item_metadata(index)
	if problem != null and FileAccess.file_exists(problem.file):
		open(problem.file, problem.line)
		editor.grab_focus()


func _on_inspect() -> void:
	editor.save()
	inspector_wanted.emit(_content())
