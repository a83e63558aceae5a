extends "../art/painter.gd"
## The name under a villager, and the marks that draw the player's eye.

var title := ""
var is_nearest := false:
	set(value):
		if value != is_nearest:
			is_nearest = value
			queue_redraw()
## They have a request for the player, or hold a promise of the player's.
var is_waiting := false:
	set(value):
		if value != is_waiting:
			is_waiting = value
			queue_redraw()


func _init() -> void:
	z_index = 1
	material = undimmed()


func _draw() -> void:
	caption(
		title + " (E)" if is_nearest else title,
		Vector2(0, 18),
		14 if is_nearest else 12,
		Color("ffe08a") if is_nearest else Color("fffaf0")
	)
	if is_waiting:
		dot(Vector2(-22, -56), 9, INK)
		dot(Vector2(-22, -56), 8, Color("ffd24d"))
		stroke(Vector2(-22, -61), Vector2(-22, -55), INK, 2)
		dot(Vector2(-22, -51.5), 1.1, INK)
