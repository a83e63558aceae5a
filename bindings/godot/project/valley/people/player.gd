extends "walker.gd"
## The stranger, who walks where the keys or a click say.

## In pixels a second.
const SPEED := 250.0

## Something else has the keyboard, or the player's time.
var is_held := false
## The keys have been used since this was last cleared.
var has_steered := false


func _ready() -> void:
	super()
	var character := WhereforeCharacter.new()
	character.id = id
	add_child(character)


func _process(delta: float) -> void:
	var heading := Vector2(
		_held(KEY_RIGHT, KEY_D) - _held(KEY_LEFT, KEY_A), _held(KEY_DOWN, KEY_S) - _held(KEY_UP, KEY_W)
	)
	if is_held or heading == Vector2.ZERO:
		_walk(0.0 if is_held else SPEED * delta)
		return
	has_steered = true
	stop()
	var start := position
	var step := heading.normalized() * SPEED * minf(delta, 0.1)
	# One axis at a time, so as to slide along what is in the way.
	for part: Vector2 in [Vector2(step.x, 0), Vector2(0, step.y)]:
		if Land.is_free(position + part):
			position += part
	_animate(position - start)


func stop() -> void:
	_way.clear()


func _held(arrow: Key, letter: Key) -> float:
	return float(Input.is_physical_key_pressed(arrow) or Input.is_physical_key_pressed(letter))
