extends Control
## What is always on the screen: the clock, the case, the buttons for the pages, and the latest notes.

const Case := preload("../case.gd")
const Look := preload("look.gd")

const MOST_NOTES := 4
## Seconds for which a note stays.
const NOTE_TIME := 10.0

var _clock := Label.new()
var _summary := Label.new()
var _heading := PanelContainer.new()
var _buttons := HBoxContainer.new()
var _notes := VBoxContainer.new()

@onready var _world: WhereforeWorld = %World
@onready var _case: Case = %Case


func _ready() -> void:
	theme = Look.theme()
	_clock.theme_type_variation = &"Heading"
	var rows := VBoxContainer.new()
	rows.add_theme_constant_override(&"separation", 0)
	rows.add_child(_clock)
	rows.add_child(_summary)
	_heading.add_child(rows)
	_heading.position = Vector2(16, 14)
	_notes.mouse_filter = MOUSE_FILTER_IGNORE
	for part: Control in [_heading, _buttons, _notes]:
		add_child(part)
		move_child(part, 0)
	_buttons.set_anchors_and_offsets_preset(PRESET_TOP_RIGHT, PRESET_MODE_MINSIZE, 16)
	_buttons.grow_horizontal = GROW_DIRECTION_BEGIN
	_notes.set_anchors_and_offsets_preset(PRESET_BOTTOM_LEFT, PRESET_MODE_MINSIZE, 16)
	_notes.grow_vertical = GROW_DIRECTION_BEGIN
	_case.opened.connect(func() -> void: _summary.text = _case.summary())


func _process(_delta: float) -> void:
	_heading.visible = _case.is_open
	_buttons.visible = _case.is_open
	if _case.is_open:
		var minutes := int(_world.now() / 600) * 10
		var left := maxi(ceili(_case.hours_left()), 0)
		_clock.text = "%s  ·  %d %s left" % [time_of(minutes * 60), left, "hour" if left == 1 else "hours"]


static func time_of(seconds: float) -> String:
	return "Day %d, %02d:%02d" % [seconds / Case.DAY + 1, fmod(seconds / Case.HOUR, 24), fmod(seconds / 60, 60)]


func add_button(text: String, pressed: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.focus_mode = FOCUS_NONE
	button.pressed.connect(pressed)
	_buttons.add_child(button)


func note(text: String) -> void:
	var label := Label.new()
	label.text = text
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.custom_minimum_size.x = minf(ThemeDB.fallback_font.get_string_size(text).x + 30, 440)
	label.size_flags_horizontal = SIZE_SHRINK_BEGIN
	label.add_theme_stylebox_override(&"normal", Look.box(Color(Look.INK, 0.82), 6, 5))
	label.add_theme_color_override(&"font_color", Look.PAPER)
	_notes.add_child(label)
	if _notes.get_child_count() > MOST_NOTES:
		_notes.get_child(0).free()
	var fading := label.create_tween()
	fading.tween_property(label, ^"modulate:a", 0, 1).set_delay(NOTE_TIME)
	fading.tween_callback(label.queue_free)


func clear_notes() -> void:
	for label in _notes.get_children():
		label.free()
