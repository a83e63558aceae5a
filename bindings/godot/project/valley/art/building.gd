extends "painter.gd"
## One of the valley's buildings. Its position is the middle of its doorstep.

const TIMBER := Color("6e4a2e")
const STONE := Color("b9b3a4")
## The walls, the roof, and half the width.
const STYLES := {
	mill = [Color("cfc6b2"), Color("8a5a44"), 78.0],
	granary = [Color("b98a58"), Color("d2b05c"), 70.0],
	bakery = [Color("f3e2c0"), Color("c4693f"), 76.0],
	hayloft = [Color("a8563c"), Color("7c6a58"), 80.0],
	boathouse = [Color("7f9aa0"), Color("566a72"), 74.0],
	woolshed = [Color("a98562"), Color("cdb066"), 84.0],
	inn = [Color("f6ead0"), Color("a5472f"), 94.0],
	chapel = [Color("d5d0c4"), Color("647082"), 74.0],
	forge = [Color("9b948a"), Color("4f4a4c"), 74.0],
	lane = [Color("ecdcc0"), Color("c9a85a"), 88.0],
}
const BARNS: Array[String] = ["granary", "hayloft", "boathouse", "woolshed"]

var place := ""
var is_burnt := false
var is_lit := false


func _draw() -> void:
	var wall: Color = STYLES[place][0].darkened(0.7) if is_burnt else STYLES[place][0]
	var half: float = STYLES[place][2]
	var height := 74.0 if place == "inn" else 56.0
	shape(
		[
			Vector2(-half, 0),
			Vector2(half, -70),
			Vector2(half + 26, -50),
			Vector2(half + 22, 10),
			Vector2(-half + 12, 10)
		],
		SHADOW
	)
	if place == "mill":
		_wheel(Vector2(half + 30, -34))
	block(Rect2(-half, -height, half * 2, height), wall)
	_walls(half, height, wall)
	if is_burnt:
		_ruin(half, height)
		return
	_roof(half, height)
	_trade(half, height)


func _walls(half: float, height: float, wall: Color) -> void:
	if place in BARNS:
		for board in range(int(-half) + 10, int(half), 10):
			stroke(Vector2(board, -height), Vector2(board, 0), wall.darkened(0.16))
		block(Rect2(-24, -44, 48, 44), wall.darkened(0.35))
		for side: int in [-1, 1]:
			stroke(Vector2(side * 23, -43), Vector2(-side * 23, -1), wall.lightened(0.15), 2)
		return
	block(Rect2(-half, -9, half * 2, 9), STONE.darkened(0.6 if is_burnt else 0.1))
	if place in ["inn", "bakery", "lane"]:
		for beam: float in [-half + 2, -24.0, 24.0, half - 2]:
			stroke(Vector2(beam, -height), Vector2(beam, -9), TIMBER, 3)
	oval(Vector2(0, -30), Vector2(13, 11), TIMBER)
	draw_rect(Rect2(-13, -30, 26, 30), TIMBER)
	dot(Vector2(7, -17), 1.6, Color("e9c46a"))
	for side: int in [-1, 1]:
		var pane := Rect2(side * half * 0.62 - 11, -42, 22, 20)
		# Brighter than white, so that it still glows when night dims everything.
		block(pane, Color(2.2, 1.7, 0.6) if is_lit and not is_burnt else Color("5d7584"))
		stroke(pane.get_center() - Vector2(0, 10), pane.get_center() + Vector2(0, 10), TIMBER, 1.5)
		stroke(pane.get_center() - Vector2(11, 0), pane.get_center() + Vector2(11, 0), TIMBER, 1.5)


func _roof(half: float, height: float) -> void:
	var roof: Color = STYLES[place][1]
	var eaves := -height + 4
	if not place in BARNS and place != "chapel":
		block(Rect2(half * 0.45, eaves - 78, 18, 34), STONE.darkened(0.15))
		for puff in 3:
			oval(
				Vector2(half * 0.45 + 12 + puff * 9, eaves - 90 - puff * 14),
				Vector2(9, 7) * (1 + puff * 0.3),
				Color(1, 1, 1, 0.4 - puff * 0.1)
			)
	draw_rect(Rect2(-half, eaves, half * 2, 7), SHADOW)
	outlined(
		[
			Vector2(-half - 11, eaves),
			Vector2(-half + 10, eaves - 60),
			Vector2(half - 10, eaves - 60),
			Vector2(half + 11, eaves)
		],
		roof
	)
	for row in range(1, 6):
		var reach := half + 11 - row * 3.5
		stroke(Vector2(-reach, eaves - row * 10), Vector2(reach, eaves - row * 10), roof.darkened(0.15), 1.3)
		for tile in range(int(-reach) + 8 + row % 2 * 8, int(reach) - 3, 16):
			stroke(Vector2(tile, eaves - row * 10), Vector2(tile, eaves - row * 10 + 8), roof.darkened(0.11))
	block(Rect2(-half + 8, eaves - 63, half * 2 - 16, 5), roof.lightened(0.15))


func _ruin(half: float, height: float) -> void:
	for rafter in range(int(-half) + 8, int(half), 24):
		var length := 22.0 + posmod(rafter * 7, 36)
		stroke(Vector2(rafter, -height), Vector2(rafter * 0.82, -height - length), Color("2a2320"), 5)
		oval(Vector2(rafter + 6, 2), Vector2(17, 6), Color("4a4441"), Color.TRANSPARENT, 0.1)
	stroke(Vector2(-half + 10, -height - 34), Vector2(half * 0.3, -height - 8), Color("2a2320"), 5)


func _wheel(hub: Vector2) -> void:
	stroke(hub - Vector2(34, 0), hub, TIMBER.darkened(0.3), 7)
	for spoke in 10:
		stroke(hub, hub + Vector2.from_angle(spoke * TAU / 10) * 42, TIMBER.lightened(0.12), 4)
	for radius: float in [35.0, 24.0]:
		draw_arc(hub, radius, 0, TAU, 32, TIMBER, 4, true)
	dot(hub, 6, TIMBER.darkened(0.3))


## What tells one building from another.
func _trade(half: float, height: float) -> void:
	match place:
		"chapel":
			block(Rect2(-19, -height - 84, 38, 88), STYLES[place][0])
			oval(Vector2(0, -height - 58), Vector2(8, 12), INK)
			dot(Vector2(0, -height - 55), 5, Color("e9c46a"))
			outlined(
				[Vector2(-25, -height - 82), Vector2(0, -height - 128), Vector2(25, -height - 82)], STYLES[place][1]
			)
		"inn":
			stroke(Vector2(-half, -62), Vector2(-half - 36, -62), INK, 2.5)
			block(Rect2(-half - 34, -58, 26, 24), Color("3f6b54"))
			block(Rect2(-half - 26, -52, 10, 13), Color("f0c75e"))
			_barrels(Vector2(half + 14, 0))
		"forge":
			oval(Vector2(half + 20, -8), Vector2(17, 9), Color("55504d"), INK)
			oval(Vector2(half + 20, -11), Vector2(11, 5), Color(1.6, 0.62, 0.2))
			outlined(
				[
					Vector2(-half - 38, -20),
					Vector2(-half - 6, -20),
					Vector2(-half - 16, -10),
					Vector2(-half - 12, 0),
					Vector2(-half - 30, 0),
					Vector2(-half - 26, -11)
				],
				Color("5b6068")
			)
		"bakery":
			for stripe in 6:
				draw_rect(Rect2(-half + 8 + stripe * 7, -50, 7, 12), Color("fff6e4") if stripe % 2 else Color("c4553f"))
			for loaf in 3:
				oval(Vector2(-half + 18 + loaf * 12, -19), Vector2(6, 4), Color("d9a05b"), TIMBER)
		"lane":
			oval(Vector2(half + 36, 0), Vector2(20, 12), STONE, INK)
			oval(Vector2(half + 36, -4), Vector2(13, 6), Color("3f6676"))
			for side: int in [-17, 17]:
				stroke(Vector2(half + 36 + side, -2), Vector2(half + 36 + side, -36), TIMBER, 3)
			outlined([Vector2(half + 11, -32), Vector2(half + 36, -50), Vector2(half + 61, -32)], Color("8a5a44"))
		"boathouse":
			oval(Vector2(half + 34, -4), Vector2(30, 10), Color("9a6b43"), INK)
			oval(Vector2(half + 34, -6), Vector2(23, 5), Color("5f4029"))
		"hayloft", "woolshed", "granary":
			for bale: Vector2 in [Vector2(14, -8), Vector2(36, -6), Vector2(24, -22)]:
				var stuff := Color("f4efe2") if place == "woolshed" else Color("e6c768")
				oval(Vector2(half, 0) + bale, Vector2(13, 10), stuff, stuff.darkened(0.4))


func _barrels(foot: Vector2) -> void:
	for offset: Vector2 in [Vector2(14, -8), Vector2.ZERO]:
		oval(foot + offset - Vector2(0, 11), Vector2(10, 13), Color("a06f43"), INK)
		for hoop: int in [-16, -6]:
			stroke(foot + offset + Vector2(-9, hoop), foot + offset + Vector2(9, hoop), INK)
