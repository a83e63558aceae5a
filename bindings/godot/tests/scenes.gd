extends "script.gd"
## Content in folders, pooled and late nodes, and the locale.

const CAST := """
world = { edition = 2 }
character = { mara = { relations = ["sibling tom"] }, tom = {}, bruno = {} }
action.wave = {}
"""


func _run() -> bool:
	var results: Array[bool] = [_folders(), _given_files(), await _pools(), await _late_nodes(), _locale(), _hints()]
	return not results.has(false)


func _world() -> WhereforeWorld:
	var world := WhereforeWorld.new()
	world.pace = 0
	root.add_child(world)
	world.start_from({"cast.toml": CAST})
	return world


func _character(world: WhereforeWorld, id: String, heard: Array[String], tag: String) -> WhereforeCharacter:
	var character := WhereforeCharacter.new()
	character.id = id
	character.world = world
	character.related.connect(func(_target: String) -> void: heard.append(tag))
	character.wants.connect(
		func(action: String, _roles: PackedStringArray, _ticket: int) -> void: heard.append(tag + action)
	)
	root.add_child(character)
	return character


func _folders() -> bool:
	var files := {
		"a/deep/z.TOML": "character.zed = {}", "b.toml": "character.bo = {}", ".git/x.toml": "?", "__MACOSX/b.toml": "?"
	}
	for file: String in files:
		DirAccess.make_dir_recursive_absolute("user://society".path_join(file).get_base_dir())
		FileAccess.open("user://society".path_join(file), FileAccess.WRITE).store_string(files[file])
	var world := _world()
	world.content = ["user://society"]
	_expect(world.start() and world.entities() == PackedStringArray(["zed", "bo"]), "folders within folders are read")
	return true


func _given_files() -> bool:
	var world := _world()
	_expect(world.reload() and world.names("actions").has("wave"), "a reload keeps the files that it started from")
	_expect(world.reload_from({"cast.toml": CAST + "action.bow = {}"}) and world.reload(), "they can be patched")
	_expect(world.names("actions").has("bow"), "and the patch stays")
	world.content = ["user://society"]
	Engine.print_error_messages = false
	_expect(world.reload() and not world.names("actions").has("wave"), "until `content` is changed")
	Engine.print_error_messages = true
	return true


func _pools() -> bool:
	var world := _world()
	var heard: Array[String] = []
	var pooled := _character(world, "", heard, "pooled")
	var twin := _character(world, "tom", heard, "twin")
	for step: Array in [["bruno", ["twin"]], ["Tom", ["twin", "pooled"]], ["", ["twin"]]]:
		pooled.id = step[0]
		heard.clear()
		world.relate("tom", "likes", "mara", {strength = 0.2 + 0.1 * pooled.id.length()})
		await _frames(2)
		_expect(heard == step[1], "as `%s`, %s hear and not %s" % [step[0], step[1], heard])
	pooled.id = "tom"
	twin.free()
	_expect(world.character("tom") == pooled and world.entity_count() == 3, "freeing one leaves the other")
	return true


func _late_nodes() -> bool:
	var world := _world()
	var heard: Array[String] = []
	world.goal("mara", "wave", [])
	_character(world, "mara", heard, "prompt ")
	await _frames(3)
	_character(world, "mara", heard, "late ")
	await _frames(3)
	_expect(heard == ["prompt wave", "late wave"], "each hears of what is wanted once, not %s" % [heard])
	world.set_key("mara", "control", "offstage")
	_character(world, "mara", heard, "off stage ")
	await _frames(3)
	_expect(heard.size() == 2, "what is done off stage is not wanted of the game")
	return true


func _locale() -> bool:
	var world := _world()
	var languages: Array[String] = []
	for locale: String in ["es_MX", "ja", "es"]:
		TranslationServer.set_locale(locale)
		languages.append(world.language())
	languages.append(_world().language())
	world.follow_locale = false
	TranslationServer.set_locale("en")
	languages.append(world.language())
	_expect(languages == ["es", "en", "es", "es", "es"], "speech follows the locale, not %s" % [languages])
	return true


func _hints() -> bool:
	var world := _world()
	Engine.print_error_messages = false
	world.report("attack", {actor = "bruno", sen = ["mara"]})
	Engine.print_error_messages = true
	_expect("did you mean `seen`" in world.last_error, world.last_error)
	var shapes := world.blend_shapes("mara")
	_expect(shapes.size() == world.names("blend_shapes").size(), "a face comes as one packed array")
	return true
