extends SceneTree
## What each test script builds on. It prints "passed" last, since a script error would not set the exit status.

var _failed := false


func _initialize() -> void:
	await process_frame
	var finished: bool = await _run()
	if finished and not _failed:
		print("passed")
	quit(int(_failed or not finished))


## Returns true on reaching its end.
func _run() -> bool:
	return false


func _expect(holds: bool, claim: String) -> void:
	if not holds:
		_failed = true
		push_error("expected: " + claim)


func _frames(count: int) -> void:
	for frame in count:
		await process_frame


func _tavern_world() -> WhereforeWorld:
	var world := WhereforeWorld.new()
	world.content = ["res://tavern/society"]
	world.seed = 7
	world.pace = 0
	root.add_child(world)
	return world
