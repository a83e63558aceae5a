extends "painter.gd"
## Everything that lies flat: grass, fields, roads, the river and its bridges. It is drawn once.

const Land := preload("../land.gd")

const GRASS := Color("8fb462")
const EARTH := Color("d9c08e")
const WATER := Color("6fb1c4")
const TIMBER := Color("a97c50")

var _chance := RandomNumberGenerator.new()


func _draw() -> void:
	_chance.seed = 5
	draw_rect(Rect2(Vector2.ZERO, Land.SIZE + Vector2(600, 0)), GRASS)
	for patch in 110:
		var tint := Color("a6c46e", 0.45) if patch % 2 == 0 else Color("76a058", 0.35)
		oval(_anywhere(), Vector2(1.7, 1) * _chance.randf_range(40, 110), tint, Color.TRANSPARENT, 0.09)
	oval(Land.YARDS.pasture, Vector2(300, 200), Color("b1cc78"), Color.TRANSPARENT, 0.03)
	_field(Rect2(60, 880, 230, 190), Color("e2c466"))
	_field(Rect2(950, 920, 290, 100), Color("9c7a52"))
	_tufts()
	_roads()
	_river()
	for bridge in Land.BRIDGES:
		_bridge(bridge)


func _anywhere() -> Vector2:
	return Vector2(_chance.randf(), _chance.randf()) * Land.SIZE


func _field(area: Rect2, colour: Color) -> void:
	shape(
		[area.position, area.position + Vector2(area.size.x, 6), area.end, area.position + Vector2(-8, area.size.y)],
		colour,
		colour.darkened(0.2)
	)
	for row in range(14, int(area.size.y) - 4, 17):
		var start := area.position + Vector2(8 - row / 24.0, row)
		stroke(start, start + Vector2(area.size.x - 16, 3), colour.darkened(0.16), 3)
		for plant in range(10, int(area.size.x) - 20, 19):
			var crop := Color("7fae55") if colour.v < 0.7 else colour.lightened(0.3)
			draw_circle(start + Vector2(plant, -3 + plant / 80.0), 4.5, crop)


func _tufts() -> void:
	var blades := PackedVector2Array()
	for tuft in 1100:
		var root := _anywhere()
		if tuft % 5 == 0:
			draw_circle(root, 2.2, [Color("fff6dc"), Color("f4d35e"), Color("e8a0b4")][tuft % 3])
		else:
			blades.append_array(
				[root, root + Vector2(-3, -6), root, root + Vector2(0, -8), root, root + Vector2(3, -5)]
			)
	draw_multiline(blades, Color("5f8c48", 0.55), 1.2)


func _roads() -> void:
	for layer: Array in [[EARTH.darkened(0.14), 5.0], [EARTH, 0.0]]:
		for road: Array in Land.ROADS:
			draw_polyline(Land.smooth(road), layer[0], 36 + layer[1], true)
		for place: String in Land.YARDS:
			if place != "pasture":
				oval(
					Land.YARDS[place] - Vector2(0, 10),
					Land.YARD + Vector2.ONE * (layer[1] / 2 + 2),
					layer[0],
					Color.TRANSPARENT,
					0.035
				)
	for road: Array in Land.ROADS:
		for step in Land.smooth(road):
			draw_circle(
				step + Vector2(_chance.randf_range(-13, 13), _chance.randf_range(-13, 13)), 1.8, EARTH.darkened(0.17)
			)


func _river() -> void:
	var course := Land.smooth(Land.RIVER)
	draw_polyline(course, Color("c9bd8c"), Land.RIVER_WIDTH + 18, true)
	draw_polyline(course, WATER.lightened(0.2), Land.RIVER_WIDTH, true)
	draw_polyline(course, WATER, Land.RIVER_WIDTH - 16, true)
	for step in course:
		var start := step + Vector2(_chance.randf_range(-26, 14), 0)
		draw_arc(start, 8, 0.5, PI - 0.5, 6, Color(1, 1, 1, 0.45), 1.3, true)
	# The weir.
	for stone in 8:
		var middle := Vector2(778 + stone * 12.5, 212 + stone * 4.5)
		dot(middle + Vector2(-4, 14), 7, Color("eaf6f8"))
		oval(middle, Vector2(9, 7), Color("9a9a92"), Color("62625c"))


func _bridge(middle: Vector2) -> void:
	draw_rect(Rect2(middle + Vector2(-62, -22), Vector2(128, 62)), SHADOW)
	for plank in 11:
		block(Rect2(middle + Vector2(-71 + plank * 13, -27), Vector2(13, 54)), TIMBER.lightened(0.07 * (plank % 3)))
	for side: int in [-30, 25]:
		block(Rect2(middle + Vector2(-76, side), Vector2(152, 6)), TIMBER.darkened(0.25))
