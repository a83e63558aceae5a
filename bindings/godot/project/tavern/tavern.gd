extends Node2D
## Turns what the player does into events, and keeps a journal of who learns what.

const Console := preload("console.gd")
const Dialogue := preload("dialogue.gd")
const Player := preload("player.gd")
const Room := preload("room.gd")
const Table := preload("table.gd")
const Villager := preload("villager.gd")

## How near the player must be to use something, in pixels.
const REACH := 80.0
const JOURNAL_LINES := 4

var _nearest: Node2D
var _entries: PackedStringArray = ["Smash a table, and see who hears of it."]

@onready var _world: WhereforeWorld = %World
@onready var _player: Player = $People/Player
@onready var _dialogue: Dialogue = $Screen/Dialogue
@onready var _console: Console = $Screen/Console
@onready var _journal: Label = $Screen/Journal
@onready var _ties: Node2D = $Ties


func _ready() -> void:
	_world.learned.connect(_on_learned)
	_world.quest_offered.connect(func(who: String, _quest: String) -> void: _note("%s has a task for you." % _name(who)))
	_journal.text = _entries[0]


func _process(_delta: float) -> void:
	_player.busy = _dialogue.visible or _console.visible
	# Panels keep to the side that the player is not on.
	for panel: Control in [_dialogue, _console]:
		panel.position.x = Room.SQUARE.position.x if Room.place_at(_player.position) == "bar" else 16.0
	_nearest = null
	var distance := REACH
	for thing: Node2D in $Tables.get_children() + $People.get_children():
		var usable: bool = not thing.broken if thing is Table else thing != _player and not thing.retired
		if usable and thing.position.distance_to(_player.position) < distance:
			distance = thing.position.distance_to(_player.position)
			_nearest = thing
	_player.hint = "" if _nearest == null or _player.busy else "E: smash" if _nearest is Table else "E: talk"


func _input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key == null or not key.pressed or key.echo:
		return
	match key.physical_keycode:
		KEY_ESCAPE:
			_dialogue.hide()
			_console.hide()
		KEY_TAB:
			_dialogue.hide()
			_console.visible = not _console.visible
		KEY_R when not _console.visible:
			_ties.visible = not _ties.visible
		KEY_E when not _player.busy:
			_use_nearest()
		KEY_M when not _player.busy:
			_raid()
		KEY_C when not _player.busy:
			_close_up()
		_:
			return
	get_viewport().set_input_as_handled()


func _use_nearest() -> void:
	if _nearest is Table:
		_nearest.broken = true
		_world.report("damage", {actor = "player", target = "tables", at = "bar"})
		_note("You smash a table.")
	elif _nearest is Villager:
		_dialogue.open(_nearest.character)


func _raid() -> void:
	_world.report("terrorise", {actor = "mercenaries", target = "town", at = "square"})
	_note("The Fat Dragon Mercenaries ride through the square.")
	if not _world.profile("brother").retired:
		_world.report("kill", {actor = "mercenaries", target = "brother", at = "square"})
		_world.retire("brother")


## Mara picks someone to see her home, and can be asked why not another.
func _close_up() -> void:
	var throwing := {actor = "ex_husband", troublemaker = "patron", target = "waitress", at = "bar"}
	_note("Closing time. " + _world.describe(_world.report("throw_out", throwing)))
	_world.goal("waitress", "get_home", [])
	_note("Mara wants someone to see her home. Ask her whom, and why.")


func _on_learned(who: String, news: int, teller: String) -> void:
	if not teller.is_empty():
		_note("%s to %s: %s" % [_name(teller), _world.profile(who).name, _world.describe(news)])


func _name(id: String) -> String:
	var written: String = _world.profile(id).name
	return written.left(1).to_upper() + written.substr(1)


func _note(entry: String) -> void:
	_entries.append(entry)
	_entries = _entries.slice(-JOURNAL_LINES)
	_journal.text = "\n".join(_entries)
