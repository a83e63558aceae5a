extends Node
## What each page says.

const Card := preload("card.gd")
const Case := preload("../case.gd")
const Crowd := preload("../people/crowd.gd")
const Display := preload("display.gd")
const Villager := preload("../people/villager.gd")

const STANDINGS := {kept = "Kept", broken = "Broken", released = "No longer owed"}
const MOST_HEARSAY := 40

## The number of the next story. Each gives another history, and so another case.
var story := randi_range(1, 9999)

@onready var _world: WhereforeWorld = %World
@onready var _case: Case = %Case
@onready var _card: Card = %Card
@onready var _crowd: Crowd = %Crowd
@onready var _display: Display = %Display
@onready var _box: WhereforeDialogueBox = %DialogueBox


func _ready() -> void:
	for page: Array in [
		["Journal (J)", journal],
		["People (M)", people],
		["Promises (P)", promises],
		["Accuse (C)", accusation],
		["Menu", pause]
	]:
		_display.add_button(
			page[0],
			func() -> void:
				_box.close()
				page[1].call()
		)


func title() -> void:
	_card.begin("The valley", 520)
	_card.add_text(
		(
			"Twenty-four people live here, and nobody has written what they do. Give them sixty days, and one of "
			+ "them will do something unforgivable."
		)
	)
	_card.add_text("You are the stranger who is sent for.")
	_card.add_button("Begin", _begin)
	if FileAccess.file_exists(Case.SAVE):
		_card.add_button("Continue", resume)
	_card.add_button("The tavern, a smaller example", get_tree().change_scene_to_file.bind("res://tavern/tavern.tscn"))


func pause() -> void:
	_card.begin("Paused", 560)
	_add_keys()
	_card.add_button("Go on", _card.hide)
	_card.add_button("Save (F5)", save)
	if FileAccess.file_exists(Case.SAVE):
		_card.add_button("Load (F9)", resume)
	_card.add_button("Give up, and begin another story", _begin)


func save() -> void:
	_card.hide()
	_display.note("Saved." if _case.save(_crowd.player.position) else "The game could not be saved.")


func resume() -> void:
	if _case.resume():
		_card.hide()
		_display.note("Loaded.")
	else:
		_display.note("There is no save that can be opened.")


func journal() -> void:
	_card.begin("Journal", 760)
	var entries := _world.journal(Case.PLAYER)
	_card.add_text("The case", &"Heading")
	# Each is listed once, as it stands now, however often it was told.
	var evidence := {}
	for entry: WhereforeJournalEntry in entries.filter(_case.is_evidence):
		evidence[entry.text] = entry
	evidence.values().map(_add_entry)
	var rest := entries.filter(func(entry: WhereforeJournalEntry) -> bool: return not _case.is_evidence(entry))
	rest.reverse()
	if not rest.is_empty():
		_card.add_text("Everything else, the latest first", &"Heading")
	for entry: WhereforeJournalEntry in rest.slice(0, MOST_HEARSAY):
		_add_entry(entry)
	_card.add_button("Close", _card.hide)


func people() -> void:
	_card.begin("Whom will you go to?", 960)
	for villager in _by_name():
		var place := _world.get_profile(villager.id).place
		var where := "on the road" if place.is_empty() else "at " + _world.title(place).to_lower()
		var regard := _world.opinion(villager.id, Case.PLAYER)
		var standing := (
			"; waiting for you"
			if villager.tag.is_waiting
			else "; trusts you" if regard > 0.2 else "; wary of you" if regard < -0.1 else ""
		)
		var entry := _card.add_entry("%s\n%s%s" % [villager.tag.title, where, standing], _go_to.bind(villager.id), 4)
		entry.add_theme_font_size_override(&"font_size", 14)
	_card.add_button("Close", _card.hide)


func promises() -> void:
	_card.begin("Promises", 700)
	var all := _world.promises(Case.PLAYER)
	for promise in all:
		var standing: String = STANDINGS.get(promise.status, "Due on " + Display.time_of(promise.due).to_lower())
		_card.add_text("%s  (%s)" % [promise.text, standing])
	for request in _world.requests(Case.PLAYER):
		_card.add_text("%s wants a word with you." % _world.title(request.taker))
	if all.is_empty():
		_card.add_text(
			(
				"None yet. Offer someone a hand, and go back to keep your word. People repay that, and they remember "
				+ "a promise that is broken."
			)
		)
	_card.add_button("Close", _card.hide)


func accusation() -> void:
	_card.begin("Your time is up. Who did it?" if _case.is_out_of_time() else "Who did it?", 700)
	_card.add_text(_case.summary() + " You may name one person, and that ends the story.")
	var suspects := _case.suspects()
	var culprit := _case.wrong().doer
	var ids := _by_name().map(func(villager: Villager) -> String: return villager.id)
	for id: String in ids + ([] if ids.has(culprit) else [culprit]):
		_card.add_entry(_world.title(id) + (" (suspected)" if suspects.has(id) else ""), _confirm.bind(id), 4)
	if not _case.is_out_of_time():
		_card.add_button("Not yet", _card.hide)


func _begin() -> void:
	_card.begin("The valley is living its life", 420)
	var progress := _card.add_text("")
	while not await _case.begin(story, func(day: int) -> void: progress.text = "Day %d" % day):
		story += 1
	var wrong := _case.wrong()
	_card.begin(_case.summary(), 620)
	_card.add_text(
		(
			"That was on day %d, and today is day %d. You have until the evening after next to name who did it."
			% [wrong.time / Case.DAY + 1, _world.now() / Case.DAY + 1]
		)
	)
	_card.add_text(
		(
			"Someone saw something, someone has a grudge, and someone is lying. Ask people how they know what "
			+ "they tell you. Those who owe you a favour will say more."
		)
	)
	_add_keys()
	_card.add_button("Cross the bridge", _card.hide)
	story += 1


func _add_keys() -> void:
	_card.add_text("How to play", &"Heading")
	_card.add_text(
		(
			"Walk with the arrows or WASD, or click. Press E or click someone to talk, and pick a question or "
			+ "type your own. Each takes five minutes. Hold Space to let time pass."
		)
	)


func _add_entry(entry: WhereforeJournalEntry) -> void:
	# To confront someone the player must believe it, which the journal would call finding out.
	var suspect: String = (
		_world.rumour(entry.news).roles.get("actor", "")
		if entry.source == "found_out" and _case.is_about_it(entry)
		else ""
	)
	var text := entry.text if suspect.is_empty() else "I came to suspect %s." % _world.title(suspect)
	_card.add_text(text).modulate.a = 1.0 if entry.stands else 0.55


func _by_name() -> Array[Villager]:
	var all := _crowd.villagers()
	all.sort_custom(func(one: Villager, other: Villager) -> bool: return one.tag.title < other.tag.title)
	return all


func _go_to(id: String) -> void:
	_card.hide()
	_crowd.seek(_crowd.villager_of(id))


func _confirm(id: String) -> void:
	_card.begin("You name %s?" % _world.title(id), 420)
	_card.add_button("No, wait", accusation)
	_card.add_button("Yes, I am sure", _verdict.bind(id))


func _verdict(accused: String) -> void:
	var wrong := _case.wrong()
	var culprit := _world.title(wrong.doer)
	_case.is_open = false
	_card.begin(
		(
			"You were right. It was %s." % culprit
			if accused == wrong.doer
			else "%s was innocent. It was %s." % [_world.title(accused), culprit]
		),
		760
	)
	_card.add_text("What really happened", &"Heading")
	_card.add_text(_world.story(wrong.news).text)
	var stories := _world.stories().filter(
		func(told: WhereforeToldStory) -> bool: return not told.events.has(wrong.news)
	)
	for told: WhereforeToldStory in stories.slice(0, 2):
		_card.add_text("Meanwhile: " + told.title, &"Heading")
		_card.add_text(told.text)
	var own := _world.promises(Case.PLAYER).filter(
		func(promise: WhereforeDealing) -> bool: return promise.giver == Case.PLAYER
	)
	var standings := own.map(func(promise: WhereforeDealing) -> String: return promise.status)
	_card.add_text("Your word", &"Heading")
	_card.add_text("Promises kept: %d. Broken: %d." % [standings.count("kept"), standings.count("broken")])
	_card.add_button("Another story", _begin)
	_card.add_button("Back to the title", title)
