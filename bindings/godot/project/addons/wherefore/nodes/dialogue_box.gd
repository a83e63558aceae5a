@tool
@icon("../icons/dialogue_box.svg")
class_name WhereforeDialogueBox
extends PanelContainer
## Lets the player question a character, from a menu or by typing. Every answer comes from the world.
##
## It also puts the character's requests and quests to the player, and the player's favours to the character.
## Style it with a [Theme]: its labels have the type variations [code]WhereforeSpeaker[/code] and
## [code]WhereforeWords[/code].

## A conversation has begun.
signal opened
## It has ended.
signal closed
## The character has said something.
signal spoke(words: String)
## The player has asked a question, as the console writes it.
signal asked(question: String)
## The main menu is being filled, and a handler may call [method add_choice].
signal choosing

const Shared := preload("shared.gd")
## For where the project has no translation of its own.
const SPANISH := {
	"Why is that?": "¿Y eso por qué?",
	"Yes, I will.": "Sí, lo haré.",
	"No, I won't.": "No, no lo haré.",
	"Ask me later.": "Pregúntamelo más tarde.",
	"Is there anything I can do?": "¿Puedo hacer algo?",
	"Could I ask a favour?": "¿Puedo pedirte un favor?",
	"Never mind.": "No importa.",
	"Goodbye.": "Adiós.",
	"Or type a question…": "O escribe una pregunta…",
}

## Left empty, it is the first in the tree.
@export var world: WhereforeWorld
## Who asks, and learns what the answers give away. If the world has no such character, nobody does.
@export var player := "player"
## Whom it opens on when the scene starts. Left empty, it is hidden until [method open].
@export var first_speaker := "":
	set(id):
		first_speaker = id
		update_configuration_warnings()
## Shows a line to type questions in.
@export var typing := true:
	set(allowed):
		typing = allowed
		_line.visible = allowed
## The actions that the player can ask for. Left empty, it is every one that the world offers with all its roles filled.
@export var favours: PackedStringArray = []

## The id of whoever is being spoken to, or empty.
var speaker := ""
## What the speaker last said.
var words: String:
	get:
		return _words.text

var _context := ""
var _title := Label.new()
var _words := Label.new()
var _scroll := ScrollContainer.new()
var _menu := VBoxContainer.new()
var _line := LineEdit.new()


func _init() -> void:
	# Many games pause while someone talks.
	process_mode = PROCESS_MODE_ALWAYS
	_title.theme_type_variation = &"WhereforeSpeaker"
	_words.theme_type_variation = &"WhereforeWords"
	_words.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_words.custom_minimum_size = Vector2(420, 52)
	_scroll.custom_minimum_size.y = 150
	_scroll.size_flags_vertical = SIZE_EXPAND_FILL
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.follow_focus = true
	_menu.size_flags_horizontal = SIZE_EXPAND_FILL
	_scroll.add_child(_menu)
	_line.text_submitted.connect(type)

	var margin := MarginContainer.new()
	for side: String in ["left", "top", "right", "bottom"]:
		margin.add_theme_constant_override("margin_" + side, 12)
	# What characters say is in the player's language already.
	margin.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	var rows := VBoxContainer.new()
	for row: Control in [_title, _words, _scroll, _line]:
		rows.add_child(row)
	margin.add_child(rows)
	add_child(margin, false, INTERNAL_MODE_FRONT)


func _ready() -> void:
	if Engine.is_editor_hint():
		_title.text = "Speaker"
		_words.text = "What the character says appears here, above the questions."
		return
	hide()
	if not first_speaker.is_empty():
		open.call_deferred(first_speaker)


func _validate_property(property: Dictionary) -> void:
	if property.name in ["player", "first_speaker"]:
		Shared.offer_ids(self, property, "character")


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := WhereforeContent.warnings_for(self, "character", player)
	if not first_speaker.is_empty():
		warnings += WhereforeContent.warnings_for(self, "character", first_speaker)
	return warnings


func _input(event: InputEvent) -> void:
	if speaker.is_empty():
		return
	var key := event as InputEventKey
	if event.is_action_pressed(&"ui_cancel"):
		close()
		get_viewport().set_input_as_handled()
	elif typing and key != null and key.pressed and key.unicode > KEY_SPACE and not _line.has_focus():
		_line.grab_focus()


## Begins a conversation with the character of this id.
func open(id: String) -> void:
	close()
	if not is_instance_valid(world):
		world = WhereforeWorld.first_for(self)
	if world == null:
		push_error("Wherefore: `%s` has no WhereforeWorld to speak from" % name)
		return
	var profile := world.get_profile(id)
	if profile == null or profile.retired:
		return
	if not player in ["", "player"] and not world.has_entity(player):
		push_warning("Wherefore: the world has no `%s`, so nobody learns what is said" % player)
	speaker = profile.id
	_context = ""
	_title.text = world.title(speaker)
	show()
	opened.emit()
	if not speaker.is_empty() and not _put_a_request():
		say(_greeting())


## Ends the conversation, if there is one.
func close() -> void:
	if not speaker.is_empty():
		speaker = ""
		_line.clear()
		hide()
		closed.emit()


## Asks a question as the console writes it, such as [code]about bruno[/code].
func ask(question: String) -> void:
	var answer := (
		world.get_answer(speaker, question) if _listener().is_empty() else world.hear(speaker, question, player)
	)
	if answer != null:
		_context = world.context(speaker, question)
		asked.emit(question)
		say(answer.text, answer.next)


## Answers a question in the player's own words.
func type(text: String) -> void:
	if text.strip_edges().is_empty() or not _is_there():
		return
	_line.clear()
	var exchange := world.say(speaker, text, _listener(), _context)
	if exchange == null:
		return
	_context = exchange.context
	if not exchange.understood.is_empty():
		if not _listener().is_empty():
			world.hear(speaker, exchange.understood, player)
		asked.emit(exchange.understood)
	if exchange.suggestions.is_empty():
		say(exchange.answer.text, exchange.answer.next)
		return
	begin_menu(exchange.answer.text)
	for prompt in exchange.suggestions:
		add_choice(prompt.text, ask.bind(prompt.question))
	add_choice(_wording("Never mind."), say.bind("…"))


## Shows words of the speaker's, above the main menu. [param next_why] is a question that follows from them.
func say(text: String, next_why := "") -> void:
	begin_menu(text)
	if speaker.is_empty():
		return
	if not next_why.is_empty():
		add_choice(_wording("Why is that?"), ask.bind(next_why))
	choosing.emit()
	for prompt in world.get_prompts(speaker, _listener()):
		add_choice(prompt.text, ask.bind(prompt.question))
	for quest: WhereforeOffer in world.get_quests(speaker).slice(0, 1):
		add_choice(_wording("Is there anything I can do?"), _offer.bind(quest))
	if not _open_favours().is_empty():
		add_choice(_wording("Could I ask a favour?"), _list_favours)
	add_choice(_wording("Goodbye."), close)


## Shows words of the speaker's above an empty menu, for [method add_choice] to fill.
func begin_menu(text: String) -> void:
	for button in _menu.get_children():
		_menu.remove_child(button)
		button.queue_free()
	_scroll.scroll_vertical = 0
	_line.placeholder_text = _wording("Or type a question…")
	_words.text = text
	if text != "…":
		spoke.emit(text)


## Adds a line for the player to the menu.
func add_choice(text: String, chosen: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	button.pressed.connect(_choose.bind(chosen), CONNECT_DEFERRED)
	_menu.add_child(button)
	if _menu.get_child_count() == 1 and is_visible_in_tree():
		button.grab_focus()


func _choose(chosen: Callable) -> void:
	if _is_there():
		chosen.call()


## The speaker may have been retired, or lost in a load, since the last answer.
func _is_there() -> bool:
	if not speaker.is_empty() and (not world.has_entity(speaker) or world.get_profile(speaker).retired):
		close()
	return not speaker.is_empty()


func _wording(english: String) -> String:
	var translated := tr(english)
	var is_spanish := translated == english and world.language().begins_with("es")
	return SPANISH[english] if is_spanish else translated


func _listener() -> String:
	return player if world.has_entity(player) and player.to_lower() != speaker else ""


func _greeting() -> String:
	var reaction: WhereforeOffer = null if _listener().is_empty() else world.get_reaction(speaker, player)
	if reaction == null:
		return "…"
	world.said(speaker, reaction.name)
	return reaction.text


func _has_dealings() -> bool:
	return world.edition() > 1 and not _listener().is_empty()


func _put_a_request() -> bool:
	if _has_dealings():
		for request in world.requests(player):
			if request.taker == speaker:
				begin_menu(request.text)
				add_choice(_wording("Yes, I will."), _answer.bind(world.agree))
				add_choice(_wording("No, I won't."), _answer.bind(world.refuse))
				add_choice(_wording("Ask me later."), say.bind("…"))
				return true
	return false


func _answer(reply: Callable) -> void:
	reply.call(player, speaker)
	if not _put_a_request():
		say("…")


func _offer(quest: WhereforeOffer) -> void:
	begin_menu(quest.text)
	add_choice(_wording("Yes, I will."), _accept.bind(quest))
	add_choice(_wording("Ask me later."), say.bind("…"))


func _accept(quest: WhereforeOffer) -> void:
	world.accept_quest(speaker, quest.name, quest.bindings)
	say("…")


func _open_favours() -> Array[WhereforeFavour]:
	var fit: Array[WhereforeFavour] = []
	if _has_dealings():
		for favour in world.favours(speaker, player):
			if favour.open.is_empty() and (favours.is_empty() or favours.has(favour.action.name)):
				fit.append(favour)
	return fit


func _list_favours() -> void:
	begin_menu("…")
	for favour in _open_favours():
		add_choice(favour.text, _request.bind(favour.action.written))
	add_choice(_wording("Never mind."), say.bind("…"))


func _request(action: String) -> void:
	var response := world.request(speaker, action, player)
	say("…" if response == null else response.text)
