extends "walker.gd"
## Acts out whatever its character wants. Out of sight the world does that itself, and this only walks to where it says.

signal errand_ended

const Tag := preload("tag.gd")

## In pixels for each game second.
const SPEED := 0.55
## On stage within this many pixels of the camera, which is a little past the corner of the screen.
const STAGE_RANGE := 800.0
## How long it looks for someone before the action fails, in game seconds.
const PATIENCE := 3 * 3600.0

var number := 0
var actor := WhereforeActor.new()
var bubble := WhereforeBubble.new()
var tag := Tag.new()

var _errand: WhereforeErrand
## These are in game seconds.
var _begun := 0.0
var _then := 0.0
var _next_look := 0.0
var _destination := Vector2.INF


func _ready() -> void:
	super()
	actor.id = id
	actor.stage_range = STAGE_RANGE
	actor.interrupted.connect(_end_errand)
	actor.stage_changed.connect(_on_stage_changed)
	figure.face = WhereforeFaceDriver.new()
	bubble.position.y = -62
	bubble.z_index = 2
	bubble.material = Figure.undimmed()
	bubble.shows_thoughts = false
	tag.title = world.title(id)
	for part: Node in [actor, figure.face, bubble, tag]:
		add_child(part)
	_then = world.now()


func _process(_delta: float) -> void:
	var now := world.now()
	if now >= _next_look:
		_next_look = now + 120
		_look_about()
	_walk(SPEED * (now - _then))
	_then = now
	if (
		_errand != null
		and now >= _begun + _errand.seconds
		and (_has_arrived() or now >= _begun + _errand.seconds + PATIENCE)
	):
		errand_ended.emit()


## The actor calls this for each action that the character wants.
func perform(_action: String, _roles: PackedStringArray) -> bool:
	var errand := world.errand(id)
	_errand = errand
	_begun = world.now()
	_next_look = 0
	await errand_ended
	var has_worked := _has_arrived() and randf() >= errand.risk
	_errand = null
	return has_worked


## It is said on the spot, while the clock is stopped.
func do_speak_frankly(_who: String) -> void:
	pass


func is_retired() -> bool:
	return world.get_profile(id).retired


## The world had it where it was going. From now on the witness areas say where it is.
func _on_stage_changed(is_on_stage: bool) -> void:
	if is_on_stage:
		world.move_to(id)


func _end_errand() -> void:
	errand_ended.emit()


func _sought() -> Node2D:
	var character: WhereforeCharacter = (
		null if _errand == null or _errand.sought.is_empty() else world.character(_errand.sought)
	)
	return null if character == null else character.get_parent()


func _has_arrived() -> bool:
	var sought := _sought()
	return not is_walking() if sought == null else position.distance_to(sought.position) < 110


func _look_about() -> void:
	if is_retired():
		queue_free()
		return
	var sought := _sought()
	var place := world.get_profile(id).place if _errand == null else _errand.place
	var destination := _destination
	if sought != null:
		destination = (
			position
			if position.distance_to(sought.position) < 75
			else sought.position + Vector2(54 * signf(position.x - sought.position.x + 0.1), number % 5 * 6 - 12)
		)
		turn_to(sought.position)
	elif place in Land.YARDS and (_errand != null or not actor.is_on_stage):
		# They shift about from one hour to the next.
		destination = Land.spot(place, number + 31 * int(world.now() / 5000 + number * 0.37))
	if destination != _destination:
		_destination = destination
		head_for(destination)
