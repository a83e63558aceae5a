extends Node2D
## A table, whole or in splinters.

## In pixels.
const RADIUS := 36.0

var broken := false:
	set(value):
		broken = value
		queue_redraw()


func _draw() -> void:
	if broken:
		for piece in 9:
			var middle := Vector2.from_angle(piece * 2.4) * (8 + piece * 4)
			var half := Vector2.from_angle(piece * 1.3) * (18 - piece)
			draw_line(middle - half + Vector2(0, 3), middle + half + Vector2(0, 3), Color("3b281c"), 9, true)
			draw_line(middle - half, middle + half, Color("c49a6c"), 8, true)
		return
	draw_circle(Vector2(0, 7), RADIUS, Color("3b281c"))
	draw_circle(Vector2.ZERO, RADIUS, Color("b5875a"))
	draw_arc(Vector2.ZERO, RADIUS - 1, 0, TAU, 40, Color("8a6240"), 3, true)
	draw_circle(Vector2(-12, -6), 9, Color("eee6d6"))
	draw_circle(Vector2(14, 8), 5, Color("e0a526"))
