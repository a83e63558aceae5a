extends Node2D
## Everyone's body, and which of them the player is next to or on the way to.

## The player has caught up with one who was clicked or picked.
signal reached(villager: Villager)

const Case := preload("../case.gd")
const Land := preload("../land.gd")
const Player := preload("player.gd")
const Villager := preload("villager.gd")

## How near the player must be to talk, in pixels.
const REACH := 75.0
## The room that each needs to be seen, with its name.
const ELBOW_ROOM := Vector2(56, 50)

var player: Player
## Who spoke last. There is room for one bubble at a time in one spot.
var talker: Villager
var nearest: Villager

var _wanted: Villager
var _aim := Vector2.INF

@onready var _world: WhereforeWorld = %World
@onready var _case: Case = %Case


func _ready() -> void:
	_case.closed.connect(_clear)
	_world.dealing_changed.connect(
		func(_who: String, _taker: String, _news: int, _status: String) -> void: _mark_dealings()
	)


func _process(delta: float) -> void:
	if player == null:
		return
	nearest = _villager_near(player.position, REACH)
	var all := villagers()
	var is_quiet := not is_instance_valid(talker) or not talker.bubble.is_speaking()
	for villager in all:
		villager.tag.is_nearest = villager == nearest and not player.is_held
		villager.bubble.shows_thoughts = villager.tag.is_nearest and is_quiet
		_make_room(villager, all, delta)
	if player.has_steered or not is_instance_valid(_wanted):
		_wanted = null
	elif player.position.distance_to(_wanted.position) < REACH * 0.8 and not player.is_held:
		var villager := _wanted
		_wanted = null
		player.stop()
		reached.emit(villager)
	elif _aim.distance_to(_wanted.position) > 30 or not player.is_walking():
		_aim = _wanted.position
		player.head_for(_aim)


func populate() -> void:
	_clear()
	var ids := Array(_world.entities()).filter(_is_villager)
	for id: String in ids:
		var villager := Villager.new()
		villager.id = id
		villager.world = _world
		villager.number = ids.find(id)
		var place := _world.get_profile(id).place
		villager.position = Land.spot(place if place in Land.YARDS else "lane", villager.number)
		add_child(villager)
	player = Player.new()
	player.id = Case.PLAYER
	player.world = _world
	player.position = _case.starting_point(Vector2(930, 806))
	add_child(player)
	_mark_dealings()


func villagers() -> Array[Villager]:
	var all: Array[Villager] = []
	all.assign(
		get_children().filter(
			func(child: Node) -> bool: return child is Villager and not child.is_queued_for_deletion()
		)
	)
	return all


## Null for the player, for the dead and for whatever is no character.
func villager_of(id: String) -> Villager:
	var character := _world.character(id)
	return null if character == null else character.get_parent() as Villager


func speak(villager: Villager, words: String, seconds: float) -> void:
	for other in villagers():
		if other.position.distance_to(villager.position) < 260:
			other.bubble.say("", 0)
	talker = villager
	villager.bubble.say(words, seconds)


func send_player_to(point: Vector2) -> void:
	seek(_villager_near(point + Vector2(0, 26), 34))
	if _wanted == null:
		player.head_for(point)


func seek(villager: Villager) -> void:
	_wanted = villager
	_aim = Vector2.INF
	player.has_steered = false


func _is_villager(id: String) -> bool:
	var profile := _world.get_profile(id)
	return profile.sort == "character" and not profile.retired and id != Case.PLAYER


func _villager_near(point: Vector2, reach: float) -> Villager:
	var found: Villager = null
	for villager in villagers():
		if villager.position.distance_to(point) < reach:
			reach = villager.position.distance_to(point)
			found = villager
	return found


func _make_room(villager: Villager, all: Array[Villager], delta: float) -> void:
	if villager.is_walking():
		return
	for other: Node2D in all + [player]:
		var apart := (villager.position - other.position) / (ELBOW_ROOM if other != player else ELBOW_ROOM * 0.7)
		if other != villager and apart.length() < 1 and not other.is_walking():
			var away := (apart + Vector2.from_angle(villager.number) * 0.05).normalized()
			if Land.is_free(villager.position + away * 12):
				villager.position += away * 90 * minf(delta, 0.1)


func _mark_dealings() -> void:
	if player == null:
		return
	var waiting := PackedStringArray()
	for dealing in _world.requests(Case.PLAYER) + _world.promises(Case.PLAYER):
		if dealing.giver == Case.PLAYER and dealing.status in ["asked", "open"]:
			waiting.append(dealing.taker)
	for villager in villagers():
		villager.tag.is_waiting = waiting.has(villager.id)


func _clear() -> void:
	player = null
	nearest = null
	for child in get_children():
		remove_child(child)
		child.queue_free()
