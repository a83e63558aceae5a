extends RefCounted
## What a witness area does, whether in two dimensions or three.

const Shared := preload("shared.gd")
## Seconds between looks at where the world has those who are inside.
const GLANCE := 0.25

## For each character's instance id, those of the areas that it is in. The one that it entered last says where it is.
static var _entered := {}

var _area: Variant
## For the instance id of each body or area that is inside: its character's, with its world and its id when last seen.
var _inside := {}
var _until_glance := 0.0
## A place that the world lacks, so that it is reported only once.
var _missing := ""


func _init(area: Variant) -> void:
	_area = area
	for entered: Signal in [area.body_entered, area.area_entered]:
		entered.connect(_on_entered)
	for exited: Signal in [area.body_exited, area.area_exited]:
		exited.connect(func(body: Node) -> void: _leave(body.get_instance_id()))
	area.tree_exiting.connect(func() -> void: _inside.keys().map(_leave))


## A load, a change of id or a spell off stage can each leave the world with another place for someone.
func glance(delta: float) -> void:
	_until_glance -= delta
	if _until_glance <= 0:
		_until_glance = GLANCE
		_claim()


func witnesses() -> PackedStringArray:
	return PackedStringArray(_present().map(func(character: WhereforeCharacter) -> String: return character.id))


func report(kind: String, details: Dictionary) -> int:
	var present := _present()
	var world: WhereforeWorld = WhereforeWorld.first_for(_area) if present.is_empty() else present[0].world
	if world == null:
		push_error("Wherefore: `%s` has no WhereforeWorld to report to" % _area.name)
		return 0
	var whole := details.duplicate()
	var seen: Variant = details.get("seen", [])
	# Anything else is passed on, for the world to explain.
	if seen is Array or seen is PackedStringArray:
		var unaware: Variant = details.get("unaware", [])
		whole.seen = Array(seen) + Array(witnesses()).filter(func(id: String) -> bool: return not id in unaware)
	if not _area.place.is_empty():
		whole.merge({at = _area.place})
	return world.report(kind, whole)


## Off stage, the world moves a character itself.
static func _counts(character: Variant) -> bool:
	if not is_instance_valid(character) or not Shared.is_alive(character):
		return false
	return character.get(&"is_on_stage") != false and not character.world.get_profile(character.id).retired


func _present() -> Array[WhereforeCharacter]:
	var present: Array[WhereforeCharacter] = []
	for visitor: Dictionary in _inside.values():
		var character := instance_from_id(visitor.character) as WhereforeCharacter
		if _counts(character) and not present.has(character):
			visitor.merge({world = character.world, id = character.id}, true)
			present.append(character)
	return present


func _claim() -> void:
	for character in _present():
		var is_mine: bool = _entered.get(character.get_instance_id(), []).slice(-1) == [_area.get_instance_id()]
		var is_elsewhere: bool = character.world.get_profile(character.id).place != _area.place.to_lower()
		if (
			is_mine
			and is_elsewhere
			and _area.place != _missing
			and not character.world.move_to(character.id, _area.place)
		):
			_missing = _area.place


func _on_entered(body: Node) -> void:
	var character := Shared.character_in(body)
	if character == null:
		return
	_inside[body.get_instance_id()] = {character = character.get_instance_id()}
	if not _area.place.is_empty():
		_entered.get_or_add(character.get_instance_id(), []).append(_area.get_instance_id())
	_claim()


## One who walks out is nowhere. One whose scene is unloaded stays where it was, unless it is the player.
func _leave(body: int) -> void:
	var visitor: Dictionary = _inside.get(body, {})
	_inside.erase(body)
	var areas: Array = _entered.get(visitor.get("character"), [])
	areas.erase(_area.get_instance_id())
	if areas.is_empty():
		_entered.erase(visitor.get("character"))
	if not is_instance_valid(visitor.get("world")) or not visitor.world.has_entity(visitor.id):
		return
	var world: WhereforeWorld = visitor.world
	var profile := world.get_profile(visitor.id)
	var has_walked := _counts(instance_from_id(visitor.character)) and Engine.is_in_physics_frame()
	if (
		profile.place == _area.place.to_lower()
		and not profile.retired
		and (has_walked or Shared.is_player(world, visitor.id))
	):
		world.move_to(visitor.id)
