extends Node
## The wrong that the player has been sent for, and the time that is left. All of it is in the world, and so in its saves.

## A case has been begun or loaded.
signal opened
## It has been given up for another.
signal closed

const PLAYER := "player"
const LABEL := "mystery"
const HOUR := 3600.0
const DAY := 24 * HOUR
## The days that the valley lives before the player comes.
const HISTORY := 60
const DAYS_ALLOWED := 3
const SAVE := "user://valley.save"

var is_open := false
## In game seconds: the player is at work until then.
var busy_until := 0.0

@onready var _world: WhereforeWorld = %World


## Lets the valley live by itself, a day in each frame, and picks its gravest wrong. Returns whether that can be solved.
func begin(story: int, on_day: Callable) -> bool:
	is_open = false
	closed.emit()
	_world.seed = story
	_world.start()
	for day in HISTORY:
		on_day.call(day + 1)
		await get_tree().process_frame
		_world.advance(DAY)
	_world.advance(8 * HOUR)
	var news := _world.mystery()
	if not _is_fair(news):
		return false
	_world.label(news, LABEL)
	var wrong := _world.happening(news)
	var hidden := {}
	for role: String in wrong.roles:
		if wrong.roles[role] == wrong.doer:
			hidden[role] = ""
	_world.learn(PLAYER, wrong.news, hidden)
	_world.set_key(PLAYER, "deadline", _world.now() + DAYS_ALLOWED * DAY - 12 * HOUR)
	# The signals of all those days are let pass first.
	await get_tree().process_frame
	_open()
	return true


func save(where: Vector2) -> bool:
	_world.set_key(PLAYER, "east", where.x)
	_world.set_key(PLAYER, "south", where.y)
	_world.set_key(PLAYER, "busy_until", busy_until)
	var bytes := _world.save_state()
	var file := FileAccess.open(SAVE + ".new", FileAccess.WRITE)
	if file == null:
		return false
	file.store_buffer(bytes)
	file.close()
	return FileAccess.get_file_as_bytes(SAVE + ".new") == bytes and DirAccess.rename_absolute(SAVE + ".new", SAVE) == OK


func resume() -> bool:
	if not FileAccess.file_exists(SAVE) or not _world.load_state(FileAccess.get_file_as_bytes(SAVE)):
		return false
	_open()
	return true


## Where the player stood in the save, or else [param fresh].
func starting_point(fresh: Vector2) -> Vector2:
	var east: Variant = _world.attribute(PLAYER, "east")
	return fresh if east == null else Vector2(east, _world.attribute(PLAYER, "south"))


func wrong() -> WhereforeHappening:
	return _world.happening(_world.news(LABEL))


## What the player was first told.
func summary() -> String:
	var first: WhereforeJournalEntry = _world.journal(PLAYER).filter(is_about_it)[0]
	var told := first.text.trim_prefix("I found out that ")
	return told.left(1).to_upper() + told.substr(1)


func is_about_it(entry: WhereforeJournalEntry) -> bool:
	return _world.event_number(entry.news) == _world.event_number(_world.news(LABEL))


## Whether it is the wrong itself, or someone seen creeping about the victim's door.
func is_evidence(entry: WhereforeJournalEntry) -> bool:
	return is_about_it(entry) or _is_prowling(entry.news)


## Those whom the player has heard named for it, or for creeping about.
func suspects() -> PackedStringArray:
	var named := PackedStringArray()
	for entry: WhereforeJournalEntry in _world.journal(PLAYER).filter(is_evidence):
		named.append(_world.rumour(entry.news).roles.get("actor", "") if entry.teller != "" else "")
	return named


func hours_left() -> float:
	return (_world.attribute(PLAYER, "deadline") - _world.now()) / HOUR


func is_out_of_time() -> bool:
	return hours_left() <= 0 or _world.get_profile(PLAYER).retired


func _open() -> void:
	is_open = true
	busy_until = _world.attribute(PLAYER, "busy_until") if _world.attribute(PLAYER, "busy_until") != null else 0.0
	opened.emit()


func _is_prowling(news: int) -> bool:
	var rumour := _world.rumour(news)
	return rumour.kind == "prowl" and rumour.roles.target == wrong().roles.get("target")


## It is no open secret, and yet someone who is alive, and sworn to no secret, could put the player on the right track.
func _is_fair(news: int) -> bool:
	if news == 0:
		return false
	var deed := _world.happening(news)
	var victim: String = deed.roles.get("target", deed.doer)
	var informed := 0
	for held in _world.spread(news):
		if held.believed and not held.secret and held.holder != deed.doer and held.roles.values().has(deed.doer):
			informed += int(not _world.get_profile(held.holder).retired)
	# With no `me`, a condition is all-seeing.
	var seen := _world.compile(
		"knows(?who, prowl(actor=%s, target=%s)) and ?who != %s" % [deed.doer, victim, deed.doer]
	)
	return informed < 4 and (informed > 0 or _world.holds(seen))
