extends Node2D
## A person drawn with shapes. The face, the stance and the thought bubble come from their character's mood.

const Room := preload("room.gd")

const SKIN := Color("f0c8a0")
const INK := Color("2b2018")
## Seconds between looks at the mood.
const GLANCE := 0.25
## In pixels.
const BUBBLE_WIDTH := 150.0

@export var coat := Color.WHITE
@export var hair := Color.BLACK

var retired := false
var bubble := ""

var _title := ""
var _place := ""
## Blend shapes and posture by name: as the mood has them, and as they are shown while easing towards that.
var _wanted := {}
var _shown := {}
var _until_glance := 0.0
var _balloon := StyleBoxFlat.new()

@onready var character: WhereforeCharacter = $Character


func _ready() -> void:
	_balloon.bg_color = Color("fffaf0")
	_balloon.set_corner_radius_all(10)
	_keep_place()


func _process(delta: float) -> void:
	_until_glance -= delta
	if _until_glance <= 0:
		_until_glance = GLANCE
		_glance()
	for key: String in _wanted:
		_shown[key] = move_toward(_weight(key), _wanted[key], delta * 2)
	queue_redraw()


## Events are seen by those at their place, so the world is told which one this person is in.
func _keep_place() -> void:
	if _place != Room.place_at(position):
		_place = Room.place_at(position)
		character.world.set_key(character.id, "at", _place)


func _glance() -> void:
	var profile := character.world.profile(character.id)
	retired = profile.retired
	_title = profile.name
	var face := character.face()
	bubble = "" if retired else face.bubble
	_wanted = face.blendshapes
	_wanted.merge(face.posture)


func _weight(key: String) -> float:
	return _shown.get(key, 0.0)


## Exaggerated, since a faint mood would not show on so small a face.
func _shape(key: String) -> float:
	return sqrt(_weight(key))


func _draw() -> void:
	if retired:
		draw_rect(Rect2(-14, -20, 28, 36), Color("9aa09e"))
		draw_circle(Vector2(0, -20), 14, Color("9aa09e"))
	else:
		_draw_body()
		_draw_bubble()
	_draw_label(_title, 36, Color.WHITE)


func _draw_label(text: String, height: float, colour: Color) -> void:
	var font := ThemeDB.fallback_font
	draw_string_outline(font, Vector2(-70, height), text, HORIZONTAL_ALIGNMENT_CENTER, 140, 14, 5, INK)
	draw_string(font, Vector2(-70, height), text, HORIZONTAL_ALIGNMENT_CENTER, 140, 14, colour)


func _draw_body() -> void:
	draw_set_transform(Vector2(0, 16), 0, Vector2(1, 0.35))
	draw_circle(Vector2.ZERO, 23, Color(0, 0, 0, 0.3))
	draw_set_transform(Vector2.ZERO)
	draw_colored_polygon([Vector2(-12, -8), Vector2(12, -8), Vector2(19, 18), Vector2(-19, 18)], coat)
	for side: int in [-1, 1]:
		draw_circle(Vector2(side * (19 + 7 * _weight("openness")), 6 - 9 * _weight("tension")), 5, SKIN)

	draw_set_transform(Vector2(0, -22 - 4 * _weight("uprightness")))
	draw_circle(Vector2(0, -3), 23, hair)
	draw_circle(Vector2(0, 1), 20, SKIN.lerp(Color("e8826a"), maxf(_weight("tension"), 0) * 0.7))
	var scowl := _shape("browDownLeft")
	var worry := _shape("browInnerUp")
	for side: int in [-1, 1]:
		draw_circle(Vector2(side * 7, -1), 2.4 + _shape("eyeWideLeft") - _shape("eyeSquintLeft"), INK)
		var outer := Vector2(side * 12, -8 - 3 * _shape("browOuterUpLeft"))
		draw_line(Vector2(side * 3, -8 + 5 * scowl - 8 * worry), outer, INK, 2, true)
	var curve := 7 * (_shape("mouthSmileLeft") - _shape("mouthFrownLeft")) - 3 * scowl
	var mouth := PackedVector2Array()
	for step in range(-4, 5):
		mouth.append(Vector2(step * 2, 11 + curve * (0.5 - step * step / 16.0)))
	draw_polyline(mouth, INK, 1.5 + 4 * _weight("jawOpen"), true)
	draw_set_transform(Vector2.ZERO)


func _draw_bubble() -> void:
	if bubble.is_empty():
		return
	var font := ThemeDB.fallback_font
	var size := font.get_multiline_string_size(bubble, HORIZONTAL_ALIGNMENT_LEFT, BUBBLE_WIDTH, 13)
	var box := Rect2(Vector2(-size.x / 2, -72 - size.y), size)
	draw_style_box(_balloon, box.grow_individual(9, 4, 9, 4))
	draw_circle(Vector2(12, -62), 4, _balloon.bg_color)
	draw_circle(Vector2(8, -53), 2.5, _balloon.bg_color)
	var start := Vector2(-BUBBLE_WIDTH / 2, box.position.y + font.get_ascent(13))
	draw_multiline_string(font, start, bubble, HORIZONTAL_ALIGNMENT_CENTER, BUBBLE_WIDTH, 13, -1, INK)
