extends "villager.gd"
## The stranger, who walks where the keys say.

const Table := preload("table.gd")

## In pixels a second.
const SPEED := 220.0

## A panel has the keyboard.
var busy := false
## What the E key would do.
var hint := ""


func _physics_process(delta: float) -> void:
	if busy or retired:
		return
	var across := _held(KEY_RIGHT, KEY_D) - _held(KEY_LEFT, KEY_A)
	var down := _held(KEY_DOWN, KEY_S) - _held(KEY_UP, KEY_W)
	var stride := Vector2(across, down).normalized() * SPEED * delta
	# One axis at a time, so as to slide along what is in the way.
	for step: Vector2 in [Vector2(stride.x, 0), Vector2(0, stride.y)]:
		if _is_free(position + step):
			position += step
	_keep_place()


func _draw() -> void:
	super()
	_draw_label(hint, 54, coat)


## What the player thinks is the player's affair.
func _glance() -> void:
	retired = character.world.profile(character.id).retired
	_title = "you"


func _held(arrow: Key, letter: Key) -> float:
	return float(Input.is_physical_key_pressed(arrow) or Input.is_physical_key_pressed(letter))


func _is_free(point: Vector2) -> bool:
	for table: Table in owner.get_node("Tables").get_children():
		if not table.broken and point.distance_to(table.position) < Table.RADIUS + 12:
			return false
	return Room.is_floor(point)
