extends Node2D
## Runs the clock and the camera, and turns keys and clicks into what the player does.

const Card := preload("screen/card.gd")
const Case := preload("case.gd")
const Crowd := preload("people/crowd.gd")
const Display := preload("screen/display.gd")
const Land := preload("land.gd")
const Pages := preload("screen/pages.gd")
const Scenery := preload("art/scenery.gd")
const Villager := preload("people/villager.gd")

## Game seconds in each second of play.
const PACE := 180.0
## How many times faster time passes by night, and while the player waits or works.
const NIGHT_HASTE := 5.0
const HASTE := 14.0
const NIGHT := Color(0.64, 0.63, 0.9)
const DUSK := Color(1.0, 0.85, 0.72)

@onready var _world: WhereforeWorld = %World
@onready var _case: Case = %Case
@onready var _crowd: Crowd = %Crowd
@onready var _box: WhereforeDialogueBox = %DialogueBox
@onready var _card: Card = %Card
@onready var _pages: Pages = %Pages
@onready var _display: Display = %Display
@onready var _camera: Camera2D = %Camera


func _ready() -> void:
	_camera.limit_left = 0
	_camera.limit_top = 0
	_camera.limit_right = int(Land.SIZE.x)
	_camera.limit_bottom = int(Land.SIZE.y)
	_case.opened.connect(_on_opened)
	_crowd.reached.connect(func(villager: Villager) -> void: _box.open(villager.id))
	_pages.title()


func _process(delta: float) -> void:
	if not _case.is_open:
		_world.pace = 0
		return
	var is_paused := _box.visible or _card.visible
	var is_working := _world.now() < _case.busy_until
	var dark := _darkness()
	var haste := HASTE if is_working or Input.is_physical_key_pressed(KEY_SPACE) else NIGHT_HASTE if dark >= 1 else 1.0
	_world.pace = 0.0 if is_paused else PACE * haste
	_crowd.player.is_held = is_paused or is_working
	(%Daylight as CanvasModulate).color = Color.WHITE.lerp(DUSK, minf(dark * 2, 1)).lerp(NIGHT, maxf(dark * 2 - 1, 0))
	(%Scenery as Scenery).light_lamps(dark > 0.5)

	# The dialogue box covers the right of the screen.
	var aim := _crowd.player.position + Vector2(260 if _box.visible else 0, -30)
	_camera.position = _camera.position.lerp(aim, 1 - exp(-6 * delta))
	_camera.limit_right = int(Land.SIZE.x) + (520 if _box.visible else 0)
	if not is_paused and _case.is_out_of_time():
		_pages.accusation()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventKey and (event as InputEventKey).physical_keycode in [KEY_F5, KEY_F9]:
		_box.close()
	if not _case.is_open or _box.visible or not event.is_pressed() or event.is_echo():
		return
	var click := event as InputEventMouseButton
	if click != null and click.button_index == MOUSE_BUTTON_LEFT and not _card.visible:
		_crowd.send_player_to(get_canvas_transform().affine_inverse() * click.position)
	elif event is InputEventKey:
		_on_key((event as InputEventKey).physical_keycode)


func _on_key(key: Key) -> void:
	var pages := {KEY_J: _pages.journal, KEY_M: _pages.people, KEY_P: _pages.promises, KEY_C: _pages.accusation}
	if key in pages:
		pages[key].call()
	elif key == KEY_ESCAPE:
		if _card.visible:
			_card.hide()
		else:
			_pages.pause()
	elif key == KEY_F5:
		_pages.save()
	elif key == KEY_F9:
		_pages.resume()
	elif key in [KEY_E, KEY_ENTER] and not _crowd.player.is_held and _crowd.nearest != null:
		_box.open(_crowd.nearest.id)


func _on_opened() -> void:
	_crowd.populate()
	_camera.position = _crowd.player.position
	_display.clear_notes()


## From 0 by day to 1 at night.
func _darkness() -> float:
	var hour := fmod(_world.now() / Case.HOUR, 24)
	return clampf(maxf((6.5 - hour) / 1.5, (hour - 19) / 3), 0, 1)
