extends "painter.gd"
## A tree, a bush, a sheep or a length of fence. Its position is its foot.

var kind := ""
## From 0 to 1. It varies the size and the colour.
var variety := 0.0


func _draw() -> void:
	match kind:
		"oak":
			_tree(Color("4f8a4a").lerp(Color("7aa447"), variety), 30 + 10 * variety)
		"apple":
			_tree(Color("6aa551"), 26)
			for apple in 7:
				draw_circle(
					Vector2(0, -48) + Vector2.from_angle(apple * 2.4 + variety) * (8 + apple * 2.6), 3, Color("d9483b")
				)
		"pine":
			_pine(Color("35695a").lerp(Color("4b7f55"), variety))
		"bush":
			oval(Vector2(3, 0), Vector2(19, 6), SHADOW)
			oval(Vector2(0, -9), Vector2(18, 12), Color("5d9450"), Color("3f6f3c"), 0.07)
		"sheep":
			_sheep()
		"fence":
			for rail: int in [-8, -17]:
				stroke(Vector2(-21, rail), Vector2(21, rail), Color("9a7248"), 3)
			block(Rect2(-3, -24, 6, 24), Color("8a6240"))


func _tree(leaves: Color, radius: float) -> void:
	oval(Vector2(8, 0), Vector2(radius, radius * 0.36), SHADOW)
	outlined([Vector2(-7, 2), Vector2(-4, -34), Vector2(4, -34), Vector2(7, 2)], Color("7a5636"))
	var crown := Vector2(variety, -22 - radius)
	oval(crown, Vector2(radius * 1.12, radius), leaves.darkened(0.14), leaves.darkened(0.45), 0.055)
	oval(crown - Vector2(4, 6), Vector2(radius * 0.86, radius * 0.7), leaves, Color.TRANSPARENT, 0.08)
	oval(crown - Vector2(10, 14), Vector2(radius * 0.4, radius * 0.28), leaves.lightened(0.16), Color.TRANSPARENT, 0.1)


func _pine(needles: Color) -> void:
	oval(Vector2(8, 0), Vector2(27, 9), SHADOW)
	block(Rect2(-4, -16, 8, 17), Color("6b4a30"))
	for tier in 3:
		var reach := 31.0 - tier * 7 + 4 * variety
		var foot := -13.0 - tier * 21
		outlined(
			[Vector2(-reach, foot), Vector2(0, foot - 44), Vector2(reach, foot), Vector2(0, foot + 5)],
			needles.lightened(tier * 0.06)
		)


func _sheep() -> void:
	var facing := -1.0 if variety < 0.5 else 1.0
	oval(Vector2(2, 0), Vector2(16, 5), SHADOW)
	for leg: int in [-8, 7]:
		stroke(Vector2(leg, -6), Vector2(leg, 1), INK, 2.5)
	oval(Vector2(variety, -13), Vector2(16, 10), Color("f8f4e8"), Color("a9a08c"), 0.06)
	oval(Vector2(facing * 16, -10 - 8 * fmod(variety * 4, 1)), Vector2(6, 5), Color("4a3f38"))
