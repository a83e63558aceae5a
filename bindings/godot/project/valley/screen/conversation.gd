extends Node
## What this game adds to the ready-made dialogue box: a portrait, promises, and putting the case to a suspect.

const Case := preload("../case.gd")
const Crowd := preload("../people/crowd.gd")
const Display := preload("display.gd")
const Figure := preload("../art/figure.gd")

## In game seconds.
const QUESTION_TIME := 300.0
const HELP := "lend_a_hand(%s)"

var _portrait := Figure.new()
## A promise that was given in this conversation is for later.
var _has_just_promised := false

@onready var _world: WhereforeWorld = %World
@onready var _case: Case = %Case
@onready var _crowd: Crowd = %Crowd
@onready var _display: Display = %Display
@onready var _box: WhereforeDialogueBox = %DialogueBox


func _ready() -> void:
	_box.opened.connect(_on_opened)
	_box.choosing.connect(_on_choosing)
	_box.asked.connect(func(_question: String) -> void: _world.advance(QUESTION_TIME))
	_world.dealing_changed.connect(_on_dealing_changed)
	_portrait.zoom = 4
	_portrait.position = Vector2(-84, 596)
	_box.add_child(_portrait)


func _on_opened() -> void:
	var villager := _crowd.villager_of(_box.speaker)
	_has_just_promised = false
	villager.turn_to(_crowd.player.position)
	_crowd.player.turn_to(villager.position)
	_portrait.dress(_world, villager.id)
	_portrait.face = villager.figure.face
	if _world.relations_between(villager.id, Case.PLAYER).is_empty():
		_world.relate(villager.id, "acquaintance", Case.PLAYER, {})


func _on_choosing() -> void:
	var owed := _owed_to(_box.speaker)
	if owed != null and not _has_just_promised:
		_box.add_choice("I have come to keep my promise.", _keep.bind(owed))
	_box.add_choice("%s What do you know of it?" % _case.summary(), _box.ask.bind("about " + Case.LABEL))
	if _case.suspects().has(_box.speaker):
		_box.add_choice("I think it was you.", _confront)
	if owed == null:
		_box.add_choice("I'll come back and lend you a hand, by this time tomorrow.", _promise)


func _owed_to(id: String) -> WhereforeDealing:
	for promise in _world.promises(Case.PLAYER):
		if promise.giver == Case.PLAYER and promise.taker == id and promise.status == "open":
			return promise
	return null


func _promise() -> void:
	_world.promise(Case.PLAYER, HELP % _box.speaker, _box.speaker, Case.DAY)
	_has_just_promised = true
	_box.say("I'll hold you to that.")


func _keep(promise: WhereforeDealing) -> void:
	_box.close()
	_world.goal(Case.PLAYER, promise.action.written, [])
	var errand := _world.errand(Case.PLAYER)
	if errand != null:
		_case.busy_until = _world.now() + errand.seconds
		_world.done(Case.PLAYER)


func _confront() -> void:
	var news := _world.news(Case.LABEL)
	var held := _world.knowledge(Case.PLAYER, news)
	if held.roles.get("actor") != _box.speaker:
		_world.learn_with(Case.PLAYER, news, {actor = _box.speaker}, minf(held.certainty + 0.05, 1))
	_box.say(_world.confront(_box.speaker, news, Case.PLAYER).text)


func _on_dealing_changed(giver: String, taker: String, news: int, status: String) -> void:
	if not _case.is_open:
		return
	if giver == Case.PLAYER:
		var notes := {
			asked = "%s wants a word with you.",
			kept = "You keep your word to %s.",
			broken = "You have broken your word to %s."
		}
		if status in notes:
			_display.note(notes[status] % _world.title(taker))
	elif taker == Case.PLAYER and status == "kept":
		for promise in _world.promises(Case.PLAYER):
			if promise.news == news and promise.action.name == "speak_frankly" and giver == _box.speaker:
				_box.say("%s %s" % [_box.words, _frank_words(giver)])
			elif promise.news == news and promise.action.name == "vouch_for":
				_display.note("%s has spoken up for you at the inn." % _world.title(giver))


## The content has had them tell the player what they know. These are their words for it.
func _frank_words(id: String) -> String:
	var told := PackedStringArray()
	var held := _world.knowledge(id, _world.news(Case.LABEL))
	if held != null and held.believed and held.roles.get("actor", "") != "":
		told.append(_in_own_words(id, held.news))
	var prowling := _world.compile("knows(me, prowl(target=other) as ?e)")
	for row in _world.matches(prowling, id, _case.wrong().roles.get("target", id)):
		told.append(_in_own_words(id, row.e))
	return "Truly, I know no more than you do." if told.is_empty() else " ".join(told)


## An answer would still keep a secret, so that is given as it is known.
func _in_own_words(id: String, news: int) -> String:
	var is_secret := _world.knowledge(id, news).secret
	return _world.describe(news) if is_secret else _world.get_answer(id, "about @%d" % news, Case.PLAYER).text
