extends Node
## Shows what people do and tell each other, when the player is there to see or hear it.

## Something has been shown.
signal shown(kind: String)

const Case := preload("../case.gd")
const Crowd := preload("crowd.gd")
const Display := preload("../screen/display.gd")
const Villager := preload("villager.gd")

## In pixels: how far the player sees and hears, and how near two must be for their talk to show.
const SIGHT := 560.0
const EARSHOT := 220.0
const TOGETHER := 170.0
## Seconds for which a bubble stays.
const SHOWN_FOR := 4.5
const QUARRELS: Array[String] = [
	"insult", "mock", "reproach", "quarrel", "attack", "fall_out", "warn_off", "challenge", "expose"
]
const KINDNESSES: Array[String] = [
	"court", "fall_for", "marry", "comfort", "gift", "make_peace", "apologise", "pardon", "befriend"
]
## These need no meeting, so there is nothing to see.
const DEALINGS: Array[String] = [
	"requested", "refused", "promised_to", "kept_word", "broke_word", "threatened", "conspired"
]

@onready var _world: WhereforeWorld = %World
@onready var _case: Case = %Case
@onready var _crowd: Crowd = %Crowd
@onready var _display: Display = %Display


func _ready() -> void:
	_world.happened.connect(_on_happened)
	_world.learned.connect(_on_learned)


func _in_sight(id: String) -> Villager:
	var villager := _crowd.villager_of(id) if _case.is_open else null
	return villager if villager != null and villager.position.distance_to(_crowd.player.position) < SIGHT else null


func _on_happened(news: int) -> void:
	if not _case.is_open:
		return
	var event := _world.happening(news)
	var doer: Villager = null if event == null else _in_sight(event.doer)
	if doer == null or event.kind in DEALINGS or event.kind == "open_up":
		return
	var own := _world.knowledge(event.doer, news)
	if own != null and own.secret and not _world.knows(Case.PLAYER, news):
		return
	_crowd.speak(doer, event.text, SHOWN_FOR)
	var outburst := "angry" if event.kind in QUARRELS else "fond" if event.kind in KINDNESSES else ""
	var other := _in_sight(event.roles.get("target", ""))
	if other != null:
		other.turn_to(doer.position)
	if not outburst.is_empty():
		_display.note(event.text)
		for party: Villager in [doer] if other == null else [doer, other]:
			party.figure.outburst = outburst
			party.create_tween().tween_callback(party.figure.set.bind(&"outburst", "")).set_delay(SHOWN_FOR)
	shown.emit(event.kind)


func _on_learned(who: String, news: int, teller_id: String) -> void:
	var teller := _in_sight(teller_id)
	var listener: Node2D = _crowd.player if who == Case.PLAYER else _in_sight(who)
	if (
		teller == null
		or listener == null
		or teller.position.distance_to(listener.position) > TOGETHER
		or _world.pace == 0
	):
		return
	teller.turn_to(listener.position)
	var held := _world.knowledge(teller_id, news)
	if held == null or teller.position.distance_to(_crowd.player.position) > EARSHOT:
		_crowd.speak(teller, "Have you heard…?", SHOWN_FOR / 2)
	else:
		_crowd.speak(teller, _world.describe(news), SHOWN_FOR)
		if who != Case.PLAYER:
			_world.tell(teller_id, Case.PLAYER, news)
		else:
			_display.note("You hear from %s: %s" % [_world.title(teller_id), _world.describe(news)])
	shown.emit("gossip")
