extends RefCounted
## What a witness area does, whether in two dimensions or three.

const Shared := preload("shared.gd")
## Seconds between looks for anyone who is inside, and whom the world has nowhere.
const GLANCE := 0.25

var _area: Variant
## Each body or area that is inside, with its character.
var _inside := {}
var _until_glance := 0.0


func _init(area: Variant) -> void:
	_area = area
	for entered: Signal in [area.body_entered, area.area_entered]:
		entered.connect(_on_entered)
	for exited: Signal in [area.body_exited, area.area_exited]:
		exited.connect(_on_exited)


## One who has left an area within this one, or has come on stage here, is nowhere until this claims them.
func glance(delta: float) -> void:
	_until_glance -= delta
	if _until_glance > 0 or _area.place.is_empty():
		return
	_until_glance = GLANCE
	for character in _present():
		if character.world.get_profile(character.id).place.is_empty():
			character.world.move_to(character.id, _area.place)


func witnesses() -> PackedStringArray:
	return PackedStringArray(_present().map(func(character: WhereforeCharacter) -> String: return character.id))


func report(kind: String, details: Dictionary) -> int:
	var present := _present()
	var world: WhereforeWorld = WhereforeWorld.first_for(_area) if present.is_empty() else present[0].world
	if world == null:
		push_error("Wherefore: `%s` has no WhereforeWorld to report to" % _area.name)
		return 0
	var whole := details.duplicate()
	whole.seen = Array(details.get("seen", []))
	whole.seen.append_array(Array(witnesses()).filter(func(id: String) -> bool: return not id in details.get("unaware", [])))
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
	for character: Variant in _inside.values():
		if _counts(character) and not present.has(character):
			present.append(character)
	return present


func _on_entered(body: Node) -> void:
	var character := Shared.character_in(body)
	if character == null:
		return
	_inside[body.get_instance_id()] = character
	if not _area.place.is_empty() and _counts(character):
		character.world.move_to(character.id, _area.place)


func _on_exited(body: Node) -> void:
	var character: Variant = _inside.get(body.get_instance_id())
	_inside.erase(body.get_instance_id())
	if _counts(character) and character.world.get_profile(character.id).place == _area.place.to_lower():
		character.world.move_to(character.id)
