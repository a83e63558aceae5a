@tool
@icon("../icons/bubble.svg")
class_name WhereforeBubble
extends Node2D
## A bubble with what a character feels most, or with words given to [method say]. It keeps the character's secrets.
##
## Its tail is at its position. Under a [Node3D] it follows that on the screen, and its position is set for it.

const Shared := preload("shared.gd")
## Seconds between looks at the mood.
const GLANCE := 0.5
## In pixels.
const TAIL := 16.0

## Left empty, it is the one beside this node.
@export var character: WhereforeCharacter
## Without this it shows only what is given to [method say].
@export var shows_thoughts := true:
	set(shows):
		_until_glance = _until_glance if shows == shows_thoughts else 0.0
		shows_thoughts = shows
## The widest that the text runs.
@export_range(40, 600, 1, "or_greater", "suffix:px") var width := 190.0
## How far above a [Node3D] parent the tail is.
@export_range(0, 5, 0.05, "or_greater", "suffix:m") var height_in_3d := 2.0
## Left empty, it is the theme's.
@export var font: Font
## The size of the text.
@export_range(6, 64, 1, "or_greater", "suffix:px") var font_size := 14
## The colour of the text and the outline.
@export var ink := Color("2b2018")
## The colour of the bubble.
@export var paper := Color("fffaf0")

## What it shows now, or empty.
var text := "":
	set(value):
		if value != text:
			text = value
			queue_redraw()

var _until_glance := 0.0
var _speaking_for := 0.0
var _is_behind_camera := false
var _box := StyleBoxFlat.new()


func _ready() -> void:
	if Engine.is_editor_hint():
		text = "What is on my mind"
	elif character == null:
		character = Shared.character_beside(self)
	set_process(not Engine.is_editor_hint())


func _get_configuration_warnings() -> PackedStringArray:
	return Shared.lacks_character(self, character)


func _process(delta: float) -> void:
	_speaking_for -= delta
	_until_glance -= delta
	if _speaking_for <= 0 and _until_glance <= 0:
		_until_glance = GLANCE
		text = character.world.bubble(character.id) if shows_thoughts and Shared.is_alive(character) else ""
	var body := get_parent() as Node3D
	var camera := get_viewport().get_camera_3d()
	if body != null and camera != null:
		var point := body.global_position + Vector3.UP * height_in_3d
		position = camera.unproject_position(point)
		if _is_behind_camera != camera.is_position_behind(point):
			_is_behind_camera = not _is_behind_camera
			queue_redraw()


## Shows these words as speech for a while, in place of any thought.
func say(words: String, seconds := 4.0) -> void:
	text = words
	_speaking_for = seconds
	_until_glance = 0
	queue_redraw()


## Whether it shows words that were given to [method say].
func is_speaking() -> bool:
	return _speaking_for > 0


func _draw() -> void:
	if text.is_empty() or _is_behind_camera:
		return
	var face := font if font != null else ThemeDB.fallback_font
	var size := face.get_multiline_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, width, font_size)
	var top := -TAIL - size.y - 5
	_box.bg_color = paper
	_box.border_color = Color(ink, 0.55)
	_box.set_border_width_all(1)
	_box.set_corner_radius_all(6 if is_speaking() else 14)
	draw_style_box(_box, Rect2(Vector2(-size.x / 2, top), size).grow_individual(10, 5, 10, 5))
	if is_speaking():
		draw_colored_polygon([Vector2(-6, -TAIL - 2), Vector2(6, -TAIL - 2), Vector2(0, -5)], paper)
	else:
		draw_circle(Vector2(5, -10), 4, paper, true, -1, true)
		draw_circle(Vector2(1, -2), 2.5, paper, true, -1, true)
	var start := Vector2(-width / 2, top + face.get_ascent(font_size))
	draw_multiline_string(face, start, text, HORIZONTAL_ALIGNMENT_CENTER, width, font_size, -1, ink)
