extends PanelContainer
## Questions a character. The menu and every answer come from the world; none is written here.

const PLAYER := "player"

var _character: WhereforeCharacter
var _highlight := StyleBoxFlat.new()

@onready var _speaker: Label = $Rows/Speaker
@onready var _words: Label = $Rows/Words
@onready var _menu: VBoxContainer = $Rows/Scroll/Menu


func _ready() -> void:
	_highlight.bg_color = Color("e9c46a", 0.25)
	_highlight.set_corner_radius_all(4)


func open(character: WhereforeCharacter) -> void:
	_character = character
	var world := character.world
	var title: String = world.profile(character.id).name
	_speaker.text = title.left(1).to_upper() + title.substr(1)
	var reaction := world.react(character.id, PLAYER)
	if not reaction.is_empty():
		world.said(character.id, reaction.name)
	show()
	_say(reaction.get("text", "…"))


func _say(words: String, next_why := "") -> void:
	_words.text = words
	for button in _menu.get_children():
		_menu.remove_child(button)
		button.queue_free()
	if not next_why.is_empty():
		_add("Why is that?", _ask.bind(next_why))
	for quest in _character.world.quests(_character.id):
		_add("Is there anything I can do?", _accept.bind(quest))
	for prompt in _character.questions(PLAYER):
		_add(prompt.text, _ask.bind(prompt.question))
	_add("Goodbye.", hide)
	(_menu.get_child(0) as Button).grab_focus()


func _add(text: String, action: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	button.add_theme_stylebox_override("focus", _highlight)
	button.pressed.connect(action, CONNECT_DEFERRED)
	_menu.add_child(button)


func _ask(question: String) -> void:
	var answer := _character.ask(question, PLAYER)
	# What the answer gave away, the player now knows, and can ask others about.
	for news: int in answer.get("revealed", []):
		_character.world.tell(_character.id, PLAYER, news)
	_say(answer.get("text", "…"), answer.get("next", ""))


func _accept(quest: Dictionary) -> void:
	_character.world.accept_quest(_character.id, quest.name, quest.bindings)
	_say(quest.text)
